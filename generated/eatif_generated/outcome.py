# Generated from spec/ by `nox -s generate`. Do not edit.

from msgspec import Struct

from eatif_generated.brief import Brief


class OutcomeExtra(Brief, Struct, omit_defaults=True, kw_only=True):
    """The `extra` of a Harbor trial, an ALE run or a graded run of Builder."""

    job_name: str | None = None
    """The Harbor job that the trial is part of."""
    task_path: str | None = None
    """The task: its name in Harbor, or its path in ALE."""
    trial_name: str | None = None
    """The name of the Harbor trial."""
    agent_label: str | None = None
    """The label under which the evaluation ran the agent."""
    model_label: str | None = None
    """The model that the evaluation gave the agent. Its log may spell it otherwise."""
    reward: float | None = None
    """The grader's score: the only one of `rewards`, or the one named reward. Absent unless it is valid."""
    rewards: dict[str, float] | None = None
    """All that the grader gave, by name, valid or not."""
    step_rewards: dict[str, dict[str, float]] | None = None
    """The same for each graded step of a multi-step trial, by the step's name and in its order."""
    reward_is_valid: bool | None = None
    """False when the run was not graded, or its infrastructure failed. Without this key, a reward is valid."""
    status: str | None = None
    """How the run ended, such as completed, timeout, failed, cancelled, killed or unfinished."""
    exception_type: str | None = None
    """The exception that the run met. Of several, the first that makes its reward invalid."""
    total_duration_ms: int | None = None
    """The run's time in milliseconds. A Harbor trial's includes its setup and its grading."""
