"""A run's figures: what each request used and cost, and how each call ended."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec import Struct

from eatif.export.pricing import Pricer, usd
from eatif.model.extensions import extension_data
from eatif.model.transcript import Spend, Usage
from eatif.model.usage import Spent, total, totals_extra, totals_usage, usage_in, usage_of, with_whole_prompt
from eatif.model.walk import Exchange, calls_of_step, records_outcomes, text
from eatif_generated import atif
from eatif_generated.totals import UsageEntry

_ROUNDING = 1e-6
"""Of one cost, in dollars."""


class Call(Struct, frozen=True, array_like=True):
    tool: str
    failed: bool | None
    """None where the outcome is not known."""
    lines_added: int | None
    lines_removed: int | None
    """None for an edit whose log does not show what it changed."""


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
    excess: Charge | None = None
    """What its recorded totals hold beyond its steps and its subagents."""
    lower_bounds: str | None = None
    """Its notes, if they say that its log lacks some usage. An export keeps them."""


class Figures(Struct, kw_only=True):
    harness: str
    repo: str | None
    form: str | None
    started_at: str | None
    root: Member
    off_step: list[Charge]
    """Those with no request are sums, which a fork carries on."""
    has_totals_by_run: bool = False
    """Its totals say that they hold nothing of the session's earlier runs."""


class Spending(NamedTuple):
    """Each part is None where nothing is recorded."""

    in_steps: Spent | None
    off_step: Spent | None
    whole: Spent | None


def call_of(exchange: Exchange) -> Call:
    name, failed = exchange.call.function_name, exchange.is_error
    added, removed, is_counted = 0, 0, False
    for outcome in map(extension_data, exchange.results):
        more, fewer = outcome.get("lines_added"), outcome.get("lines_removed")
        if more is not None or fewer is not None:
            added, removed, is_counted = added + int(more or 0), removed + int(fewer or 0), True
    if not is_counted and exchange.results and not failed and extension_data(exchange.call).get("category") == "edit":
        return Call(name, failed, None, None)
    return Call(name, failed, added, removed)


def figures_of(trajectory: atif.Trajectory, pricer: Pricer) -> Figures:
    """The figures of a trajectory that has its extensions. A step without a cost is priced."""
    facts = extension_data(trajectory)
    workspace, source = facts.get("workspace") or {}, facts.get("source") or {}
    root = _member(trajectory, pricer, is_root=True)
    recorded = totals_extra(trajectory.final_metrics).recorded_usage
    return Figures(
        harness=trajectory.agent.name,
        repo=workspace.get("repo") or workspace.get("cwd"),
        form=source.get("source_type"),
        started_at=_started_at(trajectory),
        root=root,
        off_step=_off_step(trajectory, pricer) + _excesses(root),
        has_totals_by_run=any(entry.kind == "run" for entry in recorded or ()),
    )


def spent_by(trajectory: atif.Trajectory, pricer: Pricer, *, is_root: bool) -> Spending:
    """Adds up what a trajectory and its subagents spent."""
    member = _member(trajectory, pricer, is_root=is_root, with_calls=False)
    in_steps, off_step = list(_counted(member)), _off_step(trajectory, pricer) + _excesses(member)
    return Spending(_spent_in(in_steps), _spent_in(off_step), _spent_in(in_steps + off_step))


def _spent_in(charges: Iterable[Charge]) -> Spent | None:
    """Adds up those that have usage, if any has."""
    metered = [(charge.usage, charge.cost_usd) for charge in charges if charge.usage]
    costs = [cost for _, cost in metered if cost is not None]
    cost = round(sum(costs), 12) if len(costs) == len(metered) else None
    return Spent(total(usage for usage, _ in metered), cost) if metered else None


def step_costs(trajectory: atif.Trajectory, pricer: Pricer) -> list[Spent | None]:
    """The usage and the cost of each step. A cost that the step records stands, and any other is estimated."""
    steps, agent_model = trajectory.steps, trajectory.agent.model_name
    spent = [_recorded(step, trajectory.agent) for step in steps]
    unpriced = [(at, part.usage) for at, part in enumerate(spent) if part and part.cost is None]
    accounting = extension_data(trajectory).get("accounting") or {}
    # What eatif left unpriced may have a speed or tier that the file does not show.
    if not unpriced or (accounting.get("pricing_version"), accounting.get("unpriced_steps")) == (
        pricer.version,
        len(unpriced),
    ):
        return spent
    # If every step names one model, that is the agent's, perhaps as a gateway spells it.
    has_one_model = len({step.model_name or agent_model for step in steps if step.metrics}) == 1
    for at, usage in unpriced:
        step = steps[at]
        cost = pricer.cost(usage, step.model_name or agent_model, None, step.timestamp)
        if cost is None and has_one_model:
            cost = pricer.cost(usage, agent_model, None, step.timestamp)
        spent[at] = Spent(usage, usd(cost))
    return spent


def _member(trajectory: atif.Trajectory, pricer: Pricer, *, is_root: bool = False, with_calls: bool = True) -> Member:
    model, has_outcomes = trajectory.agent.model_name, records_outcomes(trajectory)
    steps = [
        _step_charge(step, spent, model, list(map(call_of, calls_of_step(step, has_outcomes))) if with_calls else [])
        for step, spent in zip(trajectory.steps, step_costs(trajectory, pricer), strict=True)
        if step.source == "agent" and not (step.is_copied_context and not (is_root and step.metrics))
    ]
    prompt = next((text(step) for step in trajectory.steps if step.source == "user"), "")
    member = Member((trajectory.session_id, trajectory.trajectory_id), prompt, steps)
    if trajectory.notes and "lower bounds" in trajectory.notes:
        member.lower_bounds = trajectory.notes
    children = trajectory.subagent_trajectories or ()
    member.subagents = [_member(child, pricer, with_calls=with_calls) for child in children]
    if metrics := trajectory.final_metrics:
        has_figures = any(part.totals or any(step.usage for step in part.steps) for part in family_of(member))
        if totals_extra(metrics).recorded_usage or not has_figures:
            _take_totals(member, metrics, model)
            _price_sums(member.totals, trajectory, pricer)
        else:
            _take_excess(member, metrics, trajectory, pricer)
    return member


def _step_charge(step: atif.Step, spent: Spent | None, default_model: str | None, calls: list[Call]) -> Charge:
    usage, cost = spent or (None, None)
    requests = 1 if step.llm_call_count is None else step.llm_call_count
    model, is_copied = step.model_name or default_model, bool(step.is_copied_context)
    return Charge(request_id_of(step), step.timestamp, model, usage, cost, is_copied, requests, calls)


def _counted(member: Member) -> Iterator[Charge]:
    """The charges that add up to its totals."""
    yield from member.totals or member.steps
    for subagent in () if member.totals_hold_subagents else member.subagents:
        yield from _counted(subagent)


def _excesses(member: Member) -> list[Charge]:
    below = () if member.totals_hold_subagents else member.subagents
    return ([member.excess] if member.excess else []) + [charge for child in below for charge in _excesses(child)]


def _take_excess(member: Member, metrics: atif.FinalMetrics, trajectory: atif.Trajectory, pricer: Pricer) -> None:
    """What the recorded totals hold beyond their parts was spent outside the steps."""
    parts = [charge for charge in [*_counted(member), *_excesses(member)] if charge.usage]
    beyond = _beyond(totals_usage(metrics), total(charge.usage for charge in parts if charge.usage))
    excess = Charge(None, None, None, beyond, None, requests=0)
    has_tokens = bool(beyond.prompt or beyond.output)
    rest = (metrics.total_cost_usd or 0) - sum(charge.cost_usd or 0 for charge in parts)
    is_above = rest > _ROUNDING * (len(parts) + 1)
    if unpriced := [charge for charge in parts if charge.cost_usd is None]:
        if is_above:  # the recorded cost is all that is known of theirs
            _share_out(rest, unpriced + [excess] * has_tokens)
    elif is_above or (metrics.total_cost_usd and rest > -_ROUNDING * (len(parts) + 1)):
        excess.cost_usd = round(rest, 12) if is_above else 0
    if has_tokens or excess.cost_usd:
        models = Counter(charge.model for charge in parts)
        excess.model = max(models, key=models.__getitem__, default=None)
        _price_sums([excess], trajectory, pricer)
        member.excess = excess


def _beyond(whole: Usage, parts: Usage) -> Usage:
    prompt, output = max(whole.prompt - parts.prompt, 0), max(whole.output - parts.output, 0)
    read = min(max(whole.cache_read - parts.cache_read, 0), prompt)
    written = min(max(whole.cache_write - parts.cache_write, 0), prompt - read)
    reasoning = min(max((whole.reasoning or 0) - (parts.reasoning or 0), 0), output)
    return Usage(prompt - read - written, read, written, output, reasoning or None)


def _price_sums(charges: list[Charge], trajectory: atif.Trajectory, pricer: Pricer) -> None:
    """Estimates those without a cost, unless eatif made the file from a log with these very prices."""
    facts = extension_data(trajectory)
    is_from_log = (facts.get("source") or {}).get("source_type") != "atif"
    for charge in charges:
        if charge.cost_usd is None and charge.usage and charge.usage.prompt:
            if is_from_log and (facts.get("accounting") or {}).get("pricing_version") == pricer.version:
                return
            spend = Spend(charge.usage, charge.model, timestamp=charge.timestamp, summed=not charge.requests)
            charge.cost_usd = usd(pricer.cost_of(spend, _started_at(trajectory)))


def _started_at(trajectory: atif.Trajectory) -> str | None:
    return next((step.timestamp for step in trajectory.steps if step.timestamp), None)


def request_id_of(step: atif.Step) -> str | None:
    ids = extension_data(step).get("provider_ids")
    listed: list[str] | None = ids and (ids.get("message_ids") or ids.get("request_ids"))
    return listed[0] if listed else None


def _recorded(step: atif.Step, agent: atif.Agent) -> Spent | None:
    """Another producer may give the cache writes and the reasoning in the extension alone."""
    metrics = step.metrics
    if not metrics or (metrics.prompt_tokens is metrics.completion_tokens is metrics.cost_usd is None):
        return None
    usage = usage_in(with_whole_prompt(metrics, agent))
    if split := extension_data(step).get("usage"):
        if not usage.cache_write and (written := int(split.get("cache_creation_input_tokens") or 0)) <= usage.input:
            usage.input, usage.cache_write = usage.input - written, written
        if usage.reasoning is None and (reasoning := split.get("reasoning_tokens")) is not None:
            usage.reasoning = int(reasoning)
    return Spent(usage, metrics.cost_usd)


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


def _off_step(trajectory: atif.Trajectory, pricer: Pricer) -> list[Charge]:
    usage = totals_extra(trajectory.final_metrics).off_step_usage
    entries = (usage and usage.entries) or []
    charges = [_entry_charge(entry, requests=int(entry.kind != "side_requests")) for entry in entries]
    _price_sums(charges, trajectory, pricer)
    return charges


def _entry_charge(entry: UsageEntry, requests: int) -> Charge:
    copied = bool(entry.is_copied_context)
    return Charge(entry.request_id, entry.timestamp, entry.model, usage_of(entry), entry.cost_usd, copied, requests)
