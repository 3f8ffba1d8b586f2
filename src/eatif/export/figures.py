"""A run's figures: what each request used and cost, and how each call ended."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from eatif.export.pricing import Pricer, usd
from eatif.model.extensions import extension
from eatif.model.transcript import Usage
from eatif.model.usage import total, totals_extra, totals_usage, usage_in, usage_of
from eatif.model.walk import Exchange, calls_of_step, records_outcomes, text
from eatif_generated import atif, eatif
from eatif_generated.totals import UsageEntry


class Call(NamedTuple):
    tool: str
    failed: bool | None
    """None where the outcome is not known."""
    lines_added: int
    lines_removed: int


class Charge(Struct):
    """A step of the agent, a request outside the steps, or a sum of requests."""

    id: str | None
    timestamp: str | None
    model: str | None
    usage: Usage | None
    cost_usd: float | None
    copied: bool = False
    requests: int = 1
    calls: list[Call] = []


class Member(Struct):
    """A conversation or one of its subagents."""

    ids: tuple[str | None, str | None]
    first_prompt: str
    steps: list[Charge]
    totals: list[Charge] = []
    """The harness's own figures, where they stand in for the steps'."""
    totals_hold_subagents: bool = False
    subagents: list["Member"] = []


class Figures(Struct, kw_only=True):
    harness: str
    repo: str | None
    form: str | None
    started_at: str | None
    root: Member
    off_step: list[Charge]
    """Those with no request are sums, which a fork carries on."""


def call_of(exchange: Exchange) -> Call:
    added = removed = 0
    for outcome in filter(None, map(extension, exchange.results)):
        added += outcome.lines_added or 0
        removed += outcome.lines_removed or 0
    return Call(exchange.call.function_name, exchange.is_error, added, removed)


def figures_of(trajectory: atif.Trajectory, pricer: Pricer) -> Figures:
    """The figures of a trajectory that has its extensions. A step without a cost is priced."""
    facts = extension(trajectory)
    workspace, source = facts and facts.workspace, facts and facts.source
    return Figures(
        harness=trajectory.agent.name,
        repo=workspace.repo or workspace.cwd if workspace else None,
        form=source.source_type if source else None,
        started_at=next((step.timestamp for step in trajectory.steps if step.timestamp), None),
        root=_member(trajectory, facts, pricer, is_root=True),
        off_step=_off_step(trajectory.final_metrics),
    )


def _member(
    trajectory: atif.Trajectory, facts: eatif.TrajectoryExtension | None, pricer: Pricer, is_root: bool = False
) -> Member:
    # What eatif left unpriced may have a speed or tier that the file does not show.
    is_priced = bool(facts and facts.accounting and facts.accounting.pricing_version == pricer.version)
    has_outcomes = records_outcomes(trajectory)
    steps = [
        _step_charge(step, trajectory.agent.model_name, None if is_priced else pricer, has_outcomes)
        for step in trajectory.steps
        if step.source == "agent" and not (step.is_copied_context and not (is_root and step.metrics))
    ]
    prompt = next((text(step) for step in trajectory.steps if step.source == "user"), "")
    member = Member((trajectory.session_id, trajectory.trajectory_id), prompt, steps)
    member.subagents = [_member(child, extension(child), pricer) for child in trajectory.subagent_trajectories or ()]
    if metrics := trajectory.final_metrics:
        has_figures = any(part.totals or any(step.usage for step in part.steps) for part in family_of(member))
        if totals_extra(metrics).recorded_usage or not has_figures:
            _take_totals(member, metrics, trajectory.agent.model_name)
    return member


def _step_charge(step: atif.Step, default_model: str | None, pricer: Pricer | None, has_outcomes: bool) -> Charge:
    facts, metrics, model = extension(step), step.metrics, step.model_name or default_model
    usage, cost = step_usage(step, facts), metrics.cost_usd if metrics else None
    if cost is None and usage and pricer and metrics and metrics.prompt_tokens is not None:
        cost = usd(pricer.cost(usage, model, None, step.timestamp))
    calls = list(map(call_of, calls_of_step(step, has_outcomes)))
    requests = 1 if step.llm_call_count is None else step.llm_call_count
    return Charge(
        request_id_of(facts), step.timestamp, model, usage, cost, bool(step.is_copied_context), requests, calls
    )


def request_id_of(facts: eatif.StepExtension | None) -> str | None:
    ids = facts and facts.provider_ids
    return next(iter(ids.message_ids or ids.request_ids or ()), None) if ids else None


def step_usage(step: atif.Step, facts: eatif.StepExtension | None) -> Usage | None:
    """Another producer may give the cache writes and the reasoning in the extension alone."""
    metrics = step.metrics
    if not metrics or (metrics.prompt_tokens, metrics.completion_tokens, metrics.cost_usd) == (None, None, None):
        return None
    usage = usage_in(metrics)
    if split := facts and facts.usage:
        written = split.cache_creation_input_tokens or 0
        if not usage.cache_write and written <= usage.input:
            usage.input, usage.cache_write = usage.input - written, written
        if usage.reasoning is None:
            usage.reasoning = split.reasoning_tokens
    return usage


def family_of(member: Member) -> Iterator[Member]:
    yield member
    for subagent in member.subagents:
        yield from family_of(subagent)


def _take_totals(member: Member, metrics: atif.FinalMetrics, default_model: str | None) -> None:
    extra = totals_extra(metrics)
    whole = totals_usage(metrics)
    member.totals = [_entry_charge(entry, requests=0) for entry in extra.recorded_usage or ()]
    if not member.totals and (whole.prompt or whole.output or metrics.total_cost_usd):
        member.totals = [Charge(None, None, default_model, whole, None, requests=0)]
    listed = total(charge.usage for charge in member.totals if charge.usage)
    member.totals_hold_subagents = bool(member.totals) and (listed.prompt, listed.output) == (
        whole.prompt,
        whole.output,
    )
    if member.totals_hold_subagents and metrics.total_cost_usd is not None:
        _share_out(metrics.total_cost_usd, member.totals)


def _share_out(cost: float, charges: list[Charge]) -> None:
    """The harness's one figure, among the models: as their estimates are, or else as their tokens are."""
    unpriced = [charge for charge in charges if not charge.cost_usd]
    if unpriced and (rest := cost - sum(charge.cost_usd or 0 for charge in charges)) > 0:
        cost, charges = rest, unpriced  # the others keep their estimates
    weights: list[float] = [charge.cost_usd or 0 for charge in charges]
    if not all(weights):
        weights = [max(charge.usage.prompt + charge.usage.output if charge.usage else 0, 1) for charge in charges]
    for charge, weight in zip(charges, weights, strict=True):
        charge.cost_usd = cost * weight / sum(weights)


def _off_step(metrics: atif.FinalMetrics | None) -> list[Charge]:
    usage = totals_extra(metrics).off_step_usage
    entries = (usage and usage.entries) or []
    return [_entry_charge(entry, requests=int(entry.kind != "side_requests")) for entry in entries]


def _entry_charge(entry: UsageEntry, requests: int) -> Charge:
    copied = bool(entry.is_copied_context)
    return Charge(entry.request_id, entry.timestamp, entry.model, usage_of(entry), entry.cost_usd, copied, requests)
