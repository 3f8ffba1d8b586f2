"""EATIF from plain ATIF: whatever its own fields tell. Stripping the result gives the ATIF back."""

from typing import Any

from eatif.base.times import time_span
from eatif.export.activity import Tally
from eatif.export.annotate import extend
from eatif.export.pricing import micros
from eatif.export.summary import common_extension, own_accounting
from eatif.model.extensions import Host, is_extended
from eatif.model.transcript import ToolCall, ToolResult
from eatif.model.usage import token_split, usage_in
from eatif.model.walk import answered, error_flag, results_in, text_of, unlinked_results, walk
from eatif_generated import atif, eatif


def derive(trajectory: atif.Trajectory, exported_at: str) -> None:
    """Annotate a trajectory and its subagents in place. An extension that is already there stays as it is."""
    for member in walk(trajectory):
        if not is_extended(member):
            _derive(member, exported_at, embedded=member is not trajectory)


def _derive(trajectory: atif.Trajectory, exported_at: str, embedded: bool) -> None:
    tally = Tally()
    for step in trajectory.steps:
        _annotate_calls(step, tally)
        _extend_once(step, _step_extension(step))

    times = [step.timestamp for step in trajectory.steps if step.timestamp]
    started_at, ended_at = time_span(times)
    metrics = [step.metrics for step in trajectory.steps if step.metrics]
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
    extension.accounting = own_accounting(
        [(usage_in(m), None if m.cost_usd is None else micros(m.cost_usd)) for m in metrics]
    )
    if extension.accounting.cost_usd is not None:  # the producer's costs may be finer than millionths
        extension.accounting.cost_usd = round(sum(item.cost_usd or 0 for item in metrics), 12)
    extension.activity = tally.activity(None)
    extension.omissions = eatif.Omissions(timestamps=len(trajectory.steps) - len(times))
    extension.subagent_runs = _subagent_runs(trajectory) or None
    extend(trajectory, extension)


def _extend_once(node: Host, extension: Any) -> None:
    if not is_extended(node):
        extend(node, extension)


def _step_extension(step: atif.Step) -> eatif.StepExtension:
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
    if step.metrics and (step.metrics.prompt_tokens is not None or step.metrics.completion_tokens is not None):
        split: dict[str, Any] = token_split(usage_in(step.metrics))
        extension.usage = eatif.Usage(**split)
    if step.metrics and step.metrics.cost_usd is not None:
        extension.cost_source = "estimated"
    return extension


def _annotate_calls(step: atif.Step, tally: Tally) -> None:
    for call, nodes in answered(step):
        described = ToolCall(call.tool_call_id, call.function_name, call.arguments)
        extension, outcomes = tally.call(described, [_result(node, step) for node in nodes])
        # ATIF has no error flag, so a result without one may have failed all the same.
        for node, outcome in zip(nodes, outcomes, strict=True):
            if error_flag(node, step) is None:
                outcome.status = extension.status = None
            _extend_once(node, outcome)
        if not nodes:
            extension.status = None
        _extend_once(call, extension)
    for node in unlinked_results(step):
        if error_flag(node, step):
            _extend_once(node, tally.result(_result(node, step)))


def _result(node: atif.ObservationResult, step: atif.Step) -> ToolResult:
    return ToolResult(node.source_call_id or "", text_of(node.content), is_error=bool(error_flag(node, step)))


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
