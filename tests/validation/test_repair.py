import pytest

import eatif
from tests.validation.documents import agent, as_text, call, observed, places, trajectory, user

TEXT = {"type": "text", "text": "a"}
USAGE = {"prompt_tokens": 90, "completion_tokens": 5, "prompt_tokens_details": {"cached_tokens": 80}}
ANTHROPIC = {"input_tokens": 10, "cache_read_input_tokens": 80, "output_tokens": 5}


@pytest.mark.parametrize(
    ("broken", "mended"),
    [
        (user(step_id=0), user()),
        (user(step_id="0"), user()),
        (
            agent(metrics={"prompt_tokens": " 12 ", "logprobs": ["-0.5"]}),
            agent(metrics={"prompt_tokens": 12, "logprobs": [-0.5]}),
        ),
        (user(is_copied_context="true"), user(is_copied_context=True)),
        (agent(tool_calls=[call(arguments='{"a": 1}')]), agent(tool_calls=[call(arguments={"a": 1})])),
        (agent(tool_calls=call(arguments=None)), agent(tool_calls=[call()])),
        (agent(toolCalls=[call(7)]), agent(tool_calls=[call("7")])),
        (agent(source="Assistant", message=None), agent(message="")),
        (agent(observation=[{"content": {"ok": True}}]), agent(observation=observed({"content": '{"ok": true}'}))),
        (
            agent(tool_calls=[{"id": "c1", "type": "function", "function": {"name": "ls", "arguments": '{"a": 1}'}}]),
            agent(tool_calls=[call(arguments={"a": 1}, extra={"type": "function"})]),
        ),
        (
            agent(tool_calls=[{"id": "fc_1", "call_id": "c1", "name": "ls", "arguments": "{}"}]),
            agent(tool_calls=[call(extra={"id": "fc_1"})]),
        ),
        (
            agent(
                tool_calls=[{"id": "c1", "name": "ls", "input": {}}], observation={"tool_use_id": "c1", "content": "a"}
            ),
            agent(tool_calls=[call()], observation=observed({"source_call_id": "c1", "content": "a"})),
        ),
        (agent(observation="a"), agent(observation=observed({"content": "a"}))),
        (agent(model="m"), agent(model_name="m")),
        (user(model="m", usage=USAGE), user(extra={"model": "m", "usage": USAGE})),
        (
            {"usage": USAGE} | agent(source="assistant"),
            agent(metrics={"prompt_tokens": 90, "completion_tokens": 5, "cached_tokens": 80}, extra={"usage": USAGE}),
        ),
        (
            agent(usage={"completion_tokens": 7}),
            agent(metrics={"completion_tokens": 7}, extra={"usage": {"completion_tokens": 7}}),
        ),
        (
            agent(usage=USAGE, metrics={"prompt_tokens": 1}),
            agent(metrics={"prompt_tokens": 1}, extra={"usage": USAGE}),
        ),
        (
            agent(metrics=dict(ANTHROPIC)),
            agent(metrics={"prompt_tokens": 90, "completion_tokens": 5, "cached_tokens": 80, "extra": ANTHROPIC}),
        ),
        (user(message=TEXT), user(message=[TEXT])),
        (user(model_name="m"), user(extra={"model_name": "m"})),
        (user(a=1, eatif=2, extra={"a": 0}), user(extra={"a": 0, "a_": 1, "eatif_": 2})),
        (user(message=[TEXT | {"id": 1}]), user(message=[TEXT], extra={"message.0.id": 1})),
    ],
)
def test_what_has_one_right_answer_is_mended(broken, mended):
    result = eatif.repair(trajectory(broken))
    assert result.data == trajectory(mended)
    assert result.valid
    assert result.changes


@pytest.mark.parametrize(
    "step",
    [
        agent(metrics={"prompt_tokens": "1.5"}),
        agent(metrics={"cost_usd": "NaN"}),
        agent(tool_calls=[call(arguments="ls -l")]),
        agent(tool_calls=[call(arguments="[1]")]),
        agent(observation=observed({"source_call_id": "nowhere"})),
        user(tool_calls=[call()]),
        user(timestamp=20260302),
        user(source="environment"),
    ],
)
def test_what_has_none_is_left_and_reported(step):
    result = eatif.repair(trajectory(step))
    assert (result.data, result.changes, len(result.remaining)) == (trajectory(step), [], 1)


def test_a_result_moves_to_the_latest_step_that_made_its_call():
    answer = {"source_call_id": "c1", "content": "ok"}
    caller = agent(tool_calls=[call()])
    result = eatif.repair(trajectory(caller, caller, user(observation=observed(answer)), caller))
    assert result.data == trajectory(caller, caller | {"observation": observed(answer)}, user(), caller)
    assert places(result.changes) == [("unknown-call", "/steps/2/observation/results/0")]


def test_a_missing_number_is_listed_at_its_own_step():
    data = trajectory()
    data["steps"].append(user())
    (change,) = eatif.repair(as_text(data)).changes
    assert (change.pointer, change.line) == ("/steps/1/step_id", 14)


def test_every_change_is_listed_with_its_line():
    child = trajectory(*[user(step_id=9)] * 60, trajectory_id="sub")
    result = eatif.repair(as_text(trajectory(subagent_trajectories=[child], schema_version="1.7")))
    assert result.valid
    assert len(result.changes) == 60  # the version, and each step but the ninth
    assert (result.changes[0].line, result.changes[0].message) == (2, 'changed "1.7" to "ATIF-v1.7"')


def test_before_v1_2_the_prompt_leaves_out_the_cache():
    (step,) = eatif.repair(trajectory(agent(usage=USAGE), version="1.1")).data["steps"]
    assert step["metrics"] == {"prompt_tokens": 10, "completion_tokens": 5, "cached_tokens": 80}


@pytest.mark.parametrize(
    ("numbers", "minutes", "order"),
    [
        ([0, 1, 2], None, "abc"),
        ([1, 2, 2], None, "abc"),
        ([1, None, 3], None, "abc"),
        ([2, 1], [2, 1], "ba"),
        ([2, 1], [1, 2], "ab"),
        ([1, 2, 1], [1, 2, 3], "abc"),
        ([2, 1], None, None),
        ([2, 1], [1, 1], None),
        ([1, 9], [1, 2], None),
        ([5, 6], None, None),
        ([1, None, 9], None, None),
    ],
)
def test_steps_are_renumbered_only_where_their_order_is_known_and_none_is_missing(numbers, minutes, order):
    steps = [user(step_id=number, message=text) for number, text in zip(numbers, "abc", strict=False)]
    for step, minute in zip(steps, minutes or (), strict=False):
        step["timestamp"] = f"2026-03-02T14:0{minute}:00Z"
    result = eatif.repair(trajectory(*steps))
    assert result.valid == bool(order)
    if order:
        assert [(step["step_id"], step["message"]) for step in result.data["steps"]] == list(enumerate(order, 1))
    else:
        assert result.data == trajectory(*steps)


def test_many_misplaced_results_keep_their_order():
    ids = [f"c{number}" for number in range(3000)]
    results = [{"source_call_id": identity} for identity in ids]
    caller = agent(tool_calls=[call(identity) for identity in ids])
    result = eatif.repair(trajectory(caller, user(observation=observed(*results, {"content": "stays"}))))
    moved = caller | {"observation": observed(*results)}
    assert result.data == trajectory(moved, user(observation=observed({"content": "stays"})))


def test_a_wrappers_data_is_kept():
    result = eatif.repair({"task": "rye", "data": {"trajectory": trajectory()}})
    assert result.data == trajectory(extra={"wrapper": {"at": "/data/trajectory", "beside": {"/task": "rye"}}})


def test_a_refusal_names_repair_only_if_that_would_help():
    for step, helps in ((user(step_id="1"), True), (user(step_id="1", source="bot"), False), (user(step_id=9), False)):
        with pytest.raises(eatif.InvalidTrajectoryError) as raised:
            eatif.convert(trajectory(step))
        assert ("`eatif repair` can mend" in str(raised.value)) == helps
