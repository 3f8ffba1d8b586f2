"""The details of a run's figures and extensions that no sample shows."""

import pytest

import eatif
from eatif.export.accounting import side_requests
from eatif.export.figures import figures_of
from eatif.export.pricing import Pricer
from eatif.model.transcript import Commit, RecordedTotals, Response, Spend, ToolCall, ToolResult, Transcript, Usage
from tests.export.test_leaving_out import document, from_messages
from tests.support import calls, kinds

ANSWER = Response("Done")


@pytest.mark.parametrize(
    ("estimates", "recorded", "shares"),
    [((1, 3), 8, [2, 6]), ((1, None), 8, [1, 7]), ((None, None), 8, [6, 2]), ((1, None), 0.8, [0.6, 0.2])],
)
def test_a_recorded_cost_is_shared_by_estimate_or_else_by_tokens(estimates, recorded, shares):
    spends = [
        Spend(Usage(tokens, cost_usd=cost), "unpriced") for tokens, cost in zip((300, 100), estimates, strict=True)
    ]
    trajectory = from_messages(ANSWER, facts={"recorded": RecordedTotals(spends, recorded, "totals")})
    assert [charge.cost_usd for charge in figures_of(trajectory, Pricer()).root.totals] == pytest.approx(shares)


def test_a_copied_step_is_charged_only_in_the_root_and_with_metrics():
    steps = [{"is_copied_context": True, "metrics": {"prompt_tokens": 5}}, {"is_copied_context": True}, {}]
    data = document(*steps, subagent_trajectories=[document(*steps, trajectory_id="child")])
    root = figures_of(eatif.convert(data).trajectory, Pricer()).root
    assert [[charge.copied for charge in member.steps] for member in (root, *root.subagents)] == [
        [True, False],
        [False],
    ]


def test_side_requests_keep_their_reasoning():
    (rest,) = side_requests([Spend(Usage(output=50, reasoning=30))], [Spend(Usage(output=20, reasoning=10))])
    assert (rest.usage.output, rest.usage.reasoning) == (30, 20)


def test_plain_atif_tells_its_system_prompt_and_its_subagents():
    made = [{"tool_call_id": name, "function_name": "task", "arguments": {}} for name in "ab"]
    answers = [{"source_call_id": "a"}, {"source_call_id": "b", "subagent_trajectory_ref": [{"trajectory_id": "c"}]}]
    step = {"tool_calls": made, "observation": {"results": answers}, "extra": {"is_error": True}}
    data = document({"source": "system"}, step, subagent_trajectories=[document({}, trajectory_id="c")])
    trajectory = eatif.convert(data).trajectory
    assert kinds(trajectory) == ["system_prompt", "response"]
    assert [(run.trajectory_id, run.tool_call_id) for run in eatif.extension(trajectory).subagent_runs] == [("c", "b")]
    # The step's flag cannot say which of its results failed.
    assert [eatif.extension(call).status for call in calls(trajectory)] == [None, None]


def test_a_memory_file_counts_as_read_only_if_it_was():
    made = [ToolCall(path, name, {"path": path}) for name, path in (("Read", "AGENTS.md"), ("Grep", "CLAUDE.md"))]
    trajectory = from_messages(Response(calls=made), *(ToolResult(call.id, "text") for call in made))
    assert eatif.extension(trajectory).memory == {"read": [{"path": "AGENTS.md", "scope": "project", "source": "Read"}]}


def test_an_amended_commit_that_is_named_twice_replaces_one_commit():
    commits = [Commit("1111111"), Commit("2222222"), Commit("3333333", amends=True), Commit("3333333aa", amends=True)]
    trajectory = from_messages(Response(calls=[ToolCall("c", "Bash", {})]), ToolResult("c", commits=commits))
    assert [commit.sha for commit in eatif.extension(trajectory).activity.commits] == ["1111111", "3333333"]


@pytest.mark.parametrize(("more", "count"), [({}, 0), ({"usage": Usage(5)}, 1), ({"reasoning": "Hm"}, None)])
def test_a_scripted_step_made_no_request_unless_it_has_usage_or_reasoning(more, count):
    assert from_messages(Response("Done", scripted=True, **more)).steps[0].llm_call_count == count


def test_a_subagents_step_is_a_copy_by_its_flag_or_by_its_parents_request():
    turns = [
        Response("a", message_id="m1"),
        Response("b", message_id="m2", copied=True),
        Response("c", message_id="m3"),
    ]
    (child,) = from_messages(turns[0], children=[Transcript(messages=turns)]).subagent_trajectories
    assert [step.is_copied_context for step in child.steps] == [True, True, None]
