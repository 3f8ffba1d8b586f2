"""Cursor CLI: what it prints, or an agent transcript with its subagents' files."""

from pathlib import Path
from typing import Any

from eatif.base.footprint import is_file
from eatif.model.transcript import Transcript
from eatif.readers.kit.harness import Harness
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.store import Store, in_home


def recognises(log: Log) -> bool:
    return _is_transcript(log) or any(map(_is_stream_line, log.head))


def read(log: Log, reading: Reading) -> Transcript:
    if _is_transcript(log):
        from eatif.readers.cursor_cli.agent_transcript import read_with_subagents

        return read_with_subagents(log.path, reading)
    from eatif.readers.cursor_cli.stream import StreamReader

    return StreamReader(log.path, reading).read()


def parent_log(log: Log) -> Path | None:
    folder = log.path.absolute().parent
    parent = folder.parent / f"{folder.parent.name}.jsonl"
    return parent if folder.name == "subagents" and is_file(parent) else None


def _is_transcript(log: Log) -> bool:
    return any(
        line.get("role") in ("user", "assistant")
        and "type" not in line
        and isinstance(message := line.get("message"), dict)
        and isinstance(message.get("content"), list)
        for line in log.head
    )


def _is_stream_line(line: dict[str, Any]) -> bool:
    """Claude Code, Qwen Code and Droid print lines of the same types, with other keys."""
    kind = line.get("type")
    if kind == "system":
        return {"apiKeySource", "permissionMode"} <= line.keys() and "tools" not in line
    if kind == "result":
        return {"duration_api_ms", "session_id"} <= line.keys() and "num_turns" not in line
    return kind == "tool_call" and {"subtype", "call_id", "tool_call"} <= line.keys()


HARNESS = Harness(
    key="cursor-cli",
    label="Cursor CLI",
    provider="cursor",
    recognises=recognises,
    read=read,
    parent_log=parent_log,
    stores=(
        Store(
            in_home(".cursor", "CURSOR_DATA_DIR"),
            ("projects/*/agent-transcripts/*/*.jsonl", "projects/*/agent-transcripts/*.jsonl"),
        ),
    ),
)
