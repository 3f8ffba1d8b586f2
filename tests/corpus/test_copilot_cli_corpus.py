"""Every public Copilot session keeps its calls, and has the totals and the charge of its last shutdown."""

import json

import pytest

import eatif
from tests.support import SHARED, calls, family

pytestmark = pytest.mark.corpus

NATIVE = SHARED / "corpus/public/native/copilot-cli"


def test_calls_totals_and_cost_are_the_logs_own():
    paths = sorted(NATIVE.rglob("*.jsonl"))
    assert len(paths) == 12
    for path in paths:
        events = {event["id"]: event["data"] for event in map(json.loads, path.read_bytes().splitlines())}.values()
        trajectory = eatif.convert(path).trajectory
        logged = [request["toolCallId"] for data in events for request in data.get("toolRequests", ())]
        assert sorted(call.tool_call_id for member in family(trajectory) for call in calls(member)) == sorted(logged)

        shutdown, totals = list(events)[-1], trajectory.final_metrics
        usages = [model["usage"] for model in shutdown["modelMetrics"].values()]
        assert (totals.total_prompt_tokens or 0) == sum(usage["inputTokens"] for usage in usages)
        assert (totals.total_cached_tokens or 0) == sum(usage["cacheReadTokens"] for usage in usages)
        assert (totals.total_completion_tokens or 0) == sum(usage["outputTokens"] for usage in usages)
        off_step = (totals.extra or {}).get("off_step_usage", {}).get("cost_usd", 0)
        assert (totals.total_cost_usd or 0) + off_step == pytest.approx(shutdown["totalNanoAiu"] / 1e11, abs=1e-6)
