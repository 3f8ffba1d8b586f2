import base64
import json

import pytest

import eatif
from tests.ale.runs import PNG, RUN, SECRET, SESSION, copy_of_run, edit, read, write_ale
from tests.support import SAMPLES, calls, codes, results

PROMPT = {"source": "user", "message": "Go"}
TASK = {"task_path": "coast/tides", "variant_index": 1, "reward": 0.5, "status": "completed"}
LOG = "origin_log/claude-code/transcript.jsonl"


def totals(trajectory):
    metrics = trajectory.final_metrics
    return metrics.total_prompt_tokens, metrics.total_cached_tokens, metrics.total_completion_tokens


def converted(tmp_path, name, steps, **fields):
    return eatif.convert(write_ale(tmp_path / "run" / "trajectory.json", name, [PROMPT, *steps], **fields))


def call(id):
    return {"source": "agent", "tool_calls": [{"id": id, "name": "shell"}]}


def answer(id, *content):
    return {"source": "environment", "observation": {"results": [{"tool_call_id": id, "content": content}]}}


@pytest.mark.parametrize("format", ["eatif", "atif"])
def test_a_run_is_read_from_its_native_log(format):
    conversion = eatif.convert(RUN, format=format)
    trajectory = conversion.trajectory
    assert [step.source for step in trajectory.steps] == ["user", "agent", "agent"]
    assert trajectory.steps[0].message.startswith("Plot the tide table")
    assert trajectory.steps[1].reasoning_content == "The table is a CSV file."
    assert totals(trajectory) == (2475, 2200, 52)
    assert TASK.items() <= trajectory.extra.items()
    assert list(conversion.media.values()) == [PNG]
    assert codes(conversion) == ["ale-totals-differ"]
    assert "2,475 prompt" in conversion.findings[0].message
    assert "6,105" in conversion.findings[0].message


def test_a_trajectory_alone_counts_a_split_response_once():
    conversion = eatif.convert(RUN / "trajectory.json")
    trajectory = conversion.trajectory
    assert [len(step.tool_calls or ()) for step in trajectory.steps] == [0, 2, 0]
    assert [eatif.extension(result).is_error for result in results(trajectory)] == [True, None]
    assert totals(trajectory) == (2475, 2200, 52)
    assert trajectory.final_metrics.total_cost_usd == 0.00246
    assert TASK.items() <= trajectory.extra.items()
    assert list(conversion.media.values()) == [PNG]
    assert codes(conversion) == ["ale-totals-differ"]


def test_task_outcome_and_times_survive_atif(tmp_path):
    again = eatif.convert(eatif.convert(RUN, format="atif").save(tmp_path), format="ale").trajectory
    original = read(RUN / "trajectory.json")
    for key in ("episode_id", "task_path", "variant_index", "instruction", "started_at", "ended_at"):
        assert getattr(again, key) == original[key]
    assert (again.final_metrics.reward, again.final_metrics.total_duration_ms) == (0.5, 51000)


def test_a_killed_run_converts_from_what_is_left(tmp_path):
    run = copy_of_run(tmp_path, "run.json", "trajectory.json", "eval_result.json", "screenshots")
    (run / "events.jsonl").write_text("\n".join((run / "events.jsonl").read_text().splitlines()[:3]))
    (run / LOG).write_bytes((run / LOG).read_bytes()[:-60])
    conversion = eatif.convert(run)
    assert conversion.trajectory.steps[0].message.startswith("Plot the tide table")
    assert len(calls(conversion.trajectory)) == 2
    assert {"task_path": "coast/tides", "status": "killed"}.items() <= conversion.trajectory.extra.items()
    assert "torn-record" in codes(conversion)


def test_half_a_trajectory_leaves_the_native_log(tmp_path):
    run = copy_of_run(tmp_path)
    (run / "trajectory.json").write_bytes((RUN / "trajectory.json").read_bytes()[:900])
    conversion = eatif.convert(run)
    assert (len(calls(conversion.trajectory)), codes(conversion)) == (2, ["unreadable-file"])


def test_a_native_log_that_was_cut_short_is_not_preferred(tmp_path):
    run = copy_of_run(tmp_path)
    (run / LOG).write_text("\n".join((run / LOG).read_text().splitlines()[:5]))
    conversion = eatif.convert(run)
    assert len(calls(conversion.trajectory)) == 2
    assert "ale-origin-log-incomplete" in codes(conversion)


def test_a_run_with_nothing_to_read_is_refused(tmp_path):
    with pytest.raises(eatif.InputError, match=r"has no trajectory\.json, and no log"):
        eatif.convert(copy_of_run(tmp_path, "trajectory.json", "transcript.jsonl"))


@pytest.mark.parametrize("name", ["origin_log/terminus_2/logs/agent/trajectory.json", "trajectory.json"])
def test_atif_in_a_run_is_read_as_atif_and_redacted(tmp_path, name):
    run = copy_of_run(tmp_path, "trajectory.json", "origin_log")
    eatif.convert(SESSION, format="atif").save(run / name)
    edit(run / name, lambda data: data["steps"][0].update(message=SECRET))
    trajectory = eatif.convert(run).trajectory
    assert totals(trajectory) == totals(eatif.convert(SESSION).trajectory)
    assert TASK.items() <= trajectory.extra.items()
    assert SECRET not in eatif.dumps(trajectory)


@pytest.mark.parametrize(
    ("name", "prompt_tokens"),
    [
        *[(name, 1110) for name in ("claude-code", "cursor-cli", "droid", "hermes", "openclaw-cli", "kimi_code")],
        *[(name, 1010) for name in ("forgecode", "gemini-cli", "openhands_cli", "terminus_2")],
        *[(name, 1000) for name in ("codex", "grok-cli", "ale-claw", "ale_claw")],
    ],
)
@pytest.mark.parametrize("carried", [False, True])
def test_input_tokens_are_read_by_the_agents_name(tmp_path, name, prompt_tokens, carried):
    metrics = {"input_tokens": 1000, "cache_read_tokens": 10, "cache_creation_tokens": 100, "output_tokens": 5}
    response, carrier = {"source": "agent", "message": "Done"}, {"source": "system", "extra": {"usage_result": True}}
    steps = [response, carrier | {"metrics": metrics}] if carried else [response | {"metrics": metrics}]
    trajectory = converted(tmp_path, name, steps).trajectory
    assert totals(trajectory) == (prompt_tokens, 10, 5)
    assert (len(trajectory.steps), trajectory.steps[1].metrics is None) == (2, carried)


def test_the_steps_of_one_response_are_joined_and_results_found_by_id(tmp_path):
    steps = [{"source": "environment", "message": "Go"}, {"source": "agent", "message": "[reasoning] Hm"}]
    steps += [{"source": "agent", "message": "Two"}, call("a"), call("b")]
    steps += [answer(id, {"type": "text", "text": id}) for id in "ba"]
    steps += [{"source": "agent", "message": "One"}, {"source": "agent", "message": "More"}]
    trajectory = converted(tmp_path, "forgecode", steps).trajectory
    assert [(step.message, step.reasoning_content) for step in trajectory.steps] == [
        ("Go", None),
        ("Two", "Hm"),
        ("One", None),
        ("More", None),
    ]
    assert [(result.source_call_id, result.content) for result in results(trajectory)] == [("a", "a"), ("b", "b")]


def test_codexs_usage_for_a_turn_is_no_steps_own(tmp_path):
    last = {"source": "agent", "message": "Done", "metrics": {"input_tokens": 900, "cache_read_tokens": 400}}
    trajectory = converted(tmp_path, "codex", [call("a"), answer("a"), last]).trajectory
    assert [step.metrics for step in trajectory.steps] == [None] * 3
    assert totals(trajectory) == (900, 400, 0)


def test_groks_carriers_go_to_their_responses_without_their_cost(tmp_path):
    usage = {"source": "system", "metrics": {"input_tokens": 7, "cost_usd": 90.0}, "extra": {"usage_step": True}}
    steps = [call("a"), answer("a"), usage, {"source": "agent", "message": "Done"}, usage]
    trajectory = converted(tmp_path, "grok-cli", steps).trajectory
    assert [step.metrics.prompt_tokens for step in trajectory.steps[1:]] == [7, 7]
    assert trajectory.final_metrics.total_cost_usd is None


def test_overridden_totals_stand(tmp_path):
    step = {"source": "agent", "message": "Done", "metrics": {"input_tokens": 50, "output_tokens": 1}}
    final = {"total_input_tokens": 80, "total_cache_read_tokens": 30, "total_output_tokens": 2, "total_cost_usd": 0.5}
    trajectory = converted(tmp_path, "ale-claw", [step], final_metrics=final).trajectory
    assert (*totals(trajectory), trajectory.final_metrics.total_cost_usd) == (80, 30, 2, 0.5)


def test_images_come_only_from_within_the_run(tmp_path):
    (tmp_path / "run").mkdir()
    (tmp_path / "private.png").write_bytes(PNG + b"private")
    (tmp_path / "run" / "link.png").symlink_to(tmp_path / "private.png")
    (tmp_path / "run" / "side.png").write_bytes(PNG + b"side")
    sources = [{"path": path} for path in ("../private.png", str(tmp_path / "private.png"), "link.png")]
    sources.append({"type": "base64", "data": base64.b64encode(PNG).decode()})
    result = answer("a", *({"type": "image", "image": source} for source in sources))
    conversion = converted(tmp_path, "openhands_cli", [call("a"), result | {"extra": {"screenshot_path": "side.png"}}])
    assert list(conversion.media.values()) == [PNG, PNG + b"side"]
    assert codes(conversion) == ["media-not-copied"] * 3


def test_earlier_chunks_come_first_and_a_cycle_ends(tmp_path):
    def chunk(name, text, earlier):
        step = {"source": "agent", "message": text, "metrics": {"input_tokens": 1, "output_tokens": 2}}
        final = {"total_steps": 1, "total_input_tokens": 1, "total_output_tokens": 2}
        return write_ale(tmp_path / name, "hermes", [step], continued_trajectory_ref=earlier, final_metrics=final)

    chunk("first.json", "One", "last.json")
    conversion = eatif.convert(chunk("last.json", "Two", "first.json"))
    assert [step.message for step in conversion.trajectory.steps] == ["One", "Two"]
    assert (totals(conversion.trajectory), codes(conversion)) == ((2, None, 4), ["missing-continuation"])


def test_what_ale_keeps_in_extra_becomes_context_and_is_redacted(tmp_path):
    step = {"source": "agent", "message": "Half \ud83d", "extra": {"raw": f"token {SECRET}"}}
    conversion = converted(tmp_path, "hermes", [step], extra={"hermes": {"exit_code": 1}})
    response = conversion.trajectory.steps[1]
    assert (response.message, codes(conversion)) == ("Half \ufffd", ["lone-surrogate"])
    assert json.loads(eatif.extension(response).context[0].text) == {"raw": "token [REDACTED:github_token]"}
    assert eatif.extension(conversion.trajectory).trailing_context[0].text == '{"exit_code":1}'


def test_an_invalid_trajectory_is_refused_with_its_place(tmp_path):
    with pytest.raises(eatif.InvalidTrajectoryError, match=r"trajectory\.json:1: .*/steps/1/source"):
        converted(tmp_path, "hermes", [{"source": "tool"}])


@pytest.mark.parametrize("reference", ["x" * 5000, "\0", "../outside.json"], ids=["long", "nul", "outside"])
def test_a_continuation_that_is_no_file_of_the_run_is_reported(tmp_path, reference):
    write_ale(tmp_path / "outside.json", "hermes", [PROMPT])
    conversion = converted(tmp_path, "hermes", [], continued_trajectory_ref=reference)
    assert (len(conversion.trajectory.steps), codes(conversion)) == (1, ["missing-continuation"])


def test_a_log_of_another_name_is_found_and_the_prompt_in_the_spec(tmp_path):
    run = copy_of_run(tmp_path, "trajectory.json", "transcript.jsonl")
    (run / "origin_log/claude-code/prompt.txt").unlink()
    (run / "origin_log/claude-code/_spec.json").write_text('{"prompt": "From the spec"}')
    (run / "origin_log/claude-code/mcp_config.json").write_text('{"mcpServers": {}}')
    (run / "origin_log/claude-code/stdout.jsonl").write_bytes((RUN / LOG).read_bytes())
    trajectory = eatif.convert(run).trajectory
    assert (trajectory.steps[0].message, len(calls(trajectory))) == ("From the spec", 2)


@pytest.mark.parametrize(
    ("sample", "place"),
    [
        ("codex/stream.jsonl", "codex/transcript.jsonl"),
        ("cursor-cli/stream.jsonl", "cursor-cli/transcript.jsonl"),
        ("droid/stream.jsonl", "droid/transcript.jsonl"),
        ("forgecode/dump.json", "forgecode/dump.json"),
        ("gemini-cli/stream.jsonl", "gemini-cli/transcript.jsonl"),
        ("grok-cli/stream.jsonl", "grok-cli/transcript.jsonl"),
        ("hermes/export.jsonl", "hermes/transcript.jsonl"),
        ("openclaw/session.jsonl", "openclaw-cli/transcript.jsonl"),
        ("openhands/events.jsonl", "openhands_cli/stdout.log"),
        ("ale-claw/transcript.jsonl", "ale-claw/openclaw_sessions/tides/transcript.jsonl"),
    ],
)
def test_the_log_of_each_harness_is_found_where_ale_keeps_it(tmp_path, sample, place):
    log = tmp_path / "origin_log" / place
    log.parent.mkdir(parents=True)
    log.write_bytes((SAMPLES / sample).read_bytes())
    (tmp_path / "origin_log" / place.partition("/")[0] / "prompt.txt").write_text("Go")
    trajectory, alone = eatif.convert(tmp_path).trajectory, eatif.convert(log).trajectory
    assert (calls(trajectory), totals(trajectory)) == (calls(alone), totals(alone))
    assert calls(trajectory)
    assert next(step.source for step in trajectory.steps if step.source != "system") == "user"


def test_a_note_on_a_system_step_is_context_and_no_system_prompt(tmp_path):
    steps = [
        {"source": "system", "message": "Be brief"},
        {"source": "system", "message": "No log", "extra": {"reason": "no_transcript"}},
        {"source": "agent", "message": "Hello"},
        {"source": "system", "message": "Rate limited"},
    ]
    trajectory = converted(tmp_path, "droid", steps).trajectory
    assert [step.message for step in trajectory.steps] == ["Go", "Be brief", "Hello"]
    assert all(note in eatif.dumps(trajectory) for note in ("No log", "Rate limited"))
