"""OpenClaw: a session file in pi's format, with the sessions that it spawned."""

from pathlib import Path

from eatif.readers.pi.signs import is_openclaw, is_session, is_stream
from eatif.readers.reading import Log, Reading
from eatif.transcript import Transcript


def recognises(log: Log) -> bool:
    return is_session(log.head) and is_openclaw(log.head) and not is_stream(log.head)


def read(log: Log, reading: Reading) -> Transcript:
    from eatif.readers.openclaw.subagents import read_with_subagents

    return read_with_subagents(log.path, reading)


def parent_log(log: Log) -> Path | None:
    from eatif.readers.openclaw.subagents import spawner_of

    return spawner_of(log.path)
