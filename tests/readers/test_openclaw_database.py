import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import eatif
from eatif.base.compression import compressed
from tests.readers.figures import messages, statuses
from tests.readers.test_openclaw import reply, session, user
from tests.support import codes, results

MAIN = "agent:main:main"
SCHEMA = """
CREATE TABLE IF NOT EXISTS session_windows (session_id, session_key, spawned_by, display_name, created_at);
CREATE TABLE IF NOT EXISTS transcript_events (session_id, seq, event_json, event_zstd);
CREATE TABLE IF NOT EXISTS session_transcript_archives (session_id, session_key, archive_blob, created_at);
CREATE TABLE IF NOT EXISTS session_transcript_cold_archives (session_id, archive_name, archive_blob);
CREATE TABLE IF NOT EXISTS auth_profile_store (secret);
INSERT INTO auth_profile_store VALUES ('marzipan');
"""


def packed(text):
    return b"".join(compressed([text.encode()], "x.zst"))


@pytest.fixture
def store(tmp_path):
    def add(name, *turns, key=MAIN, parent=None, kept="rows", start=1):
        """Every other row is compressed."""
        lines = session(tmp_path, name, *turns).read_text().splitlines()
        agent = Path.home() / ".openclaw/agents" / key.split(":")[1]
        (agent / "sessions/cold").mkdir(parents=True, exist_ok=True)
        (path := agent / "agent/openclaw-agent.sqlite").parent.mkdir(exist_ok=True)
        cold = packed("\n".join(json.dumps({"kind": "event", "row": {"event_json": line}}) for line in lines))
        rows = {"session_windows": [(name, key, parent, None, start)]}
        if kept == "rows":
            cells = ((None, packed(line)) if n % 2 else (line, None) for n, line in enumerate(lines))
            rows["transcript_events"] = [(name, n, *pair) for n, pair in enumerate(cells)]
        elif kept == "deleted":
            rows = {"session_transcript_archives": [(name, key, packed("\n".join(lines)), start)]}
        else:
            rows["session_transcript_cold_archives"] = [(name, "ab.jsonl.zst", cold if kept == "cold" else None)]
            (agent / "sessions/cold/ab.jsonl.zst").write_bytes(cold if kept == "cold file" else b"")
        with closing(sqlite3.connect(path)) as connection, connection:
            connection.executescript(SCHEMA)
            for table, values in rows.items():
                connection.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(values[0]))})", values)
        return path

    return add


def wrapped(tool, details):
    call = {"type": "toolCall", "id": "c", "name": "tool_call", "arguments": {"id": tool}}
    result = {"role": "toolResult", "toolCallId": "c", "toolName": "tool_call"}
    return reply([call]), result | {"details": {"result": {"details": details}}}


@pytest.mark.parametrize("kept", ["rows", "deleted", "cold", "cold file"])
def test_a_session_is_listed_and_read_wherever_its_entries_are(store, kept):
    store("one", user("Bake."), reply("Baked.") | {"usage": {"input": 9, "output": 5, "reasoningTokens": 3}}, kept=kept)
    assert [(found.id, found.title) for found in eatif.sessions()] == [("one", "Bake.")]
    trajectory = eatif.export_session("one").trajectory
    assert (messages(trajectory), trajectory.final_metrics.extra["reasoning_tokens"]) == (["Bake.", "Baked."], 3)


@pytest.mark.parametrize(("agent", "kept"), [("main", "rows"), ("main", "deleted"), ("baker", "rows")])
def test_a_subagent_is_embedded_under_its_call_and_not_listed(store, agent, kept):
    key = f"agent:{agent}:subagent:1"
    path = store("one", user("Bake."), *wrapped("sessions_spawn", {"childSessionKey": key}))
    store("child", user("[Subagent Context] Bake."), reply("Baked.", 50), key=key, parent=MAIN, kept=kept)
    conversion = eatif.convert(path)
    assert results(conversion.trajectory)[0].subagent_trajectory_ref[0].trajectory_id == "child"
    assert ([found.id for found in eatif.sessions()], codes(conversion)) == (["one"], [])


def test_a_subagent_that_no_result_names_belongs_to_the_session_of_its_time(store):
    store("old", user("Before."), start=1)
    store("child", user("Help."), key="agent:main:subagent:1", parent=MAIN, start=2)
    path = store("new", user("After."), start=3)
    counts = [
        len(eatif.convert(path, session_id=name).trajectory.subagent_trajectories or ()) for name in ("old", "new")
    ]
    assert counts == [1, 0]


def test_a_missing_subagent_and_a_damaged_entry_are_findings(store):
    path = store("one", user("Bake."), *wrapped("sessions_spawn", {"childSessionKey": "agent:main:subagent:9"}))
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE transcript_events SET event_zstd = substr(event_zstd, 1, 12) WHERE seq = 1")
    assert {"torn-record", "missing-file"} <= set(codes(eatif.convert(path)))


def test_a_wrapped_tool_fails_as_the_inner_one_does(store):
    assert statuses(eatif.convert(store("one", user("Run."), *wrapped("exec", {"exitCode": 1}))).trajectory) == [
        "error"
    ]


def test_a_packed_database_keeps_the_subagent_and_no_credential(store, tmp_path):
    path = store("one", user("Bake."), *wrapped("sessions_spawn", {"childSessionKey": "agent:main:subagent:1"}))
    store("child", user("Bake."), reply("Baked.", 50), key="agent:main:subagent:1", parent=MAIN)
    [kept] = eatif.pack(path, task="a/b", out=tmp_path / "runs").folder.rglob("*.sqlite")
    assert len(eatif.convert(kept).trajectory.subagent_trajectories) == 1
    assert b"marzipan" not in kept.read_bytes()


def test_renamed_files_and_other_profiles_are_listed():
    for name, ending in (("a", ""), ("b", ".reset.2026-05-01T10-00-00.000Z"), ("c", ".deleted.2026-05-01.zst")):
        path = session(Path.home() / ".openclaw-work/agents/main/sessions", name, user("Bake."))
        text = path.read_text()
        path.rename(f"{path}{ending}").write_bytes(packed(text) if ending.endswith(".zst") else text.encode())
    assert sorted(found.id for found in eatif.sessions()) == ["a", "b", "c"]
    assert messages(eatif.export_session("c").trajectory) == ["Bake."]
