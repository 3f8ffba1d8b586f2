"""Finds rollouts by id and by parent, among those that lie with a given one."""

from collections.abc import Container
from pathlib import Path

from eatif.base.footprint import lookup
from eatif.readers.codex.index import index_of


class Store:
    def __init__(self, beside: Path) -> None:
        self._beside = beside
        _refresh(beside)

    def rollout(self, rollout_id: str, other_than: Container[Path] = ()) -> Path | None:
        return next((path for path in _rollouts(self._beside, rollout_id) if path not in other_than), None)

    def thread(self, thread_id: str | None) -> Path | None:
        return _thread(self._beside, thread_id or "")

    def successor(self, thread_id: str | None) -> Path | None:
        """The file that replaces this one: a later revision, or the plain twin of a compressed file."""
        return _successor(self._beside, thread_id or "")

    def children(self, thread_id: str) -> list[str]:
        """In the order in which they started."""
        return _children(self._beside, thread_id)

    def title(self, thread_id: str | None) -> str | None:
        return _title(self._beside, thread_id or "")


@lookup
def _refresh(beside: Path) -> None:
    """A lookup, so that a footprint also does it before it asks the others again."""
    index_of(beside).refresh(beside)


@lookup
def _rollouts(beside: Path, rollout_id: str) -> list[Path]:
    return index_of(beside).rollouts(rollout_id)


@lookup
def _thread(beside: Path, thread_id: str) -> Path | None:
    return index_of(beside).thread(thread_id)


@lookup
def _successor(path: Path, thread_id: str) -> Path | None:
    return index_of(path).successor(path, thread_id)


@lookup
def _children(beside: Path, thread_id: str) -> list[str]:
    return index_of(beside).children(thread_id)


@lookup
def _title(beside: Path, thread_id: str) -> str | None:
    return index_of(beside).title(thread_id)
