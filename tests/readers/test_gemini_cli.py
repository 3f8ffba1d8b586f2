import json
import shutil

import pytest

import eatif
from eatif.readers import gemini_cli
from eatif.readers.kit.reading import Log
from tests.readers.figures import converted, messages, off_step, records_of, statuses, totals
from tests.support import SAMPLES, calls, codes, kinds, results, write_lines

FOLDER = SAMPLES / "gemini-cli"
HEADER = {"sessionId": "s1", "projectHash": "9f2c"}
ACKNOWLEDGEMENT = "Got it. Thanks for the additional context!"
RESTART = {"$set": {"sessionId": "s1"}}


def user(identity, *parts):
    return {"id": identity, "type": "user", "content": [{"text": p} if isinstance(p, str) else p for p in parts]}


def gemini(identity, words="", **fields):
    tokens = {"input": 100, "output": 10, "total": 110}
    return {"id": identity, "type": "gemini", "content": words, "model": "gemini-2.5-flash", "tokens": tokens} | fields


def written(identity, words):
    return {"id": identity, "type": "gemini", "content": [{"text": words}]}


def answer(identity, output, name="run_shell_command"):
    return {"functionResponse": {"id": identity, "name": name, "response": {"output": output}}}


def shell(identity, *parts, status="success"):
    return {"id": identity, "name": "run_shell_command", "args": {}, "status": status, "result": list(parts)}


def test_the_session_sample():
    conversion = eatif.convert(FOLDER / "session.jsonl")
    trajectory, facts = conversion.trajectory, eatif.extension(conversion.trajectory)
    assert codes(conversion) == []
    assert messages(trajectory) == ["Why is the rye burnt?", "Looking.", "Lowered to 220.", "Context compacted"]
    assert trajectory.steps[1].reasoning_content == "**Heat**\nThe oven log will tell."
    assert (facts.session.title, facts.workspace.cwd) == ("Burnt rye", "/work/bakery")
    assert "/work/bakery/GEMINI.md" in str(facts.memory)
    assert (facts.activity.lines_added, facts.activity.files_touched) == (1, ["/work/bakery/rye.md"])
    assert [result.source_call_id for result in trajectory.steps[1].observation.results] == ["c1", "c2", "c3"]
    assert eatif.extension(results(trajectory)[1]).attachments[0].media_type == "image/png"
    assert (totals(trajectory), off_step(trajectory)) == ((1400, 300, 75), [("rewound", 600, 25)])


def test_a_subagent_is_found_in_the_folder_named_for_its_parent(tmp_path):
    chats = shutil.copytree(FOLDER, tmp_path / "chats")
    main = (chats / "session.jsonl").rename(chats / "session-2026-11-05T09-00-7d41c0b2.jsonl")
    (run,) = eatif.extension(eatif.convert(main).trajectory).subagent_runs
    assert (run.trajectory_id, run.tool_call_id, run.agent_type) == ("b52", "c3", "generalist")
    assert gemini_cli.parent_log(Log(next(chats.glob("*/b52.jsonl")))) == main


@pytest.mark.parametrize("session_id", ["../other", "..", "."])
def test_a_session_id_names_no_other_folder(tmp_path, session_id):
    for folder in ("other", ".", "chats"):
        write_lines(tmp_path / folder / "x.jsonl", [HEADER, user("1", "Private.")])
    trajectory = converted(tmp_path / "chats", [HEADER | {"sessionId": session_id}, user("1", "Hi.")]).trajectory
    assert trajectory.subagent_trajectories is None


def test_the_older_document_is_read_and_yields_to_its_migrated_twin(tmp_path):
    old = shutil.copy(FOLDER / "document.json", tmp_path / "session-1.json")
    assert messages(eatif.convert(old).trajectory) == ["How hot is the oven?", "It is at 240."]
    assert gemini_cli.parent_log(Log(old)) is None
    new = write_lines(tmp_path / "session-1.jsonl", [HEADER])
    assert gemini_cli.parent_log(Log(old)) == new


@pytest.mark.parametrize(
    ("tokens", "expected"),
    [
        ({"input": 100, "cached": 60, "output": 10, "thoughts": 5, "tool": 7, "total": 122}, (107, 60, 15)),
        ({"input": 100, "cached": 60, "output": 10, "thoughts": 5, "total": 175}, (160, 60, 15)),
        ({"input": 40, "cached": 60, "output": 10}, (100, 60, 10)),
        ({"input": 100, "output": 10, "thoughts": 5, "total": 110}, (100, 0, 10)),
    ],
)
def test_the_total_tells_how_the_counts_overlap(tmp_path, tokens, expected):
    assert totals(converted(tmp_path, [HEADER, gemini("1", "Hi.", tokens=tokens)]).trajectory) == expected


def replacing(form, old, new):
    if form == "snapshot":
        return [{"$set": {"messages": new}}]
    return [*new, {"$patch": {"removeIds": [message["id"] for message in old]}}]


@pytest.mark.parametrize("form", ["snapshot", "patch"])
def test_compaction_keeps_the_old_turns_and_leaves_out_their_copies(tmp_path, form):
    def compacted(number):
        copies = [user(f"c{number}", "Again."), written(f"d{number}", "Done.")]
        return [user(f"a{number}", "In short: rye."), written(f"b{number}", ACKNOWLEDGEMENT), *copies]

    first, second = ([user(f"u{n}", "Again."), gemini(f"g{n}", "Done.")] for n in (1, 2))
    lines = [HEADER, *first, RESTART, *replacing(form, first, compacted(1)), *second, RESTART]
    trajectory = converted(tmp_path, lines + replacing(form, compacted(1) + second, compacted(2))).trajectory
    assert kinds(trajectory) == ["prompt", "response", "compaction"] * 2
    assert totals(trajectory) == (200, 0, 20)


def test_a_repeated_prompt_just_before_a_compaction_is_no_copy(tmp_path):
    turn = [user("1", "Again."), gemini("2", "Done."), user("3", "Again.")]
    summary = [
        RESTART,
        user("4", "In short: rye."),
        written("5", ACKNOWLEDGEMENT),
        {"$patch": {"removeIds": ["1", "2"]}},
    ]
    trajectory = converted(tmp_path, [HEADER, *turn, *summary]).trajectory
    assert kinds(trajectory) == ["prompt", "response", "prompt", "compaction"]


def test_a_history_written_again_to_mask_output_adds_nothing(tmp_path):
    old = [user("1", "Bake."), gemini("2", toolCalls=[shell("c", answer("c", "long"))]), user("3", answer("c", "long"))]
    new = [user("4", "Bake."), written("5", ""), user("6", answer("c", "masked"))]
    trajectory = converted(tmp_path, [HEADER, *old, *new, {"$set": {"messages": new}}]).trajectory
    assert (kinds(trajectory), [result.content for result in results(trajectory)]) == (["prompt", "response"], ["long"])


def test_a_resume_that_removes_a_prompt_with_hook_context_loses_nothing(tmp_path):
    prompt = user("1", "<hook_context>Cold day</hook_context>\n\nBake.", "<hook_context>Oven on</hook_context>")
    lines = [HEADER, prompt, gemini("2", "Done."), RESTART, {"$patch": {"removeIds": ["1"]}}, user("3", "Bake.")]
    trajectory = converted(tmp_path, lines).trajectory
    assert messages(trajectory) == ["Bake.", "Done.", "Bake."]
    assert [entry.text for entry in eatif.extension(trajectory.steps[0]).context] == ["Cold day", "Oven on"]


def test_a_rewind_to_an_unknown_message_is_reported_and_deletes_nothing(tmp_path):
    conversion = converted(tmp_path, [HEADER, user("1", "Bake."), {"$rewindTo": "lost"}])
    assert (messages(conversion.trajectory), codes(conversion)) == (["Bake."], ["broken-chain"])


def test_each_call_takes_its_own_result_from_the_batch(tmp_path):
    batch = [answer("a", "first"), answer("b", "second")]
    lines = [HEADER, gemini("1", toolCalls=[shell("a", *batch), shell("b", *batch)]), user("2", *batch)]
    assert [result.content for result in results(converted(tmp_path, lines).trajectory)] == ["first", "second"]


@pytest.mark.parametrize(
    ("output", "status", "expected"),
    [
        (
            "<untrusted_context>\nOutput: no\nExit Code: 2\nProcess Group PGID: 7\n</untrusted_context>",
            "success",
            "error",
        ),
        ("Output: ok\nError: (none)\nExit Code: 0\nSignal: 0\nBackground PIDs: (none)", "success", "completed"),
        ("Output: a log says\nExit Code: 1\nand goes on\nProcess Group PGID: 7", "success", "completed"),
        ("Output: \nSignal: 9", "success", "error"),
        ("Output: half", "cancelled", "interrupted"),
    ],
)
def test_a_commands_trailer_tells_whether_it_failed(tmp_path, output, status, expected):
    lines = [HEADER, gemini("1", toolCalls=[shell("c", answer("c", output), status=status)])]
    assert statuses(converted(tmp_path, lines).trajectory) == [expected]


def test_calls_logged_after_a_notice_stay_with_their_response(tmp_path):
    lines = [
        HEADER,
        gemini("1", "Baking.", toolCalls=[shell("c", status="scheduled")]),
        {"id": "2", "type": "info", "content": "Request cancelled."},
        gemini("3", tokens=None, toolCalls=[shell("c", status="cancelled")]),
    ]
    trajectory = converted(tmp_path, lines).trajectory
    assert (messages(trajectory), len(calls(trajectory)), statuses(trajectory)) == (["Baking."], 1, ["interrupted"])
    assert eatif.extension(trajectory).activity.interruptions == 1


def test_a_command_that_the_user_ran_is_no_prompt(tmp_path):
    lines = [HEADER, user("1", "I ran the following shell command:\n```sh\nls\n```"), user("2", "Bake.")]
    assert messages(converted(tmp_path, lines).trajectory) == ["Bake."]


def test_the_stream_sample():
    conversion = eatif.convert(FOLDER / "stream.jsonl")
    trajectory = conversion.trajectory
    assert (codes(conversion), messages(trajectory)) == ([], ["Is the loaf done?", "Looking.", "It is done."])
    assert trajectory.steps[1].reasoning_content == "A look will tell."
    assert eatif.extension(calls(trajectory)[0]).mcp_server == "camera"
    assert eatif.extension(results(trajectory)[0]).attachments[0].media_type == "image/png"
    assert results(trajectory)[1].content == "Not found.\nNo timer.txt in /work/bakery"
    assert statuses(trajectory) == ["completed", "error"]
    assert (totals(trajectory), trajectory.final_metrics.extra["reasoning_tokens"]) == ((1100, 200, 50), 10)


def test_the_stats_of_appended_runs_add_up_and_a_killed_run_is_reported(tmp_path):
    run = records_of(FOLDER / "stream.jsonl")
    conversion = converted(tmp_path, run + run + run[:-1])
    assert (totals(conversion.trajectory), codes(conversion)) == ((2200, 400, 100), ["usage-lower-bound"])


def test_an_alias_gives_way_to_the_model_that_answered(tmp_path):
    init, *rest = records_of(FOLDER / "stream.jsonl")
    assert converted(tmp_path, [init | {"model": "auto"}, *rest]).trajectory.agent.model_name == "gemini-2.5-flash"


def test_output_format_json_counts_its_stats_at_one_level(tmp_path):
    tokens = {"input": 40, "prompt": 100, "candidates": 10, "cached": 60, "thoughts": 5, "tool": 0, "total": 115}
    stats = {"models": {"gemini-2.5-flash": {"tokens": tokens, "roles": {"main": {"tokens": tokens}}}}}
    (path := tmp_path / "out.json").write_text(json.dumps({"response": "Done.", "stats": stats}, indent=2))
    trajectory = eatif.convert(path).trajectory
    assert (messages(trajectory), totals(trajectory)) == (["Done."], (100, 60, 15))
