"""OpenClaw: a session file in pi's format, with the sessions that it spawned."""

from pathlib import Path

from eatif.model.transcript import Transcript
from eatif.readers.kit.harness import AleQuirks, Harness
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.store import Store, in_home
from eatif.readers.openclaw.detect import is_openclaw
from eatif.readers.pi.detect import is_session, is_stream


def recognises(log: Log) -> bool:
    return is_session(log.head) and is_openclaw(log.head) and not is_stream(log.head)


def read(log: Log, reading: Reading) -> Transcript:
    from eatif.readers.openclaw.subagents import read_with_subagents

    return read_with_subagents(log.path, reading)


def parent_log(log: Log) -> Path | None:
    from eatif.readers.openclaw.subagents import spawner_of

    return spawner_of(log.path)


HARNESS = Harness(
    key="openclaw",
    label="OpenClaw",
    recognises=recognises,
    read=read,
    parent_log=parent_log,
    stores=(
        Store(
            in_home(".openclaw", "OPENCLAW_STATE_DIR", home_variable="OPENCLAW_HOME"), ("agents/*/sessions/*.jsonl",)
        ),
    ),
    ale=AleQuirks(name="openclaw-cli"),
)
