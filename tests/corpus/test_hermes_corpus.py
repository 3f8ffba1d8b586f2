"""Hermes's public logs keep every call, with its result."""

import json

import pytest

import eatif
from tests.support import SHARED, calls, results

pytestmark = pytest.mark.corpus


def test_no_tool_call_is_lost():
    logs = sorted((SHARED / "corpus/public/native/hermes").rglob("*.json*"))
    assert logs
    for path in logs:
        data = path.read_bytes()
        rows = json.loads(data)["messages"] if path.suffix == ".json" else map(json.loads, data.splitlines())
        answered = [row["tool_call_id"] for row in rows if row["role"] == "tool"]
        conversion = eatif.convert(path)
        assert [call.tool_call_id for call in calls(conversion.trajectory)] == answered, path
        assert [result.source_call_id for result in results(conversion.trajectory)] == answered, path
        assert conversion.findings == [], path
