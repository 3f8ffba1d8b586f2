"""Where something private stands in a text, and the form of a rule that finds it."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate

from msgspec import Struct

Span = tuple[int, int, str]
"""Its start, its end and its kind."""
Find = Callable[[str], Iterable[Span]]

ESCAPE_MARKS = ("\x1b", "\\u001b", "\\u001B", "\\x1b", "\\x1B", "\\033", "\\e[", "^[[")
"""A terminal's escape character, and the ways in which programs print it."""
ESCAPE = r"(?:\x1b|\\\\{0,3}(?:u001[bB]|x1[bB]|033|e)|\^\[)(?:\[[0-9;:?]{0,40}+[A-Za-z]|\(B)"
"""Each branch opens with one fixed character, which lets `re` skip ahead."""
NO_BREAK = "\xa0"
"""The space of a text that was copied from a web page."""
BLANK = r"(?:[ \t]|\\{1,2}t)"
"""Also a tab in a text that was printed as a string."""
BREAK = r"(?:\r?\n|(?:\\{1,2}r)?\\{1,2}n)"
_NUMBER = r"(?:[^\s:=]{1,120}?[:-](?=\d))?[ \t]*+\d++(?:\t|\\{1,2}t|→|[:|-] ?| )"
MARGIN = rf"(?:{_NUMBER}|[\w./-]*[./][\w./-]*+:)?(?:[+<>-]|#+ ?)?"
"""What cat -n, grep, diff and a comment put before a line."""
GAP = rf"(?:{BLANK}|\\{{1,4}}{BREAK}{MARGIN}(?<!-(?! ))){{1,200}}+"
"""What parts a shell's words, with any continued line."""
WORD_START = r"(?:(?<![A-Za-z0-9])|(?<=\\[nrt])|(?<=%[0-9][0-9A-Fa-f])|(?<=\\u00..)|(?<=[0-9\[][mK]))"
"""Not after a letter or digit, unless that ends an escape of JSON, a URL or a terminal."""


class Rule(Struct, frozen=True):
    """It runs only on a text that holds its trigger, which is its key in the table of rules."""

    find: Find
    gate: str = ""
    """A loose pattern that matches right after the trigger, in JSON text, wherever `find` could find a secret."""
    needles: tuple[str, ...] = ()
    """If any are given, the trigger counts only as a part of these. The search then passes over the rest by itself."""
    is_token: bool = False
    """The trigger starts a word, and the gate is matched there."""


def casings(word: str) -> tuple[str, ...]:
    return word, word.title(), word.upper()


def matches(pattern: str, text: str, kind: str, start: int = 0, end: int | None = None) -> Iterator[Span]:
    """The last group that took part in each match."""
    for match in re.compile(pattern).finditer(text, start, len(text) if end is None else end):
        yield *match.span(match.lastindex or 0), kind


class Uncoloured:
    """A text as a terminal shows it, with the way back to its own positions."""

    def __init__(self, text: str) -> None:
        pieces = re.split(f"({ESCAPE})", text)
        self.text = "".join(pieces[::2]).replace(NO_BREAK, " ")
        self._cuts = list(accumulate(map(len, pieces[:-1:2])))
        self._removed = [0, *accumulate(map(len, pieces[1::2]))]

    def original(self, span: Span) -> Span:
        start, end, kind = span
        before, within = bisect_right(self._cuts, start), bisect_right(self._cuts, end - 1)
        return start + self._removed[before], end + self._removed[within], kind


def joined(spans: Iterable[Span]) -> list[Span]:
    """In order. Those that overlap become one, of the kind that starts first, or else was found first."""
    result: list[Span] = []
    for start, end, kind in sorted(spans, key=lambda span: span[0]):
        if result and start < result[-1][1]:
            result[-1] = result[-1][0], max(end, result[-1][1]), result[-1][2]
        elif start < end:
            result.append((start, end, kind))
    return result


def outside(spans: Iterable[Span], kept: list[tuple[int, int]]) -> Iterator[Span]:
    """The spans that lie in none of the ranges, which are in order."""
    for span in spans:
        index = bisect_right(kept, span[0], key=lambda bounds: bounds[0])
        if not index or span[1] > kept[index - 1][1]:
            yield span
