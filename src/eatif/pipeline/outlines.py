"""Which conversations an export holds, in a form that shows when one goes on in a later export."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from eatif.base.documents import documents_of
from eatif.base.errors import InputError
from eatif.base.files import StrPath
from eatif.base.json_in import DECLINED, parse, peek, read_document, split_records
from eatif.base.limits import UNIQUE_ID_LENGTH
from eatif.base.times import instant

_OPENING_LENGTH = 200
_PLACEHOLDER = re.compile(r"\[[A-Z]{4}")
_OWN_TRACE = re.compile(rb'\{"resourceSpans":.{0,999}?"scope":\{"name":"eatif",.{0,99}?"traceId":"(\w+)"')
_IN_PAGE = re.compile(rb'<script id="trajectory" type="application/json">([^<]*)')


class _Call(Struct, gc=False):
    id: Any = None
    tool_call_id: Any = None


class _Turn(Struct, gc=False):
    """An ATIF or ALE step, or a message of a chat row. `repair` may write any type in any field."""

    source: Any = None
    role: Any = None
    timestamp: Any = None
    message: Any = None
    content: Any = None
    tool_calls: list[_Call] | None = None


class _Extra(Struct):
    session_id: Any = None
    producer: Any = None


class _Document(Struct):
    schema_version: Any = None
    session_id: Any = None
    steps: list[_Turn] | None = None
    messages: list[_Turn] | None = None
    extra: _Extra | None = None


class _Said(NamedTuple):
    """A turn, in little memory."""

    opening: str
    """Up to the first placeholder."""
    digest: int | None
    """None for a text of which something was redacted or left out."""
    calls: str

    def goes_on_in(self, new: "_Said", is_last: bool) -> bool:
        """The last turn may have been under way."""
        if not new.calls.startswith(self.calls):
            return False
        if is_last or None in (self.digest, new.digest):
            return new.opening.startswith(self.opening) or (new.digest is None and self.opening.startswith(new.opening))
        return self.digest == new.digest


class _Outline(NamedTuple):
    """What tells a conversation from others, and stays as it grows or is exported with other options."""

    session_id: str | None
    start: float
    turns: tuple[_Said, ...]

    def goes_on_in(self, new: "_Outline") -> bool:
        if (self.start and new.start and self.start != new.start) or self.session_id != new.session_id:
            return False
        if self.start and new.start and len(self.session_id or "") >= UNIQUE_ID_LENGTH:
            return True
        return len(self.turns) <= len(new.turns) and all(
            said.goes_on_in(again, is_last=number == len(self.turns))
            for number, (said, again) in enumerate(zip(self.turns, new.turns, strict=False), 1)
        )


class Index:
    """The conversations of an export."""

    def __init__(self, path: StrPath) -> None:
        self._by_key: dict[object, list[_Outline]] = {}
        for outline in filter(None, outlines_in(path)):
            for key in _keys(outline):
                self._by_key.setdefault(key, []).append(outline)

    def continues(self, old: _Outline) -> bool:
        return any(old.goes_on_in(new) for key in _keys(old) for new in self._by_key.get(key, ()))


def _keys(outline: _Outline) -> list[object]:
    """From the narrowest to the widest, so that a file of many lines is not searched for each."""
    return [*(hash((outline.session_id, outline.turns[:size])) for size in (None, 2)), outline.session_id]


def outlines_in(path: StrPath) -> Iterator[_Outline | None]:
    """One for each trajectory or row, and None for anything else."""
    try:
        start = peek(path)
        if start.startswith(b"<!doctype html>"):
            match = _IN_PAGE.search(read_document(path))
            yield _outline(match[1]) if match else None
        elif start.startswith(b"{\n"):
            yield from (_outline(document.content) for document in documents_of(read_document(path)))
        else:
            yield from (_outline(text) for _, text in split_records(path) if not text.isspace())
    except (InputError, EOFError):
        yield None


def _outline(text: Any) -> _Outline | None:
    if trace := _OWN_TRACE.match(text):  # its id is made from what tells its conversation from others
        return _Outline(trace[1].decode(), 0, ())
    try:
        try:
            document = msgspec.json.decode(text, type=_Document)
        except DECLINED:  # for a lone surrogate
            document = msgspec.convert(parse(text), _Document)
    except (ValueError, *DECLINED):
        return None
    session_id, extra = document.session_id, document.extra or _Extra()
    if str(document.schema_version).startswith("ALE-"):
        if not (isinstance(extra.producer, dict) and extra.producer.get("name") == "eatif"):
            return None
        session_id = extra.session_id
    elif document.steps is None and not re.match(rb'\{"messages":\[', text):
        return None
    turns = [turn for turn in document.steps or document.messages or () if _is_spoken(turn)]
    start = next((turn.timestamp for turn in turns if isinstance(turn.timestamp, str)), None)
    is_dated = not str(document.schema_version).startswith("ALE-")  # ALE's undated steps get the time of the export
    said = tuple(map(_said, turns))
    return _Outline(None if session_id is None else str(session_id), instant(start) if is_dated else 0, said)


def _is_spoken(turn: _Turn) -> bool:
    return (turn.source or turn.role) in ("user", "agent", "assistant")


def _said(turn: _Turn) -> _Said:
    content = turn.message or turn.content or ""
    if isinstance(content, list):
        content = "\n".join(str(part["text"]) for part in content if isinstance(part, dict) and part.get("text"))
    text, *hidden = _PLACEHOLDER.split(str(content), maxsplit=1)
    calls = "".join(f"{call.tool_call_id or call.id} " for call in turn.tool_calls or ())
    return _Said(text[:_OPENING_LENGTH], hash(text) if text and not hidden else None, calls)
