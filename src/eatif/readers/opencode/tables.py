"""The database. Version 2 keeps its sessions in tables of its own, and leaves those of version 1 as they were."""

from msgspec import Struct

from eatif.readers.kit.database import Database
from eatif.readers.opencode.records import Cache, Entry, Info, Part, Revert, Session, Time, Tokens
from eatif.readers.opencode.second_version import SessionMessage, entry_of

_SAME_PROMPT_MILLISECONDS = 2000
_OPENING_MESSAGES = 8
_ALL = -1


class _Row(Struct):
    id: str = ""
    parent_id: str | None = None
    fork_session_id: str | None = None
    title: str | None = None
    directory: str | None = None
    version: str | None = None
    agent: str | None = None
    revert: str | None = None
    tokens_input: int = 0
    tokens_output: int = 0
    tokens_reasoning: int = 0
    tokens_cache_read: int = 0
    tokens_cache_write: int = 0
    time_created: float | None = None
    time_updated: float | None = None


class Tables:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._columns = {
            table: ", ".join(columns)
            for table in ("session", "session_v2")
            if (columns := sorted(database.columns(table) & set(_Row.__struct_fields__)))
        }

    def roots(self) -> list[Session]:
        sessions = self._sessions("1")
        ids = {session.id for session in sessions}
        return sorted((s for s in sessions if s.parentID not in ids), key=lambda session: -session.last_active)

    def session(self, session_id: str) -> Session | None:
        return next(iter(self._sessions("id = ?", session_id)), None)

    def children(self, session_id: str) -> list[Session]:
        return self._sessions("parent_id = ?", session_id)

    def entries(self, session: Session) -> list[Entry]:
        """A session can have turns in both tables. Those of the table that it belongs to stand."""
        first, second = self._first_entries(session.id), self._second_entries(session.id)
        if not (first and second):
            return first or second
        query = "SELECT 1 FROM session_v2 WHERE id = ?"
        if "session_v2" in self._columns and self._database.execute(query, (session.id,)).fetchone():
            moved = {entry.info.id for entry in second}
            return [e for e in first if e.info.created < second[0].info.created and e.info.id not in moved] + second
        return sorted(first + _not_repeated(second, first), key=lambda entry: entry.info.created)

    def first_prompt(self, session: Session) -> str | None:
        entries = self._first_entries(session.id, 1) or self._second_entries(session.id, _OPENING_MESSAGES)
        return next((_typed(entry) for entry in entries if entry.info.role == "user"), None)

    def _sessions(self, condition: str, *parameters: str) -> list[Session]:
        rows = {
            row.id: row
            for table, columns in self._columns.items()
            for row in self._database.records(
                _Row, f"SELECT {columns} FROM {table} WHERE {condition} ORDER BY time_created, id", *parameters
            )
        }
        return [self._session(row) for row in rows.values()]

    def _session(self, row: _Row) -> Session:
        cache = Cache(row.tokens_cache_read, row.tokens_cache_write)
        return Session(
            row.id,
            row.parent_id,
            row.fork_session_id,
            row.title,
            row.directory,
            row.version,
            row.agent,
            Tokens(None, row.tokens_input, row.tokens_output, row.tokens_reasoning, cache),
            self._database.cell(row.revert.encode(), Revert) if row.revert not in (None, "", "null") else None,
            Time(row.time_created, row.time_updated),
        )

    def _first_entries(self, session_id: str, limit: int = _ALL) -> list[Entry]:
        """The cells of JSON lack the ids, which are columns."""
        database = self._database
        if not database.columns("message"):
            return []
        entries: dict[str, Entry] = {}
        query = (
            "SELECT CAST(id AS TEXT), CAST(data AS BLOB) FROM message WHERE session_id = ? ORDER BY time_created, id"
        )
        for message_id, data in database.execute(f"{query} LIMIT ?", (session_id, limit)):
            if info := database.cell(data, Info):
                info.id = message_id
                entries[message_id] = Entry(info)
        query = "SELECT CAST(id AS TEXT), CAST(data AS BLOB) FROM part WHERE message_id = ? ORDER BY id"
        for message_id, entry in entries.items():
            for part_id, data in database.execute(query, (message_id,)):
                if part := database.cell(data, Part):
                    part.id = part_id
                    entry.parts.append(part)
        return list(entries.values())

    def _second_entries(self, session_id: str, limit: int = _ALL) -> list[Entry]:
        database = self._database
        if "seq" not in database.columns("session_message"):
            return []
        cells = "CAST(id AS TEXT), CAST(type AS TEXT), CAST(data AS BLOB)"
        query = f"SELECT {cells} FROM session_message WHERE session_id = ? ORDER BY seq LIMIT ?"
        rows = database.execute(query, (session_id, limit))
        return [
            entry_of(message_id, kind or "", message)
            for message_id, kind, data in rows
            if (message := database.cell(data, SessionMessage))
        ]


def _not_repeated(second: list[Entry], first: list[Entry]) -> list[Entry]:
    """Version 1 may write a turn to both tables, under other ids. Then the same prompt has about the same time."""
    ids = {entry.info.id for entry in first}
    prompts: dict[str | None, list[float]] = {}
    for entry in first:
        if entry.info.role == "user":
            prompts.setdefault(_typed(entry), []).append(entry.info.created)
    new, is_repeated = [], second[0].info.created <= first[-1].info.created
    for entry in second:
        if entry.info.role == "user" and (text := _typed(entry)) is not None:
            gaps = (abs(time - entry.info.created) for time in prompts.get(text, ()))
            is_repeated = entry.info.id not in ids and any(gap < _SAME_PROMPT_MILLISECONDS for gap in gaps)
        if not is_repeated and entry.info.id not in ids:
            new.append(entry)
    return new


def _typed(entry: Entry) -> str | None:
    return next((part.text for part in entry.parts if part.type == "text" and not part.synthetic), None)
