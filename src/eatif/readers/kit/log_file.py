"""One file of a conversation as it is being read."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Raw

from eatif.base.errors import InputError
from eatif.base.footprint import is_file
from eatif.base.json_out import json_text
from eatif.model.transcript import Attachment, Quotes, Record, ToolResult, Transcript
from eatif.readers.dialects.anthropic import Block, blocks_of, result_of, text_and_attachments
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.values import record_kind

T = TypeVar("T")

_ENVELOPE = frozenset(
    "type kind id uuid parentId parent_id parent_tool_use_id timestamp timestamp_ms session_id sessionId "
    "sessionID".split()
)

# A count of tokens under a key, in the spellings of the providers. Within a string, the quotes would be escaped.
_TOKEN_COUNT = (
    r'(?i)"(?:total_?)?(?:input|output|prompt|completion|candidates)_?token(?:s|_?count)": ?[1-9]'
    r'|"(?:usage|tokens)": ?\{[^{}]{0,200}"(?:input|output)": ?[1-9]'
)


class LogFile:
    """Knows the current record, so that whatever cannot be read is reported with its line."""

    def __init__(self, path: Path, reading: Reading, prefix: str) -> None:
        self.path = path
        self.reading = reading
        self.line: int | None = None
        self.text = b"{}"
        self._prefix = prefix

    def records(self, shape: type[T], *, optional: bool = False) -> Iterator[T]:
        """An `optional` file may be missing or unreadable, without failing the conversation."""
        if optional and not is_file(self.path):
            return
        try:
            for line, record, text in self.reading.records(self.path, shape):
                self.line, self.text = line, text
                yield record
        except InputError as error:
            if not optional:
                raise
            self.reading.unreadable(self.path, error)

    def decode(self, shape: type[T], text: bytes | Raw | None = None) -> T | None:
        """The current record, or this part of it, in another shape."""
        return self.reading.part(self.text if text is None else text, shape, self.path, self.line)

    def fields(self, *without: str) -> dict[str, Any]:
        """The current record as plain data, without its envelope and these keys."""
        fields = self.decode(dict[str, Any]) or {}
        return {key: value for key, value in fields.items() if key not in _ENVELOPE and key not in without}

    def context(self, name: str, quotes: Quotes = "anything", fields: Any = None) -> Record:
        """The current record, or these fields of it, as a context entry."""
        if fields is None:
            fields = self.fields()
        if not name:
            self.unknown_record()
        text = json_text(fields) if fields else None
        if text and quotes == "anything":  # as for every record that the reader does not know
            self.check_for_usage(name, text)
        return Record(record_kind(self._prefix, name), text, quotes)

    def check_for_usage(self, name: str, text: str) -> None:
        """Reports token counts in the JSON of a record that is kept only as context."""
        if ("oken" in text or '"usage"' in text or '"Usage"' in text) and re.search(_TOKEN_COUNT, text):
            self.warn("unknown-usage", f'a record of the kind "{name[:60]}" has token counts, which are not counted')

    def content(self, content: str | list[Any] | None) -> tuple[str, list[Attachment] | None]:
        """The text and attachments of a string or of a list of blocks."""
        return text_and_attachments(blocks_of(content), self.reading.media, self.unknown_block)

    def user_content(self, content: str | list[Any] | None) -> tuple[list[ToolResult], str, list[Attachment] | None]:
        """The results in a user message of Anthropic's form, and the text and attachments beside them."""
        blocks = blocks_of(content)
        results = [self.result(block) for block in blocks if block.type == "tool_result"]
        return results, *self.content([block for block in blocks if block.type != "tool_result"])

    def result(self, block: Block) -> ToolResult:
        return result_of(block, self.reading.media, self.unknown_block)

    def unknown_record(self) -> None:
        self.warn("wrong-shape", "the record has an unknown shape; kept as context")

    def unknown_block(self, kind: str) -> None:
        self.warn("unknown-block", f'a content block of type "{kind[:60]}"; skipped')

    def lower_bound(self, transcript: Transcript, note: str) -> None:
        transcript.notes.append(note)
        if transcript.recorded:
            transcript.recorded.is_partial = True
        self.reading.warn("usage-lower-bound", self.path, None, note)

    def warn(self, code: str, message: str) -> None:
        self.reading.warn(code, self.path, self.line, message)
