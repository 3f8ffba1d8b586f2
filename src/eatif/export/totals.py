"""`final_metrics`: the steps and the embedded subagents, and beside them what belongs to no step."""

from typing import Any

import msgspec

from eatif.export.plan import Plan
from eatif.export.pricing import Pricer, micros, usd
from eatif.model.transcript import Spend, Usage
from eatif.model.usage import token_split, total, usage_of, whole
from eatif_generated.atif import FinalMetrics
from eatif_generated.totals import OffStepUsage, TotalsExtra, UsageEntry


def final_metrics(plan: Plan, pricer: Pricer) -> FinalMetrics:
    parts, is_recorded = _parts(plan, pricer)
    usage, cost = total(part for part, _ in parts), whole(cost for _, cost in parts)
    recorded = plan.transcript.recorded
    if (
        cost is None
        and recorded
        and recorded.cost_usd
        and recorded.use == "reference"
        and not plan.transcript.subagents
    ):
        cost = micros(recorded.cost_usd)

    extra = TotalsExtra(
        totals_source="recorded" if is_recorded else None,
        cache_creation_input_tokens=usage.cache_write or None,
        reasoning_tokens=usage.reasoning,
        off_step_usage=_off_step(plan, pricer),
    )
    if recorded and recorded.use == "totals":
        extra.recorded_usage = [_entry(spend, pricer.cost_of(spend, plan.started_at)) for spend in recorded.by_model]
    own = plan.transcript.totals_extra or {}
    metrics = FinalMetrics(total_steps=len(plan.bills), extra=own | msgspec.to_builtins(extra) or None)
    if parts:
        if not usage.output_only:
            metrics.total_prompt_tokens, metrics.total_cached_tokens = usage.prompt, usage.cache_read
        if usage.cache_unknown:
            metrics.total_cached_tokens = None
        metrics.total_completion_tokens = None if usage.output_unknown else usage.output
        metrics.total_cost_usd = usd(cost)
    return metrics


def _parts(plan: Plan, pricer: Pricer) -> tuple[list[tuple[Usage, int | None]], bool]:
    """Each usage and cost that the totals add up, and whether any is the harness's own figure."""
    recorded = plan.transcript.recorded
    parts: list[tuple[Usage, int | None]]
    if is_recorded := bool(recorded and recorded.use == "totals"):
        assert recorded
        charged = [micros(recorded.cost_usd)] if recorded.cost_usd else []
        estimated = (spend for spend in recorded.by_model if spend.uncharged or not charged)
        cost = whole([*charged, *(pricer.cost_of(spend, plan.started_at) for spend in estimated)])
        parts = [(total(spend.usage for spend in recorded.by_model), cost)] if recorded.by_model else []
        if recorded.includes_subagents:
            return parts, True
    else:
        parts = [(bill.usage, bill.cost) for bill in plan.bills if bill and not bill.usage.estimated]
    for child in plan.children:
        child_parts, child_is_recorded = _parts(child, pricer)
        parts += child_parts
        is_recorded |= child_is_recorded
    return parts, is_recorded


def _off_step(plan: Plan, pricer: Pricer) -> OffStepUsage | None:
    spends = [(spend, member.ended_at) for member in plan.family() for spend in member.off_step]
    return off_step_usage([_entry(spend, pricer.cost_of(spend, time)) for spend, time in spends])


def off_step_usage(entries: list[UsageEntry]) -> OffStepUsage | None:
    """The entries with their sums."""
    if not entries:
        return None
    split: dict[str, Any] = token_split(total(map(usage_of, entries)))
    cost = whole(None if entry.cost_usd is None else micros(entry.cost_usd) for entry in entries)
    return OffStepUsage(**split, cost_usd=usd(cost), entries=entries)


def _entry(spend: Spend, cost: int | None) -> UsageEntry:
    split: dict[str, Any] = token_split(spend.usage)
    return UsageEntry(
        kind=spend.kind,
        model=spend.model,
        request_id=spend.request_id,
        timestamp=spend.timestamp,
        is_copied_context=spend.copied or None,
        cost_usd=usd(cost),
        **split,
    )
