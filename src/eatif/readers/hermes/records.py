"""Sessions and messages. An export repeats the database's columns, in which lists are JSON text."""

from typing import Any

from msgspec import Struct, field


class Row(Struct):
    """A message."""

    role: str = ""
    content: Any = None
    api_content: str | None = None
    """What was sent in its place, with whatever Hermes added."""
    reasoning: str | None = None
    reasoning_content: str | None = None
    tool_calls: list[Any] | str | None = None
    tool_call_id: str | None = None
    tool_name: str | None = None
    name: str | None = None
    finish_reason: str | None = None
    display_kind: str | None = None
    timestamp: float | str | None = None
    active: bool | int | None = None
    compacted: bool | int | None = None

    tools: list[Any] | None = None
    model: str | None = None
    copied_model: str | None = field(default=None, name="_model")
    copied_cwd: str | None = field(default=None, name="_cwd")


class Counts(Struct):
    """`input_tokens` is fresh input, and `output_tokens` includes reasoning."""

    model: str | None = None
    billing_provider: str | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    cache_read_tokens: int | None = None
    cache_write_tokens: int | None = None
    reasoning_tokens: int | None = None
    task: str | None = None
    """What a side request was for. Empty for the conversation's own."""


class Session(Counts):
    id: str = ""
    session_id: str | None = None
    source: str | None = None
    title: str | None = None
    cwd: str | None = None
    git_branch: str | None = None
    model_config: dict[str, Any] | str | None = None
    parent_session_id: str | None = None
    started_at: float | str | None = None
    ended_at: float | str | None = None
    last_activity_at: float | str | None = None
    end_reason: str | None = None
    estimated_cost_usd: float | None = None
    actual_cost_usd: float | None = None

    system_prompt: str | None = None
    tools: list[Any] | None = None
    messages: list[Row] | None = None

    @property
    def last_active(self) -> float:
        times = (self.started_at, self.ended_at, self.last_activity_at)
        return max((time for time in times if isinstance(time, float)), default=0)
