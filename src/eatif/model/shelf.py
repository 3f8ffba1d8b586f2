"""Long texts wait in a temporary file between reading and writing, so that memory follows the number of steps."""

import os
import sys
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from eatif.base.spool import Spool
from eatif.model.edits import TEXT_KEYS, line_count
from eatif.model.transcript import Message, Record, Response, ToolResult

_LONG = 1024
"""A shorter text takes less time to keep than to put away."""

_DIGITS = 9


class Shelf:
    """Holds texts as JSON, and gives a ticket for each. Equal texts get equal tickets.

    A ticket is a string that can be copied, compared and joined as its text could. Whatever looks inside a text asks
    for it first, and `filled` puts each back as the output is written.
    """

    def __init__(self, *, is_open: bool = True) -> None:
        self.shortest = _LONG if is_open else sys.maxsize
        """The length from which it takes a text."""
        # Random, so that no input can hold a ticket.
        self._mark = f"\x7f{int.from_bytes(os.urandom(8)):020}"
        self._spool = Spool()
        self._ends = [0]
        self._line_counts: list[int] = []
        self._by_hash: dict[int, int] = {}

    def put_away(self, messages: Iterable[Message]) -> None:
        """For a reader that will not look inside these again. Prompts stay, since titles and links come from them."""
        for message in messages if self is not NO_SHELF else ():
            if isinstance(message, ToolResult | Record):
                message.text = message.text and self.put(message.text)
            elif isinstance(message, Response):
                message.text = self.put(message.text)
                message.reasoning = message.reasoning and self.put(message.reasoning)
                for call in message.calls or ():
                    for key in () if call.code_mode else TEXT_KEYS.intersection(call.arguments):
                        if isinstance(value := call.arguments[key], str):
                            call.arguments[key] = self.put(value)

    def put(self, text: str) -> str:
        """The ticket of a long text. Any other comes back as it is."""
        if len(text) < self.shortest:
            return text
        try:
            encoded = msgspec.json.encode(text)
        except UnicodeError:  # a lone surrogate
            return text
        key = hash(encoded)
        while (number := self._by_hash.get(key)) is not None and self._read(number) != encoded[1:-1]:
            key += 1
        if number is None:
            number = self._by_hash[key] = len(self._line_counts)
            self._ends.append(self._spool.append(memoryview(encoded)[1:-1]))
            self._line_counts.append(line_count(text))
        return f"{self._mark}{number:0{_DIGITS}}"

    def text(self, value: str) -> str:
        """With the text in the place of each ticket."""
        if self._mark not in value:
            return value
        return msgspec.json.decode(self.fill(msgspec.json.encode(value)), type=str)

    def arguments(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """A call's arguments, with their texts."""
        if TEXT_KEYS.isdisjoint(arguments):
            return arguments
        return {key: self.text(value) if isinstance(value, str) else value for key, value in arguments.items()}

    def line_count(self, value: str) -> int:
        return self._line_counts[int(value[-_DIGITS:])] if value.startswith(self._mark) else line_count(value)

    def fill(self, json: bytes) -> bytes:
        """JSON with the text in the place of each ticket."""
        return b"".join(self.filled([json]))

    def filled(self, chunks: Iterable[bytes]) -> Iterator[bytes]:
        """As `fill`, for the pieces of a file. None may end within a string."""
        mark = self._mark.encode()
        for chunk in chunks:
            first, *others = chunk.split(mark) if self._line_counts else [chunk]
            yield first
            for piece in others:
                yield self._read(int(piece[:_DIGITS]))
                yield piece[_DIGITS:]

    def _read(self, number: int) -> bytes:
        return self._spool.read(self._ends[number], self._ends[number + 1])


NO_SHELF = Shelf(is_open=False)
"""Every text stays where it is."""
