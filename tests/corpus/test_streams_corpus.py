"""Claude Code's stream, Gemini CLI, Qwen Code and Cursor CLI, against what their logs say themselves."""

import json

import pytest

import eatif
from eatif.readers.harnesses import HARNESSES
from eatif.readers.kit.reading import Log
from tests.readers.figures import call_count, totals
from tests.support import SHARED, calls, family

pytestmark = pytest.mark.corpus

NATIVE, RECORDED = SHARED / "corpus/public/native", SHARED / "corpus/recorded"


def logs(folder, pattern, at_least):
    paths = [path for path in sorted(folder.glob(pattern)) if path.is_file()]
    assert len(paths) >= at_least
    return paths


def records(path):
    if path.suffix == ".json":
        return json.loads(path.read_bytes()).get("messages", [])
    return [json.loads(line) for line in path.read_bytes().split(b"\n") if line.startswith(b"{")]


def call_ids(path):
    return {call.tool_call_id for member in family(eatif.convert(path).trajectory) for call in calls(member)}


def blocks(path):
    messages = (record.get("message") or {} for record in records(path))
    return [block for message in messages if isinstance(message.get("content"), list) for block in message["content"]]


@pytest.mark.parametrize("key", ["claude-code", "gemini-cli", "qwen-code", "cursor-cli"])
def test_no_other_harnesss_log_is_claimed(key):
    others = [folder for root in (NATIVE, RECORDED) for folder in root.iterdir() if folder.name != key]
    paths = [path for folder in others for path in folder.rglob("*") if path.is_file()]
    assert len(paths) > 300
    assert [path for path in paths if HARNESSES[key].recognises(Log(path))] == []


def test_streams_in_claudes_style_lose_no_call():
    paths = logs(NATIVE, "claude-code/stream-json/**/*", 12) + logs(RECORDED, "claude-code/*/stream.jsonl", 11)
    for path in paths + logs(RECORDED, "qwen-code/*/stream.jsonl", 2):
        assert call_ids(path) == {block["id"] for block in blocks(path) if block["type"] == "tool_use"}, path


def test_claude_streams_cost_what_their_last_result_says():
    for path in logs(RECORDED, "claude-code/*/stream.jsonl", 11) + logs(NATIVE, "claude-code/stream-json/**/*.txt", 1):
        last = [record for record in records(path) if record["type"] == "result"][-1]
        final = eatif.convert(path).trajectory.final_metrics
        assert final.total_cost_usd == pytest.approx(last["total_cost_usd"], abs=2e-6), path
        assert final.total_completion_tokens == sum(usage["outputTokens"] for usage in last["modelUsage"].values())


def test_gemini_sessions_keep_every_call_and_token():
    for path in logs(NATIVE, "gemini-cli/*/*/*", 20):
        responses = {record["id"]: record for record in records(path) if record.get("type") == "gemini"}.values()
        if not responses:
            continue
        trajectory = eatif.convert(path).trajectory
        prompt, _, completion = totals(trajectory)
        rewound = (trajectory.final_metrics.extra or {}).get("off_step_usage", {})
        spent = (
            prompt + completion + sum(rewound.get(f"{k}_tokens", 0) for k in ("input", "cache_read_input", "output"))
        )
        assert spent == sum((response.get("tokens") or {}).get("total", 0) for response in responses), path
        assert call_ids(path) == {call["id"] for response in responses for call in response.get("toolCalls", ())}, path


def test_gemini_and_qwen_streams_have_the_true_responses_and_calls():
    for path in logs(RECORDED, "gemini-cli/*/stream.jsonl", 5) + logs(RECORDED, "qwen-code/*/stream.jsonl", 2):
        truth, trajectory = json.loads(path.with_name("truth.json").read_bytes()), eatif.convert(path).trajectory
        found = sum(step.source == "agent" for step in trajectory.steps), len(calls(trajectory))
        assert found == (truth["responses"], truth["tool_calls"]), path


def test_cursor_loses_no_call():
    for path in logs(NATIVE, "cursor-cli/stream-json/*/*", 4):
        assert call_ids(path) == {record["call_id"] for record in records(path) if record["type"] == "tool_call"}, path
    for path in logs(NATIVE, "cursor-cli/agent-transcript/**/*.jsonl", 6):
        logged = sum(block["type"] in ("tool_use", "tool_call") for block in blocks(path))
        assert call_count(eatif.convert(path).trajectory) == logged, path
