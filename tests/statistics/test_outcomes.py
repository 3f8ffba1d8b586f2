import csv
import io
import json
import re

import duckdb
import pytest

import eatif
from tests.harbor.trials import write_trial
from tests.pipeline.graded import write_run
from tests.pipeline.logs import MODEL, write_session
from tests.support import ROOT


@pytest.fixture
def job(tmp_path):
    for task, rewards in {"rye": (1, 0, 0, 0), "bun": (1, 1, 0.5)}.items():
        for number, reward in enumerate(rewards):
            write_run(tmp_path / "job", f"{task}{number}", task, reward)
    write_run(tmp_path / "job", "void", "bun", 0, time=None, reward_is_valid=False)
    return tmp_path / "job"


def test_the_results_of_a_job(job):
    result = eatif.stats(job, by="task")
    assert [(row.name, row.runs, row.graded, row.passed, row.pass_at_k) for row in result.groups] == [
        ("bun", 4, 3, 2, {2: 1.0}),
        ("rye", 4, 4, 1, {2: 0.5, 4: 1.0}),
    ]
    total = result.total
    assert (total.pass_rate, total.mean_reward, total.pass_at_k) == (3 / 7, 0.5, {2: 0.75})
    assert total.cost_per_pass_usd == pytest.approx(0.07 / 3)


def test_a_run_without_steps_stands_in_the_row_of_its_model(job):
    assert [(row.name, row.runs) for row in eatif.stats(job).groups] == [(f"relay--{MODEL}", 8)]


def test_exports_and_other_sessions_do_not_change_the_results(job, tmp_path):
    expected = eatif.stats(job).total
    eatif.convert(job / "rye0.json").save(tmp_path / "copy.json")
    write_session(tmp_path / "other.jsonl", "other")
    total = eatif.stats(tmp_path).total
    assert (total.runs, total.passed, total.cost_per_pass_usd) == (8, 3, expected.cost_per_pass_usd)


def test_an_unknown_cost_is_no_cheap_pass(job):
    write_run(job, "lost", "rye", 1, time=None)
    assert eatif.stats(job).total.cost_per_pass_usd is None


@pytest.mark.parametrize("other", [{"agent": "miller"}, {"model": "home-made"}])
def test_attempts_of_two_agents_are_not_pooled(tmp_path, other):
    for number in range(2):
        write_run(tmp_path, f"good{number}", "rye", 1)
        write_run(tmp_path, f"bad{number}", "rye", 0, **other)
    assert eatif.stats(tmp_path).total.pass_at_k == {2: 0.5}


def test_every_report_has_the_results(cli, job):
    report = json.loads(cli("stats", job, "--by", "task,agent", "--report", "json").out)
    assert (report["by"], report["groups"][0]["keys"]) == ("task,agent", {"task": "bun", "agent": "baker"})
    assert report["total"]["pass_at_k"] == {"2": 0.75}
    *_, rye, _, note = cli("stats", job, "--by", "task,agent").out.splitlines()
    assert rye.split()[:10] == ["rye", "baker", "4", "4", "1", "25.0%", "0.250", "50.0%", "100.0%", "$0.0400"]
    assert note.endswith("leave out: 1.")
    rows = csv.DictReader(io.StringIO(cli("stats", job, "--by", "task,agent", "--report", "csv").out))
    assert [(row["task"], row["passed"], row["pass_at_4"]) for row in rows] == [("bun", "2", ""), ("rye", "1", "1.0")]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", "\tx", " =1"])
def test_a_name_stays_text_in_a_spreadsheet(tmp_path, name):
    write_run(tmp_path, "one", name, -1)
    (row,) = csv.DictReader(io.StringIO(eatif.stats(tmp_path, by="task").csv()))
    assert (row["task"], row["mean_reward"]) == (f"'{name}", "-1.0")


def test_the_documented_query_agrees(cli, job):
    assert cli("tables", job, "--out", "tables").status == 0
    query = re.findall(r"(?s)```sql\n(.*?)```", (ROOT / "docs/tables.md").read_text(encoding="utf-8"))[-1]
    groups = eatif.stats(job, by=["task", "agent"]).groups
    assert duckdb.sql(query).fetchall() == [(*g.keys.values(), g.runs, g.graded, g.pass_rate) for g in groups]


@pytest.mark.parametrize("format", [None, "eatif", "ale"])
def test_a_trial_without_a_log_is_an_attempt_of_its_model(tmp_path, format):
    """The job calls the model gpt-4o, and the log otherwise."""
    job = tmp_path / "job"
    write_trial(job, "sum__a1", agent="claude-code", reward=0.0)
    write_session(write_trial(job, "sum__a2", agent="claude-code") / "agent/sessions/projects/app/a.jsonl", "a")
    if format:
        eatif.convert_all(job, job := tmp_path / "out", format=format)
    assert [(group.name, group.pass_at_k) for group in eatif.stats(job).groups] == [(MODEL, {2: 1.0})]
