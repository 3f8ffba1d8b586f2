import json
import shutil

import pytest

import eatif
from eatif.readers import droid
from eatif.readers.kit.reading import Log
from tests.support import SAMPLES, calls, codes, results, write_lines

SESSION, STREAM = SAMPLES / "droid" / "session.jsonl", SAMPLES / "droid" / "stream.jsonl"
SESSION_ID = "8c1e64f0-2a7d-4b39-a1c5-77d0e5b3f942"


def message(identity, role, text):
    return {"type": "message", "id": identity, "message": {"role": role, "content": [{"type": "text", "text": text}]}}


def write_settings(log, **tokens):
    log.with_suffix(".settings.json").write_text(json.dumps({"model": "claude-sonnet-4-5", "tokenUsage": tokens}))


@pytest.fixture
def session(tmp_path):
    return shutil.copy(SESSION, tmp_path / f"{SESSION_ID}.jsonl")


def test_reminders_are_context_and_not_the_prompt():
    conversion = eatif.convert(SESSION)
    assert codes(conversion) == []
    assert [step.message for step in conversion.trajectory.steps if step.source == "user"] == ["Fix the total."]
    assert "Today is Monday." in eatif.dumps(conversion.trajectory)


def test_an_error_without_a_flag_is_told_by_its_text():
    statuses = [eatif.extension(result).status for result in results(eatif.convert(SESSION).trajectory)[:2]]
    assert statuses == ["completed", "error"]


def test_totals_come_from_the_settings_and_add_the_subagents(session):
    header = {"type": "session_start", "id": "w", "title": "", "callingSessionId": SESSION_ID, "callingToolUseId": "c1"}
    worker = write_lines(session.with_name("w.jsonl"), [header, message("u", "user", "Find the sum.")])
    write_settings(session, inputTokens=100, outputTokens=50, thinkingTokens=30, cacheReadTokens=900)
    write_settings(worker, inputTokens=7, outputTokens=3, cacheCreationTokens=20)
    trajectory = eatif.convert(session).trajectory
    totals = trajectory.final_metrics
    assert (totals.total_prompt_tokens, totals.total_cached_tokens, totals.total_completion_tokens) == (1027, 900, 53)
    assert results(trajectory)[0].subagent_trajectory_ref[0].trajectory_id == "w"
    assert droid.parent_log(Log(worker)) == session


def test_a_fork_marks_what_it_inherited(session):
    header = {"type": "session_start", "id": "f", "title": "", "parent": SESSION_ID}
    lines = [header, message("m1", "user", "Fix the total."), message("n1", "user", "Now the tax.")]
    fork = eatif.convert(write_lines(session.with_name("f.jsonl"), lines)).trajectory
    assert [step.is_copied_context for step in fork.steps] == [True, None]


def test_a_stream_groups_a_response_and_does_not_repeat_the_final_text():
    trajectory = eatif.convert(STREAM).trajectory
    assert trajectory.agent.name == "droid"
    assert [step.message for step in trajectory.steps] == ["Fix the total.", "Building.", "Done."]
    assert [call.tool_call_id for call in calls(trajectory)] == ["c1", "c2"]
    assert trajectory.steps[1].reasoning_content == "Build first."


def test_a_structured_result_is_json_and_an_image_is_an_attachment():
    failed, screenshot = results(eatif.convert(STREAM, media=True).trajectory)
    assert json.loads(failed.content) == {"exitCode": 2, "stdout": None}
    assert screenshot.content[0].type == "image"


def test_usage_survives_an_empty_final_text(tmp_path):
    usage = {"input_tokens": 10, "cache_read_input_tokens": 90, "output_tokens": 5}
    lines = [
        {"type": "message", "role": "user", "text": "a\u2028b"},
        {"type": "completion", "finalText": "", "usage": usage},
    ]
    trajectory = eatif.convert(write_lines(tmp_path / "transcript.jsonl", lines).parent).trajectory
    assert (trajectory.final_metrics.total_prompt_tokens, len(trajectory.steps)) == (100, 1)
