"""Real Codex logs against their own figures."""

import json

import pytest

import eatif
from eatif.readers import codex
from eatif.readers.kit.reading import Log
from tests.support import SHARED, calls

pytestmark = pytest.mark.corpus

PUBLIC = SHARED / "corpus/public/native/codex"


def records(path):
    return [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]


def test_public_rollouts_keep_every_call_and_add_up_to_their_own_total():
    paths = sorted((PUBLIC / "rollout/irrlicht").glob("*.jsonl"))
    assert len(paths) > 15
    for path in paths:
        conversion = eatif.convert(path)
        payloads = [record.get("payload", record) for record in records(path)]
        logged = [payload["call_id"] for payload in payloads if payload.get("type", "").endswith("_call")]
        assert [call.tool_call_id for call in calls(conversion.trajectory)] == logged, path
        own = next((item["info"]["total_token_usage"] for item in reversed(payloads) if item.get("info")), {})
        totals = conversion.trajectory.final_metrics
        ours = totals.total_prompt_tokens, totals.total_cached_tokens, totals.total_completion_tokens
        assert ours == (own.get("input_tokens"), own.get("cached_input_tokens"), own.get("output_tokens")), path
        assert conversion.findings == [], path


def test_the_public_stream_keeps_every_command():
    path = PUBLIC / "exec-json/takopi/codex.jsonl"
    events = records(path)
    commands = [event["item"]["command"] for event in events if event["type"] == "item.started"]
    trajectory = eatif.convert(path).trajectory
    assert [call.arguments["command"] for call in calls(trajectory)] == commands
    assert trajectory.final_metrics.total_prompt_tokens == events[-1]["usage"]["input_tokens"]


def test_only_codex_logs_are_claimed():
    corpus = SHARED / "corpus"
    paths = [*corpus.glob("public/native/**/*.json*"), *corpus.glob("recorded/**/*.jsonl")]
    for path in paths:
        is_own = "codex" in path.relative_to(corpus).parts[:3] and path.name != "session_index.jsonl"
        assert codex.recognises(Log(path)) == is_own, path
