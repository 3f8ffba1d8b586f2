import json

import pytest

import eatif
from eatif.readers import openhands
from eatif.readers.kit.reading import Log
from tests.support import SAMPLES, calls, codes, results, write_lines

ARRAY, STREAM = SAMPLES / "openhands" / "trajectory.json", SAMPLES / "openhands" / "events.jsonl"
EVENTS = [json.loads(line) for line in STREAM.read_text().splitlines()]


def message(identity, role, text, **more):
    source = "user" if role == "user" else "agent"
    return {
        "id": identity,
        "source": source,
        "kind": "MessageEvent",
        "llm_message": {"role": role, "content": text},
    } | more


def write_events(folder, events):
    return [write_lines(folder / "events" / f"event-{n:05}-{e['id']}.json", [e]) for n, e in enumerate(events)]


def write_state(folder, itemised=True, **requests):
    """Each purpose has its requests' prompt counts, by response id. Half of each is read from the cache."""

    def tokens(prompt, **more):
        return {"prompt_tokens": prompt, "cache_read_tokens": prompt // 2, "cache_write_tokens": prompt // 10} | more

    metrics = {
        purpose: {
            "model_name": "claude-sonnet-4-5",
            "accumulated_cost": 0.25,
            "accumulated_token_usage": tokens(sum(prompts.values())),
            "token_usages": [tokens(prompt, response_id=key) for key, prompt in prompts.items() if itemised],
        }
        for purpose, prompts in requests.items()
    }
    return write_lines(folder / "base_state.json", [{"id": folder.name, "stats": {"usage_to_metrics": metrics}}])


def test_an_array_counts_a_response_once_though_each_action_repeats_it():
    conversion = eatif.convert(ARRAY)
    trajectory = conversion.trajectory
    assert (codes(conversion), trajectory.agent.version) == ([], "0.58.0")
    assert [call.function_name for call in calls(trajectory)] == ["execute_bash", "browser"]
    assert [eatif.extension(result).status for result in results(trajectory)[:2]] == ["error", "completed"]
    assert [step.metrics.prompt_tokens for step in trajectory.steps if step.source == "agent"] == [1000, 1200]
    assert trajectory.final_metrics.extra["off_step_usage"]["input_tokens"] == 400
    assert "iVBOR" not in eatif.dumps(trajectory)


def test_a_delegates_events_become_a_subagent(tmp_path):
    events = [
        {"id": 1, "source": "agent", "action": "delegate", "args": {"agent": "BrowsingAgent"}},
        {"id": 2, "source": "agent", "action": "browse", "args": {"url": "https://example.com"}},
        {"id": 3, "source": "agent", "observation": "delegate", "cause": 1, "content": "Found", "extras": {}},
    ]
    trajectory = eatif.convert(write_lines(tmp_path / "events.jsonl", events)).trajectory
    assert [call.function_name for call in calls(trajectory.subagent_trajectories[0])] == ["browse"]
    assert results(trajectory)[0].content == "Found"
    assert results(trajectory)[0].subagent_trajectory_ref


def test_actions_of_one_response_are_one_step_with_errors_and_every_image():
    step = eatif.convert(STREAM, media=True).trajectory.steps[1]
    failed, images, timed_out = step.observation.results
    assert (step.message, step.reasoning_content, len(step.tool_calls)) == ("Looking.", "Build first.", 3)
    assert [part.source.media_type for part in images.content] == ["image/png", "image/jpeg"]
    assert eatif.extension(failed).is_error
    assert (timed_out.source_call_id, eatif.extension(timed_out).is_error) == ("c3", True)


@pytest.mark.parametrize(
    "printed",
    [
        lambda event: json.dumps(event),
        lambda event: "Working… \x1b[0m" + json.dumps(event) + ' | said {"a": 1} and {"b"\r',
        lambda event: "--JSON Event--\n" + json.dumps(event, indent=2),
    ],
    ids=["lines", "amid status text", "indented"],
)
def test_status_text_in_stdout_is_passed_over(tmp_path, printed):
    text = "\n".join(["Initializing agent...", *map(printed, EVENTS), "Goodbye! {}"])
    (tmp_path / "stdout.log").write_text(text, encoding="utf-8")
    conversion = eatif.convert(tmp_path, format="atif")
    assert codes(conversion) == []
    assert conversion.trajectory == eatif.convert(STREAM, format="atif").trajectory


def test_a_torn_event_costs_only_itself(tmp_path):
    lines = [json.dumps(event) for event in EVENTS]
    lines[4] = lines[4][:90]
    (tmp_path / "stdout.log").write_text("\n".join(["Starting", *lines]))
    conversion = eatif.convert(tmp_path / "stdout.log")
    assert [(finding.code, finding.line) for finding in conversion.findings] == [("torn-record", 6)]
    assert conversion.trajectory.steps[-1].message == "Done."


def test_the_state_gives_each_response_its_usage_and_keeps_the_condenser_apart(tmp_path):
    stdout = write_lines(tmp_path / "stdout.log", EVENTS)
    cleaned = write_lines(tmp_path / "transcript.jsonl", EVENTS)
    write_state(tmp_path, agent={"chatcmpl-1": 1000, "chatcmpl-3": 1200}, condenser={"chatcmpl-2": 400})
    totals = eatif.convert(stdout).trajectory.final_metrics
    assert (totals.total_prompt_tokens, totals.total_cached_tokens) == (2200, 1100)
    assert [entry["kind"] for entry in totals.extra["off_step_usage"]["entries"]] == ["compaction"]
    assert openhands.parent_log(Log(cleaned)) == stdout


def test_a_state_without_requests_gives_the_totals(tmp_path):
    write_lines(tmp_path / "stdout.log", EVENTS)
    write_state(tmp_path, itemised=False, agent={"a": 2200}, condenser={"b": 400})
    totals = eatif.convert(tmp_path).trajectory.final_metrics
    assert (totals.total_prompt_tokens, totals.total_cost_usd, totals.extra["totals_source"]) == (2600, 0.5, "recorded")


def test_any_way_into_a_folder_gives_the_same_conversation(tmp_path):
    first, *later = write_events(tmp_path, EVENTS)
    state = write_state(tmp_path, agent={"chatcmpl-1": 1000})
    trajectory = eatif.convert(tmp_path).trajectory
    assert trajectory.session_id == tmp_path.name
    assert all(eatif.convert(path).trajectory == trajectory for path in (first.parent, first, later[0], state))
    assert [openhands.parent_log(Log(path)) for path in (first, later[0], state)] == [None, first, first]


def test_a_subagents_requests_count_once_though_the_parents_state_repeats_them(tmp_path):
    child = tmp_path / "subagents" / "child"
    first, *_ = write_events(tmp_path, EVENTS)
    reply = message("b", "assistant", "In cart.py.", llm_response_id="r")
    childs_first, _ = write_events(child, [message("a", "user", "Find the sum."), reply])
    write_state(child, agent={"r": 500})
    write_state(tmp_path, **{"agent": {"chatcmpl-1": 1000}, "task:1": {"r": 500}})
    trajectory = eatif.convert(tmp_path).trajectory
    assert trajectory.final_metrics.total_prompt_tokens == 1500
    assert "off_step_usage" not in trajectory.final_metrics.extra
    assert results(trajectory)[2].subagent_trajectory_ref[0].trajectory_id == "child"
    assert openhands.parent_log(Log(childs_first)) == first


def test_an_abandoned_branch_is_left_out_and_its_spend_kept(tmp_path):
    events = [
        message("a", "user", "One"),
        message("b", "assistant", "1", llm_response_id="r1", parent_id="a"),
        message("c", "user", "Two", parent_id="b"),
        message("d", "assistant", "2", llm_response_id="r2", parent_id="c"),
        message("e", "user", "Three", parent_id="b"),
    ]
    write_events(tmp_path, events)
    write_state(tmp_path, agent={"r1": 100, "r2": 200})
    trajectory = eatif.convert(tmp_path).trajectory
    assert [step.message for step in trajectory.steps] == ["One", "1", "Three"]
    assert [entry["kind"] for entry in trajectory.final_metrics.extra["off_step_usage"]["entries"]] == ["rewound"]


def test_a_response_id_that_comes_again_is_another_step(tmp_path):
    turn = [message(None, "user", "Again"), message(None, "assistant", "ok", llm_response_id="same")]
    assert len(eatif.convert(write_lines(tmp_path / "stdout.log", turn * 2)).trajectory.steps) == 4
