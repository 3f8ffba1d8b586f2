"""Every file of a folder is read, fails the run, or is named as skipped. The commands agree on which."""

import json
import sqlite3
from contextlib import closing

import pytest

import eatif
from tests.pipeline.logs import trajectory, write_json

RUN = trajectory("b")
COMMANDS = [("validate", "--strict"), ("convert", "--out", "out/"), ("stats",), ("tables", "--out", "t")]
COMMANDS += [("view", "--out", "pages/"), ("strip", "--out", "plain/"), ("repair", "--out", "mended/")]

MUST_FAIL = {
    "array.json": json.dumps([RUN, RUN]),
    "wrapper.json": json.dumps({"task": "rye", "data": {"trajectory": RUN}}),
    "wrappers.jsonl": f"{json.dumps({'id': 1, 'trajectory': RUN})}\n" * 2,
    "trajectory.json": '{"error": "timeout"}',
    "trajectory.cont-1.json": "{}",
    "run.atif.json": "",
    "cut.json": json.dumps(RUN, indent=2)[:120],
    "cut-sorted.json": json.dumps(RUN, sort_keys=True)[:-40],
    "next.jsonl": '{"meta": {"schema_version": "ATIF-v2.0"}}\n{"event": "start"}\n',
    "header.jsonl": '{"schema_version": "ATIF-v1.7"}\n{"step_id": 1}\n',
    "opencode.db": "SQLite format 3\0",
}
SKIPPED = {
    "pipeline.json": json.dumps({"agent": "linux", "steps": [{"run": "make"}]}),
    "trajectory.schema.json": json.dumps(eatif.schema("atif-v1.7")),
    "notes.txt": "rye",
    "report.docx": "PK\x03\x04",
}


@pytest.fixture
def folder(tmp_path):
    return write_json(tmp_path / "in/good.json", trajectory("a", session_id="a")).parent


@pytest.mark.parametrize("name", MUST_FAIL)
@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
def test_what_holds_a_trajectory_or_is_named_as_one_fails_the_run(cli, folder, command, name):
    (folder / name).write_text(MUST_FAIL[name])
    status, out, err = cli(command[0], "in", *command[1:])
    is_unwrapped = command[0] == "repair" and name in ("array.json", "wrapper.json", "wrappers.jsonl")
    assert status == (0 if is_unwrapped else 1) and f"in/{name}" in out + err


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
def test_other_files_are_counted_and_named_on_request(cli, folder, command):
    for name, text in SKIPPED.items():
        (folder / name).write_text(text)
    with closing(sqlite3.connect(folder / "recipes.db")) as database:
        database.execute("CREATE TABLE loaves (name)")
    status, _, err = cli(command[0], "in", *command[1:])
    assert status == 0 and "5 skipped" in err
    named = cli(command[0], "in", *command[1:], "--show-skipped").err
    assert all(f"in/{name}: skipped: " in named for name in (*SKIPPED, "recipes.db"))


def test_the_json_reports_name_what_was_skipped(cli, folder):
    (folder / "notes.txt").write_text("rye")
    for command in ("validate", "stats"):
        assert json.loads(cli(command, "in", "--report", "json").out)["skipped"] == ["in/notes.txt"]


def test_every_command_finds_the_same_trajectories(folder, tmp_path):
    write_json(folder / "run.txt", trajectory("c"))
    write_json(folder / "broken.json", {"agent": {}, "steps": [{"step_id": 1}]})
    (folder / "link").symlink_to(write_json(tmp_path / "elsewhere/run.json", RUN).parent)
    (folder / "gone.json").symlink_to(tmp_path / "nowhere")
    reports, coverage = list(eatif.validate_all(folder)), eatif.stats(folder).coverage
    assert sum(report.valid for report in reports) == coverage.read == 3
    assert [report.path for report in reports if not report.valid] == [failure.path for failure in coverage.failures]
    assert len(coverage.failures) == 2


def test_a_locked_store_fails_the_run(cli, folder):
    with closing(sqlite3.connect(folder / "store", isolation_level=None)) as database:
        database.executescript("CREATE TABLE session (id, slug); BEGIN EXCLUSIVE")
        status, _, err = cli("stats", "in")
    assert status == 1 and "in/store" in err and "locked" in err


@pytest.mark.parametrize("name", ["next.jsonl", "next.json"])
def test_the_next_atif_is_named(tmp_path, name):
    (tmp_path / name).write_text(MUST_FAIL.get(name, '{"schema_version": "ATIF-v2.0"}'))
    with pytest.raises(eatif.InvalidTrajectoryError, match=r'got "ATIF-v2\.0", a draft'):
        eatif.convert(tmp_path / name)


def test_an_error_has_its_path_and_line_as_fields(tmp_path):
    path = tmp_path / "run.json"
    path.write_text(json.dumps(trajectory(steps=[]), indent=2))
    with pytest.raises(eatif.InputError) as raised:
        eatif.convert(path)
    error = raised.value
    assert error.path == str(path) and '"steps"' in path.read_text().splitlines()[error.line - 1]
    assert str(error) == f"{path}:{error.line}: {error.reason}"
