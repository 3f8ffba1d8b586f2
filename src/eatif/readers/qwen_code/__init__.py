"""Qwen Code: a session file with its subagents' files, or what it prints."""

from pathlib import Path
from typing import Any

from eatif.model.transcript import Transcript
from eatif.readers.kit.harness import Harness
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.store import Store, in_home


def recognises(log: Log) -> bool:
    return any(map(_is_session_line, log.head)) or any(map(_is_stream_line, log.head))


def read(log: Log, reading: Reading) -> Transcript:
    if any("sessionId" in line for line in log.head):
        from eatif.readers.qwen_code.store import read_with_subagents

        return read_with_subagents(log.path, reading)
    from eatif.readers.qwen_code.stream import StreamReader

    return StreamReader(log.path, reading).read()


def parent_log(log: Log) -> Path | None:
    from eatif.readers.qwen_code import store

    return store.parent_log(log)


def _is_session_line(line: dict[str, Any]) -> bool:
    """The envelope is Claude Code's, and the content Gemini's."""
    message = line.get("message")
    has_parts = isinstance(message, dict) and "parts" in message
    return "sessionId" in line and "uuid" in line and (has_parts or "systemPayload" in line)


def _is_stream_line(line: dict[str, Any]) -> bool:
    message = line.get("message")
    usage = message.get("usage") if isinstance(message, dict) and "parent_tool_use_id" in line else None
    return "qwen_code_version" in line or (isinstance(usage, dict) and "total_tokens" in usage)


HARNESS = Harness(
    key="qwen-code",
    label="Qwen Code",
    provider="alibaba",
    recognises=recognises,
    read=read,
    parent_log=parent_log,
    stores=(Store(in_home(".qwen", "QWEN_RUNTIME_DIR", "QWEN_HOME"), ("projects/*/chats/*.jsonl",)),),
    cumulative_stream=True,
)
