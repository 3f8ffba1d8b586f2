"""What readers do with the messages that they have made."""

from collections.abc import Iterable

from msgspec.structs import replace

from eatif.model.grouping import requests_in, spends_of
from eatif.model.transcript import Message, Prompt, Response, Spend, ToolCall, Transcript
from eatif.readers.kit.repeats import tell_apart


def stamped(messages: list[Message], timestamp: str | None, uuid: str | None = None) -> list[Message]:
    for message in messages:
        message.timestamp, message.uuid = timestamp, uuid
    return messages


def restated(messages: Iterable[Message]) -> list[Message]:
    """Copies of whole messages, to open a new context with. They stand for no request."""
    copies = [replace(message, copied=True) for message in messages]
    for copy in copies:
        if isinstance(copy, Response):
            copy.usage = copy.message_id = copy.request_id = copy.group = None
    return copies


def calls_in(messages: Iterable[Message]) -> list[ToolCall]:
    return [call for message in messages if isinstance(message, Response) for call in message.calls or ()]


def first_prompt(messages: Iterable[Message]) -> Prompt | None:
    return next((message for message in messages if isinstance(message, Prompt)), None)


def unused_spend(messages: list[Message], kind: str) -> list[Spend]:
    """What messages that are left out of the conversation cost, such as rewound turns. Each request counts once."""
    tell_apart(messages)
    return spends_of(requests_in(messages), Transcript(), kind)
