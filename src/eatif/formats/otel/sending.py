"""Sends spans to a receiver through OpenTelemetry's own exporter, which takes its settings from the OTEL_ variables."""

from collections.abc import Iterable, Iterator
from urllib.parse import urlsplit

from eatif.base.errors import OutputError, missing_extra
from eatif.formats.otel import wire

try:
    import requests
    from google.protobuf.json_format import Parse, ParseError
    from google.protobuf.message import DecodeError
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceResponse
    from opentelemetry.sdk.resources import OTELResourceDetector, Resource
    from opentelemetry.sdk.trace import ReadableSpan
    from opentelemetry.sdk.trace.export import SpanExportResult
    from opentelemetry.sdk.util.instrumentation import InstrumentationScope
    from opentelemetry.trace import SpanContext, SpanKind, Status, StatusCode
except ImportError:
    raise missing_extra("Sending traces", "otel") from None


def send(batches: Iterable[wire.Traces], url: str) -> None:
    """OutputError is raised unless the receiver takes every span."""
    try:
        address = urlsplit(url)
    except ValueError as error:
        raise OutputError(f"is no usable address: {error}", url) from None
    endpoint = url if address.path.strip("/") else address._replace(path="/v1/traces").geturl()
    answers: list[requests.Response] = []
    with requests.Session() as session:
        # The exporter takes a redirect, a web page and a partial success for success.
        session.hooks["response"].append(lambda answer, **_: answers.append(answer))
        exporter = OTLPSpanExporter(endpoint, session=session)
        for traces in batches:
            answers.clear()
            result = exporter.export(list(_readable(traces)))
            if fault := _fault(answers[-1]) if answers else None:
                raise OutputError(fault, url)
            if result is not SpanExportResult.SUCCESS:
                raise OutputError("the spans were not delivered: no receiver answered, or one span is too large", url)


def _fault(answer: "requests.Response") -> str | None:
    if not 200 <= answer.status_code < 300:
        words = "".join(filter(str.isprintable, answer.text[:300]))
        return f"the receiver refused the spans: {answer.status_code} {answer.reason} {words}".strip()
    response = ExportTraceServiceResponse()
    try:
        if "json" in answer.headers.get("content-type", ""):
            Parse(answer.text or "{}", response, ignore_unknown_fields=True)
        elif "html" in answer.headers.get("content-type", "") and answer.content:
            return "this is a web page, and no OTLP receiver; the address usually ends in /v1/traces"
        else:
            response.ParseFromString(answer.content)
    except (DecodeError, ParseError):
        return "the answer is not OTLP, so it is not known whether the spans arrived"
    partial = response.partial_success
    if partial.rejected_spans:
        return f"the receiver rejected {partial.rejected_spans:,} spans: {partial.error_message[:300]!r}"
    return None


def _readable(traces: wire.Traces) -> Iterator["ReadableSpan"]:
    for group in traces.resource_spans:
        resource = Resource(wire.plain(group.resource.attributes)).merge(OTELResourceDetector().detect())
        for scoped in group.scope_spans:
            scope = InstrumentationScope(scoped.scope.name, scoped.scope.version)
            for span in scoped.spans:
                status = span.status or wire.Status()
                yield ReadableSpan(
                    span.name,
                    _context(span.trace_id, span.span_id),
                    _context(span.trace_id, span.parent_span_id) if span.parent_span_id else None,
                    resource,
                    wire.plain(span.attributes),
                    kind=SpanKind(int(span.kind) - 1),  # the wire's 0 is "unspecified"
                    status=Status(StatusCode(status.code), status.message or None),
                    start_time=int(span.start_time_unix_nano),
                    end_time=int(span.end_time_unix_nano),
                    instrumentation_scope=scope,
                )


def _context(trace_id: str, span_id: str) -> "SpanContext":
    return SpanContext(int(trace_id, 16), int(span_id, 16), is_remote=False)
