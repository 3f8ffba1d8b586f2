"""What each harness's model sees after a compaction. A message is written as its role's letter and its text."""

import json
import re

import pytest

import eatif
from tests.support import SAMPLES, write_lines
from tests.test_chat import agent as answered
from tests.test_chat import compaction, document_of, rows, user, written

UNKNOWN = ["row-without-context"]


def outline(row):
    """A capital A is a target."""
    letters = {"system": "s", "user": "u", "tool": "t", "assistant": "A"}
    return [f"{'a' if 'weight' in m else letters[m['role']]} {m['content']}" for m in row["messages"]]


@pytest.fixture
def read(tmp_path):
    def outlines(lines, harness, *, via_export=False, **options):
        path = write_lines(tmp_path / "log.jsonl", lines)
        source = eatif.convert(path, harness=harness).trajectory if via_export else path
        conversion = eatif.convert(source, format="chat", harness=None if via_export else harness, **options)
        found = map(json.loads, b"".join(conversion.chunks()).splitlines())
        return list(map(outline, found)), [finding.code for finding in conversion.findings]

    return outlines


def qwen(kind, *parts, **fields):
    role = "model" if kind == "assistant" else "user"
    parts = [{"text": part} if isinstance(part, str) else part for part in parts]
    return {"sessionId": "s", "type": kind, "message": {"role": role, "parts": parts}, **fields}


def compression(*lines, trigger="token_limit"):
    payload = {"info": {"triggerReason": trigger}, "compressedHistory": [line["message"] for line in lines]}
    return {"sessionId": "s", "type": "system", "subtype": "chat_compression", "systemPayload": payload}


def test_qwen_code_goes_on_from_the_history_in_its_log(read):
    call = {"functionCall": {"id": "c", "name": "f", "args": {}}}
    result = qwen("tool_result", {"functionResponse": {"id": "c", "name": "f", "response": {"output": "Out"}}})
    history = (qwen("user", "Summary"), qwen("assistant", "Got it."))
    lines = [
        *(qwen("user", "Q"), qwen("assistant", "A", call), result),
        *(compression(*history, qwen("user", "A file"), qwen("assistant", "A", call)), qwen("assistant", "B")),
        *(qwen("user", "R"), compression(*history), qwen("assistant", "C")),
        *(
            qwen("user", "Unanswered"),
            compression(*history, trigger="manual"),
            qwen("user", "S"),
            qwen("assistant", "D"),
        ),
    ]
    assert read(lines, "qwen-code") == (
        [
            ["u Q", "A A"],
            ["u Summary", "a Got it.", "u A file", "a A", "t Out", "A B"],
            ["u Summary", "a Got it.", "u R", "A C"],
            ["u Summary", "a Got it.", "u S", "A D"],
        ],
        [],
    )
    inherited = [line | {"forkedFrom": {"sessionId": "r"}} for line in lines[:4]]
    assert read([*inherited, lines[4]], "qwen-code")[0] == [
        ["u Summary", "a Got it.", "u A file", "a A", "t Out", "A B"]
    ]
    assert read(lines, "qwen-code", via_export=True) == ([["u Q", "A A"]], UNKNOWN)


def copilot(*events):
    events = [("session.start", {"sessionId": "s", "copilotVersion": "1"}), *events]
    return [{"type": kind, "id": f"e{number}", "data": data} for number, (kind, data) in enumerate(events)]


def asks(text):
    return "user.message", {"content": text, "transformedContent": f"<now/> {text}"}


def says(text):
    return "assistant.message", {"content": text, "messageId": text}


COMPACTED = ("session.compaction_complete", {"success": True, "summaryContent": "Summary"})


def test_copilot_keeps_the_prompts_and_what_came_while_it_summarised(read):
    lines = copilot(
        *(asks("Q"), ("system.message", {"content": "Rules"}), says("A")),
        *(("session.compaction_start", {}), asks("R"), says("B"), COMPACTED),
        *(asks("S"), ("system.message", {"content": "New rules"}), says("C")),
    )
    (first, (system, summary, *rest)), codes = read(lines, "copilot-cli")
    assert (first, codes) == (["s Rules", "u <now/> Q", "A A", "u <now/> R", "A B"], [])
    assert (system, rest) == ("s New rules", ["u <now/> R", "a B", "u <now/> S", "A C"])
    assert re.findall(r"<(\w+)>\n(.*)\n</", summary) == [("user_message", "Q"), ("summary", "Summary")]


@pytest.mark.parametrize(
    "events",
    [[asks("Long " * 2000), ("session.compaction_start", {}), COMPACTED], [COMPACTED], [("session.truncation", {})]],
    ids=["a prompt that it cuts", "no start", "truncation"],
)
def test_copilot_does_not_log_all_that_it_drops(read, events):
    lines = copilot(*events[:-2], asks("Q"), says("A"), *events[-2:], asks("R"), says("B"))
    found, codes = read(lines, "copilot-cli")
    assert ([row[-1] for row in found], codes) == (["A A"], UNKNOWN)


def hermes(*rows):
    return [{"id": "s", "source": "cli", "started_at": 1.0, "messages": list(rows)}]


def row(role, content, time, call=None, **fields):
    link = {"tool_call_id": call} if role == "tool" else {"tool_calls": [{"id": call, "name": "f"}]}
    return {"role": role, "content": content, "timestamp": float(time), **(link if call else {}), **fields}


SUMMARY = "[CONTEXT COMPACTION] So far"
HEAD = [row("user", "Q", 1), row("assistant", "A", 2, "c"), row("tool", "Long output", 3, "c")]
TAIL = [row("user", "R", 5, api_content="R, with a memory"), row("assistant", "C", 6)]
REWRITTEN = [*HEAD[:2], HEAD[2] | {"content": "Shortened"}, row("assistant", SUMMARY, 7), *TAIL]
AFTER = ["u Q", "a A", "t Shortened", f"a {SUMMARY}", "u R, with a memory", "a C", "u S", "A D"]


@pytest.mark.parametrize("times", [1, 2], ids=["once", "twice in a row"])
def test_hermes_goes_on_from_the_rows_that_it_wrote_again(read, times):
    before = [*HEAD, row("assistant", "B", 4), *TAIL]
    before += [HEAD[0], row("assistant", f"{SUMMARY}, at first", 6.5), *TAIL] * (times - 1)
    lines = hermes(*(old | {"active": 0, "compacted": 1} for old in before), *REWRITTEN)
    lines[0]["messages"] += [row("user", "S", 8), row("assistant", "D", 9)]
    assert read(lines, "hermes") == ([["u Q", "A A", "t Long output", "A B", "u R, with a memory", "A C"], AFTER], [])


def test_a_row_that_hermes_wrote_twice_starts_no_context(read):
    assert read(hermes(*HEAD, HEAD[2], row("assistant", "B", 4)), "hermes")[0] == [
        ["u Q", "A A", "t Long output", "A B"]
    ]


def test_an_export_of_hermes_tells_kept_rows_by_their_times(read):
    messages = [*REWRITTEN, row("user", "S", 8), row("assistant", "D", 9)]
    assert read(hermes(*messages), "hermes") == ([AFTER], [])
    with pytest.raises(eatif.InputError, match="what the model kept"):
        read(hermes(*(message | {"timestamp": None} for message in messages)), "hermes")


def kimi_turn(prompt, text):
    events = [{"type": "step.begin"}, {"type": "content.part", "part": {"type": "text", "text": text}}]
    asked = {"type": "turn.prompt", "input": [{"type": "text", "text": prompt}], "origin": {"kind": "user"}}
    return [asked, *({"type": "context.append_loop_event", "event": event} for event in events)]


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ({"compactedCount": 4, "keptUserMessageCount": 2}, ["u Q", "u R", "u So far: Summary"]),
        (
            {"compactedCount": 2, "protectedTailStart": 4, "keptUserMessageCount": 1, "retentionStrategy": "v1"},
            ["u Q", "u So far: Summary", "u R", "a B", "u <system-reminder>"],
        ),
        ({"compactedCount": 4, "keptUserMessageCount": 2, "keptHeadUserMessageCount": 1}, None),
        ({"compactedCount": 3, "keptUserMessageCount": 2}, None),
        ({"compactedCount": 4}, None),
    ],
)
def test_kimi_code_keeps_the_prompts(read, counts, expected):
    compacted = {"type": "context.apply_compaction", "summary": "Summary", "contextSummary": "So far: Summary"}
    lines = [*kimi_turn("Q", "A"), *kimi_turn("R", "B"), compacted | counts, *kimi_turn("S", "C")]
    (_, *later), codes = read(lines, "kimi-code")
    later = [[message.partition("\n")[0] for message in row] for row in later]
    assert (later, codes) == (([[*expected, "u S", "A C"]], []) if expected else ([], UNKNOWN))


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ({"output": "Out", "durationMs": 19.7}, "Wall time: 0.020 seconds\nOut"),
        ({"output": "Out", "isError": True}, "<system>ERROR: Tool execution failed.</system>\nOut"),
        ({"output": " "}, "<system>Tool output is empty.</system>"),
        ({"output": "Out", "note": "Cut"}, "Out\nCut"),
    ],
)
def test_kimi_code_adds_the_time_and_the_status_to_a_result(read, result, expected):
    events = [{"type": "tool.call", "name": "f"}, {"type": "tool.result", "result": result}]
    events = [{"type": "context.append_loop_event", "event": event | {"toolCallId": "c"}} for event in events]
    assert read([*kimi_turn("Q", "A"), *events, *kimi_turn("R", "B")], "kimi-code")[0][0][2] == f"t {expected}"


def droid(role, text, **fields):
    return {"type": "message", "id": text, "message": {"role": role, "content": text, **fields}}


def test_droid_keeps_what_follows_its_anchor(read):
    state = {"type": "compaction_state", "id": "k", "summaryText": "Summary", "systemInfoText": "Linux"}
    before = [{"type": "session_start", "id": "s"}, droid("user", "Q"), droid("assistant", "A")]
    before += [droid("user", "Rules", visibility="llm_only"), droid("user", "Unseen", visibility="user_only")]
    before += [droid("user", "R"), droid("assistant", "B")]
    after = [droid("user", "S"), droid("assistant", "C")]
    (_, (summary, *rest)), _ = read([*before, state | {"anchorMessage": {"id": "A"}}, *after], "droid")
    assert re.fullmatch(r"(?s)u A previous instance.*<summary>\nSummary\n</summary>.*\nLinux", summary)
    assert rest == ["u Rules", "u R", "a B", "u S", "A C"]
    assert read([*before, state, *after], "droid")[1] == UNKNOWN
    # The text about the system is the output of commands.
    assert read([*before, state | {"anchorMessage": {"id": "A"}}, *after], "droid", tool_output=False)[1] == UNKNOWN


def opencode(*turns):
    """A turn is an id, which is its text too, and further parts."""
    messages = []
    for time, (key, *parts) in enumerate(turns, 1):
        role = "user" if key in ("Q", "R", "S", "T", "") else "assistant"
        info = {"id": key or "ask", "role": role, "time": {"created": 1e12 + time}, "summary": key == "Summary"}
        messages.append({"info": info, "parts": [*([{"type": "text", "text": key}] if key else ()), *parts]})
    return [{"info": {"id": "ses_1", "title": "T", "version": "1.0.0"}, "messages": messages}]


FRAME = ["u What did we do so far?", "a Summary"]


@pytest.mark.parametrize("via_export", [False, True])
def test_opencode_answers_with_its_summary_and_keeps_the_last_turns(read, via_export):
    def session(tail):
        mention = {"type": "text", "text": "A file", "synthetic": True}
        asked = ("", {"type": "compaction", "tail_start_id": tail})
        return opencode(["Q"], ["A"], ("R", mention), ["B"], asked, ["Summary"], ["S"], ["C"])

    assert read(session("R"), "opencode", via_export=via_export)[0][1] == [
        *FRAME,
        "u A file",
        "u R",
        "a B",
        "u S",
        "A C",
    ]
    assert read(session(None), "opencode", via_export=via_export)[0][1] == [*FRAME, "u S", "A C"]
    assert read(session("gone"), "opencode", via_export=via_export)[1] == UNKNOWN


def test_opencode_clears_old_output(read):
    state = {"status": "completed", "input": {}, "output": "Out", "time": {"compacted": 1e12 + 4}}
    used = ("A", {"type": "tool", "tool": "read", "callID": "c", "state": state})
    asked = ("", {"type": "compaction", "tail_start_id": "R"})
    lines = opencode(["Q"], used, ["B"], ["R"], ["C"], asked, ["Summary"], ["S"], ["D"])
    assert read(lines, "opencode")[0] == [
        ["u Q", "A A", "t Out", "A B"],
        ["u Q", "a A", "t [Old tool result content cleared]", "a B", "u R", "A C"],
        [*FRAME, "u R", "a C", "u S", "A D"],
    ]


@pytest.mark.parametrize(
    "forgotten", [{"forgotten_events_start_id": 2, "forgotten_events_end_id": 3}, {"forgotten_event_ids": [3, 2]}]
)
def test_openhands_before_its_sdk_forgets_the_middle(read, forgotten):
    def said(text):
        return {"source": "user" if text in "QRS" else "agent", "action": "message", "args": {"content": text}}

    condensed = {"source": "agent", "action": "condensation", "args": {"summary": "Summary", **forgotten}}
    events = [*map(said, "QARB"), condensed, *map(said, "SC")]
    lines = [event | {"id": number, "timestamp": "2026-01-01T00:00:00"} for number, event in enumerate(events, 1)]
    assert read(lines, "openhands")[0][1] == ["u Q", "u Summary", "a B", "u S", "A C"]


def test_ale_claw_keeps_the_turns_from_the_one_that_it_names(read):
    def said(text):
        return droid("user" if text in "QRS" else "assistant", text)

    compacted = {"type": "compaction", "summary": "Summary", "firstKeptEntryId": "R"}
    (_, (summary, *rest)), _ = read([*map(said, "QARB"), compacted, *map(said, "SC")], "ale-claw")
    assert re.fullmatch(r"(?s)u ## Prior Context.*\n\nSummary", summary)
    assert rest == ["u R", "a B", "u S", "A C"]


def test_grok_build_rewrites_its_history_as_what_was_kept(tmp_path):
    summary = "This session is being continued. Summary"
    lines = [
        *(
            {"type": "system", "content": "Rules"},
            {"type": "user", "content": "R"},
            {"type": "assistant", "content": "B"},
        ),
        {"type": "user", "content": summary, "synthetic_reason": "compaction_meta"},
        {"type": "assistant", "content": "C", "model_id": "grok"},
    ]
    found, _ = written(
        eatif.convert(write_lines(tmp_path / "chat_history.jsonl", lines), harness="grok-cli").trajectory
    )
    assert list(map(outline, found)) == [["s Rules", "u R", "a B", f"u {summary}", "A C"]]


def test_no_row_follows_a_summary_whose_company_is_unknown(read):
    def entry(kind, text):
        return {
            "version": "v1",
            "kind": kind,
            "data": {"message_id": text, "content": [{"kind": "text", "data": text}]},
        }

    compacted = {"version": "v1", "kind": "Compaction", "data": {"summary": "Summary"}}
    lines = [entry("Prompt", "Q"), entry("AssistantMessage", "A"), compacted]
    lines += [entry("Prompt", "R"), entry("AssistantMessage", "B")]
    assert read(lines, "kiro-cli") == ([["u Q", "A A"]], UNKNOWN)


def test_a_known_compaction_ends_what_was_unknown():
    steps = [user("Q"), compaction("One", kept_unknown=True), answered("A"), compaction("Two", kept_steps=1)]
    assert list(map(outline, rows(*steps, answered("B")))) == [["u Two", "a A", "A B"]]


def test_ale_does_not_carry_what_was_kept(tmp_path):
    steps = [user("Q"), answered("A"), compaction("Summary", kept_steps=1), answered("B")]
    found, codes = written(eatif.convert(document_of(*steps), format="ale").save(tmp_path / "run.ale.json"))
    assert (len(found), codes) == (1, UNKNOWN)


@pytest.mark.parametrize("name", ["qwen-code/session.jsonl", "kimi-code/wire.jsonl", "droid/session.jsonl"])
def test_other_formats_do_not_repeat_what_was_kept(name):
    steps = eatif.convert(SAMPLES / name).trajectory.steps
    assert [step for step in steps if step.is_copied_context] == []
