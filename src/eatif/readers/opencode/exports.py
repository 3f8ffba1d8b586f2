"""What `opencode export` writes: one session in each file."""

import functools
from contextlib import suppress
from pathlib import Path

from msgspec import Raw, Struct

from eatif.base.errors import InputError
from eatif.base.json_in import peek
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.side_files import until_changed
from eatif.readers.opencode.index import Index, index_of
from eatif.readers.opencode.records import Entry, Session


class _Export(Struct):
    info: Session
    messages: list[Raw] = []


def _exported_session(file: Path) -> Session | None:
    with suppress(InputError):
        if file.is_file() and b'"ses_' in peek(file) and (export := Reading().document(file, _Export)):
            return export.info
    return None


_index_of_exports = until_changed(lambda folder: index_of(folder, _exported_session))


class Exports:
    """The export of a subagent lies beside its parent's, under any name."""

    def __init__(self, path: Path, reading: Reading) -> None:
        self._path = path
        self._reading = reading
        self._own = reading.document(path, _Export) or _Export(Session())
        self._delegates = False

    def roots(self) -> list[Session]:
        return [self._own.info]

    def session(self, session_id: str) -> Session | None:
        return self._own.info if session_id == self._own.info.id else self._beside.sessions.get(session_id)

    def children(self, session_id: str) -> list[Session]:
        return self._beside.children.get(session_id, []) if self._delegates else []

    def entries(self, session: Session) -> list[Entry]:
        is_own = session is self._own.info
        path = self._path if is_own else self._beside.files[session.id]
        export = self._own if is_own else self._reading.document(path, _Export)
        decoded = (self._reading.part(message, Entry, path, None) for message in (export.messages if export else ()))
        entries = list(filter(None, decoded))
        self._delegates = _delegates(entries)
        return entries

    def parent_file(self) -> Path | None:
        parent = self._beside.sessions.get(self._own.info.parentID) if self._own.info.parentID else None
        if parent is None or parent.id == self._own.info.id or not _delegates(self.entries(parent)):
            return None
        return self._beside.files[parent.id]

    @functools.cached_property
    def _beside(self) -> Index:
        return _index_of_exports(self._path.absolute().parent)


def _delegates(entries: list[Entry]) -> bool:
    """Only then is it worth opening the other files of what may be a folder of downloads."""
    return any(part.tool == "task" for entry in entries for part in entry.parts)
