"""What each output of a folder was made from, so that a rerun can skip it."""

import functools
import hashlib
import os
import time
from collections.abc import Iterable
from contextlib import suppress

import msgspec
from msgspec import Struct

from eatif.base.errors import InputError
from eatif.base.files import write_file
from eatif.pipeline.destination import Destination
from eatif.pipeline.discover import Ref
from eatif.pipeline.folders import STATE_FILE

_SECONDS_BETWEEN_SAVES = 30


class _Entry(Struct, array_like=True):
    stamp: str
    side_files: list[bytes]
    """Relative to the input's folder. Bytes, since a file's name need not be UTF-8."""
    outputs: dict[str, int | None]
    """The size of each, the trajectory last."""


class State:
    def __init__(self, out: Destination, format: str, settings: str) -> None:
        self._out = out
        self._format = format
        self._settings = settings
        self._entries: dict[str, _Entry] = {}
        self._unsaved_since: float | None = None
        if out.size(STATE_FILE):
            with suppress(msgspec.DecodeError, UnicodeError, OSError, InputError):  # then everything is made again
                self._entries = msgspec.json.decode(out.read(STATE_FILE), type=dict[str, _Entry])

    def stamp(self, ref: Ref, included: list[Ref]) -> str:
        """Taken before a conversion, so that a log that grows meanwhile is converted again."""
        stem = os.path.join(os.path.dirname(ref.path), os.path.basename(ref.path).partition(".")[0])
        side_folder = ref.path if os.path.isdir(ref.path) else stem
        paths = [ref.path, f"{ref.path}-wal", *(log.path for log in included)]
        if side_folder != os.path.dirname(ref.path) + os.sep:
            paths += sorted(os.path.join(folder, name) for folder, _, names in os.walk(side_folder) for name in names)
        return _digest(self._settings, paths, ref)

    def current_output(self, ref: Ref, stamp: str) -> str | None:
        entry = self._entries.get(self._key(ref))
        if entry is None or entry.stamp != _with_side_files(stamp, entry.side_files, ref):
            return None
        is_intact = all(size is not None and self._out.size(name) == size for name, size in entry.outputs.items())
        return next(reversed(entry.outputs), None) if is_intact else None

    def record(self, ref: Ref, stamp: str, files_read: Iterable[str], outputs: Iterable[str]) -> None:
        folder = os.path.dirname(ref.path)
        side_files = [os.fsencode(os.path.relpath(path, folder)) for path in files_read if path != ref.path]
        sizes = {name: self._out.size(name) for name in outputs}
        self._entries[self._key(ref)] = _Entry(_with_side_files(stamp, side_files, ref), side_files, sizes)
        self._unsaved_since = self._unsaved_since or time.monotonic()
        if time.monotonic() - self._unsaved_since > _SECONDS_BETWEEN_SAVES:
            self.save()

    def save(self) -> None:
        if self._unsaved_since:
            write_file(os.path.join(self._out.folder, STATE_FILE), [msgspec.json.encode(self._entries)])
            self._out.publish([STATE_FILE])
            self._unsaved_since = None

    def _key(self, ref: Ref) -> str:
        return f"{ref.mark} {self._format} {ref.part or ''!a}"


def _with_side_files(stamp: str, side_files: list[bytes], ref: Ref) -> str:
    if not side_files:
        return stamp
    folder = os.path.dirname(ref.path)
    paths = [os.path.normpath(os.path.join(folder, os.fsdecode(name))) for name in side_files]
    # A folder of side files changes when one is added. The input's own changes with every new conversation.
    side_folders = sorted({os.path.dirname(path) for path in paths if path.startswith(folder + os.sep)} - {folder})
    return _digest(stamp, paths if ref.origin else paths + side_folders, ref)


def _digest(seed: str, paths: list[str], ref: Ref) -> str:
    versions = [_version(path, by_content=bool(ref.origin)) for path in paths]
    return hashlib.blake2b(repr((seed, versions)).encode(), digest_size=12).hexdigest()


@functools.lru_cache(maxsize=64)
def _content_digest(download: str) -> bytes:
    """Cached, since a database is the input of each of its conversations."""
    with open(download, "rb") as file:
        return hashlib.file_digest(file, "sha256").digest()


def _version(path: str, by_content: bool) -> object:
    """A download has new times on every run. A missing file is as an empty one: SQLite's -wal comes and goes."""
    with suppress(OSError):
        status = os.stat(path)
        if by_content and status.st_size:
            return _content_digest(path)
        if status.st_size and not path.endswith("-shm"):
            return status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return None
