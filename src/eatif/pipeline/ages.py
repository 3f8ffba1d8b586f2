"""Tells from the times of its files that a run was over before `--since`, which spares reading it."""

import os
import time
from collections.abc import Iterator

# For a writer whose clock was ahead, and for side files that are written a little later.
_MARGIN_SECONDS = 86_400


def was_written_before(path: str, since: float) -> bool:
    """Gives whether a file with its side files, or all of a folder, was last changed well before that time."""
    if since > time.time():  # the logs can be that new only by another clock than this disk's
        return False
    try:
        return all(_changed_at(place) < since - _MARGIN_SECONDS for place in _places(path))
    except OSError:  # whoever reads it says what is wrong
        return False


def _places(path: str) -> Iterator[str]:
    """A database takes its changes in its -wal file first, and a log may have a folder of its name."""
    yield path
    if os.path.exists(journal := f"{path}-wal"):
        yield journal
    folder, name = os.path.split(path)
    beside = os.path.join(folder, name.partition(".")[0] or name)
    for parent, folders, files in os.walk(path if os.path.isdir(path) else beside):
        yield from (os.path.join(parent, name) for name in folders + files)


def _changed_at(path: str) -> float:
    """A program can set the time of modification back, but not the time of the last change."""
    status = os.stat(path)
    return max(status.st_mtime, status.st_ctime)
