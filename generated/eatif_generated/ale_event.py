# Generated from spec/ by `nox -s generate`. Do not edit.

from typing import Any

from msgspec import Struct, field

from eatif_generated.brief import Brief


class Event(Brief, Struct, kw_only=True):
    """A phase of a run. The agent's steps are in the trajectory."""

    ts: str
    """When it happened, in ISO 8601."""
    type: str
    """What happened, such as run_started, agent_finished or run_completed."""
    run_id: str
    """The run, as in run.json."""
    data: dict[str, Any] = field(default_factory=dict)
    """Its details, which depend on the type. Left out when there are none."""


class RunStarted(Brief, Struct, kw_only=True):
    """What is about to run."""

    agent: str | None = None
    """The user's label for the agent."""
    agent_class: str | None = None
    """The harness's key."""
    model: str | None = None
    """The model that it is set to use."""
    task: str | None = None
    """The task, without `tasks/` in front."""
    variant_index: int | None = None
    """Which variant of the task."""
    executor: str | None = None
    """Where the agent runs."""


class AgentFinished(Brief, Struct, kw_only=True):
    """How the agent's work ended."""

    status: str | None = None
    """completed, timeout or failed."""
    error: str | None = None
    """What went wrong."""


class OutputGather(Brief, Struct, kw_only=True):
    """What became of the agent's files."""

    transport: str | None = None
    """How they were moved, such as local, gcs or s3."""
    files: int | None = None
    """How many were collected."""
    bytes: int | None = None
    """Their size."""
    gcs_path: str | None = None
    """Where they are in Cloud Storage."""
    s3_path: str | None = None
    """Where they are in S3."""
    reason: str | None = None
    """Why none were collected."""
    error: str | None = None
    """Why collecting them failed."""


class ScreenshotsPersisted(Brief, Struct, kw_only=True):
    """The images that were moved to screenshots/."""

    count: int | None = None
    """How many."""


class RunFailed(Brief, Struct, kw_only=True):
    """An exception that ended the run."""

    error_type: str | None = None
    """The name of its class."""
    message: str | None = None
    """Its message."""
    phase: str | None = None
    """The phase in which it was raised."""
    category: str | None = None
    """The kind of failure."""


class RunCancelled(Brief, Struct, kw_only=True):
    """A run that was stopped from outside."""

    phase: str | None = None
    """The phase that it was in."""
    reason: str | None = None
    """keyboard_interrupt or cancelled."""


class RunCompleted(Brief, Struct, kw_only=True):
    """The end of a run, whether it went well or not."""

    status: str | None = None
    """The same as in run.json."""
    score: float | None = None
    """The grader's score."""
    total_duration_s: float | None = None
    """Seconds from start to end."""
