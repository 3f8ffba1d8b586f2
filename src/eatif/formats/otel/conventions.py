"""Where each convention keeps a span's messages. They come out in GenAI's form, or else in a provider's own."""

from eatif.formats.otel.parts import bedrock_parts, call_part, message_of
from eatif.formats.otel.spans import HIDDEN, Json, Span, from_json, objects
from eatif.readers.kit.values import object_at, text_at

_EVENT_ROLES = {f"gen_ai.{role}.message": role for role in ("system", "user", "assistant", "tool")}


def inputs_of(span: Span) -> list[Json]:
    """All that the model was given, its instructions first."""
    if span.is_own:
        return _stated(span, "gen_ai.input.messages")
    instructions = from_json(span.first("gen_ai.system_instructions"))
    opening = [{"role": "system", "parts": instructions}] if instructions else []
    return opening + (
        _stated(span, "gen_ai.input.messages")
        or _openinference_inputs(span)
        or _openllmetry(span, "gen_ai.prompt.")
        or [_event(_EVENT_ROLES[name], event, "content") for name, event in span.events if name in _EVENT_ROLES]
    )


def outputs_of(span: Span) -> list[Json]:
    return (
        _with_function_calls(_stated(span, "gen_ai.output.messages"), span)
        or _vercel_outputs(span)
        or _openinference(span, "llm.output_messages.")
        or _openllmetry(span, "gen_ai.completion.")
        or [_event("assistant", event, "message") for name, event in span.events if name == "gen_ai.choice"]
    )


def _with_function_calls(stated: list[Json], span: Span) -> list[Json]:
    """LiteLLM has a response's calls beside its messages, and without their ids."""
    if span.first("gen_ai.completion.0.function_call.name") is None or not stated:
        return stated
    listed = _numbered(span.attributes, "gen_ai.completion.")
    calls = [call_part(call, "id", "function_call.name", "function_call.arguments") for call in listed]
    return [*stated, {"role": "assistant", "parts": calls}]


def _vercel_outputs(span: Span) -> list[Json]:
    texts = {
        "reasoning": span.first("ai.response.reasoning"),
        "text": span.first("ai.response.text", "ai.response.object"),
    }
    parts = [{"type": kind, "content": text} for kind, text in texts.items() if text]
    for call in objects(from_json(span.first("ai.response.toolCalls"))):
        parts.append(call_part(call, "toolCallId", "toolName", "input" if "input" in call else "args"))
    return [{"role": "assistant", "parts": parts}] if parts else []


def provider_reply(span: Span) -> Json:
    """The response as the provider or LangChain gave it, which can hold more than the attributes do."""
    data = object_at(from_json(span.first("output.value")))
    generations = data.get("generations")
    if isinstance(generations, list) and generations and (first := objects(generations[0])):
        return object_at(first[0], "message", "kwargs")
    return data


def is_reply(message: Json) -> bool:
    kind = text_at(message, "type") or ""
    return message.get("role") in ("assistant", "model", "ai") or kind in ("ai", "reasoning") or kind.endswith("_call")


def is_instruction(message: Json) -> bool:
    return (message.get("role") or message.get("type")) in ("system", "developer")


def _stated(span: Span, key: str) -> list[Json]:
    value = from_json(span.first(key))
    if isinstance(value, str) and value:  # cut by a limit on the length of attributes
        return [{"role": "unreadable", "parts": [{"type": f"{key} that is no JSON"}]}]
    return objects(value)


def _openinference_inputs(span: Span) -> list[Json]:
    flattened = _openinference(span, "llm.input_messages.")
    if flattened and not span.is_cut:
        return flattened
    value = from_json(span.first("input.value"))
    given = (value.get("messages") or value.get("input")) if isinstance(value, dict) else value
    if isinstance(given, list) and given and isinstance(given[0], list):  # LangChain's batch of one
        given = [object_at(message, "kwargs") for message in given[0]]
    if not (whole := objects(given)):
        return flattened or ([{"role": "user", "parts": given}] if given and isinstance(given, str) else [])
    return whole if is_instruction(whole[0]) else [*filter(is_instruction, flattened[:1]), *whole]


def _numbered(attributes: Json, prefix: str) -> list[Json]:
    """The members of a flattened list, in order. Their numbers may have gaps."""
    members: dict[str, Json] = {}
    for key, value in attributes.items():
        if key.startswith(prefix):
            number, _, name = key[len(prefix) :].partition(".")
            members.setdefault(number, {})[name] = None if value == HIDDEN else value
    return [members[number] for number in sorted(filter(str.isdigit, members), key=lambda n: (len(n), n))]


def _openinference(span: Span, prefix: str) -> list[Json]:
    messages: list[Json] = []
    for fields in _numbered(span.attributes, prefix):
        parts: list[Json] = [
            {"type": "uri", "uri": url}
            if (url := item.get("message_content.image.image.url"))
            else {"type": item.get("message_content.type", "text"), "content": item.get("message_content.text")}
            for item in _numbered(fields, "message.contents.")
            if item.get("message_content.type") != "tool_use"
        ]
        if "message.content" in fields and not any(part["type"] == "text" for part in parts):
            parts.append({"type": "text", "content": fields["message.content"]})
        calls = [
            call_part(call, "tool_call.id", "tool_call.function.name", "tool_call.function.arguments")
            for call in _numbered(fields, "message.tool_calls.")
        ]
        role = fields.get("message.role", "assistant" if calls or "output" in prefix else None)
        if role == "tool-call":  # smolagents repeats a response's calls in words, and then all their results
            messages.append({"role": "assistant", "parts": []})
        elif role == "tool-response":
            messages.append(message_of("tool", parts, [], None) | {"eatif": {"kind": "observation"}})
        elif role or "message.tool_call_id" in fields:  # the oldest message that is left may have lost its role
            messages.append(message_of(role, parts, calls, fields.get("message.tool_call_id")))
    return messages


def _openllmetry(span: Span, prefix: str) -> list[Json]:
    """Before it took up GenAI's form."""
    messages = []
    for fields in _numbered(span.attributes, prefix):
        role, content = fields.get("role", "assistant" if "completion" in prefix else "user"), fields.get("content")
        calls = [call_part(call, "id", "name", "arguments") for call in _numbered(fields, "tool_calls.")]
        blocks = objects(from_json(content))
        if blocks and not calls and all("type" in block for block in blocks):
            messages.append({"role": role, "content": blocks})
        else:
            parts = [{"type": "reasoning" if role == "thinking" else "text", "content": content}] if content else []
            role = "assistant" if role == "thinking" else role
            messages.append(message_of(role, parts, calls, fields.get("tool_call_id")))
    return messages


def _event(role: str, event: Json, key: str) -> Json:
    content = from_json(event.get(key))
    if isinstance(content, dict):
        return {"role": role} | content
    parts = bedrock_parts(content) if objects(content) else [{"type": "text", "content": event.get(key)}]
    has_results = any(part["type"] == "tool_call_response" for part in parts)
    return message_of("user" if has_results else role, parts, [], None if has_results else event.get("id"))
