"""Messages in the forms of Bedrock, of Vercel's AI SDK and of LiteLLM, in GenAI's form."""

from typing import Any

from eatif.formats.otel.spans import Json, objects
from eatif.readers.kit.values import object_at, text_at

_BEDROCK_KEYS = ("toolUse", "toolResult", "reasoningContent")


def in_parts(message: Json) -> Json:
    """Any other message stays as it is."""
    if "parts" in message and (message.get("tool_calls") or message.get("tool_call_id")):
        return _with_calls_as_parts(message)
    blocks = objects(message.get("content"))
    if any(key in block for block in blocks for key in _BEDROCK_KEYS):
        return {"role": message.get("role"), "parts": bedrock_parts(blocks)}
    if any("toolCallId" in block or (block.get("type") == "reasoning" and "text" in block) for block in blocks):
        return message if "role" not in message else {"role": message["role"], "parts": list(map(_vercel_part, blocks))}
    return message


def _with_calls_as_parts(message: Json) -> Json:
    """LiteLLM leaves calls and their ids beside the parts, as OpenAI has them."""
    listed = (call | object_at(call, "function") for call in objects(message.get("tool_calls")))
    calls = [call_part(call, "id", "name", "arguments") for call in listed]
    parts = objects(message["parts"])
    is_stated = any(str(part.get("type")).startswith("tool_call") for part in parts)
    return message if is_stated else message_of(message.get("role"), parts, calls, message.get("tool_call_id"))


def message_of(role: Any, parts: list[Json], calls: list[Json], call_id: Any) -> Json:
    if call_id or role == "tool":
        return {"role": "tool", "parts": [{"type": "tool_call_response", "id": call_id, "parts": parts}]}
    return {"role": role, "parts": parts + calls}


def call_part(fields: Json, *keys: str) -> Json:
    """`keys` are those of its id, its name and its arguments."""
    return {"type": "tool_call"} | dict(zip(("id", "name", "arguments"), map(fields.get, keys), strict=True))


def bedrock_parts(blocks: Any) -> list[Json]:
    return list(map(_bedrock_part, objects(blocks)))


def _bedrock_part(block: Json) -> Json:
    if call := object_at(block, "toolUse"):
        return call_part(call, "toolUseId", "name", "input")
    if result := object_at(block, "toolResult"):
        parts, failed = bedrock_parts(result.get("content")), result.get("status") == "error"
        return {"type": "tool_call_response", "id": result.get("toolUseId"), "parts": parts, "is_error": failed}
    if "reasoningContent" in block:
        return {"type": "reasoning", "content": text_at(block, "reasoningContent", "reasoningText", "text")}
    if "text" in block or "json" in block:
        return {"type": block.get("type", "text"), "content": block.get("text", block.get("json"))}
    return {"type": next(iter(block), "")} | block


def _vercel_part(block: Json) -> Json:
    """Before version 5, `input` was `args` and `output` was `result`."""
    if block.get("type") == "tool-call":
        return call_part(block, "toolCallId", "toolName", "input" if "input" in block else "args")
    if block.get("type") != "tool-result":
        return {"content": block.get("text")} | block
    output = object_at(block, "output")
    failed = block.get("isError") is True or (text_at(output, "type") or "").startswith(("error", "execution-denied"))
    response = output.get("value", output.get("reason")) if output else block.get("result")
    return {"type": "tool_call_response", "id": block.get("toolCallId"), "response": response, "is_error": failed}
