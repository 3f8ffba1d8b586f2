"""Arithmetic on tokens and costs, and the counts of ATIF and its extensions."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import msgspec

from eatif.model.transcript import Usage
from eatif_generated import atif
from eatif_generated.totals import TotalsExtra


class Spent(NamedTuple):
    usage: Usage
    cost: float | None
    """None when any of it is unknown."""


def total(usages: Iterable[Usage]) -> Usage:
    """The sum. Its reasoning is unknown only if that of every part is."""
    rows = list(usages)
    reasoning = [usage.reasoning for usage in rows if usage.reasoning is not None]
    return Usage(
        sum([usage.input for usage in rows]),
        sum([usage.cache_read for usage in rows]),
        sum([usage.cache_write for usage in rows]),
        sum([usage.output for usage in rows]),
        sum(reasoning) if reasoning else None,
        sum([usage.cache_write_1h for usage in rows]),
        sum([usage.web_searches for usage in rows]),
        output_only=bool(rows) and all(usage.output_only for usage in rows),
        cost_only=bool(rows) and all(usage.cost_only for usage in rows),
    )


def whole(costs: Iterable[int | None]) -> int | None:
    """A sum that lacks a part is no total."""
    amount = 0
    for cost in costs:
        if cost is None:
            return None
        amount += cost
    return amount


def usage_of(split: Any) -> Usage:
    """From any object with the five counts of `token_split`."""
    counts = (split.input_tokens, split.cache_read_input_tokens, split.cache_creation_input_tokens, split.output_tokens)
    fresh, read, written, output = (count or 0 for count in counts)
    return Usage(fresh, read, written, output, split.reasoning_tokens, output_only=counts[:3] == (None, None, None))


def token_split(usage: Usage) -> dict[str, int]:
    """The five counts, as both extension schemas name them."""
    split = {
        "input_tokens": usage.input,
        "cache_read_input_tokens": usage.cache_read,
        "cache_creation_input_tokens": usage.cache_write,
        "output_tokens": usage.output,
    }
    if usage.output_only:
        split = {} if usage.cost_only else {"output_tokens": usage.output}
    if usage.reasoning is not None:
        split["reasoning_tokens"] = usage.reasoning
    return split


def usage_in(metrics: atif.Metrics) -> Usage:
    """ATIF's counts, split again."""
    extra = metrics.extra or {}
    written, reasoning = (_count(extra.get(key)) for key in ("cache_creation_input_tokens", "reasoning_tokens"))
    read = metrics.cached_tokens or 0
    fresh = (metrics.prompt_tokens or 0) - read
    if not written or written > fresh:
        written = 0
    return Usage(fresh - written, read, written, metrics.completion_tokens or 0, reasoning)


def totals_usage(totals: atif.FinalMetrics) -> Usage:
    """The same for the counts of `final_metrics`."""
    prompt, output, read = totals.total_prompt_tokens, totals.total_completion_tokens, totals.total_cached_tokens
    return usage_in(
        atif.Metrics(prompt_tokens=prompt, completion_tokens=output, cached_tokens=read, extra=totals.extra)
    )


def totals_extra(totals: atif.FinalMetrics | None) -> TotalsExtra:
    """A typed view of our keys in `final_metrics.extra`."""
    try:
        return msgspec.convert((totals and totals.extra) or {}, TotalsExtra, strict=False)  # 1.0 is an integer
    except msgspec.ValidationError:  # another producer's keys of the same name
        return TotalsExtra()


def spent_on(metrics: atif.Metrics) -> Spent:
    return Spent(usage_in(metrics), metrics.cost_usd)


def sum_of(parts: Iterable[Spent]) -> Spent:
    usages, costs = [], []
    for usage, cost in parts:
        usages.append(usage)
        if cost is not None or usage.prompt or usage.output:
            costs.append(cost)
    return Spent(total(usages), None if None in costs else round(sum(filter(None, costs)), 9))


def _count(value: object) -> int | None:
    """Another tool may have saved 1000 as 1000.0."""
    return value if type(value) is int else int(value) if type(value) is float and value.is_integer() else None
