"""The one place where files become UTF-8 and JSON: msgspec first, and `json` for what msgspec declines."""

import codecs
import io
import json
import os
import re
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from functools import cache, partial
from itertools import chain
from typing import IO, Any, TypeVar

import msgspec

from eatif.base import limits
from eatif.base.compression import MAGIC, decompressed, is_damage
from eatif.base.errors import InputError
from eatif.base.files import StrPath
from eatif.base.footprint import note

T = TypeVar("T")

DECLINED = (msgspec.DecodeError, UnicodeError, RecursionError)
"""What msgspec raises on bytes that it will not decode."""

BLOCK_BYTES = 2**18

_SPANS_LINES = re.compile(rb'\s*(?:\[\s*[{\]]|\{\s*\n|\{[^\n]*\n[ \t]+")')
_PEEK_BYTES = 2**13
_HEAD_BYTES = 2**16


def parse(data: bytes) -> Any:
    """One JSON value from UTF-8, with NaN and lone surrogates kept for the caller to judge.

    Raises json.JSONDecodeError, UnicodeDecodeError, RecursionError, or ValueError for a number of absurd length.
    """
    try:
        return msgspec.json.decode(data)
    except DECLINED:
        return json.loads(data)


@cache
def decoder_of(shape: type[T]) -> msgspec.json.Decoder[T]:
    return msgspec.json.Decoder(shape)


def mend_surrogates(text: str) -> tuple[str, int]:
    """With U+FFFD for each lone surrogate, which UTF-8 cannot hold, and how many there were."""
    return re.subn("[\ud800-\udfff]", "\ufffd", text)


def storable(text: str) -> str:
    """JSON can hold a lone surrogate, and neither SQLite nor Parquet can."""
    return text if text.isascii() else text.encode(errors="replace").decode()


def read_document(path: StrPath) -> bytes:
    """A whole file as UTF-8, decompressed."""
    note(path)
    with reading_errors(path), open(path, "rb", buffering=0) as file:
        if not 0 < os.fstat(file.fileno()).st_size <= limits.MAX_DOCUMENT_BYTES:  # a pipe, or too large
            return read_stream(io.BufferedReader(file), os.fspath(path))
        data = file.readall()
    return read_bytes(data, os.fspath(path))


def read_bytes(data: bytes, name: str) -> bytes:
    """As read_document, for the bytes of a file."""
    return read_stream(io.BytesIO(data), name) if data.startswith(MAGIC) else as_utf8(data)


def read_stream(file: IO[bytes], name: str) -> bytes:
    """As read_document, for an open binary file such as stdin."""
    return as_utf8(_whole(file, name))


def document_blocks(path: StrPath) -> Generator[bytes, None, None]:
    """As read_document, a block at a time."""
    note(path)
    with reading_errors(path), open(path, "rb") as file:
        stream = _within_limit(decompressed(file), os.fspath(path))
        head, rest = stream.read(len(codecs.BOM_UTF32)), iter(partial(stream.read, BLOCK_BYTES), b"")
        if (encoding := _encoding(head)).startswith("utf-8"):
            yield from chain([head.removeprefix(codecs.BOM_UTF8)], rest)
        else:
            yield from map(str.encode, codecs.iterdecode(chain([head], rest), encoding, "replace"))


def read_binary(path: StrPath) -> bytes:
    """A whole file that is no text, decompressed."""
    note(path)
    with reading_errors(path), open(path, "rb") as file:
        return _whole(file, os.fspath(path))


def _whole(file: IO[bytes], name: str) -> bytes:
    with reading_errors(name):
        if not file.seekable():
            file = io.BytesIO(file.read(limits.MAX_DOCUMENT_BYTES + 1))
        stream = decompressed(file)
        if stream is not file:
            data = stream.read(limits.MAX_DOCUMENT_BYTES // 32)
            if not stream.read(1):
                return data
        return _within_limit(stream, name).read()


def _within_limit(stream: IO[bytes], name: str) -> IO[bytes]:
    """At its start. Seeking measures a large file without holding it."""
    stream.seek(limits.MAX_DOCUMENT_BYTES)
    if stream.read(1):
        raise InputError(f"larger than the limit of {limits.MAX_DOCUMENT_BYTES // limits.MIB} MiB", name)
    stream.seek(0)
    return stream


def peek(path: StrPath) -> bytes:
    """The beginning of a file as UTF-8, decompressed."""
    note(path)
    # The default buffer, and so what one read gives, would differ by disk and by Python.
    with reading_errors(path), open(path, "rb", buffering=_PEEK_BYTES) as file:
        return as_utf8(_head(decompressed(file), _PEEK_BYTES))


def _head(stream: IO[bytes], size: int) -> bytes:
    """read1 gives what a compressed file has so far, even if it is cut off later."""
    head: bytes = stream.read1(size)  # type: ignore[attr-defined]
    return head


def as_utf8(data: bytes) -> bytes:
    encoding = _encoding(data)
    if encoding.startswith("utf-8"):
        return data.removeprefix(codecs.BOM_UTF8)
    return data.decode(encoding, "replace").encode()


def _encoding(data: bytes) -> str:
    """The padding that a crash leaves at the start of a file would pass for UTF-32."""
    return "utf-8" if data.startswith(b"\0\0") else json.detect_encoding(data)


def split_records(path: StrPath) -> Iterator[tuple[int, bytes]]:
    """The line number and UTF-8 text of each record: a line, an indented document, or an element of an array.

    JSON Lines is streamed. A compressed file that ends early raises EOFError after its last whole line.
    """
    note(path)
    with reading_errors(path, passing=EOFError), io.FileIO(path) as raw:
        file_size = os.fstat(raw.fileno()).st_size
        # A large buffer is slow to get for a small file, and a small one cuts a line of images into many pieces.
        file = io.BufferedReader(raw, limits.MIB if file_size > 8 * limits.MIB else _HEAD_BYTES)
        stream = decompressed(file)
        head = file.peek()[:_HEAD_BYTES] if stream is file else _head(stream, _HEAD_BYTES)
        if _SPANS_LINES.match(as_utf8(head)):
            file.seek(0)
            yield from _split_documents(read_stream(file, os.fspath(path)))
            return
        encoding = _encoding(head)
        stream.seek(len(codecs.BOM_UTF8) if encoding == "utf-8-sig" else 0)
        if encoding.startswith("utf-8"):
            lines: Iterator[bytes] = iter(partial(stream.readline, limits.MAX_LINE_BYTES + 1), b"")
        else:
            text = io.TextIOWrapper(stream, encoding, "replace", newline="\n")
            lines = map(str.encode, iter(partial(text.readline, limits.MAX_LINE_BYTES + 1), ""))
        allowance = limits.expansion_allowed(file_size)
        for number, line in enumerate(lines, 1):
            size = len(line)
            allowance -= size
            if size > limits.MAX_LINE_BYTES:
                raise InputError(f"a line longer than the limit of {limits.MAX_LINE_BYTES >> 20} MiB", path, number)
            if allowance < 0:
                raise InputError(f"expands past the limit of {limits.MAX_EXPANSION} times; decompress it first", path)
            yield number, line


def is_plain_lines(path: StrPath) -> bool:
    """Whether the records of `split_records` are the very bytes of the file, one after another."""
    start = peek(path)
    with reading_errors(path), open(path, "rb") as file:
        return file.read(len(start)) == start and not _SPANS_LINES.match(start)


def _split_documents(data: bytes) -> Iterator[tuple[int, bytes]]:
    if re.match(rb"\s*\[[^\n]*\]\s*\n\[", data):  # an array on each line
        yield from enumerate(data.splitlines(keepends=True), 1)
        return
    number = 1
    for document in [data] if _is_json(data) else re.split(rb"\n(?=\{)", data):
        for element in _elements(document):
            yield number, element
        if document is not data:
            number += document.count(b"\n") + 1


def _is_json(data: bytes) -> bool:
    try:
        msgspec.json.decode(data, type=msgspec.Raw)
    except DECLINED:
        return False
    return True


def _elements(document: bytes) -> list[bytes]:
    if not re.match(rb"\s*\[", document):
        return [document]
    try:
        return [json.dumps(element).encode() for element in parse(document)]
    except (ValueError, RecursionError):
        return [document]


@contextmanager
def reading_errors(name: StrPath, passing: type[Exception] = InputError) -> Iterator[None]:
    """Turns what a file or its decompressor raises into InputError."""
    try:
        yield
    except passing:
        raise
    except Exception as error:
        if not (isinstance(error, OSError) or is_damage(error)):
            raise
        raise InputError(f"cannot be read: {getattr(error, 'strerror', None) or error}", name) from None
