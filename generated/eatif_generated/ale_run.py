# Generated from spec/ by `nox -s generate`. Do not edit.

from typing import Any, Literal

from msgspec import Struct, field

from eatif_generated.brief import Brief


class RunAgent(Brief, Struct, kw_only=True):
    """The agent and its settings."""

    id: str
    """The user's label for this agent, from which its folder is named."""
    class_: str | None = field(name='class', default=None)
    """The harness's key, or the dotted path of its class."""
    name: str | None = None
    """The name in the trajectory, and of the folder in origin_log/."""
    version: str | None = None
    """The harness's version."""
    model: str | None = None
    """The model that it was set to use."""
    executor: str | None = None
    """Where it ran, such as sandbox, local or docker."""
    config_repr: dict[str, Any] | None = None
    """The user's settings for it."""


class RunTask(Brief, Struct, kw_only=True):
    """The task and its variant."""

    slug: str
    """The name of its folder: the task with two underscores for each slash."""
    path: str
    """The task, with `tasks/` in front."""
    variant_index: int
    """Which variant was run, from 0."""


class RunError(Brief, Struct, kw_only=True):
    """An exception, as text."""

    type: str
    """The name of its class."""
    message: str
    """Its message."""
    traceback: str | None = None
    """Where it was raised. A timeout has none."""


class Timings(Brief, Struct, kw_only=True):
    """The run's times."""

    duration_s: float
    """Seconds from start to end."""


class RunUsage(Brief, Struct, kw_only=True):
    """The trajectory's totals and outcome."""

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


class Termination(Brief, Struct, kw_only=True):
    """Why a run ended."""

    reason: Literal['completed', 'timeout', 'failed', 'cancelled']
    """The same as the run's status."""
    phase: str | None = None
    """The phase in which it went wrong, such as env_start, agent_run or evaluation."""
    category: str | None = None
    """The kind of failure, such as rate_limited, auth_failed or transport_error."""
    error: RunError | None = None
    """What went wrong."""


class Run(Brief, Struct, kw_only=True):
    """The summary of one run."""

    schema_version: Literal[2]
    """The version of this file's format."""
    run_id: str
    """The agent, model and task slugs, the variant and the start time, joined by two underscores."""
    timestamp_utc: str
    """When this file was written, in ISO 8601."""
    agent: RunAgent
    """Who ran."""
    task: RunTask
    """What was to be done."""
    status: Literal['completed', 'timeout', 'failed', 'cancelled']
    """How the run ended, grading included."""
    score: float | None
    """The grader's score. A run that failed or timed out may have one."""
    termination: Termination
    """Why it ended."""
    timings: Timings
    """How long it took."""
    usage: RunUsage | None
    """A copy of the trajectory's final_metrics. Null when there is no trajectory."""
