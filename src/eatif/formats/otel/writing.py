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
from eatif.formats.otel.tracing import Trace
from eatif.version import __version__

_REQUEST_BYTES = 2**19
"""Receivers limit the size of a request."""
_CLOSING = b"]}]}]}\n"


def _prepare(export: Export) -> tuple[Trace, dict[str, bytes]]:
    trajectory, files = with_its_media(export)
    return Trace(trajectory, export.pricer or Pricer()), files


def _requests(trace: Trace, limit: int) -> Iterator[bytes]:
    """The spans as requests of at most this many bytes, or of one span."""
    resource = wire.Resource(encoded({"service.name": trace.run.agent.name}))
    scoped = wire.ScopeSpans(wire.Scope(wire.OWN_SCOPE, __version__))
    opening = _json(wire.Traces([wire.ResourceSpans(resource, [scoped])])).removesuffix(b"}]}]}") + b',"spans":['
    pieces, size = [opening], 0
    for span in map(_json, trace.spans()):
        if size and size + len(span) > limit:
            yield b"".join([*pieces[:-1], _CLOSING])
            pieces, size = [opening], 0
        pieces += span, b","
        size += len(span)
    yield b"".join([*pieces[:-1], _CLOSING])


def _json(message: msgspec.Struct) -> bytes:
    try:
        return msgspec.json.encode(message)
    except UnicodeError:
        return msgspec.json.encode(mended(msgspec.to_builtins(message)))


def _chunks(trace: Trace, indent: int | None, _consume: bool) -> Iterator[bytes]:
    """Never indented, since a Collector reads lines. What is not named as JSON Lines gets one request."""
    return _requests(trace, limits.MAX_LINE_BYTES // 2 if indent else _REQUEST_BYTES)


def _send(trace: Trace, url: str) -> None:
    from eatif.formats.otel.sending import send

    send((msgspec.json.decode(line, type=wire.Traces) for line in _requests(trace, _REQUEST_BYTES)), url)


ENCODER = Encoder(_prepare, _chunks, send=_send)
