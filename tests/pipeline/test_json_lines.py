"""A file with a trajectory on each line is as many inputs, in every command."""

import gzip
import json

import pytest

import eatif
from tests.pipeline.logs import trajectory
from tests.support import SAMPLES, write_lines

RUNS = [trajectory(name, session_id=name) for name in "abcd"]
FORMS = {
    "plain.jsonl": lambda text: text,
    "blank-lines.jsonl": lambda text: text.replace(b"\n", b"\r\n\r\n"),
    "bom.jsonl": lambda text: b"\xef\xbb\xbf" + text,
    "utf-16.jsonl": lambda text: text.decode().encode("utf-16"),
    "packed.jsonl.gz": gzip.compress,
    "misnamed.json": lambda text: text,
    "indented.jsonl": lambda _: "\n".join(json.dumps(run, indent=2) for run in RUNS).encode(),
    "array.jsonl": lambda _: json.dumps(RUNS).encode(),
}


@pytest.fixture
def lines(tmp_path):
    return write_lines(tmp_path / "runs.jsonl", RUNS)


def ids_in(text):
    return [json.loads(line)["session_id"] for line in text.splitlines()]


@pytest.mark.parametrize("name", FORMS)
@pytest.mark.parametrize("jobs", [1, 2])
def test_each_line_gets_an_output(cli, lines, tmp_path, name, jobs):
    (tmp_path / name).write_bytes(FORMS[name](lines.read_bytes()))
    batch = eatif.convert_all(name, "out", jobs=jobs)
    assert sorted(eatif.load(output.path).session_id for output in batch.written) == [r["session_id"] for r in RUNS]
    assert len(eatif.convert_all(name, "out").up_to_date) == 4
    assert cli("validate", name).err.splitlines()[-1] == "checked 4: 4 valid"


@pytest.mark.parametrize("command", ["convert", "strip", "repair"])
def test_lines_stay_lines(cli, lines, tmp_path, command):
    assert cli(command, lines, "--out", "again.jsonl").status == 0
    assert ids_in((tmp_path / "again.jsonl").read_text()) == [run["session_id"] for run in RUNS]
    assert cli(command, lines, "--out", "-").out == (tmp_path / "again.jsonl").read_text()


def test_the_law_is_checked_line_by_line(cli, lines, tmp_path):
    cli("convert", lines, "--out", "extended.jsonl")
    assert eatif.verify("extended.jsonl", lines).checked == 4
    assert cli("verify", "extended.jsonl", lines).status == 0
    swapped = write_lines(tmp_path / "swapped.jsonl", [*RUNS[:2], RUNS[3], RUNS[2]])
    assert {finding.line for finding in eatif.verify("extended.jsonl", swapped).findings} == {3, 4}
    (finding,) = eatif.verify("extended.jsonl", write_lines(tmp_path / "short.jsonl", RUNS[:3])).findings
    assert (finding.code, finding.line) == ("strip-mismatch", 4)


def test_each_line_gets_a_page(cli, lines, tmp_path):
    assert cli("view", lines, "--out", "pages/").status == 0
    assert len(list((tmp_path / "pages").glob("*.*.html"))) == 4


def test_a_verb_for_one_conversation_takes_a_session_id(lines):
    wanted = RUNS[2]["session_id"]
    assert eatif.convert(lines, session_id=wanted).trajectory.session_id == wanted
    with pytest.raises(eatif.InputError, match="holds 4 conversations, so choose one by its session id"):
        eatif.convert(lines)
    with pytest.raises(eatif.InputError, match='holds no conversations with the id "z"'):
        eatif.render_page(lines, session_id="z")


def test_a_bad_line_costs_that_line_and_is_named(cli, tmp_path):
    path = write_lines(tmp_path / "runs.jsonl", [RUNS[0], trajectory(steps=[]), RUNS[1]])
    path.write_bytes(path.read_bytes() + json.dumps(RUNS[2]).encode()[:70])
    batch = eatif.convert_all("runs.jsonl", "out")
    assert len(batch.written) == 2
    assert [failure.message.split(": ")[:2] for failure in batch.coverage.failures] == [
        ["runs.jsonl:2", "error[out-of-range]"],
        ["runs.jsonl:4", "error[invalid-json]"],
    ]
    assert cli("validate", "runs.jsonl").err.splitlines()[-1] == "checked 4: 2 valid, 2 invalid"


def test_ale_trajectories_can_be_lines_too(cli, tmp_path):
    logs = [SAMPLES / "pi/session.jsonl", SAMPLES / "claude-code/session.jsonl"]
    assert cli("convert", *logs, "--format", "ale", "--out", "ale.jsonl").status == 0
    assert cli("validate", "ale.jsonl").err == "checked 2: 2 valid\n"
    assert eatif.stats("ale.jsonl").total.output_tokens == eatif.stats(logs).total.output_tokens
