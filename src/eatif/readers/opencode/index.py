"""The sessions of a folder that has a file for each."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from eatif.base.footprint import matching
from eatif.readers.opencode.records import Session


class Index(NamedTuple):
    files: dict[str, Path]
    sessions: dict[str, Session]
    children: dict[str | None, list[Session]]


def index_of(folder: Path, session_in: Callable[[Path], Session | None]) -> Index:
    index = Index({}, {}, {})
    for file in matching(folder, "*.json*"):
        session = session_in(file)
        if session and session.id and session.id not in index.files:
            index.files[session.id], index.sessions[session.id] = file, session
            index.children.setdefault(session.parentID, []).append(session)
    return index
