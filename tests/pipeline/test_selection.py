import json
from datetime import date

import pyarrow.parquet
import pytest

import eatif
from tests.pipeline.graded import write_run
from tests.support import write_lines

EVERYTHING = {"rye", "bun", "pie", "void"}
CASES = [
    ({}, EVERYTHING),
    ({"since": "2026-11-08"}, {"bun", "pie", "void"}),
    ({"since": "2026-11-10T10:00+01:00", "until": "2026-11-10T09:00Z"}, {"bun"}),
    ({"until": date(2026, 11, 12)}, {"rye", "bun"}),
    ({"since": "60d"}, {"pie", "void"}),
    ({"only_harness": "Miller"}, {"bun"}),
    ({"model": "gpt-5"}, {"pie"}),
    ({"model": "claude-*", "task": "rye"}, {"rye"}),
    ({"task": "sweet/*"}, {"bun", "pie"}),
    ({"min_reward": 0}, {"rye", "bun", "pie"}),
    ({"min_reward": 0.5}, {"rye", "pie"}),
]


@pytest.fixture
def job(tmp_path):
    job = tmp_path / "job"
    write_run(job, "rye", "plain/rye", 1)
    write_run(job, "bun", "sweet/bun", 0, agent="miller", time="2026-11-10T09:00:00Z")
    write_run(job, "pie", "sweet/pie", 0.5, model="openai/gpt-5", time="2026-11-20T09:00:00Z")
    write_run(job, "void", "void", 1, time=None, reward_is_valid=False, started_at="2026-11-21T09:00:00Z")
    return job


def names(sessions):
    return {session.partition("-")[0].partition(".")[0] for session in sessions}


@pytest.mark.parametrize(("selection", "expected"), CASES)
def test_every_command_keeps_the_same_runs(cli, job, tmp_path, selection, expected):
    flags = [f"--{name.removeprefix('only_').replace('_', '-')}={value}" for name, value in selection.items()]

    def run(*arguments):
        status, out, err = cli(*arguments, *flags)
        assert status == 0
        assert (f"{4 - len(expected)} not selected" in err) == (expected != EVERYTHING)
        return out

    report = json.loads(run("stats", job, "--by", "session", "--report", "json"))
    assert names(group["name"] for group in report["groups"]) == expected
    lines = run("search", "bake", job, "--report", "json").splitlines()
    assert names(json.loads(line)["session_id"] for line in lines) == expected
    run("tables", job, "--out", "tables")
    assert names(pyarrow.parquet.read_table("tables/trajectories.parquet")["session_id"].to_pylist()) == expected
    run("convert", job, "--format", "atif", "--out", "all.jsonl")
    assert names(one.session_id for one in eatif.load_all("all.jsonl")) == expected
    run("view", job, "--out", "pages/")
    assert names(page.name for page in (tmp_path / "pages").glob("*.html")) - {"index"} == expected


@pytest.mark.parametrize(("selection", "expected"), CASES)
def test_python_keeps_them_too(job, tmp_path, selection, expected):
    lines = write_lines(tmp_path / "job.jsonl", (json.loads(path.read_bytes()) for path in job.iterdir()))
    for source in (job, lines):
        loaded = list(eatif.load_all(source, **selection))
        assert names(one.session_id for one in loaded) == expected
        assert not any(map(eatif.extension, loaded))
    eatif.convert_all(job, tmp_path / "out")
    batch = eatif.convert_all(job, tmp_path / "out", **selection)
    assert (len(batch.written + batch.up_to_date), batch.coverage.unselected) == (len(expected), 4 - len(expected))


def test_one_of_several_names_is_enough(job):
    assert eatif.stats(job, task=["rye", "pie"]).total.runs == 2


def test_an_empty_selection(cli, job):
    assert list(eatif.load_all(job, task="cake")) == []
    assert eatif.stats(job, task="cake").groups == []
    for command in (("tables", job, "--out", "t"), ("convert", job, "--out", "a.jsonl"), ("convert", job / "rye.json")):
        status, _, err = cli(*command, "--task", "cake")
        assert status == 1 and "the selection" in err


@pytest.mark.parametrize("wrong", [("--since", "May"), ("--since", "1d", "--until", "2d"), ("--min-reward", "nan")])
def test_a_wrong_selection_is_a_usage_error(cli, job, wrong):
    assert cli("convert", job, *wrong).status == 2
