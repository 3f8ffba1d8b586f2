"""Where any of some hundred byte strings stand in a text."""

import functools
from typing import TYPE_CHECKING

from ahocorasick_rs import BytesAhoCorasick, Implementation

if TYPE_CHECKING:
    import hyperscan

_WORTH_COMPILING = 2**21
"""Hyperscan is eight times as fast, but takes as long to start as it saves on about this many bytes."""


class Needles:
    def __init__(self, needles: list[bytes]) -> None:
        self._needles = needles
        self._searched = 0
        self._is_compiled = False
        self._idle: list[hyperscan.Scratch] = []
        """Each search that is under way needs its own, and threads may share this object."""

    def ends_in(self, text: bytes, to_come: int = 0) -> list[tuple[int, int]]:
        """The index of each needle that is found, overlapping or not, and where it ends. In the order of the ends.

        `to_come` is a guess at how many more bytes will be searched.
        """
        self._searched += len(text)
        self._is_compiled |= self._searched + to_come > _WORTH_COMPILING
        if not self._is_compiled:
            return [(needle, end) for needle, _, end in self._automaton.find_matches_as_indexes(text, True)]
        import hyperscan

        found: list[tuple[int, int]] = []
        try:
            scratch = self._idle.pop()
        except IndexError:
            scratch = hyperscan.Scratch(self._database)
        self._database.scan(text, lambda needle, _start, end, _flags, _: found.append((needle, end)), scratch=scratch)
        self._idle.append(scratch)
        return found

    @functools.cached_property
    def _automaton(self) -> BytesAhoCorasick:
        return BytesAhoCorasick(self._needles, implementation=Implementation.ContiguousNFA)

    @functools.cached_property
    def _database(self) -> "hyperscan.Database":
        import hyperscan

        database = hyperscan.Database()
        database.compile(self._needles, ids=list(range(len(self._needles))), literal=True)
        return database
