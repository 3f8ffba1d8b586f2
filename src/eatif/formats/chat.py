"""Rows of OpenAI-style messages, for fine-tuning."""

from collections.abc import Iterator
from typing import Any

from eatif.base.errors import NoConversationError
from eatif.base.json_out import json_text, object_chunks
from eatif.formats.atif import with_its_media
from eatif.formats.contracts import Encoder, Export
from eatif.model.extensions import extension_data
from eatif.model.walk import results_in, text_of, walk
from eatif_generated.atif import ContentPart, Step, Trajectory

Json = dict[str, Any]


def rows_of(trajectory: Trajectory) -> Iterator[Json]:
    """A row for each context that the model answered in: one for each stretch between boundaries, and each subagent."""
    for member in walk(trajectory):
        tools = member.agent.tool_definitions
        for messages in _contexts(member.steps):
            while messages and messages[-1]["role"] != "assistant":
                messages.pop()
            if messages:
                yield {"messages": messages, "tools": tools} if tools else {"messages": messages}


def _prepare(export: Export) -> tuple[Trajectory, dict[str, bytes]]:
    if next(rows_of(export.trajectory), None) is None:
        raise NoConversationError("holds no conversation to train on: no model response is a target", export.path)
    return with_its_media(export)


def _chunks(trajectory: Trajectory, _indent: int | None, _consume: bool) -> Iterator[bytes]:
    return (chunk for row in rows_of(trajectory) for chunk in object_chunks(row, indent=None))


ENCODER = Encoder(_prepare, _chunks)


def _contexts(steps: list[Step]) -> Iterator[list[Json]]:
    instructions: list[Json] = []
    messages: list[Json] = []
    for step in steps:
        boundary = (step.extra or {}).get("context_management")
        is_opening = len(messages) == len(instructions) and not step.observation
        if isinstance(boundary, dict) and boundary.get("boundary") == "replace":
            yield messages
            messages = [*instructions, *_observed(step)]
        elif step.source == "system" and step.message and _is_system_prompt(step, is_opening):
            prompt = {"role": "system", "content": text_of(step.message)}
            instructions = [*instructions, prompt] if is_opening else [prompt]
            messages.append(prompt)
        elif step.is_copied_context:
            continue
        elif step.source != "agent":
            messages += [*_as_user(step.message), *_observed(step)]
        elif step.llm_call_count != 0 and (step.message or step.tool_calls or step.reasoning_content):
            messages += [_assistant(step), *_answers(step)]
        else:  # no model wrote it, but the model saw what came back
            messages += _observed(step)
    yield messages


def _is_system_prompt(step: Step, is_opening: bool) -> bool:
    kind = extension_data(step).get("kind")
    return kind == "system_prompt" if kind else is_opening and "context_management" not in (step.extra or {})


def _assistant(step: Step) -> Json:
    message: Json = {"role": "assistant", "content": text_of(step.message)}
    if step.reasoning_content:
        message["reasoning_content"] = step.reasoning_content
    if step.tool_calls:
        message["tool_calls"] = [
            {
                "id": call.tool_call_id,
                "type": "function",
                "function": {"name": call.function_name, "arguments": _json_text(call.arguments)},
            }
            for call in step.tool_calls
        ]
    return message


def _json_text(arguments: Json) -> str:
    try:
        return json_text(arguments)
    except UnicodeError:  # a lone surrogate, which this slower way writes as an escape
        return b"".join(object_chunks(arguments, indent=None)).decode().rstrip()


def _answers(step: Step) -> list[Json]:
    """One tool message for each call, as the API demands. Images follow as a user's, since a tool's is text only."""
    texts: dict[str, list[str]] = {call.tool_call_id: [] for call in step.tool_calls or ()}
    if not texts:
        return _observed(step)
    images: list[ContentPart] = []
    last_call = next(reversed(texts))
    for result in results_in(step):
        texts[result.source_call_id or last_call].append(text_of(result.content))
        if isinstance(result.content, list):
            images += (part for part in result.content if part.source)
    answers = [{"role": "tool", "tool_call_id": call, "content": "\n".join(parts)} for call, parts in texts.items()]
    return [*answers, *_as_user(images)]


def _observed(step: Step) -> list[Json]:
    results = results_in(step)
    return [message for result in results for message in _as_user(result.content)]


def _as_user(content: str | list[ContentPart] | None) -> list[Json]:
    if isinstance(content, list) and any(part.source for part in content):
        return [{"role": "user", "content": [_part(part) for part in content]}]
    return [{"role": "user", "content": text}] if (text := text_of(content)) else []


def _part(part: ContentPart) -> Json:
    if part.source is None:
        return {"type": "text", "text": part.text}
    key = f"{part.type}_url"
    return {"type": key, key: {"url": part.source.path}}
