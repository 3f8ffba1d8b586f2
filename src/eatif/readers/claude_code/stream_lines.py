"""The typed lines of the stream. Turns are as in a session file, under other names."""

from typing import Any

from msgspec import Struct, field

from eatif.readers.claude_code.lines import Line, ModelUsage, ToolDetails
from eatif.readers.dialects.anthropic import ApiMessage, ApiUsage


class Delta(Struct, gc=False):
    text: str | None = None
    thinking: str | None = None
    stop_reason: str | None = None


class Event(Struct, gc=False):
    """An event of the API, printed with --include-partial-messages."""

    type: str = ""
    message: ApiMessage | None = None
    delta: Delta | None = None
    usage: ApiUsage | None = None


class StreamLine(Line, rename=None):
    """An inherited field keeps its camel-case name, unless it is named again."""

    session_id: str | None = field(default=None, name="session_id")
    request_id: str | None = field(default=None, name="request_id")
    agent_id: str | None = field(default=None, name="agent_id")
    tool_use_result: ToolDetails | str | list[Any] | float | bool | None = field(default=None, name="tool_use_result")
    is_api_error_message: bool | None = field(default=None, name="is_api_error_message")
    is_meta: bool | None = field(default=None, name="isSynthetic")
    parent_tool_use_id: str | None = None
    written_at: str | None = None
    event: Event | None = None


class System(Struct):
    """The fields of `init` and of the lines about tasks."""

    claude_code_version: str | None = None
    cwd: str | None = None
    model: str | None = None
    permissionMode: str | None = None
    branch: str | None = None
    task_id: str | None = None
    task_type: str | None = None
    tool_use_id: str | None = None
    is_backgrounded: bool | None = None
    description: str | None = None
    summary: str | None = None


class PricedUsage(ModelUsage):
    cost_usd: float = field(default=0, name="costUSD")


class Result(Struct):
    is_error: bool | None = None
    result: str | None = None
    num_turns: int | None = None
    stop_reason: str | None = None
    usage: ApiUsage | None = None
    """One turn of the main conversation."""
    modelUsage: dict[str, ModelUsage] = {}
    total_cost_usd: float | None = None
    """These two are running counters, and include subagents and side requests."""
    model_usage_since_last_result: dict[str, PricedUsage] | None = None
