"""The storage folder of versions before 1.2."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from eatif.base.errors import InputError
from eatif.base.files import is_inside
from eatif.base.footprint import is_dir, lookup, matching
from eatif.readers.kit.database import open_database
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.side_files import until_changed
from eatif.readers.opencode.index import index_of
from eatif.readers.opencode.records import Entry, Info, Part, Session
from eatif.readers.opencode.tables import Tables

T = TypeVar("T")

_index_of_storage = until_changed(lambda folder: index_of(folder, lambda file: Reading().document(file, Session)))


@lookup
def _file_of(project: Path, session_id: str) -> Path | None:
    return _index_of_storage(project).files.get(session_id)


@lookup
def _children(project: Path, session_id: str) -> list[Session]:
    return _index_of_storage(project).children.get(session_id, [])


@lookup
def _sessions(project: Path) -> list[Session]:
    return list(_index_of_storage(project).sessions.values())


class Storage:
    """`session/<project>/<id>.json`, `message/<session>/*.json` and `part/<message>/*.json`.

    Before version 0.6 they were `session/info/`, `session/message/<session>/` and `session/part/<session>/<message>/`.
    """

    def __init__(self, path: Path, reading: Reading) -> None:
        self._reading = reading
        self._path = path = Path(os.path.abspath(path))
        if is_dir(path):
            self._folder, self._own = path, None
            self._projects = list(filter(is_dir, matching(path / "session", "*")))
        else:
            self._folder, self._own = path.parent.parent.parent, reading.document(path, Session)
            self._projects = [path.parent]

    def roots(self) -> list[Session]:
        if self._own:
            return [self._own]
        sessions = {session.id: session for project in self._projects for session in _sessions(project)}
        roots = (session for session in sessions.values() if session.parentID not in sessions)
        return sorted(roots, key=lambda session: -session.last_active)

    def session(self, session_id: str) -> Session | None:
        """From its file again, since OpenCode rewrites that in place."""
        if self._own and self._own.id == session_id:
            return self._own
        file = next(filter(None, (_file_of(project, session_id) for project in self._projects)), None)
        return self._reading.document(file, Session) if file else None

    def children(self, session_id: str) -> list[Session]:
        return [child for project in self._projects for child in _children(project, session_id)]

    def entries(self, session: Session) -> list[Entry]:
        is_early = is_dir(self._folder / "session" / "message")
        messages, parts = ("session/message", f"session/part/{session.id}") if is_early else ("message", "part")
        infos = sorted(self._documents(f"{messages}/{session.id}", Info), key=lambda info: info.created)
        return [Entry(info, self._documents(f"{parts}/{info.id}", Part)) for info in infos]

    def parent_file(self) -> Path | None:
        """The database that took the folder's place, or the parent's file."""
        if self._own is None:
            return None
        database = self._folder.parent / "opencode.db"
        with suppress(InputError), open_database(Log(database), Reading()) as opened:
            if Tables(opened).session(self._own.id):
                return database
        parent = _file_of(self._projects[0], self._own.parentID or "")
        return None if parent == self._path else parent

    def _documents(self, place: str, shape: type[T]) -> list[T]:
        folder = self._folder / place
        if not is_inside(folder, self._folder):
            return []
        documents = (self._reading.document(file, shape) for file in matching(folder, "*.json"))
        return [document for document in documents if document is not None]
