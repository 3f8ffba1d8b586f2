"""Factory's Droid: a session file with its settings and subagents, or the stream that `droid exec` prints."""

from pathlib import Path
from typing import Any

from eatif.model.transcript import Transcript
from eatif.readers.kit.harness import AleQuirks, Harness
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.side_files import main_log
from eatif.readers.kit.store import Store, in_home

_ALE_NAME = "transcript.jsonl"


def recognises(log: Log) -> bool:
    head = main_log(log, _ALE_NAME).head
    return any(map(_is_session_line, head)) or any(map(_is_stream_line, head))


def read(log: Log, reading: Reading) -> Transcript:
    from eatif.readers.droid import session, stream

    log = main_log(log, _ALE_NAME)
    is_stream = any(map(_is_stream_line, log.head))
    return stream.read(log.path, reading) if is_stream else session.read_with_subagents(log.path, reading)


def parent_log(log: Log) -> Path | None:
    from eatif.readers.droid import session

    return session.parent_log(log.path)


def _is_session_line(line: dict[str, Any]) -> bool:
    if line.get("type") == "session_start":
        return "id" in line and ("title" in line or "owner" in line or "sessionTitle" in line)
    return line.get("type") == "todo_state" and "todos" in line


def _is_stream_line(line: dict[str, Any]) -> bool:
    match line:
        case {"type": "message", "role": _, "text": _} | {"type": "completion", "finalText": _}:
            return True
        case {"type": "tool_call", "toolName": _, "parameters": _} | {"type": "error", "source": "cli" | "agent_loop"}:
            return True
    return False


HARNESS = Harness(
    key="droid",
    label="Droid",
    provider="factory",
    recognises=recognises,
    read=read,
    parent_log=parent_log,
    stores=(
        Store(in_home(".factory", home_variable="FACTORY_HOME_OVERRIDE"), ("sessions/*/*.jsonl", "sessions/*.jsonl")),
    ),
    ale=AleQuirks(usage_by_turn=True),
)
