"""Messages and whole responses of Gemini's API, with keys as its REST API or its Python SDK spells them."""

import re
from typing import Any

from msgspec import convert

from eatif.model.media import Media
from eatif.model.transcript import Message, Prompt, Response, Sampling
from eatif.readers.dialects import genai
from eatif.readers.dialects.anthropic import Unknown
from eatif.readers.kit.values import Camel, text_at

_USER_DATA = ("args", "response", "parsed")


class _Part(genai.Part):
    tool_call: Any = None
    tool_response: Any = None


class _Turn(Camel):
    role: str | None = None
    parts: list[_Part] | None = None


class _Token(Camel):
    token_id: int | None = None
    log_probability: float = 0
    """The API leaves out a zero."""


class _Logprobs(Camel):
    chosen_candidates: list[_Token] | None = None


class _Candidate(Camel):
    content: _Turn | None = None
    finish_reason: str | None = None
    logprobs_result: _Logprobs | None = None


class _Generated(Camel):
    candidates: list[_Candidate] | None = None
    model_version: str | None = None
    response_id: str | None = None
    prompt_feedback: dict[str, Any] | None = None
    automatic_function_calling_history: list[_Turn] | None = None


def content_messages(data: dict[str, Any], media: Media, unknown: Unknown) -> list[Message]:
    """Of a message in any role."""
    return _messages(convert(_in_camel_case(data), _Turn), media, unknown)


def generated_messages(data: dict[str, Any], media: Media, unknown: Unknown) -> list[Message]:
    """The turns that the SDK ran by itself since the prompt, and then the first candidate."""
    whole = convert(_in_camel_case(data), _Generated)
    candidate, *others = whole.candidates or [_Candidate(finish_reason=text_at(whole.prompt_feedback, "blockReason"))]
    response = _response(candidate.content or _Turn(), media, unknown)
    response.model, response.message_id = whole.model_version, whole.response_id
    response.stop_reason = candidate.finish_reason
    if tokens := candidate.logprobs_result and candidate.logprobs_result.chosen_candidates:
        ids = [token.token_id for token in tokens if token.token_id is not None]
        response.sampling = Sampling(
            None, ids if len(ids) == len(tokens) else None, [t.log_probability for t in tokens]
        )
    if others:
        unknown("further candidates")
    history = whole.automatic_function_calling_history or []
    start = max((at + 1 for at, turn in enumerate(history) if _is_prompt(turn)), default=0)
    return [*(message for turn in history[start:] for message in _messages(turn, media, unknown)), response]


def _is_prompt(turn: _Turn) -> bool:
    return turn.role != "model" and not any(part.function_response for part in turn.parts or ())


def _messages(turn: _Turn, media: Media, unknown: Unknown) -> list[Message]:
    parts: list[genai.Part] = list(turn.parts or ())
    if _is_prompt(turn):
        return [Prompt(genai.text_of(parts, "\n"), attachments=genai.attachments_of(parts, media))]
    return [_response(turn, media, unknown)] if turn.role == "model" else list(genai.results_of(parts, media))


def _response(turn: _Turn, media: Media, unknown: Unknown) -> Response:
    for part in turn.parts or ():
        if part.tool_call or part.tool_response:
            unknown("tool_call" if part.tool_call else "tool_response")
    return genai.response_of(list(turn.parts or ()), media)


def _in_camel_case(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_in_camel_case, value))
    if not isinstance(value, dict):
        return value
    return {
        re.sub(r"_(\w)", lambda match: match[1].upper(), key): member if key in _USER_DATA else _in_camel_case(member)
        for key, member in value.items()
    }
