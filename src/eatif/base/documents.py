"""The JSON documents of a file or a text: one, or one on each line."""

import io
import re
from collections.abc import Iterable, Iterator

from msgspec import Struct

from eatif.base import limits
from eatif.base.errors import InputError
from eatif.base.files import StrPath
from eatif.base.json_in import read_document, split_records

_COMPRESSED = ("", ".gz", ".zst")
_LINES_ENDINGS = tuple(kind + packing for kind in (".jsonl", ".ndjson") for packing in _COMPRESSED)
_JSON_ENDINGS = (*_LINES_ENDINGS, *(f".json{packing}" for packing in _COMPRESSED))
_OPENING = re.compile(rb"\s*\[?\{")
_OPENS_INDENTED = re.compile(rb"\s*\{\s*\n")


class Document(Struct, gc=False):
    content: object
    """UTF-8 text, or parsed data."""
    name: str | None = None
    """What findings call it."""
    path: str | None = None
    """Its file, beside which lies whatever it refers to."""
    line: int | None = None
    """Where it stands in JSON Lines."""
    offset: int = 0
    """How many bytes of records come before it there."""


def is_named_json(name: str) -> bool:
    return name.lower().endswith(_JSON_ENDINGS)


def is_named_lines(name: str) -> bool:
    return name.lower().endswith(_LINES_ENDINGS)


def documents_in(path: str) -> Iterator[Document]:
    """At least one. A file that is named as JSON Lines is streamed, so it may be of any size."""
    if not is_named_lines(path):
        return documents_of(read_document(path), path, path)
    return _lines(_whole_records(path), path, path)


def documents_of(text: bytes, name: str | None = None, path: str | None = None) -> Iterator[Document]:
    """At least one. They are lines if an object or a list of them fills the first line, and another opens the next."""
    start = _OPENING.match(text)
    end = text.find(b"\n", start.end()) if start else -1
    if end > 0 and _OPENING.match(text, end) and text[max(end - 64, 0) : end].rstrip().endswith((b"}", b"}]")):
        return _lines(enumerate(io.BytesIO(text), 1), name, path)
    return iter([Document(text, name, path)])


def may_be_lines(start: bytes, path: str) -> bool:
    """From the start of a file alone."""
    return is_named_lines(path) or not _OPENS_INDENTED.match(start)


def lines_in(path: StrPath) -> Iterator[tuple[int, bytes]]:
    """The number and text of each line that is not blank."""
    return ((number, text) for number, text in _whole_records(path) if text.strip())


def _whole_records(path: StrPath) -> Iterator[tuple[int, bytes]]:
    try:
        yield from split_records(path)
    except EOFError:
        raise InputError("cannot be read: the compressed data ends early", path) from None


def _lines(lines: Iterable[tuple[int, bytes]], name: str | None, path: str | None) -> Iterator[Document]:
    without_record = offset = 0
    is_empty = True
    for number, text in lines:
        without_record = 0 if _OPENING.match(text) else without_record + 1
        if without_record > limits.MAX_UNREADABLE_RUN:
            raise InputError(limits.NO_RECORD, name, number)
        if not text.isspace():
            is_empty = False
            yield Document(text, name, path, number, offset)
        offset += len(text)
    if is_empty:
        yield Document(b"", name, path)
