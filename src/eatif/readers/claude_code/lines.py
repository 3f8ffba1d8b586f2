"""The typed lines of a session file. Fields that are not listed here are skipped without being decoded."""

from typing import Any

from msgspec import Struct, field

from eatif.readers.dialects.anthropic import ApiMessage, ApiUsage
from eatif.readers.kit.values import Camel


class Hunk(Camel):
    lines: list[str] = []


class GitCommit(Camel):
    sha: str | None = None
    branch: str | None = None


class GitOperation(Camel):
    commit: GitCommit | None = None


class ToolDetails(Camel):
    file_path: str | None = None
    structured_patch: list[Hunk] | None = None
    git_operation: GitOperation | None = None
    agent_id: str | None = None
    resolved_model: str | None = None
    usage: ApiUsage | str | None = None
    """Of a subagent's last request only."""
    run_id: str | None = None
    interrupted: bool | None = None


class Origin(Camel):
    kind: str | None = None


class Line(Camel):
    type: str = ""
    subtype: str | None = None
    uuid: str | None = None
    parent_uuid: str | None = None
    timestamp: str | None = None
    session_id: str | None = None
    version: str | None = None
    entrypoint: str | None = None
    cwd: str | None = None
    git_branch: str | None = None
    is_sidechain: bool | None = None
    agent_id: str | None = None
    message: ApiMessage | str | None = None

    request_id: str | None = None
    request_session_id: str | None = None
    effort: str | float | None = None
    is_api_error_message: bool | None = None

    tool_use_result: ToolDetails | str | list[Any] | float | bool | None = None
    is_meta: bool | None = None
    is_compact_summary: bool | None = None
    prompt_source: str | None = None
    origin: Origin | str | None = None
    permission_mode: str | None = None


class ModelUsage(Camel):
    """One model's part of `cost-state`, and of a stream's `result`."""

    input_tokens: int = 0
    output_tokens: int = 0
    thinking_tokens: int | None = None
    cache_read_input_tokens: int = 0
    cache_creation_input_tokens: int = 0
    one_hour_tokens: int = field(default=0, name="cacheCreationEphemeral1hInputTokens")
    web_search_requests: int = 0


class CostState(Struct):
    totalCostUSD: float | None = None
    modelUsage: dict[str, ModelUsage] = {}
    hasUnknownModelCost: bool = False


class ToolSchema(Struct):
    name: str = ""
    description: str | None = None
    input_schema: Any = None


class SubagentMeta(Camel):
    tool_use_id: str | None = None
    agent_type: str | None = None
    description: str | None = None
    parent_agent_id: str | None = None
