import base64
import json
import sqlite3
from contextlib import closing

import pytest

import eatif
from eatif.readers import opencode
from eatif.readers.kit.reading import Log
from tests.opencode_stores import (
    START,
    assistant,
    session,
    step,
    text,
    tokens,
    tool,
    user,
    write_database,
    write_exports,
    write_json,
    write_storage,
)
from tests.support import SAMPLES, calls, codes, kinds, results, write_lines


@pytest.fixture(params=[write_exports, write_storage, write_database])
def write(request, tmp_path):
    return lambda *sessions: request.param(tmp_path, *sessions)


@pytest.fixture
def read(tmp_path):
    def converted(*messages, **options):
        return eatif.convert(write_exports(tmp_path, session("ses_a", *messages)), **options).trajectory

    return converted


def off_step(trajectory):
    return [(e["kind"], e["input_tokens"]) for e in trajectory.final_metrics.extra["off_step_usage"]["entries"]]


@pytest.mark.parametrize("name", ["export.json", "stream.jsonl", "rows.jsonl"])
def test_each_form_of_one_run_gives_the_same_figures(name):
    conversion = eatif.convert(SAMPLES / "opencode" / name)
    trajectory = conversion.trajectory
    activity = eatif.extension(trajectory).activity
    assert (trajectory.agent.name, codes(conversion)) == ("opencode", [])
    assert kinds(trajectory)[-4:] == ["response", "compaction", "prompt", "response"]
    assert eatif.extension(trajectory.steps[-2]).human is False
    assert trajectory.steps[-3].observation.results[0].content == "The shears are oiled."
    assert (trajectory.final_metrics.total_prompt_tokens, trajectory.final_metrics.total_completion_tokens) == (262, 14)
    assert off_step(trajectory) == [("compaction", 40)]
    assert (activity.tool_calls, activity.tool_errors, activity.lines_added, activity.lines_removed) == (2, 1, 1, 1)


@pytest.mark.parametrize(
    ("total", "expected"),
    [
        (None, (1320, 80)),
        (1400, (1320, 80)),
        (1370, (1320, 50)),
        (1050, (1000, 50)),
        (1080, (1000, 80)),
        (7, (1320, 80)),
    ],
)
def test_counts_are_added_unless_the_total_shows_an_overlap(read, total, expected):
    counts = tokens(input=1000, output=50, reasoning=30, read=300, write=20, total=total)
    metrics = read(user("Go"), assistant("Done", counts=counts)).steps[1].metrics
    assert (metrics.prompt_tokens, metrics.completion_tokens) == expected


@pytest.mark.parametrize(("costs", "expected"), [((0, 0), None), ((0.5, 0), None), ((0.5, 0.25), 0.75)])
def test_a_zero_cost_beside_real_tokens_is_unknown(read, costs, expected):
    answers = (assistant("Done", cost=cost, modelID="house-model") for cost in costs)
    assert read(user("Go"), *answers).final_metrics.total_cost_usd == expected


def test_a_known_model_is_priced_though_opencode_recorded_zero(read):
    assert read(user("Go"), assistant("Done", cost=0)).steps[1].metrics.cost_usd == 0.00021


def test_a_fork_marks_what_is_older_than_itself(write):
    fork = session("ses_f", user("One"), assistant("1"), user("Two"), assistant("2"), start=START + 1500)
    steps = eatif.convert(write(fork)).trajectory.steps
    assert [step.is_copied_context for step in steps] == [True, True, None, None]
    assert steps[1].metrics.prompt_tokens == 130


def family():
    return (
        session("ses_a", user("Go"), assistant(tool("task", sessionId="ses_b"))),
        session("ses_b", user("Look", agent="explore"), assistant(tool("task", sessionId="ses_c")), parentID="ses_a"),
        session("ses_c", user("Deeper"), assistant("Found"), parentID="ses_b"),
    )


def test_subagents_are_embedded_under_their_calls(write):
    root = eatif.convert(write(*family())).trajectory
    [child] = root.subagent_trajectories
    assert results(root)[0].subagent_trajectory_ref[0].trajectory_id == "ses_b"
    assert results(child)[0].subagent_trajectory_ref[0].trajectory_id == "ses_c"
    assert kinds(child)[0] == "agent_message"
    assert eatif.extension(root).subagent_runs[0].agent_type == "explore"
    assert root.final_metrics.total_prompt_tokens == 390


def test_a_subagents_file_names_its_parents(tmp_path):
    root = write_exports(tmp_path, *family())
    assert opencode.parent_log(Log(root)) is None
    assert opencode.parent_log(Log(tmp_path / "export-1.json")) == root
    root = write_storage(tmp_path, *family())
    assert opencode.parent_log(Log(root)) is None
    assert opencode.parent_log(Log(root.with_name("ses_b.json"))) == root


def test_a_migrated_session_file_names_the_database(tmp_path):
    file, database = write_storage(tmp_path, *family()), write_database(tmp_path, *family())
    assert opencode.parent_log(Log(file)) == database


def test_sessions_that_are_each_others_parent_end(write):
    first, second, _ = family()
    first["info"]["parentID"] = "ses_b"
    assert len(eatif.convert(write(first, second), session_id="ses_a").trajectory.subagent_trajectories) == 1


def test_undone_turns_and_their_subagents_are_only_spend(write):
    turns = (
        user("One"),
        assistant("1"),
        user("Two"),
        assistant(tool("task", sessionId="ses_b"), counts=tokens(input=77)),
    )
    root = session("ses_a", *turns, revert={"messageID": "msg_ses_a_2"})
    child = session("ses_b", user("Look"), assistant("Seen", counts=tokens(input=88)), parentID="ses_a")
    trajectory = eatif.convert(write(root, child)).trajectory
    assert [step.message for step in trajectory.steps] == ["One", "1"]
    assert (trajectory.subagent_trajectories, off_step(trajectory)) == (None, [("rewound", 77), ("rewound", 88)])


@pytest.mark.parametrize("form", ["database", "folder"])
def test_a_store_of_several_conversations_needs_an_id(tmp_path, form):
    sessions = (*family(), session("ses_z", user("Later"), start=START + 9000))
    store = write_database(tmp_path, *sessions) if form == "database" else write_storage(tmp_path, *sessions).parents[2]
    assert opencode.conversations(Log(store)) == ["ses_z", "ses_a"]
    with pytest.raises(eatif.InputError, match=r"2 conversations.*ses_z, ses_a"):
        eatif.convert(store)
    with pytest.raises(eatif.InputError, match='no conversation with the id "ses_q"'):
        eatif.convert(store, session_id="ses_q")
    assert eatif.convert(store, session_id="ses_z").trajectory.steps[0].message == "Later"


def test_the_earliest_storage_layout(tmp_path):
    export = session("ses_a", user("Go"))
    [message] = export["messages"]
    write_json(tmp_path / "session/message/ses_a/m.json", message["info"])
    write_json(tmp_path / "session/part/ses_a/msg_ses_a_0/p.json", message["parts"][0])
    file = write_json(tmp_path / "session/info/ses_a.json", export["info"])
    assert eatif.convert(file).trajectory.steps[0].message == "Go"


def test_an_id_cannot_lead_out_of_the_storage_folder(tmp_path):
    file = write_storage(tmp_path, session("ses_a", user("Go")))
    write_json(tmp_path / "private/p.json", text("private"))
    write_json(tmp_path / "storage/message/ses_a/m.json", {"id": "../../private", "role": "user"})
    assert [step.message for step in eatif.convert(file).trajectory.steps] == ["Go"]


def test_an_early_message_with_several_requests_counts_each(read):
    message = assistant("Done", counts=tokens(input=2))
    message["parts"] = step(tool("read"), counts=tokens(input=1)) + message["parts"]
    assert [step.metrics.prompt_tokens for step in read(user("Go"), message).steps[1:]] == [121, 122]


@pytest.mark.parametrize(
    ("part", "status"),
    [
        (tool("bash", exit=0), "completed"),
        (tool("bash"), "completed"),
        (tool("bash", exit=2), "error"),
        (tool("bash", exit=None), "error"),
        (tool("bash", exit=None, output="User aborted the command"), "interrupted"),
        (tool("edit", status="error", error="No match"), "error"),
        (tool("read", status="error", error="Tool execution aborted"), "interrupted"),
        (tool("invalid"), "error"),
        (tool("bash", status="running"), "pending"),
    ],
)
def test_the_status_of_a_call(read, part, status):
    assert eatif.extension(calls(read(user("Go"), assistant(part)))[0]).status == status


def test_mcp_servers_patched_files_and_loaded_instructions(read):
    files = [{"filePath": "/a", "additions": 2, "deletions": 0}, {"filePath": "/b", "additions": 0, "deletions": 3}]
    parts = tool("shed_find_tool", "1"), tool("apply_patch", "2", files=files), tool("read", "3", loaded=["/AGENTS.md"])
    trajectory = read(user("Go"), assistant(*parts))
    whole = eatif.extension(trajectory)
    assert [eatif.extension(call).mcp_server for call in calls(trajectory)] == ["shed", None, None]
    assert (whole.activity.files_touched, whole.activity.lines_added, whole.activity.lines_removed) == (
        ["/a", "/b"],
        2,
        3,
    )
    assert whole.memory["loaded"][0]["path"] == "/AGENTS.md"


def test_a_failed_request_is_no_response_and_its_headers_stay_out(read):
    error = {"name": "APIError", "data": {"message": "Overloaded", "responseHeaders": {"cookie": "crumb"}}}
    failed = {"info": {"role": "assistant", "error": error, "tokens": tokens(0, 0, 0, 0, 0)}, "parts": []}
    trajectory = read(user("Go"), failed, assistant("Half", error={"name": "MessageAbortedError"}))
    assert kinds(trajectory) == ["prompt", "response"]
    assert eatif.extension(trajectory.steps[1]).context[0].text == "APIError: Overloaded"
    assert eatif.extension(trajectory).activity.interruptions == 1
    assert "crumb" not in eatif.dumps(trajectory)


def test_a_command_that_the_user_ran_called_no_model(read):
    marker = text("The following tool was executed by the user", synthetic=True)
    ran = {"info": {"role": "assistant", "modelID": "m", "tokens": tokens(0, 0, 0, 0, 0)}, "parts": [tool("bash")]}
    [only] = read(user(marker), ran).steps
    assert (only.llm_call_count, only.model_name, len(only.tool_calls)) == (0, None, 1)


def test_a_prompt_that_is_sent_again_after_an_overflow_was_typed_once(read):
    compaction = user({"type": "compaction", "overflow": True}), assistant("Summary", summary=True)
    steps = read(user("Go"), *compaction, user("Go")).steps
    assert [eatif.extension(step).human for step in steps] == [True, None, False]


def test_attached_files_are_not_part_of_the_prompts_text(read):
    image = base64.b64encode(b"\x89PNG" + bytes(20)).decode()
    prompt = user(
        "See @a", text("file body", synthetic=True), {"type": "file", "url": f"data:image/png;base64,{image}"}
    )
    trajectory = read(prompt, tool_output=False)
    assert trajectory.steps[0].message == "See @a"
    assert eatif.extension(trajectory.steps[0]).attachments[0].bytes == 24
    assert "file body" not in eatif.dumps(trajectory)


def test_a_part_that_the_stream_prints_again_counts_once(tmp_path):
    events = [json.loads(line) for line in (SAMPLES / "opencode/stream.jsonl").read_text().splitlines()]
    again = [event for event in events if event["type"] == "tool_use"]
    assert len(calls(eatif.convert(write_lines(tmp_path / "s.jsonl", events + again)).trajectory)) == 2


def test_a_damaged_cell_costs_only_its_part(tmp_path):
    path = write_database(tmp_path, session("ses_a", user("Go"), assistant("Lost", "Kept", {"type": "hologram"})))
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE part SET data = substr(data, 1, 20) WHERE data LIKE '%Lost%'")
    conversion = eatif.convert(path)
    assert (conversion.trajectory.steps[1].message, codes(conversion)) == ("Kept", ["torn-record", "unknown-block"])


def test_version_2_tables_take_the_place_of_the_frozen_ones(tmp_path):
    path = write_database(tmp_path, session("ses_a", user("Stale")), session("ses_old", user("Old")))
    state = {"status": "completed", "input": {}, "content": [{"type": "text", "text": "no"}], "metadata": {"exit": 1}}
    answer = {"model": {"id": "gpt-5.5", "providerID": "openai"}, "tokens": tokens()}
    messages = [
        ("user", {"text": "Fresh"}),
        ("assistant", answer | {"content": [{"type": "tool", "id": "c1", "name": "shell", "state": state}]}),
        ("model-switched", {"model": {"id": "gpt-5.4"}}),
        ("compaction", {"status": "completed", "summary": "So far"}),
    ]
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("CREATE TABLE session_v2 (id, parent_id, fork_session_id, slug, time_created)")
        connection.execute("CREATE TABLE session_message (id, session_id, type, seq, data)")
        connection.execute("INSERT INTO session_v2 VALUES ('ses_a', NULL, 'ses_old', 's', ?)", (START + 1,))
        for n, (kind, data) in enumerate(messages):
            row = (f"msg_{n}", kind, n, json.dumps(data | {"time": {"created": START + n}}))
            connection.execute("INSERT INTO session_message VALUES (?, 'ses_a', ?, ?, ?)", row)
    trajectory = eatif.convert(path, session_id="ses_a").trajectory
    assert sorted(opencode.conversations(Log(path))) == ["ses_a", "ses_old"]
    assert kinds(trajectory) == ["prompt", "response", "compaction"]
    assert (trajectory.steps[0].message, trajectory.steps[0].is_copied_context) == ("Fresh", True)
    assert (trajectory.steps[1].model_name, trajectory.steps[1].metrics.prompt_tokens) == ("gpt-5.5", 130)
    assert eatif.extension(results(trajectory)[0]).is_error
    assert eatif.extension(trajectory).session.parent_session_id == "ses_old"


def test_a_session_with_turns_in_both_tables_has_each_once(tmp_path):
    path = write_database(tmp_path, session("ses_a", user("Early"), assistant("One")))
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("CREATE TABLE session_message (id, session_id, type, seq, data)")
        for start, prompt, reply in ((5, "Early", "One"), (9000, "Late", "Two")):
            turn = {"user": {"text": prompt}, "assistant": {"content": [{"type": "text", "text": reply}]}}
            for n, (kind, data) in enumerate(turn.items(), start):
                row = (f"evt_{n}", kind, n, json.dumps(data | {"time": {"created": START + n}}))
                connection.execute("INSERT INTO session_message VALUES (?, 'ses_a', ?, ?, ?)", row)
    assert [step.message for step in eatif.convert(path).trajectory.steps] == ["Early", "One", "Late", "Two"]
