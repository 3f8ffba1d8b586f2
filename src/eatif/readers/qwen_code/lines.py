"""The typed lines of a session file."""

from msgspec import Struct, field

from eatif.model.transcript import Usage
from eatif.readers.dialects.genai import AnyDisplay, Content
from eatif.readers.dialects.genai_usage import usage_of
from eatif.readers.kit.values import Camel


def qwen_usage(prompt: int, cached: int, output: int, thoughts: int | None, tool: int, total: int) -> Usage:
    """Most providers count the thoughts inside the output. Only a larger total says that they are apart."""
    if thoughts and total < prompt + output + thoughts:
        thoughts, total = min(thoughts, output), prompt + tool + output
    return usage_of(prompt, cached, output, thoughts, tool, total)


class UsageMetadata(Camel):
    prompt_token_count: int = 0
    cached_content_token_count: int = 0
    candidates_token_count: int = 0
    thoughts_token_count: int | None = None
    tool_use_prompt_token_count: int = 0
    total_token_count: int = 0

    def usage(self) -> Usage:
        return qwen_usage(
            self.prompt_token_count,
            self.cached_content_token_count,
            self.candidates_token_count,
            self.thoughts_token_count,
            self.tool_use_prompt_token_count,
            self.total_token_count,
        )


class Telemetry(Struct, gc=False):
    name: str = field(default="", name="event.name")
    response_id: str | None = None
    model: str | None = None
    prompt_id: str | None = None
    subagent_name: str | None = None
    function_name: str | None = None
    mcp_server_name: str | None = None
    input_token_count: int = 0
    cached_content_token_count: int = 0
    output_token_count: int = 0
    thoughts_token_count: int | None = None
    tool_token_count: int = 0
    total_token_count: int = 0

    def usage(self) -> Usage:
        return qwen_usage(
            self.input_token_count,
            self.cached_content_token_count,
            self.output_token_count,
            self.thoughts_token_count,
            self.tool_token_count,
            self.total_token_count,
        )


class Turn(Camel):
    role: str | None = None
    parts: Content = None


class BackgroundTask(Camel):
    task_id: str | None = None
    description: str | None = None


class Compression(Camel):
    trigger_reason: str | None = None


class Payload(Camel):
    info: Compression | None = None
    ui_event: Telemetry | None = None
    compressed_history: list[Turn] | None = None
    context_prefix_length: int | None = None
    custom_title: str | None = None
    parent_session_id: str | None = None
    background_task: BackgroundTask | None = None


class Outcome(Camel):
    call_id: str | None = None
    status: str | None = None
    result_display: AnyDisplay = None


class Origin(Camel):
    session_id: str | None = None


class Settings(Camel):
    approval_mode: str | None = None


class Line(Camel):
    type: str = ""
    subtype: str | None = None
    uuid: str | None = None
    parent_uuid: str | None = None
    session_id: str | None = None
    timestamp: str | None = None
    provenance: str | None = None
    cwd: str | None = None
    version: str | None = None
    git_branch: str | None = None
    message: Turn | None = None
    model: str | None = None
    usage_metadata: UsageMetadata | None = None
    tool_call_result: Outcome | None = None
    system_payload: Payload | None = None
    execution_context: Settings | None = None
    forked_from: Origin | None = None
    is_sidechain: bool | None = None
    agent_id: str | None = None
    agent_name: str | None = None


class Flags(Camel):
    model: str | None = None


class SubagentMeta(Camel):
    tool_use_id: str | None = None
    agent_type: str | None = None
    description: str | None = None
    parent_agent_id: str | None = None
    model: str | None = None
    persisted_cli_flags: Flags | None = None
