"""The SQLite file in the user's cache folder. Whatever is wrong with it costs time only."""

import os
import sqlite3
import sys
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from eatif.pipeline.folders import CACHE_FILE

WHOLE_FILE = b""
"""The part that holds what a file is. When it is written, the file's other parts go."""

_SECONDS_TO_WAIT = 2
_PATHS_CHECKED = 10_000

_SET_UP = """
PRAGMA auto_vacuum = FULL;
CREATE TABLE IF NOT EXISTS entries (id INTEGER PRIMARY KEY AUTOINCREMENT, path, part, settings, footprint, result,
    UNIQUE (path, part));
"""
# These say nothing against the file's content.
_OBSTACLES = {getattr(sqlite3, f"SQLITE_{name}") for name in ("BUSY", "READONLY", "FULL", "IOERR", "CANTOPEN", "PERM")}


Ticket = tuple[int, int]
"""An entry's number, which no later entry has, and the seed of its checksums."""


class Key(NamedTuple):
    path: bytes
    part: bytes
    settings: bytes
    """Whatever decides the result besides the files. A part has one entry, which other settings replace."""


def cache_folder() -> str | None:
    """Gives None if the environment turns the cache off, or if the user has no home."""
    variable = os.environ.get
    if variable("EATIF_NO_CACHE", "").lower() not in ("", "0", "false"):
        return None
    if folder := variable("EATIF_CACHE_DIR"):
        return os.path.abspath(folder)
    usual = {"darwin": "~/Library/Caches", "win32": variable("LOCALAPPDATA", "")}.get(sys.platform, "~/.cache")
    folders = (variable("XDG_CACHE_HOME", ""), os.path.expanduser(usual))
    return next((os.path.join(folder, "eatif") for folder in folders if os.path.isabs(folder)), None)


class CacheFile:
    """Each call is one short transaction, so that several runs can share the file."""

    def __init__(self, folder: str) -> None:
        self._path = os.path.join(folder, CACHE_FILE)
        self._database: sqlite3.Connection | None = None
        self._is_writable = True
        with suppress(OSError):
            os.makedirs(folder, mode=0o700, exist_ok=True)
        self._open()
        if not os.path.exists(self._path):  # as after damage
            self._open()

    def footprints(self, keys: Sequence[Key]) -> list[tuple[Ticket, bytes] | None]:
        """Gives the footprint of each key's entry, if it has one, and the ticket for its result."""
        query = "SELECT id, footprint FROM entries WHERE path = ? AND part = ? AND settings = ?"
        return [
            ((row[0], seed), data) if row and (data := _verified(row[1], seed)) else None
            for row, seed in zip(self._rows(query, keys), map(_seed, keys), strict=True)
        ]

    def results(self, tickets: Sequence[Ticket]) -> list[bytes | None]:
        """Gives None for an entry that has been replaced or damaged."""
        rows = self._rows("SELECT result FROM entries WHERE id = ?", [ticket[:1] for ticket in tickets])
        return [_verified(row[0], seed) if row else None for row, (_, seed) in zip(rows, tickets, strict=True)]

    def write(self, entries: Sequence[tuple[Key, bytes, bytes]]) -> None:
        """Takes each entry's key, footprint and result."""
        if entries and self._is_writable and self._database:
            with self._transaction(self._database, writes=True) as database:
                changed = [(key.path,) for key, _, _ in entries if key.part == WHOLE_FILE]
                database.executemany("DELETE FROM entries WHERE path = ?", changed)
                rows = [(*key, _sealed(footprint, key), _sealed(result, key)) for key, footprint, result in entries]
                database.executemany("INSERT OR REPLACE INTO entries VALUES (NULL, ?, ?, ?, ?, ?)", rows)

    def forget_deleted_files(self, in_use: int) -> None:
        """`in_use` entries are known to have their files. Of a very large cache, each call checks a sample."""
        if not (self._is_writable and self._database):
            return
        paths = []
        with self._transaction(self._database, writes=False) as database:
            if database.execute("SELECT count(*) FROM entries").fetchone()[0] > in_use:
                sample = f"SELECT DISTINCT path FROM entries ORDER BY random() LIMIT {_PATHS_CHECKED}"
                paths = [row for row in database.execute(sample) if not os.path.exists(row[0])]
        if paths and self._database:
            with self._transaction(self._database, writes=True) as database:
                database.executemany("DELETE FROM entries WHERE path = ?", paths)

    def close(self) -> None:
        if self._database:
            self._database.close()
        self._database = None

    def _open(self) -> None:
        try:
            os.close(os.open(self._path, os.O_RDONLY | os.O_CREAT, 0o600))
            self._database = sqlite3.connect(self._path, timeout=_SECONDS_TO_WAIT, isolation_level=None)
            # Each value has a checksum, and is read once.
            self._database.executescript("PRAGMA synchronous = OFF; PRAGMA cache_size = -256")
            if not self._database.execute("SELECT 1 FROM sqlite_master").fetchone():
                self._database.executescript(_SET_UP)
        except (OSError, ValueError, sqlite3.Error) as error:
            self._give_up(error)

    def _rows(self, query: str, parameters: Sequence[Sequence[object]]) -> list[tuple[int, ...] | None]:
        if parameters and self._database:
            with self._transaction(self._database, writes=False) as database:
                return [database.execute(query, values).fetchone() for values in parameters]
        return [None] * len(parameters)

    @contextmanager
    def _transaction(self, database: sqlite3.Connection, *, writes: bool) -> Iterator[sqlite3.Connection]:
        """An error ends the block, and nothing else."""
        try:
            database.execute("BEGIN")  # which takes no lock yet
            with database:
                yield database
        except (ValueError, TypeError, sqlite3.Error) as error:
            if writes and _is_obstacle(error):
                self._is_writable = False
            else:
                self._give_up(error)

    def _give_up(self, error: Exception) -> None:
        self.close()
        if not _is_obstacle(error):
            with suppress(OSError):
                os.unlink(self._path)


def _is_obstacle(error: Exception) -> bool:
    return isinstance(error, OSError) or getattr(error, "sqlite_errorcode", 0) & 0xFF in _OBSTACLES


def _seed(key: Key) -> int:
    return zlib.crc32(b"".join(key))


def _sealed(data: bytes, key: Key) -> bytes:
    return zlib.crc32(data, _seed(key)).to_bytes(4) + data


def _verified(sealed: object, seed: int) -> bytes | None:
    """SQLite notices damage to its structure, but not a value that has changed or stands under another key."""
    if isinstance(sealed, bytes) and zlib.crc32(data := sealed[4:], seed).to_bytes(4) == sealed[:4]:
        return data
    return None
