"""EATIF from plain ATIF: whatever its own fields tell. Stripping the result gives the ATIF back."""

from typing import Any

import msgspec

from eatif.base.times import time_span
from eatif.export.activity import Tally
from eatif.export.annotate import extend
from eatif.export.figures import spent_by, step_costs
from eatif.export.pricing import Pricer, micros
from eatif.export.summary import common_extension, own_accounting
from eatif.model.extensions import Host, extension_data, is_extended
from eatif.model.transcript import ToolCall, ToolResult
from eatif.model.usage import Spent, token_split
from eatif.model.walk import answered, error_flag, results_in, text_of, walk
from eatif_generated import atif, eatif

_PRICED = ("cost_usd", "cost_source", "pricing_version", "unpriced_steps")


def derive(trajectory: atif.Trajectory, exported_at: str, pricer: Pricer) -> None:
    """Annotate a trajectory and its subagents in place. An extension that is there stays, but for missing prices."""
    for member in walk(trajectory):
        if not is_extended(member):
            _derive(member, exported_at, pricer, embedded=member is not trajectory)
        elif _is_ours_to_price(member):
            costs = step_costs(member, pricer)
            accounting = msgspec.to_builtins(_accounting(member, costs, pricer, embedded=member is not trajectory))
            if "pricing_version" in accounting:
                known = extension_data(member).get("accounting") or {}
                extension_data(member)["accounting"] = accounting | known | {key: accounting[key] for key in _PRICED}


def _is_ours_to_price(trajectory: atif.Trajectory) -> bool:
    """A cost that another producer's extension states stands."""
    facts = extension_data(trajectory)
    is_ours = (facts.get("producer") or {}).get("name") == "eatif"
    has_gaps = any(step.metrics and step.metrics.cost_usd is None for step in trajectory.steps)
    return has_gaps and (is_ours or (facts.get("accounting") or {}).get("cost_usd") is None)


def _accounting(
    trajectory: atif.Trajectory, costs: list[Spent | None], pricer: Pricer, embedded: bool
) -> eatif.Accounting:
    pairs = zip(trajectory.steps, costs, strict=True)
    own = [(step.metrics, part) for step, part in pairs if part and not (embedded and step.is_copied_context)]
    parts, totals = [part for _, part in own], trajectory.final_metrics or atif.FinalMetrics()
    is_estimated = any(metrics and metrics.cost_usd is None for metrics, _ in own)
    if not (parts or trajectory.subagent_trajectories):  # its totals are all that tells of its steps
        stated = spent_by(trajectory, pricer, is_root=not embedded).in_steps
        parts = [stated] if stated else []
        is_estimated = bool(parts) and totals.total_cost_usd is None
    accounting = own_accounting([(usage, None if cost is None else micros(cost)) for usage, cost in parts])
    if accounting.cost_usd is not None:  # the producer's costs may be finer than millionths
        accounting.cost_usd = round(sum(cost or 0 for _, cost in parts), 12)
        if is_estimated:
            accounting.cost_source, accounting.pricing_version = "estimated", pricer.version
    return accounting


def _derive(trajectory: atif.Trajectory, exported_at: str, pricer: Pricer, embedded: bool) -> None:
    tally, costs = Tally(), step_costs(trajectory, pricer)
    for step, spent in zip(trajectory.steps, costs, strict=True):
        _annotate_calls(step, tally)
        _extend_once(step, _step_extension(step, spent))

    times = [step.timestamp for step in trajectory.steps if step.timestamp]
    started_at, ended_at = time_span(times)
    extension = common_extension(trajectory, tally, [], exported_at)
    agent = trajectory.agent
    extension.source = eatif.Source(
        harness=agent.name, source_type="atif", harness_versions=[agent.version], imported_at=exported_at
    )
    extension.session = eatif.Session(
        kind="subagent" if embedded else "conversation",
        started_at=started_at,
        ended_at=ended_at,
        user_message_count=sum(step.source == "user" for step in trajectory.steps),
    )
    extension.accounting = _accounting(trajectory, costs, pricer, embedded)
    extension.activity = tally.activity(None)
    extension.omissions = eatif.Omissions(timestamps=len(trajectory.steps) - len(times))
    extension.subagent_runs = _subagent_runs(trajectory) or None
    extend(trajectory, extension)


def _extend_once(node: Host, extension: Any) -> None:
    if not (node.extra and is_extended(node)):
        extend(node, extension)


def _step_extension(step: atif.Step, spent: Spent | None) -> eatif.StepExtension:
    extension = eatif.StepExtension(timestamp_status=None if step.timestamp else "session-order-only")
    boundary = (step.extra or {}).get("context_management")
    if step.source == "user":
        extension.kind = "prompt"
    elif step.source == "agent":
        extension.kind = "reasoning" if step.reasoning_content and not (step.message or step.tool_calls) else "response"
    elif isinstance(boundary, dict):
        extension.kind = "compaction" if boundary.get("type") == "compaction" else None
    elif step.observation and not step.message:
        extension.kind = "tool_result"
    elif step.step_id == 1:
        extension.kind = "system_prompt"
    split: dict[str, Any] = token_split(spent.usage) if spent else {}
    if split:
        extension.usage = eatif.Usage(**split)
    if step.metrics and step.metrics.cost_usd is not None:
        extension.cost_source = "estimated"
    return extension


def _annotate_calls(step: atif.Step, tally: Tally) -> None:
    for call, nodes in answered(step):
        described = ToolCall(call.tool_call_id, call.function_name, call.arguments)
        extension, outcomes = tally.call(described, [_result(node, step) for node in nodes])
        # ATIF has no error flag, so a result without one may have failed all the same.
        for position, outcome in enumerate(outcomes):
            if outcome.status is None:
                extension.status = None
            _extend_once(nodes[position], outcome)
        if not nodes:
            extension.status = None
        _extend_once(call, extension)
    for node in results_in(step):
        if node.source_call_id is None and error_flag(node, step):
            _extend_once(node, tally.result(_result(node, step)))


def _result(node: atif.ObservationResult, step: atif.Step) -> ToolResult:
    failed = error_flag(node, step)
    return ToolResult(node.source_call_id or "", text_of(node.content), bool(failed), outcome_unknown=failed is None)


def _subagent_runs(trajectory: atif.Trajectory) -> list[eatif.SubagentRun]:
    results = (result for step in trajectory.steps for result in results_in(step))
    calls: dict[str | None, str | None] = {}
    for result in results:
        for reference in result.subagent_trajectory_ref or ():
            calls.setdefault(reference.trajectory_id, result.source_call_id)
    return [
        eatif.SubagentRun(trajectory_id=child.trajectory_id, tool_call_id=calls.get(child.trajectory_id))
        for child in trajectory.subagent_trajectories or ()
    ]
