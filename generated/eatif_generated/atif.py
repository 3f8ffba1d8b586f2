# Generated from spec/ by `nox -s generate`. Do not edit.

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from eatif_generated.brief import Brief


class Agent(Brief, Struct, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    """The program that produced the trajectory."""

    name: str
    """The name of the agent or harness."""
    version: str
    """Its version."""
    model_name: str | None = None
    """The model of every step that names none of its own."""
    tool_definitions: list[dict[str, Any]] | None = None
    """The tools offered to the model, each in OpenAI's form, with `type` and `function`."""
    extra: dict[str, Any] | None = None
    """Custom data about the agent, kept exactly as given."""


class ToolCall(Brief, Struct, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    """One call of a tool by the model."""

    tool_call_id: str
    """The identity of the call, which its results refer to."""
    function_name: str
    """The name of the tool."""
    arguments: dict[str, Any]
    """The arguments, kept exactly as given. The object may be empty."""
    extra: dict[str, Any] | None = None
    """Custom data about the call, kept exactly as given."""


class SubagentTrajectoryRef(Brief, Struct, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    """A pointer to a subagent's trajectory, embedded or in another file."""

    trajectory_id: str | None = None
    """The trajectory_id of an entry in the parent's subagent_trajectories. Required unless there is a
    trajectory_path."""
    session_id: str | None = None
    """The run that the subagent belongs to. It informs, and never resolves the reference."""
    trajectory_path: str | None = None
    """The path or URL of the subagent's own file."""
    extra: dict[str, Any] | None = None
    """Custom data about the reference, kept exactly as given."""


class Metrics(Brief, Struct, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    """The tokens and cost of one step."""

    prompt_tokens: int | None = None
    """All input tokens, cached ones included."""
    completion_tokens: int | None = None
    """All output tokens, reasoning and tool calls included."""
    cached_tokens: int | None = None
    """The part of prompt_tokens that was read from a cache."""
    cost_usd: float | None = None
    """The cost of the step in US dollars."""
    prompt_token_ids: list[int] | None = None
    """The id of each input token."""
    completion_token_ids: list[int] | None = None
    """The id of each output token."""
    logprobs: list[float] | None = None
    """The log probability of each output token."""
    extra: dict[str, Any] | None = None
    """Other counts, such as `cache_creation_input_tokens` and `reasoning_tokens`, kept exactly as given."""


class FinalMetrics(Brief, Struct, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    """Totals for a trajectory."""

    total_prompt_tokens: int | None = None
    """The sum of prompt_tokens."""
    total_completion_tokens: int | None = None
    """The sum of completion_tokens."""
    total_cached_tokens: int | None = None
    """The sum of cached_tokens."""
    total_cost_usd: float | None = None
    """The cost of the run in US dollars, subagents included."""
    total_steps: Annotated[int, Meta(ge=0)] | None = None
    """The number of steps. If it differs from the length of steps, notes says why."""
    extra: dict[str, Any] | None = None
    """Custom data about the totals, kept exactly as given."""


class MediaSource(Brief, Struct, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    """Where the media is. Media parts have it, and no others."""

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
    """The format of the image. Or: The format of the recording."""
    path: str
    """A path, absolute or relative to the trajectory's file, or a URL. Never the data itself."""
    duration_sec: Annotated[float, Meta(ge=0.0)] | None = None
    """The length of the recording in seconds."""


class ContentPart(Brief, Struct, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    """One piece of a message or result that mixes text and media."""

    type: Literal['text', 'image', 'audio']
    """The kind of part."""
    text: str | None = None
    """The text. Text parts have it, and no others."""
    source: MediaSource | None = None
    """Where the media is. Media parts have it, and no others."""


class ObservationResult(Brief, Struct, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    """The result of one tool call or system event."""

    source_call_id: str | None = None
    """The tool_call_id of a call in the same step. Absent when no call caused the result."""
    content: str | list[ContentPart] | None = None
    """The output, as text or as parts."""
    subagent_trajectory_ref: list[SubagentTrajectoryRef] | None = None
    """The subagents that ran to produce the result."""
    extra: dict[str, Any] | None = None
    """Custom data about the result, kept exactly as given."""


class Observation(Brief, Struct, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    """What the environment returned in a step."""

    results: list[ObservationResult]
    """One entry for each result."""


class Step(Brief, Struct, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    """One turn: a prompt, a model response with its calls and their results, or a system event."""

    step_id: Annotated[int, Meta(ge=1)]
    """The position of the step: 1, 2, 3 and so on."""
    timestamp: str | None = None
    """When the step happened, in ISO 8601."""
    source: Literal['system', 'user', 'agent']
    """Who produced the step."""
    model_name: str | None = None
    """The model that answered. Agent steps only."""
    reasoning_effort: str | float | None = None
    """How hard the model was asked to think, as a word or a number. Agent steps only."""
    message: str | list[ContentPart]
    """What was said, as text or as parts. It may be empty."""
    reasoning_content: str | None = None
    """The model's visible reasoning. Agent steps only."""
    tool_calls: list[ToolCall] | None = None
    """The tools that the model called. Agent steps only."""
    observation: Observation | None = None
    """What came back from the calls, or from a system event."""
    metrics: Metrics | None = None
    """The tokens and cost of the step. Agent steps only."""
    is_copied_context: bool | None = None
    """True when the step was copied from an earlier trajectory. Such a step is no training target."""
    llm_call_count: Annotated[int, Meta(ge=0)] | None = None
    """How many inferences the step stands for. With 0, an agent step has no metrics and no reasoning."""
    extra: dict[str, Any] | None = None
    """Custom data about the step, kept exactly as given. By convention, `context_management` marks a context
    boundary on a system step, with a `type` (compaction, pruning, injection) and a `boundary` (replace, append,
    truncate)."""


class Trajectory(Brief, Struct, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    """One run of one agent: who ran, each step in order, and the totals."""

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
    """The version of ATIF that this trajectory follows."""
    session_id: str | None = None
    """The run that this trajectory belongs to. A parent, its subagents and its continuations may share it."""
    trajectory_id: str | None = None
    """The identity of this document. References find an embedded subagent by it."""
    agent: Agent
    """The agent that ran."""
    steps: Annotated[list[Step], Meta(min_length=1)]
    """The conversation, in order."""
    notes: str | None = None
    """Free text, such as why the totals differ from the steps."""
    final_metrics: FinalMetrics | None = None
    """Totals for the whole run."""
    continued_trajectory_ref: str | None = None
    """The file in which the run goes on, if it was split."""
    extra: dict[str, Any] | None = None
    """Custom data about the run, kept exactly as given."""
    subagent_trajectories: "list[Trajectory] | None" = None
    """Complete trajectories of the subagents, each with a trajectory_id that no sibling has."""
