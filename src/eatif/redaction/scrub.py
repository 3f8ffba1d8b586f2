"""Takes credentials and inline media out of every string of a value."""

import functools
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any, Protocol, TypeVar

import msgspec

from eatif.model.media import Media
from eatif.model.shelf import NO_SHELF, Shelf
from eatif.model.transcript import Attachment, Prompt, ToolResult
from eatif.redaction import inline_media
from eatif.redaction.rules import in_member, rules
from eatif.redaction.search import COLOURED, Search
from eatif.redaction.spans import Rule, Span, Uncoloured, joined, outside

T = TypeVar("T")

_BATCH = 32
_LINKS = frozenset(
    "id call_id tool_call_id source_call_id parent_call_id trajectory_id session_id parent_session_id subagent_id "
    "message_id request_id".split()
)
"""Fields whose values must stay apart, since they tell one call or trajectory from another."""
_PAIR_NAMES = ("name", "Name", "key", "Key", "ParameterKey")
_PAIR_VALUES = ("value", "Value", "ParameterValue")


class Extra(Protocol):
    """What is to go besides credentials. It has no triggers, so every string is shown to it."""

    def find(self, text: str) -> Iterable[Span]: ...

    def placeholder(self, kind: str, value: str) -> str | None: ...

    def digest(self, value: str) -> str: ...


def without_secrets(value: T) -> T:
    """For a name, a title or a setting that is shown apart from any trajectory."""
    return Scrubber(media=Media()).value(value)


class Scrubber:
    """Works on copies: a value with nothing to take out is shared, and no other is changed.

    One fast search of the values as JSON finds the triggers. Rules run only where it points, on the decoded strings.
    """

    def __init__(
        self, *, redact: bool = True, media: Media | None = None, extra: Extra | None = None, shelf: Shelf = NO_SHELF
    ) -> None:
        """Inline media is taken out only with a `media` to describe it. Otherwise it stays whole."""
        self.counts: Counter[str] = Counter()
        self._rules = rules() if redact else {}
        self._search = _search(redact)
        self._media, self._extra, self._shelf = media, extra, shelf
        self._attachments: list[Attachment] = []

    def each(self, items: Sequence[T], to_come: int = 0) -> list[T]:
        """As `value` for each of many, such as messages or steps, of which only the suspect are looked through.

        `to_come` is how many more will follow, in any scrubber. It only chooses the faster search.
        """
        cleaned = list(items)
        for start in range(0, len(cleaned), _BATCH):
            batch = _disposable(cleaned[start : start + _BATCH])
            suspects = self._search.triggers(batch, self._shelf, len(cleaned) - start - len(batch) + to_come)
            for offset in range(len(batch)) if self._extra else suspects:
                cleaned[start + offset] = self._item(cleaned[start + offset], suspects.get(offset, []))
        return cleaned

    def value(self, value: T) -> T:
        triggers = self._search.triggers([value], self._shelf).get(0, [])
        cleaned: T = self._clean(value, triggers) if triggers or self._extra else value
        return cleaned

    def identifier(self, text: str) -> str:
        """As `value`, but two that differed still do."""
        return self._distinct(text, self.value(text))

    def _item(self, item: T, triggers: list[str]) -> T:
        self._attachments = []
        cleaned: T = self._clean(item, triggers)
        if self._attachments and isinstance(cleaned, Prompt | ToolResult):
            cleaned.attachments = [*(cleaned.attachments or ()), *self._attachments]
        return cleaned

    def _clean(self, value: Any, triggers: list[str], name: str = "") -> Any:
        """`name` is the key that holds the value."""
        if isinstance(value, str):
            if (text := self._shelf.text(value)) is not value:
                return value if (cleaned := self._clean(text, triggers, name)) is text else self._shelf.put(cleaned)
            for trigger in triggers:  # most strings of a suspect value hold none
                if trigger in value or trigger in name or trigger is COLOURED:
                    return self._text(value, triggers, self._named(name, value, triggers))
            return self._text(value, triggers) if self._extra else value
        if isinstance(value, dict):
            return self._members(value, triggers)
        if isinstance(value, list):
            return self._elements(value, triggers, name)
        if isinstance(value, msgspec.Struct):
            changes = {}
            for field, child in msgspec.structs.asdict(value).items():
                if child and (cleaned := self._clean(child, triggers)) is not child:
                    changes[field] = self._kept_apart(field, child, cleaned)
            return msgspec.structs.replace(value, **changes) if changes else value
        return value

    def _members(self, value: dict[str, Any], triggers: list[str]) -> dict[str, Any]:
        members: dict[str, Any] = {}
        is_changed = False
        for key, child in value.items():
            new_key = self._clean(key, triggers)
            while new_key is not key and (new_key in members or new_key in value):
                new_key += f"#{len(members)}"
            name = next((value[label] for label in _PAIR_NAMES if label in value), key) if key in _PAIR_VALUES else key
            cleaned = self._clean(child, triggers, name if isinstance(name, str) else "")
            members[new_key] = child if cleaned is child else self._kept_apart(key, child, cleaned)
            is_changed |= new_key is not key or cleaned is not child
        return members if is_changed else value

    def _elements(self, value: list[Any], triggers: list[str], name: str) -> list[Any]:
        types = set(map(type, value))
        if types <= {int, float}:
            return value
        if len(value) > 1 and types == {str}:
            cleaned = self._words(value, triggers, name)
        else:
            cleaned = [self._clean(child, triggers, name) for child in value]
        return value if all(new is old for new, old in zip(cleaned, value, strict=True)) else cleaned

    def _words(self, words: list[str], triggers: list[str], name: str) -> list[str]:
        """A list of strings may be a command's arguments, or a header's name and value."""
        found = [[*self._named(name, word, triggers)] for word in words]
        if len(words) == 2 and re.fullmatch(r"(?i)(?:proxy-)?authorization|(?:set-)?cookie|x-[\w-]+", words[0]):
            found[1] += self._named(words[0], words[1], triggers)
        elif any(word.startswith("-") or word == "set" for word in words):
            starts = [0, *accumulate(len(word) + 1 for word in words)]
            index = 0
            for start, end, kind in joined(self._credentials(" ".join(words), triggers)):
                while starts[index + 1] <= start:
                    index += 1
                found[index].append((start - starts[index], min(end - starts[index], len(words[index])), kind))
        return [self._text(word, triggers, spans) for word, spans in zip(words, found, strict=True)]

    def _named(self, name: str, value: str, triggers: list[str]) -> Iterable[Span]:
        is_telling = name and any(trigger in name and trigger in self._rules for trigger in triggers)
        return in_member(name, value) if is_telling else ()

    def _text(self, text: str, triggers: list[str], known: Iterable[Span] = ()) -> str:
        spans = self._spans(text, triggers)
        spans += known
        may_hold_media = any(trigger in text for trigger in triggers if trigger in inline_media.TRIGGERS)
        if not spans and not (self._media and may_hold_media):
            return text
        media = [match.span() for match in inline_media.media_in(text)] if may_hold_media else []
        spans = list(outside(spans, media))
        spans = list(outside(spans, [match.span() for match in re.finditer(r"\[REDACTED:\w+\](?:#\w+)?", text)]))
        if self._media:
            spans += ((start, end, "") for start, end in media)
        pieces: list[str] = []
        done = 0
        for start, end, kind in joined(spans):
            pieces += text[done:start], self._replacement(kind, text[start:end])
            done = end
        return "".join([*pieces, text[done:]]) if pieces else text

    def _spans(self, text: str, triggers: list[str]) -> list[Span]:
        plain = Uncoloured(text) if triggers and triggers[-1] == COLOURED else None
        if plain is None or plain.text == text:
            spans = self._credentials(text, triggers)
            return [*spans, *self._extra.find(text)] if self._extra else spans
        # An escape may cut a token in two, or be all that parts it from the word before.
        tokens = [trigger for trigger in triggers if trigger in self._rules and self._rules[trigger].is_token]
        spans = [*self._credentials(plain.text, triggers), *(self._extra.find(plain.text) if self._extra else ())]
        return [*(plain.original(span) for span in spans if span[0] < span[1]), *self._credentials(text, tokens)]

    def _credentials(self, text: str, triggers: list[str]) -> list[Span]:
        spans: list[Span] = []
        for trigger in triggers:
            if trigger in text and (rule := self._rules.get(trigger)):
                spans += rule.find(text)
        return spans

    def _replacement(self, kind: str, value: str) -> str:
        if self._media and not kind:
            return self._described(self._media.attach(value))
        self.counts[kind] += 1
        return (self._extra and self._extra.placeholder(kind, value)) or f"[REDACTED:{kind}]"

    def _described(self, attachment: Attachment) -> str:
        self._attachments.append(attachment)
        if attachment.sha256 is None:
            return f"[{attachment.media_type or 'media'}, cut short]"
        return f"[{attachment.media_type or 'media'}, {attachment.size} bytes, sha256 {attachment.sha256}]"

    def _kept_apart(self, field: str, original: Any, cleaned: Any) -> Any:
        return self._distinct(original, cleaned) if field in _LINKS and isinstance(cleaned, str) else cleaned

    def _distinct(self, original: str, cleaned: str) -> str:
        if cleaned is original or "[REDACTED:" not in cleaned:
            return cleaned
        return f"{cleaned}#{self._extra.digest(original) if self._extra else digest(original)}"


def digest(text: str, key: str = "") -> str:
    import hmac

    return hmac.digest(ascii(key).encode(), ascii(text).encode(), "sha256")[:4].hex()


def _disposable(messages: list[Any]) -> list[Any]:
    """Encoding leaves a UTF-8 copy on a non-ASCII string for as long as it lives, so output is searched in a copy."""
    return [
        msgspec.structs.replace(message, text=text + " ")
        if type(message) is ToolResult and (text := message.text) and not text.isascii()
        else message
        for message in messages
    ]


@functools.cache
def _search(redact: bool) -> Search:
    media = dict.fromkeys(inline_media.TRIGGERS, Rule(lambda _: ()))
    return Search(media | (rules() if redact else {}))
