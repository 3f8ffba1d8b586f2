"""The shapes of Copilot's events."""

from typing import Any

from eatif.model.transcript import Usage
from eatif.readers.dialects.openai import split_prompt
from eatif.readers.kit.values import Camel

_NANO_AIU_PER_USD = 10**11  # an AI credit is one cent


def usd(nano_aiu: float | None) -> float:
    return (nano_aiu or 0) / _NANO_AIU_PER_USD


class Place(Camel):
    cwd: str | None = None
    repository: str | None = None
    repository_host: str | None = None
    branch: str | None = None


class Charge(Camel):
    total_nano_aiu: float | None = None


class Receipt(Camel):
    source_session_id: str | None = None
    sequence: int | None = None


class Counts(Camel):
    model: str | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    cache_read_tokens: int | None = None
    cache_write_tokens: int | None = None
    reasoning_tokens: int | None = None
    copilot_usage: Charge | None = None
    api_call_id: str | None = None
    finish_reason: str | None = None
    interaction_type: str | None = None
    accounting: Receipt | None = None

    def split(self) -> Usage:
        """The charge is zero with a provider of the user's own, which bills elsewhere."""
        usage = split_prompt(
            self.input_tokens,
            self.output_tokens,
            self.cache_read_tokens,
            self.cache_write_tokens,
            self.reasoning_tokens,
        )
        usage.cost_usd = usd(self.copilot_usage.total_nano_aiu if self.copilot_usage else None) or None
        return usage


class ModelMetrics(Camel):
    usage: Counts | None = None


class ToolRequest(Camel):
    tool_call_id: str = ""
    name: str = ""
    arguments: Any = None
    intention_summary: str | None = None
    mcp_server_name: str | None = None


class Asset(Camel):
    """An attachment or a tool's binary result: inline, or by the id of an earlier event that holds it."""

    data: str | None = None
    asset_id: str | None = None
    mime_type: str | None = None
    byte_length: int | None = None
    display_name: str | None = None
    path: str | None = None
    url: str | None = None


class Outcome(Camel):
    content: str | None = None
    detailed_content: str | None = None
    binary_results_for_llm: list[Asset] | None = None
    kind: str | None = None


class ShellExecution(Camel):
    exit_code: int | None = None


class Failure(Camel):
    message: str | None = None


class Notice(Camel):
    type: str | None = None
    agent_id: str | None = None
    description: str | None = None


class Data(Counts):
    """The fields of every event that is read in part. Other events may use these names for other shapes."""

    session_id: str | None = None
    detached_from_spawning_parent_session_id: str | None = None
    copilot_version: str | None = None
    context: Place | str | None = None
    selected_model: str | None = None
    new_model: str | None = None
    chosen_model: str | None = None
    reasoning_effort: str | None = None
    allow_all_permissions: bool | None = None
    title: str | None = None

    content: Any = None
    transformed_content: str | None = None
    source: Any = None
    agent_mode: str | None = None
    is_autopilot_continuation: bool | None = None
    attachments: list[Asset] | None = None
    kind: Notice | str | None = None

    message_id: str | None = None
    request_id: str | int | None = None
    chunk_count: int | None = None
    reasoning_text: str | None = None
    tool_requests: list[ToolRequest] | None = None

    tool_call_id: str | None = None
    parent_tool_call_id: str | None = None
    tool_name: str | None = None
    mcp_server_name: str | None = None
    arguments: Any = None
    is_user_requested: bool | None = None
    success: bool | None = None
    shell_execution: ShellExecution | None = None
    result: Outcome | str | None = None
    error: Failure | str | None = None
    agent_name: str | None = None

    asset_id: str | None = None
    mime_type: str | None = None
    data: Any = None

    usage: Counts | None = None
    summary_content: str | None = None
    compaction_tokens_used: Counts | None = None
    model_metrics: dict[str, ModelMetrics | None] | None = None
    total_nano_aiu: float | None = None


class Event(Camel):
    type: str = ""
    id: str | None = None
    timestamp: str | None = None
    agent_id: str | None = None
    ephemeral: bool | None = None
    session_id: str | None = None
    data: Data | None = None
