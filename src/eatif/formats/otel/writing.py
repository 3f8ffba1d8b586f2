"""OTLP/JSON, as an output."""

from collections.abc import Iterator

import msgspec

from eatif.base import limits
from eatif.export.pricing import Pricer
from eatif.formats.atif import with_its_media
from eatif.formats.contracts import Encoder, Export
from eatif.formats.otel import wire
from eatif.formats.otel.attributes import encoded
from eatif.formats.otel.spans import mended
from eatif.formats.otel.tracing import spans_of_run
from eatif.version import __version__

_REQUEST_BYTES = 2**19
"""Receivers limit the size of a request."""


def _prepare(export: Export) -> tuple[wire.Traces, dict[str, bytes]]:
    trajectory, files = with_its_media(export)
    spans = spans_of_run(trajectory, export.pricer or Pricer())
    resource = wire.Resource(encoded({"service.name": trajectory.agent.name}))
    scope = wire.Scope(wire.OWN_SCOPE, __version__)
    return wire.Traces([wire.ResourceSpans(resource, [wire.ScopeSpans(scope, spans)])]), files


def _requests(traces: wire.Traces, limit: int) -> Iterator[bytes]:
    """The spans as requests of at most this many bytes, or of one span."""
    (group,) = traces.resource_spans
    (scoped,) = group.scope_spans
    empty = _json(wire.Traces([wire.ResourceSpans(group.resource, [wire.ScopeSpans(scoped.scope)])]))
    opening, closing = empty.removesuffix(b"}]}]}") + b',"spans":[', b"]}]}]}\n"
    batch: list[bytes] = []
    size = 0
    for span in map(_json, scoped.spans):
        if batch and size + len(span) > limit:
            yield b"".join((opening, b",".join(batch), closing))
            batch, size = [], 0
        batch.append(span)
        size += len(span)
    yield b"".join((opening, b",".join(batch), closing))


def _json(message: msgspec.Struct) -> bytes:
    try:
        return msgspec.json.encode(message)
    except UnicodeError:
        return msgspec.json.encode(mended(msgspec.to_builtins(message)))


def _chunks(traces: wire.Traces, indent: int | None, _consume: bool) -> Iterator[bytes]:
    """Never indented, since a Collector reads lines. What is not named as JSON Lines gets one request."""
    return _requests(traces, limits.MAX_LINE_BYTES // 2 if indent else _REQUEST_BYTES)


def _send(traces: wire.Traces, url: str) -> None:
    from eatif.formats.otel.sending import send

    send((msgspec.json.decode(line, type=wire.Traces) for line in _requests(traces, _REQUEST_BYTES)), url)


ENCODER = Encoder(_prepare, _chunks, send=_send)
