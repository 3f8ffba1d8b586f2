"""The table of what a credential looks like.

Each rule has a literal trigger, so that one search for all triggers tells which few rules need to run.
No rule rescans text from a later start without bound, so redaction takes linear time.
"""

import functools
from collections.abc import Iterator

from eatif.redaction import assignments, commands, labels, private_keys, shapes, web
from eatif.redaction.names import KIND, is_secret
from eatif.redaction.spans import Rule, Span


@functools.cache
def rules() -> dict[str, Rule]:
    """By trigger, the most specific first."""
    return private_keys.rules() | shapes.rules() | web.rules() | commands.rules() | labels.rules() | assignments.rules()


def in_member(name: str, value: str) -> Iterator[Span]:
    """The credentials in a string that parsed data holds under a name."""
    if header := next((word for word in ("authorization", "cookie") if name.lower().rstrip("s").endswith(word)), None):
        lead = f'{header}: "'
        for start, end, kind in rules()[header].find(lead + value):
            yield start - len(lead), end - len(lead), kind
    elif is_secret(name, value):
        yield 0, len(value), KIND
