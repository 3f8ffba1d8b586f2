"""Every public Claude Code session converts, with all of its tool calls."""

import json

import pytest

import eatif
from tests.harbor_oracle import harbor_errors
from tests.support import SHARED, calls, family

pytestmark = pytest.mark.corpus


def sessions():
    paths = sorted((SHARED / "corpus/public/native/claude-code/session").rglob("*.jsonl"))
    assert len(paths) > 40
    return paths


def logged_call_ids(path):
    for line in path.read_bytes().split(b"\n"):
        record = json.loads(line) if line.strip() else None
        if isinstance(record, dict) and record.get("type") == "assistant":
            blocks = record["message"].get("content") or ()
            yield from (b["id"] for b in blocks if isinstance(b, dict) and b.get("type") == "tool_use" and "id" in b)


def test_no_tool_call_is_lost():
    for path in sessions():
        conversion = eatif.convert(path)
        exported = {call.tool_call_id for member in family(conversion.trajectory) for call in calls(member)}
        logged = {call_id for file in conversion.inputs if file.suffix == ".jsonl" for call_id in logged_call_ids(file)}
        assert logged <= exported, path


def logged_output(path):
    for line in path.read_bytes().split(b"\n"):
        record = json.loads(line) if line.strip() else None
        if isinstance(record, dict) and record.get("type") == "assistant" and record["message"].get("id"):
            yield record["message"]["id"], (record["message"].get("usage") or {}).get("output_tokens", 0)


def test_each_response_counts_once_at_its_final_size():
    for path in sessions():
        conversion = eatif.convert(path)
        final = dict(
            sorted(pair for file in conversion.inputs if file.suffix == ".jsonl" for pair in logged_output(file))
        )
        metrics = conversion.trajectory.final_metrics
        entries = (metrics.extra or {}).get("off_step_usage", {}).get("entries", [])
        unlogged = ("side_requests", "subagent")  # known only from a sum, or from an absent subagent's result
        rewound = sum(entry["output_tokens"] for entry in entries if entry["kind"] not in unlogged)
        assert not final or (metrics.total_completion_tokens or 0) + rewound == sum(final.values()), path


@pytest.mark.harbor
def test_harbor_accepts_both_exports():
    for path in sessions():
        for format in ("eatif", "atif"):
            text = eatif.dumps(eatif.convert(path, format=format).trajectory)
            assert harbor_errors(json.loads(text)) == [], path
