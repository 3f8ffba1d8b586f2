"""A JSON text that is parsed as it is read, so that only a window of it is in memory."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

import msgspec

from eatif.base import json_in

_SKIP = msgspec.json.Decoder(msgspec.Raw).decode
_SPACE = re.compile(rb"[ \t\r\n]*")
_FIRST_KEY = re.compile(rb'\s*\{\s*"\w+"')
_TRAILING = re.compile(r"trailing characters \(byte (\d+)\)")


class Window:
    """Raises one of `json_in.DECLINED` at whatever msgspec does not take, and does not say where."""

    def __init__(self, blocks: Iterator[bytes]) -> None:
        self._blocks = blocks
        self._text = b""
        self._at = 0

    def takes(self, mark: bytes) -> bool:
        """Passes over a bracket, comma or colon if it comes next. The empty mark is the end of the text."""
        while (start := _SPACE.match(self._text, self._at).end()) == len(self._text):  # type: ignore[union-attr]
            self._at = start
            if not self._read_on():
                return not mark
        if is_next := self._text[start : start + 1] == mark:
            self._at = start + 1
        return is_next

    def require(self, mark: bytes) -> None:
        if not self.takes(mark):
            raise msgspec.DecodeError(f"expected {mark!r}")

    def value(self) -> Any:
        """The next key, member or item, however long it is."""
        while (end := self._end_of(self._at)) is None:
            if not self._read_on():
                raise msgspec.DecodeError("expected a value")
        start, self._at = self._at, end
        return msgspec.json.decode(memoryview(self._text)[start:end])

    def items(self) -> list[Any]:
        """The next items of an array, as many as the window holds whole. None of them, if the next is too long."""
        if len(self._text) - self._at < json_in.BLOCK_BYTES:
            self._read_on()
        # Items mostly open alike. That saves a pass over them, and a wrong guess cannot parse.
        opening = _FIRST_KEY.match(self._text, self._at)
        if opening and (end := self._text.rfind(b"," + opening[0], self._at)) > 0:
            with suppress(msgspec.DecodeError):
                return self._items_up_to(end)
        end = start = self._at
        while (found := self._end_of(start)) is not None:
            end, start = found, found + 1
            if self._text[end:start] != b",":
                break
        return self._items_up_to(end)

    def _items_up_to(self, end: int) -> list[Any]:
        items: list[Any] = msgspec.json.decode(b"".join((b"[", memoryview(self._text)[self._at : end], b"]")))
        self._at = end
        return items

    def _end_of(self, start: int) -> int | None:
        """Where the mark after a value stands, if the window reaches so far."""
        try:
            _SKIP(memoryview(self._text)[start:])
        except msgspec.DecodeError as error:
            if trailing := _TRAILING.search(str(error)):
                return start + int(trailing[1]) - 1
        return None

    def _read_on(self) -> bool:
        """At least doubles the window, so that a long value is searched only a few times."""
        rest = memoryview(self._text)[self._at :]
        if more := list(islice(self._blocks, len(rest) // json_in.BLOCK_BYTES + 1)):
            self._text, self._at = b"".join((rest, *more)), 0
        return bool(more)
