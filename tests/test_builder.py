from datetime import UTC, datetime

import pydantic
import pytest

import eatif
from tests.support import kinds, results


@pytest.fixture
def run():
    builder = eatif.Builder("baker", "1.0", model="claude-sonnet-4-6")
    builder.prompt("Bake")
    return builder


def test_a_run_is_numbered_linked_totalled_and_priced(run, tmp_path):
    usage = {"input_tokens": 1000, "output_tokens": 100}
    run.response("Asking", tool_calls=[{"id": "c", "name": "delegate", "arguments": {"task": "knead"}}], usage=usage)
    child = run.subagent("c", title="Knead")
    child.prompt("knead")
    child.response("Kneaded", usage=usage)
    run.tool_result("c", {"ok": True})
    run.compaction("Dough is ready", usage=usage)
    run.response("One", usage=usage)
    run.response("Two", timestamp=datetime(2026, 5, 1, tzinfo=UTC))
    run.save(tmp_path / "run.json")

    trajectory = eatif.load(tmp_path / "run.json")
    assert eatif.validate(trajectory).findings == []
    assert kinds(trajectory) == ["prompt", "response", "compaction", "response", "response"]
    (embedded,) = trajectory.subagent_trajectories
    assert results(trajectory)[0].subagent_trajectory_ref[0].trajectory_id == embedded.trajectory_id
    assert (results(trajectory)[0].content, trajectory.steps[-1].timestamp) == (
        '{"ok":true}',
        "2026-05-01T00:00:00.000Z",
    )
    totals = trajectory.final_metrics
    assert (totals.total_cost_usd, totals.extra["off_step_usage"]["cost_usd"]) == (0.0135, 0.0045)
    assert eatif.strip(trajectory) == run.build("atif")


class SdkUsage(pydantic.BaseModel):
    prompt_tokens: int = 100
    completion_tokens: int = 30
    prompt_tokens_details: dict = {"cached_tokens": 60}


@pytest.mark.parametrize(
    "usage",
    [
        {"input_tokens": 30, "cache_read_input_tokens": 60, "cache_creation_input_tokens": 10, "output_tokens": 30},
        {"input_tokens": 100, "input_tokens_details": {"cached_tokens": 60}, "output_tokens": 30},
        {"promptTokenCount": 100, "cachedContentTokenCount": 60, "candidatesTokenCount": 20, "thoughtsTokenCount": 10},
        {"prompt_token_count": 100, "cached_content_token_count": 60, "candidates_token_count": 30},
        {"inputTokens": 40, "cacheReadInputTokens": 60, "outputTokens": 30},
        SdkUsage(),
    ],
)
def test_each_providers_usage_means_the_same(run, usage):
    run.response("Hi", usage=usage)
    metrics = run.build().steps[1].metrics
    assert (metrics.prompt_tokens, metrics.cached_tokens, metrics.completion_tokens) == (100, 60, 30)


@pytest.mark.parametrize(
    "call",
    [
        {"id": "c", "type": "function", "function": {"name": "oven", "arguments": '{"heat": 220}'}},
        {"id": "fc_1", "call_id": "c", "name": "oven", "arguments": '{"heat": 220}'},
        {"type": "tool_use", "id": "c", "name": "oven", "input": {"heat": 220}},
    ],
)
def test_each_providers_call_means_the_same(run, call):
    run.response(tool_calls=[call])
    assert run.build("atif").steps[1].tool_calls == [
        eatif.ToolCall(tool_call_id="c", function_name="oven", arguments={"heat": 220})
    ]


@pytest.mark.parametrize(
    "mistake",
    [
        lambda run: run.tool_result("never-made", "x"),
        lambda run: run.prompt(42),
        lambda run: run.prompt("x", timestamp="noon"),
        lambda run: run.response(usage={"tokens": 3}),
        lambda run: run.response(usage={"prompt_tokens": 1, "prompt_tokens_details": {"cached_tokens": 5}}),
        lambda run: run.response(tool_calls=[{"id": "c", "name": "f", "arguments": {"x": float("nan")}}]),
        lambda run: run.response(tool_calls=[{"name": "f"}]),
    ],
)
def test_a_mistake_is_refused_at_its_call_and_changes_nothing(run, mistake):
    before = run.build()
    with pytest.raises(eatif.UsageError):
        mistake(run)
    assert run.build() == before


def test_values_are_copied_mended_and_redacted(run):
    arguments = {"password": "crumpets", "half": "\ud83c"}
    run.response(tool_calls=[{"id": "c", "name": "login", "arguments": arguments}])
    arguments.clear()
    assert run.build().steps[1].tool_calls[0].arguments == {"password": "[REDACTED:assigned_secret]", "half": "\ufffd"}
