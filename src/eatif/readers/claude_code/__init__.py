"""Claude Code: a session file with its subagents' files, or the stream that it prints."""

from pathlib import Path
from typing import Any

from eatif.readers.claude_code import session, subagents
from eatif.readers.reading import Log, Reading
from eatif.transcript import Transcript


def recognises(log: Log) -> bool:
    return _is_stream(log) or session.recognises(log)


def read(log: Log, reading: Reading) -> Transcript:
    if _is_stream(log) or (not session.recognises(log) and any("session_id" in line for line in log.head)):
        from eatif.readers.claude_code.stream import StreamReader

        return StreamReader(log.path, reading).read_stream()
    return subagents.read_with_subagents(log.path, reading)


def parent_log(log: Log) -> Path | None:
    return subagents.parent_log(log)


def _is_stream(log: Log) -> bool:
    return any(map(_is_stream_line, log.head)) and not any("qwen_code_version" in line for line in log.head)


def _is_stream_line(line: dict[str, Any]) -> bool:
    """Qwen Code, Cursor and Droid print lines of the same types, without these keys."""
    kind, message = line.get("type"), line.get("message")
    inner = message if isinstance(message, dict) else {}
    if "sessionId" in line:
        return False
    if kind == "assistant":
        return "parent_tool_use_id" in line and str(inner.get("id")).startswith("msg_")
    keys = line.keys() | inner.keys()
    if kind == "system":
        return "claude_code_version" in keys or {"apiKeySource", "tools", "mcp_servers"} <= keys
    return kind == "result" and {"total_cost_usd", "num_turns"} <= keys
