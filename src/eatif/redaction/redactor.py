"""All that a user asks to have taken out of one conversation: credentials, identities and a team's own patterns."""

import functools
import os
import re
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

import msgspec

from eatif.base.errors import UsageError
from eatif.model.media import Media
from eatif.model.shelf import NO_SHELF, Shelf
from eatif.redaction.scrub import Scrubber, digest
from eatif.redaction.spans import ESCAPE, Span

T = TypeVar("T")

KEY_VARIABLE = "EATIF_ANONYMIZE_KEY"
_STRUCTURE = r"\d{4}-\d\d-\d\d(?:[T ][\d:.,]+(?:Z|[+-][\d:]+)?)?|E?ATIF-v[\d.]+|(?:images/)?[0-9a-f]{64}(?:\.\w{3,4})?"


def key_of(anonymize: bool | str) -> str:
    """The key of the placeholders. Without one, anyone could test a guess at a name against its placeholder.

    The instant and the place at which this file was installed are the same in every run, and are published nowhere.
    """
    if anonymize and isinstance(anonymize, str):
        return anonymize
    status = os.stat(__file__)
    return os.environ.get(KEY_VARIABLE) or f"{status.st_ctime_ns} {status.st_ino}"


def checked_patterns(patterns: Sequence[str | re.Pattern[str]]) -> tuple[re.Pattern[str], ...]:
    try:
        return tuple(map(re.compile, [patterns] if isinstance(patterns, str | re.Pattern) else patterns))
    except (re.error, TypeError, OverflowError) as error:
        raise UsageError(f"a pattern to redact is no regular expression: {error}") from None


class Redactor:
    """It remembers the names that it has learnt, so that a file's name is treated as the conversation was."""

    def __init__(
        self, credentials: bool = True, anonymize: bool | str = False, patterns: Sequence[str | re.Pattern[str]] = ()
    ) -> None:
        self.credentials = credentials
        self._patterns = checked_patterns(patterns)
        self._identities = None
        if anonymize:
            from eatif.redaction.identities import Identities

            self._identities = Identities()
        self.is_extended = bool(anonymize or self._patterns)
        """It takes out more than credentials."""
        self._key = key_of(anonymize) if self.is_extended else ""

    def scrubber(self, media: Media | None = None, shelf: Shelf = NO_SHELF) -> Scrubber:
        return Scrubber(redact=self.credentials, media=media, extra=self if self.is_extended else None, shelf=shelf)

    def value(self, value: T, media: Media | None = None) -> T:
        self.learn(value)
        return self.scrubber(media).value(value)

    def identifier(self, text: str) -> str:
        """As `value`, but two that differed still do."""
        return self.scrubber().identifier(text)

    def learn(self, value: object, shelf: Shelf = NO_SHELF) -> None:
        """Note the names in any value, before any part of it is redacted."""
        if self._identities is None:
            return
        from eatif.redaction.identities import KIND_BY_COMMAND, KIND_BY_KEY

        asked = None
        for key, text in _strings(value):
            plain = re.sub(ESCAPE, "", shelf.text(text))
            self._identities.learn_from(plain)
            if key in KIND_BY_KEY:
                self._identities.learn(KIND_BY_KEY[key], plain)
            elif key in ("command", "cmd", "keystrokes"):
                asked = KIND_BY_COMMAND.get(plain.strip())
            elif asked and key in ("text", "content") and plain.strip():
                self._identities.learn(asked, plain.strip().rpartition("\n")[2])
                asked = None

    def find(self, text: str) -> list[Span]:
        spans = [(*match.span(), "custom") for pattern in self._patterns for match in pattern.finditer(text)]
        if self._identities:
            spans += self._identities.find(text)
        return [] if spans and _is_structure(text) else spans

    def placeholder(self, kind: str, value: str) -> str | None:
        if kind not in ("user", "host", "person", "email"):
            return None
        name = f"{kind}-{self.digest(re.sub('[ ._]', '-', value.lower().replace('%40', '@')))}"
        return f"{name}@example.invalid" if kind == "email" else name

    def digest(self, value: str) -> str:
        return digest(value, self._key)


def _strings(value: object) -> Iterator[tuple[str, str]]:
    """In order, each with the key or field that holds it."""
    waiting: list[tuple[str, Any]] = [("", value)]
    while waiting:
        key, item = waiting.pop()
        if isinstance(item, str):
            yield key, item
        elif isinstance(item, list):
            waiting += ((key, child) for child in reversed(item) if not isinstance(child, int | float))
        elif isinstance(item, dict):
            waiting += reversed(item.items())
            waiting += (("", name) for name in item)
        elif isinstance(item, msgspec.Struct):
            waiting += reversed(msgspec.structs.asdict(item).items())


def _is_structure(text: str) -> bool:
    """A time, a hash or a word of the formats, without which a trajectory would be invalid."""
    return len(text) < 100 and (text in _vocabulary() or re.fullmatch(_STRUCTURE, text) is not None)


@functools.cache
def _vocabulary() -> frozenset[str]:
    from eatif.base.schemas import schema, schema_names

    words = {"eatif", "nothing", "anything", "reference", "side_requests", "totals"}  # the last are a transcript's
    waiting: list[Any] = [schema(name) for name in schema_names()]
    while waiting:
        if isinstance(node := waiting.pop(), dict):
            named = [*node.get("properties", ()), *node.get("enum", ()), node.get("const")]
            words.update(word for word in named if isinstance(word, str))
            waiting += node.values()
        elif isinstance(node, list):
            waiting += node
    return frozenset(words)
