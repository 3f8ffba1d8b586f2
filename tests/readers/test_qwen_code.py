import re

import pytest

import eatif
from eatif.readers import qwen_code
from eatif.readers.kit.reading import Log
from tests.readers.figures import converted, messages, off_step, records_of, totals
from tests.support import SAMPLES, codes, kinds, write_lines

FOLDER = SAMPLES / "qwen-code"


def line(identity, kind, *parts, **fields):
    message = {"parts": [{"text": part} if isinstance(part, str) else part for part in parts]}
    return {"uuid": identity, "sessionId": "s1", "type": kind, "message": message} | fields


def reply(identity, *parts, prompt=100, **fields):
    counts = {"promptTokenCount": prompt, "candidatesTokenCount": 10, "totalTokenCount": prompt + 10}
    return line(identity, "assistant", *parts, usageMetadata=counts, **fields)


def telemetry(identity, prompt, **fields):
    event = {"event.name": "qwen-code.api_response", "input_token_count": prompt, "output_token_count": 10}
    return line(identity, "system", subtype="ui_telemetry", systemPayload={"uiEvent": event | fields})


def call(identity, name):
    return {"functionCall": {"id": identity, "name": name, "args": {}}}


def test_the_session_sample():
    conversion = eatif.convert(FOLDER / "session.jsonl")
    trajectory, facts = conversion.trajectory, eatif.extension(conversion.trajectory)
    assert (codes(conversion), kinds(trajectory)) == ([], ["prompt", "response", "compaction", "response"])
    assert trajectory.steps[1].reasoning_content == "It is too hot."
    assert trajectory.steps[2].observation.results[0].content == "The rye is set to 220."
    assert eatif.extension(trajectory.steps[1]).provider_ids.request_ids == ["chatcmpl-2"]
    assert (facts.session.title, facts.workspace.git_branches, facts.activity.lines_added) == ("Burnt rye", ["main"], 1)
    assert (totals(trajectory), off_step(trajectory)) == ((800, 200, 40), [("compaction", 700, 20)])


@pytest.mark.parametrize(("total", "completion"), [(110, 10), (0, 10), (114, 14)])
def test_thoughts_are_inside_the_output_unless_the_total_says_otherwise(tmp_path, total, completion):
    response = reply("1", "Done.")
    response["usageMetadata"] |= {"thoughtsTokenCount": 4, "totalTokenCount": total}
    assert totals(converted(tmp_path, [response]).trajectory) == (100, 0, completion)


def test_a_subagents_lines_join_and_its_telemetry_counts_once(tmp_path):
    lines = [reply("1", call("c1", "agent")), telemetry("2", 300, model="qwen-flash", subagent_name="general")]
    main = write_lines(tmp_path / "chats/s1.jsonl", lines)
    assert off_step(eatif.convert(main).trajectory) == [("subagent", 300, 10)]

    own = [line("a", "user", "Count."), reply("b", "Counting.", prompt=300)]
    own += [line(name, "assistant", call(name, "glob")) for name in ("c2", "c3")]
    own = [entry | {"isSidechain": True, "agentId": "x"} for entry in own]
    file = write_lines(tmp_path / "subagents/s1/agent-x.jsonl", own)
    write_lines(file.with_name("agent-x.meta.json"), [{"toolUseId": "c1", "agentType": "general"}])
    trajectory = eatif.convert(main).trajectory
    (child,) = trajectory.subagent_trajectories
    assert (kinds(child), len(child.steps[1].tool_calls)) == (["agent_message", "response"], 2)
    assert (child.agent.model_name, totals(trajectory), off_step(trajectory)) == ("qwen-flash", (400, 0, 20), [])
    assert eatif.extension(trajectory).subagent_runs[0].tool_call_id == "c1"
    assert qwen_code.parent_log(Log(file)) == main


def test_a_server_that_repeats_its_response_id_merges_no_steps(tmp_path):
    lines = [entry for n in "12" for entry in (telemetry(f"t{n}", 100, response_id="same"), reply(n, "Done."))]
    assert totals(converted(tmp_path, lines).trajectory) == (200, 0, 20)


def test_a_rewind_moves_the_spend_off_the_steps(tmp_path):
    rewind = line("3", "system", subtype="rewind", parentUuid=None)
    lines = [line("1", "user", "Bake."), telemetry("t", 100), reply("2", "Done."), rewind, line("4", "user", "Wait.")]
    trajectory = converted(tmp_path, lines).trajectory
    assert (messages(trajectory), off_step(trajectory)) == (["Wait."], [("rewound", 100, 10)])


def test_a_fork_marks_its_copies(tmp_path):
    trajectory = converted(
        tmp_path, [reply("1", "Old.", forkedFrom={"sessionId": "s0"}), reply("2", "New.")]
    ).trajectory
    assert [step.is_copied_context for step in trajectory.steps] == [True, None]
    assert eatif.extension(trajectory).session.parent_session_id == "s0"


def test_only_what_a_person_typed_is_human(tmp_path):
    hook = "<qwen:user-prompt-submit-context>\nCold day\n</qwen:user-prompt-submit-context>"
    lines = [
        line("1", "user", "Bake.", hook, provenance="real_user"),
        line("2", "user", "Check the oven.", subtype="cron", provenance="system"),
        line("3", "user", "The task ended.", subtype="notification"),
    ]
    trajectory = converted(tmp_path, lines).trajectory
    assert (messages(trajectory)[0], kinds(trajectory)) == ("Bake.", ["prompt", "prompt", "delegation"])
    assert [eatif.extension(step).human for step in trajectory.steps[:2]] == [True, False]


def test_the_streams_lines_join_by_position_and_its_input_includes_the_cache():
    conversion = eatif.convert(FOLDER / "stream.jsonl")
    trajectory = conversion.trajectory
    assert (trajectory.agent.name, codes(conversion)) == ("qwen-code", [])
    assert [(step.message, step.metrics.prompt_tokens) for step in trajectory.steps] == [
        ("Looking.", 500),
        ("It runs hot.", 600),
    ]
    assert (totals(trajectory), off_step(trajectory)) == ((1100, 200, 40), [])


def test_the_streams_counter_carries_on_across_runs_and_holds_the_subagents(tmp_path):
    *run, closing = records_of(FOLDER / "stream.jsonl")
    inner = {"type": "assistant", "parent_tool_use_id": "c1", "message": {"content": "Twelve."}}
    counter = {"input_tokens": 2500, "output_tokens": 90, "cache_read_input_tokens": 400}
    trajectory = converted(tmp_path, [*run, closing, *run, inner, closing | {"usage": counter}]).trajectory
    assert (totals(trajectory), messages(trajectory.subagent_trajectories[0])) == ((2500, 400, 90), ["Twelve."])


def test_a_fork_has_the_subagents_of_the_calls_that_it_inherits(tmp_path):
    for name, started_by in (("early", "a"), ("later", "z")):
        path = tmp_path / f"subagents/s0/agent-{name}.jsonl"
        write_lines(path, [reply(name, "Done", isSidechain=True, agentId=name)])
        write_lines(path.with_suffix(".meta.json"), [{"toolUseId": started_by}])
    fork = write_lines(tmp_path / "chats/s1.jsonl", [reply("r", call("a", "agent"), forkedFrom={"sessionId": "s0"})])
    assert [run.session_id for run in eatif.convert(fork).trajectory.subagent_trajectories] == ["early"]


@pytest.mark.parametrize("field", ["model_added_lines", "model_removed_lines"])
def test_a_negative_count_of_lines_costs_that_field(tmp_path, field):
    text = (SAMPLES / "qwen-code/session.jsonl").read_text()
    (log := tmp_path / "session.jsonl").write_text(re.sub(rf'"{field}": ?\d+', f'"{field}": -1', text))
    assert {finding.code for finding in eatif.convert(log).findings} == {"wrong-shape"}
