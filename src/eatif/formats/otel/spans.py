"""A span as plain data, and what it is about in any of the conventions."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from eatif.base.json_in import mend_surrogates, parse
from eatif.base.times import time_text
from eatif.formats.otel import wire

Json = dict[str, Any]
Kind = Literal["request", "tool", "agent", "other"]

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
HIDDEN = "__REDACTED__"
"""What OpenInference writes in place of content that it was told to hide."""

_KINDS: dict[str, Kind] = {
    **dict.fromkeys(("llm", "chat", "text_completion", "generate_content", "completion", "generation"), "request"),
    **dict.fromkeys(("tool", "execute_tool"), "tool"),
    **dict.fromkeys(("agent", "invoke_agent"), "agent"),
}
_KIND_KEYS = (
    "openinference.span.kind",
    "gen_ai.operation.name",
    "traceloop.span.kind",
    "llm.request.type",
    "langfuse.observation.type",
)
_ALIASES = {
    "langfuse.observation.input": "input.value",
    "langfuse.observation.output": "output.value",
    "langfuse.observation.model.name": "llm.model_name",
    "ai.prompt.messages": "gen_ai.input.messages",
    "ai.toolCall.name": "gen_ai.tool.name",
    "ai.toolCall.id": "gen_ai.tool.call.id",
    "ai.toolCall.args": "gen_ai.tool.call.arguments",
}
"""The names of Langfuse's SDK and of Vercel's AI SDK, and those that the conventions have for them."""
_REQUEST_SIGNS = ("llm.model_name", "llm.token_count.prompt", "gen_ai.request.model", "gen_ai.usage.input_tokens")
_SESSION_KEYS = (
    "session.id",
    "gen_ai.conversation.id",
    "langfuse.session.id",
    "ai.telemetry.metadata.sessionId",
    *(f"traceloop.association.properties.{name}_id" for name in ("session", "conversation", "thread", "chat")),
)


class Span(Struct, eq=False):
    trace_id: str
    id: str
    parent_id: str
    name: str
    start: int
    end: int
    attributes: Json
    events: list[tuple[str, Json]]
    error: str | None
    """None unless its status is an error."""
    is_ok: bool
    is_cut: bool
    """The SDK dropped some of its attributes."""
    scope: str
    resource: Json
    path: Path
    line: int | None
    kind: Kind = "other"

    @property
    def is_own(self) -> bool:
        return self.scope == wire.OWN_SCOPE

    @property
    def order(self) -> tuple[int, int, int, str]:
        """A trajectory's times need not be in order, so eatif numbers its spans."""
        index = self.attributes.get("eatif.index")
        return index if type(index) is int else 0, self.start, self.end, self.id

    @property
    def session(self) -> str | None:
        return self.text(*_SESSION_KEYS)

    @property
    def agent_name(self) -> str | None:
        name = self.text("gen_ai.agent.name", "agent.name")
        return name or (self.text("traceloop.entity.name") if self.kind == "agent" else None)

    def first(self, *keys: str) -> Any:
        for key in keys:
            if (value := self.attributes.get(key)) is not None and value != HIDDEN:
                return value
        return None

    def text(self, *keys: str) -> str | None:
        value = self.first(*keys)
        return str(value) or None if type(value) in (str, int) else None

    def time(self, nanoseconds: int) -> str | None:
        if not 0 < nanoseconds < 2**64 or self.attributes.get("eatif.undated"):
            return None
        micros = nanoseconds // 1000
        return time_text(EPOCH + timedelta(microseconds=micros), "microseconds" if micros % 1000 else "milliseconds")


def spans_of(traces: wire.Traces, path: Path, line: int | None) -> Iterator[Span]:
    for group in traces.resource_spans:
        resource = wire.plain(group.resource.attributes)
        for scoped in group.scope_spans:
            for given in scoped.spans:
                status = given.status
                span = Span(
                    given.trace_id.lower(),
                    given.span_id.lower(),
                    (given.parent_span_id or "").lower(),
                    given.name,
                    wire.whole_number(given.start_time_unix_nano) or 0,
                    wire.whole_number(given.end_time_unix_nano) or 0,
                    wire.plain(given.attributes),
                    [(event.name, wire.plain(event.attributes)) for event in given.events],
                    status.message if status and status.code in (wire.ERROR, "STATUS_CODE_ERROR") else None,
                    bool(status and status.code == wire.OK),
                    given.dropped_attributes_count > 0,
                    scoped.scope.name,
                    resource,
                    path,
                    line,
                )
                for name, attributes in span.events:
                    if name == "gen_ai.client.inference.operation.details":
                        span.attributes = attributes | span.attributes
                for key in span.attributes.keys() & _ALIASES.keys():
                    span.attributes.setdefault(_ALIASES[key], span.attributes[key])
                span.kind = _kind(span)
                yield span


def _kind(span: Span) -> Kind:
    if span.is_own and "eatif.step" in span.attributes:
        return "request"
    if span.first("gen_ai.tool.name") == "(merged tools)":  # Google's ADK adds it to the spans of parallel calls
        return "other"
    if "ai.toolCall.name" in span.attributes:
        return "tool"
    if stated := span.text(*_KIND_KEYS):
        kind = _KINDS.get(stated.lower(), "other")
        is_wrapper = stated == "AGENT" and not span.agent_name  # as the OpenAI Agents SDK puts around a run
        return "other" if is_wrapper else kind
    # The kind is among the attributes that a long history can push out.
    is_reply = span.is_cut and (span.text("output.value") or "").startswith('{"generations"')
    return "request" if is_reply or span.first(*_REQUEST_SIGNS) is not None else "other"


def from_json(value: Any) -> Any:
    """Attributes hold structures as JSON text. What is no JSON stays as it is."""
    if not isinstance(value, str) or value.lstrip()[:1] not in ("{", "[", '"'):
        return value
    try:
        data = parse(value.encode())
        return mended(data) if "\\ud" in value or "\\uD" in value else data
    except (ValueError, RecursionError):
        return value


def mended(data: Any) -> Any:
    """Without lone surrogates, which neither UTF-8 nor protobuf can hold."""
    if isinstance(data, dict):
        return {mended(key): mended(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(mended, data))
    return mend_surrogates(data)[0] if isinstance(data, str) else data


def objects(value: Any) -> list[Json]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []
