import base64
import hashlib
import json

import pytest

import eatif
from eatif.formats.ale.writing import to_ale
from eatif.model.transcript import Prompt, RecordedTotals, Response, Spend, ToolCall, ToolResult, Transcript, Usage
from eatif.pipeline.exporting import export
from eatif.pipeline.options import Settings
from tests.ale.runs import PNG, RUN, SESSION, STREAM, check_trajectory, read

MODEL = "claude-sonnet-4-6"


def written(*messages, harness="claude-code", **fields):
    transcript = Transcript(harness=harness, model=MODEL, messages=list(messages), **fields)
    return to_ale(export(transcript, Settings(), extended=True), {})[0]


def from_atif(tmp_path, steps, **fields):
    numbered = [{"step_id": number, **step} for number, step in enumerate(steps, 1)]
    document = {"schema_version": "ATIF-v1.8", "agent": {"name": "mine", "version": "1"}, "steps": numbered}
    (tmp_path / "in.json").write_text(json.dumps(document | fields))
    return eatif.convert(tmp_path / "in.json", format="ale")


def tokens(totals):
    return (
        totals.total_input_tokens,
        totals.total_cache_read_tokens,
        totals.total_cache_creation_tokens,
        totals.total_output_tokens,
    )


def key_paths(value, path=()):
    if isinstance(value, list):
        return {found for item in value for found in key_paths(item, path)}
    if not isinstance(value, dict) or path[-1:] in (("extra",), ("arguments",)):
        return set()
    return {(path, tuple(value))}.union(*(key_paths(child, (*path, key)) for key, child in value.items()))


def test_the_file_has_every_key_in_ales_order(tmp_path):
    path = eatif.convert(STREAM, format="ale").save(tmp_path)
    assert key_paths(read(path)) == key_paths(read(RUN / "trajectory.json"))
    assert list(read(path)["steps"][0])[:5] == ["step_id", "timestamp", "source", "message", "reasoning"]
    assert check_trajectory(path.read_bytes(), str(path)) == []


def test_results_follow_their_calls_and_images_are_files(tmp_path):
    conversion = eatif.convert(STREAM, format="ale")
    response, answer = conversion.trajectory.steps[:2]
    assert (response.source, response.reasoning) == ("agent", "The table is a CSV file.")
    assert answer.source == "environment"
    assert [(result.tool_call_id, result.is_error) for result in answer.observation.results] == [
        ("toolu_a", True),
        ("toolu_b", False),
    ]
    name = f"screenshots/{hashlib.sha256(PNG).hexdigest()}.png"
    assert answer.observation.results[1].content[0].image.path == name
    assert b"iVBOR" not in conversion.save(tmp_path).read_bytes()
    assert (tmp_path / name).read_bytes() == PNG


def test_the_same_log_gives_the_same_bytes():
    first, second = (eatif.convert(SESSION, format="ale").trajectory for _ in range(2))
    assert eatif.dumps(first) == eatif.dumps(second)
    assert len({first.episode_id, first.subagent_trajectories[0].episode_id}) == 2


@pytest.mark.parametrize(
    ("harness", "name", "input_tokens"),
    [
        ("claude-code", "claude-code", 1),
        ("pi", "pi", 1),
        ("openclaw", "openclaw-cli", 1),
        ("openhands", "openhands_cli", 101),
        ("terminus-2", "terminus_2", 101),
        ("codex", "codex", 111),
    ],
)
def test_input_tokens_mean_what_they_do_under_that_name_in_ale(harness, name, input_tokens):
    trajectory = written(Prompt("Go"), Response("Done", usage=Usage(1, 10, 100, 5)), harness=harness)
    assert trajectory.agent.name == name
    assert tokens(trajectory.final_metrics) == (input_tokens, 10, 100, 5)


def test_carriers_bring_the_sums_up_to_what_the_run_spent():
    child = Transcript(harness="x", model=MODEL, messages=[Prompt("Look"), Response("Seen", usage=Usage(20, output=2))])
    trajectory = written(
        Prompt("Go"),
        Response("Done", usage=Usage(100, output=10)),
        subagents=[child],
        off_step=[Spend(Usage(3, output=1), MODEL, kind="title")],
        recorded=RecordedTotals([Spend(Usage(500, 40, output=50), MODEL)], 2.0, "totals"),
    )
    carriers = {next(iter(step.extra)): step.metrics for step in trajectory.steps if step.source == "system"}
    assert {flag: metrics.input_tokens for flag, metrics in carriers.items()} == {
        "usage_subagents": 20,
        "usage_off_step": 3,
        "usage_reconciliation": 380,
    }
    assert tokens(trajectory.final_metrics) == (503, 40, 0, 51)
    assert trajectory.final_metrics.total_cost_usd == pytest.approx(2.000024)
    assert sum(step.metrics.cost_usd for step in trajectory.steps[1:]) == pytest.approx(2.000024)


def test_a_reported_total_below_the_sums_replaces_them():
    recorded = RecordedTotals([Spend(Usage(60, output=5), MODEL)], use="totals")
    trajectory = written(Prompt("Go"), Response("Done", usage=Usage(100, output=10)), recorded=recorded)
    assert tokens(trajectory.final_metrics) == (60, 0, 0, 5)
    assert (len(trajectory.steps), trajectory.extra["totals_source"]) == (2, "recorded")


def test_the_cost_of_the_steps_is_not_that_of_another_total():
    recorded = RecordedTotals([Spend(Usage(60, 9000), "a-model-without-a-price")], use="totals")
    trajectory = written(Prompt("Go"), Response("Done", usage=Usage(100)), recorded=recorded)
    assert (trajectory.final_metrics.total_cache_read_tokens, trajectory.final_metrics.total_cost_usd) == (9000, 0)


def test_a_partial_cost_is_no_total():
    unpriced = Response("b", usage=Usage(9), model="a-model-without-a-price", group=2)
    trajectory = written(Prompt("Go"), Response("a", usage=Usage(1000), group=1), unpriced)
    assert [step.metrics.cost_usd for step in trajectory.steps[1:]] == [0.003, None]
    assert trajectory.final_metrics.total_cost_usd == 0


def test_durations_add_up_to_the_wall_time():
    trajectory = written(
        Prompt("Go", timestamp="2026-11-05T10:30:00+01:00"),
        Response(calls=[ToolCall("a", "Bash", {})], timestamp="2026-11-05T09:30:02Z"),
        ToolResult("a", "ok", timestamp="2026-11-05T09:30:02.500Z"),
        Response("Done", timestamp="2026-11-05T09:30:06Z"),
    )
    assert [step.metrics and step.metrics.duration_ms for step in trajectory.steps] == [None, 2000, 500, 3500]
    assert trajectory.final_metrics.total_duration_ms == 6000
    assert (trajectory.started_at, trajectory.instruction) == ("2026-11-05T09:30:00.000000Z", "Go")


def test_atif_media_become_files_urls_or_notes(tmp_path):
    inline = "data:image/png;base64," + base64.b64encode(PNG).decode()
    sources = [("image", "image/png", path) for path in (inline, "https://example.com/a.png")]
    sources.append(("audio", "audio/wav", "https://example.com/a.wav"))
    parts = [{"type": kind, "source": {"media_type": type, "path": path}} for kind, type, path in sources]
    conversion = from_atif(tmp_path, [{"source": "user", "message": parts}])
    saved, linked, audio = conversion.trajectory.steps[0].message
    assert conversion.media == {saved.image.path: PNG}
    assert (linked.image.type, linked.image.url) == ("url", "https://example.com/a.png")
    assert audio.text == "[audio/wav, not included: https://example.com/a.wav]"


def test_task_and_outcome_are_taken_from_a_later_ales_atif(tmp_path):
    trajectory = from_atif(
        tmp_path,
        [{"source": "user", "message": "Go"}],
        extra={"task_path": "a/b", "variant_index": "first", "team": "coast"},
        final_metrics={"extra": {"reward": 1, "status": "timeout"}},
    ).trajectory
    assert (trajectory.task_path, trajectory.variant_index) == ("a/b", 0)
    assert (trajectory.final_metrics.reward, trajectory.final_metrics.status) == (1, "timeout")
    assert (trajectory.extra["team"], trajectory.extra["variant_index"]) == ("coast", "first")
