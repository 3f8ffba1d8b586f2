"""The shapes of the records that pi and OpenClaw write."""

from typing import Any

from msgspec import UNSET, Struct, UnsetType, field

from eatif.model.transcript import Usage
from eatif.readers.dialects import anthropic
from eatif.readers.kit.values import Camel


class Block(anthropic.Block, gc=False):
    arguments: Any = None
    call_id: str | None = None


Content = str | list[Block | str] | None


class Cost(Struct, gc=False):
    total: float | None = None


class Tokens(Camel):
    """The input leaves out the cache, and the output includes the reasoning."""

    input: int | None = None
    output: int | None = None
    cache_read: int | None = None
    cache_write: int | None = None
    cache_write_1h: int | None = field(default=None, name="cacheWrite1h")
    reasoning: int | None = None
    reasoning_tokens: int | None = None
    cost: Cost | float | None = None

    def split(self) -> Usage | None:
        """pi writes zeros where the provider reported nothing."""
        written = self.cache_write or 0
        kept_an_hour = min(self.cache_write_1h or 0, written)
        reasoning = self.reasoning_tokens if self.reasoning is None else self.reasoning
        usage = Usage(self.input or 0, self.cache_read or 0, written, self.output or 0, reasoning, kept_an_hour)
        return usage if usage.prompt or usage.output else None

    @property
    def usd(self) -> float | None:
        """And a cost of zero where it knows no price."""
        return (self.cost.total if isinstance(self.cost, Cost) else self.cost) or None


class Details(Camel):
    """Any tool may put anything here."""

    diff: Any = None
    patch: Any = None
    status: Any = None
    exit_code: Any = None
    child_session_key: Any = None
    result: Any = None
    parent_tool_call_id: Any = None


class NestedCall(Struct, gc=False):
    name: str = ""
    arguments: dict[str, Any] = {}
    status: str | None = None


class NestedCalls(Struct, gc=False):
    calls: list[NestedCall] = []


class Tool(Struct):
    name: str
    description: str | None = None
    parameters: Any = None


class Provenance(Camel):
    kind: str | None = None
    source_tool: str | None = None
    source_session_key: str | None = None


class AgentMessage(Camel):
    role: str = ""
    content: Content = None
    provider: str | None = None
    model: str | None = None
    response_model: str | None = None
    usage: Tokens | None = None
    stop_reason: str | None = None
    timestamp: float | str | None = None
    response_id: str | None = None
    thinking_level: str | None = None
    error_message: str | None = None
    tool_call_id: str | None = None
    tool_name: str | None = None
    details: Details | list[Any] | str | float | bool | None = None
    is_error: bool | None = None
    nested_calls: NestedCalls | None = None
    sections: dict[str, str | None] | None = None
    tools_added: list[Tool] | None = None
    command: str | None = None
    output: str | None = None
    custom_type: str | None = None
    summary: str | None = None
    provenance: Provenance | None = None


class Entry(Camel):
    type: str = ""
    id: str | None = None
    parent_id: str | UnsetType | None = UNSET
    timestamp: str | float | None = None
    message: AgentMessage | None = None
    cwd: str | None = None
    parent_session: str | None = None
    branched_from: str | None = None
    provider: str | None = None
    model_id: str | None = None
    model: str | None = None
    thinking_level: str | None = None
    summary: str | None = None
    first_kept_entry_id: str | None = None
    usage: Tokens | None = None
    kind: str | None = None
    name: str | None = None
    custom_type: str | None = None
    content: Content = None
