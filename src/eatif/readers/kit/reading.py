"""What every reader is given: the log, and the state of one reading."""

import functools
import io
import itertools
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from eatif.base import limits
from eatif.base.documents import Document, documents_in, documents_of
from eatif.base.errors import InputError
from eatif.base.files import StrPath
from eatif.base.findings import Finding
from eatif.base.footprint import is_dir
from eatif.base.json_in import DECLINED, decoder_of, parse, peek, split_records
from eatif.model.media import Media
from eatif.model.shelf import NO_SHELF, Shelf

T = TypeVar("T")

_HEAD_RECORDS = 64
_HEAD_BYTES = 2**18
_FINDINGS_PER_CODE = 20
_RETRIES = 3


class ChangedWhileReadError(InputError):
    """Another program wrote to a store in a way that may have torn what was read."""


class Reading:
    """Collects the findings, the media and the logs read. `session_id` chooses among a store's conversations."""

    def __init__(
        self,
        media: Media | None = None,
        session_id: str | None = None,
        shelf: Shelf = NO_SHELF,
        *,
        as_sent: bool = False,
    ) -> None:
        self.media = media or Media()
        self.shelf = shelf
        self.session_id = session_id
        self.as_sent = as_sent
        """Messages are wanted in the words that the model was sent, and again in each context that keeps them."""
        self.paths: dict[Path, None] = {}
        self._findings: list[Finding] = []
        self._counts: dict[str, int] = {}

    def warn(self, code: str, path: Path, line: int | None, message: str) -> None:
        self._counts[code] = self._counts.get(code, 0) + 1
        if self._counts[code] <= _FINDINGS_PER_CODE:
            self._findings.append(Finding(code=code, severity="warning", line=line, message=message, path=str(path)))

    def retrying(self, read: Callable[[], T]) -> T:
        """Read again if a store changed meanwhile, and forget the findings of the spoilt attempt."""
        findings, counts = self._findings.copy(), self._counts.copy()
        for _ in range(_RETRIES):
            try:
                return read()
            except ChangedWhileReadError:
                self._findings, self._counts = findings.copy(), counts.copy()
        return read()

    def unreadable(self, path: Path, error: InputError) -> None:
        self.warn("unreadable-file", path, error.line, error.reason)

    def missing_subagent(self, path: Path, name: str) -> None:
        self.warn("missing-file", path, None, f'the log of the subagent "{name[:80]}" is absent')

    @property
    def findings(self) -> list[Finding]:
        return self._findings + [
            Finding(code=code, severity="warning", message=f"and {count - _FINDINGS_PER_CODE} more of this kind")
            for code, count in self._counts.items()
            if count > _FINDINGS_PER_CODE
        ]

    def records(self, path: Path, shape: type[T]) -> Iterator[tuple[int, T, bytes]]:
        """The line number, the typed record and its JSON text. Damage costs that record only, and is reported."""
        self.paths[path] = None
        decode = decoder_of(shape).decode  # type: ignore[arg-type]
        number = last_good = 0
        try:
            for number, text in split_records(path):
                try:
                    record = decode(text)
                except DECLINED:
                    if number - last_good > limits.MAX_UNREADABLE_RUN:
                        raise InputError(limits.NO_RECORD, path, number) from None
                    for record, mended in () if text.isspace() else self._recovered(text, shape, path, number):
                        last_good = number
                        yield number, record, mended
                else:
                    last_good = number
                    yield number, record, text
        except EOFError:
            self.warn("torn-record", path, number + 1, "the compressed file ends early")

    def document(self, path: Path, shape: type[T]) -> T | None:
        """The first record of a file, such as a side file of metadata. None if it has none, or cannot be read."""
        try:
            with closing(self.records(path, shape)) as records:  # type: ignore[type-var]
                return next((record for _, record, _ in records), None)
        except InputError as error:
            self.unreadable(path, error)
            return None

    def part(self, text: bytes | msgspec.Raw, shape: type[T], path: Path, line: int | None) -> T | None:
        """Decode an object held as Raw or in a database cell, with the same care as a line."""
        try:
            record: T = decoder_of(shape).decode(text)  # type: ignore[arg-type]
        except DECLINED:
            return next((record for record, _ in self._recovered(bytes(text), shape, path, line)), None)
        return record

    def _recovered(self, text: bytes, shape: type[T], path: Path, line: int | None) -> Iterator[tuple[T, bytes]]:
        from eatif.readers.kit.recover import recover

        decode = decoder_of(shape).decode  # type: ignore[arg-type]
        return recover(text, decode, lambda code, message: self.warn(code, path, line, message))


class Spread(Struct, frozen=True):
    """Where a conversation lies that its source has joined from several files."""

    session_id: str
    paths: tuple[str, ...]
    parts: tuple[str, ...]
    """What the source is to take from them."""


class Log:
    """A file or folder to be read, with its beginning decoded for detection."""

    def __init__(self, path: StrPath, document: Document | None = None, spread: Spread | None = None) -> None:
        self.path = path if isinstance(path, Path) else Path(path)
        self.spread = spread
        self._document = document
        """What stands for the file: one of its lines, or text that has no file."""

    def __reduce__(self) -> tuple[Any, ...]:
        return Log, (self.path, self._document, self.spread)  # without the open file behind `head`

    def documents(self) -> Iterator[Document]:
        """For a format of whole JSON documents."""
        if (given := self._document) is None:
            return documents_in(os.fspath(self.path))
        if isinstance(given.content, bytes) and given.line is None:
            return documents_of(given.content, given.name, given.path)
        return iter([given])

    @functools.cached_property
    def is_folder(self) -> bool:
        return is_dir(self.path)

    @functools.cached_property
    def start(self) -> bytes:
        """The first bytes, decompressed. Empty for a folder."""
        try:
            return peek(self.path)
        except InputError:
            if self.is_folder:
                return b""
            raise

    @property
    def is_database(self) -> bool:
        return self.start.startswith(b"SQLite format 3\0")

    @functools.cached_property
    def head(self) -> Iterable[dict[str, Any]]:
        """The first records, as plain data."""
        return _Head(self.path, self.start) if self.start and not self.is_database else ()

    @property
    def first(self) -> dict[str, Any]:
        """Empty if there is no record."""
        return next(iter(self.head), {})

    @property
    def problem(self) -> str | None:
        """The first damage that comes before any record."""
        reading = Reading()
        if self.start and not self.is_database:
            reading.document(self.path, dict)
        return next((f"line {item.line}: {item.message.partition(';')[0]}" for item in reading.findings), None)


def log_of_text(text: bytes, name: str | None) -> Log:
    """For a format of whole JSON documents, text that has no file. Raises as `parse` does."""
    log = Log(Path(os.devnull), Document(text, name))
    first = parse(next(log.documents()).content)  # type: ignore[arg-type]
    log.start, log.head = text[:_HEAD_BYTES], [first] if isinstance(first, dict) else []
    return log


class _Head:
    """Decodes a record when it is first asked for, since most logs are recognised by their first."""

    def __init__(self, path: Path, start: bytes) -> None:
        self._records: list[dict[str, Any]] = []
        self._rest = _first_records(path, start)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        for position in itertools.count():
            if position == len(self._records):
                if (record := next(self._rest, None)) is None:
                    return
                self._records.append(record)
            yield self._records[position]


def _first_records(path: Path, start: bytes) -> Iterator[dict[str, Any]]:
    """The sound lines at the start have been read already, so the file is opened only for what follows them."""
    known = size = 0
    with suppress(*DECLINED):
        for line in itertools.islice(io.BytesIO(start), _HEAD_RECORDS):
            yield decoder_of(dict[str, Any]).decode(line)
            known += 1
    for count, (_, record, text) in enumerate(
        Reading().records(path, dict[str, Any]) if known < _HEAD_RECORDS else (), 1
    ):
        if count > known:
            yield record
        size += len(text)
        if count == _HEAD_RECORDS or (size > _HEAD_BYTES and count >= 4):
            return
