"""OpenClaw: an agent's database or a session file, in pi's format, with the sessions that it spawned."""

from collections.abc import Iterable
from pathlib import Path

from eatif.base.footprint import matching
from eatif.model.transcript import Transcript
from eatif.readers import pi
from eatif.readers.kit.harness import AleQuirks, Harness
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.store import Listed, Store, Variable, home
from eatif.readers.openclaw.detect import is_openclaw
from eatif.readers.pi.detect import is_session, is_stream

_DATABASE_NAME = "openclaw-agent.sqlite"
# A reset and a deletion rename the file.
_SESSION_FILES = tuple(f"agents/*/sessions/*.jsonl{ending}" for ending in ("", ".reset.*", ".deleted.*"))


def recognises(log: Log) -> bool:
    if log.is_database:
        from eatif.readers.kit.database import has_columns

        # Before it kept sessions, the database had only the agent's credentials and memory.
        return has_columns(log, ("transcript_events", "event_json")) or has_columns(log, ("schema_meta", "agent_id"))
    return is_session(log.head) and is_openclaw(log.head) and not is_stream(log.head)


def read(log: Log, reading: Reading) -> Transcript:
    if log.is_database:
        from eatif.readers.openclaw.family import read_family

        return read_family(log, reading)
    from eatif.readers.openclaw.subagents import read_with_subagents

    return read_with_subagents(log.path, reading)


def parent_log(log: Log) -> Path | None:
    from eatif.readers.openclaw.subagents import spawner_of

    return None if log.is_database else spawner_of(log.path)


def conversations(log: Log) -> list[str]:
    if not log.is_database:
        return []
    from eatif.readers.openclaw.family import root_ids

    return root_ids(log)


def _listed(log: Log) -> Iterable[Listed]:
    from eatif.readers.openclaw.family import listed

    return listed(log)


def _state_folders(variable: Variable) -> list[Path]:
    """`--profile NAME` has a folder of its own."""
    user = variable("OPENCLAW_HOME") or home()
    chosen = variable("OPENCLAW_STATE_DIR")
    return [chosen] if chosen else [user / ".openclaw", *matching(user, ".openclaw-*")]


HARNESS = Harness(
    key="openclaw",
    label="OpenClaw",
    summary_frame=pi.HARNESS.summary_frame,
    borrows=pi.HARNESS,
    recognises=recognises,
    read=read,
    parent_log=parent_log,
    conversations=conversations,
    stores=(
        Store(
            _state_folders,
            (f"agents/*/agent/{_DATABASE_NAME}",),
            named_by_id=False,
            database_name=_DATABASE_NAME,
            listed=_listed,
        ),
        Store(_state_folders, _SESSION_FILES),
    ),
    ale=AleQuirks(name="openclaw-cli"),
)
