"""What each step spent, and what was spent outside the steps."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from eatif.export.grouping import StepDraft
from eatif.export.pricing import Pricer
from eatif.transcript import Response, Spend, Transcript, Usage


class Bill(Struct, gc=False):
    """The requests behind one step."""

    usage: Usage
    cost: int | None
    """In millionths of a dollar."""
    requests: list[Response]


def requests_of(step: StepDraft) -> list[Response]:
    """For each request of a step, the part that has its final usage."""
    final: dict[int, Response] = {}
    for part in step.parts:
        if (usage := part.usage) is not None:
            # Without ids, only the size of the prompt tells one request from the next.
            key = -1 if part.step_key is not None else usage.prompt
            known = final[key].usage if key in final else None
            if known is None or known is usage or (known.estimated, usage.output) >= (usage.estimated, known.output):
                final[key] = part
    return list(final.values())


def bill(step: StepDraft, transcript: Transcript, pricer: Pricer, default_time: str | None) -> Bill | None:
    requests = requests_of(step)
    time = step.timestamp or default_time
    if len(requests) == 1 and not (only := requests[0]).helpers and only.usage and not only.usage.estimated:
        return Bill(only.usage, pricer.cost(only.usage, only.model or transcript.model, only.provider, time), requests)
    spends = spends_of(requests, transcript)
    if not spends:
        return Bill(Usage(estimated=True), None, requests) if requests else None
    return Bill(total(spend.usage for spend in spends), whole(pricer.cost_of(s, time) for s in spends), requests)


def spends_of(requests: Iterable[Response], transcript: Transcript, kind: str | None = None) -> list[Spend]:
    spends = []
    for part in requests:
        if part.usage and not part.usage.estimated:
            model = part.model or transcript.model
            spends.append(
                Spend(part.usage, model, part.provider, kind, part.identity, part.timestamp, copied=part.copied)
            )
            spends += part.helpers or ()
    return spends


def total(usages: Iterable[Usage]) -> Usage:
    """Field by field, which is much faster than adding the usages one at a time."""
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
    )


def whole(costs: Iterable[int | None]) -> int | None:
    """A sum that lacks a part is no total."""
    amount = 0
    for cost in costs:
        if cost is None:
            return None
        amount += cost
    return amount


def side_requests(recorded: list[Spend], known: list[Spend]) -> list[Spend]:
    """What the harness's totals hold beyond the known requests. Totals below those are stale, and tell nothing."""
    models = {spend.model for spend in recorded}
    by_model = all(spend.model in models for spend in known if spend.usage.prompt or spend.usage.output)
    remainders = []
    for model in sorted(models, key=str) if by_model else [None]:
        whole_run, accounted = (
            total(spend.usage for spend in spends if spend.model == model or not by_model)
            for spends in (recorded, known)
        )
        rest = whole_run.plus(accounted, -1)
        if min(rest.input, rest.cache_read, rest.cache_write, rest.output) < 0:
            return []
        if rest.prompt or rest.output:
            rest.reasoning = None if whole_run.reasoning is None else max(rest.reasoning or 0, 0)
            rest.cache_write_1h = min(max(rest.cache_write_1h, 0), rest.cache_write)
            rest.web_searches = max(rest.web_searches, 0)
            remainders.append(Spend(rest, model, kind="side_requests", summed=True))
    return remainders


def usage_of(split: Any) -> Usage:
    """From any object with the five counts of `token_split`."""
    counts = (split.input_tokens, split.cache_read_input_tokens, split.cache_creation_input_tokens, split.output_tokens)
    fresh, read, written, output = (count or 0 for count in counts)
    return Usage(fresh, read, written, output, split.reasoning_tokens)


def token_split(usage: Usage) -> dict[str, int]:
    """The five counts, as both extension schemas name them."""
    split = {
        "input_tokens": usage.input,
        "cache_read_input_tokens": usage.cache_read,
        "cache_creation_input_tokens": usage.cache_write,
        "output_tokens": usage.output,
    }
    if usage.output_only:
        split = {"output_tokens": usage.output}
    if usage.reasoning is not None:
        split["reasoning_tokens"] = usage.reasoning
    return split
