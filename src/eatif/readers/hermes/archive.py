"""The sessions of a file or of the database, and how they descend from one another."""

from pathlib import Path

import msgspec

from eatif.readers.hermes.records import Counts, Row, Session
from eatif.readers.kit.database import Database
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.values import arguments_of

# After these, a session's child carries the conversation on, or starts afresh.
_HANDOVERS = ("compression", "branched", "session_reset", "session_switch", "new_session", "idle", "daily", "suspended")
_BULKY_FIELDS = {"system_prompt", "tools", "messages"}
_KIN = """id IN (
    WITH RECURSIVE kin(id) AS (SELECT ? UNION SELECT s.id FROM sessions s JOIN kin ON s.parent_session_id = kin.id)
    SELECT id FROM kin UNION SELECT parent_session_id FROM sessions WHERE id = ?)"""


class Archive:
    def __init__(self, sessions: list[Session]) -> None:
        for session in sessions:
            session.id = session.id or session.session_id or ""
        self.sessions = {session.id: session for session in sessions}
        self.subagents: dict[str | None, list[Session]] = {}
        for session in self.sessions.values():
            if self.is_subagent(session):
                self.subagents.setdefault(session.parent_session_id, []).append(session)

    def roots(self) -> list[Session]:
        sessions = self.sessions
        roots = (s for s in sessions.values() if s.parent_session_id not in sessions or not self.is_subagent(s))
        return sorted(roots, key=lambda session: -session.last_active)

    def is_subagent(self, session: Session) -> bool:
        """A branch, a reset and the rest of a compacted conversation also name a parent."""
        marks = arguments_of(session.model_config)
        if not session.parent_session_id or session.parent_session_id == marks.get("_delegate_from"):
            return bool(session.parent_session_id)
        if session.parent_session_id in (marks.get("_branched_from"), marks.get("_reset_from")):
            return False
        parent = self.sessions.get(session.parent_session_id)
        if parent is None or session.source == "subagent":
            return session.source == "subagent"
        start, end = session.started_at, parent.ended_at
        ran_meanwhile = isinstance(start, float) and isinstance(end, float) and start < end
        return ran_meanwhile or parent.end_reason not in _HANDOVERS

    def filled(self, session: Session) -> Session:
        """With its messages."""
        return session

    def counts_by_model(self, session: Session) -> list[Counts]:
        return []


class Tables(Archive):
    def __init__(self, database: Database, session_id: str | None) -> None:
        """With an id, only that session, its parent and its descendants are loaded."""
        self._database = database
        columns = self._columns("sessions", set(Session.__struct_fields__) - _BULKY_FIELDS)
        condition, parameters = (_KIN, [session_id, session_id]) if session_id else ("1", [])
        query = f"SELECT {columns} FROM sessions WHERE {condition} ORDER BY started_at"
        super().__init__(database.records(Session, query, *parameters))

    def filled(self, session: Session) -> Session:
        records = self._database.records
        columns = self._columns("messages", set(Row.__struct_fields__))
        rows = records(Row, f"SELECT {columns} FROM messages WHERE session_id = ? ORDER BY id", session.id)
        columns = self._columns("sessions", {"id", "system_prompt"})
        stored = records(Session, f"SELECT {columns} FROM sessions WHERE id = ?", session.id)
        return msgspec.structs.replace(
            session, messages=rows, system_prompt=stored[0].system_prompt if stored else None
        )

    def counts_by_model(self, session: Session) -> list[Counts]:
        columns = self._columns("session_model_usage", set(Counts.__struct_fields__))
        query = f"SELECT {columns} FROM session_model_usage WHERE session_id = ?"
        return self._database.records(Counts, query, session.id) if columns else []

    def first_prompt(self, session: Session) -> str | None:
        query = "SELECT CAST(content AS TEXT) FROM messages WHERE session_id = ? AND role = 'user' ORDER BY id LIMIT 1"
        text = next((text for (text,) in self._database.execute(query, (session.id,))), None)
        return None if not text or text.startswith("\0") else text  # the mark of content in parts

    def _columns(self, table: str, wanted: set[str]) -> str:
        """Each version adds some."""
        return ", ".join(sorted(self._database.columns(table) & wanted))


def session_of_rows(path: Path, reading: Reading) -> Session:
    rows = [row for _, row, _ in reading.records(path, Row)]
    return Session(
        model=next(filter(None, (row.copied_model or row.model for row in rows)), None),
        cwd=next(filter(None, (row.copied_cwd for row in rows)), None),
        tools=next(filter(None, (row.tools for row in rows)), None),
        messages=rows,
    )
