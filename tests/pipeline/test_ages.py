import os
from datetime import datetime

import pytest

import eatif
from eatif.pipeline import ages, conversion
from eatif.statistics import summary
from tests.harbor.trials import write_trial
from tests.pipeline.logs import recorded_totals, turn, write_session, write_subagent

SINCE = "2026-11-15T00:00Z"


def written(path, day):
    moment = datetime.fromisoformat(f"2026-11-{day:02}T12:00Z").timestamp()
    for place in (path, *path.rglob("*")):
        os.utime(place, (moment, moment))
    return path


@pytest.fixture
def disk(monkeypatch):
    """No test can set when a file was last changed, so here that is when it was modified."""
    monkeypatch.setattr(ages, "_changed_at", os.path.getmtime)
    monkeypatch.setattr(ages.time, "time", lambda: 1800000000)


@pytest.fixture
def reads(monkeypatch):
    names, read = [], conversion.read
    for module in (conversion, summary):
        monkeypatch.setattr(module, "read", lambda ref, *rest: names.append(ref.path[-9:]) or read(ref, *rest))
    return names


@pytest.mark.parametrize("verb", [eatif.stats, lambda *paths, **options: eatif.search("Answer", *paths, **options)])
def test_a_file_that_was_written_earlier_is_not_read(tmp_path, disk, reads, verb):
    written(write_session(tmp_path / "old.jsonl", "old"), 5)
    written(write_session(tmp_path / "new.jsonl", "new", turn("new", day=20)), 20)
    result = verb(tmp_path, since=SINCE)
    list(getattr(result, "groups", result))
    assert (reads, result.coverage.read, result.coverage.unselected) == (["new.jsonl"], 1, 1)


def test_a_subagent_that_went_on_keeps_its_parent(tmp_path, disk):
    parent = written(write_session(tmp_path / "old.jsonl", "old"), 5)
    written(write_subagent(parent, "old", "late", turn("late", day=20)), 20)
    assert eatif.stats(tmp_path, since=SINCE).total.requests == eatif.stats(parent, since=SINCE).total.requests == 1


def test_a_fork_still_has_its_old_parents_sums_taken_off(tmp_path, disk):
    written(write_session(tmp_path / "parent.jsonl", "parent", turn("p"), recorded_totals(1050, 105)), 5)
    turns = turn("p", copied_from="parent"), turn("f", day=20), recorded_totals(2057, 206)
    turns += turn("g", day=21), recorded_totals(3057, 306)
    written(write_session(tmp_path / "fork.jsonl", "fork", *turns), 20)
    report = eatif.stats(tmp_path, since=SINCE)
    assert (report.total.input_tokens, report.coverage.read, report.coverage.unselected) == (2007, 1, 1)


def test_any_file_of_a_folder_or_a_database_counts(tmp_path, disk):
    since = datetime.fromisoformat(SINCE).timestamp()
    trial, database = written(write_trial(tmp_path), 5), tmp_path / "store.db"
    database.touch()
    written(database, 5)
    assert [ages.was_written_before(str(path), since) for path in (trial, database)] == [True, True]
    written(trial / "result.json", 20)
    (tmp_path / "store.db-wal").touch()
    written(tmp_path / "store.db-wal", 20)
    assert [ages.was_written_before(str(path), since) for path in (trial, database)] == [False, False]


@pytest.mark.skipif(os.name == "nt", reason="no time of the last change")
def test_a_time_that_was_set_back_hides_nothing(tmp_path):
    os.utime(write_session(tmp_path / "new.jsonl", "new", turn("new", day=20)), (1, 1))
    assert eatif.stats(tmp_path, since=SINCE).total.requests == 1
