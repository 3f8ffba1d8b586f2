"""Applies the export options to a trajectory that was read, not built."""

from collections import Counter
from typing import Any

import msgspec

from eatif.export.options import Options
from eatif.model.walk import results_in
from eatif_generated.atif import Step, Trajectory


def omit(trajectory: Trajectory, options: Options) -> None:
    """In place, on a trajectory that has its extensions."""
    counts: Counter[str] = Counter()
    extension = _extension(trajectory)
    for step in trajectory.steps:
        if not options.reasoning and step.reasoning_content is not None:
            step.reasoning_content = None
            counts["reasoning"] += 1
        if not options.tool_output:
            counts["tool_outputs"] += _omit_tool_output(step)
        if step.metrics and not (options.reasoning and options.tool_output):
            # Token ids spell out the very text that is left out.
            step.metrics.prompt_token_ids = None
            if not options.reasoning:
                step.metrics.completion_token_ids = step.metrics.logprobs = None
        _omit_context_text(_extension(step).get("context"))
    _omit_context_text(extension.get("trailing_context"))

    if not options.subagents and trajectory.subagent_trajectories:
        counts["subagent_runs"] = len(trajectory.subagent_trajectories)
        _omit_subagents(trajectory)
    for child in trajectory.subagent_trajectories or ():
        omit(child, options)

    earlier = extension.get("options") or {}
    included = {name: getattr(options, name) for name in ("reasoning", "tool_output", "subagents")}
    extension["options"] = earlier | {name: kept and earlier.get(name) is not False for name, kept in included.items()}
    omissions = extension.get("omissions") or {}
    extension["omissions"] = omissions | {name: (omissions.get(name) or 0) + count for name, count in counts.items()}


def _extension(node: Any) -> dict[str, Any]:
    return (node.extra or {}).get("eatif") or {}


def _omit_context_text(entries: list[dict[str, Any]] | None) -> None:
    """A file does not say what an entry quotes, so none keeps its text."""
    for entry in entries or ():
        entry.pop("text", None)


def _omit_tool_output(step: Step) -> int:
    if _extension(step).get("kind") == "delegation":
        step.message = ""
        return 1
    if step.observation is None or "context_management" in (step.extra or {}):
        return 0
    for result in step.observation.results:
        result.content = None
        _extension(result).pop("attachments", None)
        # Producers repeat the output in `extra`, on the result or on its step.
        result.extra = _without_text(result.extra)
    step.extra = _without_text(step.extra)
    return len(step.observation.results)


def _without_text(extra: dict[str, Any] | None) -> dict[str, Any] | None:
    members = (extra or {}).items()
    return {key: value for key, value in members if key == "eatif" or isinstance(value, int | float)} or None


def _omit_subagents(trajectory: Trajectory) -> None:
    trajectory.subagent_trajectories = None
    _extension(trajectory).pop("subagent_runs", None)
    for step in trajectory.steps:
        for result in results_in(step):
            in_files = [ref for ref in result.subagent_trajectory_ref or () if ref.trajectory_path is not None]
            result.subagent_trajectory_ref = in_files or None
    if totals := trajectory.final_metrics:  # they may count the subagents, so they are no longer sums over this file
        extra = (totals.extra or {}) | {"totals_source": "recorded"}
        trajectory.final_metrics = msgspec.structs.replace(totals, extra=extra)
