"""What the options that leave things out keep and count. tests/laws shows that the rest goes."""

import hashlib
import json
import shutil

import msgspec
import pytest

import eatif
from eatif.formats.ale.episode import Episode
from eatif.model.transcript import (
    Commit,
    Compaction,
    Delegation,
    MemoryFile,
    Prompt,
    Record,
    RecordedTotals,
    Response,
    Spend,
    ToolCall,
    ToolResult,
    Transcript,
    Usage,
)
from eatif.pipeline.exporting import export
from eatif.pipeline.options import settings_of
from tests.laws.documents import ENCODED_PNG, PNG
from tests.support import SAMPLES, calls, family, results, write_lines

SUBAGENT_LOG = SAMPLES / "claude-code/session/subagents/agent-b41c9e07.jsonl"


def from_messages(*messages, children=(), facts=None, **options):
    transcript = Transcript(harness="x", messages=list(messages), subagents=list(children), **facts or {})
    return export(transcript, settings_of(options), extended=True)


def document(*steps, **more):
    numbered = [
        {"step_id": number, "source": "agent", "message": "Done"} | step for number, step in enumerate(steps, 1)
    ]
    return {"schema_version": "ATIF-v1.7", "agent": {"name": "baker", "version": "2"}, "steps": numbered, **more}


def from_document(data, **options):
    return eatif.convert(data, format="atif", **options).trajectory


def test_the_facts_of_a_run_stay():
    moment = "2026-11-05T09:30:00+01:00"
    facts = {"episode_id": "e1", "run_id": "r-1", "task_path": "bake/rye loaf", "variant_index": 0, "reward": 0.5}
    facts |= {"instruction": "Bake it.", "status": "timeout", "started_at": moment, "ended_at": moment}
    facts |= {"total_duration_ms": 9, "timestamps_are_parse_times": False}
    facts |= {"job_name": "night shift", "trial_name": "rye__a1", "agent_label": "baker", "rewards": {"crust": 0.5}}
    facts |= {"reward_is_valid": True, "exception_type": "AgentTimeoutError", "model_label": "gpt-5"}
    facts |= {"step_rewards": {"mix": {"crust": 1}}}
    assert facts.keys() == set(Episode.__struct_fields__)
    trajectory = from_document(
        document({}, extra=facts | {"log": "x"}, final_metrics={"extra": facts}), reasoning=False
    )
    assert (trajectory.extra, trajectory.final_metrics.extra) == (facts, facts)


def test_numbers_and_flags_stay_and_lists_of_numbers_go():
    extra = {"retries": 0, "cached": False, "ids": [1, 2], "details": {"hour": 3, "note": "x"}, "stop_reason": "stop"}
    trajectory = from_document(document({"extra": extra, "metrics": {"extra": extra}}), subagents=False)
    assert trajectory.steps[0].extra == {"retries": 0, "cached": False, "stop_reason": "stop"}
    assert trajectory.steps[0].metrics.extra == trajectory.steps[0].extra | {"details": {"hour": 3}}


def test_a_key_that_is_not_unicode_costs_no_extension():
    data = document({}, extra={"\ud83d": 1, "eatif": {"version": "EATIF-v1.0", "\ud83d": "x", "context_records": 3}})
    trajectory = eatif.convert(json.dumps(data).encode(), reasoning=False).trajectory
    assert eatif.extension(trajectory).context_records == 3


def test_nothing_of_our_own_extensions_goes_but_what_is_left_out():
    facts = {"memory": [MemoryFile("CLAUDE.md", "project")], "off_step": [Spend(Usage(5), kind="title")]}
    facts["recorded"] = RecordedTotals([Spend(Usage(7))], 1.5, "totals")
    call = ToolCall("c", "Write", {"path": "a.py", "content": "ghp_" + "aB3" * 12}, code_mode=True)
    messages = [
        Prompt("Go"),
        Response(calls=[call], model="m", usage=Usage(1)),
        ToolResult("c", "ok"),
        Compaction("So"),
    ]
    whole, less = (from_messages(*messages, facts=facts, reasoning=on) for on in (True, False))
    whole.extra["eatif"]["options"]["reasoning"] = False
    assert eatif.dumps(less) == eatif.dumps(whole)


@pytest.mark.parametrize(
    ("option", "left"),
    [("reasoning", [None, None, None]), ("tool_output", [None, [2], [-0.5]]), ("subagents", [[1], [2], [-0.5]])],
)
def test_token_ids_go_with_the_text_that_they_spell(option, left):
    metrics = {"prompt_token_ids": [1], "completion_token_ids": [2], "logprobs": [-0.5]}
    metrics = from_document(document({"metrics": metrics}), **{option: False}).steps[0].metrics
    assert [metrics.prompt_token_ids, metrics.completion_token_ids, metrics.logprobs] == left


@pytest.mark.parametrize(
    ("option", "left"),
    [("reasoning", ["a", "b", None]), ("tool_output", ["a", None, None]), ("subagents", ["a", "b", None])],
)
def test_a_context_entry_loses_its_text_only_if_it_may_quote_what_is_left_out(option, left):
    records = [
        Record("x_hook", "a", "nothing"),
        Record("x_hook", "b", "tool_output"),
        Record("x_hook", "c", "anything"),
    ]
    entries = eatif.extension(from_messages(Prompt("Go"), *records, **{option: False})).trailing_context
    assert [(entry.title, entry.text) for entry in entries] == [("X hook", text) for text in left]


def test_a_title_stays_if_the_agent_typed_it():
    made = [
        ToolCall("a", "shell", {"command": ["sh", "git commit -m 'Add rye'"]}, title="git commit"),
        ToolCall("b", "shell", {"command": "git cherry-pick 77b0e4d"}, title="Success. Updated rye.toml"),
    ]
    answers = [ToolResult("a", "[main 3fa9c21] Add rye"), ToolResult("b", "[main 88c1f5e] Add spelt")]
    answers[1].commits = [Commit("99d2a6f")]
    trajectory = from_messages(Response(calls=made), *answers, tool_output=False)
    assert [eatif.extension(call).title for call in calls(trajectory)] == ["git commit", None]
    commits = eatif.extension(trajectory).activity.commits
    assert [(c.sha, c.title) for c in commits] == [("3fa9c21", "Add rye"), ("88c1f5e", None), ("99d2a6f", None)]


@pytest.mark.parametrize("format", ["eatif", "ale"])
def test_only_relayed_messages_are_emptied_in_an_export_as_in_its_log(format):
    messages = [Prompt("skill", False, "tool"), Prompt("Go", True), Response("Yes"), Delegation("report")]
    messages += [Prompt("More", False, "agent"), Compaction("So far"), Response("Done")]
    text = b"".join(eatif.convert(from_messages(*messages), format=format).chunks())
    for trajectory in (from_messages(*messages, tool_output=False), eatif.convert(text, tool_output=False).trajectory):
        assert [step.message for step in trajectory.steps] == ["", "Go", "Yes", "", "More", "Context compacted", "Done"]
        assert [result.content for result in results(trajectory)] == ["So far"]
        assert eatif.extension(trajectory).omissions.tool_outputs == 2


def test_the_task_and_the_system_prompt_of_a_trajectory_stay():
    task = {"source": "user", "message": "Bake", "extra": {"eatif": {"kind": "prompt", "human": False}}}
    renewed = {"source": "system", "message": "New rules", "extra": {"eatif": {"kind": "system_prompt"}}}
    steps = [{"source": "system", "message": "Rules"}, task, {}, renewed, {"source": "user", "message": "Again"}, {}]
    trajectory = from_document(document(*steps), tool_output=False)
    assert [step.message for step in trajectory.steps] == ["Rules", "Bake", "Done", "New rules", "Again", "Done"]


def test_each_trajectory_counts_what_it_lost_once():
    turn = [
        Response(reasoning="a"),
        Response(reasoning="b", calls=[ToolCall("c", "Task", {}), ToolCall("d", "ls", {})]),
    ]
    child = Transcript(session_id="s", parent_call_id="c", messages=[Response(reasoning="c")])
    once = from_messages(*turn, ToolResult("d", "x"), children=[child], reasoning=False, tool_output=False)
    for trajectory in (once, eatif.convert(once, reasoning=False, tool_output=False).trajectory):
        omissions = [eatif.extension(member).omissions for member in family(trajectory)]
        assert [(item.reasoning, item.tool_outputs) for item in omissions] == [(2, 1), (1, 0)]
    extension = eatif.extension(eatif.convert(once, subagents=False).trajectory)
    assert (msgspec.structs.astuple(extension.options), extension.omissions.subagent_runs) == ((False,) * 3, 1)


@pytest.mark.parametrize("flag", [{"is_sidechain": True}, {"eatif": {"sidechain": True}}])
def test_a_subagents_steps_among_its_parents_go_with_their_tokens(flag):
    def step(message, tokens, **more):
        return {"message": message, "metrics": {"prompt_tokens": tokens}, **more}

    theirs = {"total_cache_read_input_tokens": 30, "reward": 1}
    steps = [step("Go", 100), *(step("whisper", 10, extra=flag | {"agent_id": name}) for name in "aab"), step("End", 5)]
    data = document(
        *steps, session_id="s", final_metrics={"total_prompt_tokens": 135, "total_steps": 5, "extra": theirs}
    )
    trajectory = eatif.convert(data, subagents=False).trajectory
    assert [(step.step_id, step.message) for step in trajectory.steps] == [(1, "Go"), (2, "End")]
    assert (trajectory.final_metrics.total_prompt_tokens, trajectory.final_metrics.total_steps) == (105, 2)
    assert (eatif.extension(trajectory).omissions.subagent_runs, eatif.validate(trajectory).findings) == (2, [])
    assert trajectory.final_metrics.extra == {"reward": 1}
    assert eatif.strip(trajectory) == from_document(data, subagents=False)
    assert eatif.extension(eatif.convert(eatif.convert(data).trajectory, subagents=False).trajectory).accounting is None


@pytest.mark.parametrize("is_exported", [False, True])
def test_a_subagent_without_its_parent_is_left_out_too(is_exported, tmp_path):
    orphan = shutil.copy(SUBAGENT_LOG, tmp_path / "orphan.jsonl")
    if is_exported:
        orphan = eatif.convert(orphan).save(tmp_path / "orphan.json")
    with pytest.raises(eatif.InputError, match="--no-subagents leaves out"):
        eatif.convert(orphan, subagents=False)
    batch = eatif.convert_all([orphan, SAMPLES / "pi/session.jsonl"], tmp_path / "out", subagents=False, jobs=1)
    assert (len(batch.written), batch.coverage.failures) == (1, [])
    assert [skipped.path for skipped in batch.coverage.skipped] == [str(orphan)]


def test_a_page_does_not_hold_a_left_out_image_whose_hash_a_call_names(tmp_path):
    image = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": ENCODED_PNG}}
    call = {"type": "tool_use", "id": "c", "name": "fetch", "input": {"sha256": hashlib.sha256(PNG).hexdigest()}}
    turns = {"assistant": call, "user": {"type": "tool_result", "tool_use_id": "c", "content": [image]}}
    lines = [{"type": role, "message": {"role": role, "content": [block]}} for role, block in turns.items()]
    log = write_lines(tmp_path / "log.jsonl", lines)
    pages = (eatif.render_page(log, harness="claude-code", tool_output=on) for on in (True, False))
    assert [ENCODED_PNG in page for page in pages] == [True, False]


def test_a_trajectory_without_totals_loses_its_sidechain_and_counts_its_reasoning():
    counted = {"eatif": {"message_indexes": [1.0]}}  # as another tool may have saved it
    data = document({"reasoning_content": "Hm", "extra": counted}, {"extra": {"is_sidechain": True}})
    trajectory = eatif.convert(data, reasoning=False, subagents=False).trajectory
    assert [eatif.extension(step).message_indexes for step in trajectory.steps] == [[1]]
    assert eatif.extension(trajectory).omissions.reasoning == 1


def test_an_unpriced_subagent_takes_the_unknown_cost_with_it():
    child = Transcript(session_id="s", messages=[Response("Hm", usage=Usage(30), model="unpriced")])
    child.recorded = RecordedTotals([Spend(Usage(40), "unpriced")], use="totals")
    answer = Response("Done", usage=Usage(100, cost_usd=0.25))
    whole, own = (from_messages(answer, children=[child], subagents=on).final_metrics for on in (True, False))
    assert (whole.total_cost_usd, whole.extra["totals_source"]) == (None, "recorded")
    assert (own.total_prompt_tokens, own.total_cost_usd, own.extra) == (100, 0.25, None)


def test_only_a_compaction_keeps_its_observation():
    def boundary(kind):
        observation = {"results": [{"content": kind}]}
        return {"source": "system", "observation": observation, "extra": {"context_management": {"type": kind}}}

    trajectory = from_document(document(boundary("compaction"), boundary("pruning")), tool_output=False)
    assert [result.content for result in results(trajectory)] == ["compaction", None]


def test_a_subagent_takes_its_reference_and_only_its_own_off_step_usage_with_it():
    child = Transcript(session_id="s", parent_call_id="c", messages=[Response("Hm")], off_step=[Spend(Usage(5))])
    turn, facts = Response(calls=[ToolCall("c", "Task", {})]), {"off_step": [Spend(Usage(7))]}
    trajectory = from_messages(turn, children=[child], facts=facts, subagents=False)
    assert trajectory.steps[0].observation is None
    assert trajectory.final_metrics.extra["off_step_usage"]["input_tokens"] == 7
