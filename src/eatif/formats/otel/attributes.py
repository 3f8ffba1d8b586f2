"""A trajectory's messages and counts as attributes: in GenAI's names for Langfuse, and OpenInference's for Phoenix."""

import json
from typing import Any

from eatif.base.json_out import json_text
from eatif.formats.otel.counts import COST_KEYS, COUNT_KEYS, counts_of
from eatif.formats.otel.spans import Json
from eatif.formats.otel.wire import Attribute, Value, Values
from eatif.model.extensions import extension_data
from eatif.model.transcript import Usage
from eatif.model.walk import error_flag, results_in, text_of
from eatif_generated.atif import ContentPart, ObservationResult, Step

_EXCERPT_LENGTH = 500


def encoded(attributes: Json) -> list[Attribute]:
    """Without those that are None."""
    return [
        Attribute(key, Value(value) if type(value) is str else _value(value))
        for key, value in attributes.items()
        if value is not None
    ]


def _value(value: Any) -> Value:
    if type(value) is int:
        return Value(None, str(value))
    if type(value) is list:
        return Value(array_value=Values(list(map(Value, value))))
    return Value(bool_value=value) if type(value) is bool else Value(double_value=value)


def as_json(value: Any) -> str:
    try:
        return json_text(value)
    except UnicodeError:  # a lone surrogate
        return json.dumps(value, ensure_ascii=False)


def usage_attributes(usage: Usage | None, cost: float | None) -> Json:
    attributes: Json = dict.fromkeys(COST_KEYS, cost)
    for name, count in counts_of(usage).items() if usage else ():
        genai, openinference, *_ = COUNT_KEYS[name]
        attributes[genai] = attributes[openinference] = count
    if usage and not usage.output_only:
        attributes["llm.token_count.total"] = usage.prompt + usage.output
    return attributes


def parts_of(content: str | list[ContentPart] | None) -> list[Json]:
    if not isinstance(content, list):
        return [] if content is None else [{"type": "text", "content": content}]
    return [
        {"type": "uri", "modality": part.type, "mime_type": part.source.media_type, "uri": part.source.path}
        if part.source
        else {"type": "text", "content": part.text or ""}
        for part in content
    ]


def result_part(result: ObservationResult, step: Step) -> Json:
    text = None if result.content is None else text_of(result.content)
    part: Json = {"type": "tool_call_response", "id": result.source_call_id, "response": text}
    return part | {"is_error": True} if error_flag(result, step) else part


def reply_of(step: Step) -> Json:
    parts: list[Json] = [{"type": "reasoning", "content": step.reasoning_content}] if step.reasoning_content else []
    parts += parts_of(step.message or None)
    for call in step.tool_calls or ():
        parts.append({"type": "tool_call", "id": call.tool_call_id, "name": call.function_name})
        parts[-1]["arguments"] = call.arguments
    reason = extension_data(step).get("stop_reason") or ("tool_call" if step.tool_calls else "stop")
    return {"role": "assistant", "parts": parts, "finish_reason": reason}


def inputs_from(step: Step) -> list[Json]:
    """What a step adds to the next request's input. The key `eatif` marks what no other span holds."""
    if step.source == "agent":
        return [
            _answer(result)
            if result.source_call_id
            else {"role": "tool", "parts": [result_part(result, step)]} | _own(step)
            for result in results_in(step)
        ]
    own = _own(step)
    results = [result_part(result, step) for result in results_in(step)]
    if own["eatif"]["kind"] == "compaction":
        return [{"role": "system", "parts": parts_of(step.message) + results} | own]
    said = [{"role": step.source, "parts": parts_of(step.message)} | own] if step.message or not results else []
    return said + [{"role": "tool", "parts": [part]} | own for part in results]


def _own(step: Step) -> Json:
    kind = extension_data(step).get("kind")
    return {"eatif": {"kind": kind, "timestamp": step.timestamp, "copied": bool(step.is_copied_context)}}


def _answer(result: ObservationResult) -> Json:
    """The span of its call has all of it, and each convention would repeat it here."""
    text = excerpt(text_of(result.content), "the span of the call")
    return {"role": "tool", "parts": [{"type": "tool_call_response", "id": result.source_call_id, "response": text}]}


def excerpt(text: str, whole_in: str) -> str:
    return text if len(text) <= _EXCERPT_LENGTH else f"{text[:_EXCERPT_LENGTH]} [all of it is in {whole_in}]"


def preview(message: Json) -> str | None:
    """What a table of spans shows for a message."""
    for part in message["parts"]:
        if part["type"] != "reasoning" and (text := part.get("content") or part.get("response") or part.get("name")):
            return excerpt(text, "the messages")
    return None


def flattened(prefix: str, messages: list[Json]) -> Json:
    attributes: Json = {}
    for number, message in enumerate(messages):
        key = f"{prefix}.{number}.message."
        attributes[key + "role"] = message["role"]
        contents = calls = 0
        for part in message["parts"]:
            kind = part["type"]
            if kind == "tool_call_response":
                attributes[key + "tool_call_id"], attributes[key + "content"] = part["id"], part["response"]
            elif kind == "tool_call":
                call = f"{key}tool_calls.{calls}.tool_call."
                attributes[call + "id"], attributes[call + "function.name"] = part["id"], part["name"]
                attributes[call + "function.arguments"] = as_json(part["arguments"])
                calls += 1
            elif kind == "text" and len(message["parts"]) == 1:
                attributes[key + "content"] = part["content"]
            else:
                content = f"{key}contents.{contents}.message_content."
                attributes[content + "type"] = part.get("modality", kind)
                attributes[content + ("image.image.url" if kind == "uri" else "text")] = (
                    part.get("uri") or part["content"]
                )
                contents += 1
    return attributes
