"""An agent's database: its sessions, and their entries, which may be compressed or archived."""

import io
import re
from collections.abc import Iterator
from typing import Any, TypeVar

from msgspec import Struct

from eatif.base import limits
from eatif.base.compression import decompressed, is_damage
from eatif.base.footprint import is_file
from eatif.readers.kit.database import Database
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.values import object_at

T = TypeVar("T")

_EVENTS, _COLD, _RETIRED = "transcript_events", "session_transcript_cold_archives", "session_transcript_archives"


class Session(Struct):
    session_id: str = ""
    session_key: str = ""
    """Its place, such as a channel or a subagent. A reset gives the key a new session."""
    spawned_by: str = ""
    """The key of its parent."""
    display_name: str | None = None
    created_at: float = 0
    updated_at: float = 0


def agent_of(key: str) -> str | None:
    match = re.match(r"agent:([\w-]+):", key)
    return match[1] if match else None


class Tables:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._columns = {table: database.columns(table) for table in (_EVENTS, _COLD, _RETIRED, "session_windows")}

    def sessions(self, column: str | None = None, value: str = "") -> list[Session]:
        """Those that have entries, oldest first: all, or those with this value in a column."""
        found: dict[str, Session] = {}
        for table in (_RETIRED, "session_windows") if self._columns["session_windows"] else (_RETIRED, _EVENTS):
            names = sorted(self._columns[table] & set(Session.__struct_fields__))
            if "session_id" in names and column in (None, *names):
                condition, parameters = (f"{column} = ?", [value]) if column else ("1", [])
                cells = ", ".join(f"max({name}) AS {name}" for name in names)
                query = f"SELECT {cells} FROM {table} WHERE {condition} GROUP BY session_id"
                found |= {row.session_id: row for row in self.database.records(Session, query, *parameters)}
        held = (s for s in found.values() if any(self._row(table, "1", s) for table in (_EVENTS, _COLD, _RETIRED)))
        return sorted(held, key=lambda session: session.created_at)

    def roots(self) -> list[Session]:
        """Newest first. A subagent is one only if its parent, which would be in this database, is gone."""
        sessions = self.sessions()
        keys = {session.session_key for session in sessions}
        roots = (
            session
            for session in sessions
            if not (session.spawned_by or ":subagent:" in session.session_key)
            or (
                session.spawned_by
                and session.spawned_by not in keys
                and agent_of(session.spawned_by) == agent_of(session.session_key)
            )
        )
        return sorted(roots, key=lambda session: -max(session.updated_at, session.created_at))

    def entries(self, session: Session) -> Iterator[bytes]:
        if cold := self._row(_COLD, "archive_name, CAST(archive_blob AS BLOB)", session):
            events = (object_at(record, "row").get("event_json") for record in self._cold_records(*cold))
            yield from (event.encode(errors="replace") for event in events if isinstance(event, str))
        elif self._row(_EVENTS, "1", session):
            packed = "event_zstd" if "event_zstd" in self._columns[_EVENTS] else "NULL"
            cells = f"CAST(event_json AS BLOB), CAST({packed} AS BLOB)"
            query = f"SELECT {cells} FROM {_EVENTS} WHERE session_id = ? ORDER BY seq"
            for text, frame in self.database.execute(query, (session.session_id,)):
                yield text or b"".join(self._lines(frame))
        elif retired := self._row(_RETIRED, "CAST(archive_blob AS BLOB)", session, "ORDER BY created_at DESC"):
            yield from self._lines(retired[0])

    def _cold_records(self, name: object, blob: bytes | None) -> Iterator[dict[str, Any] | None]:
        """An idle session moves to a blob or to a file."""
        database, shape = self.database, dict[str, Any]
        file = database.path.absolute().parent.parent / "sessions/cold" / str(name)
        if blob:
            yield from (database.cell(line, shape) for line in self._lines(blob))
        elif re.fullmatch(r"\w+\.jsonl\.zst", str(name)) and is_file(file):
            yield from (record for _, record, _ in database.reading.records(file, shape))
        else:
            database.reading.warn("missing-file", file, None, "the archive that holds the session is not in the store")

    def _row(self, table: str, cells: str, session: Session, order: str = "") -> Any:
        query = f"SELECT {cells} FROM {table} WHERE session_id = ? {order} LIMIT 1"
        return self.database.execute(query, (session.session_id,)).fetchone() if self._columns[table] else None

    def _lines(self, blob: bytes | None) -> list[bytes]:
        most = min(limits.expansion_allowed(len(blob or b"")), limits.MAX_LINE_BYTES)
        stream = decompressed(io.BytesIO(blob or b""))
        try:
            if len(text := stream.read(most + 1)) <= most:
                return text.splitlines(keepends=True)
            problem = "expands past the limit"
        except Exception as error:
            if not is_damage(error):
                raise
            problem = "is damaged"
        self.database.reading.warn("torn-record", self.database.path, None, f"a compressed entry {problem}; skipped")
        return []


class Rows(LogFile):
    """A session's entries, as the lines of a file."""

    def __init__(self, tables: Tables, session: Session) -> None:
        super().__init__(tables.database.path, tables.database.reading, "openclaw")
        self._entries = tables.entries(session)

    def records(self, shape: type[T], *, optional: bool = False) -> Iterator[T]:
        for line, text in enumerate(self._entries, 1):
            self.line, self.text = line, text
            if text.strip() and (record := self.decode(shape)) is not None:
                yield record
