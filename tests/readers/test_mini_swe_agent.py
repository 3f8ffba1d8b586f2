import json

import pytest

import eatif
from tests.support import SAMPLES, calls, codes, results

V1, V2 = (SAMPLES / f"mini-swe-agent/v{number}.traj.json" for number in (1, 2))


@pytest.fixture
def read(tmp_path):
    def convert(*messages, status=""):
        document = json.loads(V2.read_bytes())
        document["messages"][2:], document["info"]["exit_status"] = messages, status
        (tmp_path / "run.json").write_text(json.dumps(document))
        return eatif.convert(tmp_path / "run.json")

    return convert


def statuses(trajectory):
    return [eatif.extension(result).status for result in results(trajectory)]


def humans(trajectory):
    return [eatif.extension(step).human for step in trajectory.steps if step.source == "user"]


def asks(call_id):
    return {"role": "assistant", "tool_calls": [{"id": call_id, "function": {"name": "bash", "arguments": "{}"}}]}


def test_version_2_has_tool_calls():
    conversion = eatif.convert(V2)
    trajectory, extension = conversion.trajectory, eatif.extension(conversion.trajectory)
    assert (codes(conversion), trajectory.agent.version, extension.session.title) == ([], "2.4.0", "Commit the menu.")
    assert statuses(trajectory) == ["error", "completed", "completed"]
    assert [commit.sha for commit in extension.activity.commits] == ["1a2b3c4"]
    assert trajectory.extra["exit_status"] == "Submitted"


def test_one_hour_writes_are_priced_and_estimated_reasoning_is_left_out():
    metrics = eatif.convert(V2).trajectory.steps[2].metrics
    assert (metrics.prompt_tokens, metrics.extra) == (1000, {"cache_creation_input_tokens": 300})
    assert metrics.cost_usd == pytest.approx((100 * 1 + 600 * 0.1 + 100 * 1.25 + 200 * 2 + 20 * 5) / 1e6)


def test_version_1_writes_commands_in_its_replies():
    conversion = eatif.convert(V1)
    trajectory = conversion.trajectory
    assert [call.arguments["command"][:8] for call in calls(trajectory)] == ["cat menu", "echo COM"]
    assert (statuses(trajectory), humans(trajectory), codes(conversion)) == (["error", "completed"], [True, False], [])
    assert trajectory.steps[2].metrics.prompt_tokens == 903  # its count leaves out the cache writes


def test_the_responses_api(read):
    output = [
        {"type": "reasoning", "summary": [{"type": "summary_text", "text": "Look."}]},
        {"type": "function_call", "call_id": "c", "name": "bash", "arguments": '{"command": "ls"}'},
    ]
    usage = {"input_tokens": 100, "input_tokens_details": {"cached_tokens": 60}, "output_tokens": 5}
    result = {"type": "function_call_output", "call_id": "c", "output": "menu", "extra": {"returncode": 0}}
    step = read({"object": "response", "output": output, "usage": usage}, result).trajectory.steps[2]
    assert (step.reasoning_content, step.observation.results[0].content) == ("Look.", "menu")
    assert (step.metrics.prompt_tokens, step.metrics.cached_tokens) == (100, 60)


def test_a_reply_in_the_wrong_format_was_still_paid_for(read):
    reply = {"choices": [{"message": {"content": "No call."}}], "usage": {"prompt_tokens": 100, "completion_tokens": 5}}
    complaint = {
        "role": "user",
        "content": "Call a tool.",
        "extra": {"interrupt_type": "FormatError", "response": reply},
    }
    trajectory = read(complaint).trajectory
    assert (trajectory.steps[2].message, humans(trajectory)) == ("No call.", [True, False])
    assert trajectory.final_metrics.total_prompt_tokens == 100


def test_a_rejected_command_is_interrupted(read):
    not_run = {
        "role": "tool",
        "tool_call_id": "c",
        "extra": {"returncode": -1, "exception_info": "action was not executed"},
    }
    trajectory = read(asks("c"), not_run, {"role": "user", "content": "Commands not executed. Use make."}).trajectory
    assert (statuses(trajectory), humans(trajectory)) == (["interrupted"], [True, True])


def test_the_submission_answers_the_last_call(read):
    trajectory = read(asks("c"), {"role": "exit", "content": "diff"}, status="Submitted").trajectory
    assert [result.content for result in results(trajectory)] == ["diff"]


def test_damage_costs_one_message(read):
    conversion = read("junk", asks("c") | {"usage": {"prompt_tokens": "many"}})
    assert (codes(conversion), len(calls(conversion.trajectory))) == (["wrong-shape", "wrong-shape"], 1)
