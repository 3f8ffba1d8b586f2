"""`stats` against what the scripted server really sent."""

import json

import pytest

import eatif
from tests.support import SHARED

pytestmark = pytest.mark.corpus

RECORDED = SHARED / "corpus/recorded"
HARNESSES = ("claude-code", "codex", "gemini-cli", "mini-swe-agent", "opencode", "pi", "qwen-code")
UNRECORDED_LANES = {"codex": ["side:title"], "opencode": ["side:title"], "gemini-cli": ["side:compaction"]}
COUNTS = {
    "input": "input_tokens",
    "cache_read": "cache_read_input_tokens",
    "cache_creation": "cache_creation_input_tokens",
    "output": "output_tokens",
    "reasoning": "reasoning_tokens",
}


def cases_of(harness):
    cases = sorted(truth.parent for truth in (RECORDED / harness).glob("*/truth.json"))
    assert cases
    return cases


def served(case):
    ignored = ["error", *UNRECORDED_LANES.get(case.parent.name, ())]
    return [sent for sent in json.loads((case / "served.json").read_bytes()) if sent["lane"] not in ignored]


@pytest.mark.parametrize("harness", HARNESSES)
def test_a_store_adds_up_to_what_was_served(harness):
    cases = cases_of(harness)
    for chosen in [*([case] for case in cases), cases]:
        total = eatif.stats([case / "home" for case in chosen]).total
        responses = [response for case in chosen for response in served(case)]
        for count, field in COUNTS.items():
            if (harness, count) != ("mini-swe-agent", "reasoning"):  # for Anthropic's models it logs a guess
                assert getattr(total, field) == sum(sent["usage"][count] for sent in responses), (chosen, count)
        calls = [call for response in responses for call in response["calls"]]
        assert (total.tool_calls, total.tool_errors, total.lines_added, total.lines_removed) == (
            len(calls),
            *(sum(call[key] for call in calls) for key in ("error", "added", "removed")),
        ), chosen


@pytest.mark.parametrize("harness", HARNESSES)
def test_streams_and_exports_add_nothing_to_a_store(harness, tmp_path):
    stores = [case / "home" for case in cases_of(harness)]
    expected = eatif.stats(stores).total
    assert eatif.stats(RECORDED / harness).total == expected
    for format in ("eatif", "atif"):
        written = [output.path for output in eatif.convert_all(stores, tmp_path, format=format).written]
        assert eatif.stats([*written, *stores]).total == expected
        assert eatif.stats(written).total.output_tokens == expected.output_tokens
