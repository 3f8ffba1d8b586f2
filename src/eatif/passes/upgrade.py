"""A valid trajectory of any version, as the lowest version from v1.7 on that holds all that it has."""

from typing import Any

import msgspec

from eatif.model.versions import CACHED_WITHIN_PROMPT, EMBEDDING, Version
from eatif.validation import timestamps
from eatif.validation.additions import additions_after
from eatif.validation.counts import sum_of
from eatif.validation.fixes import unused_key
from eatif.validation.parts import Parts
from eatif_generated.atif import ObservationResult, Step, SubagentTrajectoryRef, Trajectory

_LOWEST_WRITTEN = Version(1, 7)


def upgrade(trajectory: Trajectory) -> Trajectory:
    """In place. What the new version has no field for moves into the nearest `extra`."""
    family = Parts(trajectory).family()
    for result in (result for parts in family for result in parts.referring):
        result.subagent_trajectory_ref = list(result.subagent_trajectory_ref or ())  # no longer bare
    version = max(
        (addition.since for parts in family for addition in additions_after(_LOWEST_WRITTEN, parts)),
        default=_LOWEST_WRITTEN,
    )
    for parts in family:
        if parts.version < CACHED_WITHIN_PROMPT:
            _add_cached_to_prompt(parts)
        if parts.version < EMBEDDING:
            for result in parts.referring:
                _resolve_references(result, parts.trajectory.subagent_trajectories or [])
        for step in parts.steps:
            if step.timestamp is not None and not timestamps.parsed(step.timestamp):
                _make_timestamp_portable(step, step.timestamp)
        parts.trajectory.schema_version = str(version)  # type: ignore[assignment]
    return trajectory


def _add_cached_to_prompt(parts: Parts) -> None:
    for metrics in parts.metrics:
        if metrics.prompt_tokens is not None:
            metrics.prompt_tokens += metrics.cached_tokens or 0
    totals = parts.trajectory.final_metrics
    if totals and totals.total_prompt_tokens is not None:
        cached = totals.total_cached_tokens
        totals.total_prompt_tokens += int(sum_of(parts.metrics, "cached_tokens")) if cached is None else cached


def _resolve_references(result: ObservationResult, embedded: list[Trajectory]) -> None:
    """From v1.7 a session_id alone is no reference, and neither a path nor an id may be made up for it."""
    resolved: list[SubagentTrajectoryRef] = []
    unresolved: list[SubagentTrajectoryRef] = []
    for reference in result.subagent_trajectory_ref or ():
        if reference.trajectory_path is None and reference.trajectory_id is None:
            sharing = [child for child in embedded if child.session_id == reference.session_id]
            reference.trajectory_id = sharing[0].trajectory_id if len(sharing) == 1 else None
        is_embedded = any(child.trajectory_id == reference.trajectory_id for child in embedded)
        (resolved if is_embedded or reference.trajectory_path is not None else unresolved).append(reference)
    if unresolved:
        result.subagent_trajectory_ref = resolved or None
        _keep(result, "subagent_trajectory_ref", msgspec.to_builtins(unresolved))


def _make_timestamp_portable(step: Step, written: str) -> None:
    if portable := timestamps.portable(written):
        _keep(step, "original_timestamp", written)
        step.timestamp = portable


def _keep(node: Step | ObservationResult, key: str, value: Any) -> None:
    node.extra = node.extra or {}
    node.extra[unused_key(node.extra, key)] = value
