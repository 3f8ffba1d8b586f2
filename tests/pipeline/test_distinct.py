"""A row is in one file of a folder, however often and from whatever the folder is written."""

import json

import pytest

import eatif
from tests.support import write_lines
from tests.test_chat import agent, compaction, document_of, user


@pytest.fixture
def log(tmp_path):
    def write(name, *answers):
        steps = [step for answer in answers for step in (compaction("Summary"), user("Q"), agent(answer))]
        return write_lines(tmp_path / f"{name}.json", [document_of(*steps) | {"session_id": name[-1]}])

    return write


@pytest.fixture(params=["chat", "chat-hf"])
def convert(request, tmp_path):
    def run(folder="in", **options):
        batch = eatif.convert_all(tmp_path / folder, tmp_path / "out", format=request.param, **options)
        files = {path.name[0]: path.read_bytes().splitlines() for path in (tmp_path / "out").glob("*.jsonl")}
        answers = {name: "".join(json.loads(line)["messages"][-1]["content"] for line in files[name]) for name in files}
        counts = [finding.message.rpartition(": ")[2] for finding in batch.coverage.findings]
        return answers, len(batch.written), counts

    return run


def test_a_row_is_written_once_and_a_rerun_changes_nothing(log, convert):
    log("in/a", *"ABC"), log("in/b", *"BD"), log("in/c", "A")
    assert convert() == ({"a": "ABC", "b": "D"}, 2, ["2 of 6 lines"])
    assert convert() == ({"a": "ABC", "b": "D"}, 0, ["2 of 6 lines"])
    assert convert(force=True) == ({"a": "ABC", "b": "D"}, 2, ["2 of 6 lines"])


def test_later_inputs_go_without_the_rows_that_the_folder_has(log, convert):
    log("in/a", "A")
    convert()
    log("in/b", *"AB"), log("more/c", *"ABC")
    assert convert() == ({"a": "A", "b": "B"}, 1, ["1 of 3 lines"])
    assert convert("more") == ({"a": "A", "b": "B", "c": "C"}, 1, ["2 of 3 lines"])


def test_a_row_comes_back_when_its_file_loses_it(log, convert, tmp_path):
    first = log("in/a", *"ABC")
    log("in/b", *"BC"), log("in/c", *"AD")
    assert convert()[0] == {"a": "ABC", "c": "D"}
    log("in/a", *"ACEF")
    assert convert()[0] == {"a": "ACEF", "b": "B", "c": "D"}
    first.unlink(), next((tmp_path / "out").glob("a*")).unlink()
    assert convert() == ({"b": "BC", "c": "AD"}, 2, [])


def test_a_file_goes_when_others_hold_all_of_its_rows(log, convert):
    log("in/a", *"AB"), log("in/b", "C")
    convert()
    log("in/b", *"BA")
    assert convert() == ({"a": "AB"}, 0, ["2 of 4 lines"])
