import json
import shutil

import eatif
from eatif.readers import grok_cli
from eatif.readers.kit.reading import Log
from tests.support import SAMPLES, calls, codes, results, write_lines

STREAM, HISTORY = SAMPLES / "grok-cli" / "stream.jsonl", SAMPLES / "grok-cli" / "chat_history.jsonl"


def test_a_step_holds_its_text_calls_and_usage_even_when_a_call_is_printed_late():
    conversion = eatif.convert(STREAM)
    first, second = conversion.trajectory.steps
    assert codes(conversion) == []
    assert (first.message, len(first.tool_calls), first.metrics.prompt_tokens) == ("Editing.", 2, 1000)
    assert second.metrics.completion_tokens == 10


def test_a_failure_keeps_both_its_output_and_its_error():
    edited, failed = results(eatif.convert(STREAM).trajectory)
    assert (failed.content, eatif.extension(failed).is_error) == ("cc cart.c\nexit 2", True)
    assert eatif.extension(edited).lines_added == 3


def test_a_dollar_is_ten_billion_ticks():
    assert eatif.convert(STREAM).trajectory.final_metrics.total_cost_usd == 0.005


def test_steps_without_numbers_end_at_each_finish(tmp_path):
    step = [
        {"type": "text", "text": "Hi"},
        {"type": "step_finish", "finishReason": "stop", "usage": {"inputTokens": 5}},
    ]
    trajectory = eatif.convert(write_lines(tmp_path / "out.jsonl", step * 2)).trajectory
    assert (len(trajectory.steps), trajectory.final_metrics.total_prompt_tokens) == (2, 10)


def test_ales_prompt_file_gives_the_prompt(tmp_path):
    shutil.copy(STREAM, tmp_path / "transcript.jsonl")
    (tmp_path / "prompt.txt").write_text("Fix the total.", encoding="utf-16")
    assert eatif.convert(tmp_path).trajectory.steps[0].message == "Fix the total."


def test_grok_build_joins_reasoning_and_the_providers_calls_to_their_response():
    trajectory = eatif.convert(HISTORY).trajectory
    assert trajectory.agent.name == "grok-build"
    assert [step.message for step in trajectory.steps[1:]] == ["Fix the total.", "Looking.", "Stop there.", "Stopped."]
    assert trajectory.steps[2].reasoning_content == "Search first."
    assert [call.function_name for call in calls(trajectory)] == ["web_search", "spawn_subagent"]
    assert "example.com/tax" in results(trajectory)[0].content
    assert "example.com/tax" not in eatif.dumps(eatif.convert(HISTORY, tool_output=False).trajectory)


def test_grok_build_takes_totals_and_subagents_from_its_store(tmp_path):
    parent, child = tmp_path / "sessions" / "shop" / "parent", tmp_path / "sessions" / "worktree" / "child"
    write_lines(parent / "subagents" / "child" / "meta.json", [{"subagent_id": "child", "child_session_id": "child"}])
    write_lines(parent / "summary.json", [{"info": {"id": "parent"}, "current_model_id": "grok-4"}])
    write_lines(child / "summary.json", [{"info": {"id": "child"}, "parent_session_id": "parent"}])
    write_lines(child / HISTORY.name, [json.loads(HISTORY.read_text().splitlines()[-1])])
    shutil.copy(HISTORY, parent)
    usage = {"inputTokens": 1000, "cachedReadTokens": 600, "outputTokens": 20, "costUsdTicks": 10**8}
    turns = [{"sessionUpdate": "turn_completed", "prompt_id": name, "usage": usage} for name in "ab"]
    write_lines(parent / "updates.jsonl", [{"params": {"update": turn}} for turn in turns])

    trajectory = eatif.convert(parent).trajectory
    totals = trajectory.final_metrics
    assert (totals.total_prompt_tokens, totals.total_cached_tokens, totals.total_cost_usd) == (2000, 1200, 0.02)
    assert results(trajectory)[1].subagent_trajectory_ref[0].trajectory_id == "child"
    assert grok_cli.parent_log(Log(child / HISTORY.name)) == parent / HISTORY.name


def write_build_session(folder, turns, **summary):
    write_lines(folder / "summary.json", [{"info": {"id": folder.name}, **summary}])
    items, updates = [], []
    for n in turns:
        call = {"id": f"c{n}", "name": "run_terminal_cmd", "arguments": "{}"}
        items.append({"type": "user", "content": [{"type": "text", "text": f"Batch {n}"}], "prompt_index": n})
        items.append({"type": "assistant", "content": "", "model_id": "grok-4", "tool_calls": [call]})
        usage = {"inputTokens": 1000 * n, "outputTokens": n, "costUsdTicks": 10**8 * n * n}
        turn = {"sessionUpdate": "turn_completed", "prompt_id": f"{n:08}-0000-4000-8000-{0:012}", "usage": usage}
        updates.append({"params": {"update": turn}})
    write_lines(folder / HISTORY.name, items)
    write_lines(folder / "updates.jsonl", updates)


def test_grok_builds_fork_adds_only_its_own_turns(tmp_path):
    write_build_session(tmp_path / "sessions/shop/parent", [1, 2])
    write_build_session(tmp_path / "sessions/shop/fork", [1, 3], parent_session_id="parent", session_kind="fork")
    total = eatif.stats([tmp_path]).total
    assert (total.input_tokens, total.output_tokens, total.cost_usd, total.tool_calls) == (6000, 6, 0.14, 3)


def test_grok_build_reports_a_subagent_whose_session_is_gone(tmp_path):
    write_build_session(tmp_path / "parent", [1])
    write_lines(tmp_path / "parent/subagents/a/meta.json", [{"subagent_id": "a", "child_session_id": "a"}])
    assert codes(eatif.convert(tmp_path / "parent")) == ["missing-file"]
