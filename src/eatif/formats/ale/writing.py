"""An EATIF trajectory as an ALE trajectory and its screenshots."""

import hashlib
from datetime import datetime
from typing import Any, Literal

import msgspec

from eatif.base.errors import InvalidTrajectoryError
from eatif.export.pricing import Pricer
from eatif.formats.ale.clock import Clock, ale_time, milliseconds, present, utc
from eatif.formats.ale.costs import priced
from eatif.formats.ale.episode import KEPT_IN_EXTRA, Episode, episode_in, episode_of_atif
from eatif.formats.ale.screenshots import Screenshots
from eatif.formats.ale.step_writing import UNDATED, StepWriter, own_extra
from eatif.formats.ale.tokens import Counting, ale_name
from eatif.formats.ale.usage_steps import UsageSteps
from eatif.model.dumping import json_chunks
from eatif.model.extensions import extension_data
from eatif.model.usage import Spent
from eatif.model.walk import text_of
from eatif.version import __version__
from eatif_generated import ale, atif

_STATUSES: dict[str | None, Literal["timeout", "failed"]] = {
    "timeout": "timeout",
    "failed": "failed",
    "cancelled": "failed",
    "killed": "failed",
    "unfinished": "failed",
}


def ale_status(status: str | None) -> Literal["completed", "timeout", "failed"]:
    return _STATUSES.get(status) or "completed"


def to_ale(
    trajectory: atif.Trajectory, images: dict[str, bytes], pricer: Pricer | None = None, *, run: Episode | None = None
) -> tuple[ale.Trajectory, dict[str, bytes]]:
    """`images` and the screenshots are both by relative path. `run` has the facts of a run directory being written."""
    episode = episode_of_atif(trajectory)
    screenshots = Screenshots(images, numbered=run is not None)
    written, _ = _written(trajectory, run.over(episode) if run else episode, screenshots, pricer or Pricer(), None)
    _require_valid(written)
    return written, screenshots.files


def _written(
    trajectory: atif.Trajectory,
    episode: Episode,
    screenshots: Screenshots,
    pricer: Pricer,
    parent: ale.Trajectory | None,
) -> tuple[ale.Trajectory, Spent]:
    trajectory = priced(trajectory, pricer, is_root=parent is None)
    agent = trajectory.agent
    counting = Counting(agent.name)
    clock = Clock(_first_moment(trajectory, episode, parent))
    writer = StepWriter(agent.model_name, counting, screenshots, clock, timed=not episode.timestamps_are_parse_times)
    prompt = _opening_prompt(trajectory)
    if prompt is None and episode.instruction:
        writer.append("user", None, message=episode.instruction, extra={UNDATED: True})
    for step in trajectory.steps:
        writer.add(step)

    started, ended = utc(episode.started_at) or clock.first, utc(episode.ended_at) or clock.latest
    written = ale.Trajectory(
        episode_id=episode.episode_id or _episode_id(trajectory, writer.steps, parent),
        agent=ale.AgentInfo(
            name=ale_name(agent.name),
            version=None if agent.version == "unknown" else agent.version,
            model=agent.model_name,
            extra=own_extra(agent.extra),
        ),
        task_path=episode.task_path or "unknown",
        variant_index=episode.variant_index or 0,
        instruction=episode.instruction or prompt or "",
        steps=writer.steps,
        started_at=ale_time(started),
        ended_at=ale_time(ended),
        extra=_extra(trajectory, episode),
    )
    usage_steps = UsageSteps(trajectory, _add_subagents(written, trajectory, episode, screenshots, pricer), counting)
    timed = sum(step.metrics.duration_ms or 0 for step in writer.steps if step.metrics)
    duration = max(episode.total_duration_ms or milliseconds(started, ended), timed)
    # The root's off-step usage includes its subagents'.
    for usage_step in usage_steps.steps(duration - timed, with_off_step=parent is None):
        writer.append("system", ended, metrics=usage_step.metrics, extra=usage_step.extra)
    if usage_steps.overrides_sums:
        written.extra["totals_source"] = "recorded"
    written.final_metrics = msgspec.structs.replace(
        usage_steps.final_metrics(with_off_step=parent is None),
        total_steps=len(writer.steps),
        total_duration_ms=duration,
        reward=None if episode.reward_is_valid is False else episode.reward,
        status=ale_status(episode.status),
    )
    return written, usage_steps.spent


def _add_subagents(
    written: ale.Trajectory, trajectory: atif.Trajectory, episode: Episode, screenshots: Screenshots, pricer: Pricer
) -> list[Spent]:
    """ALE has no link from a call to a subagent, so the subagent names the call."""
    runs = {run.get("trajectory_id"): run for run in extension_data(trajectory).get("subagent_runs") or ()}
    task = Episode(task_path=episode.task_path, variant_index=episode.variant_index)
    spent = []
    for child in trajectory.subagent_trajectories or ():
        subagent, its_spend = _written(child, episode_in(child.extra).over(task), screenshots, pricer, written)
        run = runs.get(child.trajectory_id, {})
        link = {"parent_tool_call_id": run.get("tool_call_id"), "agent_type": run.get("agent_type")}
        subagent.extra |= {key: value for key, value in link.items() if value}
        written.subagent_trajectories.append(subagent)
        spent.append(its_spend)
    return spent


def _first_moment(trajectory: atif.Trajectory, episode: Episode, parent: ale.Trajectory | None) -> datetime:
    moments = (utc(step.timestamp) for step in trajectory.steps)
    return next(filter(None, moments), None) or utc(episode.started_at or (parent and parent.started_at)) or present()


def _opening_prompt(trajectory: atif.Trajectory) -> str | None:
    """What a person typed before the first response, or else whatever the harness sent."""
    prompts = []
    for step in trajectory.steps:
        if step.source == "agent":
            break
        if step.source == "user":
            prompts.append(step)
    typed = [step for step in prompts if extension_data(step).get("human") is not False] or prompts
    return text_of(typed[0].message) if typed else None


def _episode_id(trajectory: atif.Trajectory, steps: list[ale.Step], parent: ale.Trajectory | None) -> str:
    """ALE's is random. This one is the same whenever the same conversation is converted."""
    identity = {
        "parent": parent and [parent.episode_id, len(parent.subagent_trajectories)],
        "names": [trajectory.agent.name, trajectory.session_id, trajectory.trajectory_id, len(steps)],
        "ends": [[step.timestamp, text_of(step.message)] for step in trajectory.steps[:2] + trajectory.steps[-2:]],
    }
    return hashlib.sha256(b"".join(json_chunks(identity, indent=None))).hexdigest()[:32]


def _extra(trajectory: atif.Trajectory, episode: Episode) -> dict[str, Any]:
    in_fields = episode_in(trajectory.extra).as_extra().keys() - {"timestamps_are_parse_times"}
    if episode.status not in ("completed", *_STATUSES):
        in_fields.discard("status")
    facts = {
        "producer": {"name": "eatif", "version": __version__},
        "session_id": trajectory.session_id,
        "title": (extension_data(trajectory).get("session") or {}).get("title"),
        "notes": trajectory.notes,
    }
    extra = {key: value for key, value in own_extra(trajectory.extra).items() if key not in in_fields}
    extra |= {key: value for key, value in episode.as_extra().items() if key in KEPT_IN_EXTRA}
    return extra | {key: value for key, value in facts.items() if value}


def _require_valid(trajectory: ale.Trajectory) -> None:
    """Structs check no types as they are built. A step at a time, so that the whole is never held twice."""
    for subagent in trajectory.subagent_trajectories:
        _require_valid(subagent)
    try:
        for part in (msgspec.structs.replace(trajectory, steps=[], subagent_trajectories=[]), *trajectory.steps):
            msgspec.convert(msgspec.to_builtins(part), type(part))
    except msgspec.ValidationError as error:
        raise InvalidTrajectoryError(f"the ALE trajectory would be invalid: {error}") from None
