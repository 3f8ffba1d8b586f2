"""Without --force, an output replaces only an earlier export of its own conversations."""

import json
import os
import shutil

import pytest

import eatif
from tests.pipeline.logs import trajectory, turn, write_json, write_session, write_sessions
from tests.support import SAMPLES, write_lines

COMMANDS = {
    "eatif": ("convert", "--out", "out.json"),
    "compressed": ("convert", "--out", "out.json.gz"),
    "atif": ("convert", "--format", "atif", "--out", "out.jsonl"),
    "ale": ("convert", "--format", "ale", "--out", "out.json"),
    "chat": ("convert", "--format", "chat", "--out", "out.jsonl"),
    "page": ("view", "--out", "out.html"),
    "tables": ("tables", "--out", "out"),
}
every_command = pytest.mark.parametrize("command", COMMANDS.values(), ids=COMMANDS)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@every_command
def test_a_rerun_works_after_the_log_has_grown_and_with_other_options(cli, tmp_path, command, monkeypatch):
    first = turn("main")
    first[0]["message"]["content"] = "Use ghp_" + "a1B2" * 9
    log = write_session(tmp_path / "main.jsonl", "main", first)
    assert cli(*command, log, "--no-redact").status == 0
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1900000000")
    write_session(log, "main", first, turn("more", 1))
    assert [cli(*command, log, *options).status for options in ([], [], ["--no-tool-output"])] == [0, 0, 0]


@every_command
def test_another_conversations_export_needs_force(cli, tmp_path, command):
    one, other = write_sessions(tmp_path, 2)
    cli(*command, one)
    before = contents(tmp_path)
    status, _, err = cli(*command, other)
    assert (status, contents(tmp_path)) == (1, before)
    assert "holds a conversation that the new output does not" in err
    assert cli(*command, other, "--force").status == 0
    assert contents(tmp_path) != before


@pytest.mark.parametrize("sample", sorted(SAMPLES.rglob("*.json*")), ids=lambda path: str(path.relative_to(SAMPLES)))
def test_no_file_of_a_harness_is_replaced_even_by_its_own_export(tmp_path, sample):
    target = shutil.copy(sample, tmp_path / sample.name)
    source = sample if sample.parent.parent == SAMPLES and sample.parent.name != "unread" else SAMPLES / "ale/run"
    reason = "holds a conversation that the new" if b'"ATIF-' in sample.read_bytes() else "is no export"
    for format in ("eatif", "ale"):
        with pytest.raises(eatif.OutputError, match=reason):
            eatif.convert(source, format=format).save(target)
    assert contents(tmp_path) == {target: sample.read_bytes()}


@pytest.mark.parametrize("command", ["convert", "view", "strip", "repair"])
def test_a_mistyped_out_spares_the_log_and_force_spares_the_input(cli, tmp_path, command):
    (log,), source = write_sessions(tmp_path, 1), write_json(tmp_path / "run.json", trajectory())
    before = contents(tmp_path)
    assert cli(command, "--out", log, source).status == 1
    assert cli(command, "--out", source, source, "--force").status == 1
    assert contents(tmp_path) == before
    (tmp_path / "empty").touch()
    assert [cli(command, "--out", "empty", source).status for _ in range(2)] == [0, 0]
    assert cli(command, "--out", log, source, "--force").status == 0


def test_export_spares_a_file_of_the_store(cli, tmp_path):
    log = write_session(tmp_path / "claude/projects/bakery/main.jsonl", "main")
    index = write_lines(tmp_path / "claude/history.jsonl", [{"display": "Bake"}])
    shutil.copytree(log.parents[2], os.path.expanduser("~/.claude"))
    assert "is no export" in cli("export", "main", "--out", index).err
    assert cli("export", "main", "--out", index, "--force").status == 0


def test_trials_without_ids_are_told_apart_by_what_was_said(cli, tmp_path):
    one, other = trajectory(), trajectory()
    other["steps"][1]["message"] = "Burnt"
    cli("strip", write_json(tmp_path / "one.json", one), "--out", "out.json")
    assert cli("strip", write_json(tmp_path / "other.json", other), "--out", "out.json").status == 1


def test_a_joined_file_may_gain_conversations_and_not_lose_them(cli, tmp_path):
    logs = write_sessions(tmp_path, 3)
    assert [cli("convert", *logs[:count], "--out", "all.jsonl").status for count in (2, 3, 2)] == [0, 0, 1]


def test_foreign_tables_stay(cli, tmp_path):
    (log,) = write_sessions(tmp_path, 1)
    (tmp_path / "steps.parquet").write_text("mine")
    assert "is no export" in cli("tables", log, "--out", ".").err


@pytest.mark.parametrize("name", ["resumed.jsonl", "run.jsonl"])
@pytest.mark.parametrize("is_batch", [False, True])
def test_the_streams_of_a_run_and_of_its_resumption_get_two_names(tmp_path, name, is_batch):
    text = (SAMPLES / "claude-code/stream.jsonl").read_text()
    for path, stream in ((tmp_path / "run.jsonl", text), (tmp_path / name, text.replace("msg_", "msg_2"))):
        path.write_text(stream)
        for _ in range(2):
            eatif.convert_all(path, tmp_path / "out") if is_batch else eatif.convert(path).save(f"{tmp_path}/out/")
    one, other = (json.loads(path.read_bytes()) for path in (tmp_path / "out").glob("*.json"))
    assert one["session_id"] == other["session_id"]
