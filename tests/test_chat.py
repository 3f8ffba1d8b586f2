import json

from hypothesis import given

import eatif
from tests.strategies import exports
from tests.support import SAMPLES


def rows(*steps, **agent):
    numbered = [{"step_id": number, "message": "", **step} for number, step in enumerate(steps, 1)]
    document = {"schema_version": "ATIF-v1.7", "agent": {"name": "a", "version": "1", **agent}, "steps": numbered}
    return list(eatif.chat_rows(eatif.loads(json.dumps(document))))


def said(row):
    return [(message["role"], message["content"]) for message in row["messages"]]


def user(text, **fields):
    return {"source": "user", "message": text, **fields}


def agent(text, **fields):
    return {"source": "agent", "message": text, **fields}


def observed(text):
    return {"results": [{"content": text}]}


def test_the_command_writes_a_row_for_the_conversation_and_one_for_its_subagent(cli):
    outcome = cli("convert", SAMPLES / "claude-code/session.jsonl", "--format", "chat", "--out", "-")
    main, subagent = (json.loads(line)["messages"] for line in outcome.out.splitlines())
    assert [message["role"] for message in subagent] == ["user", "assistant", "tool", "assistant"]
    function = main[1]["tool_calls"][0]["function"]
    assert (function["name"], json.loads(function["arguments"])) == (
        "Read",
        {"file_path": "/home/user/bakery/rye.toml"},
    )
    assert main[2]["tool_call_id"] == "toolu_read"


def test_context_restarts_at_a_replace_boundary():
    boundary = {
        "source": "system",
        "observation": observed("Summary"),
        "extra": {"context_management": {"boundary": "replace"}},
    }
    tools = [{"type": "function", "function": {"name": "oven"}}]
    before, after = rows(
        {"source": "system", "message": "Rules"}, user("Q"), agent("A"), boundary, agent("B"), tool_definitions=tools
    )
    assert said(before) == [("system", "Rules"), ("user", "Q"), ("assistant", "A")]
    assert said(after) == [("system", "Rules"), ("user", "Summary"), ("assistant", "B")]
    assert before["tools"] == after["tools"] == tools


def test_copied_zero_call_and_blank_steps_are_no_targets():
    (row,) = rows(
        user("Old", is_copied_context=True),
        agent("Copy", is_copied_context=True),
        user("Q"),
        agent("Scripted", llm_call_count=0, observation=observed("Seen")),
        agent("", observation=observed("Also seen")),
        agent("A"),
        user("Unanswered"),
    )
    assert said(row) == [("user", "Q"), ("user", "Seen"), ("user", "Also seen"), ("assistant", "A")]


@given(exports())
def test_every_call_is_answered_at_once_and_every_row_ends_in_a_target(trajectory):
    for row in eatif.chat_rows(trajectory):
        messages = row["messages"]
        assert messages[-1]["role"] == "assistant"
        for position, message in enumerate(messages[:-1], 1):
            made = [call["id"] for call in message.get("tool_calls", ())]
            assert [answer.get("tool_call_id") for answer in messages[position : position + len(made)]] == made
