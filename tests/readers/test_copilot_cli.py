import pytest

import eatif
from tests.support import SAMPLES, calls, codes, results, write_lines

SAMPLE = SAMPLES / "copilot-cli" / "events.jsonl"


def event(kind, **data):
    return {"type": kind, "data": data}


def turn(number, output, **more):
    reply = event("assistant.message", messageId=f"m{number}", content="ok", outputTokens=output, **more)
    return [event("user.message", content=f"Prompt {number}"), reply]


def shutdown(prompt, output):
    usage = {"inputTokens": prompt, "outputTokens": output}
    return event("session.shutdown", shutdownType="routine", modelMetrics={"gpt-5-mini": {"usage": usage}})


@pytest.fixture
def convert(tmp_path):
    return lambda events: eatif.convert(write_lines(tmp_path / "events.jsonl", events))


def test_a_session_is_read_given_its_folder_or_its_file():
    conversion = eatif.convert(SAMPLE)
    trajectory = conversion.trajectory
    assert codes(conversion) == []
    assert eatif.convert(SAMPLE.parent).trajectory == trajectory
    assert (trajectory.agent.name, trajectory.agent.version) == ("copilot-cli", "1.0.78")
    assert [step.source for step in trajectory.steps] == ["system", "user", "agent", "system", "user", "agent"]
    assert trajectory.steps[2].reasoning_content == "Delegate the search."
    assert [eatif.extension(result).status for result in results(trajectory)[:2]] == ["completed", "error"]
    assert eatif.extension(calls(trajectory)[1]).mcp_server == "docs"


def test_totals_are_the_shutdowns_with_compaction_beside_them():
    trajectory = eatif.convert(SAMPLE).trajectory
    totals = trajectory.final_metrics
    assert (totals.total_prompt_tokens, totals.total_cached_tokens, totals.total_completion_tokens) == (3000, 2000, 100)
    assert totals.total_cost_usd == 0.0005
    assert totals.extra["off_step_usage"]["cost_usd"] == 0.0002
    assert (trajectory.steps[2].metrics.completion_tokens, trajectory.steps[2].metrics.prompt_tokens) == (40, None)


def test_a_subagent_is_embedded_under_its_call():
    trajectory = eatif.convert(SAMPLE).trajectory
    (subagent,) = trajectory.subagent_trajectories
    assert [step.message for step in subagent.steps] == ["Find the sum.", "It is in cart.py."]
    assert results(trajectory)[0].subagent_trajectory_ref[0].trajectory_id == subagent.trajectory_id


def test_the_users_own_command_is_context_and_not_a_call():
    assert [call.tool_call_id for call in calls(eatif.convert(SAMPLE).trajectory)] == ["c1", "c2"]
    assert "Monday" in eatif.dumps(eatif.convert(SAMPLE).trajectory)
    assert "Monday" not in eatif.dumps(eatif.convert(SAMPLE, tool_output=False).trajectory)


def test_an_attachment_is_found_by_its_asset_id():
    assert eatif.convert(SAMPLE, media=True).trajectory.steps[1].message[1].source.media_type == "image/png"


def test_replayed_events_count_once(tmp_path):
    twice = tmp_path / "events.jsonl"
    twice.write_bytes(SAMPLE.read_bytes() * 2)
    assert eatif.convert(twice, format="atif").trajectory == eatif.convert(SAMPLE, format="atif").trajectory


@pytest.mark.parametrize("second", [shutdown(300, 30), shutdown(200, 20)], ids=["counts on", "starts again"])
def test_a_resumed_session_counts_each_run_once(convert, second):
    events = [*turn(1, 10), shutdown(100, 10), event("session.resume", eventCount=3), *turn(2, 20), second]
    totals = convert(events).trajectory.final_metrics
    assert (totals.total_prompt_tokens, totals.total_completion_tokens) == (300, 30)


def test_totals_that_miss_a_response_say_so(convert):
    assert codes(convert([*turn(1, 10), *turn(2, 20), shutdown(200, 20)])) == ["usage-lower-bound"]


def test_without_a_shutdown_only_the_output_is_known(convert):
    totals = convert(turn(1, 10)).trajectory.final_metrics
    assert (totals.total_prompt_tokens, totals.total_completion_tokens, totals.total_cost_usd) == (None, 10, None)


def test_a_stream_gives_each_request_its_usage(convert):
    usage = event("assistant.usage", apiCallId="a", inputTokens=100, cacheReadTokens=60, outputTokens=10)
    delta = event("assistant.message_delta", deltaContent="o")
    reasoning = event("assistant.reasoning", content="Think.")
    events = [*turn(1, 10, apiCallId="a"), reasoning, usage | {"ephemeral": True}, delta | {"ephemeral": True}]
    _, step = convert(events).trajectory.steps
    assert (step.metrics.prompt_tokens, step.metrics.cached_tokens, step.reasoning_content) == (100, 60, "Think.")


def test_chunks_of_one_request_are_one_step(convert):
    prompt, first = turn(1, 10, apiCallId="a", chunkCount=2)
    _, step = convert([prompt, first, turn(2, 10, apiCallId="a", chunkCount=2)[1]]).trajectory.steps
    assert step.metrics.completion_tokens == 10


def test_a_call_that_no_message_requested_is_kept(convert):
    start = event("tool.execution_start", toolCallId="c", toolName="bash", arguments={"command": "ls"})
    assert [call.arguments for call in calls(convert([*turn(1, 5), start]).trajectory)] == [{"command": "ls"}]
