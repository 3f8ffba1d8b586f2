"""One fast search of values as JSON, for the triggers of the rules."""

import functools
import re
from collections.abc import Callable
from typing import Any

import msgspec
from ahocorasick_rs import BytesAhoCorasick, Implementation

from eatif.redaction.spans import ESCAPE, ESCAPE_MARKS, Rule

COLOURED = "\x1b"
"""The trigger of a value that holds a terminal's escapes."""

_SLICE_BYTES = 2**20
_LONGEST_NEEDLE = 64
_WORTH_A_TABLE = 2**20
"""The faster automaton takes longer to build than the other takes to search this many bytes."""


class Search:
    def __init__(self, rules: dict[str, Rule]) -> None:
        self._order = {trigger: index for index, trigger in enumerate([*rules, COLOURED])}
        self._patterns = [_as_json(mark) for mark in ESCAPE_MARKS]
        self._needles = [(COLOURED, "", 0)] * len(ESCAPE_MARKS)
        """The trigger, its gate, and how far from the needle's start that is matched."""
        for trigger, rule in rules.items():
            word = _as_json(trigger)
            for needle in map(_as_json, rule.needles) if rule.needles else [word]:
                self._patterns.append(needle)
                self._needles.append((trigger, rule.gate, needle.index(word) + (0 if rule.is_token else len(word))))
        self._searched = 0
        self._encode = msgspec.json.Encoder().encode_lines

    def triggers(self, values: list[Any]) -> dict[int, list[str]]:
        """For the position of each value that needs a closer look, its triggers in the order of the rules."""
        try:
            lines = self._encode(values)
        except UnicodeError:  # a lone surrogate, which a valid ATIF file can hold
            return {position: list(self._order) for position in range(len(values))}
        found = self._in_lines(lines)
        if coloured := [position for position, hits in found.items() if COLOURED in hits]:
            each = lines.split(b"\n")
            plain = re.sub(ESCAPE.encode(), b"", b"\n".join(each[position] for position in coloured))
            for index, hits in self._in_lines(plain).items():
                found[coloured[index]] |= hits
        return {position: sorted(hits, key=self._order.__getitem__) for position, hits in found.items()}

    def _in_lines(self, lines: bytes) -> dict[int, set[str]]:
        self._searched += len(lines)
        find, needles = self._fast if self._searched > _WORTH_A_TABLE else self._small, self._needles
        found: dict[int, set[str]] = {}
        position = counted_to = 0
        # In slices, so that a text made of triggers cannot fill the memory with matches.
        for offset in range(0, len(lines), _SLICE_BYTES):
            for needle, start, _ in find(lines[offset : offset + _SLICE_BYTES + _LONGEST_NEEDLE], True):
                trigger, gate, distance = needles[needle]
                if start < _SLICE_BYTES and _GATES[gate](lines, offset + start + distance):
                    position += lines.count(b"\n", counted_to, offset + start)
                    counted_to = offset + start
                    found.setdefault(position, set()).add(trigger)
        return found

    @functools.cached_property
    def _small(self) -> Callable[[bytes, bool], list[tuple[int, int, int]]]:
        return BytesAhoCorasick(self._patterns, implementation=Implementation.ContiguousNFA).find_matches_as_indexes

    @functools.cached_property
    def _fast(self) -> Callable[[bytes, bool], list[tuple[int, int, int]]]:
        return BytesAhoCorasick(self._patterns, implementation=Implementation.DFA).find_matches_as_indexes


class _Gates(dict[str, Callable[[bytes, int], object]]):
    """Each is compiled when it is first needed, which most never are."""

    def __missing__(self, gate: str) -> Callable[[bytes, int], object]:
        return self.setdefault(gate, re.compile(gate.encode()).match)


_GATES = _Gates()


def _as_json(text: str) -> bytes:
    """A quote or a backslash at either end is left single, which matches it both in a string and around one."""
    encoded = msgspec.json.encode(text)[1:-1].replace(b'\\"', b'"')
    return encoded[:-1] if text.endswith("\\") else encoded
