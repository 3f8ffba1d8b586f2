import os
import shutil
import sys

import pytest

import eatif
from eatif.base import spill
from eatif.formats.ale import directory
from eatif.formats.harbor import records
from eatif.pipeline.discover import Discovery, Ref
from eatif.pipeline.folders import RUN_MARKS
from tests.harbor.trials import write_trial
from tests.pipeline.logs import trajectory, write_sessions, write_subagent
from tests.support import write_lines


def inputs_in_memory():
    """Each instance refers to its class."""
    return sys.getrefcount(Ref)


@pytest.fixture
def little_memory(monkeypatch):
    monkeypatch.setattr(spill, "IN_MEMORY", 3)
    monkeypatch.setattr(spill, "PAGE", 2)


@pytest.mark.parametrize("size", range(9))
def test_a_spilled_list_is_a_list(little_memory, size):
    items = [f"item {number}" for number in range(size)]
    spilled = spill.SpilledList(items)
    assert list(zip(spilled, spilled, strict=True)) == list(zip(items, items, strict=True))
    assert [spilled[at] for at in range(-size, size)] == items * 2
    assert (len(spilled), spilled[1:-1]) == (size, items[1:-1])


def test_a_spilled_dict_sorts_as_python_does(little_memory):
    keys = ["b", "\udcff", "\uffff", "a b", "\U0001f35e", "a", "é", "B"]
    spilled = spill.SpilledDict()
    assert [spilled.add(key, (place, None)) for place, key in enumerate(keys * 2)] == [True] * 8 + [False] * 8
    assert list(spilled.sorted_items()) == sorted((key, (place, None)) for place, key in enumerate(keys))
    assert (spilled.get("\udcff"), spilled.get("c")) == ((1, None), None)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_batch_on_disk_gives_the_same_in_the_same_order(request, tmp_path, jobs):
    logs = write_sessions(tmp_path / "logs", 12)
    write_subagent(logs[3], "log3", "helper")
    write_lines(tmp_path / "lines.jsonl", [trajectory(f"Answer {number}") for number in range(9)])
    eatif.convert_all(logs[:5], tmp_path / "exports")
    os.symlink(tmp_path / "logs", tmp_path / "same")
    (tmp_path / "trajectory.json").write_text("{")

    def outcome():
        matches = eatif.search("Answer", [tmp_path, logs[7]], jobs=jobs)
        return list(matches), matches.coverage, eatif.stats(tmp_path, by="session", jobs=jobs, cache=False)

    matches, coverage, _ = in_memory = outcome()
    assert (len(matches), len(coverage.skipped), coverage.folded, len(coverage.failures)) == (22, 5, 1, 1)
    request.getfixturevalue("little_memory")
    assert outcome() == in_memory


def test_a_job_is_never_in_memory_whole(tmp_path, little_memory):
    trial, before = write_trial(tmp_path), inputs_in_memory()
    for number in range(100):
        shutil.copytree(trial, tmp_path / f"job/{number}")
    with Discovery(tmp_path / "job", {"jobs": 1}) as found:
        counts = [count for _, count in found.run(lambda _: (inputs_in_memory() - before, []))]
    assert len(counts) == 100
    assert 0 < max(counts) < 20


def test_the_walk_knows_every_name_that_marks_a_run():
    assert {records.CONFIG, records.RESULT, directory.ORIGIN_LOG, *directory._TELLING_KEYS} == RUN_MARKS
