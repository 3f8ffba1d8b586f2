"""Real sessions of pi and OpenClaw against their own figures."""

import json

import pytest

import eatif
from eatif.readers import openclaw, pi
from eatif.readers.detect import harness_of
from eatif.readers.kit.reading import Log
from tests.support import SHARED, calls

pytestmark = pytest.mark.corpus

PUBLIC = SHARED / "corpus/public/native"


def sessions():
    paths = [*PUBLIC.glob("pi/session/*/*.jsonl"), *PUBLIC.glob("openclaw/session/nemo-agent-toolkit/*.jsonl")]
    assert len(paths) > 10
    for path in paths:
        yield path, [json.loads(line) for line in path.read_bytes().splitlines()], eatif.convert(path)


def test_the_last_branch_keeps_every_call():
    for path, entries, conversion in sessions():
        by_id, entry, logged = {entry["id"]: entry for entry in entries}, entries[-1], []
        while entry:
            blocks = entry.get("message", {}).get("content", ())
            logged[:0] = [block["id"] for block in blocks if block["type"] == "toolCall"]
            entry = by_id.get(entry["parentId"])
        assert [call.tool_call_id for call in calls(conversion.trajectory)] == logged, path
        assert (conversion.findings, conversion.trajectory.agent.name) == ([], path.relative_to(PUBLIC).parts[0])


def test_steps_and_abandoned_turns_add_up_to_every_response():
    for path, entries, conversion in sessions():
        usages = [entry["message"]["usage"] for entry in entries if "usage" in entry.get("message", {})]
        totals = conversion.trajectory.final_metrics
        rest = (totals.extra or {}).get("off_step_usage", {})
        counts = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens", "output_tokens")
        ours = (totals.total_prompt_tokens or 0) + (totals.total_completion_tokens or 0)
        assert ours + sum(rest.get(name, 0) for name in counts) == sum(usage["totalTokens"] for usage in usages), path


def test_no_other_harnesss_log_is_claimed():
    corpus = SHARED / "corpus"
    for path in [*corpus.glob("public/native/**/*.json*"), *corpus.glob("recorded/**/*.jsonl")]:
        folders = set(path.relative_to(corpus).parts[:3])
        claims = "openclaw" if openclaw.recognises(Log(path)) else "pi" if pi.recognises(Log(path)) else None
        assert (claims is not None) == bool({"pi", "openclaw"} & folders), path
        assert claims is None or harness_of(path).key == claims, path
