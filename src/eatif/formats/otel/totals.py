"""A harness's own totals, where they say more than the steps do."""

from msgspec.structs import replace

from eatif.export.figures import Charge, Member, family_of
from eatif.formats.otel.counts import cost_of, counts_of, usage_from
from eatif.formats.otel.spans import Json, objects
from eatif.model.transcript import RecordedTotals, Spend
from eatif.model.usage import Spent, sum_of, totals_extra
from eatif.model.walk import walk
from eatif.readers.kit.values import count_of, object_at, text_at
from eatif_generated.atif import FinalMetrics, Trajectory


def recorded_totals(run: Trajectory, member: Member) -> Json | None:
    """For the agent's span, in the form that `totals_from` reads."""
    cost = _cost(run)
    cache_unknown = bool(run.final_metrics and run.final_metrics.total_cached_tokens is None)
    if member.excess:
        return {"by_model": _by_model(_shown(member), cache_unknown), "cost_usd": cost, "includes_subagents": True}
    if not member.totals and totals_extra(run.final_metrics).recorded_usage is None:
        is_unpriced = any(charge.usage and charge.cost_usd is None for charge in member.steps)
        return {"cost_usd": cost} if cost and is_unpriced else None
    stated = run.final_metrics or FinalMetrics()
    is_unknown = (cost, stated.total_prompt_tokens, stated.total_completion_tokens) == (None, None, None)
    includes_subagents = member.totals_hold_subagents or (not member.totals and is_unknown)
    if cost and not includes_subagents:
        cost -= sum(_cost(child) or 0 for child in run.subagent_trajectories or ())
    by_model = _by_model(member.totals, cache_unknown)
    return {"by_model": by_model, "cost_usd": cost, "includes_subagents": includes_subagents}


def _by_model(charges: list[Charge], cache_unknown: bool) -> list[Json]:
    parts: dict[str | None, list[Spent]] = {}
    for charge in charges:
        if charge.usage:
            parts.setdefault(charge.model, []).append(Spent(charge.usage, charge.cost_usd))
    return [
        {"model": model, "tokens": counts_of(replace(usage, cache_unknown=cache_unknown)), "cost_usd": cost}
        for model, (usage, cost) in zip(parts, map(sum_of, parts.values()), strict=True)
    ]


def _shown(member: Member) -> list[Charge]:
    """What the spans of a member and of its subagents hold."""
    return [charge for part in family_of(member) for charge in (*part.steps, *remainders(part))]


def totals_from(data: Json) -> RecordedTotals:
    spends = []
    for entry in objects(data.get("by_model")):
        counts = {name: n for name, value in object_at(entry, "tokens").items() if (n := count_of(value)) is not None}
        if usage := usage_from(counts, cost_of(entry.get("cost_usd"))):
            spends.append(Spend(usage, text_at(entry, "model"), summed=True))
    totals = RecordedTotals(spends, cost_of(data.get("cost_usd")), "totals" if "by_model" in data else "reference")
    totals.includes_subagents = bool(data.get("includes_subagents"))
    return totals


def is_uncached(run: Trajectory) -> bool:
    """Some producers leave a cached count of 0 out of every step, and state it in the totals."""
    totals = run.final_metrics
    if not totals or totals.total_cached_tokens != 0 or totals_extra(totals).totals_source:
        return False
    return all(step.metrics.cached_tokens is None for part in walk(run) for step in part.steps if step.metrics)


def _cost(run: Trajectory) -> float | None:
    return run.final_metrics.total_cost_usd if run.final_metrics else None


def remainders(member: Member) -> list[Charge]:
    """What the harness's own totals hold beyond the spans of the steps, so that the spans add up to them."""
    if not member.totals:
        return [member.excess] if member.excess else []
    below = member.subagents if member.totals_hold_subagents else ()
    shown = [charge for charges in (member.steps, *map(_shown, below)) for charge in charges if charge.usage]
    if not shown:
        return member.totals
    whole, parts = (
        sum_of(Spent(c.usage, c.cost_usd) for c in charges if c.usage) for charges in (member.totals, shown)
    )
    rest = whole.usage.plus(parts.usage, -1)
    if min(rest.input, rest.cache_read, rest.cache_write, rest.output) < 0 or not (rest.prompt or rest.output):
        return []
    cost = None if whole.cost is None or parts.cost is None else max(round(whole.cost - parts.cost, 9), 0)
    rest.reasoning = None if rest.reasoning is None else max(rest.reasoning, 0)
    return [Charge(None, None, member.totals[0].model if len(member.totals) == 1 else None, rest, cost, requests=0)]
