"""A trajectory's messages and counts as attributes: in GenAI's names for Langfuse, and OpenInference's for Phoenix."""

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import msgspec

from eatif.formats.otel.counts import COST_KEYS, COUNT_KEYS, counts_of
from eatif.formats.otel.spans import Json
from eatif.formats.otel.wire import Attribute, Value, Values
from eatif.model.extensions import extension_data
from eatif.model.transcript import Usage
from eatif.model.walk import Exchange, error_flag, is_compaction, keeps_more_than_summary, results_in, text_of
from eatif_generated.atif import ContentPart, ObservationResult, Step

UNDATED = Attribute("eatif.undated", Value(bool_value=True))

_EXCERPT_LENGTH = 500
_PLAIN_OUTPUT = Attribute("output.mime_type", Value("text/plain"))


def encoded(attributes: Json) -> list[Attribute]:
    """Without those that are None."""
    return [Attribute(key, _value(value)) for key, value in attributes.items() if value is not None]


def _value(value: Any) -> Value:
    if type(value) is int:
        return Value(None, str(value))
    if type(value) is list:
        return Value(array_value=Values(list(map(Value, value))))
    return Value(bool_value=value) if type(value) is bool else Value(value)


def as_json(value: Any) -> str:
    try:
        return msgspec.json.encode(value).decode()
    except UnicodeError:  # a lone surrogate
        return json.dumps(value, ensure_ascii=False)


@lru_cache(maxsize=256)
def model_attributes(model: str | None, role: str) -> tuple[Attribute, ...]:
    kinds = {"openinference.span.kind": "LLM", "gen_ai.operation.name": "chat", "eatif.step": role}
    return tuple(encoded(kinds | {"llm.model_name": model, "gen_ai.request.model": model}))


def usage_attributes(usage: Usage | None, cost: float | None) -> list[Attribute]:
    attributes = [] if cost is None else [Attribute(key, Value(None, None, float(cost))) for key in COST_KEYS]
    for name, count in counts_of(usage).items() if usage else ():
        keys, value = COUNT_KEYS[name], Value(None, str(count))
        attributes += Attribute(keys[0], value), Attribute(keys[1], value)
    if usage and not (usage.output_only or usage.output_unknown):
        attributes.append(Attribute("llm.token_count.total", Value(None, str(usage.prompt + usage.output))))
    return attributes


def call_attributes(
    exchange: Exchange, arguments: str, results: list[ObservationResult], output: str
) -> list[Attribute]:
    attributes = [
        *_tool_attributes(exchange.call.function_name),
        Attribute("gen_ai.tool.call.id", Value(exchange.call.tool_call_id)),
        Attribute("input.value", Value(arguments)),
    ]
    if results:
        attributes.append(Attribute("output.value", Value(output)))
    if len(results) != 1 or not isinstance(results[0].content, str):
        parts = [_result_part(result, exchange.step) for result in results]
        attributes.append(Attribute("eatif.tool.results", Value(as_json(parts))))
    if exchange.is_error:
        attributes.append(Attribute("error.type", Value("tool_error")))
    return attributes


@lru_cache(maxsize=256)
def _tool_attributes(name: str) -> tuple[Attribute, ...]:
    kinds = {"openinference.span.kind": "TOOL", "gen_ai.operation.name": "execute_tool"}
    return tuple(encoded(kinds | {"tool.name": name, "gen_ai.tool.name": name, "input.mime_type": "application/json"}))


def message_attributes(inputs: list[Json], step: Step, arguments: list[str]) -> list[Attribute]:
    """Of the request that gave an agent's step. `arguments` has the JSON text of each call's."""
    reason = extension_data(step).get("stop_reason")
    reply = _reply(step, reason)
    attributes = [Attribute("gen_ai.output.messages", Value(as_json([reply]))), _PLAIN_OUTPUT]
    attributes += _flattened("llm.output_messages.0.message", reply, arguments)
    if shown := _preview(reply):
        attributes.append(Attribute("output.value", Value(shown)))
    if inputs:
        attributes.append(Attribute("gen_ai.input.messages", Value(as_json(inputs))))
        for number, message in enumerate(inputs):
            attributes += _flattened(f"llm.input_messages.{number}.message", message, [])
        if shown := _preview(inputs[-1]):
            attributes.append(Attribute("input.value", Value(shown)))
    if reason:
        attributes.append(Attribute("gen_ai.response.finish_reasons", _value([reason])))
    if step.is_copied_context:
        attributes.append(Attribute("eatif.copied", _value(True)))
    if not step.timestamp:
        attributes.append(UNDATED)
    return attributes


def _parts(content: str | list[ContentPart]) -> list[Json]:
    if isinstance(content, str):
        return [{"type": "text", "content": content}]
    return [
        {"type": "uri", "modality": part.type, "mime_type": part.source.media_type, "uri": part.source.path}
        if part.source
        else {"type": "text", "content": part.text or ""}
        for part in content
    ]


def _result_part(result: ObservationResult, step: Step) -> Json:
    text = None if result.content is None else text_of(result.content)
    part: Json = {"type": "tool_call_response", "id": result.source_call_id, "response": text}
    if isinstance(result.content, list) and any(item.source for item in result.content):
        part["parts"] = _parts(result.content)
    return part | {"is_error": True} if error_flag(result, step) else part


def _reply(step: Step, reason: str | None) -> Json:
    parts: list[Json] = [{"type": "reasoning", "content": step.reasoning_content}] if step.reasoning_content else []
    if step.message:
        parts += _parts(step.message)
    for call in step.tool_calls or ():
        name, arguments = call.function_name, call.arguments
        parts.append({"type": "tool_call", "id": call.tool_call_id, "name": name, "arguments": arguments})
    reason = reason or ("tool_call" if step.tool_calls else "stop")
    return {"role": "assistant", "parts": parts, "finish_reason": reason}


def inputs_from(step: Step) -> list[Json]:
    """What a step adds to the next request's input. The key `eatif` marks what no other span holds."""
    results = results_in(step)
    if step.source == "agent":
        return [_answer(result) if result.source_call_id else _observation(result, step) for result in results]
    kind = extension_data(step).get("kind")
    if kind == "compaction" or is_compaction(step.extra):
        parts = _parts(step.message) + [_result_part(result, step) for result in results]
        message = _own(step, "system", parts, "compaction")
        if keeps_more_than_summary(step.extra):
            message["eatif"]["keeps_more"] = True
        return [message]
    if step.source == "system" and results and not step.message:
        opening, results = _own(step, "tool", [_result_part(results[0], step)], kind), results[1:]
    else:
        opening = _own(step, step.source, _parts(step.message), kind)
    return [opening, *(_observation(result, step) for result in results)]


def _own(step: Step, role: str, parts: list[Json], kind: str | None) -> Json:
    facts = {"kind": kind, "timestamp": step.timestamp, "copied": bool(step.is_copied_context)}
    return {"role": role, "parts": parts, "eatif": facts}


def _observation(result: ObservationResult, step: Step) -> Json:
    """A result that names no call, and belongs to the step before it."""
    return _own(step, "tool", [_result_part(result, step)], "observation")


def _answer(result: ObservationResult) -> Json:
    """The span of its call has all of it, and each convention would repeat it here."""
    text = excerpt(text_of(result.content), "the span of the call")
    return {"role": "tool", "parts": [{"type": "tool_call_response", "id": result.source_call_id, "response": text}]}


def excerpt(text: str, whole_in: str) -> str:
    return text if len(text) <= _EXCERPT_LENGTH else f"{text[:_EXCERPT_LENGTH]} [all of it is in {whole_in}]"


def _preview(message: Json) -> str | None:
    """What a table of spans shows for a message."""
    for part in message["parts"]:
        if part["type"] != "reasoning" and (text := part.get("content") or part.get("response") or part.get("name")):
            return excerpt(text, "the messages") if "content" in part or "eatif" in message else text
    return None


def _flattened(prefix: str, message: Json, arguments: list[str]) -> Iterator[Attribute]:
    yield Attribute(f"{prefix}.role", Value(message["role"]))
    contents = calls = 0
    for part in message["parts"]:
        kind = part["type"]
        if kind == "tool_call_response":
            if part["id"]:
                yield Attribute(f"{prefix}.tool_call_id", Value(part["id"]))
            if part["response"] is not None:
                yield Attribute(f"{prefix}.content", Value(part["response"]))
        elif kind == "tool_call":
            key = f"{prefix}.tool_calls.{calls}.tool_call"
            yield Attribute(f"{key}.id", Value(part["id"]))
            yield Attribute(f"{key}.function.name", Value(part["name"]))
            yield Attribute(f"{key}.function.arguments", Value(arguments[calls]))
            calls += 1
        elif kind == "text" and len(message["parts"]) == 1:
            yield Attribute(f"{prefix}.content", Value(part["content"]))
        else:
            key = f"{prefix}.contents.{contents}.message_content"
            yield Attribute(f"{key}.type", Value(part.get("modality", kind)))
            name, content = ("image.image.url", part["uri"]) if kind == "uri" else ("text", part["content"])
            yield Attribute(f"{key}.{name}", Value(content))
            contents += 1
