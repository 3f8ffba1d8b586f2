"""Ids that are not unique, and responses that are written again."""

import pytest

from tests.readers.claude_lines import Session, call, text, usage
from tests.support import calls, results


@pytest.fixture
def log(tmp_path):
    session = Session(tmp_path / "session.jsonl")
    session.user("Bake")
    return session


def prompts(trajectory):
    return [step.metrics.prompt_tokens for step in trajectory.steps if step.metrics]


@pytest.mark.parametrize("request_ids", [[None] * 3, ["r1", "r2", "r3"], ["r"] * 3])
def test_responses_with_one_id_stay_apart(log, request_ids):
    first, second, third = ({"requestId": name} for name in request_ids)
    log.assistant("relay", call("c1"), used=usage(100), stop="tool_use", **first)
    log.result("c1")
    log.assistant("relay", call("c2"), used=usage(100), stop="tool_use", **first)
    log.result("c2")
    log.assistant("relay", text("Done."), used=usage(200), **second)
    log.user("Again")
    log.assistant("relay", text("Done."), used=usage(300), **third)
    trajectory = log.convert().trajectory
    assert prompts(trajectory) == [100, 200, 300]
    assert [step.message for step in trajectory.steps] == ["Bake", "", "Done.", "Again", "Done."]


def test_without_usage_a_prompt_or_another_ending_tells_them_apart(log):
    unmetered = {"used": usage(0, 0), "requestId": None}
    log.assistant("relay", call("c1"), stop="tool_use", **unmetered)
    log.result("c1")
    log.assistant("relay", text("Done."), **unmetered)
    log.user("Again")
    log.assistant("relay", text("Done."), **unmetered)
    assert len(log.convert().trajectory.steps) == 5


def test_a_final_count_after_a_result_is_the_same_response(log):
    log.assistant("m1", call("c1"), used=usage(90, 1), stop=None, requestId=None)
    log.result("c1")
    log.assistant("m1", call("c2"), used=usage(100, 30), stop="tool_use", requestId=None)
    assert prompts(log.convert().trajectory) == [100]


def test_a_rewound_response_with_a_live_id_is_rewound(log):
    kept = log.assistant("relay", text("Rye"), used=usage(100), requestId=None)
    log.user("Wheat?")
    log.assistant("relay", text("No"), used=usage(200), requestId=None)
    log.user("Spelt?", parentUuid=kept)
    log.assistant("relay", text("Yes"), used=usage(300), requestId=None)
    trajectory = log.convert().trajectory
    assert prompts(trajectory) == [100, 300]
    assert trajectory.final_metrics.extra["off_step_usage"]["input_tokens"] == 200


def test_a_subagents_response_with_its_parents_id_counts(log):
    log.assistant("relay", call("c1", "Agent"), used=usage(100), requestId=None)
    helper = log.subagent("a1", toolUseId="c1")
    helper.user("Knead")
    helper.assistant("relay", text("Kneaded"), used=usage(40), requestId=None)
    helper.write()
    assert log.convert().trajectory.final_metrics.total_prompt_tokens == 140


@pytest.mark.parametrize("by_block", [False, True])
def test_a_response_that_is_written_twice_is_kept_once(log, by_block):
    blocks = [{"type": "thinking", "thinking": "Hm"}, text("Looking."), call("c1", command="ls")]
    for output in (1, 30):
        for line in [[block] for block in blocks] if by_block else [blocks]:
            log.assistant("m1", *line, used=usage(100, output))
        log.result("c1")
    trajectory = log.convert().trajectory
    step = trajectory.steps[1]
    assert (step.message, step.reasoning_content, step.metrics.completion_tokens) == ("Looking.", "Hm", 30)
    assert (len(calls(trajectory)), len(results(trajectory))) == (1, 1)


def test_the_same_words_before_another_call_are_kept(log):
    for block in (text("Next."), call("c1"), text("Next."), call("c2")):
        log.assistant("m1", block)
    assert log.convert().trajectory.steps[1].message == "Next.\n\nNext."


def test_history_that_is_written_again_under_new_uuids_is_kept_once(log):
    log.assistant("m1", text("Looking."), call("c1"), used=usage(100))
    log.result("c1")
    log.assistant("m2", text("Done."), used=usage(200))
    for line in list(log.lines):
        log.line(line["type"], message=line["message"], timestamp=line["timestamp"])
    log.user("Bake")
    trajectory = log.convert().trajectory
    assert [step.message for step in trajectory.steps] == ["Bake", "Looking.", "Done.", "Bake"]
    assert (prompts(trajectory), len(results(trajectory))) == ([100, 200], 1)
