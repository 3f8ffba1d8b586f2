"""A trajectory that is written as OTLP and read back is the same conversation."""

import base64
import json

import pytest
from google.protobuf.json_format import ParseDict
from hypothesis import given
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

import eatif
from eatif.model.transcript import Commit, FileChange, Prompt, Response, ToolCall, ToolResult, Transcript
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


def read_back(given):
    conversion = eatif.convert(b"".join(eatif.convert(given, format="otlp").chunks()))
    assert conversion.findings == []
    return conversion.trajectory


def plain(*steps, **more):
    numbered = [{"step_id": n, "source": "agent", "message": "Done."} | step for n, step in enumerate(steps, 1)]
    agent = {"name": "baker", "version": "1", "model_name": "gpt-5-mini"}
    return {"schema_version": "ATIF-v1.7", "agent": agent, "steps": numbered} | more


def spent(prompt, cached=None):
    return {"metrics": {"prompt_tokens": prompt, "completion_tokens": 1, "cached_tokens": cached}}


def seen(*texts):
    return {"observation": {"results": [{"content": text} for text in texts]}}


def test_results_that_name_no_call_stay_in_their_step():
    keys = {"tool_calls": [{"tool_call_id": "c", "function_name": "bash_command", "arguments": {"keystrokes": "ls"}}]}
    steps = keys | seen("$ ls", "rye"), {"source": "system", "message": "Handed over."} | seen("notes"), seen("$")
    run = read_back(plain(*steps))
    assert [(step.source, list(map(eatif.text, results_in(step)))) for step in run.steps] == [
        ("agent", ["$ ls", "rye"]),
        ("system", ["notes"]),
        ("agent", ["$"]),
    ]
    (exchange,) = eatif.calls(run)
    assert (exchange.is_error, eatif.extension(exchange.call).status) == (None, None)


def test_a_summary_in_a_compactions_message_is_kept():
    boundary = {"context_management": {"type": "compaction", "boundary": "replace"}}
    step = read_back(plain({}, {"source": "system", "message": "So far: rye.", "extra": boundary})).steps[1]
    assert (eatif.extension(step).kind, eatif.text(results_in(step))) == ("compaction", "So far: rye.")


@pytest.mark.parametrize(("kept", "expected"), [({}, None), ({"kept_steps": 1}, True)])
def test_a_compaction_that_kept_turns_says_that_they_are_now_unknown(kept, expected):
    boundary = {"context_management": {"type": "compaction", "boundary": "replace"} | kept}
    step = read_back(plain({}, {"source": "system", "message": "So far: rye.", "extra": boundary})).steps[1]
    assert step.extra["context_management"].get("kept_unknown") is expected


@pytest.mark.parametrize(("total", "expected"), [(None, None), (0, 0)])
def test_a_cached_count_stays_unknown_unless_the_totals_tell_it(total, expected):
    run = read_back(plain(spent(100), final_metrics={"total_prompt_tokens": 100, "total_cached_tokens": total}))
    (step,) = run.steps
    assert (step.metrics.cached_tokens, run.final_metrics.total_cached_tokens) == (expected, expected)
    assert eatif.extension(step).usage.cache_read_input_tokens == expected


def test_totals_that_hold_more_than_the_steps_are_kept_and_counted_once():
    totals = {"total_prompt_tokens": 900, "total_completion_tokens": 5, "total_cached_tokens": 70}
    run = read_back(plain(spent(100, 50), final_metrics=totals | {"total_cost_usd": 0.5}))
    assert {name: getattr(run.final_metrics, name) for name in totals} == totals
    assert (run.final_metrics.total_cost_usd, run.steps[0].metrics.prompt_tokens) == (0.5, 100)
    assert "off_step_usage" not in run.final_metrics.extra


def test_totals_that_left_the_subagents_out_gain_them():
    child = plain(spent(3), trajectory_id="child", final_metrics={"total_prompt_tokens": 3})
    run = read_back(plain(spent(12), subagent_trajectories=[child], final_metrics={"total_prompt_tokens": 12}))
    assert [member.final_metrics.total_prompt_tokens for member in eatif.walk(run)] == [15, 3]


@pytest.mark.parametrize("lines", [(7, 2), (None, None)])
def test_what_only_the_log_said_of_its_calls_is_kept(lines):
    script = ToolCall("a", "exec", {"changes": [{"path": "rye.py"}]}, category="edit", code_mode=True)
    messages = [
        Prompt("Bake."),
        Response(calls=[script, ToolCall("b", "forecast", {}, mcp_server="almanac"), ToolCall("c", "sh", {})]),
        ToolResult("a", "ok", changes=[FileChange("/bakery/rye.py", *lines)]),
        ToolResult("b", "stopped", interrupted=True),
        ToolResult("c", "", commits=[Commit("abc1234", "main", "Bake rye")]),
    ]
    before = export(Transcript(harness="baker", cwd="/bakery", messages=messages), Settings(), extended=True)
    after = read_back(before)
    activity = eatif.extension(after).activity
    assert (activity.lines_added, activity.lines_removed, activity.files_touched) == (*lines, ["/bakery/rye.py"])
    assert [commit.sha for commit in activity.commits] == ["abc1234"]
    assert [x.call.extra for x in eatif.calls(after)] == [x.call.extra for x in eatif.calls(before)]


def test_images_are_read_from_beside_the_spans(tmp_path):
    image = [{"type": "image", "source": {"media_type": "image/png", "path": "loaf.png"}}]
    call = {"tool_calls": [{"tool_call_id": "c", "function_name": "look", "arguments": {}}]}
    answer = {"observation": {"results": [{"source_call_id": "c", "content": image}]}}
    (tmp_path / "loaf.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    (tmp_path / "run.json").write_text(json.dumps(plain({"source": "user", "message": image}, call | answer)))
    spans = eatif.convert(tmp_path / "run.json", format="otlp").save(tmp_path / "out/spans.jsonl")
    conversion = eatif.convert(spans, media=True)
    prompt, reply = conversion.trajectory.steps
    for (part,) in (prompt.message, results_in(reply)[0].content):
        assert conversion.media[part.source.path] == b"\x89PNG\r\n\x1a\n"
