import shutil

import pytest

import eatif
from eatif.readers import ale_claw
from eatif.readers.kit.reading import Log
from tests.support import SAMPLES, calls, codes, results, write_lines

SAMPLE = SAMPLES / "ale-claw" / "transcript.jsonl"


@pytest.fixture
def session(tmp_path):
    folder = tmp_path / "openclaw_sessions" / "4be1a90c77d2"
    folder.mkdir(parents=True)
    shutil.copy(SAMPLE, folder)
    return folder


def write_api_result(root, number, prompt, output, cached=0, **kwargs):
    usage = {"prompt_tokens": prompt, "completion_tokens": output, "prompt_tokens_details": {"cached_tokens": cached}}
    path = root / "trajectories" / "t1" / "turn_000" / f"{number:04}_api_result.json"
    write_lines(path, [{"kwargs": kwargs, "result": {"usage": usage}}])


def test_computer_calls_compactions_and_reports_are_kept():
    conversion = eatif.convert(SAMPLE)
    trajectory = conversion.trajectory
    assert (trajectory.agent.name, codes(conversion)) == ("ale-claw", [])
    assert (calls(trajectory)[0].function_name, calls(trajectory)[0].arguments) == ("computer", {"type": "screenshot"})
    assert [eatif.extension(result).status for result in results(trajectory)[:3]] == ["completed", "completed", "error"]
    assert "It is in cart.py." in trajectory.steps[1].message
    assert "context_management" in trajectory.steps[2].extra


def test_a_screenshot_is_read_from_the_runs_own_folder(session, tmp_path):
    turn = tmp_path / "trajectories" / "t1" / "turn_000"
    turn.mkdir(parents=True)
    screenshot = turn / "0003_screenshot_after.png"
    screenshot.write_bytes(b"\x89PNG screen")
    assert results(eatif.convert(tmp_path, media=True).trajectory)[0].content[0].type == "image"
    screenshot.symlink_to(screenshot.rename(tmp_path / "elsewhere.png"))
    assert results(eatif.convert(tmp_path, media=True).trajectory)[0].content.endswith(screenshot.name)


def test_api_results_give_the_cache_the_task_and_the_side_requests(session, tmp_path):
    opening = [{"role": "system", "content": "You use a desktop."}, {"role": "user", "content": "Fix the total."}]
    write_api_result(tmp_path, 1, 1000, 40, messages=opening)
    write_api_result(tmp_path, 2, 400, 50)
    write_api_result(tmp_path, 3, 1200, 10, cached=900)
    write_lines(session / "state.json", [{"total_tokens": {"input_tokens": 2700, "output_tokens": 105}}])
    trajectory = eatif.convert(tmp_path).trajectory
    totals, off_step = trajectory.final_metrics, trajectory.final_metrics.extra["off_step_usage"]
    assert [step.message for step in trajectory.steps[:2]] == ["You use a desktop.", "Fix the total."]
    assert (totals.total_prompt_tokens, totals.total_cached_tokens) == (2200, 900)
    assert (off_step["input_tokens"], off_step["output_tokens"]) == (500, 55)
    assert eatif.convert(session).trajectory == eatif.convert(session / SAMPLE.name).trajectory == trajectory


def test_a_subagents_running_totals_are_differenced(session):
    replies = [
        {"type": "message", "message": {"role": "assistant", "content": "ok", "usage": {"input": total, "output": 5}}}
        for total in (100, 250)
    ]
    log = write_lines(session / "subagents" / "sub-1" / SAMPLE.name, replies)
    trajectory = eatif.convert(session).trajectory
    assert [step.metrics.prompt_tokens for step in trajectory.subagent_trajectories[0].steps] == [100, 150]
    assert results(trajectory)[1].subagent_trajectory_ref[0].trajectory_id == "sub-1"
    assert ale_claw.parent_log(Log(log)) == session / SAMPLE.name


def test_a_gui_subagent_takes_its_task_and_usage_from_the_registry(session):
    turn = {"type": "turn", "actions": ["click"], "tool_calls": [{"id": "g", "name": "computer", "arguments": "{}"}]}
    write_lines(session / "subagents" / "sub-1" / SAMPLE.name, [turn])
    run = {"run_id": "sub-1", "type": "gui", "task": "Open the cart."}
    write_lines(session / "subagent-runs.jsonl", [run, run | {"usage": {"input_tokens": 300, "output_tokens": 5}}])
    trajectory = eatif.convert(session).trajectory
    (subagent,) = trajectory.subagent_trajectories
    assert (subagent.steps[0].message, len(calls(subagent))) == ("Open the cart.", 1)
    assert trajectory.final_metrics.total_prompt_tokens == 2500


def test_another_session_in_the_folder_is_reported(session, tmp_path):
    write_lines(session.with_name("retry") / SAMPLE.name, [{"type": "session", "task_id": "retry", "run_number": 1}])
    assert codes(eatif.convert(tmp_path)) == ["other-conversation"]


def test_the_logs_own_cost_stands_in_place_of_an_estimate():
    assert eatif.convert(SAMPLE).trajectory.final_metrics.total_cost_usd == 0.005


@pytest.mark.parametrize(("tools", "expected"), [([{"name": "computer"}], ("Done.", 3200)), (None, ("", 2200))])
def test_the_last_answer_is_only_in_its_api_result_and_a_helpers_is_none(session, tmp_path, tools, expected):
    opening = [{"role": "user", "content": "Fix the total."}]
    write_api_result(tmp_path, 1, 1000, 40, messages=opening, tools=[{"name": "computer"}])
    write_api_result(tmp_path, 2, 1200, 10)
    result = {"usage": {"prompt_tokens": 1000, "completion_tokens": 7}, "choices": [{"message": {"content": "Done."}}]}
    last = tmp_path / "trajectories/t1/turn_001/0003_api_result.json"
    write_lines(last, [{"kwargs": {"messages": opening, "tools": tools}, "result": result}])
    trajectory = eatif.convert(tmp_path).trajectory
    said = "".join(step.message for step in trajectory.steps if step.message == "Done.")
    assert (said, trajectory.final_metrics.total_prompt_tokens) == expected
