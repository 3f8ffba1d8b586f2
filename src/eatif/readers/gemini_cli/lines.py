"""The typed records of a session file. The older form is one document: a header with all the messages."""

from typing import Any

from msgspec import field

from eatif.readers.dialects.genai import AnyDisplay, Content
from eatif.readers.kit.values import Camel


class Tokens(Camel):
    input: int = 0
    output: int = 0
    cached: int = 0
    thoughts: int | None = None
    tool: int = 0
    total: int = 0


class Thought(Camel):
    subject: str | None = None
    description: str | None = None


class Call(Camel):
    id: str = ""
    name: str = ""
    args: Any = None
    result: Content = None
    status: str | None = None
    timestamp: str | None = None
    agent_id: str | None = None
    display_name: str | None = None
    result_display: AnyDisplay = None


class Entry(Camel):
    """A message."""

    id: str | None = None
    type: str = ""
    timestamp: str | None = None
    content: Content = None
    thoughts: list[Thought] | None = None
    tool_calls: list[Call] | None = None
    tokens: Tokens | None = None
    model: str | None = None

    @property
    def is_response(self) -> bool:
        """What the harness itself writes in the model's role is a list of parts, with no model and no tokens."""
        return self.type == "gemini" and bool(
            self.model or self.tokens or self.tool_calls or not isinstance(self.content, list)
        )


class Header(Entry):
    session_id: str | None = None
    kind: str | None = None
    summary: str | None = None
    directories: list[str] | None = None
    messages: list[Entry] | None = None


class Patch(Camel):
    updates: tuple[Entry, ...] = ()
    remove_ids: tuple[str, ...] = ()


class Line(Header):
    set: Header | None = field(default=None, name="$set")
    patch: Patch | None = field(default=None, name="$patch")
    rewind_to: str | None = field(default=None, name="$rewindTo")
