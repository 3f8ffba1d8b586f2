"""The public Grok Build sessions keep their calls, the provider's own included."""

import json

import pytest

import eatif
from tests.support import SHARED, calls

pytestmark = pytest.mark.corpus

NATIVE = SHARED / "corpus/public/native/grok-build"


@pytest.mark.parametrize("name", ["session/agent-sessions", "session/agent-sessions/subagent"])
def test_every_call_is_kept(name):
    items = [json.loads(line) for line in (NATIVE / name / "chat_history.jsonl").read_bytes().splitlines()]
    logged = [call["id"] for item in items for call in item.get("tool_calls", [item.get("kind")]) if call]
    trajectory = eatif.convert(NATIVE / name).trajectory
    assert [call.tool_call_id for call in calls(trajectory)] == logged
    assert trajectory.session_id == json.loads((NATIVE / name / "summary.json").read_bytes())["info"]["id"]
