"""The files that lie around a log."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from eatif.base.footprint import is_file, lookup, unrecorded
from eatif.readers.kit.reading import Log, Reading

T = TypeVar("T")


def main_log(log: Log, name: str) -> Log:
    """For a folder that holds a file of this name, that file. Otherwise the log itself."""
    return Log(log.path / name) if is_file(log.path / name) else log


def side_document(path: Path, shape: type[T], reading: Reading) -> T | None:
    """A file of metadata that need not exist."""
    return reading.document(path, shape) if is_file(path) else None


def until_changed(read: Callable[[Path], T]) -> Callable[[Path], T]:
    """Keeps what was read from a file or a folder, or a batch would read it again for each log beside it.

    Call it from a `lookup` that picks out one conversation's share. Elsewhere, any change outdates every footprint.
    """

    @functools.lru_cache(maxsize=64)
    def cached(path: Path, _state: object) -> T:
        with unrecorded():  # or a footprint would depend on who came first
            return read(path)

    def current(path: Path) -> T:
        return cached(path, _state_of(path))

    return current


@lookup
def _state_of(path: Path) -> tuple[int, ...]:
    status = path.stat()
    return status.st_dev, status.st_ino, status.st_mtime_ns, status.st_size
