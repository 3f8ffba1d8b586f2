import pytest

import eatif
from tests.validation.documents import agent, as_text, call, observed, places, trajectory, user

TEXT = {"type": "text", "text": "a"}


@pytest.mark.parametrize(
    ("broken", "mended"),
    [
        (user(step_id=0), user()),
        (user(step_id="7"), user()),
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
