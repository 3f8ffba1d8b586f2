"""Where the values of a JSON text lie, found without building them."""

import json
import re
from collections.abc import Iterable

import msgspec

from eatif.base.findings import Keys

_OBJECT = msgspec.json.Decoder(dict[str, msgspec.Raw])
_ARRAY = msgspec.json.Decoder(list[msgspec.Raw])
_SPACE = re.compile(rb"[ \t\r\n]*")
_BEFORE_ITEM = re.compile(rb"\s*[\[,]\s*")
_BEFORE_MEMBER = re.compile(rb'\s*[{,]\s*("[^"\\]*(?:\\.[^"\\]*)*")\s*:\s*')
_SURROGATE = re.compile(rb"\\u[dD](?=[89a-fA-F])")


class Span(msgspec.Struct, frozen=True, gc=False):
    label: int
    """Where the key starts, or the value if it has none."""
    start: int
    end: int


class Positions:
    def __init__(self, text: bytes) -> None:
        self.text = text
        self.damage: tuple[str, int | None] | None = None
        """Why the text is not JSON, and where, unless it ends early. It is set once the root has been split."""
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
        split = {b"{": self._members, b"[": self._items}.get(self.text[span.start : span.start + 1], self._scalar)
        while True:
            try:
                return split(span)
            except msgspec.DecodeError as error:
                reason, _, byte = str(error).removeprefix("JSON is malformed: ").partition(" (byte ")
                offset = span.start + int(byte.rstrip(")")) if byte else None
                if not self._mask(span.end if offset is None else offset):
                    self.damage = reason, offset
                    return {}
            except (UnicodeError, RecursionError):
                return {}

    def _mask(self, offset: int) -> bool:
        """Hide the NaN, Infinity or lone surrogates, which only `json` reads, under text of the same length."""
        before = self._readable
        near = before[max(offset - 16, 0) : offset + 16]
        for word in (b"NaN", b"Infinity"):
            if word in near:
                self._readable = self._readable.replace(word, b"0.".ljust(len(word), b"0"))
        if _SURROGATE.search(near):
            self._readable = _SURROGATE.sub(rb"\\u0", self._readable)
        return self._readable is not before

    def _scalar(self, span: Span) -> dict[str | int, Span]:
        msgspec.json.decode(memoryview(self._readable)[span.start : span.end], type=msgspec.Raw)
        return {}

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
