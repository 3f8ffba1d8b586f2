"""Turns that Claude Code logs in a roundabout way."""

import pytest

from tests.readers.claude_lines import Session, call, text, usage
from tests.support import calls, codes


@pytest.fixture
def log(tmp_path):
    return Session(tmp_path / "session.jsonl")


def typed(trajectory):
    return [step.message for step in trajectory.steps if step.extra["eatif"].get("human")]


def test_a_custom_command_is_the_prompt_that_was_typed(log):
    log.user("<command-name>/model</command-name>\n<command-message>model</command-message>")
    for arguments in ("<command-args>if a < b,\nfold</command-args>", ""):
        log.user(
            f"<command-message>knead is running…</command-message>\n<command-name>/knead</command-name>{arguments}"
        )
        log.user("Knead the dough.", isMeta=True)
    log.user("<command-message>The skill is loading</command-message>\n<command-name>proof</command-name>")
    assert typed(log.convert().trajectory) == ["/knead if a < b,\nfold", "/knead"]


def test_a_harnesses_nudge_is_not_human(log):
    log.user("Bake")
    log.user("Stop hook feedback:\nThe oven is cold.")
    log.user("[Continuing toward your standing goal — a quality gate failed]")
    assert typed(log.convert().trajectory) == ["Bake"]


@pytest.mark.parametrize("has_thought", [True, False])
def test_an_interrupted_reply_is_the_models(log, has_thought):
    log.user("Bake")
    if has_thought:
        log.assistant("m1", {"type": "thinking", "thinking": "Hm"}, stop=None)
    for words in ("First the", "No response requested."):
        log.assistant("x", text(words), model="<synthetic>", used=usage(0, 0))
        log.user("[Request interrupted by user]")
    assert [step.message for step in log.convert().trajectory.steps] == ["Bake", "First the"]


@pytest.mark.parametrize(("output", "category", "cost"), [(400, "cyber", 0.03), (0, "bio", 0.01), (0, "cyber", 0)])
def test_a_declined_attempt_costs_what_anthropic_bills(log, output, category, cost):
    attempts = [
        usage(1000, output, type="message", model="claude-fable-5"),
        usage(1000, 200, type="fallback_message", model="claude-opus-4-8"),
    ]
    log.user("Bake")
    for block in ({"type": "fallback", "trigger": {"category": category}}, text("Baked")):
        log.assistant("m1", block, model="claude-opus-4-8", used=usage(1000, 200, iterations=attempts))
    converted = log.convert()
    totals = converted.trajectory.final_metrics
    assert (totals.total_completion_tokens, totals.total_cost_usd) == (200 + output, round(0.01 + cost, 6))
    assert codes(converted) == []


def test_a_compaction_within_a_request_counts_and_the_reply_counts_once(log):
    passes = [usage(5000, 300, type="compaction"), usage(1000, 200, type="message")]
    log.user("Bake")
    log.assistant("m1", text("Baked"), used=usage(1000, 200, iterations=passes, inference_geo="us"))
    totals = log.convert().trajectory.final_metrics
    assert (totals.total_prompt_tokens, totals.total_cost_usd) == (6000, 0.02805)


def test_progress_lines_stand_in_for_a_subagents_file(log):
    log.user("Bake")
    log.assistant("m1", call("c1", "Task", prompt="Knead"), used=usage(100))
    helper = log.subagent("a1")
    helper.user("Knead")
    helper.assistant("h1", call("k1"), used=usage(20), stop="tool_use")
    helper.result("k1")
    for line in [*helper.lines, helper.lines[1]]:
        log.line("progress", parentToolUseID="c1", data={"type": "agent_progress", "agentId": "a1", "message": line})
    log.result("c1", "Kneaded", toolUseResult={"agentId": "a1", "usage": usage(30)})
    rebuilt = log.convert().trajectory
    helper.assistant("h2", text("Kneaded"), used=usage(30))
    helper.write()
    for trajectory in (rebuilt, log.convert().trajectory):
        [subagent] = trajectory.subagent_trajectories
        assert [step.message for step in subagent.steps] == ["Knead", "", "Kneaded"]
        assert (trajectory.final_metrics.total_prompt_tokens, len(calls(subagent))) == (150, 1)


@pytest.mark.parametrize(("entrypoint", "kind"), [("cli", "conversation"), ("sdk-py", "sdk_job")])
def test_the_entrypoint_gives_the_kind(log, entrypoint, kind):
    log.user("Bake", entrypoint=entrypoint)
    assert log.convert().trajectory.extra["eatif"]["session"]["kind"] == kind
