import os
import shutil
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import eatif
from eatif.pipeline import cache, cache_file
from eatif.pipeline.folders import CACHE_FILE
from eatif.statistics import summary
from tests.harbor.trials import document, write_trial
from tests.pipeline.logs import MODEL, recorded_totals, trajectory, turn, write_json, write_session, write_subagent
from tests.redaction.values import TOKEN
from tests.support import SAMPLES, write_lines

QUESTIONS = [{}, {"by": "tool"}, {"by": "day,session", "since": "2026-11-05T09:04Z"}, {"model": "home-*"}]
BASH = ("Bash", {"command": "ls sourdough"})


@pytest.fixture
def store(tmp_path):
    parent = write_session(tmp_path / "store/a.jsonl", "a", turn("a", tool=BASH), recorded_totals(3050, 205))
    write_subagent(parent, "a", "helper", turn("h", 1, tokens=(2000, 0, 100)))
    write_session(tmp_path / "store/b.jsonl", "b", turn("b", 7, model="home-made"))
    return tmp_path / "store"


@pytest.fixture
def kept():
    return Path(os.environ["EATIF_CACHE_DIR"], CACHE_FILE)


@pytest.fixture
def reads(monkeypatch):
    """The name of each file that is read for its figures."""
    names, read = [], summary.read
    monkeypatch.setattr(summary, "read", lambda ref, reading: names.append(Path(ref.path).name) or read(ref, reading))
    return names


def paths_in(kept):
    with closing(sqlite3.connect(kept)) as database:
        return {Path(os.fsdecode(path)).name for (path,) in database.execute("SELECT path FROM entries")}


def test_cached_figures_are_the_fresh_ones_after_every_change(store, tmp_path, reads):
    def read_again(**options):
        reads.clear()
        cached = [eatif.stats(store, **question, **options) for question in QUESTIONS for _ in range(2)]
        names = sorted(reads)
        assert cached[::2] == cached[1::2] == [eatif.stats(store, cache=False, **q, **options) for q in QUESTIONS]
        assert cached[0].total not in seen
        seen.append(cached[0].total)
        return names

    seen = []
    assert read_again() == ["a.jsonl", "b.jsonl"]
    write_session(store / "b.jsonl", "b", turn("b", 7, model="home-made"), turn("c", 8))
    assert read_again() == ["b.jsonl"]
    helper = write_subagent(store / "a.jsonl", "a", "second", turn("s", 2, tokens=(7000, 0, 100)))
    assert read_again() == ["a.jsonl"]
    write_session(store / "fork.jsonl", "fork", turn("a", tool=BASH, copied_from="a"), turn("f", 5))
    assert read_again() == ["fork.jsonl"]
    helper.write_bytes(helper.read_bytes().replace(b"7000", b"8000"))
    os.utime(helper, (1, 1))
    assert read_again() == ["a.jsonl"]
    prices = write_json(tmp_path / "prices.json", {"home-made": {"input": 1, "output": 2}})
    assert read_again(prices=prices) == ["a.jsonl", "b.jsonl", "fork.jsonl"]
    write_json(prices, {"home-made": {"input": 3, "output": 2}})
    assert read_again(prices=prices) == ["a.jsonl", "b.jsonl", "fork.jsonl"]
    (store / "a.jsonl").unlink()
    assert read_again(prices=prices) == ["agent-helper.jsonl", "agent-second.jsonl"]
    (store / "b.jsonl").unlink()
    assert read_again(prices=prices) == []


@pytest.mark.parametrize("jobs", [1, 2])
def test_every_sample_gives_the_same_report_from_the_cache(jobs, reads):
    first, fresh = eatif.stats(SAMPLES, by="session", jobs=jobs), eatif.stats(SAMPLES, by="session", cache=False)
    reads.clear()
    assert eatif.stats(SAMPLES, by="session", jobs=1) == first == fresh
    assert not reads


def test_a_trial_that_is_graded_again(tmp_path):
    for reward in (0.0, 1.0):
        write_trial(tmp_path, reward=reward, files={"agent/trajectory.json": document()})
        assert eatif.stats(tmp_path).total.mean_reward == reward


def test_findings_and_skips_are_named_as_each_call_spells_them(store, monkeypatch, reads):
    with open(store / "b.jsonl", "a") as log:
        log.write('{"type": "assis')
    (store / "notes.txt").write_text("rye")
    write_json(store / "unnamed.json", trajectory())
    eatif.stats(store, by="session")
    reads.clear()
    monkeypatch.chdir(store.parent)
    report = eatif.stats("store", by="session")
    assert not reads
    assert [Path(item.path).parts for item in (*report.coverage.findings, *report.coverage.skipped)] == [
        ("store", "b.jsonl"),
        ("store", "notes.txt"),
    ]
    assert report == eatif.stats("store", by="session", cache=False)


def test_other_code_reads_again(store, monkeypatch, reads):
    eatif.stats(store)
    monkeypatch.setattr(cache, "_code_version", lambda: "the next commit")
    eatif.stats(store)
    assert reads == ["a.jsonl", "b.jsonl"] * 2


@pytest.mark.skipif(sys.platform == "win32", reason="TZ")
def test_another_local_zone_gives_other_days(store):
    command = [sys.executable, "-m", "eatif", "stats", store, "--by", "day"]
    for zone, day in (("UTC", b"2026-11-05"), ("HST10", b"2026-11-04")):
        assert day in subprocess.run(command, env=os.environ | {"TZ": zone}, capture_output=True, check=True).stdout


def test_it_holds_no_text_and_no_credential(store, kept):
    write_session(store / "c.jsonl", "c", turn("c", tool=(TOKEN, {})))
    write_session(store / "d.jsonl", "d", cwd=f"/mnt/{TOKEN}")
    for by in ("tool", "repo"):
        assert eatif.stats(store, by=by).total.sessions == 4
        content = kept.read_bytes()
        assert MODEL.encode() in content
        assert not [text for text in ("Question", "Answer", "sourdough", TOKEN) if text.encode() in content]


@pytest.mark.skipif(sys.platform != "linux", reason="its usual folder")
def test_it_is_private_and_in_the_users_cache_folder(store, monkeypatch, tmp_path):
    monkeypatch.delenv("EATIF_CACHE_DIR")
    for given, folder in (("", Path.home() / ".cache"), (str(tmp_path / "xdg"), tmp_path / "xdg")):
        monkeypatch.setenv("XDG_CACHE_HOME", given)
        eatif.stats(store)
        modes = [stat.S_IMODE(path.stat().st_mode) for path in (folder / "eatif", *(folder / "eatif").iterdir())]
        assert modes == [0o700, 0o600]


def test_each_switch_turns_it_off(cli, store, kept, monkeypatch):
    eatif.stats(store, cache=False)
    assert cli("stats", store, "--no-cache").status == 0
    monkeypatch.setenv("EATIF_NO_CACHE", "1")
    eatif.stats(store)
    assert not kept.exists()


def test_the_entries_of_deleted_files_and_lines_go(store, kept, tmp_path):
    lines = write_lines(tmp_path / "runs.jsonl", [trajectory(f"Bake {n}") for n in range(300)])
    eatif.stats([store, lines])
    size = kept.stat().st_size
    shutil.rmtree(store)
    write_lines(lines, [trajectory("Bake"), trajectory("Mill")])
    eatif.stats(lines)
    assert paths_in(kept) == {"runs.jsonl", kept.parent.name}
    assert kept.stat().st_size < size / 4


def test_copies_of_archives_and_streams_are_not_kept(store, kept, tmp_path):
    eatif.stats([shutil.make_archive(tmp_path / "store", "zip", store), trajectory()])
    assert paths_in(kept) == {kept.parent.name}


def test_a_cache_among_the_inputs_is_no_input(store, monkeypatch):
    fresh = eatif.stats(store, cache=False)
    monkeypatch.setenv("EATIF_CACHE_DIR", str(store / "cache"))
    assert eatif.stats(store) == eatif.stats(store) == fresh


def test_damage_anywhere_costs_time_only(store, kept, reads):
    fresh = eatif.stats(store)
    sound = kept.read_bytes()
    places = [at for at in range(0, len(sound), 47) if sound[at]]
    flipped = (sound[:at] + bytes([sound[at] ^ 1]) + sound[at + 1 :] for at in places)
    for damaged in (*flipped, sound[: len(sound) // 2], b"", b"no database " * 99):
        kept.write_bytes(damaged)
        assert eatif.stats(store) == fresh
    reads.clear()
    assert (eatif.stats(store), reads) == (fresh, [])


@pytest.mark.parametrize(
    ("lock", "read"), [("IMMEDIATE", ["c.jsonl"]), ("EXCLUSIVE", ["a.jsonl", "b.jsonl", "c.jsonl"])]
)
def test_a_cache_that_another_run_holds(store, kept, monkeypatch, reads, lock, read):
    monkeypatch.setattr(cache_file, "_SECONDS_TO_WAIT", 0)
    eatif.stats(store)
    write_session(store / "c.jsonl", "c")
    reads.clear()
    with closing(sqlite3.connect(kept)) as other:
        other.execute(f"BEGIN {lock}")
        assert (eatif.stats(store).total.sessions, reads) == (3, read)
    assert "a.jsonl" in paths_in(kept)


def test_a_cache_that_cannot_be_written_is_still_read(store, kept, monkeypatch, reads):
    eatif.stats(store)
    write_session(store / "c.jsonl", "c")
    connect, before = sqlite3.connect, kept.read_bytes()

    def read_only(path, *arguments, **options):  # no file mode holds back root
        return connect(path and f"{kept.as_uri()}?mode=ro", *arguments, uri=True, **options)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    assert (eatif.stats(store).total.sessions, reads[2:], kept.read_bytes()) == (3, ["c.jsonl"], before)


def test_a_folder_that_cannot_be_made(store, monkeypatch):
    monkeypatch.setenv("EATIF_CACHE_DIR", str(store / "a.jsonl/cache"))
    assert eatif.stats(store) == eatif.stats(store, cache=False)


def test_an_entry_that_goes_during_the_run(store, kept, monkeypatch):
    fresh, results = eatif.stats(store), cache_file.CacheFile.results

    def after_another_run(self, tickets):
        with closing(sqlite3.connect(kept)) as other, other:
            other.executemany("DELETE FROM entries WHERE id = ?", [ticket[:1] for ticket in tickets[:1]])
        return results(self, tickets)

    monkeypatch.setattr(cache_file.CacheFile, "results", after_another_run)
    assert eatif.stats(store) == fresh


def test_a_result_under_another_key_is_not_taken(store, kept):
    fresh = eatif.stats(store)
    with closing(sqlite3.connect(kept)) as database, database:
        database.execute("UPDATE entries SET result = (SELECT result FROM entries ORDER BY length(result) DESC)")
    assert eatif.stats(store) == fresh


def test_runs_at_the_same_time_agree(store, reads):
    command = [sys.executable, "-m", "eatif", "stats", store, "--report", "json"]
    runs = [subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) for _ in range(4)]
    outputs = {(run.communicate()[0], run.returncode) for run in runs}
    fresh = subprocess.run([*command, "--no-cache"], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=True)
    assert outputs == {(fresh.stdout, 0)}
