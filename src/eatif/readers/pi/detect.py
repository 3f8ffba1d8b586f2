"""Tells pi's two forms apart, and its sessions from OpenClaw's, which have the same format."""

from collections.abc import Iterable
from typing import Any

from eatif.readers.kit.values import object_at

Head = Iterable[dict[str, Any]]

OPENCLAW_NAMES = ("openclaw", "clawdbot", "moltbot")
_OPENCLAW_TOOLS = ("exec", "sessions_spawn", "sessions_send", "session_status")


def is_stream(head: Head) -> bool:
    return any(
        line == {"type": "agent_start"} or (line.get("type") == "message_end" and "role" in object_at(line, "message"))
        for line in head
    )


def is_session(head: Head) -> bool:
    """By its header, or by a message that no other format has. ALE Claw's header names a task."""
    if any(line.get("type") == "session" and "task_id" in line for line in head):
        return False
    return any(
        _is_header(line) or (line.get("type") == "message" and _is_own(object_at(line, "message"))) for line in head
    )


def is_openclaw(head: Head) -> bool:
    for line in head:
        message = object_at(line, "message")
        names = (line.get("customType"), line.get("provider"), message.get("provider"))
        if (
            any(str(name).startswith(("model-snapshot", *OPENCLAW_NAMES)) for name in names)
            or any(f".{name}/workspace" in str(line.get("cwd")).replace("\\", "/") for name in OPENCLAW_NAMES)
            or "__openclaw" in message
            or message.get("toolName") in _OPENCLAW_TOOLS
        ):
            return True
    return False


def _is_header(line: dict[str, Any]) -> bool:
    return line.get("type") == "session" and "id" in line and "cwd" in line


def _is_own(message: dict[str, Any]) -> bool:
    usage = message.get("usage")
    return message.get("role") == "toolResult" or (isinstance(usage, dict) and "cacheRead" in usage)
