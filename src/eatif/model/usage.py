"""Arithmetic on tokens and costs, and the counts of ATIF and its extensions."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import msgspec

from eatif.model.transcript import Usage
from eatif_generated import atif
from eatif_generated.totals import TotalsExtra

# ATIF has no field for these. Ours comes first, and then the names that Harbor's converters use.
_CACHE_WRITES = (
    "cache_creation_input_tokens",
    "cache_write_tokens",
    "cache_write_input_tokens",
    "cache_creation_tokens",
    "total_cache_creation_input_tokens",
    "total_cache_write_input_tokens",
)
_REASONING = ("reasoning_tokens", "reasoning_output_tokens", "thoughts_tokens", "thoughts")


class Spent(NamedTuple):
    usage: Usage
    cost: float | None
    """None when any of it is unknown."""


def total(usages: Iterable[Usage]) -> Usage:
    """The sum. Its reasoning is unknown only if that of every part is."""
    rows = list(usages)
    summed = Usage()
    for usage in rows:
        summed.input += usage.input
        summed.cache_read += usage.cache_read
        summed.cache_write += usage.cache_write
        summed.output += usage.output
        summed.cache_write_1h += usage.cache_write_1h
        summed.web_searches += usage.web_searches
        if usage.reasoning is not None:
            summed.reasoning = (summed.reasoning or 0) + usage.reasoning
    if rows and (rows[0].output_only or rows[0].output_unknown or rows[0].cache_unknown):  # which is rare
        summed.output_only = all(usage.output_only for usage in rows)
        summed.output_unknown = all(usage.output_unknown for usage in rows)
        summed.cache_unknown = all(usage.cache_unknown or usage.output_only for usage in rows)
    return summed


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
    usage = Usage(fresh, read, written, output, split.reasoning_tokens)
    usage.output_only, usage.output_unknown = counts[:3] == (None, None, None), counts[3] is None
    return usage


def token_split(usage: Usage) -> dict[str, int]:
    """The five counts, as both extension schemas name them."""
    split = {
        "input_tokens": usage.input,
        "cache_read_input_tokens": usage.cache_read,
        "cache_creation_input_tokens": usage.cache_write,
    }
    if usage.output_only:
        split = {}
    elif usage.cache_unknown:
        split = {key: count for key, count in split.items() if count or not key.startswith("cache_")}
    if not usage.output_unknown:
        split["output_tokens"] = usage.output
    if usage.reasoning is not None:
        split["reasoning_tokens"] = usage.reasoning
    return split


def usage_in(metrics: atif.Metrics) -> Usage:
    """ATIF's counts, split again."""
    read = metrics.cached_tokens or 0
    fresh = 0 if metrics.prompt_tokens is None else metrics.prompt_tokens - read
    usage = Usage(fresh, read, 0, metrics.completion_tokens or 0)
    usage.output_only, usage.output_unknown = metrics.prompt_tokens is None, metrics.completion_tokens is None
    if extra := metrics.extra:
        usage.reasoning = _first_count(extra, _REASONING)
        if usage.reasoning is None and (details := extra.get("output_tokens_details")):
            usage.reasoning = _first_count(details, ("reasoning_tokens", "thinking_tokens"))
        written = _first_count(extra, _CACHE_WRITES) or 0
        if written <= usage.input:
            usage.input, usage.cache_write = usage.input - written, written
        lifetimes = extra.get("cache_creation")
        if lifetimes and (kept_long := _first_count(lifetimes, ("ephemeral_1h_input_tokens",))):
            usage.cache_write_1h = min(kept_long, usage.cache_write)
    return usage


def with_whole_prompt(metrics: atif.Metrics, agent: atif.Agent | None) -> atif.Metrics:
    """Adds the cache writes that Harbor's converter for OpenCode, alone, leaves out of `prompt_tokens`."""
    if agent and agent.name == "opencode" and (written := _first_count(metrics.extra, ("cache_write_tokens",))):
        return msgspec.structs.replace(metrics, prompt_tokens=(metrics.prompt_tokens or 0) + written)
    return metrics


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


def _first_count(members: object, keys: tuple[str, ...]) -> int | None:
    if isinstance(members, dict):
        for key in keys:
            if key in members and (count := _count(members[key])) is not None:
                return count
    return None


def _count(value: object) -> int | None:
    """Another tool may have saved 1000 as 1000.0."""
    return value if type(value) is int else int(value) if type(value) is float and value.is_integer() else None
