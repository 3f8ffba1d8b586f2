"""Codex threads that span several rollouts: subagents, forks and reverts."""

import json
import sys

import pytest

import eatif
from eatif.readers import codex
from eatif.readers.codex import index
from eatif.readers.kit.reading import Log
from tests.readers.codex_lines import (
    call,
    count,
    did,
    exchange,
    header,
    item,
    messages,
    off_step,
    output,
    prompt,
    prompt_tokens,
    reply,
    spawned_by,
    uuid,
    write_rollout,
)
from tests.support import codes, kinds, results, write_lines

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

FIRST_TURN = exchange("a", 1, 100)


@pytest.fixture
def day(tmp_path):
    return tmp_path / ".codex/sessions/2026/09/21"


def spawn(second):
    return [call(f"c{second}", "spawn_agent"), output(f"c{second}", json.dumps({"agent_id": uuid(second)}))]


def subagent(folder, second, parent=0):
    return write_rollout(folder, [header(second, **spawned_by(parent)), *exchange("task", second + 1, 70)])


def compressed(path):
    twin = path.with_name(f"{path.name}.zst")
    twin.write_bytes(zstd.compress(path.read_bytes()))
    return twin


def children(trajectory):
    return [child.session_id for child in trajectory.subagent_trajectories or ()]


def copied(trajectory):
    return [bool(step.is_copied_context) for step in trajectory.steps]


class TestSubagents:
    def test_they_are_found_across_the_store_and_linked(self, day):
        started = did("SubAgentActivity", id="c", kind="started", agent_thread_id=uuid(10))
        report = item("agent_message", author="/root/taste", recipient="/root", content="Message Type: FINAL_ANSWER")
        lines = [header(), *prompt("a", 1), call("c", "spawn_agent"), started, output("c", "{}"), report]
        root = write_rollout(day, lines)
        task = [{"type": "encrypted_content", "encrypted_content": "gAAAAsealed"}]
        own = [item("agent_message", author="/root", recipient="/root/taste", content=task), *spawn(20), count(50)]
        meta = header(10, session_id=uuid(0), **spawned_by(0, agent_path="/root/taste", agent_role="explorer"))
        child = write_rollout(day.with_name("22"), [meta, *own])
        subagent(day.parents[3] / "archived_sessions", 20, parent=10)

        trajectory = eatif.convert(root).trajectory
        (run,) = trajectory.subagent_trajectories
        assert (run.session_id, children(run), run.steps[0].message) == (uuid(10), [uuid(20)], "[encrypted]")
        assert results(trajectory)[0].subagent_trajectory_ref[0].trajectory_id == uuid(10)
        listed = eatif.extension(trajectory).subagent_runs[0]
        assert (listed.title, listed.agent_type) == ("taste", "explorer")
        assert (kinds(trajectory)[-1], kinds(run)[0]) == ("delegation", "agent_message")
        assert trajectory.final_metrics.total_prompt_tokens == 120
        assert (codex.parent_log(Log(child)), codex.parent_log(Log(root))) == (root, None)

    def test_one_that_no_call_names_is_embedded(self, tmp_path):
        root = write_lines(tmp_path / "main.jsonl", [header(), *FIRST_TURN])
        reviewer = header(10, source={"subagent": "review"}, parent_thread_id=uuid(0))
        write_lines(tmp_path / "other.jsonl", [reviewer, *exchange("review", 11, 70)])
        assert children(eatif.convert(root).trajectory) == [uuid(10)]

    def test_a_copy_is_cut_at_its_ordinal(self, day):
        meta = header(10, subagent_history_start_ordinal=2 + len(FIRST_TURN), **spawned_by(0))
        path = write_rollout(day, [meta, header(), *FIRST_TURN, *exchange("task", 11, 70, 170)])
        trajectory = eatif.convert(path).trajectory
        assert (trajectory.session_id, prompt_tokens(trajectory)) == (uuid(10), [70])

    @pytest.mark.parametrize("turn_ids", [(1, 11), (None, None)])
    def test_a_copy_is_known_by_its_turns_or_by_its_parent(self, day, turn_ids):
        first = exchange("a", turn_ids[0], 100)
        root = write_rollout(day, [header(), *first, *spawn(10)])
        write_rollout(day, [header(10, **spawned_by(0)), header(), *first, *exchange("task", turn_ids[1], 70, 170)])
        trajectory = eatif.convert(root).trajectory
        assert messages(trajectory.subagent_trajectories[0]) == ["task", "re: task"]
        assert trajectory.final_metrics.total_prompt_tokens == 170

    def test_a_copied_header_and_equal_counts_prove_no_copy(self, day):
        root = write_rollout(day, [header(), *FIRST_TURN])
        for second in (10, 20):
            write_rollout(day, [header(second, **spawned_by(0)), header(), *exchange("a", second + 1, 100)])
        assert eatif.convert(root).trajectory.final_metrics.total_prompt_tokens == 300

    def test_a_missing_one_is_reported_and_found_once_it_is_there(self, day):
        root = write_rollout(day, [header(), *prompt("a", 1), *spawn(10)])
        assert codes(eatif.convert(root)) == ["missing-file"]
        subagent(day, 10)
        assert children(eatif.convert(root).trajectory) == [uuid(10)]

    def test_nothing_outside_the_store_is_read(self, day, tmp_path):
        root = write_rollout(day, [header(), *prompt("a", 1), *spawn(10)])
        outside = subagent(tmp_path / "elsewhere", 10)
        (day / outside.name).symlink_to(outside)
        assert children(eatif.convert(root).trajectory) == []

    def test_a_cycle_ends_and_leaves_no_file_out(self, day):
        one, other = subagent(day, 10, parent=20), subagent(day, 20, parent=10)
        assert children(eatif.convert(one).trajectory) == [uuid(20)]
        assert [codex.parent_log(Log(path)) for path in (one, other)] == [None, None]


class TestForks:
    def base(self, second=0):
        return {"thread_id": uuid(second), "end_ordinal_exclusive": 1 + len(FIRST_TURN)}

    def test_history_comes_from_the_parents_file_up_to_the_fork(self, day):
        write_rollout(day, [header(), *FIRST_TURN, *exchange("later", 2, 200, 300)])
        meta = header(10, forked_from_id=uuid(0), history_base=self.base())
        path = write_rollout(day, [meta, *exchange("b", 11, 70, 170)])
        trajectory = eatif.convert(path).trajectory
        assert messages(trajectory) == ["a", "re: a", "b", "re: b"]
        assert (copied(trajectory), prompt_tokens(trajectory)) == ([True, True, False, False], [100, 70])
        assert eatif.extension(trajectory).session.parent_session_id == uuid(0)
        assert codex.parent_log(Log(path)) is None

    @pytest.mark.parametrize("base", [0, 10], ids=["missing", "itself"])
    def test_history_that_cannot_be_found_is_reported(self, day, base):
        path = write_rollout(day, [header(10, history_base=self.base(base)), *exchange("b", 11, 70, 170)])
        conversion = eatif.convert(path)
        assert (codes(conversion), prompt_tokens(conversion.trajectory)) == (["missing-file"], [70])

    def test_an_older_fork_holds_a_copy(self, day):
        lines = [header(10, forked_from_id=uuid(0)), header(), *FIRST_TURN, *exchange("b", 11, 70, 170)]
        trajectory = eatif.convert(write_rollout(day, lines)).trajectory
        assert (copied(trajectory), prompt_tokens(trajectory)) == ([True, True, False, False], [100, 70])

    def test_a_fork_appended_to_its_parent_repeats_nothing(self, day):
        fork = [header(10, forked_from_id=uuid(0)), header(), *FIRST_TURN, *exchange("b", 11, 70, 170)]
        assert prompt_tokens(eatif.convert(write_rollout(day, [header(), *FIRST_TURN, *fork])).trajectory) == [100, 70]

    def test_a_revert_goes_on_in_a_new_file(self, day):
        first = write_rollout(day, [header(), *FIRST_TURN, *exchange("undone", 2, 200, 300)])
        second = write_rollout(day, [header(history_base=self.base()), *exchange("b", 11, 70, 170)], revision=10)
        trajectory = eatif.convert(second).trajectory
        assert (messages(trajectory), any(copied(trajectory))) == (["a", "re: a", "b", "re: b"], False)
        assert off_step(trajectory) == [("rewound", 200)]
        assert [codex.parent_log(Log(path)) for path in (first, second)] == [second, None]


class TestStore:
    def test_compressed_rollouts_are_read_once(self, day):
        root = write_rollout(day, [header(), *FIRST_TURN])
        twin, packed = compressed(root), subagent(day, 10)
        compressed(packed)
        packed.unlink()
        compressed(subagent(day, 20))
        assert children(eatif.convert(twin).trajectory) == [uuid(10), uuid(20)]
        assert [codex.parent_log(Log(path)) for path in (twin, root)] == [root, None]

    def test_the_latest_name_is_the_title(self, day):
        names = [{"id": uuid(0), "thread_name": name} for name in ("Rye", "Rye and oats")]
        write_lines(day.parents[3] / "session_index.jsonl", names)
        trajectory = eatif.convert(write_rollout(day, [header(), *FIRST_TURN])).trajectory
        assert eatif.extension(trajectory).session.title == "Rye and oats"

    def test_a_folder_is_searched_once_for_all_of_its_rollouts(self, tmp_path, monkeypatch):
        monkeypatch.setattr(index, "_ENTRIES_PER_USE", 2)
        monkeypatch.setattr(index, "_CLOCK_STEP_NS", 0)
        paths = [write_rollout(tmp_path, [header(second), *prompt("a"), reply("b")]) for second in range(40)]
        peeks, listings = [], []
        peek, scandir = index.peek, index.os.scandir
        monkeypatch.setattr(index, "peek", lambda path: peeks.append(path) or peek(path))
        monkeypatch.setattr(index.os, "scandir", lambda path: listings.append(path) or scandir(path))
        for path in paths:
            eatif.convert(path).save(tmp_path)
        assert len(peeks) == len(paths)
        assert listings.count(str(tmp_path)) <= 2
