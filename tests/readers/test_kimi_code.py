from pathlib import Path

import pytest

import eatif
from tests.readers.figures import converted, messages, off_step, records_of, statuses, totals
from tests.support import SAMPLES, codes, results, write_lines

WIRE, STREAM = SAMPLES / "kimi-code/wire.jsonl", SAMPLES / "kimi-code/stream.jsonl"
HEADER = {"type": "metadata", "protocol_version": "1.5", "created_at": 1}


def event(kind, **fields):
    return {"type": "context.append_loop_event", "event": {"type": kind, **fields}}


def appended(text, role="user", kind="user", **fields):
    message = {"role": role, "content": [{"type": "text", "text": text}], "origin": {"kind": kind}, **fields}
    return {"type": "context.append_message", "message": message}


def prompt(text):
    return [{"type": "turn.prompt", "input": [{"type": "text", "text": text}]}, appended(text)]


def tokens(count):
    return {"inputOther": count, "output": 1}


def usage(count):
    return {"type": "usage.record", "model": "kimi-k2", "usage": tokens(count), "usageScope": "turn"}


BEGIN = event("step.begin")


def said(text):
    return event("content.part", part={"type": "text", "text": text})


def answer(text, count):
    return [BEGIN, usage(count), said(text), event("step.end", usage=tokens(count))]


DELEGATION = [
    HEADER,
    *prompt("Count the frames."),
    BEGIN,
    event("tool.call", toolCallId="c", name="Agent", args={}),
    {"type": "subagent.spawned", "subagentId": "agent-0", "parentToolCallId": "c", "description": "Count"},
    {"type": "subagent.completed", "subagentId": "agent-0", "usage": tokens(7)},
    event("tool.result", toolCallId="c", result={"output": "agent_id: agent-0\nstatus: completed"}),
    event("step.end", usage=tokens(10)),
]


def write_session(root, main, state=None, **others):
    folder = root / "sessions/wd_apiary/session_one"
    write_lines(folder / "state.json", [state or {}])
    for name, records in others.items():
        write_lines(folder / "agents" / name.replace("_", "-") / "wire.jsonl", records)
    return write_lines(folder / "agents/main/wire.jsonl", main)


def test_a_wire_counts_each_prompt_and_request_once():
    conversion = eatif.convert(WIRE)
    trajectory = conversion.trajectory
    assert codes(conversion) == []
    assert [step.source for step in trajectory.steps] == ["system", "user", "agent", "system", "agent"]
    assert totals(trajectory) == (4720, 4300, 46)
    assert off_step(trajectory) == [("compaction", 70, 9)]
    assert trajectory.final_metrics.extra["off_step_usage"]["entries"][0]["model"] == "claude-sonnet-4-6"
    assert eatif.extension(trajectory).activity.lines_added == 1


def test_the_stream_names_its_session_and_tells_a_failed_command():
    trajectory = eatif.convert(STREAM).trajectory
    assert (trajectory.session_id, trajectory.agent.version) == ("session_apiary", "2.11.1")
    assert statuses(trajectory) == ["error", "completed"]
    assert totals(trajectory) == (None, None, None)


@pytest.mark.parametrize(
    ("lines", "beside"),
    [
        ([BEGIN, said("Ten."), event("step.end", usage=tokens(5)), usage(5)], []),
        ([BEGIN, usage(5), said("Ten.")], []),
        ([BEGIN, *answer("Ten.", 5)], []),
        ([BEGIN, usage(3), *answer("Ten.", 5)[1:]], [("retry", 3, 1)]),
    ],
    ids=["after its end", "without an end", "after a failed attempt", "after a paid attempt"],
)
def test_a_step_has_its_usage_once(lines, beside, tmp_path):
    trajectory = converted(tmp_path, [HEADER, *prompt("How many?"), *lines]).trajectory
    assert (messages(trajectory), totals(trajectory)[0], off_step(trajectory)) == (["How many?", "Ten."], 5, beside)


def test_a_prompt_that_steers_a_running_turn_is_kept(tmp_path):
    steer = {"type": "turn.steer", "input": [{"type": "text", "text": "Go."}]}
    lines = [HEADER, *prompt("Go."), *answer("One.", 1), steer, appended("Go."), *answer("Two.", 1)]
    assert messages(converted(tmp_path, lines).trajectory) == ["Go.", "One.", "Go.", "Two."]


def test_undone_turns_are_off_step_usage(tmp_path):
    lines = [HEADER, *prompt("A"), *answer("a", 1), *prompt("B"), *answer("b", 2), {"type": "context.undo", "count": 1}]
    trajectory = converted(tmp_path, [*lines, *prompt("C"), *answer("c", 4)]).trajectory
    assert (messages(trajectory), off_step(trajectory)) == (["A", "a", "C", "c"], [("rewound", 2, 1)])


def test_a_fork_marks_what_it_inherits(tmp_path):
    lines = [HEADER, *prompt("A"), *answer("a", 1), {"type": "forked"}, *prompt("B"), *answer("b", 2)]
    steps = converted(tmp_path, lines).trajectory.steps
    assert [bool(step.is_copied_context) for step in steps] == [True, True, False, False]


@pytest.mark.parametrize("has_notices", [True, False])
def test_a_subagent_is_embedded_under_its_call(has_notices, tmp_path):
    main = [line for line in DELEGATION if has_notices or not line["type"].startswith("subagent.")]
    trajectory = eatif.convert(write_session(tmp_path, main, agent_0=[HEADER, *answer("Ten.", 7)])).trajectory
    assert results(trajectory)[0].subagent_trajectory_ref[0].trajectory_id == "session_one-agent-0"
    assert (totals(trajectory)[0], off_step(trajectory)) == (17, [])
    assert len(eatif.convert_all(tmp_path / "sessions", tmp_path / "out").written) == 1


def test_a_subagent_whose_wire_is_gone_still_counts(tmp_path):
    conversion = eatif.convert(write_session(tmp_path, DELEGATION))
    assert (codes(conversion), off_step(conversion.trajectory)) == (["missing-file"], [("subagent", 7, 1)])


def test_an_image_is_read_from_its_blob(tmp_path):
    image = {"type": "image_url", "imageUrl": {"url": "blobref:image/png;ab12"}}
    wire = write_session(tmp_path, [HEADER, {"type": "turn.prompt", "input": [image]}])
    (wire.parent / "blobs").mkdir()
    (wire.parent / "blobs/ab12").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(30))
    eatif.convert(wire, media=True).save(tmp_path / "out.json")
    assert [file.stat().st_size for file in (tmp_path / "images").iterdir()] == [38]


@pytest.mark.parametrize("moved", [False, True])
def test_the_store_is_listed_and_exported(moved, tmp_path, monkeypatch):
    if moved:
        monkeypatch.setenv("KIMI_CODE_HOME", str(tmp_path))
    state = {"title": "Hives", "updatedAt": 1790000000000}
    root = tmp_path if moved else Path.home() / ".kimi-code"
    write_session(root, records_of(WIRE), state, agent_0=[HEADER, *answer("Ten.", 7)])
    [session] = eatif.sessions()
    assert (session.id, session.title, session.cwd) == ("session_one", "Hives", "/work/apiary")
    assert session.updated_at == "2026-09-21T14:13:20.000Z"
    assert len(eatif.export_session("session_o").trajectory.subagent_trajectories) == 1
