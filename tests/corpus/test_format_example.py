"""The example step of the format document, made from a log."""

import json

import pytest

import eatif
from tests.support import SHARED, write_lines

pytestmark = pytest.mark.corpus


def example_step():
    document = (SHARED / "formats/atif-and-eatif.txt").read_text(encoding="utf-8")
    return json.JSONDecoder().raw_decode(document, document.index('{\n  "step_id": 4'))[0]


def test_the_example_step_is_reproduced(tmp_path):
    example = example_step()
    facts, (call,), (result,) = example["extra"]["eatif"], example["tool_calls"], example["observation"]["results"]

    def assistant(block, **fields):
        message = {"model": example["model_name"], "content": [block], "usage": facts["usage"]}
        return {"type": "assistant", "requestId": facts["provider_ids"]["request_ids"][0], "message": message, **fields}

    def user(content):
        return {"type": "user", "sessionId": "s", "message": {"content": content}}

    log = [
        user("One"),
        {"type": "mode", "mode": "normal"},
        {"type": "assistant", "message": {"content": "Two"}},
        user("Three"),
        {"type": "permission-mode", "permissionMode": "acceptEdits", "timestamp": facts["context"][0]["timestamp"]},
        assistant({"type": "text", "text": example["message"]}, timestamp=example["timestamp"]),
        assistant({"type": "tool_use", "id": call["tool_call_id"], "name": "Edit", "input": call["arguments"]}),
        user([{"type": "tool_result", "tool_use_id": call["tool_call_id"], "content": result["content"]}]),
    ]
    rates = {"input": 5, "cache_read": 0.5, "cache_write": 6.25, "output": 25}
    prices = write_lines(tmp_path / "prices.json", [{example["model_name"]: rates}])
    trajectory = eatif.convert(write_lines(tmp_path / "log.jsonl", log), prices=prices).trajectory

    call["extra"]["eatif"]["status"] = "completed"  # specified, and the one field that the example leaves out
    assert json.loads(eatif.dumps(trajectory))["steps"][3] == example
