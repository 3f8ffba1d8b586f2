"""Takes credentials and inline media out of every string of a transcript, before anything is built from it."""

import functools
import re
from collections import Counter
from typing import Any, TypeVar

import msgspec
from ahocorasick_rs import BytesAhoCorasick, Implementation

from eatif.export import secrets
from eatif.media import Media
from eatif.transcript import Attachment, Message, Prompt, ToolResult, Transcript

T = TypeVar("T")

# A data URL, and how PNG, JPEG, GIF, WebP and PDF files begin in base64.
_MEDIA_TRIGGERS = (";base64,", "iVBORw0KGgo", "/9j/", "R0lGOD", "UklGR", "JVBERi0")
_INLINE_MEDIA = (
    r"data:[\w.+/-]{1,100}+(?:;[\w=-]{1,40}){0,3};base64,[A-Za-z0-9+/]{16,}+=*"
    rf"|(?:{'|'.join(_MEDIA_TRIGGERS[1:])})[A-Za-z0-9+/]{{40,}}+=*"
)
_SLICE_BYTES = 2**20
_LONGEST_TRIGGER = 32


class Scrubber:
    """Works on copies: a message with nothing to take out is shared, and no other is changed."""

    def __init__(self, redact: bool, media: Media) -> None:
        self.counts: Counter[str] = Counter()
        self._rules = secrets.rules() if redact else {}
        self._triggers = (*_MEDIA_TRIGGERS, *self._rules)
        self._search = _automaton(self._triggers).find_matches_as_indexes
        self._media = media
        self._attachments: list[Attachment] = []

    def transcript(self, transcript: Transcript) -> Transcript:
        """Its subagents are left as they are, since each has counts of its own."""
        facts = self.value(msgspec.structs.replace(transcript, messages=[], subagents=[]))
        messages = [self._message(message) for message in transcript.messages]
        return msgspec.structs.replace(facts, messages=messages, subagents=transcript.subagents)

    def value(self, value: T) -> T:
        """One fast search of the encoded value finds the triggers. Rules then run on the decoded strings."""
        encoded = msgspec.json.encode(value)
        if len(encoded) > _SLICE_BYTES:
            starts = range(0, len(encoded), _SLICE_BYTES)
            slices = (encoded[start : start + _SLICE_BYTES + _LONGEST_TRIGGER] for start in starts)
            hits = {hit[0] for piece in slices for hit in self._search(piece, True)}
        elif matches := self._search(encoded, True):
            hits = {hit[0] for hit in matches}
        else:
            return value
        cleaned: T = self._clean(value, [self._triggers[index] for index in sorted(hits)])
        return cleaned

    def _message(self, message: Message) -> Message:
        cleaned = self.value(message)
        if self._attachments:
            if isinstance(cleaned, Prompt | ToolResult):
                cleaned.attachments = [*(cleaned.attachments or ()), *self._attachments]
            self._attachments = []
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
                text = rule(text, self._found) if rule else re.sub(_INLINE_MEDIA, self._described, text)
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


@functools.cache
def _automaton(triggers: tuple[str, ...]) -> BytesAhoCorasick:
    return BytesAhoCorasick([trigger.encode() for trigger in triggers], implementation=Implementation.DFA)
