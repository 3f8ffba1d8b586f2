"""Tells pi's two forms apart."""

from collections.abc import Iterable
from typing import Any

from eatif.readers.kit.values import object_at

Head = Iterable[dict[str, Any]]


def is_stream(head: Head) -> bool:
    return any(
        line == {"type": "agent_start"} or (line.get("type") == "message_end" and "role" in object_at(line, "message"))
        for line in head
    )


def is_session(head: Head) -> bool:
    """By its header, or by a message that no other format has."""
    return any(
        _is_header(line) or (line.get("type") == "message" and _is_own(object_at(line, "message"))) for line in head
    )


def _is_header(line: dict[str, Any]) -> bool:
    return line.get("type") == "session" and {"id", "cwd", "timestamp"} <= line.keys()


def _is_own(message: dict[str, Any]) -> bool:
    usage = message.get("usage")
    return message.get("role") == "toolResult" or (isinstance(usage, dict) and "cacheRead" in usage)
