"""What a log says of itself, against what was read."""

import json
import shutil

import pytest

import eatif
from tests.readers import codex_lines as codex
from tests.readers.claude_lines import Session, call, text, usage
from tests.readers.figures import records_of
from tests.support import SAMPLES, codes, write_lines


@pytest.fixture
def log(tmp_path):
    session = Session(tmp_path / "session.jsonl")
    session.user("Bake")
    session.assistant("m1", call("c1", "Agent", prompt="Knead"), used=usage(100, 10))
    return session


def state_totals(log, fresh, output):
    counts = {"claude-sonnet-4-6": {"inputTokens": fresh, "outputTokens": output}}
    log.lines.append({"type": "cost-state", "modelUsage": counts})


def test_totals_below_the_requests_differ(log):
    state_totals(log, 60, 10)
    [finding] = log.convert().findings
    assert finding.code == "totals-differ"
    assert "states 60 input" in finding.message


def test_totals_from_before_the_last_response_do_not_differ(log):
    state_totals(log, 100, 10)
    log.assistant("m2", text("Done"))
    assert codes(log.convert()) == []


def test_a_running_total_above_the_requests_differs(tmp_path):
    lines = records_of(SAMPLES / "codex/rollout.jsonl")[:1]
    lines += [*codex.exchange("a", 1, 100), *codex.exchange("b", 2, 200, 900)]
    assert codes(eatif.convert(codex.write_rollout(tmp_path, lines))) == ["totals-differ"]


@pytest.mark.parametrize(
    "sample", ["claude-code/session.jsonl", "claude-code/stream.jsonl", "codex/stream.jsonl", "pi/session.jsonl"]
)
@pytest.mark.parametrize("counts", [{"input_tokens": 7}, {"completionTokens": 7}, {"input": 7, "output": 1}])
def test_usage_in_an_unknown_record_is_reported(tmp_path, sample, counts):
    lines = records_of(SAMPLES / sample)
    quoting = {"type": "ledger", "id": "x1", "parentId": lines[-1].get("id"), "note": json.dumps({"usage": counts})}
    assert "unknown-usage" not in codes(eatif.convert(write_lines(tmp_path / "a.jsonl", [*lines, quoting])))
    counting = quoting | {"usage": counts}
    assert "unknown-usage" in codes(eatif.convert(write_lines(tmp_path / "b.jsonl", [*lines, counting])))


def test_an_absent_subagent_counts_as_its_parent_states(log):
    details = {"agentId": "a1", "resolvedModel": "claude-haiku-4-5", "usage": usage(1000, 200)}
    log.result("c1", toolUseResult=details)
    converted = log.convert()
    [entry] = converted.trajectory.final_metrics.extra["off_step_usage"]["entries"]
    assert (entry["kind"], entry["input_tokens"], entry["cost_usd"]) == ("subagent", 1000, 0.002)
    assert codes(converted) == ["missing-file"]

    helper = log.subagent("a1")
    helper.user("Knead")
    helper.assistant("h1", text("Kneaded"), used=usage(1000, 200))
    helper.write()
    converted = log.convert()
    assert (codes(converted), eatif.stats([log.path]).total.input_tokens) == ([], 1100)


@pytest.mark.parametrize("harness", ["gemini-cli", "qwen-code"])
def test_other_harnesses_report_an_absent_subagent(tmp_path, harness):
    if harness == "gemini-cli":
        path = shutil.copy(SAMPLES / "gemini-cli/session.jsonl", tmp_path)
    else:
        lines = records_of(SAMPLES / "qwen-code/session.jsonl")
        outcome = next(line["toolCallResult"] for line in lines if "toolCallResult" in line)
        outcome["resultDisplay"] = {"subagentName": "kneader", "subagentSessionReady": True}
        path = write_lines(tmp_path / "session.jsonl", lines)
    assert "missing-file" in codes(eatif.convert(path))
