"""OTLP in protobuf, through the official classes."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from eatif.base.errors import InputError, missing_extra
from eatif.base.json_in import read_binary
from eatif.formats.otel import wire


def requests_in(path: Path) -> Iterator[wire.Traces]:
    """The file is one request, or a Collector's requests, each after its length in four bytes."""
    try:
        from google.protobuf.message import DecodeError
        from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
    except ImportError:
        raise missing_extra("Reading protobuf", "otel") from None
    data = read_binary(path)
    for message in [data] if data.startswith(b"\n") else _framed(data):
        try:
            request = ExportTraceServiceRequest.FromString(message)
        except DecodeError:
            raise InputError("the protobuf is damaged or cut off", path) from None
        yield wire.Traces(list(map(_resource_spans, request.resource_spans)))


def _framed(data: bytes) -> Iterator[bytes]:
    end = 0
    while end < len(data):
        start = end + 4
        end = start + int.from_bytes(data[end:start])
        yield data[start:end]


def _resource_spans(group: Any) -> wire.ResourceSpans:
    scopes = [wire.ScopeSpans(wire.Scope(s.scope.name), list(map(_span, s.spans))) for s in group.scope_spans]
    return wire.ResourceSpans(wire.Resource(_attributes(group.resource.attributes)), scopes)


def _span(span: Any) -> wire.Span:
    return wire.Span(
        trace_id=span.trace_id.hex(),
        span_id=span.span_id.hex(),
        parent_span_id=span.parent_span_id.hex(),
        name=span.name,
        start_time_unix_nano=span.start_time_unix_nano,
        end_time_unix_nano=span.end_time_unix_nano,
        attributes=_attributes(span.attributes),
        dropped_attributes_count=span.dropped_attributes_count,
        events=[wire.Event(event.name, _attributes(event.attributes)) for event in span.events],
        status=wire.Status(span.status.code, span.status.message),
    )


def _attributes(attributes: Any) -> list[wire.Attribute]:
    return [wire.Attribute(item.key, _value(item.value)) for item in attributes]


def _value(value: Any) -> wire.Value:
    kind = value.WhichOneof("value")
    if kind == "array_value":
        return wire.Value(array_value=wire.Values(list(map(_value, value.array_value.values))))
    if kind == "kvlist_value":
        return wire.Value(kvlist_value=wire.Attributes(_attributes(value.kvlist_value.values)))
    return wire.Value(**{kind: getattr(value, kind)}) if kind in wire.Value.__struct_fields__ else wire.Value()
