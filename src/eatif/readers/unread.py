"""Harnesses that have no reader, and whose logs a reader might take for its own."""

import re
from collections.abc import Callable
from typing import Any

from eatif.readers.kit.reading import Log


def _is_iflow(record: dict[str, Any]) -> bool:
    """Its lines are Claude Code's, but for the prefix of the session's id."""
    match record:
        case {"sessionId": str(session_id), "uuid": _, "message": {"content": _}} if session_id.startswith("session-"):
            return re.fullmatch(r"session-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", session_id) is not None
    return False


def _is_deepseek_harness(record: dict[str, Any]) -> bool:
    """A session's header, which is much like pi's, or an event of its stream."""
    match record:
        case {"type": "session", "version": int(), "id": _, "createdAt": int()}:
            return "timestamp" not in record
        case {"type": "session_event", "sessionId": _, "event": {"type": _, "seq": _, "data": _}}:
            return True
    return False


# Each label, with the test of a log's first record.
_UNREAD: dict[str, Callable[[dict[str, Any]], bool]] = {
    "iFlow": _is_iflow,
    "DeepSeek Harness": _is_deepseek_harness,
}


def unread_harness(log: Log) -> str | None:
    """The label of the harness that wrote the log, if it is one of these."""
    first = log.first
    return next((label for label, wrote in _UNREAD.items() if wrote(first)), None)
