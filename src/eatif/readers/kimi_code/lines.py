"""The records of a wire, and of the `state.json` that describes its session."""

from typing import Any

from eatif.model.transcript import ToolCall, Usage
from eatif.readers.kit.values import Camel, arguments_of


class Tokens(Camel):
    input_other: int = 0
    input_cache_read: int = 0
    input_cache_creation: int = 0
    output: int = 0

    def split(self) -> Usage:
        return Usage(self.input_other, self.input_cache_read, self.input_cache_creation, self.output)


class MediaUrl(Camel):
    url: str = ""


class Part(Camel):
    type: str = ""
    text: str = ""
    think: str = ""
    image_url: MediaUrl | None = None
    audio_url: MediaUrl | None = None
    video_url: MediaUrl | None = None


class Result(Camel):
    output: str | list[Part] = ""
    is_error: bool | None = None
    note: str | None = None
    duration_ms: float | None = None


class Event(Camel):
    type: str = ""
    uuid: str | None = None
    part: Part | None = None
    tool_call_id: str = ""
    name: str = ""
    args: Any = None
    result: Result | None = None
    usage: Tokens | None = None
    model: str | None = None
    message_id: str | None = None
    request_id: str | None = None
    finish_reason: str | None = None


class Line(Camel):
    """What most lines need. The others are decoded again, as `Details`."""

    type: str = ""
    time: float | None = None
    event: Event | None = None


class Function(Camel):
    name: str = ""
    arguments: Any = None


class Call(Function):
    """The stream, and wires of protocol 1.0, have the name and the arguments under `function`."""

    id: str = ""
    function: Function | None = None

    def neutral(self) -> ToolCall:
        function = self.function or self
        return ToolCall(self.id, function.name, arguments_of(function.arguments))


class Origin(Camel):
    kind: str = "user"
    name: str | None = None
    variant: str | None = None
    trigger: str | None = None


class ContextMessage(Camel):
    role: str = "user"
    content: str | list[Part] = ""
    tool_calls: list[Call] = []
    tool_call_id: str = ""
    is_error: bool | None = None
    origin: Origin | None = None


class Tool(Camel):
    name: str = ""
    description: str | None = None
    parameters: Any = None


class Environment(Camel):
    cwd: str | None = None


class Details(Camel):
    input: list[Part] = []
    origin: Origin | None = None
    message: ContextMessage | None = None
    usage: Tokens | None = None
    usage_scope: str | None = None
    model: str | None = None
    model_alias: str | None = None
    profile_name: str | None = None
    thinking_effort: str | None = None
    system_prompt: str | None = None
    environment_disclosure: Environment | None = None
    agents_md_paths: list[str] = []
    tools: list[Tool] = []
    mode: str | None = None
    summary: str | ContextMessage | None = None
    context_summary: str | None = None
    compacted_count: int = 0
    protected_tail_start: int | None = None
    kept_user_message_count: int | None = None
    kept_head_user_message_count: int | None = None
    retention_strategy: str | None = None
    count: int = 0
    reason: str | None = None
    subagent_id: str = ""
    parent_tool_call_id: str | None = None
    description: str | None = None


class AgentState(Camel):
    parent_agent_id: str | None = None
    forked_from: str | None = None


class State(Camel):
    id: str | None = None
    title: str | None = None
    cwd: str | None = None
    work_dir: str | None = None
    updated_at: float | str | None = None
    forked_from: str | None = None
    agents: dict[str, AgentState] = {}
