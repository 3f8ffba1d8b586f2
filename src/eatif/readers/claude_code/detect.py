"""Tells a session from the stream, and both from the logs of harnesses that imitate them."""

from collections.abc import Iterable
from typing import Any, Literal

from eatif.readers.kit.values import object_at

# Lines that only Claude Code writes, and a key that each has.
_OWN_LINES = {
    "summary": "leafUuid",
    "file-history-snapshot": "snapshot",
    "queue-operation": "sessionId",
    "permission-mode": "permissionMode",
    "api-request-route": "provider",
    "attachment": "attachment",
    "last-prompt": "sessionId",
    "ai-title": "aiTitle",
}


def form_of(head: Iterable[dict[str, Any]]) -> Literal["session", "stream"] | None:
    is_session = False
    for line in head:
        if "sessionId" not in line:
            if _is_stream_line(line):
                return "stream"
            if _is_of_another_program(line):
                return None
        if _is_session_line(line):
            is_session = True
            if "sessionId" in line:  # which the stream never has
                break
    return "session" if is_session else None


def _is_of_another_program(line: dict[str, Any]) -> bool:
    """A stream opens with its writer's `<name>_version`, and its later lines may be just like Claude Code's."""
    if line.get("type") == "session_meta":  # Codex, whose lines need not all be decoded to tell
        return True
    return line.get("type") == "system" and any(key.endswith("_version") for key in line)


def _is_session_line(line: dict[str, Any]) -> bool:
    kind, message = str(line.get("type")), line.get("message")
    if kind in ("user", "assistant"):
        is_streamed = "session_id" in line and "sessionId" not in line
        has_envelope = "sessionId" in line or "parentUuid" in line or "requestId" in line
        return has_envelope and isinstance(message, dict) and "content" in message and not is_streamed
    return kind in _OWN_LINES and _OWN_LINES[kind] in line


def _is_stream_line(line: dict[str, Any]) -> bool:
    """Other harnesses print lines of the same types, without these keys."""
    kind, message = line.get("type"), object_at(line, "message")
    if kind == "assistant":
        return "parent_tool_use_id" in line and str(message.get("id")).startswith("msg_")
    keys = line.keys() | message.keys()
    if kind == "system":
        return "claude_code_version" in keys or {"apiKeySource", "tools", "mcp_servers"} <= keys
    return kind == "result" and {"total_cost_usd", "num_turns"} <= keys
