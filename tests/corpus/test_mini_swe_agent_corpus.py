"""Real mini-swe-agent trajectories against their own figures."""

import json

import pytest

import eatif
from eatif.readers import mini_swe_agent
from eatif.readers.kit.reading import Log
from tests.support import SHARED, calls, results

pytestmark = pytest.mark.corpus


def test_every_response_and_command_is_kept():
    paths = [path for path in (SHARED / "corpus").rglob("*.json") if mini_swe_agent.recognises(Log(path))]
    assert ["mini-swe-agent" in path.parts for path in paths] == [True] * 3
    for path in paths:
        conversion, document = eatif.convert(path), json.loads(path.read_bytes())
        replies = [message for message in document["messages"] if message["role"] == "assistant"]
        commands = sum(len(reply.get("tool_calls") or ["written in the reply"]) for reply in replies)
        prompt_tokens = sum(reply["extra"]["response"]["usage"]["prompt_tokens"] for reply in replies)
        trajectory = conversion.trajectory
        assert (len(calls(trajectory)), len(results(trajectory))) == (commands, commands), path
        assert (trajectory.final_metrics.total_prompt_tokens, conversion.findings) == (prompt_tokens, []), path
