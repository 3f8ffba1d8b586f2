"""Going to ALE and back keeps the conversation and the totals."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import eatif
from eatif.formats.ale.writing import to_ale
from eatif.formats.writers import WRITERS
from eatif.model.transcript import Prompt, RecordedTotals, Response, Spend, SystemPrompt, Transcript, Usage
from eatif.pipeline.exporting import export
from eatif.pipeline.options import Settings
from eatif.pipeline.output import Conversion
from tests.ale.runs import PNG, SESSION, check_trajectory
from tests.strategies import transcripts

IMAGES = {"images/plot.png": PNG}


def content(value, images):
    if not isinstance(value, list):
        return value
    return [images[part.source.path] if part.source else part.text for part in value]


def kept(trajectory, images):
    steps = [
        (
            step.source,
            content(step.message, images),
            step.reasoning_content,
            [(call.tool_call_id, call.function_name, call.arguments) for call in step.tool_calls or ()],
            [
                (
                    result.source_call_id,
                    content(result.content, images),
                    bool(result.extra and eatif.extension(result).is_error),
                )
                for result in (step.observation.results if step.observation else ())
                if result.extra or not result.subagent_trajectory_ref  # not one that only refers to a subagent
            ],
            [getattr(step.metrics, f"{kind}_tokens", None) for kind in ("prompt", "cached", "completion")],
        )
        for step in trajectory.steps
    ]
    totals = trajectory.final_metrics
    counts = (totals.total_prompt_tokens, totals.total_cached_tokens, totals.total_completion_tokens)
    counts += ((totals.extra or {}).get("cache_creation_input_tokens"),)
    children = [kept(child, images) for child in trajectory.subagent_trajectories or ()]
    return steps, [count or 0 for count in counts], children


def off_step(trajectory):
    usage = (trajectory.final_metrics.extra or {}).get("off_step_usage", {})
    return [usage.get(key, 0) for key in ("input_tokens", "cache_read_input_tokens", "output_tokens")]


def has_totals(transcript):
    """ALE's totals cannot say that a count is unknown."""
    recorded = transcript.recorded
    has_input = not recorded or any(not (s.usage.output_only or s.usage.cache_unknown) for s in recorded.by_model)
    has_output = not recorded or any(not spend.usage.output_unknown for spend in recorded.by_model)
    return has_input and has_output and all(map(has_totals, transcript.subagents))


def with_results_of_calls_only(transcript):
    """In ALE, a result that names no call is a step of its own."""
    messages = [message for message in transcript.messages if not getattr(message, "of_last_step", False)]
    transcript.messages, transcript.subagents = messages, list(map(with_results_of_calls_only, transcript.subagents))
    return transcript


@given(
    transcripts().filter(has_totals).map(with_results_of_calls_only),
    st.sampled_from(["claude-code", "codex", "openhands", "forgecode", "grok-cli"]),
)
def test_any_export_comes_back(transcript, harness):
    transcript.harness = harness
    before = export(transcript, Settings(), extended=True)
    written, screenshots = to_ale(before, IMAGES)
    with tempfile.TemporaryDirectory() as folder:
        path = Conversion(written, [], WRITERS["ale"], ("t", ""), screenshots, []).save(folder)
        assert check_trajectory(Path(path).read_bytes(), str(path)) == []
        after = eatif.convert(path)
    assert after.findings == []
    assert kept(after.trajectory, after.media) == kept(before, IMAGES)
    assert off_step(after.trajectory) == off_step(before)


def test_an_empty_system_message_that_took_time_is_no_usage_step(tmp_path):
    messages = [Prompt("Go", timestamp="2026-11-05T09:00:00Z"), SystemPrompt("", timestamp="2026-11-05T09:30:00Z")]
    before = export(Transcript(harness="x", messages=messages), Settings(), extended=True)
    eatif.dump(to_ale(before, {})[0], tmp_path / "t.json")
    assert [step.source for step in eatif.convert(tmp_path / "t.json").trajectory.steps] == ["user", "system"]


def test_an_unknown_cost_stays_unknown(tmp_path):
    recorded = RecordedTotals([Spend(Usage(900), "claude-haiku-4-5"), Spend(Usage(100), "unpriced")], use="totals")
    transcript = Transcript(harness="x", model="claude-haiku-4-5", messages=[Prompt("Go")], recorded=recorded)
    eatif.dump(to_ale(export(transcript, Settings(), extended=True), {})[0], tmp_path / "t.json")
    totals = eatif.convert(tmp_path / "t.json").trajectory.final_metrics
    assert (totals.total_prompt_tokens, totals.total_cost_usd) == (1000, None)


def test_a_step_with_only_a_cost_keeps_it_and_gains_no_counts(tmp_path):
    charged = Response("Done", usage=Usage(output_only=True, output_unknown=True, cost_usd=0.25))
    before = export(Transcript(harness="x", model="m", messages=[Prompt("Go"), charged]), Settings(), extended=True)
    eatif.dump(to_ale(before, {})[0], tmp_path / "t.json")
    after = eatif.convert(tmp_path / "t.json").trajectory
    assert after.steps[1].metrics == eatif.Metrics(cost_usd=0.25)
    assert after.final_metrics == before.final_metrics


def test_a_session_keeps_its_costs_and_its_links_to_subagents(tmp_path):
    before = eatif.convert(SESSION).trajectory
    after = eatif.convert(eatif.convert(SESSION, format="ale").save(tmp_path)).trajectory
    assert after.session_id == before.session_id
    assert after.final_metrics.total_cost_usd == pytest.approx(before.final_metrics.total_cost_usd)
    assert [step.metrics and step.metrics.cost_usd for step in after.steps] == [
        step.metrics and step.metrics.cost_usd for step in before.steps
    ]
    assert eatif.extension(after).subagent_runs == eatif.extension(before).subagent_runs
