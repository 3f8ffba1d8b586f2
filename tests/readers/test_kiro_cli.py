from pathlib import Path

import pytest

import eatif
from tests.readers.figures import converted, messages, records_of, statuses, totals
from tests.support import SAMPLES, codes, results, write_lines

SAMPLE = SAMPLES / "kiro-cli/session.jsonl"


def entry(kind, identity, *blocks, **fields):
    content = [{"kind": "text", "data": block} if isinstance(block, str) else block for block in blocks]
    return {"version": "v1", "kind": kind, "data": {"message_id": identity, "content": content, **fields}}


def exchange(name):
    return [entry("Prompt", f"p{name}", name), entry("AssistantMessage", f"a{name}", name.lower())]


def use(name, **arguments):
    return {"kind": "toolUse", "data": {"toolUseId": "t", "name": name, "input": arguments}}


def result(status="success"):
    return {"kind": "toolResult", "data": {"toolUseId": "t", "content": [], "status": status}}


def turn(*ids, **fields):
    return {"message_ids": ids, "metering_usage": [{"value": 0.25, "unit": "credit"}], **fields}


def write_session(folder, name, entries, turns=(), **fields):
    state = {
        "conversation_metadata": {"user_turn_metadatas": turns},
        "rts_model_state": {"model_info": {"model_id": "claude-haiku-4.5"}},
    }
    metadata = {"session_id": name, "session_created_reason": "subagent", "session_state": state, **fields}
    write_lines(folder / f"{name}.json", [metadata])
    return write_lines(folder / f"{name}.jsonl", entries)


def write_family(folder, **fields):
    call = use("subagent", task="tides", stages=[{"prompt_template": "Look up {task}."}])
    lines = [
        entry("Prompt", "p", "Plan it."),
        entry("AssistantMessage", "a", call),
        entry("ToolResults", "r", result()),
    ]
    write_session(folder, "helper", exchange("Look up tides."), parent_session_id="ferry")
    return write_session(folder, "ferry", lines, **fields)


def test_a_log_gives_failures_changes_and_commits():
    conversion = eatif.convert(SAMPLE)
    trajectory, activity = conversion.trajectory, eatif.extension(conversion.trajectory).activity
    assert (codes(conversion), statuses(trajectory)) == ([], ["completed", "error", "completed"])
    assert (activity.lines_added, activity.lines_removed, [c.sha for c in activity.commits]) == (1, 1, ["4be19c2"])
    assert trajectory.steps[1].reasoning_content == "The timetable is one file."


def test_metadata_gives_the_model_and_credits_and_its_zeros_are_unknown(tmp_path):
    ended = turn("m1", "m2", "m3", "m4", "m5", "m6", end_timestamp="2026-09-21T14:14:00Z", input_token_count=0)
    trajectory = eatif.convert(write_session(tmp_path, "ferry", records_of(SAMPLE), [ended])).trajectory
    assert (trajectory.session_id, trajectory.extra["credits"]) == ("ferry", 0.25)
    assert (trajectory.steps[-1].model_name, trajectory.steps[-1].timestamp) == (
        "claude-haiku-4.5",
        ended["end_timestamp"],
    )
    assert totals(trajectory) == (None, None, None)


def test_turns_that_have_counts_give_totals(tmp_path):
    counted = turn("pA", "aA", input_token_count=10, cache_read_input_token_count=90, output_token_count=4)
    assert totals(eatif.convert(write_session(tmp_path, "ferry", exchange("A"), [counted])).trajectory) == (100, 90, 4)


def test_a_fork_is_a_conversation_that_marks_what_it_inherits(tmp_path):
    turns, lineage = (
        [turn("pA", "aA"), turn("pC", "aC")],
        {"parent_session_id": "ferry", "session_created_reason": "rewind"},
    )
    fork = write_session(tmp_path, "fork", exchange("A") + exchange("C"), turns, **lineage)
    assert codes(eatif.convert(fork)) == ["missing-file"]
    source = write_session(tmp_path, "ferry", exchange("A") + exchange("B"))
    trajectory = eatif.convert(fork).trajectory
    assert [bool(step.is_copied_context) for step in trajectory.steps] == [True, True, False, False]
    assert trajectory.extra["credits"] == 0.25
    assert not eatif.convert(source).trajectory.subagent_trajectories


def test_entries_that_are_written_again_are_copies(tmp_path):
    trajectory = converted(tmp_path, exchange("A") + exchange("A")).trajectory
    assert messages(trajectory) == ["A", "a", "A", "a"]
    assert [bool(step.is_copied_context) for step in trajectory.steps] == [False, False, True, True]


def test_an_interruption_is_no_response(tmp_path):
    lines = [
        entry("Prompt", "p", "Wait."),
        entry("AssistantMessage", "a", use("shell", command="sleep 99")),
        entry("ToolResults", "r", result("error"), results={"t": {"result": "Cancelled"}}),
        entry("AssistantMessage", "b", "Tool uses were interrupted, waiting for the next user prompt"),
    ]
    trajectory = converted(tmp_path, lines).trajectory
    assert (messages(trajectory), statuses(trajectory)) == (["Wait.", ""], ["interrupted"])


def test_earlier_turns_outlast_a_compaction_and_a_clear(tmp_path):
    marks = [entry("Compaction", None, summary="So far."), {"version": "v1", "kind": "Clear"}]
    conversion = converted(tmp_path, exchange("A") + marks + exchange("B"))
    kinds = [eatif.extension(step).kind for step in conversion.trajectory.steps]
    assert (codes(conversion), kinds) == ([], ["prompt", "response", "compaction", "prompt", "response"])


def test_an_image_is_a_list_of_bytes(tmp_path):
    image = {"kind": "image", "data": {"format": "png", "source": {"kind": "bytes", "data": [*b"\x89PNG\r\n\x1a\n"]}}}
    converted(tmp_path, [entry("Prompt", "p", "Look.", image)], media=True).save(tmp_path / "out.json")
    assert [file.read_bytes() for file in (tmp_path / "images").iterdir()] == [b"\x89PNG\r\n\x1a\n"]


def test_a_subagent_is_embedded_under_its_call(tmp_path):
    trajectory = eatif.convert(write_family(tmp_path / "cli")).trajectory
    assert results(trajectory)[0].subagent_trajectory_ref[0].trajectory_id == "helper"
    assert len(eatif.convert_all(tmp_path / "cli", tmp_path / "out").written) == 1


@pytest.mark.parametrize("moved", [False, True])
def test_the_store_is_listed_and_exported(moved, tmp_path, monkeypatch):
    if moved:
        monkeypatch.setenv("KIRO_HOME", str(tmp_path))
    folder = (tmp_path if moved else Path.home() / ".kiro") / "sessions/cli"
    write_family(folder, title="Tides", cwd="/work/ferry", updated_at="2026-09-21T14:14:00Z")
    [session] = eatif.sessions()
    assert (session.id, session.title, session.cwd) == ("ferry", "Tides", "/work/ferry")
    assert session.updated_at == "2026-09-21T14:14:00.000Z"
    assert len(eatif.export_session("fer").trajectory.subagent_trajectories) == 1
