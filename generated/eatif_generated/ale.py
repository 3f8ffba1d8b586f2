# Generated from spec/ by `nox -s generate`. Do not edit.

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from eatif_generated.brief import Brief


class AgentInfo(Brief, Struct, kw_only=True, forbid_unknown_fields=True):
    """The program that produced the trajectory."""

    name: str
    """The harness, such as claude-code. It decides what input_tokens includes."""
    version: str | None = None
    """Its version."""
    model: str | None = None
    """The model that it was set to use."""
    extra: dict[str, Any] = field(default_factory=dict)
    """Custom data about the agent."""


class ToolCall(Brief, Struct, kw_only=True, forbid_unknown_fields=True):
    """One use of a tool."""

    id: str = ''
    """What its result refers to. Empty when the log has none."""
    name: str
    """The tool."""
    arguments: dict[str, Any] = field(default_factory=dict)
    """Its input."""


class ImageSource(Brief, Struct, kw_only=True, forbid_unknown_fields=True):
    """Where an image is."""

    type: Literal['path', 'url', 'base64'] = 'path'
    """Which field holds it: path, url or, for base64, data."""
    path: str | None = None
    """Its file, relative to the run directory."""
    url: str | None = None
    """Its address."""
    data: str | None = None
    """Its bytes in base64. A written run has them in screenshots/ instead."""
    media_type: str = 'image/png'
    """Its media type."""
    alt_text: str | None = None
    """What it shows, in words."""


class StepMetrics(Brief, Struct, kw_only=True, forbid_unknown_fields=True):
    """What one step used. Null means unknown."""

    input_tokens: int | None = None
    """Input tokens. Whether cached ones are among them depends on the agent's name."""
    output_tokens: int | None = None
    """Output tokens."""
    cache_read_tokens: int | None = None
    """Input tokens read from a cache."""
    cache_creation_tokens: int | None = None
    """Input tokens written to a cache."""
    cost_usd: float | None = None
    """The cost in US dollars."""
    duration_ms: int | None = None
    """The time taken, in milliseconds."""


class FinalMetrics(Brief, Struct, kw_only=True, forbid_unknown_fields=True):
    """Sums over the trajectory's own steps, and its outcome. Zero also stands for unknown."""

    total_steps: int = 0
    """The number of steps, of every source."""
    total_input_tokens: int = 0
    """Input tokens, in the same sense as on the steps."""
    total_output_tokens: int = 0
    """Output tokens."""
    total_cache_read_tokens: int = 0
    """Input tokens read from a cache."""
    total_cache_creation_tokens: int = 0
    """Input tokens written to a cache."""
    total_cost_usd: float = 0.0
    """The cost in US dollars."""
    total_duration_ms: int = 0
    """The time from started_at to ended_at, in milliseconds."""
    reward: float | None = None
    """The grader's score."""
    status: Literal['completed', 'timeout', 'failed'] = 'completed'
    """How the agent's work ended."""


class ContentPart(Brief, Struct, kw_only=True, forbid_unknown_fields=True):
    """A piece of text or an image."""

    type: Literal['text', 'image']
    """Which of the two it is."""
    text: str | None = None
    """The text of a text part."""
    image: ImageSource | None = None
    """The image of an image part."""


class ToolResult(Brief, Struct, kw_only=True, forbid_unknown_fields=True):
    """What one call returned."""

    tool_call_id: str
    """The id of the call. It may be empty, or match none."""
    content: list[ContentPart] = field(default_factory=list)
    """The output, always as parts."""
    is_error: bool = False
    """Whether the call failed."""


class Observation(Brief, Struct, kw_only=True, forbid_unknown_fields=True):
    """The environment's answer."""

    results: list[ToolResult] = field(default_factory=list)
    """The results, which find their calls by id and not by position."""
    error: str | None = None
    """A failure of the environment itself."""


class Step(Brief, Struct, kw_only=True, forbid_unknown_fields=True):
    """A prompt, a response or a part of one, the results of calls, or a note from the system."""

    step_id: Annotated[int, Meta(ge=1)]
    """The position of the step: 1, 2, 3 and so on."""
    timestamp: str = ''
    """In ISO 8601, and empty when unknown. ALE writes when it parsed the log; eatif writes when the step happened."""
    source: Literal['system', 'user', 'agent', 'environment']
    """Who produced the step."""
    message: str | list[ContentPart] | None = None
    """What was said, as text or as parts."""
    reasoning: str | None = None
    """The model's visible reasoning."""
    tool_calls: list[ToolCall] = field(default_factory=list)
    """The tools that the model called."""
    observation: Observation | None = None
    """What came back from earlier calls. It belongs on an environment step."""
    metrics: StepMetrics | None = None
    """The step's tokens, cost and duration. On a system step, usage that belongs to no response."""
    extra: dict[str, Any] = field(default_factory=dict)
    """Custom data about the step."""


class Trajectory(Brief, Struct, kw_only=True, forbid_unknown_fields=True):
    """One episode of one agent on one task."""

    schema_version: Literal['ALE-v1.0'] = 'ALE-v1.0'
    """The version of the format."""
    episode_id: str
    """The identity of the episode, usually 32 hex digits. It is not the run_id."""
    agent: AgentInfo
    """The agent that ran."""
    task_path: str
    """The task, such as math/sum, without `tasks/` in front."""
    variant_index: int
    """Which variant of the task was run, from 0."""
    instruction: str = ''
    """The prompt that set the task."""
    steps: list[Step] = field(default_factory=list)
    """What happened, in order."""
    final_metrics: FinalMetrics | None = None
    """The totals and the outcome."""
    started_at: str = ''
    """When the episode began, in ISO 8601. Empty when unknown."""
    ended_at: str | None = None
    """When it ended, in ISO 8601."""
    subagent_trajectories: "list[Trajectory]" = field(default_factory=list)
    """Complete trajectories of the subagents."""
    continued_trajectory_ref: str | None = None
    """The relative path of the file that holds the steps before these. ATIF's field of this name points forward."""
    extra: dict[str, Any] = field(default_factory=dict)
    """Custom data about the episode."""
