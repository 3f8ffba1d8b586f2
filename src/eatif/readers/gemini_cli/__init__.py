"""Gemini CLI: a session file with its subagents' files, or what it prints."""

from pathlib import Path
from typing import Any

from eatif.model.transcript import Transcript
from eatif.readers.kit.harness import AleQuirks, Harness
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.store import Store, in_home

ACKNOWLEDGEMENT = "Got it. Thanks for the additional context!"


def recognises(log: Log) -> bool:
    return any(map(_is_session_line, log.head)) or any(map(_is_stream_line, log.head))


def read(log: Log, reading: Reading) -> Transcript:
    if any(map(_is_stream_line, log.head)):
        from eatif.readers.gemini_cli.stream import StreamReader

        return StreamReader(log.path, reading).read()
    from eatif.readers.gemini_cli.store import read_with_subagents

    return read_with_subagents(log.path, reading)


def parent_log(log: Log) -> Path | None:
    from eatif.readers.gemini_cli import store

    return store.parent_log(log)


def _is_session_line(line: dict[str, Any]) -> bool:
    if "sessionId" in line:
        return "projectHash" in line or ("startTime" in line and "lastUpdated" in line)
    return line.get("type") == "gemini" and "id" in line


def _is_stream_line(line: dict[str, Any]) -> bool:
    kind, stats = line.get("type"), line.get("stats")
    if kind == "init":
        return {"session_id", "model", "timestamp"} <= line.keys()
    if kind == "tool_use":
        return {"tool_name", "tool_id", "parameters"} <= line.keys()
    return kind is None and "response" in line and isinstance(stats, dict) and "models" in stats


HARNESS = Harness(
    key="gemini-cli",
    label="Gemini CLI",
    summary_frame=(("user", "{}"), ("assistant", ACKNOWLEDGEMENT)),
    provider="google",
    recognises=recognises,
    read=read,
    parent_log=parent_log,
    stores=tuple(
        Store(in_home(folder, home_variable="GEMINI_CLI_HOME"), ("tmp/*/chats/session-*.json*",))
        for folder in (".gemini", ".cache/.gemini")  # the second in the sandbox of macOS
    ),
    ale=AleQuirks(input_holds_cache_writes=True),
)
