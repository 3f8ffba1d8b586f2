import pytest

import eatif
from tests.readers.figures import off_step, statuses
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


def receipt(number, prompt, output, charge=None, **more):
    usage = {"model": "gpt-5-mini", "inputTokens": prompt, "outputTokens": output, "accounting": {"sequence": number}}
    return event("session.usage_record", usage=usage | {"copilotUsage": {"totalNanoAiu": charge}} | more)


def recorded_turn(number, prompt, output, charge=None, **more):
    asked, reply = turn(number, None, **more)
    return [asked, receipt(number, prompt, output, charge, **more), reply]


@pytest.mark.parametrize("ids", [{}, {"apiCallId": "always the same"}])
def test_a_usage_record_gives_its_step_the_tokens_and_the_charge(convert, ids):
    events = [*recorded_turn(1, 100, 10, 3e8, **ids), receipt(1, 100, 10, 3e8), *recorded_turn(2, 200, 20, 1e8, **ids)]
    conversion = convert(events)
    metrics = [step.metrics for step in conversion.trajectory.steps if step.metrics]
    assert [(m.prompt_tokens, m.cost_usd) for m in metrics] == [(100, 0.003), (200, 0.001)]
    assert (codes(conversion), off_step(conversion.trajectory)) == ([], [])


def test_requests_that_gave_no_response_are_off_step_once(convert):
    asked, record, reply = recorded_turn(1, 100, 10)
    title, summary = (
        receipt(n, n, 1, interactionType=f"conversation-{kind}") for n, kind in ((7, "background"), (8, "compaction"))
    )
    compacted = event("session.compaction_complete", compactionTokensUsed={"inputTokens": 8, "outputTokens": 1})
    trajectory = convert([asked, record, title, reply, summary, compacted, shutdown(150, 15)]).trajectory
    assert trajectory.final_metrics.total_prompt_tokens == 100
    assert off_step(trajectory) == [("compaction", 8, 1), ("side_requests", 7, 1), ("side_requests", 43, 4)]


def test_a_session_that_a_newer_version_resumed_counts_both_runs(convert):
    conversion = convert([*turn(1, 10), shutdown(100, 10), event("session.resume"), *recorded_turn(2, 200, 20)])
    assert (conversion.trajectory.final_metrics.total_prompt_tokens, codes(conversion)) == (300, [])


def test_the_last_checkpoint_gives_the_charge_without_a_shutdown(convert, tmp_path):
    first, second = (event("session.usage_checkpoint", totalNanoAiu=charge) for charge in (1e8, 3e8))
    totals = convert([*turn(1, 10), first, *turn(2, 20), second]).trajectory.final_metrics
    assert (totals.total_prompt_tokens, totals.total_completion_tokens, totals.total_cost_usd) == (None, 30, 0.003)
    assert eatif.stats([tmp_path]).total.cost_usd == pytest.approx(0.003)


def test_a_shutdown_without_counts_is_covered_by_the_next(convert):
    empty = event("session.shutdown", shutdownType="routine")
    conversion = convert([*turn(1, 10), empty, event("session.resume"), *turn(2, 20), shutdown(300, 30)])
    assert (conversion.trajectory.final_metrics.total_completion_tokens, codes(conversion)) == (30, [])


def test_each_run_counts_on_the_day_of_its_shutdown(tmp_path):
    runs = {"01": [*turn(1, 10), shutdown(100, 10)], "03": [event("session.resume"), *turn(2, 20), shutdown(300, 30)]}
    events = [line | {"timestamp": f"2026-05-{day}T12:00:00Z"} for day, run in runs.items() for line in run]
    groups = eatif.stats([write_lines(tmp_path / "events.jsonl", events)], by="day").groups
    assert {group.name: group.output_tokens for group in groups} == {"2026-05-01": 10, "2026-05-03": 20}


@pytest.mark.parametrize(
    ("outcome", "status"),
    [
        ({"shellExecution": {"exitCode": 2}}, "error"),
        ({"shellExecution": {"exitCode": 0}}, "completed"),
        ({"result": {"content": "no\n<exited with exit code 1>"}}, "error"),
        ({"result": {"content": "yes\n<exited with exit code 0>"}}, "completed"),
    ],
)
def test_a_command_fails_by_its_exit_code(convert, outcome, status):
    ended = event("tool.execution_complete", toolCallId="c", success=True, **outcome)
    events = [*turn(1, 5, toolRequests=[{"toolCallId": "c", "name": "bash"}]), ended]
    assert statuses(convert(events).trajectory) == [status]
