import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import eatif
from tests.readers.figures import converted, messages, off_step, records_of, statuses, totals
from tests.support import SAMPLES, calls, codes, results, write_lines

SAMPLE = SAMPLES / "antigravity/transcript.jsonl"


def step(index, kind, content="", source="MODEL", **fields):
    time = f"2026-09-21T14:00:{index:02}Z"
    return {"step_index": index, "source": source, "type": kind, "created_at": time, "content": content, **fields}


def prompt(index, text):
    return step(index, "USER_INPUT", f"<USER_REQUEST>\n{text}\n</USER_REQUEST>", "USER_EXPLICIT")


def response(index, text="", *tools, **fields):
    return step(index, "PLANNER_RESPONSE", text, tool_calls=[{"name": name, "args": {}} for name in tools], **fields)


def write_log(root, conversation, steps, name="transcript.jsonl"):
    return write_lines(root / "brain" / conversation / ".system_generated/logs" / name, steps)


def varint(number):
    return bytes([number]) if number < 128 else bytes([number % 128 + 128]) + varint(number // 128)


def proto(fields):
    return b"".join(
        varint(field * 8) + varint(value) if type(value) is int else varint(field * 8 + 2) + varint(len(value)) + value
        for field, value in fields.items()
    )


def write_database(root, conversation, metadata):
    (root / "conversations").mkdir()
    with closing(sqlite3.connect(root / "conversations" / f"{conversation}.db")) as database, database:
        database.executescript("CREATE TABLE steps (idx, metadata); CREATE TABLE gen_metadata (idx, data)")
        database.executemany("INSERT INTO steps VALUES (?, ?)", metadata.items())
        generation = proto({1: proto({3: 1016, 21: b"Gemini 2.5 Pro (High)"})})
        database.execute("INSERT INTO gen_metadata VALUES (0, ?)", (generation,))


def write_family(root):
    launch = step(2, "GENERIC", 'Created the following subagents:\n{\n  "conversationId":  "helper"\n}')
    task = step(0, "SYSTEM_MESSAGE", "[Message] timestamp=2026 sender=kiln content=Read it.", "SYSTEM")
    write_log(root, "helper", [task, response(1, "1200")])
    return write_log(root, "kiln", [prompt(0, "Ask a helper."), response(1, "", "invoke_subagent"), launch])


def test_a_transcript_gives_the_request_the_arguments_and_the_outcomes():
    conversion = eatif.convert(SAMPLE)
    trajectory, facts = conversion.trajectory, eatif.extension(conversion.trajectory)
    assert codes(conversion) == []
    assert messages(trajectory) == ["Lower the kiln's limit.", "", "The limit is 1200 now."]
    assert [calls(trajectory)[0].arguments[key] for key in ("CommandLine", "WaitMsBeforeAsync")] == ["make check", 500]
    assert statuses(trajectory) == ["error", "completed"]
    assert (facts.activity.lines_added, facts.activity.lines_removed) == (2, 1)
    assert (facts.session.title, trajectory.steps[1].model_name) == ("Lowering Kiln Limit", "gemini-3.5-flash")
    assert totals(trajectory) == (None, None, None)


def test_usage_and_the_model_come_from_the_database(tmp_path):
    stats = {2: {1: 1016, 2: 900, 3: 40, 5: 8000, 9: 30}, 5: {1: 1050, 2: 47, 3: 3}, 7: {1: 1016, 2: 100, 3: 5}}
    write_database(tmp_path, "kiln", {index: proto({9: proto(counts)}) for index, counts in stats.items()})
    trajectory = eatif.convert(write_log(tmp_path, "kiln", records_of(SAMPLE))).trajectory
    assert (totals(trajectory), off_step(trajectory)) == ((9000, 8000, 45), [("checkpoint", 47, 3)])
    first = trajectory.steps[1]
    assert (first.model_name, first.metrics.extra["reasoning_tokens"]) == ("gemini-2.5-pro", 30)
    assert first.metrics.cost_usd > 0


@pytest.mark.parametrize("cell", [b"\x4a\x7f\x01", b"\x48\x80", b"\x0f"])
def test_a_damaged_database_costs_only_the_usage(cell, tmp_path):
    write_database(tmp_path, "kiln", {2: cell})
    conversion = eatif.convert(write_log(tmp_path, "kiln", records_of(SAMPLE)))
    assert (codes(conversion), len(conversion.trajectory.steps)) == (["unreadable-file"], 3)


def test_newer_transcripts_have_their_own_counts_and_compactions(tmp_path):
    counts = {"input_tokens": 10, "cache_read_tokens": 200, "output_tokens": 3}
    checkpoint = step(3, "CHECKPOINT", "{{ CHECKPOINT 0 }} So far.", "SYSTEM", input_tokens=50, output_tokens=4)
    lines = [prompt(0, "Go."), response(1, "A", **counts), response(2, "B", **counts), checkpoint]
    trajectory = converted(tmp_path, lines).trajectory
    assert (totals(trajectory), off_step(trajectory)) == ((420, 400, 6), [("checkpoint", 50, 4)])
    assert eatif.extension(trajectory.steps[-1]).kind == "compaction"


@pytest.mark.parametrize(
    ("later", "answered"),
    [
        ([step(3, "GENERIC", "second")], {"call_1_1": "second"}),
        ([step(3, "GENERIC", "second"), step(2, "GENERIC", "first")], {"call_1_0": "first", "call_1_1": "second"}),
        ([step(2, "SYSTEM_MESSAGE", "", "SYSTEM"), step(3, "GENERIC", "first")], {"call_1_0": "first"}),
        ([step(2, "GENERIC", "begun", status="RUNNING"), step(2, "GENERIC", "first")], {"call_1_0": "first"}),
    ],
    ids=["one is missing", "out of turn", "after a notice", "written again"],
)
def test_results_go_to_their_calls(later, answered, tmp_path):
    trajectory = converted(tmp_path, [prompt(0, "Go."), response(1, "", "view_file", "list_dir"), *later]).trajectory
    assert {result.source_call_id: result.content for result in results(trajectory)} == answered


def test_steps_whose_numbers_start_over_are_all_kept(tmp_path):
    lines = [prompt(0, "A"), response(1, "a"), prompt(0, "B"), response(1, "b")]
    assert messages(converted(tmp_path, lines).trajectory) == ["A", "a", "B", "b"]


def test_cut_text_is_reported_unless_the_full_transcript_has_it(tmp_path):
    cut = response(1, "Fi\n<truncated 9 bytes>\nng", truncated_fields=["content"])
    log = write_log(tmp_path, "kiln", [prompt(0, "Go."), cut])
    assert codes(eatif.convert(log)) == ["missing-file"]
    for name in ("transcript_full.jsonl", "chunks/transcript_full/00000000.jsonl"):
        write_log(tmp_path, "kiln", [prompt(0, "Go."), response(1, "Firing, cooling")], name)
    conversion = eatif.convert(log)
    assert (codes(conversion), messages(conversion.trajectory)) == ([], ["Go.", "Firing, cooling"])
    assert len(eatif.convert_all(tmp_path / "brain", tmp_path / "out").written) == 1


def test_a_subagent_is_embedded_or_reported(tmp_path):
    log = write_family(tmp_path)
    trajectory = eatif.convert(log).trajectory
    assert results(trajectory)[0].subagent_trajectory_ref[0].trajectory_id == "helper"
    assert eatif.extension(trajectory.subagent_trajectories[0].steps[0]).kind == "agent_message"
    assert len(eatif.convert_all(tmp_path / "brain", tmp_path / "out").written) == 1
    (tmp_path / "brain/helper").rename(tmp_path / "gone")
    assert codes(eatif.convert(log)) == ["missing-file"]


@pytest.mark.parametrize("surface", ["antigravity", "antigravity-cli", "antigravity-ide"])
def test_the_store_is_listed_and_exported(surface):
    root = Path.home() / ".gemini" / surface
    write_family(root)
    write_lines(root / "history.jsonl", [{"workspace": "/else"}, {"conversationId": "kiln", "workspace": "/work/kiln"}])
    [session] = eatif.sessions()
    assert (session.id, session.title, session.cwd) == ("kiln", "Ask a helper.", "/work/kiln")
    assert session.updated_at == "2026-09-21T14:00:02.000Z"
    assert len(eatif.export_session("kil").trajectory.subagent_trajectories) == 1
