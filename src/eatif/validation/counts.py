"""Warnings about tokens, costs and totals. They run only on a trajectory whose numbers all have the right type."""

from collections.abc import Iterator
from operator import attrgetter

from eatif.model.versions import CACHED_WITHIN_PROMPT
from eatif.validation import codes
from eatif.validation.faults import Fault, shown
from eatif.validation.parts import Parts
from eatif_generated.atif import FinalMetrics, Metrics

_AMOUNTS = ("prompt_tokens", "completion_tokens", "cached_tokens", "cost_usd")
_totalled = attrgetter(*[f"total_{name}" for name in _AMOUNTS])
_COUNTS_OF_LISTS = {
    "prompt_token_ids": "prompt_tokens",
    "completion_token_ids": "completion_tokens",
    "logprobs": "completion_tokens",
}
_COST_ROUNDING = 1e-4


def warnings(parts: Parts) -> Iterator[Fault]:
    for metrics in parts.metrics:
        if not _are_plain(metrics.prompt_tokens, metrics.completion_tokens, metrics.cached_tokens, metrics.cost_usd):
            yield from _amounts(parts, metrics, "")
        if metrics.logprobs or metrics.completion_token_ids or metrics.prompt_token_ids:
            yield from _token_lists(parts, metrics)
    if totals := parts.trajectory.final_metrics:
        if not _are_plain(*_totalled(totals)):
            yield from _amounts(parts, totals, "total_")
        yield from _total_steps(parts, totals)
        if not (totals.extra and totals.extra.get("totals_source") == "recorded"):
            yield from _totals(parts, totals)


def _are_plain(prompt: int | None, completion: int | None, cached: int | None, cost: float | None) -> bool:
    return 0 <= (cached or 0) <= (prompt or 0) and (completion or 0) >= 0 and (cost or 0) >= 0


def _amounts(parts: Parts, node: Metrics | FinalMetrics, prefix: str) -> Iterator[Fault]:
    amounts = {name: getattr(node, prefix + name) for name in _AMOUNTS}
    for name, amount in amounts.items():
        if amount and amount < 0:
            message = f"expected 0 or more, got {shown(amount)}"
            yield parts.fault(codes.IMPLAUSIBLE_NUMBER, node, prefix + name, message=message)
    prompt, cached = amounts["prompt_tokens"], amounts["cached_tokens"]
    if cached and prompt is not None and cached > prompt >= 0 and parts.version >= CACHED_WITHIN_PROMPT:
        message = f"expected at most the {shown(prompt)} prompt tokens, which include them, got {shown(cached)}"
        yield parts.fault(codes.CACHED_ABOVE_PROMPT, node, f"{prefix}cached_tokens", message=message)


def _token_lists(parts: Parts, metrics: Metrics) -> Iterator[Fault]:
    for name, count_name in _COUNTS_OF_LISTS.items():
        items, count = getattr(metrics, name), getattr(metrics, count_name)
        if count is None and name == "logprobs" and metrics.completion_token_ids:
            count, count_name = len(metrics.completion_token_ids), "completion_token_ids"
        if items and count is not None and len(items) != count:
            message = f"expected {shown(count)} items, as {count_name} says, got {len(items)}"
            yield parts.fault(codes.TOKEN_LIST_LENGTH, metrics, name, message=message)
    if metrics.logprobs and (highest := max(metrics.logprobs)) > 0:
        keys = ("logprobs", metrics.logprobs.index(highest))
        yield parts.fault(codes.IMPLAUSIBLE_NUMBER, metrics, *keys, message=f"expected 0 or less, got {shown(highest)}")


def _total_steps(parts: Parts, totals: FinalMetrics) -> Iterator[Fault]:
    if totals.total_steps in (None, len(parts.steps)) or parts.trajectory.notes:
        return
    if totals.total_steps != sum(len(member.steps) for member in parts.family()):
        message = f"expected {len(parts.steps)}, or notes that say why not, got {shown(totals.total_steps)}"
        yield parts.fault(codes.TOTAL_STEPS, totals, "total_steps", message=message)


def _totals(parts: Parts, totals: FinalMetrics) -> Iterator[Fault]:
    for name, total in zip(_AMOUNTS, _totalled(totals), strict=True):
        if total is None or not (own := sum_of(parts.metrics, name)) or total == own:
            continue
        sums = _fair_sums(parts, name, own)
        if name == "cost_usd":  # it may well be the provider's own figure, with requests that are no steps
            is_fair = total >= min(sums) - _COST_ROUNDING * (len(parts.metrics) + 1)
        else:
            is_fair = total in sums or (total > min(sums) and _goes_beyond_this_file(parts))
        if not is_fair:
            message = f"expected the sum over the steps, {shown(round(own, 6))}"
            if parts.children:
                message += f", or over the steps and subagents, {shown(round(sums[1], 6))}"
            yield parts.fault(codes.TOTALS_MISMATCH, totals, f"total_{name}", message=f"{message}, got {shown(total)}")


def sum_of(nodes: list[Metrics], name: str) -> float:
    amounts: Iterator[float | None] = map(attrgetter(name), nodes)
    return sum(filter(None, amounts))


def copied_metrics(parts: Parts) -> list[Metrics]:
    return [step.metrics for step in parts.steps if step.is_copied_context and step.metrics]


def _fair_sums(parts: Parts, name: str, own: float) -> list[float]:
    """The specification does not say whether subagents and copied steps count."""
    embedded = parts.family()[1:]
    summed = sum(sum_of(member.metrics, name) for member in embedded)
    stated = sum(_stated_total(child, name) for child in parts.children)
    fresh = own - sum_of(copied_metrics(parts), name)
    fresh_below = summed - sum(sum_of(copied_metrics(member), name) for member in embedded)
    return [base + below for base in (own, fresh) for below in (0, summed, stated, fresh_below)]


def _stated_total(parts: Parts, name: str) -> float:
    total: float | None = getattr(parts.trajectory.final_metrics, f"total_{name}", None)
    if total is None:
        return sum_of(parts.metrics, name) + sum(_stated_total(child, name) for child in parts.children)
    return total


def _goes_beyond_this_file(parts: Parts) -> bool:
    embedded = {child.trajectory.trajectory_id for child in parts.children}
    in_other_files = any(reference.trajectory_id not in embedded for reference in parts.references)
    return in_other_files or bool(parts.trajectory.continued_trajectory_ref)
