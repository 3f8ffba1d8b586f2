"""What each step spent, and what was spent outside the steps."""

from msgspec import Struct

from eatif.export.pricing import Pricer
from eatif.model.grouping import StepDraft, requests_of, spends_of
from eatif.model.transcript import Response, Spend, Transcript, Usage
from eatif.model.usage import total, whole


class Bill(Struct, gc=False):
    """The requests behind one step."""

    usage: Usage
    cost: int | None
    """In millionths of a dollar."""
    requests: list[Response]


def bill(step: StepDraft, transcript: Transcript, pricer: Pricer, default_time: str | None) -> Bill | None:
    requests = requests_of(step)
    time = step.timestamp or default_time
    if len(requests) == 1 and not (only := requests[0]).helpers and only.usage and not only.usage.estimated:
        return Bill(only.usage, pricer.cost(only.usage, only.model or transcript.model, only.provider, time), requests)
    spends = spends_of(requests, transcript)
    if not spends:
        return Bill(Usage(estimated=True), None, requests) if requests else None
    return Bill(total(spend.usage for spend in spends), whole(pricer.cost_of(s, time) for s in spends), requests)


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
