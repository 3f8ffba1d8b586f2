"""A trajectory's `final_metrics` without its subagents."""

from collections import Counter
from typing import Any

import msgspec
from msgspec.structs import astuple, replace

from eatif.export.plan import UNEMBEDDED
from eatif.export.totals import off_step_usage
from eatif.model.transcript import Usage
from eatif.model.usage import Spent, spent_on, sum_of, totals_extra, totals_usage, usage_of
from eatif_generated.atif import FinalMetrics, Metrics, Trajectory


def own_totals(trajectory: Trajectory, *, keeps_unembedded: bool = False) -> FinalMetrics | None:
    """Totals that hold the subagents' lose them. A harness's one figure for the run cannot be split, and stays."""
    totals, children = trajectory.final_metrics, trajectory.subagent_trajectories or ()
    if totals is None:
        return None
    totals = replace(totals, extra=_with_own_off_step(trajectory, keeps_unembedded))
    whole, own, below = totals_usage(totals), _own(trajectory), sum_of(map(_stated, children))
    beyond = whole.plus(own.usage, -1).plus(below.usage, -1)
    if _size(whole) == _size(own.usage) and any(_size(below.usage)):  # the subagents are not in them
        return totals
    if min(_size(beyond)) < 0:  # nothing tells what they hold, so they are no longer a sum over this file
        return replace(totals, extra=(totals.extra or {}) | {"totals_source": "recorded"})

    is_sum_of_steps = not any(_size(beyond)) and not totals_extra(totals).recorded_usage
    if totals.total_cost_usd is not None and below.cost is not None:
        cost: float | None = max(round(totals.total_cost_usd - below.cost, 12), 0)
    else:
        is_unpriced = any(metrics.cost_usd is None for metrics in _metered(trajectory))
        cost = None if any(_size(beyond)) or (is_unpriced and is_sum_of_steps) else own.cost
    rest = whole.plus(below.usage, -1)
    rest.output_only, rest.output_unknown = own.usage.output_only, own.usage.output_unknown and not rest.output
    if children and is_sum_of_steps and not rest.cache_read:  # a stated count may be the subagents' alone
        rest.cache_unknown = all(metrics.cached_tokens is None for metrics in _metered(trajectory))
    if is_sum_of_steps and own.usage.reasoning is None and not rest.reasoning:
        rest.reasoning = None
    is_known = any(_size(rest)) or bool(_metered(trajectory))
    return _restated(totals, Spent(rest, cost) if is_known else None, is_sum_of_steps)


def _size(usage: Usage) -> tuple[int, int]:
    return usage.prompt, usage.output


def _own(trajectory: Trajectory) -> Spent:
    """What the trajectory spent by itself: the harness's figures where they stand in for the steps'."""
    if recorded := totals_extra(trajectory.final_metrics).recorded_usage:
        return sum_of(Spent(usage_of(entry), entry.cost_usd) for entry in recorded)
    return sum_of(map(spent_on, _metered(trajectory)))


def _metered(trajectory: Trajectory) -> list[Metrics]:
    """Metrics may hold token ids and no figure."""
    every = (step.metrics for step in trajectory.steps if step.metrics)
    return [m for m in every if (m.prompt_tokens, m.completion_tokens, m.cost_usd) != (None, None, None)]


def _stated(subagent: Trajectory) -> Spent:
    totals = subagent.final_metrics
    has_counts = totals and (totals.total_prompt_tokens, totals.total_completion_tokens) != (None, None)
    if totals and (has_counts or totals_extra(totals).totals_source):
        return Spent(totals_usage(totals), totals.total_cost_usd)
    return sum_of([_own(subagent), *map(_stated, subagent.subagent_trajectories or ())])


def _restated(totals: FinalMetrics, spent: Spent | None, is_sum_of_steps: bool) -> FinalMetrics:
    """A count that the totals lacked stays unknown, and with nothing `spent` all become so."""
    usage, cost = spent or Spent(Usage(output_only=True, output_unknown=True), None)
    counts = {
        "total_prompt_tokens": None if usage.output_only else usage.prompt,
        "total_cached_tokens": None if usage.output_only or usage.cache_unknown else usage.cache_read,
        "total_completion_tokens": None if usage.output_unknown else usage.output,
    }
    changes: dict[str, Any] = {name: count for name, count in counts.items() if getattr(totals, name) is not None}

    ours = {"cache_creation_input_tokens": usage.cache_write or None, "reasoning_tokens": usage.reasoning}
    ours |= {"totals_source": None} if is_sum_of_steps else {}
    # Another producer's own sums hold the subagents' too, and cannot be restated.
    ours = {key: None for key in totals.extra or () if key.endswith(("tokens", "token_usage", "cost_usd"))} | ours
    extra = {key: ours.get(key, value) for key, value in (totals.extra or {}).items() if ours.get(key, 0) is not None}
    return replace(totals, **changes, total_cost_usd=cost, extra=extra or None)


def _with_own_off_step(trajectory: Trajectory, keeps_unembedded: bool) -> dict[str, Any] | None:
    """The `extra` of its totals. A trajectory's off-step usage lists that of its subagents too."""
    extra = dict((trajectory.final_metrics and trajectory.final_metrics.extra) or {})
    usage = totals_extra(trajectory.final_metrics).off_step_usage
    if usage and usage.entries:
        below = (totals_extra(child.final_metrics).off_step_usage for child in trajectory.subagent_trajectories or ())
        theirs = Counter(astuple(entry) for listed in below if listed for entry in listed.entries or ())
        own = []
        for entry in reversed(usage.entries):  # the subagents' come last
            theirs[astuple(entry)] -= 1
            if theirs[astuple(entry)] < 0 and (keeps_unembedded or entry.kind != UNEMBEDDED):
                own.append(entry)
        extra["off_step_usage"] = msgspec.to_builtins(off_step_usage(own[::-1]))
        if not own:
            del extra["off_step_usage"]
    return extra or None
