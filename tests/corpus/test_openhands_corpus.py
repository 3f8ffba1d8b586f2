"""Every public OpenHands conversation keeps its calls, and the one with usage has its own totals."""

import json

import pytest

import eatif
from tests.support import SHARED, calls, results

pytestmark = pytest.mark.corpus

NATIVE = SHARED / "corpus/public/native/openhands"


def test_the_array_has_the_totals_that_it_accumulated():
    path = NATIVE / "events-array/harbor-rfc/openhands_trajectory.json"
    metrics, trajectory = json.loads(path.read_bytes())[-1]["llm_metrics"], eatif.convert(path).trajectory
    tokens, totals = metrics["accumulated_token_usage"], trajectory.final_metrics
    assert [call.function_name for call in calls(trajectory)] == ["execute_bash", "finish"]
    assert totals.total_prompt_tokens == tokens["prompt_tokens"]
    assert totals.total_completion_tokens == tokens["completion_tokens"]
    assert totals.total_cost_usd == pytest.approx(metrics["accumulated_cost"], abs=1e-6)


def test_every_call_of_a_folder_is_kept_and_answered():
    folders = sorted((NATIVE / "sdk-events/openhands-cli").iterdir())
    assert len(folders) == 3
    for folder in folders:
        events = [json.loads(path.read_bytes()) for path in sorted(folder.iterdir())]
        logged = [event["tool_call_id"] for event in events if event["kind"] == "ActionEvent"]
        trajectory = eatif.convert(folder).trajectory
        assert [call.tool_call_id for call in calls(trajectory)] == logged
        assert [result.source_call_id for result in results(trajectory)] == logged
