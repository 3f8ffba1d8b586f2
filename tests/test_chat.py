import json

import pytest
from hypothesis import given

import eatif
from tests.laws.documents import ENCODED_PNG, PNG
from tests.strategies import exports
from tests.support import SAMPLES, write_lines


def document_of(*steps, **agent):
    numbered = [{"step_id": number, "message": "", **step} for number, step in enumerate(steps, 1)]
    return {"schema_version": "ATIF-v1.7", "agent": {"name": "a", "version": "1", **agent}, "steps": numbered}


def rows(*steps, **agent):
    return list(eatif.chat_rows(document_of(*steps, **agent)))


def written(source, format="chat"):
    """The rows, and the codes of the findings."""
    conversion = eatif.convert(source, format=format)
    lines = b"".join(conversion.chunks()).splitlines()
    return list(map(json.loads, lines)), [finding.code for finding in conversion.findings]


def refusal(source):
    with pytest.raises(eatif.InputError, match="gives no row") as caught:
        eatif.convert(source, format="chat")
    return [finding.code for finding in caught.value.findings]


def weights(row):
    return [message.get("weight", 1) for message in row["messages"] if message["role"] == "assistant"]


def compaction(summary, **kept):
    extra = {"context_management": {"type": "compaction", "boundary": "replace", **kept}}
    return {"source": "system", "observation": observed(summary), "extra": extra}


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
    assert [text for _, text in said(row)] == ["Old", "Copy", "Q", "Seen", "Also seen", "A"]
    assert weights(row) == [0, 1]


def test_a_continuation_starts_from_its_copies():
    opening = [{"source": "system", "message": "Rules"}, user("Q")]
    copies = [step | {"is_copied_context": True} for step in opening]
    _, row = rows(*opening, agent("A"), *copies, user("Go on"), agent("B"))
    assert [text for _, text in said(row)] == ["Rules", "Q", "Go on", "B"]


def test_injected_instructions_are_context_and_bookkeeping_is_not():
    context = [{"role": role, "text": role} for role in ("developer", "system", "user", "assistant")]
    (row,) = rows(user("Q", extra={"eatif": {"context": context}}), agent("A"))
    assert said(row) == [("system", "developer"), ("user", "user"), ("user", "Q"), ("assistant", "A")]


def test_a_row_without_its_prompt_or_its_summary_is_not_written():
    assert refusal(SAMPLES / "codex/stream.jsonl") == ["row-without-prompt"]
    assert refusal(document_of(agent("A"), compaction("Summary"), agent("B"))) == ["row-without-prompt"]
    (row,), codes = written(document_of(user("Q"), agent("A"), compaction("", sealed=True), user("R"), agent("B")))
    assert (len(row["messages"]), codes) == (2, ["row-without-prompt"])


def test_an_image_is_in_its_row_or_the_row_is_not_written(tmp_path):
    picture = {"type": "image", "source": {"media_type": "image/png", "path": "crust.png"}}
    path = write_lines(tmp_path / "run.json", [document_of(user([picture]), agent("Brown."))])
    assert refusal(path) == ["row-without-image"]
    (tmp_path / "crust.png").write_bytes(PNG)
    (row,), _ = written(path)
    url = f"data:image/png;base64,{ENCODED_PNG}"
    assert row["messages"][0]["content"] == [{"type": "image_url", "image_url": {"url": url}}]
    listed = {"eatif": {"attachments": [{"media_type": "image/png"}]}}
    assert refusal(document_of(user("Look", extra=listed), agent("Brown."))) == ["row-without-image"]


def test_terminus_rows_have_the_true_replies_or_are_not_written(tmp_path):
    call = {"tool_call_id": "c", "function_name": "bash_command", "arguments": {"keystrokes": "ls\n"}}
    steps = [user("Q"), agent("Analysis: look", tool_calls=[call], observation=observed("$")), agent("Plan: stop")]
    path = write_lines(tmp_path / "trajectory.json", [document_of(*steps, name="terminus-2")])
    assert refusal(path) == ["row-without-reply"]
    secret = "ghp_" + "kP4x" * 9
    for number, texts in enumerate([("Q", '{"analysis": "look"}'), ("$", f'{{"plan": "{secret}"}}')]):
        (folder := tmp_path / f"episode-{number}").mkdir()
        for name, text in zip(("prompt.txt", "response.txt"), texts, strict=True):
            (folder / name).write_text(text)
    (row,), _ = written(path)
    assert said(row)[:3] == [("user", "Q"), ("assistant", '{"analysis": "look"}'), ("user", "$")]
    assert "tool_calls" not in str(row)
    assert secret not in str(row)
    (folder / "prompt.txt").write_text("Another run's")
    assert refusal(path) == ["row-without-reply"]


@pytest.mark.parametrize("format", ["chat", "chat-hf"])
def test_duplicates_are_dropped_and_counted(cli, tmp_path, format):
    for name, answer in (("a", "A"), ("b", "A"), ("c", "B")):
        call = {"tool_call_id": name, "function_name": "f", "arguments": {"source": "x"}}
        steps = [user("Q"), agent("", tool_calls=[call]), agent(answer)]
        write_lines(tmp_path / f"in/{name}.json", [document_of(*steps) | {"session_id": name}])
    write_lines(tmp_path / "in/d.json", [document_of(agent("Unasked"))])
    outcome = cli("convert", "in", "--format", format, "--out", "-")
    assert [json.loads(line)["messages"][-1]["content"] for line in outcome.out.splitlines()] == ["A", "B"]
    assert outcome.status == 0
    assert "1 of 3 lines" in outcome.err
    assert "d.json: warning[row-without-prompt]" in outcome.err
    assert written(document_of(user("Q"), agent("A"), compaction("Q"), agent("A")), format)[1] == ["duplicate"]


def test_rows_for_hugging_face_have_objects_reasoning_and_labels():
    call = {"tool_call_id": "c", "function_name": "f", "arguments": {"n": 1}}
    rules = [{"source": "system", "message": text} for text in ("One", "Two")]
    document = document_of(*rules, user("Q"), agent("", tool_calls=[call], reasoning_content="Hm", model_name="m"))
    document |= {"session_id": "s", "extra": {"task_path": "rye", "reward": 1}}
    (row,) = eatif.chat_rows(document, format="chat-hf")
    system, _, response = row.pop("messages")
    assert system["content"] == "One\n\nTwo"
    assert (response["reasoning_content"], response["tool_calls"][0]["function"]["arguments"]) == ("Hm", {"n": 1})
    assert row == {"tools": None, "source": "s", "task": "rye", "model": "m", "reward": 1.0, "subagent": False}


def claude_line(uuid, kind, content=None, **fields):
    message = {"message": {"role": kind, "id": uuid, "content": content, "stop_reason": "end_turn"}} if content else {}
    return {"type": kind, "uuid": uuid, "sessionId": "s", **message, **fields}


def reminder(text):
    rendered = [{"content": f"<system-reminder>{text}</system-reminder>"}]
    return claude_line(text, "attachment", attachment={"type": "instructions"}, rendered=rendered)


def test_claude_code_keeps_turns_after_a_compaction_and_puts_reminders_first(tmp_path):
    kept = {"preservedSegment": {"headUuid": "a"}}
    lines = [
        *(claude_line("q", "user", "Q"), reminder("Rules"), claude_line("a", "assistant", "A")),
        *(claude_line("c", "system", subtype="compact_boundary", compactMetadata=kept), reminder("Again")),
        *(claude_line("s", "user", "Summary", isCompactSummary=True), reminder("Later")),
        *(claude_line("r", "user", "R"), claude_line("b", "assistant", "B")),
    ]
    (before, after), _ = written(write_lines(tmp_path / "session.jsonl", lines))
    opening = "<system-reminder>{}</system-reminder>\n{}".format
    assert [text for _, text in said(before)] == [opening("Rules", "Q"), "A"]
    assert [text for _, text in said(after)] == [opening("Again", "Summary"), "A", opening("Later", "R"), "B"]
    assert weights(after) == [0, 1]


def test_pi_keeps_turns_after_a_compaction(tmp_path):
    def entry(role, text):
        return {"type": "message", "id": text, "message": {"role": role, "content": [{"type": "text", "text": text}]}}

    lines = [
        {"type": "session", "version": 3, "id": "s", "cwd": "/", "timestamp": "2026-01-01T00:00:00Z"},
        *(entry("user", "Q"), entry("assistant", "A"), entry("user", "R"), entry("assistant", "B")),
        {"type": "compaction", "id": "c", "summary": "Summary", "firstKeptEntryId": "R"},
        *(entry("user", "S"), entry("assistant", "C")),
    ]
    (_, row), _ = written(write_lines(tmp_path / "session.jsonl", lines))
    summary, *rest = (text for _, text in said(row))
    assert summary.endswith("into the following summary:\n\n<summary>\nSummary\n</summary>")
    assert (rest, weights(row)) == (["R", "B", "S", "C"], [0, 1])
    del lines[5]["firstKeptEntryId"]
    assert written(write_lines(tmp_path / "session.jsonl", lines))[1] == ["row-without-context"]


def test_codex_keeps_instructions_and_prompts_after_a_compaction(tmp_path):
    def item(role, text):
        return {"type": "message", "role": role, "content": [{"type": "input_text", "text": text}]}

    def items(*pairs):
        return [{"type": "response_item", "payload": item(*pair)} for pair in pairs]

    history = [item("developer", "Rules"), item("user", "R"), item("user", "Summary")]
    lines = [
        {"type": "session_meta", "payload": {"id": "s", "cli_version": "1"}},
        *items(("developer", "Rules"), ("user", "Q"), ("assistant", "A"), ("user", "R"), ("assistant", "B")),
        {"type": "compacted", "payload": {"message": "Summary", "replacement_history": history}},
        *items(("user", "S"), ("assistant", "C")),
    ]
    (_, row), _ = written(write_lines(tmp_path / "rollout.jsonl", lines))
    assert [text for _, text in said(row)] == ["Rules", "R", "Summary", "S", "C"]


def test_openhands_keeps_the_first_and_the_last_turns_after_a_compaction(tmp_path):
    def event(text):
        source, role = ("user", "user") if text in "QRS" else ("agent", "assistant")
        return {"kind": "MessageEvent", "id": text, "source": source, "llm_message": {"role": role, "content": text}}

    forget = {"kind": "Condensation", "id": "c", "source": "environment", "forgotten_event_ids": ["R", "A"]}
    lines = [*map(event, "QARB"), forget | {"summary": "Summary"}, *map(event, "SC")]
    lines = [line | {"timestamp": "2026-01-01T00:00:00"} for line in lines]
    (_, row), _ = written(write_lines(tmp_path / "events.jsonl", lines))
    assert ([text for _, text in said(row)], weights(row)) == (["Q", "Summary", "B", "S", "C"], [0, 1])


def test_gemini_keeps_turns_after_a_compaction(tmp_path):
    def entry(key, kind, text):
        return {"id": key, "type": kind, "content": [{"text": text}]} | ({"model": "m"} if key.isupper() else {})

    lines = [
        {"sessionId": "s", "projectHash": "p", "startTime": "2026-01-01T00:00:00Z"},
        *(entry("q", "user", "Q"), entry("A", "gemini", "A"), entry("r", "user", "R"), entry("B", "gemini", "B")),
        *(entry("s", "user", "Summary"), entry("k", "gemini", "Got it. Thanks for the additional context!")),
        *(entry("r2", "user", "R"), entry("b2", "gemini", "B"), {"$patch": {"removeIds": list("qArB")}}),
        *(entry("t", "user", "S"), entry("C", "gemini", "C")),
    ]
    (_, row), _ = written(write_lines(tmp_path / "session.jsonl", lines))
    expected = ["Summary", "Got it. Thanks for the additional context!", "R", "B", "S", "C"]
    assert ([text for _, text in said(row)], weights(row)) == (expected, [0, 0, 1])


@given(exports())
def test_every_call_is_answered_at_once_and_every_row_ends_in_a_target(trajectory):
    for row in eatif.chat_rows(trajectory):
        messages = row["messages"]
        assert (messages[-1]["role"], weights(row)[-1]) == ("assistant", 1)
        assert row.keys() <= {"messages", "tools"}
        assert all(
            message.keys() <= {"role", "content", "tool_calls", "tool_call_id", "weight"} for message in messages
        )
        for position, message in enumerate(messages[:-1], 1):
            made = [call["id"] for call in message.get("tool_calls", ())]
            assert [answer.get("tool_call_id") for answer in messages[position : position + len(made)]] == made
