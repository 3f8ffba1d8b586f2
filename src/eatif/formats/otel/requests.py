"""Each request to a model once, however many spans tell of it."""

from collections import defaultdict
from contextlib import suppress

from msgspec import Struct

from eatif.base.errors import InputError
from eatif.formats.otel.counts import COST_KEYS, COUNT_KEYS, cost_of, counts_of, usage_from, usage_in_buckets
from eatif.formats.otel.messages import Translator
from eatif.formats.otel.spans import Span, from_json
from eatif.model.transcript import Response, Usage
from eatif.readers.dialects.provider_usage import add_usage
from eatif.readers.kit.values import count_of


class Request(Struct, eq=False):
    span: Span
    """The one with its messages."""
    reply: Response
    """For telling requests apart. Its attachments belong to no conversion."""
    counts: dict[str, int]
    id: str | None
    model: str | None
    provider: str | None
    cost: float | None
    traces: set[str]
    """Those of all its spans."""

    @property
    def has_content(self) -> bool:
        return bool(self.reply.text or self.reply.calls or self.reply.reasoning)

    @property
    def usage(self) -> Usage | None:
        usage = usage_from(self.counts, self.cost)
        if usage and self.span.first("eatif.unpriced"):
            usage.variant = "unknown"
        return usage

    def absorb(self, inner: "Request") -> None:
        """The span that is nearest to the provider has the truest counts."""
        self.counts |= inner.counts
        self.traces |= inner.traces
        self.id, self.model = inner.id or self.id, inner.model or self.model
        self.provider = inner.provider or self.provider
        self.cost = inner.cost if self.cost is None else self.cost


def request_of(span: Span) -> Request:
    reply = Translator().reply(span)[0]
    usage = reply.usage or _reported_usage(span)
    counts = counts_of(usage) if usage else {}
    counts |= {name: n for name, keys in COUNT_KEYS.items() if (n := count_of(span.first(*keys))) is not None}
    return Request(
        span,
        reply,
        counts,
        span.text("gen_ai.response.id") or reply.message_id,
        span.text("gen_ai.response.model", "llm.model_name", "gen_ai.request.model") or reply.model,
        span.text("gen_ai.provider.name", "llm.provider", "llm.system", "gen_ai.system"),
        cost_of(span.first(*COST_KEYS)),
        {span.trace_id},
    )


def _reported_usage(span: Span) -> Usage | None:
    """The provider's own, which Langfuse's SDK keeps as JSON and LiteLLM as a Python literal."""
    given = from_json(span.first("langfuse.observation.usage_details"))
    if literal := span.text("metadata.usage_object"):
        given = from_json(literal.replace("'", '"').replace(": None", ": null"))
    if not isinstance(given, dict):
        return None
    if "input" in given or "output" in given:
        return usage_in_buckets({name: n for name, value in given.items() if (n := count_of(value)) is not None})
    with suppress(InputError):
        add_usage(response := Response(), given, None)
        return response.usage
    return None


def distinct_requests(spans: list[Span], above: dict[Span, Span | None]) -> dict[Span, Request]:
    """`spans` has parents before children, and `above` gives the nearest request, tool or agent over each."""
    requests = {span: request_of(span) for span in spans if span.kind == "request"}
    inside: dict[Span, list[Span]] = defaultdict(list)
    for span in requests:
        if (outer := above[span]) and outer.kind == "request":
            inside[outer].append(span)
    for outer, inner in reversed(inside.items()):
        # Of several, the others are attempts or rounds of their own.
        last = requests.pop(max(inner, key=lambda span: span.order))
        request = requests[outer]
        if last.has_content and (len(inner) > 1 or not request.has_content):
            request.span, request.reply = last.span, last.reply
        request.absorb(last)
    _pair_side_by_side(requests)
    return requests


def _pair_side_by_side(requests: dict[Span, Request]) -> None:
    """Two instrumentations saw one request if their spans overlap, and agree on its id or else on its size."""
    under_way: dict[object, list[tuple[Span, Request]]] = {}
    for place, request in sorted(requests.items(), key=lambda item: item[1].span.order):
        span, prompt = request.span, request.counts.get("prompt")
        keys = () if span.is_own else [key for key in (request.id, prompt) if key]
        for key in keys:
            under_way[key] = [item for item in under_way.get(key, ()) if item[1].span.end >= span.start]
        candidates = (item for key in keys for item in under_way[key])
        twin = next((item for item in candidates if _are_twins(item[1], request)), None)
        if twin and twin[0] in requests:
            if twin[1].has_content or not (request.has_content or (span.parent_id and not twin[0].parent_id)):
                twin[1].absorb(requests.pop(place))
                continue
            request.absorb(requests.pop(twin[0]))
        for key in keys:
            under_way[key].append((place, request))


def _are_twins(first: Request, second: Request) -> bool:
    if first.span.scope == second.span.scope:
        return False
    return first.id == second.id if first.id and second.id else first.span.resource == second.span.resource
