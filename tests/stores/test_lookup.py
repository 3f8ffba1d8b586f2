import json
from pathlib import Path

import pytest

import eatif
from eatif.stores import describing
from tests import opencode_stores as opencode
from tests.stored_logs import CLAUDE_ID, THREAD_ID, write_claude, write_rollout


def test_a_unique_prefix_writes_a_file_named_for_the_conversation(cli, tmp_path):
    write_claude(CLAUDE_ID, "Go")
    write_rollout(THREAD_ID)
    assert cli("export", "3f6b").status == 0
    assert cli("export", THREAD_ID, "--format", "atif", "--out", "runs/", "--no-reasoning").status == 0
    assert eatif.load(tmp_path / f"{CLAUDE_ID}.eatif.json").steps[0].message == "Go"
    assert eatif.load(tmp_path / f"runs/{THREAD_ID}.atif.json").agent.name == "codex"


def test_one_conversation_of_a_database(cli):
    stored = opencode.session("ses_a1", opencode.user("One")), opencode.session("ses_b2", opencode.user("Two"))
    database = opencode.write_database(Path.home() / ".local/share/opencode", *stored)
    assert json.loads(cli("export", "ses_b", "--out", "-").out)["steps"][0]["message"] == "Two"
    assert "is an input" in cli("export", "ses_b", "--out", database).err


def test_only_files_named_for_the_id_are_opened(monkeypatch):
    wanted, opened = write_claude(CLAUDE_ID, "Go"), []
    write_claude("another", "No")
    write_rollout(THREAD_ID)
    monkeypatch.setattr(describing, "Preview", lambda path, real=describing.Preview: opened.append(path) or real(path))
    assert eatif.export_session("3f6b").trajectory.session_id == CLAUDE_ID
    assert opened == [wanted]


def test_a_renamed_file_is_still_found():
    path = write_rollout(THREAD_ID)
    path.rename(path.with_name("rollout-kept.jsonl"))
    assert eatif.export_session(THREAD_ID).trajectory.session_id == THREAD_ID


def test_a_whole_id_wins_over_longer_ones():
    write_claude("run-1", "Short")
    write_claude("run-12", "Long")
    assert eatif.export_session("run-1").trajectory.steps[0].message == "Short"


def test_an_ambiguous_id_lists_the_candidates(cli):
    for name in ("run-1", "run-2", "walk"):
        write_claude(name, f"About {name}")
    status, out, err = cli("export", "run")
    assert (status, out) == (1, "")
    assert "matches 2 conversations" in err
    assert [line.split()[0] for line in err.splitlines()[2:]] == ["run-2", "run-1"]


def test_the_harness_settles_an_id_that_two_use():
    write_claude(THREAD_ID, "Go")
    write_rollout(THREAD_ID)
    with pytest.raises(eatif.InputError, match="name the harness"):
        eatif.export_session(THREAD_ID)
    assert eatif.export_session(THREAD_ID, harness="codex").trajectory.agent.name == "codex"


def test_an_unknown_id_lists_the_closest_or_else_the_newest():
    with pytest.raises(eatif.InputError, match="the stores hold none"):
        eatif.export_session("zzz")
    write_claude(CLAUDE_ID, "Go")
    write_rollout(THREAD_ID, day="2026-03-03")
    with pytest.raises(eatif.InputError, match=f"closest are: {CLAUDE_ID}$"):
        eatif.export_session("3f6b2c1b")
    with pytest.raises(eatif.InputError, match=f"newest are: {THREAD_ID}, {CLAUDE_ID}"):
        eatif.export_session("../*")


def test_an_empty_id_is_a_wrong_call(cli):
    write_claude(CLAUDE_ID, "Go")
    assert cli("export", "").status == 2
