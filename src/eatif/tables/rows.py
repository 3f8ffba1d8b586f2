"""The rows of the tables. A row's fields are its table's columns, which docs/tables.md describes."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

from eatif.base.times import parse_time
from eatif.export.actions import command_of, output_of
from eatif.export.figures import call_of, request_id_of, spent_by, step_costs
from eatif.export.pricing import Pricer
from eatif.model.dumping import dumps
from eatif.model.extensions import extension
from eatif.model.outcome import Outcome, outcome_of
from eatif.model.transcript import Usage
from eatif.model.usage import Spent, total, usage_of
from eatif.model.walk import Exchange, calls, text, unlinked_results
from eatif.tables.audit import CommitRow, ContextRow, FileChangeRow, commit_rows, context_rows, file_change_rows
from eatif_generated import atif, eatif


class TrajectoryRow(NamedTuple):
    trajectory_key: str
    parent_key: str | None
    root_key: str
    path: str
    session_id: str | None
    trajectory_id: str | None
    parent_session_id: str | None
    harness: str
    harness_version: str
    source_type: str | None
    model: str | None
    title: str | None
    repo: str | None
    cwd: str | None
    git_branches: list[str]
    started_at: datetime | None
    ended_at: datetime | None
    steps: int
    tool_calls: int
    tool_errors: int | None
    lines_added: int
    lines_removed: int
    commits: list[str]
    input_tokens: int | None
    cache_read_input_tokens: int | None
    cache_creation_input_tokens: int | None
    output_tokens: int | None
    reasoning_tokens: int | None
    cost_usd: float | None
    total_prompt_tokens: int | None
    total_cached_tokens: int | None
    total_completion_tokens: int | None
    total_cost_usd: float | None
    off_step_cost_usd: float | None
    run_input_tokens: int | None
    run_cache_read_input_tokens: int | None
    run_cache_creation_input_tokens: int | None
    run_output_tokens: int | None
    run_reasoning_tokens: int | None
    run_cost_usd: float | None
    session_kind: str | None
    harness_versions: list[str]
    pricing_version: str | None
    job: str | None
    task: str | None
    trial: str | None
    agent: str | None
    reward: float | None
    rewards: str | None
    reward_is_valid: bool | None
    status: str | None
    exception: str | None
    duration_ms: int | None
    uncounted_edits: int


class StepRow(NamedTuple):
    trajectory_key: str
    step_id: int
    timestamp: datetime | None
    source: str
    kind: str | None
    model: str | None
    message: str
    reasoning: str | None
    observation: str | None
    is_copied_context: bool
    message_id: str | None
    stop_reason: str | None
    llm_call_count: int | None
    tool_calls: int
    input_tokens: int | None
    cache_read_input_tokens: int | None
    cache_creation_input_tokens: int | None
    output_tokens: int | None
    reasoning_tokens: int | None
    cost_usd: float | None
    human: bool | None
    permission_mode: str | None


class ToolCallRow(NamedTuple):
    trajectory_key: str
    step_id: int
    tool_call_id: str
    tool: str
    category: str | None
    mcp_server: str | None
    target: str | None
    arguments: str
    output: str | None
    status: str | None
    is_error: bool | None
    started_at: datetime | None
    completed_at: datetime | None
    lines_added: int
    lines_removed: int
    is_copied_context: bool
    command: str | None
    is_uncounted_edit: bool


class Rows(NamedTuple):
    """Its fields name the tables."""

    trajectories: list[TrajectoryRow]
    steps: list[StepRow]
    tool_calls: list[ToolCallRow]
    file_changes: list[FileChangeRow]
    commits: list[CommitRow]
    context: list[ContextRow]


_Tokens = tuple[int | None, int | None, int | None, int | None, int | None]


def rows_of(root: atif.Trajectory, root_key: str, path: str, pricer: Pricer) -> Rows:
    """The rows of a trajectory that has its extensions, and of its subagents."""
    rows = Rows([], [], [], [], [], [])
    family: list[tuple[atif.Trajectory, str, str | None, str | None]] = [(root, root_key, None, None)]
    for trajectory, key, parent_key, parent_folder in family:
        facts = extension(trajectory) or eatif.TrajectoryExtension(version="EATIF-v1.0")
        folder = (facts.workspace and facts.workspace.cwd) or parent_folder
        steps, exchanges = [], list(calls(trajectory))
        for step, spent in zip(trajectory.steps, step_costs(trajectory, pricer), strict=True):
            step_facts = extension(step) or eatif.StepExtension()
            steps.append(_step_row(step, step_facts, spent, key, trajectory.agent.model_name))
            rows.context.extend(context_rows(step_facts.context, key, step.step_id))
        call_rows = list(_call_rows(exchanges, key))
        rows.trajectories.append(
            _trajectory_row(trajectory, facts, (key, parent_key, root_key), path, steps, call_rows, pricer)
        )
        rows.steps.extend(steps)
        rows.tool_calls.extend(call_rows)
        rows.file_changes.extend(file_change_rows(exchanges, key, folder))
        rows.commits.extend(commit_rows(facts.activity, key))
        rows.context.extend(context_rows(facts.trailing_context, key, None))
        children = enumerate(trajectory.subagent_trajectories or (), 1)
        family += ((child, f"{key}/{n}", key, folder) for n, child in children)
    return rows


def _trajectory_row(
    trajectory: atif.Trajectory,
    facts: eatif.TrajectoryExtension,
    keys: tuple[str, str | None, str],
    path: str,
    steps: list[StepRow],
    calls: list[ToolCallRow],
    pricer: Pricer,
) -> TrajectoryRow:
    outcome, pricing = outcome_of(trajectory) or Outcome(), facts.accounting and facts.accounting.pricing_version
    session, workspace = facts.session or eatif.Session(), facts.workspace or eatif.Workspace()
    is_root = keys[1] is None
    totals, off_step, whole = spent_by(trajectory, pricer, is_root=is_root)
    prompted = totals.usage if totals and not totals.usage.output_only else None
    own = (step for step in steps if is_root or not step.is_copied_context)
    metered = [step for step in own if (step.input_tokens, step.output_tokens, step.cost_usd) != (None, None, None)]
    costs = [step.cost_usd for step in metered if step.cost_usd is not None]
    return TrajectoryRow(
        *keys,
        path,
        trajectory.session_id,
        trajectory.trajectory_id,
        session.parent_session_id,
        trajectory.agent.name,
        trajectory.agent.version,
        facts.source.source_type if facts.source else None,
        trajectory.agent.model_name,
        session.title,
        workspace.repo,
        workspace.cwd,
        workspace.git_branches or [],
        parse_time(session.started_at),
        parse_time(session.ended_at),
        len(steps),
        len(calls),
        None if calls and all(call.is_error is None for call in calls) else sum(bool(call.is_error) for call in calls),
        sum(call.lines_added for call in calls),
        sum(call.lines_removed for call in calls),
        [commit.sha for commit in (facts.activity and facts.activity.commits) or () if commit.sha],
        *_tokens(total(map(usage_of, metered)) if metered else None),
        round(sum(costs), 12) if costs and len(costs) == len(metered) else None,
        prompted.prompt if prompted else None,
        prompted.cache_read if prompted else None,
        totals.usage.output if totals and not totals.usage.output_unknown else None,
        totals.cost if totals else None,
        off_step.cost if off_step else None,
        *_tokens(whole.usage if whole and is_root else None),
        whole.cost if whole and is_root else None,
        session.kind,
        (facts.source and facts.source.harness_versions) or [],
        None if pricing is None else str(pricing),
        outcome.job,
        outcome.task,
        outcome.trial,
        outcome.agent,
        outcome.reward,
        None if outcome.rewards is None else dumps(outcome.rewards, indent=None).rstrip(),
        outcome.reward_is_valid,
        outcome.status,
        outcome.exception,
        outcome.duration_ms,
        sum(call.is_uncounted_edit for call in calls),
    )


def _step_row(
    step: atif.Step, facts: eatif.StepExtension, spent: Spent | None, key: str, default_model: str | None
) -> StepRow:
    return StepRow(
        key,
        step.step_id,
        parse_time(step.timestamp),
        step.source,
        facts.kind,
        step.model_name or (default_model if step.source == "agent" and step.llm_call_count != 0 else None),
        text(step),
        step.reasoning_content,
        _joined(unlinked_results(step)),
        bool(step.is_copied_context),
        request_id_of(step),
        facts.stop_reason,
        step.llm_call_count,
        len(step.tool_calls or ()),
        *_tokens(spent.usage if spent else None),
        spent.cost if spent else None,
        facts.human,
        facts.permission_mode,
    )


def _call_rows(exchanges: Iterable[Exchange], key: str) -> Iterator[ToolCallRow]:
    for exchange in exchanges:
        step, call, results = exchange.step, exchange.call, exchange.results
        outcomes = list(filter(None, map(extension, results)))
        facts = extension(call) or eatif.ToolCallExtension()
        figures = call_of(exchange)
        yield ToolCallRow(
            key,
            step.step_id,
            call.tool_call_id,
            call.function_name,
            facts.category,
            facts.mcp_server,
            facts.target,
            dumps(call.arguments, indent=None).rstrip(),
            _joined(output_of(exchange)),
            facts.status,
            figures.failed,
            parse_time(facts.started_at or step.timestamp),
            parse_time(outcomes[-1].completed_at) if outcomes else None,
            figures.lines_added or 0,
            figures.lines_removed or 0,
            bool(step.is_copied_context),
            command_of(call),
            figures.lines_added is None,
        )


def _tokens(usage: Usage | None) -> _Tokens:
    if usage is None:
        return None, None, None, None, None
    output = None if usage.output_unknown else usage.output
    if usage.output_only:
        return None, None, None, output, usage.reasoning
    return usage.input, usage.cache_read, usage.cache_write, output, usage.reasoning


def _joined(results: list[atif.ObservationResult]) -> str | None:
    texts = [text(result) for result in results if result.content is not None]
    return "\n".join(texts) if texts else None
