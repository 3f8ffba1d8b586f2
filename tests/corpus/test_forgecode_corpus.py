"""Both public Forgecode conversations keep their calls and their usage."""

import json

import pytest

import eatif
from tests.support import SHARED, calls, results

pytestmark = pytest.mark.corpus

NATIVE = SHARED / "corpus/public/native/forgecode"


@pytest.mark.parametrize("name", ["forge_app", "forge_domain"])
def test_calls_and_totals_are_the_logs_own(name):
    path = NATIVE / f"conversation/forgecode/{name}-conversation.json"
    context, trajectory = json.loads(path.read_bytes())["context"], eatif.convert(path).trajectory
    logged = [call["call_id"] for entry in context["messages"] for call in entry.get("text", {}).get("tool_calls", ())]
    assert [call.tool_call_id for call in calls(trajectory)] == logged
    assert [result.source_call_id for result in results(trajectory)] == logged
    usage, totals = context.get("usage") or context["messages"][-1]["usage"], trajectory.final_metrics
    assert [totals.total_prompt_tokens] == list(usage["prompt_tokens"].values())
    assert [totals.total_completion_tokens] == list(usage["completion_tokens"].values())
