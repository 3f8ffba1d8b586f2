"""What `opencode export` writes: one session in each file."""

from contextlib import suppress
from pathlib import Path

from msgspec import Raw, Struct

from eatif.base.errors import InputError
from eatif.base.footprint import is_file, lookup
from eatif.base.json_in import peek
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.side_files import until_changed
from eatif.readers.opencode.index import index_of
from eatif.readers.opencode.records import Entry, Session


class _Export(Struct):
    info: Session
    messages: list[Raw] = []


def _exported_session(file: Path) -> Session | None:
    with suppress(InputError):
        if is_file(file) and b'"ses_' in peek(file) and (export := Reading().document(file, _Export)):
            return export.info
    return None


_index_of_exports = until_changed(lambda folder: index_of(folder, _exported_session))


@lookup
def _file_of(folder: Path, session_id: str) -> Path | None:
    return _index_of_exports(folder).files.get(session_id)


@lookup
def _session(folder: Path, session_id: str) -> Session | None:
    return _index_of_exports(folder).sessions.get(session_id)


@lookup
def _children(folder: Path, session_id: str) -> list[Session]:
    return _index_of_exports(folder).children.get(session_id, [])


class Exports:
    """The export of a subagent lies beside its parent's, under any name."""

    def __init__(self, path: Path, reading: Reading) -> None:
        self._path = path
        self._folder = path.absolute().parent
        self._reading = reading
        self._own = reading.document(path, _Export) or _Export(Session())
        self._delegates = False

    def roots(self) -> list[Session]:
        return [self._own.info]

    def session(self, session_id: str) -> Session | None:
        return self._own.info if session_id == self._own.info.id else _session(self._folder, session_id)

    def children(self, session_id: str) -> list[Session]:
        return _children(self._folder, session_id) if self._delegates else []

    def entries(self, session: Session) -> list[Entry]:
        is_own = session is self._own.info
        path = self._path if is_own else _file_of(self._folder, session.id) or self._path
        export = self._own if is_own else self._reading.document(path, _Export)
        decoded = (self._reading.part(message, Entry, path, None) for message in (export.messages if export else ()))
        entries = list(filter(None, decoded))
        self._delegates = _delegates(entries)
        return entries

    def parent_file(self) -> Path | None:
        parent = _session(self._folder, self._own.info.parentID) if self._own.info.parentID else None
        if parent is None or parent.id == self._own.info.id or not _delegates(self.entries(parent)):
            return None
        return _file_of(self._folder, parent.id)


def _delegates(entries: list[Entry]) -> bool:
    """Only then is it worth opening the other files of what may be a folder of downloads."""
    return any(part.tool == "task" for entry in entries for part in entry.parts)
