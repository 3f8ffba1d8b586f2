"""One message or whole response, in the form of any provider or framework, as the messages of a Transcript."""

from typing import Any

from msgspec import ValidationError, convert

from eatif.base.errors import InputError
from eatif.base.json_out import json_text
from eatif.model.media import Media
from eatif.model.transcript import Compaction, Message, Prompt, Response
from eatif.readers.dialects import anthropic, frameworks, genai_messages, openai_messages
from eatif.readers.dialects.anthropic import Unknown
from eatif.readers.dialects.provider_usage import add_usage
from eatif.readers.kit.values import text_at

USAGE_KEYS = ("usage", "usage_metadata", "usageMetadata")

_ROLES = ("system", "developer", "user", "assistant", "tool", "function")
_OPENAI_KEYS = ("tool_calls", "function_call", "reasoning_content")
_GEMINI_KEYS = ("candidates", "promptFeedback", "prompt_feedback")
_ANTHROPIC_BLOCKS = ("tool_use", "tool_result", "thinking", "compaction")


def messages_of(data: dict[str, Any], media: Media, unknown: Unknown) -> list[Message]:
    """Its keys tell its form. InputError, without a path, is raised for what has none, or is malformed."""
    try:
        messages = _in_its_form(data, media, unknown)
    except ValidationError as error:
        raise InputError(f"a message is malformed: {str(error).replace('`', '')}") from None
    usage = next((data[key] for key in USAGE_KEYS if data.get(key)), None)
    if usage and (response := last_response(messages)):
        add_usage(response, usage, text_at(data, "service_tier"))
    return messages


def last_response(messages: list[Message]) -> Response | None:
    return next((message for message in reversed(messages) if isinstance(message, Response)), None)


def is_message(data: object) -> bool:
    """Whether it is surely a message or an item of OpenAI or Anthropic, and no other record with a role or a type."""
    if not isinstance(data, dict):
        return False
    if "role" in data:
        return data["role"] in _ROLES and not data.keys().isdisjoint(("content", "tool_calls", "function_call"))
    return _is_item(text_at(data, "type")) and not data.keys().isdisjoint(("call_id", "summary", "status"))


def is_part_of_response(data: dict[str, Any], earlier: Response) -> bool:
    """The Responses API lists a response as several items, where other forms have one message."""
    return _is_item(text_at(data, "type")) or data.get("type") == "message" or not (earlier.text or earlier.calls)


def _is_item(kind: str | None) -> bool:
    return kind == "reasoning" or (kind or "").endswith(("_call", "_output"))


def _in_its_form(data: dict[str, Any], media: Media, unknown: Unknown) -> list[Message]:
    kind = text_at(data, "type")
    if "choices" in data:
        return openai_messages.completion_messages(convert(data, openai_messages.Completion), media, unknown)
    if data.keys() & _GEMINI_KEYS:
        return genai_messages.generated_messages(data, media, unknown)
    if "parts" in data and data.get("kind") in ("request", "response"):
        return frameworks.pydantic_ai_messages(convert(data, frameworks.PydanticAiMessage), media, unknown)
    if "parts" in data:
        return genai_messages.content_messages(data, media, unknown)
    if kind in frameworks.LANGCHAIN_TYPES:
        return frameworks.langchain_messages(convert(data, frameworks.LangChainMessage), media, unknown)
    if data.get("role") not in (*_ROLES, None):
        raise InputError(f"the role {json_text(data['role'])[:40]!r} is none of {', '.join(_ROLES)}")
    if "role" in data and _is_anthropic(data):
        return _anthropic(convert(data, anthropic.ApiMessage), media, unknown)
    if "role" in data:
        messages = openai_messages.chat_messages(convert(data, openai_messages.ChatMessage), media, unknown)
        if response := last_response(messages):
            response.model = text_at(data, "model")
        return messages
    if kind is None and isinstance(data.get("output"), list):
        return openai_messages.output_messages(convert(data, openai_messages.Output), media, unknown)
    if kind and _is_item(kind):
        others = openai_messages.add_items(response := Response(), [data], media, unknown)
        return others if kind.endswith("_output") else [response, *others]
    forms = "OpenAI, Anthropic, Gemini, LangChain or Pydantic AI"
    raise InputError(f"this is no message or response of {forms}; its keys: {', '.join(data)[:200]}")


def _is_anthropic(data: dict[str, Any]) -> bool:
    """A message of only text and images means the same in either form."""
    if data["role"] not in ("user", "assistant", None) or any(map(data.get, _OPENAI_KEYS)):
        return False
    blocks = data["content"] if isinstance(data.get("content"), list) else ()
    return (
        "stop_reason" in data
        or "model" in data
        or any((text_at(b, "type") or "").endswith(_ANTHROPIC_BLOCKS) for b in blocks)
    )


def _anthropic(message: anthropic.ApiMessage, media: Media, unknown: Unknown) -> list[Message]:
    blocks = anthropic.blocks_of(message.content)
    if message.role == "user":
        results = [anthropic.result_of(block, media, unknown) for block in blocks if block.type == "tool_result"]
        rest = [block for block in blocks if block.type != "tool_result"]
        text, attachments = anthropic.text_and_attachments(rest, media, unknown)
        return [*results, Prompt(text, attachments=attachments)] if rest else [*results]
    compactions = [Compaction(json_text(block.content or "")) for block in blocks if block.type == "compaction"]
    message.content = [block for block in blocks if block.type != "compaction"]
    response, results = anthropic.response_of(message, media, unknown)
    return [*compactions, response, *results]
