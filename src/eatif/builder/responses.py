"""The arguments of `Builder.response`, as the messages of a Transcript."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import asdict, replace

from eatif.base.errors import InputError, UsageError
from eatif.builder.values import checked, extra_of
from eatif.model.media import Media
from eatif.model.transcript import Message, Response, Sampling, ToolCall, Usage
from eatif.readers.dialects.anthropic import Unknown
from eatif.readers.dialects.messages import USAGE_KEYS, last_response, messages_of
from eatif.readers.dialects.provider_usage import add_usage
from eatif.readers.dialects.tools import call_of


def replied(reply: object, usage: object, media: Media, unknown: Unknown) -> tuple[Response, list[Message]]:
    """The response, and all the messages that the reply holds. `usage` takes the place of the reply's own."""
    try:
        if reply is None or isinstance(reply, str):
            messages: list[Message] = [Response(checked(reply or "", str))]
        else:
            data = checked(reply, dict[str, Any])
            for key in USAGE_KEYS if usage is not None else ():
                data.pop(key, None)
            messages = messages_of(data, media, unknown)
        if (response := last_response(messages)) is None:
            raise UsageError("expected a model's response, and this message is in another role")
        if usage is not None:
            add_usage(response, checked(usage, dict[str, Any]))
    except InputError as error:
        raise UsageError(error.reason) from None
    return response, messages


def calls_of(given: Iterable[object]) -> list[ToolCall]:
    calls = []
    for data in checked(list(given), list[dict[str, Any]]):
        calls.append(call := call_of(data))
        if not call.name:
            raise UsageError(f"a tool call needs a name; this one has the keys: {', '.join(data)}")
        call.extra = extra_of(data.get("extra"))
    return calls


def add_call_extra(response: Response, extras: Mapping[str, object]) -> None:
    for key, extra in extras.items():
        if not (calls := [call for call in response.calls or () if key in (call.id, call.name)]):
            raise UsageError(f"`call_extra` names {key!r}, which is no call or tool of this response")
        for call in calls:
            call.extra = (call.extra or {}) | (extra_of(extra) or {})


def set_apart(messages: list[Message], first_number: int, used_ids: set[str]) -> None:
    """Make each response a step. An id that has been used before is no identity, so it moves to `extra`."""
    for number, response in enumerate(messages, first_number):
        if isinstance(response, Response):
            response.group = number
            while (identity := response.identity) in used_ids:
                name = "message_id" if response.message_id else "request_id"
                response.extra = {name: identity} | (response.extra or {})
                setattr(response, name, None)


def add_metrics(response: Response, cost_usd: float | None, given: Sampling) -> None:
    """What is given stands in place of what the reply or its usage held. Without usage, the lists tell the counts."""
    sampling = given
    if response.sampling:
        stated = {name: value for name, value in asdict(given).items() if value is not None}
        sampling = replace(response.sampling, **stated)
    sampling.extra = extra_of(sampling.extra)
    response.sampling = None if sampling == Sampling() else sampling
    if response.usage is None and (output := sampling.completion_token_ids or sampling.logprobs):
        prompt = sampling.prompt_token_ids or ()
        response.usage = Usage(len(prompt), output=len(output), output_only=not prompt)
    if cost_usd is not None:
        if cost_usd < 0:
            raise UsageError(f"a cost cannot be negative: {cost_usd}")
        response.usage = response.usage or Usage(output_only=True, output_unknown=True)
        response.usage.cost_usd = cost_usd
        for helper in response.helpers or ():  # the cost is that of the whole request
            helper.usage.cost_usd = 0
    for helper in response.helpers or ():
        helper.model = helper.model or response.model
