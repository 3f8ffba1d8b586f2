"""A rerun misses no change, since readers reach the disk only through lookups."""

import ast
import json
import shutil
import subprocess
import sys

import pytest

import eatif
from eatif.pipeline.state import State
from tests.pipeline.logs import MODEL, write_json, write_sessions
from tests.readers.codex_lines import exchange, header, spawned_by, uuid, write_rollout
from tests.support import ROOT, SAMPLES, write_lines

SOURCE = ROOT / "src/eatif"
METHODS = set("exists glob is_dir is_file iterdir lstat open read_bytes read_text rglob stat walk".split())
FUNCTIONS = set("access exists getmtime getsize glob isdir isfile lexists listdir open scandir stat walk".split())
EXEMPT = {
    "readers/codex/index.py": "only the lookups of store.py ask it",
    "readers/kit/database.py": "it notes the database and its journal",
    "readers/kit/preview.py": "it serves the list of sessions",
    "formats/ale/run_checks.py": "it serves validation",
    "formats/ale/trajectory_checks.py": "it serves validation",
}


def unrecorded_calls(node):
    if isinstance(node, ast.FunctionDef) and "lookup" in map(ast.unparse, node.decorator_list):
        return
    if isinstance(node, ast.Attribute):
        is_module = ast.unparse(node.value) in ("os", "os.path", "glob", "io")
        if node.attr in (FUNCTIONS if is_module else METHODS):
            yield node.lineno
    elif isinstance(node, ast.Name) and node.id == "open":
        yield node.lineno
    for child in ast.iter_child_nodes(node):
        yield from unrecorded_calls(child)


def test_no_reader_goes_round_the_footprint():
    files = [file for package in ("readers", "formats") for file in (SOURCE / package).rglob("*.py")]
    lines = {
        file.relative_to(SOURCE).as_posix(): list(unrecorded_calls(ast.parse(file.read_bytes()))) for file in files
    }
    assert {name for name in lines if lines[name]} == EXEMPT.keys(), "use the lookups of eatif.base.footprint"


def written(log, out):
    return len(eatif.convert_all(log, out).written)


@pytest.mark.parametrize("harness", sorted({path.name for path in SAMPLES.iterdir()} - {"unread"}))
def test_a_rerun_equals_a_fresh_run_when_any_file_comes_or_goes(tmp_path, harness):
    logs = shutil.copytree(SAMPLES / harness, tmp_path / "logs")

    def texts(**options):
        batch = eatif.convert_all(logs, tmp_path / "out", **options)
        return {output: eatif.load(output.path) for output in batch.written + batch.up_to_date}

    texts()
    assert written(logs, tmp_path / "out") == 0
    files = [path for path in logs.rglob("*") if path.is_file()]
    for file in files if len(files) > 1 else ():
        for source, target in ((file, tmp_path / "away"), (tmp_path / "away", file)):
            source.rename(target)
            assert texts() == texts(force=True)


def test_a_codex_rollout_depends_on_its_own_title_and_family_only(tmp_path):
    day, out = tmp_path / "sessions/2026/09/21", tmp_path / "out"
    base = {"thread_id": uuid(0), "end_ordinal_exclusive": 9}
    log = write_rollout(day, [header(20, history_base=base), *exchange("b", 21, 50)])

    def titles(*names):
        write_lines(tmp_path / "session_index.jsonl", [{"id": uuid(id), "thread_name": name} for id, name in names])

    changes = [
        (lambda: None, 1),
        (lambda: write_rollout(day, [header(5), *exchange("other", 6, 100)]), 0),
        (lambda: write_rollout(day, [header(0), *exchange("a", 1, 100)]), 1),
        (lambda: titles((20, "Rye")), 1),
        (lambda: titles((20, "Rye"), (5, "Other")), 0),
        (lambda: titles((20, "Oats")), 1),
        (lambda: write_rollout(day, [header(30, **spawned_by(20)), *exchange("task", 31, 70)]), 1),
    ]
    assert [(change(), written(log, out))[1] for change, _ in changes] == [count for _, count in changes]
    command = [sys.executable, "-m", "eatif", "convert", log, tmp_path / "session_index.jsonl", "--out", out]
    assert b"1 up to date" in subprocess.run(command, capture_output=True).stderr


def test_a_side_file_that_was_absent_is_noticed(tmp_path):
    records = [json.loads(line) for line in (SAMPLES / "qwen-code/session.jsonl").read_text().splitlines()]
    log = write_lines(tmp_path / "chats/session.jsonl", records)
    folder = tmp_path / "subagents" / records[0]["sessionId"]
    write_lines(folder / "agent-a.jsonl", [record | {"isSidechain": True, "agentId": "a"} for record in records])
    assert [written(log, tmp_path / "out") for _ in range(2)] == [1, 0]
    write_json(folder / "agent-a.meta.json", {"description": "Count the loaves"})
    assert written(log, tmp_path / "out") == 1


def test_what_a_killed_batch_wrote_is_not_up_to_date(tmp_path, monkeypatch):
    logs, out = write_sessions(tmp_path, 2), tmp_path / "out"
    a, b = (write_json(tmp_path / f"{rate}.json", {MODEL: {"input": rate, "output": 1}}) for rate in (1, 2))
    eatif.convert_all(logs, out, prices=a)
    with monkeypatch.context() as killed:
        killed.setattr(State, "save", lambda _: None)
        eatif.convert_all(logs[0], out, prices=b)
    assert [output.input for output in eatif.convert_all(logs, out, prices=a).written] == [str(logs[0])]


def test_two_batches_into_one_folder_keep_both_records(tmp_path):
    (one, other), out = write_sessions(tmp_path, 2), tmp_path / "out"
    eatif.convert_all(one, out, progress=lambda *_: eatif.convert_all(other, out))
    assert written([one, other], out) == 0
