"""A secret that is printed for a person to read: after a label, or in a table's next cell.

Prose stands in such places too, so only a value that looks generated counts.
"""

import functools
import re
from collections.abc import Iterator

from eatif.redaction.names import KIND
from eatif.redaction.spans import BLANK, Rule, Span
from eatif.redaction.values import is_generated, is_name, is_placeholder

_LABELLED = (
    r"(?: \d{1,2}| \[[\w*]{1,30}+\]| is)?[*`]{0,3}+"
    rf"(?::\*{{0,2}}+{BLANK}|{BLANK}{{1,80}}+[|│]|(?: |(?=\t|\\{{1,2}}t)){BLANK}){BLANK}{{0,80}}+"
    r"""(?:[*`']|\\{0,3}"){0,3}+(?P<value>[\w+/~%-](?:[\w+/=~%-]|\.(?=\w)){15,}+)(?![(\[:])"""
)
_KINDS_OF_KEY = "API Api api ccess ecret rivate icense nseal aster ncryption igning".split()
_GATE = r"""[^=]{1,140}?[ *`'"t][\w+/=~%.-]{16}"""


def after_label(text: str, end: int) -> list[Span]:
    """`end` is that of the label's name."""
    match = re.compile(_LABELLED).match(text, end)
    if not (match and is_generated(value := match["value"]) and re.search(r"\d", value)):
        return []
    return [] if is_placeholder(value) or is_name(value) else [(*match.span("value"), KIND)]


def _find(label: str, text: str) -> Iterator[Span]:
    for match in re.finditer(label, text):
        yield from after_label(text, match.end())


def rules() -> dict[str, Rule]:
    """For the labels of two words. One word is a name, which the rules for assignments find."""
    labels = (f"{kind} {word}" for kind in _KINDS_OF_KEY for word in ("key", "Key"))
    return {label: Rule(functools.partial(_find, label), _GATE) for label in labels}
