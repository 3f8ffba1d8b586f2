"""Where the values of a JSON text lie, found without building them."""

import json
import re
from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from eatif.decoding import DECLINED

Keys = tuple[str | int, ...]
"""The way from the root of a document to one of its values."""

_OBJECT = msgspec.json.Decoder(dict[str, msgspec.Raw])
_ARRAY = msgspec.json.Decoder(list[msgspec.Raw])
_SPACE = re.compile(rb"\s*")
_BEFORE_ITEM = re.compile(rb"\s*[\[,]\s*")
_BEFORE_MEMBER = re.compile(rb'\s*[{,]\s*("[^"\\]*(?:\\.[^"\\]*)*")\s*:\s*')
_SURROGATE = re.compile(rb"\\u[dD](?=[89a-fA-F])")


class Span(NamedTuple):
    label: int
    """Where the key starts, or the value if it has none."""
    start: int
    end: int


class Layout:
    def __init__(self, text: bytes) -> None:
        self.text = text
        self._readable = text
        self._children: dict[Span, dict[str | int, Span]] = {}

    def root(self) -> Span:
        start = _SPACE.match(self.text).end()  # type: ignore[union-attr]
        return Span(start, start, len(self.text))

    def view(self, span: Span) -> memoryview:
        return memoryview(self.text)[span.start : span.end]

    def children(self, span: Span) -> dict[str | int, Span]:
        """The members or items of a value. Empty for a scalar, broken JSON, or an object that repeats a key."""
        if span not in self._children:
            self._children[span] = self._split(span)
        return self._children[span]

    def lines_of(self, places: Iterable[Keys]) -> dict[Keys, int]:
        """The line of each place, or of the nearest value around it that can be found."""
        if self.text.find(b"\n") in (-1, len(self.text) - 1):
            return dict.fromkeys(places, 1)
        offsets = {keys: self._offset(keys) for keys in places}
        lines = {}
        line, counted = 1, 0
        for keys in sorted(offsets, key=offsets.__getitem__):
            line += self.text.count(b"\n", counted, offsets[keys])
            lines[keys], counted = line, offsets[keys]
        return lines

    def _offset(self, keys: Keys) -> int:
        span = self.root()
        for key in keys:
            if (child := self.children(span).get(key)) is None:
                break
            span = child
        return span.label

    def _split(self, span: Span) -> dict[str | int, Span]:
        split = {b"{": self._members, b"[": self._items}.get(self.text[span.start : span.start + 1])
        try:
            return split(span) if split else {}
        except DECLINED:
            if self._readable is not self.text:
                return {}
        self._readable = _masked(self.text)
        return {} if self._readable is self.text else self._split(span)

    def _items(self, span: Span) -> dict[str | int, Span]:
        items: dict[str | int, Span] = {}
        end = span.start
        for index, value in enumerate(_ARRAY.decode(memoryview(self._readable)[span.start : span.end])):
            start = _BEFORE_ITEM.match(self.text, end).end()  # type: ignore[union-attr]
            end = start + len(value)
            items[index] = Span(start, start, end)
        return items

    def _members(self, span: Span) -> dict[str | int, Span]:
        members: dict[str | int, Span] = {}
        end = span.start
        for key, value in _OBJECT.decode(memoryview(self._readable)[span.start : span.end]).items():
            match = _BEFORE_MEMBER.match(self.text, end)
            if not match or not self._readable.startswith(memoryview(value), match.end()):
                return {}
            end = match.end() + len(value)
            members[key if self._readable is self.text else json.loads(match[1])] = Span(
                match.start(1), match.end(), end
            )
        return members if self.text[end : span.end].strip() == b"}" else {}


def _masked(text: bytes) -> bytes:
    """Text of the same length, without the NaN, Infinity and lone surrogates that only `json` reads."""
    return _SURROGATE.sub(rb"\\u0", text.replace(b"NaN", b"0.0").replace(b"Infinity", b"0.000000"))
