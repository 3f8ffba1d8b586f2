import json
import os
import shutil
import subprocess
import sys
import threading

import pytest

import eatif
from tests.pipeline.logs import (
    outputs,
    session_id,
    trajectory,
    turn,
    write_json,
    write_session,
    write_sessions,
    write_subagent,
)
from tests.support import SAMPLES, write_lines


@pytest.fixture
def logs(tmp_path):
    return tmp_path / "logs"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def names(done):
    return [os.path.basename(output.input) for output in done]


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_batch_writes_what_single_conversions_write(logs, out, jobs):
    files = [*write_sessions(logs, 5), write_session(logs / ".claude/projects/bakery/deep.jsonl", "deep")]
    batch = eatif.convert_all(logs, out, jobs=jobs)
    assert sorted(output.input for output in batch.written) == sorted(map(str, files))
    for output in batch.written:
        with open(output.path, "rb") as file:
            assert file.read() == b"".join(eatif.convert(output.input).chunks())


def test_inputs_with_one_name_and_one_session_id_get_their_own_outputs(logs, out):
    for run in "ab":
        write_session(logs / run / "transcript.jsonl", "same", turn(run))
    eatif.convert_all(logs / "b", out)
    first = outputs(out)
    eatif.convert_all(logs / "a", out)
    both = outputs(out)
    (out / ".eatif-state").unlink()
    eatif.convert_all(logs, out)
    assert list(both.values()) == [session_id("same")] * 2
    assert first.keys() < both.keys() == outputs(out).keys()


def test_a_subagent_is_folded_into_its_parent(logs, out):
    write_subagent(write_session(logs / "main.jsonl", "main"), "main", "helper")
    batch = eatif.convert_all(logs, out)
    assert (names(batch.written), batch.coverage.folded) == (["main.jsonl"], 1)
    assert len(eatif.load(batch.written[0].path).subagent_trajectories) == 1


def test_a_subagent_stands_alone_when_its_parent_is_not_in_the_batch(logs, out):
    write_subagent(write_session(logs / "main.jsonl", "main"), "main", "helper")
    assert names(eatif.convert_all(logs / "main", out).written) == ["agent-helper.jsonl"]


def test_a_subagent_stands_alone_when_its_parent_fails(logs, out):
    parent = write_session(logs / "main.jsonl", "main")
    write_subagent(parent, "main", "helper")
    parent.write_text(parent.read_text() + '{"type": "us')
    batch = eatif.convert_all(logs, out, strict=True)
    assert names(batch.written) == ["agent-helper.jsonl"]
    assert [failure.path for failure in batch.coverage.failures] == [str(parent)]


def test_a_bad_file_costs_that_file_and_is_named(cli, logs):
    write_sessions(logs, 2)
    write_json(logs / "bad.json", trajectory(steps=[]))
    write_json(logs / "settings.json", {"theme": "dark"})
    write_lines(logs / "empty.jsonl", [{"type": "summary", "summary": "Rye", "leafUuid": "1"}])
    (logs / "noise.jsonl").write_bytes(b"\x01\x02 no JSON")
    (logs / "notes.txt").write_text("Buy flour")
    status, _, err = cli("convert", "logs", "missing.jsonl", "--out", "out")
    assert status == 1
    assert len(outputs(logs.parent / "out")) == 2
    assert f"eatif: {os.path.join('logs', 'bad.json')}:" in err
    assert "eatif: missing.jsonl: cannot be read" in err
    assert "noise.jsonl: skipped" in err
    assert err.endswith("2 written to out, 0 up to date, 4 skipped (--show-skipped names them), 2 failed\n")


def test_finding_nothing_fails(cli, logs):
    write_json(logs / "settings.json", {"theme": "dark"})
    status, _, err = cli("convert", logs)
    assert status == 1
    assert "found no log" in err


def test_links_lead_to_each_log_once(logs, out, tmp_path):
    (file,) = write_sessions(logs, 1)
    write_session(tmp_path / "elsewhere/far.jsonl", "far")
    (logs / "loop").symlink_to(logs)
    (logs / "linked").symlink_to(tmp_path / "elsewhere")
    (logs / "twin.jsonl").symlink_to(file)
    os.mkfifo(logs / "pipe.jsonl")
    eatif.convert_all([logs, file], out)
    assert sorted(outputs(out).values()) == [session_id("far"), session_id("log0")]


def test_outputs_among_the_inputs_are_not_converted_again(logs):
    write_sessions(logs, 2)
    eatif.convert_all(logs, logs)
    eatif.convert_all(logs, logs / "plain", format="atif")
    batch = eatif.convert_all(logs, logs)
    assert (batch.written, names(batch.up_to_date)) == ([], ["log0.jsonl", "log1.jsonl"])
    assert {file.reason for file in batch.coverage.skipped} == {f"an output of {logs}/log{n}.jsonl" for n in (0, 1)}


def test_a_folder_of_outputs_is_an_input_of_its_own(logs, out):
    write_sessions(logs, 2)
    eatif.convert_all(logs, out)
    assert len(eatif.convert_all(out, out, format="chat").written) == 2


def test_a_run_directory_is_one_input(logs, out):
    for name in "ab":
        shutil.copytree(SAMPLES / "ale/run", logs / name)
    assert names(eatif.convert_all(logs, out).written) == ["a", "b"]


def test_images_of_the_same_name_stay_apart(logs, out):
    image = {"type": "image", "source": {"media_type": "image/png", "path": "shot.png"}}
    for run in "ab":
        write_json(logs / run / "trajectory.json", trajectory([image]))
        (logs / run / "shot.png").write_bytes(b"\x89PNG" + run.encode())
    written = eatif.convert_all(logs, out).written
    paths = [eatif.load(output.path).steps[0].message[0].source.path for output in written]
    assert [(out / path).read_bytes() for path in paths] == [b"\x89PNGa", b"\x89PNGb"]


CHANGES = {
    "nothing": (lambda log, output: None, 0),
    "the log grows": (lambda log, output: write_session(log, "main", turn("main"), turn("more", 1)), 1),
    "a new subagent": (lambda log, output: write_subagent(log, "main", "second"), 1),
    "a subagent grows": (lambda log, output: write_subagent(log, "main", "first", turn("x"), turn("y", 1)), 1),
    "a subagent goes": (lambda log, output: shutil.rmtree(log.with_suffix("")), 1),
    "the output goes": (lambda log, output: os.unlink(output), 1),
    "the output is cut": (lambda log, output: os.truncate(output, 10), 1),
    "the state is damaged": (lambda log, output: (log.parents[1] / "out/.eatif-state").write_text("{"), 2),
}


@pytest.mark.parametrize("by_name", [False, True])
@pytest.mark.parametrize(("change", "rewritten"), CHANGES.values(), ids=CHANGES)
def test_a_rerun_writes_only_what_changed(logs, out, change, rewritten, by_name):
    log, other = write_session(logs / "main.jsonl", "main"), write_session(logs / "other.jsonl", "other")
    write_subagent(log, "main", "first")
    paths = [log, other] if by_name else logs
    change(log, eatif.convert_all(paths, out).written[0].path)
    batch = eatif.convert_all(paths, out)
    assert names(batch.written) + names(batch.up_to_date) == ["main.jsonl", "other.jsonl"]
    assert len(batch.written) == rewritten


def test_other_settings_cause_a_rerun(logs, out, tmp_path, monkeypatch):
    write_sessions(logs, 1)

    def writes(**options):
        return len(eatif.convert_all(logs, out, **options).written)

    assert [writes(), writes(format="atif"), writes(), writes(force=True), writes(redact=False)] == [1, 1, 0, 1, 1]
    for rate in (1, 2):
        prices = write_json(tmp_path / "prices.json", {"any": {"input": rate, "output": 1}})
        assert [writes(prices=prices), writes(prices=prices)] == [1, 0]
    monkeypatch.setattr("eatif.pipeline.batch.__version__", "99")
    assert writes(prices=prices) == 1


def test_a_log_that_grows_during_its_conversion_is_converted_again(logs, out):
    (log,) = write_sessions(logs, 1)
    eatif.convert_all(logs, out, progress=lambda *_: write_session(log, "log0", turn("a"), turn("b", 1)))
    assert len(eatif.convert_all(logs, out).written) == 1


@pytest.mark.parametrize("target", ["all.json", "-"])
def test_several_inputs_need_a_folder(cli, logs, target):
    status, _, err = cli("convert", *write_sessions(logs, 2), "--out", target)
    assert status == 2
    assert "name a folder" in err


def test_chat_rows_are_joined(cli, logs, tmp_path):
    first, _ = write_sessions(logs, 2)
    printed = cli("convert", logs, "--format", "chat", "--out", "-", "--jobs", 2).out
    assert [json.loads(row)["messages"][0]["content"] for row in printed.splitlines()] == [
        "Question log0",
        "Question log1",
    ]
    assert cli("convert", logs, "--format", "chat", "--out", "rows.jsonl").status == 0
    assert (tmp_path / "rows.jsonl").read_text() == printed
    assert "is an input" in cli("convert", logs, "--format", "chat", "--out", first).err


def test_stdin_is_an_input(logs):
    (log,) = write_sessions(logs, 1)
    command = [sys.executable, "-m", "eatif", "convert", "-", "--out", "-"]
    done = subprocess.run(command, input=log.read_bytes() + b'{"torn', capture_output=True, check=True)
    assert json.loads(done.stdout)["session_id"] == session_id("log0")
    assert done.stderr.startswith(b"stdin:3: warning")


def test_a_pipe_is_an_input(cli, logs):
    (log,) = write_sessions(logs, 1)
    os.mkfifo(pipe := logs / "pipe")
    threading.Thread(target=pipe.write_bytes, args=[log.read_bytes()], daemon=True).start()
    assert cli("convert", pipe, "--out", "-").out == cli("convert", log, "--out", "-").out


def test_one_file_loads_nothing_of_batches(logs):
    (log,) = write_sessions(logs, 1)
    command = [sys.executable, "-X", "importtime", "-m", "eatif", "convert", log, "--out", "-"]
    imported = subprocess.run(command, capture_output=True, check=True, text=True).stderr
    assert "eatif.pipeline.conversion" in imported
    assert not [
        name for name in ("eatif.pipeline.batch", "concurrent", "tqdm", "tempfile", "zipfile") if name in imported
    ]


@pytest.mark.parametrize("jobs", [1, 2])
def test_validate_all_reports_in_order_and_skips_other_files(logs, jobs):
    write_json(logs / "a.json", trajectory())
    write_json(logs / "b.json", trajectory(steps=[]))
    write_json(logs / "c.json", {"theme": "dark"})
    (logs / "empty").mkdir()
    skipped = []
    reports = eatif.validate_all([logs, logs / "empty", logs / "gone.json"], on_skip=skipped.append, jobs=jobs)
    verdicts = [(os.path.basename(report.path), report.valid) for report in reports]
    assert verdicts == [("a.json", True), ("b.json", False), ("empty", False), ("gone.json", False)]
    assert skipped == [str(logs / "c.json")]


def test_an_unknown_harness_is_one_wrong_call(tmp_path):
    with pytest.raises(eatif.UsageError, match="no harness is named"):
        eatif.convert_all(tmp_path, tmp_path / "out", harness="clod")
