# Generated from spec/ by `nox -s generate`. Do not edit.
"""The ATIF models for a verdict on JSON text: as recheck.py, with messages and results left undecoded."""

from typing import Annotated, Literal

from eatif_generated.user_data import Arguments, Extra, ToolDefinition
from msgspec import UNSET, Meta, Raw, Struct, UnsetType


class Agent(Struct, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    name: str
    version: str
    model_name: str | None = None
    tool_definitions: list[ToolDefinition] | None = None
    extra: Extra | None = None


class ToolCall(Struct, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    tool_call_id: str
    function_name: str
    arguments: Arguments
    extra: Extra | None = None


class SubagentTrajectoryRef(Struct, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    trajectory_id: str | None = None
    session_id: str | None = None
    trajectory_path: str | None = None
    extra: Extra | None = None


class Metrics(Struct, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    cached_tokens: int | None = None
    cost_usd: float | None = None
    prompt_token_ids: list[int] | None = None
    completion_token_ids: list[int] | None = None
    logprobs: list[float] | None = None
    extra: Extra | None = None


class FinalMetrics(Struct, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    total_prompt_tokens: int | None = None
    total_completion_tokens: int | None = None
    total_cached_tokens: int | None = None
    total_cost_usd: float | None = None
    total_steps: Annotated[int, Meta(ge=0)] | None = None
    extra: Extra | None = None


class MediaSource(Struct, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    media_type: Literal[
        'image/jpeg',
        'image/png',
        'image/gif',
        'image/webp',
        'audio/wav',
        'audio/mpeg',
        'audio/mp4',
        'audio/aac',
        'audio/ogg',
        'audio/flac',
        'audio/webm',
        'audio/aiff',
    ]
    path: str
    duration_sec: Annotated[float, Meta(ge=0.0)] | None = None


class ObservationResult(Struct, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    source_call_id: str | None = None
    content: Raw | UnsetType = UNSET
    subagent_trajectory_ref: list[SubagentTrajectoryRef] | None = None
    extra: Extra | None = None


class ContentPart(Struct, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    type: Literal['text', 'image', 'audio']
    text: str | None = None
    source: MediaSource | None = None


class Observation(Struct, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    results: list[ObservationResult]


class Step(Struct, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    step_id: Annotated[int, Meta(ge=1)]
    timestamp: str | None = None
    source: Literal['system', 'user', 'agent']
    model_name: str | None = None
    reasoning_effort: str | float | None = None
    message: Raw
    reasoning_content: str | None = None
    tool_calls: list[ToolCall] | None = None
    observation: Observation | None = None
    metrics: Metrics | None = None
    is_copied_context: bool | None = None
    llm_call_count: Annotated[int, Meta(ge=0)] | None = None
    extra: Extra | None = None


class Trajectory(Struct, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    schema_version: Literal[
        'ATIF-v1.0',
        'ATIF-v1.1',
        'ATIF-v1.2',
        'ATIF-v1.3',
        'ATIF-v1.4',
        'ATIF-v1.5',
        'ATIF-v1.6',
        'ATIF-v1.7',
        'ATIF-v1.8',
    ]
    session_id: str | None = None
    trajectory_id: str | None = None
    agent: Agent
    steps: Annotated[list[Step], Meta(min_length=1)]
    notes: str | None = None
    final_metrics: FinalMetrics | None = None
    continued_trajectory_ref: str | None = None
    extra: Extra | None = None
    subagent_trajectories: "list[Trajectory] | None" = None
