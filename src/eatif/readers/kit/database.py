"""A harness's SQLite store, read without changing it or its folder."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, TypeVar

import msgspec

from eatif.base.errors import InputError, NoConversationError
from eatif.base.footprint import note, version
from eatif.readers.kit.reading import ChangedWhileReadError, Log, Reading

if TYPE_CHECKING:
    import sqlite3

T = TypeVar("T")

_SIGNATURE = b"SQLite format 3\0"
_HEADER_BYTES = 100
_WAL_MODE = b"\x02"
_LOCK_WAIT_SECONDS = 1.5
_MOST_LISTED = 10
_CUT_OFF = "the database is damaged: the file is cut off"


class Database:
    def __init__(self, connection: "sqlite3.Connection", path: Path, reading: Reading) -> None:
        self.path = path
        self.reading = reading
        self.execute = connection.execute

    def columns(self, table: str) -> set[str]:
        """Empty if there is no such table."""
        return {name for (name,) in self.execute("SELECT name FROM pragma_table_info(?)", (table,))}

    def records(self, shape: type[T], query: str, *parameters: object) -> list[T]:
        """Rows as typed records, by column name. A NULL is absent, and a cell of the wrong type is reported."""
        cursor = self.execute(query, parameters)
        names = [column[0] for column in cursor.description]
        rows = ({name: cell for name, cell in zip(names, row, strict=True) if cell is not None} for row in cursor)
        return [record for row in rows if (record := self.cell(msgspec.json.encode(row), shape)) is not None]

    def cell(self, text: bytes | None, shape: type[T]) -> T | None:
        return self.reading.part(text or b"null", shape, self.path, None)


@contextmanager
def open_database(log: Log, reading: Reading) -> Iterator[Database]:
    """One consistent view, with whatever a running harness has committed so far."""
    import sqlite3

    reading.paths[log.path] = None
    note(log.path)
    note(f"{log.path.resolve() if log.path.is_symlink() else log.path}-wal")
    try:
        with ExitStack() as stack:
            connection = sqlite3.connect(_address(log, stack), timeout=_LOCK_WAIT_SECONDS, uri=True)
            stack.enter_context(closing(connection))
            connection.text_factory = lambda text: text.decode(errors="replace")
            connection.execute("BEGIN")
            connection.execute("SELECT count(*) FROM sqlite_master")  # which takes the lock, and parses the schema
            [(page_size,)] = connection.execute("PRAGMA page_size")
            # SQLite misses a cut inside the last page. With a journal, that page may be being written.
            if os.path.getsize(log.path) % page_size and not os.path.exists(f"{log.path.resolve()}-wal"):
                raise InputError(_CUT_OFF, log.path)
            yield Database(connection, log.path, reading)
    except (sqlite3.Error, OSError) as error:
        raise InputError(_cause(error, log), log.path) from None


def check_database(log: Log) -> None:
    """Raises InputError unless the file is a SQLite database whose schema can be read now."""
    if not log.is_database:
        is_cut_off = _SIGNATURE.startswith(log.start)
        raise InputError(_CUT_OFF if is_cut_off else "the database is damaged: it has no SQLite header", log.path)
    with open_database(log, Reading()):
        pass


def _cause(error: Exception, log: Log) -> str:
    code = getattr(error, "sqlite_errorname", "")
    if code.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return "the database is locked by another program; try again when that has finished"
    if not code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return f"the database cannot be read: {error}"
    with suppress(OSError):
        with open(log.path, "rb") as file:
            if log.is_database and file.read(len(_SIGNATURE)) != _SIGNATURE:
                return "the database is compressed; decompress it first"
        if _is_cut_off(log):
            return _CUT_OFF
    return f"the database is damaged: {error}"


def _is_cut_off(log: Log) -> bool:
    """Whether the file is shorter than its header says."""
    header = log.start[:_HEADER_BYTES]
    page_size, pages = int.from_bytes(header[16:18]), int.from_bytes(header[28:32])
    is_sound = page_size.bit_count() == 1 and header[24:28] == header[92:96]  # old writers leave a stale count
    expected = pages * (2**16 if page_size == 1 else page_size) if is_sound else 0
    return os.path.getsize(log.path) < max(expected, _HEADER_BYTES)


def _address(log: Log, stack: ExitStack) -> str:
    """Even a read-only connection creates the -wal and -shm files that it misses, so each case has its own way."""
    path = log.path.resolve()
    journal = Path(f"{path}-wal")
    if log.start[18:19] != _WAL_MODE:
        return f"{_uri(path)}?mode=ro"
    if not os.path.exists(journal):
        stack.enter_context(_unlocked(log))
        return f"{_uri(path)}?immutable=1"
    if os.path.exists(f"{path}-shm"):
        return f"{_uri(path)}?mode=ro&readonly_shm=1"

    import shutil
    import tempfile

    folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="eatif-")))
    with _unlocked(log):
        for file in (path, journal):
            shutil.copyfile(file, folder / file.name)
    return f"{_uri(folder / path.name)}?mode=ro"


@contextmanager
def _unlocked(log: Log) -> Iterator[None]:
    """Without -shm no lock holds off a writer that starts. It tears the view only by changing the file itself."""
    before = version(log.path)
    try:
        yield
    finally:
        if version(log.path) != before:  # whatever else went wrong may have come of this
            raise ChangedWhileReadError("the database changed while it was read; try again", log.path)


def _uri(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so the server of a UNC path goes into the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def has_columns(log: Log, *places: tuple[str, str]) -> bool:
    """Whether the database has each of these tables, with that column."""
    with open_database(log, Reading()) as database:
        return all(column in database.columns(table) for table, column in places)


def only_conversation(path: Path, ids: list[str]) -> str:
    """The conversation to read when the caller named none."""
    if len(ids) == 1:
        return ids[0]
    if not ids:
        raise NoConversationError("holds no conversation", path)
    listed = ", ".join(ids[:_MOST_LISTED]) + (", ..." if len(ids) > _MOST_LISTED else "")
    raise InputError(f"holds {len(ids)} conversations, so choose one by its session id: {listed}", path)


def no_such_conversation(path: Path, session_id: str) -> InputError:
    return InputError(f'holds no conversation with the id "{session_id}"', path)
