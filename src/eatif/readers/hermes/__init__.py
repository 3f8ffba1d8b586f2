"""Hermes: its database, an export, a session file, or messages on a line each."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from eatif.base.footprint import is_file
from eatif.model.transcript import Transcript
from eatif.readers.kit.harness import Harness
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.store import Listed, Store, Variable, home

if TYPE_CHECKING:
    from eatif.readers.hermes.archive import Archive
    from eatif.readers.hermes.records import Session

_DATABASE_NAME = "state.db"
_OWN_COLUMNS = frozenset({"api_call_count", "cache_read_tokens", "estimated_cost_usd", "actual_cost_usd", "end_reason"})


def recognises(log: Log) -> bool:
    return _form(log) is not None


def read(log: Log, reading: Reading) -> Transcript:
    from eatif.readers.hermes.family import read_family

    form = _form(log) or "export"
    with _archive(log, form, reading) as archive:
        return read_family(archive, form, log.path, reading)


def root_sessions(log: Log) -> "list[Session]":
    """The conversations of a database or an export, newest first."""
    form = _form(log)
    if form not in ("database", "export"):
        return []
    with _archive(log, form, Reading()) as archive:
        return archive.roots()


def conversations(log: Log) -> list[str]:
    """Empty for a file that holds only one."""
    return [session.id for session in root_sessions(log)] if log.is_database or len(list(log.head)) > 1 else []


def parent_log(log: Log) -> Path | None:
    """A session file repeats what the database beside its folder holds, without the totals."""
    database = Log(log.path.absolute().parent.parent / _DATABASE_NAME)
    if _form(log) != "session" or not is_file(database.path) or _form(database) != "database":
        return None
    from eatif.readers.kit.database import open_database

    with open_database(database, Reading()) as opened:
        held = opened.execute("SELECT 1 FROM sessions WHERE id = ?", (str(log.first.get("session_id")),))
        return database.path if held.fetchone() else None


@contextmanager
def _archive(log: Log, form: str, reading: Reading) -> "Iterator[Archive]":
    from eatif.readers.hermes.archive import Archive, Tables, session_of_rows
    from eatif.readers.hermes.records import Session
    from eatif.readers.kit.database import open_database

    if form == "database":
        with open_database(log, reading) as database:
            yield Tables(database, reading.session_id)
    elif form == "database-rows":
        yield Archive([session_of_rows(log.path, reading)])
    else:
        yield Archive([session for _, session, _ in reading.records(log.path, Session)])


def _form(log: Log) -> str | None:
    if log.is_database:
        from eatif.readers.kit.database import has_columns

        return "database" if has_columns(log, ("sessions", "end_reason"), ("messages", "tool_call_id")) else None
    return next(filter(None, map(_form_of_record, log.head)), None)


def _form_of_record(record: dict[str, Any]) -> str | None:
    if isinstance(record.get("messages"), list):
        if "session_start" in record and "session_id" in record:
            return "session"
        is_export = {"source", "started_at"} <= record.keys() or not _OWN_COLUMNS.isdisjoint(record)
        return "export" if is_export else None
    is_row = record.get("role") == "session_meta" or {"role", "tool_call_id", "_ts"} <= record.keys()
    return "database-rows" if is_row else None


def _homes(variable: Variable) -> list[Path]:
    windows = variable("LOCALAPPDATA") if sys.platform == "win32" else None
    return [variable("HERMES_HOME") or (windows / "hermes" if windows else home() / ".hermes")]


def _listed(log: Log) -> list[Listed]:
    from eatif.readers.hermes.archive import Tables
    from eatif.readers.kit.database import open_database

    with open_database(log, Reading()) as database:
        tables = Tables(database, None)
        return [Listed(s.id, s.title or tables.first_prompt(s), s.cwd, s.last_active) for s in tables.roots()]


HARNESS = Harness(
    key="hermes",
    label="Hermes",
    recognises=recognises,
    read=read,
    parent_log=parent_log,
    conversations=conversations,
    stores=(
        Store(
            _homes,
            (_DATABASE_NAME, f"profiles/*/{_DATABASE_NAME}"),
            named_by_id=False,
            database_name=_DATABASE_NAME,
            listed=_listed,
        ),
    ),
)
