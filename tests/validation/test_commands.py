import gzip
import io
import json
import os
import re

import pytest

from tests.support import ROOT
from tests.validation.documents import as_text, trajectory, user, write

EXTENSION = {"eatif": {"version": "EATIF-v1.0"}}


def test_a_folder_is_searched_and_other_json_is_skipped(cli, tmp_path):
    write(tmp_path / "runs" / "a" / "good.json", trajectory(user(message="Good.")))
    write(tmp_path / "runs" / "config.json", {"steps": ["build"], "schema_version": 2})
    write(tmp_path / "runs" / "node_modules" / "bad.json", trajectory(user(step_id=2)))
    (tmp_path / "runs" / "settings.json").write_text("// a comment\n{}")
    (tmp_path / "runs" / "b.jsonl.gz").write_bytes(gzip.compress(json.dumps(trajectory()).encode()))
    status, out, err = cli("validate", "runs")
    assert (status, out, err.splitlines()[-1]) == (0, "", "checked 2: 2 valid; 3 skipped (--show-skipped names them)")
    skipped = json.loads(cli("validate", "runs", "--report", "json").out)["skipped"]
    assert skipped == ["runs/config.json", "runs/node_modules", "runs/settings.json"]
    assert "runs/node_modules: skipped: a tool's folder\n" in cli("validate", "runs", "--show-skipped").err


def test_a_damaged_trajectory_in_a_folder_is_not_skipped(cli, tmp_path):
    (tmp_path / "cut.json").write_bytes(as_text(trajectory())[:90])
    (tmp_path / "trajectory.json").write_bytes(b"")
    write(tmp_path / "run.atif.json", {})
    status, _, err = cli("validate", ".")
    assert (status, err.splitlines()[-1]) == (1, "checked 3: 0 valid, 3 invalid")


def test_a_folder_without_a_trajectory_fails(cli):
    status, out, _ = cli("validate", ".")
    assert status == 1
    assert "a folder that holds none" in out


def test_a_missing_file_does_not_stop_the_others(cli, tmp_path):
    write(tmp_path / "good.json", trajectory())
    status, out, _ = cli("validate", "absent.json", "good.json", "--report", "json")
    assert status == 1
    assert [(file["path"], file["valid"]) for file in json.loads(out)["files"]] == [
        ("absent.json", False),
        ("good.json", True),
    ]


def test_the_json_report_of_stdin(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(gzip.compress(as_text(trajectory(user(step_id=2)))))))
    status, out, _ = cli("validate", "-", "--report", "json")
    finding = {
        "code": "step-order",
        "severity": "error",
        "pointer": "/steps/0/step_id",
        "line": 10,
        "message": "expected 1, got 2",
    }
    assert status == 1
    assert json.loads(out) == {
        "files": [{"path": "stdin", "valid": False, "findings": [finding]}],
        "skipped": [],
        "summary": {"valid": 0, "invalid": 1, "skipped": 0, "codes": {"step-order": 1}},
    }


def test_strict_fails_on_a_warning(cli, tmp_path):
    write(tmp_path / "run.json", trajectory(session_id=None))
    assert cli("validate", "run.json").status == 0
    status, _, err = cli("validate", "run.json", "--strict")
    assert status == 1
    assert "1  warning[no-session-id]" in err


def test_text_from_a_file_cannot_become_a_command_or_a_control_code(cli, tmp_path):
    write(tmp_path / "a,b.json", trajectory(**{"\n::stop-commands::\x1b[2J%": 1}))
    for report in ("text", "github"):
        (line,) = cli("validate", "a,b.json", "--report", report).out.splitlines()
        assert line.isprintable()
    assert line.startswith(
        "::error file=a%2Cb.json,line=15,title=unknown-field::"
        "a,b.json:15: error[unknown-field]: /\\n::stop-commands::\\x1b[2J%25: "
    )


def test_extra_checks_a_teams_schema(cli, tmp_path):
    write(tmp_path / "run.json", trajectory(user(extra={"reward": "high"})))
    write(tmp_path / "step.schema.json", {"type": "object", "properties": {"reward": {"type": "number"}}})
    assert (
        "error[team-extra]: /steps/0/extra/reward"
        in cli("validate", "run.json", "--extra", "step=step.schema.json").out
    )
    assert cli("validate", "run.json", "--extra", "stop=step.schema.json").status == 2


def test_repair_writes_a_copy_and_says_what_is_left(cli, tmp_path):
    write(tmp_path / "run.json", trajectory(user(step_id="1", source="bot")))
    status, _, err = cli("repair", "run.json", "--out", "mended.json")
    assert status == 1
    assert "mended[wrong-type]: /steps/0/step_id" in err
    assert "error[unknown-value]: /steps/0/source" in err
    assert json.loads((tmp_path / "mended.json").read_bytes()) == trajectory(user(source="bot"))


def test_repair_writes_neither_over_its_input_nor_invalid_json(cli, tmp_path):
    text = write(tmp_path / "run.json", trajectory(user(step_id=2), extra={"a": float("nan")})).read_bytes()
    assert cli("repair", "run.json", "--out", "run.json").status == 1
    assert cli("repair", "run.json", "--out", "mended.json").status == 1
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [text]


def test_verify_shows_where_long_texts_part(cli, tmp_path):
    write(tmp_path / "a.eatif.json", trajectory(user(message="x" * 500 + "left"), extra=EXTENSION))
    write(tmp_path / "a.atif.json", dict(reversed(trajectory(user(message="x" * 500 + "left")).items())))
    write(tmp_path / "b.atif.json", trajectory(user(message="x" * 500 + "right")))
    assert cli("verify", "a.eatif.json", "a.atif.json").status == 0
    status, out, _ = cli("verify", "a.eatif.json", "b.atif.json")
    assert status == 1
    assert re.fullmatch(r'a.eatif.json:12: error\[strip-mismatch\]: /steps/0/message: .*right".*left"\n', out)


def test_verify_refuses_an_equal_pair_that_is_invalid(cli, tmp_path):
    write(tmp_path / "a.json", trajectory(user(step_id=2), extra=EXTENSION))
    write(tmp_path / "b.json", trajectory(user(step_id=2)))
    status, out, _ = cli("verify", "a.json", "b.json")
    assert (status, [line[:6] for line in out.splitlines()]) == (1, ["a.json", "b.json"])


def test_the_example_of_the_manual(cli, tmp_path):
    page = (ROOT / "docs" / "validation.md").read_text(encoding="utf-8")
    (tmp_path / "run.json").write_text(re.search(r"```json\n(.*?)```", page, re.DOTALL)[1])
    _, out, err = cli("validate", "run.json")
    assert f"$ eatif validate run.json\n{out}{err}" in page


def test_repair_and_verify_refuse_nesting_past_the_limit(cli, tmp_path):
    text = as_text(trajectory(extra=EXTENSION | {"deep": "here"}))
    (tmp_path / "a.json").write_bytes(text.replace(b'"here"', b'{"a":' * 600 + b"1" + b"}" * 600))
    for command in (["repair", "a.json", "--out", "b.json"], ["verify", "a.json", "a.json"]):
        status, out, err = cli(*command)
        assert status == 1
        assert "levels deep" in out + err


@pytest.mark.parametrize("filler", [b"\n", b"junk\n"])
def test_lines_without_a_trajectory_end_at_the_limit(cli, tmp_path, monkeypatch, filler):
    monkeypatch.setattr("eatif.base.limits.MAX_UNREADABLE_RUN", 10)
    (tmp_path / "runs.jsonl").write_bytes(json.dumps(trajectory(user())).encode() + b"\n" + filler * 50)
    assert cli("validate", "runs.jsonl").out.startswith("runs.jsonl:12: error[unreadable]: past the limit")


def test_a_folder_that_cannot_be_listed_costs_that_folder_only(cli, tmp_path, monkeypatch):
    write(tmp_path / "a.json", trajectory(user()))
    (tmp_path / "locked").mkdir()
    scandir = os.scandir

    def refusing(path):  # a mode would not stop root
        if path.endswith("locked"):
            raise PermissionError(13, "Permission denied", path)
        return scandir(path)

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", refusing)
        patch.setattr(os, "access", lambda path, _: not path.endswith("locked"))
        outcome = cli("validate", ".")
    assert "locked: error[unreadable]: cannot be read: Permission denied" in outcome.out
    assert "1 valid, 1 invalid" in outcome.err
