"""`repair`, `strip` and `verify` on whole deliveries."""

import json
import shutil

import pytest

import eatif
from tests.support import SAMPLES, SHARED, write_lines
from tests.validation.documents import agent, trajectory, user, write

EXTENSION = {"eatif": {"version": "EATIF-v1.0"}}
both = pytest.mark.parametrize("command", ["repair", "strip"])


def with_image(path, **fields):
    return trajectory(user(message=[{"type": "image", "source": {"media_type": "image/png", "path": path}}]), **fields)


def files_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


@both
def test_a_bad_file_or_line_costs_only_itself(cli, tmp_path, command):
    write(tmp_path / "in/a.atif.json", {"error": "timeout"})
    (tmp_path / "in/b.zip").write_bytes(b"PK\x03\x04")
    (tmp_path / "in/c.jsonl").write_text(f"{json.dumps(trajectory())}\n{{cut\n{json.dumps(trajectory())}\n")
    write(tmp_path / "in/d.json", trajectory())
    status, _, err = cli(command, "in", "--out", "out/")
    assert (status, files_in(tmp_path / "out")) == (1, ["c.jsonl", "d.json"])
    assert eatif.validate("out/c.jsonl").checked == 2
    assert "in/a.atif.json" in err and "in/b.zip" in err and "in/c.jsonl:2" in err and "3 failed" in err


@both
@pytest.mark.parametrize("given", ["in", "in/run.json", "in.zip"])
def test_media_and_linked_files_follow(cli, tmp_path, command, given):
    write(tmp_path / "in/run.json", with_image("images/a.png", continued_trajectory_ref="more/next.json"))
    write(tmp_path / "in/more/next.json", with_image("../images/b.png", extra=EXTENSION))
    for name in "ab":
        write(tmp_path / f"in/images/{name}.png", name)
    shutil.make_archive("in", "zip", "in")
    for _ in range(2):
        assert cli(command, given, "--out", "out/").status == 0
    assert files_in(tmp_path / "out") == files_in(tmp_path / "in")
    assert cli("validate", "out", "--strict").status == 0
    assert ("eatif" in (tmp_path / "out/more/next.json").read_text()) == (command == "repair")


@both
@pytest.mark.parametrize("name", ["a.png", "next.json"])
def test_a_linked_file_replaces_no_other(cli, tmp_path, command, name):
    write(tmp_path / "in/run.json", with_image("a.png", continued_trajectory_ref="next.json"))
    write(tmp_path / "in/a.png", "ours")
    write(tmp_path / "in/next.json", trajectory())
    theirs = write(tmp_path / "out" / name, "theirs")
    assert cli(command, "in/run.json", "--out", "out/").status == 1
    assert theirs.read_text() == '"theirs"'


def test_media_outside_the_input_is_pointed_at_and_never_copied(cli, tmp_path):
    write(tmp_path / "private/a.png", "a")
    write(tmp_path / "in/run.json", with_image("../private/a.png"))
    assert cli("repair", "in", "--out", "deep/out/").status == cli("validate", "deep/out").status == 0
    assert files_in(tmp_path / "deep") == ["out/run.json"]
    status, _, err = cli("strip", "in", "--out", "deep/out/")
    assert status == 1 and "cannot reach it" in err


def test_repair_calls_nothing_valid_that_lacks_its_media(cli, tmp_path):
    path = write(tmp_path / "run.json", with_image("absent.png"))
    assert (cli("repair", "run.json", "--out", "out/").status, eatif.repair(path).valid) == (1, False)


def test_several_inputs_keep_their_paths_and_the_output_is_no_input(cli, tmp_path):
    for name in "ab":
        write(tmp_path / name / "trajectory.json", trajectory())
    eatif.strip_all(["a/trajectory.json", "b"], "out/")
    assert eatif.repair_all(".", "out/").valid
    assert files_in(tmp_path / "out") == ["a/trajectory.json", "b/trajectory.json"]


def test_a_dry_run_writes_nothing_and_reports_as_json(cli, tmp_path):
    write(tmp_path / "in/a.json", trajectory(user(step_id="1")))
    write(tmp_path / "in/b.json", trajectory(user(source="bot")))
    status, out, _ = cli("repair", "in", "--out", "out/", "--dry-run", "--report", "json")
    report = json.loads(out)
    assert (status, (tmp_path / "out").exists()) == (1, False)
    assert report["summary"] == {"valid": 1, "invalid": 1, "failed": 0, "changes": 1}
    assert [(file["out"], file["valid"]) for file in report["files"]] == [("out/a.json", True), ("out/b.json", False)]
    assert cli("repair", "in", "--dry-run").status == 1
    assert cli("repair", "in").status == 2


def test_trajectories_come_out_of_wrappers(cli, tmp_path):
    runs = [trajectory(user(message=text)) for text in "abcdef"]
    write(tmp_path / "in/array.json", [runs[0], {"error": "timeout"}, runs[1]])
    write_lines(tmp_path / "in/rows.jsonl", [{"id": number, "run": runs[number]} for number in (2, 3)])
    header = dict(runs[4])
    write_lines(tmp_path / "in/stream.jsonl", [header, *header.pop("steps")])
    done = eatif.repair_all("in", "out/")
    assert [(file.out, file.trajectories, len(file.failures)) for file in done.files] == [
        ("out/array.jsonl", 2, 1),
        ("out/rows.jsonl", 2, 0),
        ("out/stream.jsonl", 1, 0),
    ]
    assert cli("validate", "out", "--strict").err == "checked 5: 5 valid\n"
    assert eatif.load("out/stream.jsonl") == eatif.load(runs[4])


@pytest.mark.corpus
def test_repair_and_validate_agree_on_the_corpus(tmp_path):
    done = eatif.repair_all(SHARED / "corpus/public/atif", tmp_path)
    assert {file.out: file.valid for file in done.files} == {
        each.path: each.valid for each in eatif.validate_all(tmp_path)
    }
    left = {finding.code for file in done.files for finding in file.remaining}
    assert left == {"dangling-reference", "missing-field", "missing-media", "step-order", "unknown-call"}


def test_verify_pairs_a_folder_and_fails_on_a_file_alone(cli, tmp_path):
    for form in ("eatif", "atif"):
        cli("convert", SAMPLES / "claude-code", SAMPLES / "codex", "--format", form, "--out", "runs/")
        cli("convert", SAMPLES / "claude-code", SAMPLES / "codex", "--format", form, "--out", f"{form}/")
    assert cli("verify", "runs", "--strict").status == cli("verify", "eatif", "atif", "--strict").status == 0
    write(tmp_path / "runs/a.atif.json", trajectory())
    write(tmp_path / "runs/b.eatif.json", trajectory(extra=EXTENSION))
    (tmp_path / "runs/c.eatif.json").write_text("{cut")
    write(tmp_path / "runs/c.atif.json", trajectory())
    failed = {report.path: [*report.counts] for report in eatif.verify_all("runs") if not report.valid}
    assert failed == {
        "runs/a.atif.json": ["unpaired-file"],
        "runs/b.eatif.json": ["unpaired-file"],
        "runs/c.eatif.json": ["invalid-json"],
    }
    assert cli("verify", "runs").status == 1


def test_a_folder_without_a_pair_fails(cli, tmp_path):
    write(tmp_path / "run.json", trajectory(extra=EXTENSION))
    assert cli("verify", ".").status == 1


@pytest.mark.parametrize(
    ("extension", "words"),
    [({"usage": {"output_tokens": 9}}, "[usage-mismatch]"), ({"stop_reson": "end"}, 'did you mean "stop_reason"')],
)
def test_strict_verify_fails_on_a_suspect_extension(cli, tmp_path, extension, words):
    step = agent(metrics={"completion_tokens": 5})
    write(tmp_path / "a.eatif.json", trajectory(step | {"extra": {"eatif": extension}}, extra=EXTENSION))
    write(tmp_path / "a.atif.json", trajectory(step))
    for options, status in (([], 0), (["--strict"], 1)):
        outcome = cli("verify", "a.eatif.json", "a.atif.json", *options)
        assert outcome.status == status and words in outcome.out and "is valid EATIF" not in outcome.err
