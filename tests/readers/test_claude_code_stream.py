import json

import pytest

import eatif
from tests.readers.claude_lines import call, text, usage
from tests.readers.figures import converted, messages, off_step, records_of, statuses, totals
from tests.support import SAMPLES, calls, codes, kinds

SAMPLE = SAMPLES / "claude-code/stream.jsonl"
MODEL = "claude-sonnet-4-6"
INIT = {"type": "system", "subtype": "init", "session_id": "s", "model": MODEL, "claude_code_version": "2.1.0"}


def assistant(identity, block, used, stop=None, parent=None):
    message = {"id": identity, "model": MODEL, "content": [block], "usage": used, "stop_reason": stop}
    return {"type": "assistant", "message": message, "parent_tool_use_id": parent, "session_id": "s"}


def counters(fresh, output):
    return {MODEL: {"inputTokens": fresh, "outputTokens": output}}


def result(fresh, output, cost, **fields):
    figures = {"total_cost_usd": cost, "modelUsage": counters(fresh, output), "num_turns": 1}
    return {"type": "result", "subtype": "success", "session_id": "s", "result": "Done."} | figures | fields


def event(kind, **fields):
    return {"type": "stream_event", "event": {"type": kind, **fields}, "parent_tool_use_id": None, "session_id": "s"}


def start(identity, used):
    return event("message_start", message={"id": identity, "model": MODEL, "content": [], "usage": used})


def run(identity, fresh, closing):
    return [INIT, assistant(identity, text("Done."), usage(fresh, 1)), *([closing] if closing else [])]


def test_the_sample():
    conversion = eatif.convert(SAMPLE)
    trajectory = conversion.trajectory
    assert codes(conversion) == []
    assert kinds(trajectory) == ["response", "response", "compaction", "response"]
    assert (trajectory.agent.version, eatif.extension(trajectory).workspace.cwd) == ("2.1.300", "/work/bakery")
    assert trajectory.steps[0].reasoning_content == "The oven log will tell."
    assert trajectory.steps[2].observation.results[0].content.endswith("set to 220.")
    assert eatif.extension(trajectory).activity.lines_added == 1


def test_fields_are_read_under_the_streams_own_names(tmp_path):
    lines = [
        assistant("msg_1", call("t1", "Agent"), usage()) | {"request_id": "req_1"},
        assistant("msg_2", text("Twelve."), usage(), parent="t1") | {"agent_id": "a1"},
        assistant("msg_3", text("API Error: 500"), usage()) | {"is_api_error_message": True},
        {
            "type": "user",
            "message": {"content": [{"type": "tool_result", "tool_use_id": "t1"}]},
            "tool_use_result": {"interrupted": True},
        },
    ]
    trajectory = converted(tmp_path, lines).trajectory
    (step,) = trajectory.steps
    assert (trajectory.session_id, trajectory.subagent_trajectories[0].trajectory_id) == ("s", "a1")
    assert (eatif.extension(step).provider_ids.request_ids, statuses(trajectory)) == (["req_1"], ["interrupted"])


def test_placeholders_are_no_metrics_and_the_result_gives_the_totals():
    trajectory = eatif.convert(SAMPLE).trajectory
    assert not any(step.metrics for step in trajectory.steps)
    assert totals(trajectory) == (3650, 2140, 400)
    assert trajectory.final_metrics.total_cost_usd == 0.0125
    assert trajectory.final_metrics.extra["totals_source"] == "recorded"


def test_a_subagents_lines_are_its_own_trajectory():
    trajectory = eatif.convert(SAMPLE).trajectory
    (child,) = trajectory.subagent_trajectories
    assert [made.function_name for made in calls(trajectory)] == ["Agent", "Edit"]
    assert (child.trajectory_id, kinds(child)) == ("a71", ["agent_message", "response"])
    assert trajectory.steps[0].observation.results[0].subagent_trajectory_ref[0].trajectory_id == "a71"
    assert "peak 240" not in str(eatif.dumps(eatif.convert(SAMPLE, subagents=False).trajectory))
    assert "runs hot" not in str(eatif.dumps(eatif.convert(SAMPLE, tool_output=False).trajectory))


def test_a_background_agent_takes_its_task_from_the_call_and_reports_later(tmp_path):
    task = {"type": "system", "task_id": "a1", "tool_use_id": "t1", "session_id": "s"}
    lines = [
        INIT,
        assistant("msg_1", call("t1", "Agent", prompt="Count the loaves."), usage()),
        task | {"subtype": "task_started", "task_type": "local_agent", "is_backgrounded": True},
        assistant("msg_2", text("Twelve."), usage(), parent="t1"),
        task | {"subtype": "task_notification", "summary": "Twelve."},
    ]
    trajectory = converted(tmp_path, lines).trajectory
    assert kinds(trajectory) == ["response", "delegation"]
    assert messages(trajectory.subagent_trajectories[0]) == ["Count the loaves.", "Twelve."]


@pytest.mark.parametrize(
    ("second", "tokens", "cost"),
    [
        pytest.param(result(1100, 80, 0.3), (1100, 0, 80), 0.3, id="counters carry on"),
        pytest.param(result(1000, 50, 0.2), (1100, 0, 80), 0.3, id="counters restart and end higher"),
        pytest.param(result(1000, 10, 0.2), (1100, 0, 40), 0.3, id="counters restart and end lower"),
    ],
)
def test_appended_runs_count_each_request_once(tmp_path, second, tokens, cost):
    trajectory = converted(tmp_path, run("msg_1", 100, result(100, 30, 0.1)) + run("msg_2", 1000, second)).trajectory
    assert (totals(trajectory), trajectory.final_metrics.total_cost_usd) == (tokens, cost)


@pytest.mark.parametrize("cost", [0, -1, float("nan"), float("inf")])
def test_a_cost_that_cannot_be_true_gives_way_to_the_estimate(tmp_path, cost):
    final = converted(tmp_path, run("msg_1", 100, result(100, 30, cost))).trajectory.final_metrics
    assert final.total_cost_usd == pytest.approx((100 * 3 + 30 * 15) / 1e6)


def test_results_that_are_printed_late_are_not_added_up(tmp_path):
    closing = result(300, 60, 0.2)
    conversion = converted(tmp_path, [*run("msg_1", 100, None), *run("msg_2", 200, closing), closing])
    assert (totals(conversion.trajectory), codes(conversion)) == ((300, 0, 60), [])


def test_a_resumed_run_leaves_out_the_runs_that_are_not_in_the_file(tmp_path):
    own = {MODEL: {"inputTokens": 100, "outputTokens": 30, "costUSD": 0.1}}
    trajectory = converted(
        tmp_path, run("msg_1", 100, result(900, 90, 2, model_usage_since_last_result=own))
    ).trajectory
    assert (totals(trajectory), trajectory.final_metrics.total_cost_usd) == ((100, 0, 30), 0.1)


@pytest.mark.parametrize("killed_first", [True, False])
def test_a_killed_run_adds_what_it_shows_as_a_lower_bound(tmp_path, killed_first):
    runs = [run("msg_1", 500, None), run("msg_2", 100, result(100, 30, 0.1))]
    conversion = converted(tmp_path, [line for lines in (runs if killed_first else runs[::-1]) for line in lines])
    assert (totals(conversion.trajectory), codes(conversion)) == ((600, 0, 31), ["usage-lower-bound"])


def test_a_gateways_zero_usage_leaves_only_the_result(tmp_path):
    lines = [INIT, assistant("gen-1", text("Done."), usage(0, 0), "end_turn")]
    trajectory = converted(tmp_path, [*lines, result(0, 0, 0.5, modelUsage={}, usage=usage(70, 9, 30))]).trajectory
    assert trajectory.steps[0].metrics is None
    assert (totals(trajectory), trajectory.final_metrics.total_cost_usd) == ((100, 30, 9), 0.5)


def test_partial_messages_give_exact_steps_and_reveal_side_requests(tmp_path):
    opening = usage(100, 1, written=1000, cache_creation={"ephemeral_1h_input_tokens": 1000})
    spent = {MODEL: {"inputTokens": 140, "outputTokens": 57, "cacheCreationInputTokens": 1000}}
    lines = [
        INIT,
        start("msg_1", opening),
        event("content_block_delta", delta={"text": "Done."}),
        assistant("msg_1", text("Done."), opening),
        event("message_delta", delta={"stop_reason": "end_turn"}, usage={"output_tokens": 50}),
        result(0, 0, 0.1, modelUsage=spent),
    ]
    trajectory = converted(tmp_path, lines).trajectory
    (step,) = trajectory.steps
    assert (step.message, eatif.extension(step).stop_reason) == ("Done.", "end_turn")
    assert step.metrics.cost_usd == pytest.approx((100 * 3 + 1000 * 6 + 50 * 15) / 1e6)
    assert (totals(trajectory), off_step(trajectory)) == ((1100, 0, 50), [("side_requests", 40, 7)])


def test_the_pieces_of_a_block_that_never_ended_are_kept(tmp_path):
    pieces = [event("content_block_delta", delta={"text": piece}) for piece in ("The rye ", "is")]
    assert messages(converted(tmp_path, [INIT, start("msg_1", usage()), *pieces]).trajectory) == ["The rye is"]


def test_an_api_error_is_no_response(tmp_path):
    failure = assistant("e", text("API Error: 500"), usage(0, 0), "stop_sequence")
    failure["message"]["model"] = "<synthetic>"
    lines = [*run("msg_1", 100, None), failure, result(100, 30, 0.1, is_error=True)]
    assert messages(converted(tmp_path, lines).trajectory) == ["Done."]


def test_output_format_json_is_one_result_or_an_array(tmp_path):
    trajectory = converted(tmp_path, [result(100, 30, 0.1)]).trajectory
    assert (messages(trajectory), trajectory.agent.model_name, totals(trajectory)) == (["Done."], MODEL, (100, 0, 30))
    (path := tmp_path / "verbose.json").write_text(json.dumps(records_of(SAMPLE)))
    assert eatif.convert(path).trajectory == eatif.convert(SAMPLE).trajectory


def test_text_from_stderr_is_reported_and_costs_nothing(tmp_path):
    (path := tmp_path / "claude.txt").write_text("warning: slow start\n" + SAMPLE.read_text())
    conversion = eatif.convert(path)
    assert (conversion.trajectory, codes(conversion)) == (eatif.convert(SAMPLE).trajectory, ["not-json"])


def test_system_and_result_lines_may_be_wrapped(tmp_path):
    def wrapped(line):
        return {"type": line["type"], "message": {key: value for key, value in line.items() if key != "type"}}

    lines = [wrapped(INIT), assistant("msg_1", text("Done."), usage(100, 1)), wrapped(result(100, 30, 0.1))]
    trajectory = converted(tmp_path, lines).trajectory
    assert (trajectory.agent.version, totals(trajectory)) == ("2.1.0", (100, 0, 30))
