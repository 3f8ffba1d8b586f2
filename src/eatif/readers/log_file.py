"""One file of a conversation as it is being read, and the way to the files around it."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

from eatif.errors import InputError
from eatif.readers.anthropic import Block, blocks_of, text_and_attachments
from eatif.readers.parts import json_text, record_kind
from eatif.readers.reading import Log, Reading
from eatif.transcript import Attachment, Message, Quotes, Record, Transcript

T = TypeVar("T")

_ENVELOPE = frozenset("type kind id parentId parent_id timestamp session_id sessionId sessionID".split())


def main_log(log: Log, name: str) -> Log:
    """For a folder that holds a file of this name, that file. Otherwise the log itself."""
    return Log(log.path / name) if os.path.isfile(log.path / name) else log


def side_document(path: Path, shape: type[T], reading: Reading) -> T | None:
    """A file of metadata that need not exist."""
    return reading.document(path, shape) if os.path.isfile(path) else None


def stamped(messages: list[Message], timestamp: str | None, uuid: str | None = None) -> list[Message]:
    for message in messages:
        message.timestamp, message.uuid = timestamp, uuid
    return messages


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
        if optional and not os.path.isfile(self.path):
            return
        try:
            for line, record, text in self.reading.records(self.path, shape):
                self.line, self.text = line, text
                yield record
        except InputError as error:
            if not optional:
                raise
            self.reading.warn("unreadable-file", self.path, None, str(error).removeprefix(f"{self.path}: "))

    def fields(self) -> dict[str, Any]:
        """The current record as plain data."""
        return self.reading.part(self.text, dict[str, Any], self.path, self.line) or {}

    def context(self, name: str, quotes: Quotes = "anything", fields: Any = None) -> Record:
        """The current record, or these fields of it, as a context entry."""
        if fields is None:
            fields = {key: value for key, value in self.fields().items() if key not in _ENVELOPE}
        if not name:
            self.warn("wrong-shape", "the record has an unknown shape; kept as context")
        return Record(record_kind(self._prefix, name), json_text(fields) if fields else None, quotes)

    def content(self, content: str | list[Any] | None) -> tuple[str, list[Attachment] | None]:
        """The text and attachments of a string or of a list of blocks."""
        blocks: list[Block] = blocks_of(content)
        return text_and_attachments(blocks, self.reading.media, self.unknown_block)

    def unknown_block(self, kind: str) -> None:
        self.warn("unknown-block", f'a content block of type "{kind[:60]}"; skipped')

    def lower_bound(self, transcript: Transcript, note: str) -> None:
        transcript.notes.append(note)
        self.reading.warn("usage-lower-bound", self.path, None, note)

    def warn(self, code: str, message: str) -> None:
        self.reading.warn(code, self.path, self.line, message)
