"""The files that lie around a log."""

import functools
import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from eatif.readers.kit.reading import Log, Reading

T = TypeVar("T")


def main_log(log: Log, name: str) -> Log:
    """For a folder that holds a file of this name, that file. Otherwise the log itself."""
    return Log(log.path / name) if os.path.isfile(log.path / name) else log


def side_document(path: Path, shape: type[T], reading: Reading) -> T | None:
    """A file of metadata that need not exist."""
    return reading.document(path, shape) if os.path.isfile(path) else None


def until_changed(read: Callable[[Path], T]) -> Callable[[Path], T]:
    """Keeps what was read from a file or a folder, or a batch would read it again for each log beside it."""

    @functools.lru_cache(maxsize=64)
    def cached(path: Path, _state: object) -> T:
        return read(path)

    def current(path: Path) -> T:
        status = path.stat()
        return cached(path, (status.st_dev, status.st_ino, status.st_mtime_ns, status.st_size))

    return current
