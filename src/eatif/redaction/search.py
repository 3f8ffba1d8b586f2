"""One fast search of values as JSON, for the triggers of the rules."""

import re
from collections.abc import Callable
from typing import Any

import msgspec

from eatif.model.shelf import Shelf
from eatif.redaction.needles import Needles
from eatif.redaction.spans import ESCAPE, ESCAPE_MARKS, NO_BREAK, Rule

COLOURED = "\x1b"
"""The trigger of a value that holds a terminal's escapes, or spaces that do not break."""

_SLICE_BYTES = 2**20
_LONGEST_NEEDLE = 64


class Search:
    def __init__(self, rules: dict[str, Rule]) -> None:
        self._order = {trigger: index for index, trigger in enumerate([*rules, COLOURED])}
        needles = [_as_json(mark) for mark in (*ESCAPE_MARKS, NO_BREAK)]
        self._meanings = [(COLOURED, "", 0)] * len(needles)
        """For each needle: its trigger, the gate, and how far before the needle's end that is matched."""
        for trigger, rule in rules.items():
            word = _as_json(trigger)
            for needle in map(_as_json, rule.needles) if rule.needles else [word]:
                needles.append(needle)
                gate_start = needle.index(word) + (0 if rule.is_token else len(word))
                self._meanings.append((trigger, rule.gate, len(needle) - gate_start))
        self._needles = Needles(needles)
        self._encode = msgspec.json.Encoder().encode_lines

    def triggers(self, values: list[Any], shelf: Shelf, values_to_come: int = 0) -> dict[int, list[str]]:
        """For the position of each value that needs a closer look, its triggers in the order of the rules."""
        try:
            lines = shelf.fill(self._encode(values))
        except UnicodeError:  # a lone surrogate, which a valid ATIF file can hold
            return {position: list(self._order) for position in range(len(values))}
        found = self._in_lines(lines, len(lines) * values_to_come // len(values))
        if not found:
            return {}
        if coloured := [position for position, hits in found.items() if COLOURED in hits]:
            each = lines.split(b"\n")
            plain = re.sub(ESCAPE.encode(), b"", b"\n".join(each[position] for position in coloured))
            for index, hits in self._in_lines(plain.replace(NO_BREAK.encode(), b" ")).items():
                found[coloured[index]] |= hits
        return {position: sorted(hits, key=self._order.__getitem__) for position, hits in found.items()}

    def _in_lines(self, lines: bytes, to_come: int = 0) -> dict[int, set[str]]:
        found: dict[int, set[str]] = {}
        position, line_end = 0, lines.find(b"\n")
        # In slices, so that a text made of triggers cannot fill the memory with matches.
        for offset in range(0, len(lines), _SLICE_BYTES):
            start = max(offset - _LONGEST_NEEDLE, 0)
            for needle, end in self._needles.ends_in(lines[start : offset + _SLICE_BYTES], to_come):
                trigger, gate, distance = self._meanings[needle]
                if (end := start + end) > offset and _GATES[gate](lines, end - distance):
                    while 0 <= line_end < end:
                        position, line_end = position + 1, lines.find(b"\n", line_end + 1)
                    found.setdefault(position, set()).add(trigger)
        return found


class _Gates(dict[str, Callable[[bytes, int], object]]):
    """Each is compiled when it is first needed, which most never are."""

    def __missing__(self, gate: str) -> Callable[[bytes, int], object]:
        return self.setdefault(gate, re.compile(gate.encode()).match)


_GATES = _Gates()


def _as_json(text: str) -> bytes:
    """A quote or a backslash at either end is left single, which matches it both in a string and around one."""
    encoded = msgspec.json.encode(text)[1:-1].replace(b'\\"', b'"')
    return encoded[:-1] if text.endswith("\\") else encoded
