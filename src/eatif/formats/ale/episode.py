"""What ALE knows about a run and ATIF has no field for. It travels in the trajectory's `extra`."""

from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from eatif_generated import ale, atif

KEPT_IN_EXTRA = frozenset(
    (
        "job_name",
        "trial_name",
        "agent_label",
        "model_label",
        "rewards",
        "step_rewards",
        "reward_is_valid",
        "exception_type",
    )
)
"""The parts of an outcome for which an ALE trajectory has no field."""


class Episode(Struct, kw_only=True, omit_defaults=True):
    """The keys are those that later revisions of ALE write in ATIF."""

    episode_id: str | None = None
    run_id: str | None = None
    task_path: str | None = None
    variant_index: int | None = None
    instruction: str | None = None
    reward: float | None = None
    status: str | None = None
    """One of run.json's, or `killed`."""
    started_at: str | None = None
    ended_at: str | None = None
    total_duration_ms: int | None = None
    timestamps_are_parse_times: bool | None = None
    job_name: str | None = None
    trial_name: str | None = None
    agent_label: str | None = None
    model_label: str | None = None
    rewards: dict[str, float] | None = None
    step_rewards: dict[str, dict[str, float]] | None = None
    reward_is_valid: bool | None = None
    exception_type: str | None = None

    def over(self, other: "Episode") -> "Episode":
        """With the other's facts where this one has none."""
        is_graded = other.reward is not None or other.reward_is_valid is False
        if is_graded and self.reward not in (None, other.reward):  # it was graded again
            other = replace(other, rewards=None, step_rewards=None, reward_is_valid=None)
        return Episode(**other.as_extra() | self.as_extra())

    def as_extra(self) -> dict[str, Any]:
        extra: dict[str, Any] = msgspec.to_builtins(self)
        return extra


def episode_in(*extras: dict[str, Any] | None) -> Episode:
    """Another producer may use one of the keys for something else, so a value of the wrong type is passed over."""
    facts: dict[str, Any] = {}
    for extra in filter(None, reversed(extras)):
        for key in extra.keys() & Episode.__struct_fields__:
            with suppress(msgspec.ValidationError, UnicodeError):
                facts |= msgspec.convert({key: extra[key]}, Episode).as_extra()
    return Episode(**facts)


def episode_of(trajectory: ale.Trajectory) -> Episode:
    totals = trajectory.final_metrics
    in_fields = Episode(
        episode_id=trajectory.episode_id,
        task_path=trajectory.task_path,
        variant_index=trajectory.variant_index,
        instruction=trajectory.instruction or None,
        reward=totals.reward if totals else None,
        status=totals.status if totals else None,
        started_at=trajectory.started_at or None,
        ended_at=trajectory.ended_at,
        total_duration_ms=(totals.total_duration_ms or None) if totals else None,
    )
    return in_fields.over(episode_in({key: trajectory.extra[key] for key in KEPT_IN_EXTRA & trajectory.extra.keys()}))


def episode_of_atif(trajectory: atif.Trajectory) -> Episode:
    """Later revisions of ALE put the reward and the status with the totals."""
    return episode_in(trajectory.extra, trajectory.final_metrics.extra if trajectory.final_metrics else None)
