"""The shapes of a dump. Rust's enums appear as objects with one key."""

from typing import Any

from msgspec import Struct, field


class Count(Struct, gc=False):
    actual: int | None = None
    approx: int | None = None
    Actual: int | None = None
    Approx: int | None = None


class EntryUsage(Struct, gc=False):
    prompt_tokens: Count | int | None = None
    completion_tokens: Count | int | None = None
    cached_tokens: Count | int | None = None
    cost: float | None = None


class Call(Struct, gc=False):
    name: str = ""
    call_id: str | None = None
    id: str | None = None
    arguments: Any = None


class Reasoning(Struct, gc=False):
    text: str | None = None


class Text(Struct, gc=False):
    role: str = ""
    content: str | None = None
    raw_content: Any = None
    tool_calls: list[Call] | None = None
    model: str | None = None
    reasoning_details: list[Reasoning] | None = None
    droppable: bool = False


class Image(Struct, gc=False):
    url: str = ""
    mime_type: str | None = None


class AgentReply(Struct, gc=False):
    value: str = ""
    conversation_id: str | None = None


class Value(Struct, gc=False):
    text: str | None = None
    image: Image | None = None
    reply: AgentReply | None = field(default=None, name="aI")


class Output(Struct, gc=False):
    is_error: bool = False
    values: list[Value | str] = []


class Tool(Struct, gc=False):
    name: str = ""
    call_id: str | None = None
    output: Output = field(default_factory=Output)


class Entry(Struct, gc=False):
    text: Text | None = None
    tool: Tool | None = None
    image: Image | None = None
    usage: EntryUsage | None = None


class Definition(Struct, gc=False):
    name: str = ""
    description: str | None = None
    input_schema: Any = None


class Effort(Struct, gc=False):
    effort: str | None = None


class Context(Struct):
    messages: list[Entry] = []
    tools: list[Definition] = []
    reasoning: Effort | None = None
    usage: EntryUsage | None = None
    """Only in older versions, and only for the last request."""


class Times(Struct, gc=False):
    created_at: str | None = None
    updated_at: str | None = None


class Conversation(Struct):
    id: str | None = None
    title: str | None = None
    context: Context | None = None
    metadata: Times | None = None


class Dump(Conversation):
    conversation: Conversation | None = None
    related_conversations: list[Conversation] = []
