import sqlite3
from contextlib import closing
from pathlib import Path

import eatif
from eatif.runs.origin_writing import keep_log
from eatif.runs.run_trajectory import stand_in
from tests import opencode_stores as store
from tests.ale.runs import PNG, RUN, SESSION, STREAM, check_run, read
from tests.redaction.values import TOKEN
from tests.support import write_lines


def test_a_session_is_packed_with_its_subagents_and_its_times(cli):
    outcome = cli("pack", SESSION, "--task", "tasks/coast/tides", "--out", "runs", "--score", "0.5")
    folder = Path(outcome.out.strip())
    assert (outcome.status, outcome.err, check_run(folder)) == (0, "", [])
    original = eatif.convert(SESSION)
    started = eatif.extension(original.trajectory).session.started_at
    assert folder.parts[-5:-1] == ("claude_code", original.trajectory.agent.model_name, "coast__tides", "v0")
    assert folder.name == started[:19].replace("-", "").replace(":", "").replace("T", "_")
    for path in original.inputs:
        assert (folder / "origin_log/claude-code" / path.relative_to(SESSION.parent)).read_bytes() == path.read_bytes()

    again = eatif.convert(folder)
    assert (again.trajectory.final_metrics, again.findings) == (original.trajectory.final_metrics, [])
    assert again.trajectory.extra["reward"] == 0.5


def test_a_stream_takes_its_prompt_from_a_file(cli):
    prompt = STREAM.with_name("prompt.txt")
    outcome = cli("pack", STREAM, "--task", "t", "--out", ".", "--instruction-file", prompt, "--status", "failed")
    trajectory = read(Path(outcome.out.strip(), "trajectory.json"))
    assert trajectory["instruction"] == trajectory["steps"][0]["message"] == prompt.read_text()
    assert trajectory["final_metrics"]["status"] == "failed"


def test_atif_is_packed_with_its_images(tmp_path):
    log = eatif.convert(RUN, format="atif").save(tmp_path)
    folder, findings = eatif.pack(log, task="t", out=tmp_path / "runs")
    again = eatif.convert(folder)
    assert (list(again.media.values()), again.findings, findings) == ([PNG], [], [])


def test_a_file_that_is_no_log_writes_nothing(cli, tmp_path):
    (tmp_path / "notes.txt").write_text("hello")
    outcome = cli("pack", "notes.txt", "--task", "t", "--out", "runs")
    assert (outcome.status, (tmp_path / "runs").exists()) == (1, False)
    assert "notes.txt" in outcome.err


def test_side_files_keep_their_places_and_a_stores_index_stays_out(tmp_path):
    names = ["store/chats/one.jsonl", "store/subagents/one/a.jsonl", "store/index.jsonl"]
    inputs = [write_lines(tmp_path / name, [{}]) for name in names]
    report = keep_log(inputs[0], inputs, tmp_path / "run", stand_in("../mine", "reason", "note"), ())
    kept = sorted(path.relative_to(tmp_path / "run").as_posix() for path in (tmp_path / "run").rglob("*.jsonl"))
    assert kept == [report["log"], "origin_log/mine/subagents/one/a.jsonl"]


def test_one_conversation_of_a_database_is_packed_without_the_others(cli, tmp_path):
    def session(name, prompt, **info):
        return store.session(name, store.user(prompt), store.assistant("Done"), **info)

    sessions = session("ses_a", "Mine"), session("ses_b", "PRIVATE"), session("ses_c", "Help", parentID="ses_a")
    database = store.write_database(tmp_path / "store", *sessions)
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript("CREATE TABLE account (token text); INSERT INTO account VALUES ('PRIVATE')")
    assert cli("pack", database, "--task", "t", "--out", "runs").status == 1
    folder = Path(cli("pack", database, "--task", "t", "--out", "runs", "--session", "ses_a").out.strip())
    assert [path for path in folder.rglob("*") if path.is_file() and b"PRIVATE" in path.read_bytes()] == []
    again, original = eatif.convert(folder), eatif.convert(database, session_id="ses_a")
    assert (again.trajectory.final_metrics, again.findings) == (original.trajectory.final_metrics, [])
    assert again.trajectory.subagent_trajectories[0].steps[0].message == "Help"
    assert cli("pack", SESSION, "--task", "t", "--out", "runs", "--session", "ses_a").status == 2


def test_a_credential_in_the_unedited_log_is_reported_even_outside_the_conversation(cli, tmp_path):
    log = tmp_path / "stream.jsonl"
    log.write_text(STREAM.read_text().replace("{", f'{{"unread": "{TOKEN}", ', 1))
    outcome = cli("pack", log, "--task", "t", "--out", "runs")
    assert "origin_log/ is unedited, and holds credentials (1 github_token)" in outcome.err
    assert TOKEN not in outcome.err
