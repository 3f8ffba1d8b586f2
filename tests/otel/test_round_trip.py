"""A trajectory that is written as OTLP and read back is the same conversation."""

import base64
import json

from google.protobuf.json_format import ParseDict
from hypothesis import given
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

import eatif
from eatif.model.walk import results_in
from eatif.pipeline.exporting import export
from eatif.pipeline.options import Settings
from tests.strategies import transcripts


def as_protobuf(line):
    """The official parser refuses unknown fields. OTLP/JSON differs from its JSON only in having hex ids."""

    def with_base64_ids(members):
        ids = {key: members[key] for key in ("traceId", "spanId", "parentSpanId") if key in members}
        return members | {key: base64.b64encode(bytes.fromhex(value)).decode() for key, value in ids.items()}

    return ParseDict(json.loads(line, object_hook=with_base64_ids), ExportTraceServiceRequest())


def essence(trajectory):
    steps = [
        (
            step.source,
            eatif.text(step),
            step.reasoning_content,
            step.is_copied_context,
            [(result.source_call_id, eatif.text(result)) for result in results_in(step) if result.content is not None],
            [getattr(step.metrics, name, None) for name in ("prompt_tokens", "completion_tokens", "cached_tokens")],
        )
        for step in trajectory.steps
    ]
    calls = [(x.call.tool_call_id, x.call.function_name, x.call.arguments, x.is_error) for x in eatif.calls(trajectory)]
    totals = trajectory.final_metrics
    extra = totals.extra or {}
    counts = totals.total_prompt_tokens, totals.total_completion_tokens, totals.total_cached_tokens
    off_step = {key: value for key, value in extra.get("off_step_usage", {}).items() if key.endswith("_tokens")}
    subagents = list(map(essence, trajectory.subagent_trajectories or ()))
    return steps, calls, [count or 0 for count in counts], extra.get("cache_creation_input_tokens"), off_step, subagents


def callers(trajectory):
    """For each subagent, the first call that refers to it."""
    first = {}
    for exchange in eatif.calls(trajectory):
        for reference in (ref for result in exchange.results for ref in result.subagent_trajectory_ref or ()):
            first.setdefault(reference.trajectory_id, exchange.call.tool_call_id)
    return [first.get(child.trajectory_id) for child in trajectory.subagent_trajectories or ()]


def without_own_off_step(essence):
    """The root's figure holds that of the subagents."""
    *rest, _, subagents = essence
    return *rest, list(map(without_own_off_step, subagents))


@given(transcripts())
def test_a_trajectory_keeps_its_messages_calls_errors_subagents_and_totals(transcript):
    before = export(transcript, Settings(), extended=True)
    written = b"".join(eatif.convert(before, format="otlp").chunks())
    as_protobuf(written)
    conversion = eatif.convert(written)
    after = conversion.trajectory
    assert conversion.findings == []
    assert without_own_off_step(essence(after)) == without_own_off_step(essence(before))
    assert essence(after)[-2] == essence(before)[-2]
    assert list(map(callers, eatif.walk(after))) == list(map(callers, eatif.walk(before)))
    if (cost := before.final_metrics.total_cost_usd) is not None:
        assert abs((after.final_metrics.total_cost_usd or 0) - cost) < 1e-5
