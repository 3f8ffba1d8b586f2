"""An ATIF file with the files that it refers to, its continuations and its subagents, as one trajectory."""

from collections.abc import Callable, Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from eatif.export.totals import off_step_usage
from eatif.model.extensions import extension_data
from eatif.model.usage import totals_extra
from eatif.model.versions import parse_version
from eatif.model.walk import results_in, walk
from eatif_generated.atif import FinalMetrics, ObservationResult, Step, SubagentTrajectoryRef, Trajectory
from eatif_generated.eatif import SubagentRun

Open = Callable[[str], "tuple[Trajectory, Open] | None"]
"""Reads the file that a link names, and gives it with the way to its own links. None if it is not to be had."""

_TOTALS = ("total_prompt_tokens", "total_completion_tokens", "total_cached_tokens", "total_cost_usd")
_OUR_COUNTS = ("cache_creation_input_tokens", "reasoning_tokens")


def links_of(trajectory: Trajectory) -> Iterator[str]:
    for member in walk(trajectory):
        yield from (reference.trajectory_path or "" for _, reference in _references_to_files(member))
        if member.continued_trajectory_ref:
            yield member.continued_trajectory_ref


def join_linked(root: Trajectory, open_link: Open) -> None:
    """Embeds the subagents and appends the continuations, in place. A link that leads nowhere stays."""
    _join(root, open_link)
    family = list(walk(root))
    if len({member.schema_version for member in family}) > 1:
        root.schema_version = max((member.schema_version for member in family), key=parse_version)


def _join(member: Trajectory, open_link: Open) -> list[FinalMetrics]:
    """Gives the totals that eatif took out of the member's when it moved subagents to files."""
    moved = [totals for child in member.subagent_trajectories or () for totals in _join(child, open_link)]
    moved += _embed_subagents(member, open_link)
    for totals in moved:
        member.final_metrics = _with_subagent(member.final_metrics or FinalMetrics(), totals)
    while member.continued_trajectory_ref and (opened := open_link(member.continued_trajectory_ref)):
        part, open_link = opened
        onward, part.continued_trajectory_ref = part.continued_trajectory_ref, None
        _join(part, open_link)
        append_continuation(member, part, may_be_cumulative=True)
        member.continued_trajectory_ref = onward
    return moved


def _references_to_files(member: Trajectory) -> list[tuple[ObservationResult, SubagentTrajectoryRef]]:
    embedded = _ids_in(member)
    results = (result for step in member.steps if step.observation for result in results_in(step))
    return [
        (result, reference)
        for result in results
        for reference in result.subagent_trajectory_ref or ()
        if reference.trajectory_path and reference.trajectory_id not in embedded
    ]


def _embed_subagents(member: Trajectory, open_link: Open) -> list[FinalMetrics]:
    ids: dict[str | None, str] = {}
    moved, taken = [], _ids_in(member)
    for result, reference in _references_to_files(member):
        path = reference.trajectory_path or ""
        if path not in ids and (opened := open_link(path)):
            child = opened[0]
            _join(*opened)
            wanted = child.trajectory_id or reference.trajectory_id or child.session_id
            ids[path] = _embed(member, child, wanted, taken)
            if child.final_metrics and totals_extra(child.final_metrics).subagent_of:
                moved.append(child.final_metrics)
                extra = {key: value for key, value in (moved[-1].extra or {}).items() if key != "subagent_of"}
                child.final_metrics = replace(child.final_metrics, extra=extra or None)
                _list_again(extension_data(member), ids[path], result.source_call_id)
        if path in ids:
            reference.trajectory_id, reference.trajectory_path = ids[path], None
    return moved


def _list_again(extension: dict[str, Any], trajectory_id: str, call_id: str | None) -> None:
    """An export counts a subagent in a file of its own among its omissions."""
    if (omissions := extension.get("omissions") or {}).get("subagent_runs"):
        omissions["subagent_runs"] -= 1
        run = msgspec.to_builtins(SubagentRun(trajectory_id=trajectory_id, tool_call_id=call_id))
        extension.setdefault("subagent_runs", []).append(run)


def _ids_in(parent: Trajectory) -> set[str | None]:
    return {child.trajectory_id for child in parent.subagent_trajectories or ()}


def _embed(parent: Trajectory, child: Trajectory, wanted: str | None, taken: set[str | None]) -> str:
    """Gives the id that it has there, which no sibling has."""
    siblings = parent.subagent_trajectories = parent.subagent_trajectories or []
    name = wanted or "subagent"
    while name in taken:
        name += f"-{len(taken) + 1}"
    child.trajectory_id = name
    siblings.append(child)
    taken.add(name)
    return name


def append_continuation(whole: Trajectory, part: Trajectory, *, may_be_cumulative: bool) -> None:
    """Appends the part's steps after a step which says that the model's context was replaced there."""
    for step in part.steps:
        if step.is_copied_context:  # it is counted where it was made
            step.metrics = None
    children, taken = {child.trajectory_id: child for child in part.subagent_trajectories or ()}, _ids_in(whole)
    ids = {old: _embed(whole, child, old, taken) for old, child in children.items()}
    for result in (result for step in part.steps for result in results_in(step)):
        for reference in result.subagent_trajectory_ref or ():
            reference.trajectory_id = ids.get(reference.trajectory_id, reference.trajectory_id)

    earlier, later = whole.final_metrics, part.final_metrics
    if later and may_be_cumulative and _holds_earlier_totals(part, earlier):
        whole.final_metrics = later
    else:
        whole.final_metrics = _sum(earlier, later) if earlier and later else None
    if "context_management" not in (whole.steps[-1].extra or {}) | (part.steps[0].extra or {}):
        boundary = {"context_management": {"type": "compaction", "boundary": "replace"}}
        whole.steps.append(Step(step_id=0, source="system", message="", extra=boundary))
    for step in part.steps:
        if step.source == "agent" and step.llm_call_count != 0 and part.agent.model_name != whole.agent.model_name:
            step.model_name = step.model_name or part.agent.model_name
    whole.steps += part.steps
    for number, step in enumerate(whole.steps, 1):
        step.step_id = number
    if whole.final_metrics and whole.final_metrics.total_steps is not None:
        whole.final_metrics.total_steps = len(whole.steps)
    whole.schema_version = max(whole.schema_version, part.schema_version, key=parse_version)
    whole.notes = "\n".join(dict.fromkeys(filter(None, (whole.notes, part.notes)))) or None
    # An extension sums up one part only, and the export derives that of the whole.
    extra = (whole.extra or {}) | (part.extra or {})
    whole.extra = {key: value for key, value in extra.items() if key != "eatif"} or None


def _holds_earlier_totals(part: Trajectory, earlier: FinalMetrics | None) -> bool:
    """Terminus 2 counts on from the first file, where another producer starts again."""
    own = sum(step.metrics.prompt_tokens or 0 for step in part.steps if step.metrics)
    stated = (part.final_metrics and part.final_metrics.total_prompt_tokens) or 0
    return stated > own and stated >= own + ((earlier and earlier.total_prompt_tokens) or 0)


def _with_subagent(totals: FinalMetrics, subagent: FinalMetrics) -> FinalMetrics:
    place = totals_extra(subagent).subagent_of
    is_counted = bool(place and place.in_recorded_totals)
    return _sum(totals, FinalMetrics(extra=_off_step_of(subagent)) if is_counted else subagent)


def _sum(one: FinalMetrics, other: FinalMetrics) -> FinalMetrics:
    """A cost is unknown if that of either's tokens is."""
    sums: dict[str, Any] = {name: _plus(getattr(one, name), getattr(other, name)) for name in _TOTALS}
    parts = (one, other)
    if any(p.total_cost_usd is None and (p.total_prompt_tokens or p.total_completion_tokens) for p in parts):
        sums["total_cost_usd"] = None
    first, second = map(totals_extra, parts)
    counts = {name: _plus(getattr(first, name), getattr(second, name)) for name in _OUR_COUNTS}
    extra = (one.extra or {}) | {name: count for name, count in counts.items() if count is not None}
    extra |= {"totals_source": "recorded"} if second.totals_source else {}
    return replace(one, **sums, extra=extra | _off_step_of(one, other) or None)


def _off_step_of(*parts: FinalMetrics) -> dict[str, Any]:
    usages = filter(None, (totals_extra(totals).off_step_usage for totals in parts))
    usage = off_step_usage([entry for listed in usages for entry in listed.entries or ()])
    return {"off_step_usage": msgspec.to_builtins(usage)} if usage else {}


def _plus(one: float | None, other: float | None) -> float | None:
    return None if one is None and other is None else round((one or 0) + (other or 0), 12)
