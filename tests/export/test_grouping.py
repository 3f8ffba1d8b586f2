from eatif import extension
from eatif.model.transcript import (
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
from eatif.pipeline.options import Settings
from tests.support import calls, kinds, results


def exported(*messages):
    return export(Transcript(harness="test", messages=[Prompt("Go"), *messages]), Settings(), extended=True)


def calling(*identities, name="Bash", **arguments):
    return Response(calls=[ToolCall(identity, name, arguments) for identity in identities])


def answers(trajectory):
    return [(result.source_call_id, result.content) for result in results(trajectory)]


def test_repeated_ids_are_renamed_and_each_gets_its_own_result():
    first, second = calling("c", "c"), calling("c")
    trajectory = exported(first, ToolResult("c", "1"), ToolResult("c", "2"), second, ToolResult("c", "3"))
    assert answers(trajectory) == [("c", "1"), ("c_2", "2"), ("c_3", "3")]
    assert [extension(call).original_id for call in calls(trajectory)] == [None, "c", "c"]


def test_a_result_skips_an_old_call_that_was_never_answered():
    assert answers(exported(calling("c"), Prompt("Retry"), calling("c"), ToolResult("c", "1"))) == [("c_2", "1")]


def test_late_and_early_results_go_to_their_calls():
    late = exported(calling("a"), Prompt("Wait"), ToolResult("a", "1"))
    early = exported(Record("test_hook"), ToolResult("a", "1"), calling("a"))
    assert late.steps[1].observation.results[0].content == early.steps[1].observation.results[0].content == "1"
    assert [entry.kind for entry in extension(early.steps[1]).context] == ["test_hook"]


def test_an_early_result_takes_the_observations_after_it_along_to_its_call():
    trajectory = exported(ToolResult("a", "1"), ToolResult("", "2", of_last_step=True), calling("a"))
    assert answers(trajectory) == [("a", "1"), (None, "2")]
    assert extension(trajectory.steps[1]).message_indexes == [1, 2, 3]


def test_an_orphan_result_is_kept_unlinked():
    trajectory = exported(ToolResult("ghost", "1"))
    assert (kinds(trajectory), answers(trajectory)) == (["prompt", "tool_result"], [(None, "1")])
    assert extension(results(trajectory)[0]).unmatched
    assert extension(trajectory).omissions.unmatched_tool_results == 1


def test_two_requests_without_ids_in_one_step_both_count():
    step = exported(Response("a", usage=Usage(10, output=1)), Response("b", usage=Usage(30, output=2))).steps[1]
    assert (step.metrics.prompt_tokens, step.metrics.completion_tokens, step.llm_call_count) == (40, 3, 2)


def test_estimated_usage_stays_out_of_the_metrics():
    trajectory = exported(Response(reasoning="Hm", usage=Usage(10, estimated=True)))
    step = trajectory.steps[1]
    assert (step.metrics, step.extra["eatif"]["usage"], extension(step).kind) == (
        None,
        {"estimated": True},
        "reasoning",
    )
    assert (extension(trajectory).accounting.estimated_usage_steps, trajectory.final_metrics.total_prompt_tokens) == (
        1,
        None,
    )


def test_one_unpriced_step_leaves_the_total_cost_out():
    known = Response(usage=Usage(1000), model="claude-sonnet-4-6", group=1)
    trajectory = exported(known, Response(usage=Usage(1000), model="home-made", group=2))
    assert [step.metrics.cost_usd for step in trajectory.steps[1:]] == [0.003, None]
    assert (trajectory.final_metrics.total_cost_usd, extension(trajectory).accounting.unpriced_steps) == (None, 1)


def test_recorded_totals_add_an_estimate_for_what_their_cost_leaves_out():
    closed = Spend(Usage(900_000), "claude-sonnet-4-5", summed=True)
    recorded = RecordedTotals([closed, Spend(Usage(1000), "claude-sonnet-4-5", uncharged=True)], 2.5, "totals")
    totals = export(Transcript(messages=[Prompt("Go")], recorded=recorded), Settings(), extended=False).final_metrics
    assert (totals.total_prompt_tokens, totals.total_cost_usd, totals.extra["totals_source"]) == (
        901_000,
        2.503,
        "recorded",
    )


def test_a_commit_counts_only_when_a_command_made_it():
    output = "[main (root-commit) 1a2b3c4] Start\n[detached HEAD 5d6e7f8] Go on"
    made = exported(calling("a", command="git commit -m Start"), ToolResult("a", output))
    shown = exported(calling("a", command="cat notes.txt"), ToolResult("a", output))
    assert [commit.sha for commit in extension(made).activity.commits] == ["1a2b3c4", "5d6e7f8"]
    assert extension(shown).activity.commits == []


def test_an_amended_commit_takes_the_place_of_the_old_one():
    command = "git commit -m One && git commit -m Two && git -c core.editor=true commit --amend"
    trajectory = exported(
        calling("a", command=command),
        ToolResult("a", "[main 1111111] One\n[main 2222222] Two\n[main 3333333] Two"),
        calling("b", command="git commit --amend -m Three"),
        ToolResult("b", "[main 4444444] Three"),
    )
    assert [commit.sha for commit in extension(trajectory).activity.commits] == ["1111111", "4444444"]


def test_a_failed_edit_changes_nothing_and_memory_files_are_noted():
    write = calling("a", "b", name="Write", file_path="/repo/AGENTS.md", content="one\ntwo\n")
    facts = extension(exported(write, ToolResult("a", is_error=True), ToolResult("b")))
    assert (facts.activity.lines_added, facts.activity.tool_errors) == (2, 1)
    assert facts.memory == {"written": [{"path": "/repo/AGENTS.md", "scope": "project", "source": "Write"}]}


def test_an_mcp_tool_names_its_server():
    facts = extension(calls(exported(calling("a", name="mcp__mill_api__grind")))[0])
    assert (facts.category, facts.mcp_server) == ("mcp", "mill_api")
