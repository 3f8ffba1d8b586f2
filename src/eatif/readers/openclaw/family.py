"""A conversation of a database, with its subagents. Those of another agent are in that agent's database."""

from collections.abc import Iterator
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

from eatif.base.errors import InputError
from eatif.base.footprint import is_file
from eatif.model.transcript import Prompt, Response, Transcript
from eatif.readers.kit.database import no_such_conversation, only_conversation, open_database
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.store import Listed
from eatif.readers.openclaw.entries import OpenClawEntries
from eatif.readers.openclaw.tables import Rows, Session, Tables, agent_of
from eatif.readers.pi.lines import Entry
from eatif.readers.pi.session import read_session

_OPENING_ENTRIES = 64


def read_family(log: Log, reading: Reading) -> Transcript:
    with ExitStack() as stack:
        agents = _Agents(log, reading, stack)
        session_id = reading.session_id or only_conversation(log.path, [s.session_id for s in agents.own.roots()])
        first = next(iter(agents.own.sessions("session_id", session_id)), None)
        if first is None:
            raise no_such_conversation(log.path, session_id)
        root, spawned = _read(agents.own, first)
        members, seen = [(root, spawned, agents.own, first)], {session_id}
        for parent, calls, place, session in members:
            for tables, child in agents.children(place, session, calls):
                if child.session_id not in seen:
                    seen.add(child.session_id)
                    run, spawned = _read(tables, child)
                    run.is_subagent, run.parent_call_id = True, calls.get(child.session_key)
                    parent.subagents.append(run)
                    members.append((run, spawned, tables, child))
        return root


def root_ids(log: Log) -> list[str]:
    with open_database(log, Reading()) as database:
        return [session.session_id for session in Tables(database).roots()]


def listed(log: Log) -> Iterator[Listed]:
    """Only the opening of each session is read, for its folder and its first prompt."""
    with open_database(log, Reading()) as database:
        tables = Tables(database)
        for session in tables.roots():
            entries, title, has_turn = _entries(tables, session), None, False
            records = islice(entries.file.records(Entry), _OPENING_ENTRIES)
            for message in (message for entry in records for message in entries.entry(entry)):
                has_turn |= isinstance(message, Prompt | Response)
                if isinstance(message, Prompt) and message.human:
                    title = message.text
                    break
            if has_turn:
                last_active = max(session.updated_at, session.created_at)
                yield Listed(session.session_id, session.display_name or title, entries.transcript.cwd, last_active)


class _Agents:
    def __init__(self, log: Log, reading: Reading, stack: ExitStack) -> None:
        self._path, self._reading, self._stack = log.path.absolute(), reading, stack
        self.own = Tables(stack.enter_context(open_database(log, reading)))
        self._opened: dict[Path, Tables | None] = {self._path: self.own}

    def children(self, tables: Tables, parent: Session, spawned: dict[str, str]) -> Iterator[tuple[Tables, Session]]:
        """Those that its results name, and those that began under its key while it was that key's session."""
        for key in spawned:
            if sessions := tables.sessions("session_key", key):
                yield from ((tables, session) for session in sessions)
            elif (other := self._of(key)) and (sessions := other.sessions("session_key", key)):
                yield from ((other, session) for session in sessions)
            else:
                message = f"the session of subagent {key[:100]} is not in the store"
                self._reading.warn("missing-file", tables.database.path, None, message)
        if parent.session_key and (children := tables.sessions("spawned_by", parent.session_key)):
            first, *later = tables.sessions("session_key", parent.session_key)
            for child in children:
                owner = next((s for s in reversed(later) if s.created_at <= child.created_at), first)
                if owner.session_id == parent.session_id:
                    yield tables, child

    def _of(self, key: str) -> Tables | None:
        agent, agents = agent_of(key), self._path.parent.parent.parent
        if agent is None or agents.name != "agents":
            return None
        path = agents / agent / self._path.parent.name / self._path.name
        if path not in self._opened:
            self._opened[path] = None
            try:
                if is_file(path):
                    self._opened[path] = Tables(self._stack.enter_context(open_database(Log(path), self._reading)))
            except InputError as error:
                self._reading.unreadable(path, error)
        return self._opened[path]


def _entries(tables: Tables, session: Session) -> OpenClawEntries:
    entries = OpenClawEntries(tables.database.path, tables.database.reading)
    entries.file = Rows(tables, session)
    return entries


def _read(tables: Tables, session: Session) -> tuple[Transcript, dict[str, str]]:
    transcript = read_session(entries := _entries(tables, session))
    transcript.session_id, transcript.form = session.session_id, "database"
    transcript.title = transcript.title or session.display_name
    transcript.is_subagent = bool(session.spawned_by)
    return transcript, entries.spawned
