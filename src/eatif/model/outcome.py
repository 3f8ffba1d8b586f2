"""How a run was graded. It travels in the trajectory's `extra`, as spec/eatif/outcome-v1.0.schema.json describes."""

import math
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct

from eatif_generated import atif

# The keys of `extra`, where they differ from the fields' names: these two are ALE's.
_KEYS = {"task": "task_path", "duration_ms": "total_duration_ms", "agent": "agent_label"}
_KEYS |= {"job": "job_name", "trial": "trial_name", "exception": "exception_type", "model": "model_label"}

NO_LOG = "The run has no log."
"""The one step of a run that has an outcome and no conversation."""


class Outcome(Struct, kw_only=True, omit_defaults=True, rename=_KEYS):
    job: str | None = None
    task: str | None = None
    trial: str | None = None
    agent: str | None = None
    """The label under which the evaluation ran the agent."""
    model: str | None = None
    """The model that the evaluation gave the agent. Its log may spell it otherwise."""
    reward: float | None = None
    """None unless the reward is valid."""
    rewards: dict[str, float] | None = None
    """All that the grader gave, by name, valid or not."""
    step_rewards: dict[str, dict[str, float]] | None = None
    """The same for each graded step of a multi-step trial, by the step's name."""
    reward_is_valid: bool | None = None
    status: str | None = None
    exception: str | None = None
    """The type of the exception that the run met."""
    duration_ms: int | None = None

    def as_extra(self) -> dict[str, Any]:
        extra: dict[str, Any] = msgspec.to_builtins(self)
        return extra


OUTCOME_KEYS = frozenset(Outcome.__struct_encode_fields__)


def outcome_of(trajectory: atif.Trajectory) -> Outcome | None:
    """Gives the outcome that a trajectory records, or None."""
    totals = trajectory.final_metrics
    return outcome_in(trajectory.extra, totals.extra if totals else None)  # later revisions of ALE use the totals


def outcome_in(*extras: dict[str, Any] | None) -> Outcome | None:
    """Gives the outcome in these `extra` objects, of which the first to hold a key wins."""
    facts: dict[str, Any] = {}
    for extra in filter(None, reversed(extras)):
        for key in extra.keys() & OUTCOME_KEYS:
            if extra[key] is not None:
                with suppress(msgspec.ValidationError, UnicodeError):  # another producer's key of the same name
                    msgspec.convert({key: extra[key]}, Outcome)
                    facts[key] = extra[key]
    if not facts:
        return None
    outcome = msgspec.convert(facts, Outcome)
    if outcome.reward is not None:
        outcome.reward_is_valid = outcome.reward_is_valid is not False and math.isfinite(outcome.reward)
        if not outcome.reward_is_valid:
            outcome.reward = None
    return outcome
