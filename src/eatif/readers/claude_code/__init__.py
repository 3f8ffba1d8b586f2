"""Claude Code: a session file with its subagents' files, or the stream that it prints."""

from pathlib import Path

from eatif.readers.claude_code import session, subagents
from eatif.readers.reading import Log, Reading
from eatif.transcript import Transcript


def recognises(log: Log) -> bool:
    return session.recognises(log)


def read(log: Log, reading: Reading) -> Transcript:
    return subagents.read_with_subagents(log.path, reading)


def parent_log(log: Log) -> Path | None:
    return subagents.parent_log(log)
