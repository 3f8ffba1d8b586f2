import json
import shutil

import pytest

import eatif
from eatif.readers import forgecode
from eatif.readers.kit.reading import Log
from tests.support import SAMPLES, calls, codes, results, write_lines

SAMPLE = SAMPLES / "forgecode" / "dump.json"


def text(role, content, prompt=None, tag="actual"):
    usage = {"usage": {"prompt_tokens": {tag: prompt}, "completion_tokens": 10}} if prompt else {}
    return {"text": {"role": role, "content": content, "model": "gpt-5"}, **usage}


@pytest.fixture
def convert(tmp_path):
    def run(*messages, **context):
        return eatif.convert(
            write_lines(tmp_path / "c.json", [{"id": "c", "context": {"messages": messages, **context}}])
        )

    return run


def test_a_dump_keeps_reasoning_images_and_arguments():
    conversion = eatif.convert(SAMPLE, media=True)
    _, prompt, response, _ = conversion.trajectory.steps
    assert codes(conversion) == []
    assert [part.text or part.type for part in prompt.message] == ["Fix the total.", "image"]
    assert (response.message, response.reasoning_content) == ("Looking.", "Delegate the search.")
    assert calls(conversion.trajectory)[1].arguments["search"] == "a"
    assert conversion.trajectory.agent.tool_definitions[0]["function"]["name"] == "patch"


def test_changed_lines_are_counted_from_the_diff():
    patched = eatif.extension(results(eatif.convert(SAMPLE).trajectory)[1])
    assert (patched.lines_added, patched.lines_removed) == (1, 2)


def test_a_related_conversation_is_a_subagent_and_counts_in_the_totals():
    trajectory = eatif.convert(SAMPLE).trajectory
    (subagent,) = trajectory.subagent_trajectories
    assert results(trajectory)[0].subagent_trajectory_ref[0].trajectory_id == subagent.trajectory_id
    assert (trajectory.final_metrics.total_prompt_tokens, trajectory.final_metrics.total_cached_tokens) == (2700, 1000)


def test_approximate_counts_reach_the_totals_but_no_step(convert):
    trajectory = convert(text("User", "Hi"), text("Assistant", "Hello", 100, "approx")).trajectory
    assert (trajectory.steps[1].metrics, trajectory.final_metrics.total_prompt_tokens) == (None, 100)


def test_a_summary_carries_the_usage_of_the_turns_that_it_replaced(convert):
    summary = text("User", "Use the following summary frames as the reference.", 5000)
    trajectory = convert(summary, text("Assistant", "Hello", 100)).trajectory
    assert "context_management" in trajectory.steps[0].extra
    assert trajectory.final_metrics.total_prompt_tokens == 5100


def test_the_last_requests_usage_does_not_pass_for_the_whole_cost(convert):
    turns = [text("User", "Hi"), text("Assistant", "One"), text("Assistant", "Two")]
    conversion = convert(*turns, usage={"prompt_tokens": {"Actual": 100}})
    assert [step.metrics and step.metrics.prompt_tokens for step in conversion.trajectory.steps] == [None, None, 100]
    assert (conversion.trajectory.final_metrics.total_cost_usd, codes(conversion)) == (None, ["usage-lower-bound"])


def test_ales_folder_is_read_once(tmp_path):
    (tmp_path / "dump_dir").mkdir()
    dated = shutil.copy(SAMPLE, tmp_path / "dump_dir" / "2026-08-03_10-01-00-dump.json")
    assert eatif.convert(tmp_path).trajectory.session_id == json.loads(SAMPLE.read_text())["conversation"]["id"]
    assert forgecode.parent_log(Log(dated)) is None
    copy = shutil.copy(SAMPLE, tmp_path / "dump.json")
    assert forgecode.parent_log(Log(dated)) == copy


def test_the_logs_own_cost_stands_in_place_of_an_estimate():
    assert [step.metrics.cost_usd for step in eatif.convert(SAMPLE).trajectory.steps[2:]] == [0.004, 0.001]
