"""A list and a dict that move to a temporary file as they grow, so that a batch's memory does not."""

import marshal
from collections.abc import Iterable, Iterator, Sequence
from typing import IO, TYPE_CHECKING, Any, Generic, TypeVar

from eatif.base.errors import OutputError

if TYPE_CHECKING:
    import sqlite3

T = TypeVar("T")

IN_MEMORY = 2048
PAGE = 256


class SpilledList(Sequence[T]):
    """It grows only at its end. Its items must be picklable, and what it gives back may be copies."""

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._first: list[T] = []
        self._pages: list[int] = []
        """Where each starts in the file."""
        self._last: list[T] = []
        self._file: IO[bytes] | None = None
        for item in items:
            self.append(item)

    def append(self, item: T) -> None:
        (self._first if len(self._first) < IN_MEMORY else self._last).append(item)
        if len(self._last) == PAGE:
            self._write_page()

    def __len__(self) -> int:
        return len(self._first) + PAGE * len(self._pages) + len(self._last)

    def __iter__(self) -> Iterator[T]:
        yield from self._first
        for number in range(len(self._pages) + 1):
            yield from self._page(number)

    def __getitem__(self, index: Any) -> Any:
        place = range(len(self))[index]
        if isinstance(place, range):
            return [self[at] for at in place]
        if place < len(self._first):
            return self._first[place]
        number, at = divmod(place - len(self._first), PAGE)
        return self._page(number)[at]

    def _write_page(self) -> None:
        import pickle
        import tempfile
        import weakref

        try:
            if self._file is None:
                self._file = tempfile.TemporaryFile()  # noqa: SIM115
                weakref.finalize(self, self._file.close)
            self._pages.append(self._file.seek(0, 2))
            pickle.dump(self._last, self._file)
            self._file.flush()
        except OSError as error:
            raise _unwritable(error) from None
        self._last = []

    def _page(self, number: int) -> list[T]:
        if self._file is None or number == len(self._pages):
            return self._last
        import pickle

        self._file.seek(self._pages[number])
        page: list[T] = pickle.load(self._file)
        return page


class SpilledDict(Generic[T]):
    """Its keys are texts and its values plain data other than None. The first value of a key stands."""

    def __init__(self) -> None:
        self._held: dict[str, T] = {}
        self._database: sqlite3.Connection | None = None

    def add(self, key: str, value: T) -> bool:
        """Gives whether the key is new."""
        if self._database:
            return self._insert(self._database, [(key, value)]) == 1
        if key in self._held:
            return False
        self._held[key] = value
        if len(self._held) > IN_MEMORY:
            self._spill()
        return True

    def get(self, key: str) -> T | None:
        if not self._database:
            return self._held.get(key)
        row = self._database.execute("SELECT value FROM items WHERE key = ?", [_stored(key)]).fetchone()
        return marshal.loads(row[0]) if row else None

    def sorted_items(self) -> Iterator[tuple[str, T]]:
        if not self._database:
            yield from sorted(self._held.items())
            return
        for key, value in self._database.execute("SELECT key, value FROM items ORDER BY key"):
            yield key.decode(errors="surrogatepass"), marshal.loads(value)

    def _spill(self) -> None:
        import sqlite3
        import weakref

        self._database = sqlite3.connect("", check_same_thread=False)
        weakref.finalize(self, self._database.close)
        self._database.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA cache_size = -256;"
            "CREATE TABLE items (key PRIMARY KEY, value) WITHOUT ROWID"
        )
        self._insert(self._database, self._held.items())
        self._held = {}

    @staticmethod
    def _insert(database: "sqlite3.Connection", items: Iterable[tuple[str, Any]]) -> int:
        rows = [(_stored(key), marshal.dumps(value)) for key, value in items]
        try:
            return database.executemany("INSERT OR IGNORE INTO items VALUES (?, ?)", rows).rowcount
        except database.OperationalError as error:
            raise _unwritable(error) from None


def _stored(key: str) -> bytes:
    """Sorts as the text does, and holds a file's name that is not UTF-8."""
    return key.encode(errors="surrogatepass")


def _unwritable(error: Exception) -> OutputError:
    return OutputError(f"the temporary list of the inputs cannot be written: {error}")
