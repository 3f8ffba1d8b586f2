"""Takes credentials and inline media out of every string of a value."""

import functools
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, TypeVar

import msgspec
from ahocorasick_rs import BytesAhoCorasick, Implementation

from eatif.model.media import Media
from eatif.model.transcript import Attachment, Prompt, ToolResult
from eatif.redaction import secrets

T = TypeVar("T")

# A data URL, and how PNG, JPEG, GIF, WebP and PDF files begin in base64.
_MEDIA_TRIGGERS = (";base64,", "iVBORw0KGgo", "/9j/", "R0lGOD", "UklGR", "JVBERi0")
_INLINE_MEDIA = (
    r"data:[\w.+/-]{1,100}+(?:;[\w=-]{1,40}){0,3};base64,[A-Za-z0-9+/]{16,}+=*"
    rf"|(?:{'|'.join(_MEDIA_TRIGGERS[1:])})[A-Za-z0-9+/]{{40,}}+=*"
)
_BATCH = 32
_SLICE_BYTES = 2**20
_LONGEST_TRIGGER = 32


def without_secrets(value: T) -> T:
    """For a name, a title or a setting that is shown apart from any trajectory."""
    return Scrubber(media=Media()).value(value)


class Scrubber:
    """Works on copies: a message with nothing to take out is shared, and no other is changed.

    One fast search of the values as JSON finds the triggers. Rules run only where it points, on the decoded strings.
    """

    def __init__(self, *, redact: bool = True, media: Media | None = None) -> None:
        """Inline media is taken out only with a `media` to describe it."""
        self.counts: Counter[str] = Counter()
        self._rules = secrets.rules() if redact else {}
        self._search = _search(redact, media is not None)
        self._media = media or Media()
        self._attachments: list[Attachment] = []

    def each(self, items: Sequence[T]) -> list[T]:
        """As `value` for each of many, such as messages or steps, of which only the suspect are looked through."""
        cleaned = list(items)
        for start in range(0, len(cleaned), _BATCH):
            for offset, triggers in self._search.triggers(_disposable(cleaned[start : start + _BATCH])).items():
                cleaned[start + offset] = self._item(cleaned[start + offset], triggers)
        return cleaned

    def value(self, value: T) -> T:
        triggers = self._search.triggers([value]).get(0)
        cleaned: T = self._clean(value, triggers) if triggers else value
        return cleaned

    def _item(self, item: T, triggers: list[str]) -> T:
        self._attachments = []
        cleaned: T = self._clean(item, triggers)
        if self._attachments and isinstance(cleaned, Prompt | ToolResult):
            cleaned.attachments = [*(cleaned.attachments or ()), *self._attachments]
        return cleaned

    def _clean(self, value: Any, triggers: list[str]) -> Any:
        if isinstance(value, str):
            return self._text(value, triggers)
        if isinstance(value, dict):
            members: dict[str, Any] = {}
            for key, child in value.items():
                name = self._text(key, triggers)
                while name != key and (name in members or name in value):
                    name += f"#{len(members)}"
                members[name] = child = self._clean(child, triggers)
                if isinstance(child, str) and self._is_assigned_secret(key, child, triggers):
                    members[name] = self._found("assigned_secret")
            return members
        if isinstance(value, list):
            return list(map(functools.partial(self._clean, triggers=triggers), value))
        if isinstance(value, msgspec.Struct):
            changes = {}
            for name, child in msgspec.structs.asdict(value).items():
                if child and (cleaned := self._clean(child, triggers)) is not child:
                    changes[name] = cleaned
            return msgspec.structs.replace(value, **changes) if changes else value
        return value

    def _is_assigned_secret(self, key: str, value: str, triggers: list[str]) -> bool:
        named = any(trigger in key and trigger in self._rules for trigger in triggers)
        return named and secrets.is_secret(key, value, literal=True)

    def _text(self, text: str, triggers: list[str]) -> str:
        for trigger in triggers:
            if trigger in text:
                rule = self._rules.get(trigger)
                text = rule.redact(text, self._found) if rule else re.sub(_INLINE_MEDIA, self._described, text)
        return text

    def _found(self, kind: str) -> str:
        self.counts[kind] += 1
        return f"[REDACTED:{kind}]"

    def _described(self, match: re.Match[str]) -> str:
        attachment = self._media.attach(match[0])
        self._attachments.append(attachment)
        if attachment.sha256 is None:
            return f"[{attachment.media_type or 'media'}, cut short]"
        return f"[{attachment.media_type or 'media'}, {attachment.size} bytes, sha256 {attachment.sha256}]"


def _disposable(messages: list[Any]) -> list[Any]:
    """Encoding leaves a UTF-8 copy on a non-ASCII string for as long as it lives, so output is searched in a copy."""
    return [
        msgspec.structs.replace(message, text=text + " ")
        if type(message) is ToolResult and (text := message.text) and not text.isascii()
        else message
        for message in messages
    ]


class _Search:
    def __init__(self, rules: dict[str, secrets.SecretRule], media_triggers: tuple[str, ...]) -> None:
        self._order = [*media_triggers, *rules]
        self._needles = [(trigger, "", re.compile(b"").match) for trigger in media_triggers]
        for trigger, rule in rules.items():
            gate = re.compile(rule.gate).match
            self._needles += [(trigger, character, gate) for character in rule.next_characters or [""]]
        patterns = [(trigger + character).encode() for trigger, character, _ in self._needles]
        self._find = BytesAhoCorasick(patterns, implementation=Implementation.DFA).find_matches_as_indexes
        self._encode = msgspec.json.Encoder().encode_lines

    def triggers(self, values: list[Any]) -> dict[int, list[str]]:
        """For the position of each value that needs a closer look, its triggers in the order of the rules."""
        try:
            lines = self._encode(values)
        except UnicodeError:  # a lone surrogate, which a valid ATIF file can hold
            return dict.fromkeys(range(len(values)), self._order)
        needles = self._needles
        found: dict[int, set[str]] = {}
        position = counted_to = 0
        # In slices, so that a text made of triggers cannot fill the memory with matches.
        for offset in range(0, len(lines), _SLICE_BYTES):
            for needle, start, _ in self._find(lines[offset : offset + _SLICE_BYTES + _LONGEST_TRIGGER], True):
                trigger, _, gate = needles[needle]
                if start < _SLICE_BYTES and gate(lines, offset + start + len(trigger)):
                    position += lines.count(b"\n", counted_to, offset + start)
                    counted_to = offset + start
                    found.setdefault(position, set()).add(trigger)
        return {position: sorted(hits, key=self._order.index) for position, hits in found.items()}


@functools.cache
def _search(redact: bool, finds_media: bool) -> _Search:
    return _Search(secrets.rules() if redact else {}, _MEDIA_TRIGGERS if finds_media else ())
