"""Sessions, messages and parts, which every form holds in the same shapes."""

from typing import Any

from msgspec import UNSET, Struct


class Shape(Struct, gc=False):
    pass


class Time(Shape):
    """In milliseconds since 1970."""

    created: float | None = None
    updated: float | None = None
    completed: float | None = None
    start: float | None = None
    end: float | None = None
    compacted: float | None = None
    """When a tool's output was cleared from the context."""


class Cache(Shape):
    read: int | None = None
    write: int | None = None


class Tokens(Shape):
    total: int | None = None
    input: int | None = None
    output: int | None = None
    reasoning: int | None = None
    cache: Cache | None = None


class Model(Shape):
    id: str | None = None
    modelID: str | None = None
    providerID: str | None = None
    variant: str | None = None


class Revert(Shape):
    messageID: str = ""
    partID: str | None = None


class Session(Shape):
    id: str = ""
    parentID: str | None = None
    forked_from: str | None = None
    title: str | None = None
    directory: str | None = None
    version: str | None = None
    agent: str | None = None
    tokens: Tokens | None = None
    revert: Revert | None = None
    time: Time | None = None

    @property
    def name(self) -> str | None:
        """Until a model has titled it, a session is named for its start time."""
        return None if (self.title or "").startswith(("New session - 2", "Child session - 2")) else self.title

    @property
    def last_active(self) -> float:
        return (self.time and (self.time.updated or self.time.created)) or 0


class Details(Shape):
    """A tool's metadata. Plugins and MCP servers put anything under any name here."""

    exit: Any = UNSET
    interrupted: Any = None
    output: Any = None
    sessionId: Any = None
    sessionID: Any = None
    filediff: Any = None
    files: Any = None
    diff: Any = None
    loaded: Any = None
    compaction_continue: Any = None


class File(Shape):
    mime: str | None = None
    filename: str | None = None
    url: str | None = None


class ToolState(Shape):
    status: str = ""
    input: Any = None
    raw: str | None = None
    output: Any = None
    error: Any = None
    title: str | None = None
    metadata: Details | None = None
    attachments: list[File] | None = None
    time: Time | None = None


class Part(File):
    type: str = ""
    id: str | None = None
    messageID: str | None = None
    time: Time | None = None
    text: str | None = None
    synthetic: bool | None = None
    ignored: bool | None = None
    metadata: Details | None = None

    tool: str | None = None
    callID: str | None = None
    state: ToolState | None = None

    reason: str | None = None
    tokens: Tokens | None = None
    cost: float | Shape | None = None

    overflow: bool | None = None
    tail_start_id: str | None = None
    prompt: str | None = None
    files: Any = None
    error: Any = None

    @property
    def continues_compaction(self) -> bool:
        return bool(self.metadata and self.metadata.compaction_continue)


class Folders(Shape):
    cwd: str | None = None


class Info(Shape):
    id: str | None = None
    role: str = ""
    time: Time | None = None
    agent: str | None = None
    mode: str | None = None
    model: Model | None = None
    modelID: str | None = None
    providerID: str | None = None
    variant: str | None = None
    path: Folders | str | None = None
    system: str | list[str] | None = None
    summary: bool | Shape | None = None
    """True on the response that a compaction asked for. On a prompt it is an object about its diffs."""
    finish: str | None = None
    tokens: Tokens | None = None
    cost: float | Shape | None = None
    error: Any = None

    @property
    def created(self) -> float:
        return (self.time and self.time.created) or 0


class Entry(Shape):
    """One message, with the line at which a form of lines began it."""

    info: Info
    parts: list[Part] = []
    line: int | None = None
