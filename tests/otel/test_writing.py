"""OTLP as a file, and sent to a receiver on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import (
    ExportTraceServiceRequest,
    ExportTraceServiceResponse,
)

import eatif
from tests.otel.test_round_trip import as_protobuf
from tests.support import SAMPLES

SAMPLE = SAMPLES / "otel/trace.jsonl"
PARTIAL = ExportTraceServiceResponse(partial_success={"rejected_spans": 2, "error_message": "too old"})


def spans_in(*requests):
    groups = (group for request in requests for group in request.resource_spans)
    return [span for group in groups for scope in group.scope_spans for span in scope.spans]


def exported(given, **options):
    lines = eatif.convert(given, format="otlp", **options).chunks(indent=None)
    return spans_in(*map(as_protobuf, lines))


def facts(span):
    return {item.key: getattr(item.value, item.value.WhichOneof("value")) for item in span.attributes}


def of_kind(spans, kind):
    return [span for span in spans if facts(span)["openinference.span.kind"] == kind]


def plain_run(turns, output="ok"):
    steps = [
        {
            "step_id": number,
            "source": "agent",
            "message": "Reading.",
            "tool_calls": [{"tool_call_id": "c", "function_name": "read", "arguments": {}}],
            "observation": {"results": [{"source_call_id": "c", "content": output}]},
            "metrics": {"prompt_tokens": 1000, "completion_tokens": 10},
        }
        for number in range(1, turns + 1)
    ]
    agent = {"name": "reader", "version": "1", "model_name": "house-model"}
    return {"schema_version": "ATIF-v1.7", "session_id": "s", "agent": agent, "steps": steps}


def test_spans_have_true_times_statuses_counts_and_parents():
    spans = exported(SAMPLE)
    (miller, run), (ask, heat), requests = (of_kind(spans, kind) for kind in ("AGENT", "TOOL", "LLM"))
    assert (run.parent_span_id, miller.parent_span_id, miller.name) == (b"", ask.span_id, "invoke_agent miller")
    assert (ask.status.code, heat.status.code, heat.status.message) == (1, 2, "The oven does not light.")
    assert ask.end_time_unix_nano - ask.start_time_unix_nano == 4 * 10**9
    for key in ("llm.token_count.prompt", "gen_ai.usage.input_tokens"):
        assert sum(facts(span).get(key, 0) for span in spans) == 3300
    cost = eatif.convert(SAMPLE).trajectory.final_metrics.total_cost_usd
    assert sum(facts(span)["gen_ai.usage.cost"] for span in requests) == pytest.approx(cost)
    assert facts(requests[0])["llm.input_messages.1.message.content"] == "Bake the rye."
    assert {facts(span)["session.id"] for span in spans} == {"bakery-morning-0001"}


def test_ids_stay_from_export_to_export_and_differ_between_runs():
    def ids(given, **options):
        return [(span.trace_id, span.span_id) for span in exported(given, **options)]

    assert ids(SAMPLE) == ids(SAMPLE, reasoning=False)
    assert ids(plain_run(2)) == ids(plain_run(2))
    assert len({*ids(plain_run(2)), *ids(plain_run(2, "other"))}) == 10


def test_the_size_grows_with_the_run_and_no_output_is_cut():
    short, long = (sum(span.ByteSize() for span in exported(plain_run(turns, "x" * 50_000))) for turns in (10, 100))
    assert long < 10.2 * short
    assert facts(of_kind(exported(plain_run(1, "x" * 50_000)), "TOOL")[0])["output.value"] == "x" * 50_000


def test_an_unknown_outcome_is_not_ok_and_own_prices_apply(tmp_path):
    (tmp_path / "prices.json").write_text(json.dumps({"house-model": {"input": 1, "output": 100}}))
    request, call, _ = exported(plain_run(1), prices=tmp_path / "prices.json")
    assert (call.status.code, facts(request)["llm.cost.total"]) == (0, 0.002)


def test_a_lone_surrogate_is_mended():
    assert facts(exported(plain_run(2, "a\ud800"))[1])["output.value"] == "a\ufffd"


def test_an_export_replaces_only_its_own_earlier_file(cli):
    assert cli("convert", SAMPLE, "--format", "otlp", "--out", "a.jsonl").status == 0
    assert cli("convert", SAMPLE, "--format", "otlp", "--out", "a.jsonl", "--no-reasoning").status == 0
    assert cli("convert", SAMPLES / "claude-code/session.jsonl", "--format", "otlp", "--out", "a.jsonl").status == 1


@pytest.fixture
def receiver(monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["content-length"]))
            server.got.append((self.path, self.headers, ExportTraceServiceRequest.FromString(body)))
            status, content_type, answer = server.answer
            self.send_response(status)
            self.send_header("content-type", content_type)
            self.end_headers()
            self.wfile.write(answer)

        def log_message(self, *_):
            pass

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.got, server.answer = [], (200, "application/x-protobuf", b"")
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_a_receiver_gets_the_spans_of_the_file_with_the_standard_headers(receiver, cli, monkeypatch):
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_HEADERS", "x-project-name=bakery")
    assert cli("convert", SAMPLE, "--format", "otlp", "--out", receiver.url).status == 0
    ((path, headers, request),) = receiver.got
    assert (path, headers["x-project-name"]) == ("/v1/traces", "bakery")
    sent = spans_in(request)
    for span in sent:
        span.ClearField("flags")
        if not span.status.code:
            span.ClearField("status")
    assert sent == exported(SAMPLE)


def test_a_batch_and_a_long_run_are_sent_whole(receiver, cli):
    assert cli("convert", SAMPLE, SAMPLES / "claude-code", "--format", "otlp", "--out", receiver.url).status == 0
    assert len({span.trace_id for *_, request in receiver.got for span in spans_in(request)}) > 1
    receiver.got.clear()
    eatif.convert(plain_run(30, "x" * 50_000), format="otlp").send(receiver.url)
    assert len(receiver.got) > 1
    assert len(spans_in(*(request for *_, request in receiver.got))) == 61


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ((401, "text/plain", b"no key"), "401 Unauthorized no key"),
        ((200, "application/x-protobuf", PARTIAL.SerializeToString()), "rejected 2 spans: 'too old'"),
        ((200, "application/json", b'{"partialSuccess":{"rejectedSpans":"3"}}'), "rejected 3 spans"),
        ((200, "text/html", b"<html>"), "a web page"),
        ((304, "text/plain", b""), "304"),
    ],
)
def test_a_refusal_or_a_partial_success_is_a_failure(answer, words, receiver, cli):
    receiver.answer = answer
    status, _, errors = cli("convert", SAMPLE, "--format", "otlp", "--out", receiver.url.replace("//", "//me:hush@"))
    assert status == 1
    assert words in errors
    assert "hush" not in errors
