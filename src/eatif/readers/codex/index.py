"""The rollouts that lie together, by id and by parent. It outlives a conversion, so only lookups may ask it."""

import bisect
import functools
import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from eatif.base.errors import InputError
from eatif.base.files import is_inside
from eatif.base.json_in import peek
from eatif.readers.codex.lines import Header, created_at
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.side_files import until_changed

_SUFFIXES = (".jsonl", ".jsonl.zst", ".jsonl.gz")
_NAME = r"rollout-[\dT-]{19}-([0-9a-f-]{36})(?:_([0-9a-f-]{36}))?\.jsonl"
_ENTRIES_PER_USE = 200
_CLOCK_STEP_NS = 50 * 10**6
_CLOCK_ERROR_MS = 3600 * 1000


class _File(NamedTuple):
    """Of two files of one thread, the greater is the one to read."""

    revision: str
    """The id of the rollout that a revert began. Empty for a thread's first."""
    is_plain: bool
    path: str
    thread_id: str


class _FirstLine(Header):
    type: str | None = None
    payload: Header | None = None


class _Title(Struct):
    id: str = ""
    thread_name: str | None = None


def header_of(path: Path) -> Header | None:
    line = Reading().document(path, _FirstLine)
    return None if line is None or line.type not in (None, "session_meta") else line.payload or line


class Index:
    """A file's name gives its ids. Its header, which gives its parent, is read once, and only if it can matter."""

    def __init__(self, folders: tuple[Path, ...], depth: int, titles: Path) -> None:
        self._folders = folders
        self._depth = depth
        self._titles = titles
        self._known: set[str] = set()
        self._by_thread: dict[str, list[_File]] = {}
        self._by_rollout: dict[str, list[_File]] = {}
        self._unread: list[tuple[int, _File]] = []
        self._children: dict[str, set[str]] = {}
        self._listed_at = 0
        self._debt = 0

    def refresh(self, path: Path) -> None:
        """List again if the file has changed since, or once enough uses have shared the cost of the last listing."""
        self._debt -= _ENTRIES_PER_USE
        now = time.time_ns()
        with suppress(OSError):
            if self._debt > 0 and not self._listed_at - _CLOCK_STEP_NS < path.stat().st_ctime_ns <= now:
                return
        self._listed_at, self._debt = now, 0
        for folder in self._folders:
            for entry in self._entries(str(folder), self._depth):
                if entry.path not in self._known and entry.name.endswith(_SUFFIXES) and entry.is_file():
                    self._add(entry)
        self._unread.sort()

    def rollouts(self, rollout_id: str) -> list[Path]:
        return list(self._best_first(self._by_rollout.get(rollout_id, [])))

    def thread(self, thread_id: str) -> Path | None:
        return next(self._best_first(self._by_thread.get(thread_id, [])), None)

    def successor(self, path: Path, thread_id: str) -> Path | None:
        best = self.thread(thread_id)
        if best is None or best == path.absolute():
            return None
        names = [re.match(_NAME, file.name) for file in (path, best)]
        is_revision = all(names) and len({name[2] for name in names if name}) == 2
        return best if is_revision or best.name == path.stem else None

    def children(self, thread_id: str) -> list[str]:
        """A subagent is never older than its parent."""
        earliest = (created_at(thread_id) or 0) - _CLOCK_ERROR_MS
        start = bisect.bisect_left(self._unread, (earliest,))
        for _, file in self._unread[start:]:
            header = self._header(file.path, b"subagent", b"parent_thread_id")
            if header and header.parent:
                self._children.setdefault(header.parent, set()).add(file.thread_id)
        del self._unread[start:]
        return sorted(child for child in self._children.get(thread_id, ()) if _age(child) >= earliest)

    def title(self, thread_id: str) -> str | None:
        try:
            return _titles(self._titles).get(thread_id)
        except OSError:
            return None

    def _entries(self, folder: str, depth: int) -> Iterator[os.DirEntry[str]]:
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                self._debt += 1
                if depth and entry.is_dir(follow_symlinks=False):
                    yield from self._entries(entry.path, depth - 1)
                else:
                    yield entry

    def _add(self, entry: os.DirEntry[str]) -> None:
        self._known.add(entry.path)
        if name := re.match(_NAME, entry.name):
            thread_id, revision = name[1], name[2] or ""
        elif (header := self._header(entry.path, b"session_meta")) and header.id:
            thread_id, revision = header.id, ""
        else:
            return
        file = _File(revision, entry.name.endswith(".jsonl"), entry.path, thread_id)
        self._by_thread.setdefault(thread_id, []).append(file)
        self._by_rollout.setdefault(revision or thread_id, []).append(file)
        self._unread.append((_age(thread_id), file))

    def _header(self, path: str, *signs: bytes) -> Header | None:
        """Looking for a word first is much cheaper than decoding."""
        if os.path.islink(path) and not self._holds(path):
            return None
        try:
            start = peek(path)
        except InputError:
            return None
        if not start:  # Codex has yet to write it
            self._known.discard(path)
        return header_of(Path(path)) if any(sign in start for sign in signs) else None

    def _best_first(self, files: list[_File]) -> Iterator[Path]:
        paths = (file.path for file in sorted(files, reverse=True))
        return (Path(path) for path in paths if os.path.isfile(path) and self._holds(path))

    def _holds(self, path: str) -> bool:
        return any(is_inside(path, folder) for folder in self._folders)


def index_of(path: Path) -> Index:
    """Codex's own folders, a copy of its dated folders, or else the one folder that the file is in."""
    folder = path.absolute().parent
    is_dated = re.fullmatch(r"\d{4}/\d\d/\d\d", "/".join(folder.parts[-3:]))
    return _index(folder.parents[2], 3) if is_dated else _index(folder, 0)


@functools.lru_cache(maxsize=64)
def _index(root: Path, depth: int) -> Index:
    if root.name == "archived_sessions":
        return _index(root.with_name("sessions"), 3)
    if root.name == "sessions" and depth:
        return Index((root, root.with_name("archived_sessions")), depth, root.with_name("session_index.jsonl"))
    return Index((root,), depth, root / "session_index.jsonl")


def _age(thread_id: str) -> int:
    """A thread whose id tells no time may be anyone's subagent."""
    return created_at(thread_id) or sys.maxsize


@until_changed
def _titles(path: Path) -> dict[str, str | None]:
    """A new name is appended, so the last one stands."""
    try:
        return {line.id: line.thread_name for _, line, _ in Reading().records(path, _Title)}
    except InputError:
        return {}
