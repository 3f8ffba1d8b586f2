import base64
import json
import shutil
import sqlite3
from contextlib import closing

import pytest

import eatif
from eatif.readers import hermes
from eatif.readers.kit.reading import Log
from tests.support import SAMPLES, calls, codes, kinds, results, write_lines

ASK = {"role": "user", "content": "Go"}
END = "--- END OF CONTEXT SUMMARY — respond to the message below, not the summary above ---"


def session(*messages, **fields):
    return {"id": "s1", "source": "cli", "started_at": 1790000000.0, "messages": list(messages), **fields}


def call(name, **arguments):
    return {"role": "assistant", "tool_calls": json.dumps([{"id": "c1", "name": name, "arguments": arguments}])}


def answer(content, name="terminal"):
    return {"role": "tool", "tool_call_id": "c1", "tool_name": name, "content": content}


@pytest.fixture
def read(tmp_path):
    return lambda *sessions: eatif.convert(write_lines(tmp_path / "t.jsonl", sessions)).trajectory


@pytest.mark.parametrize("name", ["export.jsonl", "session.json", "rows.jsonl"])
def test_each_form_gives_the_same_conversation(name):
    conversion = eatif.convert(SAMPLES / "hermes" / name)
    trajectory = conversion.trajectory
    assert (trajectory.agent.name, trajectory.agent.model_name, codes(conversion)) == (
        "hermes",
        "claude-sonnet-4-6",
        [],
    )
    assert kinds(trajectory)[-3:] == ["prompt", "response", "response"]
    assert trajectory.steps[-2].reasoning_content == "A script does that."
    assert calls(trajectory)[0].arguments == {"command": "./check"}
    assert eatif.extension(results(trajectory)[0]).is_error


def test_the_totals_are_the_sessions_own():
    totals = eatif.convert(SAMPLES / "hermes/export.jsonl").trajectory.final_metrics
    assert (totals.total_prompt_tokens, totals.total_completion_tokens, totals.total_cost_usd) == (270, 12, 0.0005)
    assert totals.extra["totals_source"] == "recorded"


@pytest.mark.parametrize(
    ("content", "status"),
    [
        ('{"output": "error", "exit_code": 0, "error": null}', "completed"),
        ("plain text", "completed"),
        ('{"success": false}\n\nA hint.', "error"),
        ('{"error": "no such file"}', "error"),
        ("Error executing tool 'terminal': gone", "error"),
        ('{"output": "", "exit_code": 130}', "interrupted"),
    ],
)
def test_a_failure_shows_only_in_the_output(read, content, status):
    assert eatif.extension(results(read(session(ASK, call("terminal"), answer(content))))[0]).status == status


def test_a_patch_counts_the_lines_of_its_diff(read):
    diff = "--- a/x.md\n+++ b/x.md\n@@ -1 +1,2 @@\n-a\n+b\n+c\n"
    activity = eatif.extension(read(session(ASK, call("patch"), answer(json.dumps({"diff": diff}), "patch")))).activity
    assert (activity.files_touched, activity.lines_added, activity.lines_removed) == (["x.md"], 2, 1)


@pytest.mark.parametrize("stored", [lambda parts: parts, lambda parts: "\0json:" + json.dumps(parts)])
def test_content_in_parts_keeps_its_text_and_describes_its_image(read, stored):
    url = "data:image/png;base64," + base64.b64encode(b"\x89PNG" + bytes(20)).decode()
    parts = [{"type": "text", "text": "Look"}, {"type": "image_url", "image_url": {"url": url}}]
    [step] = read(session({"role": "user", "content": stored(parts)})).steps
    assert (step.message, eatif.extension(step).attachments[0].bytes) == ("Look", 24)


def test_compaction_repeats_no_turn_and_undone_turns_are_left_out(read):
    asked = ASK | {"timestamp": 1790000001.0}
    summary = {"role": "user", "content": f"[CONTEXT COMPACTION — REFERENCE ONLY] So far\n{END}\nNext"}
    undone = {"role": "user", "content": "Oops", "active": 0, "compacted": 0}
    trajectory = read(session(asked | {"active": 0, "compacted": 1}, asked, summary, undone))
    assert [step.message for step in trajectory.steps] == ["Go", "Context compacted", "Next"]


def write_database(path):
    sessions = [
        ("root", None, 1.0, 5.0, "compression", 30),
        ("helper", "root", 2.0, 3.0, "agent_close", 7),
        ("rest", "root", 5.0, None, None, 1),
    ]
    messages = [
        ("root", "user", "Go", None),
        ("root", "assistant", None, call("delegate_task", tasks=[{"goal": "Look"}])["tool_calls"]),
        ("helper", "user", "Look", None),
        ("rest", "user", "More", None),
    ]
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executescript("""
            CREATE TABLE sessions (id, parent_session_id, started_at, ended_at, end_reason, input_tokens);
            CREATE TABLE messages (id INTEGER PRIMARY KEY, session_id, role, content, tool_calls, tool_call_id);
            CREATE TABLE session_model_usage (session_id, model, task, input_tokens);
            INSERT INTO session_model_usage VALUES ('root', 'gpt-5.5', '', 30), ('root', 'gpt-5.5', 'compression', 9);
        """)
        connection.executemany("INSERT INTO sessions VALUES (?,?,?,?,?,?)", sessions)
        connection.executemany("INSERT INTO messages VALUES (NULL,?,?,?,?,NULL)", messages)
    return path


def test_the_database_tells_a_subagent_from_a_continuation(tmp_path):
    path = write_database(tmp_path / "state.db")
    assert sorted(hermes.conversations(Log(path))) == ["rest", "root"]
    root = eatif.convert(path, session_id="root").trajectory
    assert results(root)[0].subagent_trajectory_ref[0].trajectory_id == "helper"
    assert root.final_metrics.total_prompt_tokens == 37
    assert root.final_metrics.extra["off_step_usage"]["input_tokens"] == 9
    rest = eatif.extension(eatif.convert(path, session_id="rest").trajectory).session
    assert (rest.kind, rest.parent_session_id) == ("conversation", "root")


def test_the_database_is_a_store(tmp_path, monkeypatch):
    write_database(tmp_path / "state.db")
    monkeypatch.setenv("HERMES_HOME", str(tmp_path))
    assert sorted(session.id for session in eatif.sessions()) == ["rest", "root"]
    assert eatif.export_session("re").trajectory.steps[0].message == "More"


def test_a_session_file_that_the_database_holds_names_it(tmp_path):
    database = write_database(tmp_path / "state.db")
    held = write_lines(tmp_path / "sessions/a.json", [{"session_id": "root", "session_start": "", "messages": []}])
    other = shutil.copy(SAMPLES / "hermes/session.json", tmp_path / "sessions/b.json")
    assert (hermes.parent_log(Log(held)), hermes.parent_log(Log(other))) == (database, None)


def test_an_export_of_several_sessions_needs_an_id(read):
    with pytest.raises(eatif.InputError, match=r"2 conversations.*s1, s2"):
        read(session(ASK), session(ASK, id="s2"))


def exchange(number, start, step=1.0, call_id=None, prompt="Again"):
    call_id = call_id or f"c{number}"
    asked = {"role": "assistant", "tool_calls": [{"id": call_id, "name": "terminal"}]}
    rows = [
        ASK | {"content": prompt},
        asked,
        answer("x") | {"tool_call_id": call_id},
        {"role": "assistant", "content": "Done"},
    ]
    return [row | {"timestamp": 1790000000 + start + place * step} for place, row in enumerate(rows)]


def archived(rows):
    return [row | {"active": 0, "compacted": 1} for row in rows]


def outline(trajectory):
    return "".join(kind[0] for kind in kinds(trajectory))


def test_the_running_turn_is_copied_with_new_times_and_a_later_repetition_is_real(read):
    first, summary = exchange(1, 0, prompt="Go"), {"role": "user", "content": "[CONTEXT COMPACTION] So far"}
    rows = [*archived(first + exchange(2, 10)), first[0], summary, *exchange(2, 20, 1e-6), *exchange(3, 30)]
    assert outline(read(session(*rows))) == "prrprrcprr"


def test_two_compactions_within_the_first_turn_repeat_nothing(read):
    def rewritten(start, words):
        prompt, *rest = exchange(1, start, 1e-6)[:3]
        return [prompt, {"role": "assistant", "content": f"[CONTEXT COMPACTION] {words}"}, *rest]

    rows = [*archived(exchange(1, 0)[:3] + rewritten(10, "One")), *rewritten(20, "Two"), exchange(1, 30)[3]]
    assert outline(read(session(*rows))) == "prccr"


def test_a_copy_that_carries_the_summary_gives_only_the_summary(read):
    rows = exchange(1, 0)
    merged = (
        "[PRIOR CONTEXT — for reference only; not a new message]\n"
        "[END OF PRIOR CONTEXT — COMPACTION SUMMARY BELOW]\n[CONTEXT COMPACTION] So far"
    )
    assert outline(read(session(*archived(rows), rows[0], rows[1] | {"content": merged}, *rows[2:]))) == "prrc"


@pytest.mark.parametrize("start", [0, 10], ids=["same times", "new times"])
def test_a_history_that_a_failed_compaction_wrote_again_counts_once(read, start):
    assert outline(read(session(*exchange(1, 0), *exchange(1, start), *exchange(2, 20)))) == "prrprr"


def test_a_call_id_that_a_model_uses_again_is_no_copy(read):
    rows = [row for n in range(3) for row in exchange(n, 10 * n, call_id="call_0", prompt=f"Step {n}")]
    assert len(calls(read(session(*rows)))) == 3


def test_a_commit_is_found_in_the_commands_output(read):
    printed = answer(json.dumps({"output": "[main 1a2b3c4] Mend\n 1 file changed", "exit_code": 0}))
    [commit] = eatif.extension(
        read(session(ASK, call("terminal", command="git commit -am Mend"), printed))
    ).activity.commits
    assert (commit.sha, commit.title) == ("1a2b3c4", "Mend")


def test_a_session_without_a_title_is_listed_by_its_first_prompt(tmp_path, monkeypatch):
    write_database(tmp_path / "state.db")
    monkeypatch.setenv("HERMES_HOME", str(tmp_path))
    assert {found.id: found.title for found in eatif.sessions()} == {"root": "Go", "rest": "More"}
