"""Every public Droid log keeps its calls and their results, and the captured one has its settings' totals."""

import json

import pytest

import eatif
from tests.support import SHARED, calls, results

pytestmark = pytest.mark.corpus

NATIVE = SHARED / "corpus/public/native/droid"


def test_every_call_is_kept_and_answered():
    paths = sorted(NATIVE.rglob("*.jsonl"))
    assert len(paths) == 7
    for path in paths:
        text, trajectory = path.read_text(), eatif.convert(path).trajectory
        assert len(calls(trajectory)) == text.count('"type":"tool_use"') + text.count('"type":"tool_call"')
        assert [result.source_call_id for result in results(trajectory)] == [c.tool_call_id for c in calls(trajectory)]


def test_totals_are_the_settings():
    tokens = json.loads((NATIVE / "session/git-ai/droid-session.settings.json").read_text())["tokenUsage"]
    totals = eatif.convert(NATIVE / "session/git-ai/droid-session.jsonl").trajectory.final_metrics
    assert totals.total_prompt_tokens == tokens["inputTokens"] + tokens["cacheReadTokens"]
    assert totals.total_completion_tokens == tokens["outputTokens"]
