import base64
import hashlib

import pytest

import eatif
from eatif import extension
from tests.readers.claude_lines import SESSION, Session, call, text, usage
from tests.support import SAMPLES, calls, codes, family, kinds, results

PNG = b"\x89PNG\r\n\x1a\n" + bytes(range(200))
IMAGE = {
    "type": "image",
    "source": {"type": "base64", "media_type": "image/png", "data": base64.b64encode(PNG).decode()},
}


@pytest.fixture
def log(tmp_path):
    session = Session(tmp_path / "session.jsonl")
    session.user("Bake")
    return session


def messages(trajectory):
    return [step.message for step in trajectory.steps]


def off_step(trajectory):
    return trajectory.final_metrics.extra["off_step_usage"]


def test_the_sample_converts_with_all_its_facts():
    conversion = eatif.convert(SAMPLES / "claude-code/session.jsonl")
    trajectory, facts = conversion.trajectory, extension(conversion.trajectory)
    assert conversion.findings == []
    assert kinds(trajectory) == ["prompt"] + ["response"] * 5
    assert (facts.session.title, facts.workspace.git_branches) == ("Fix the salty rye loaf", ["main"])
    activity = facts.activity
    assert activity.by_category == {"edit": 1, "read": 1, "shell": 2, "task": 1}
    assert (activity.lines_added, activity.lines_removed, activity.tool_errors) == (2, 1, 1)
    assert activity.files_touched == ["/home/user/bakery/rye.toml"]
    assert [(c.sha, c.branch, c.title) for c in activity.commits] == [
        ("3fa9c21", "main", "Halve the salt in the rye loaf")
    ]
    assert facts.memory == {
        "loaded": [{"path": "/home/user/bakery/CLAUDE.md", "scope": "project", "source": "instructions"}]
    }
    assert [(run.tool_call_id, run.agent_type) for run in facts.subagent_runs] == [("toolu_agent", "Explore")]
    assert (facts.accounting.output_tokens, trajectory.final_metrics.total_completion_tokens) == (600, 675)


@pytest.mark.parametrize("request_id", ["req-1", "", None])
def test_the_lines_of_a_response_are_one_step_with_one_usage(log, request_id):
    counts = usage(3, 40, read=17000, written=200)
    log.assistant("m1", text("Two things."), used=usage(3, 2, read=17000, written=200), requestId=request_id)
    log.assistant("m1", call("a"), used=counts, requestId=request_id)
    log.result("a")
    log.assistant("m1", call("b"), used=counts, requestId=request_id)
    log.result("b")
    _, step = log.convert().trajectory.steps
    assert [result.source_call_id for result in step.observation.results] == ["a", "b"]
    assert (step.metrics.prompt_tokens, step.metrics.cached_tokens, step.metrics.completion_tokens) == (
        17203,
        17000,
        40,
    )
    assert step.llm_call_count == 1


def test_without_ids_consecutive_lines_are_one_step_until_a_result(log):
    log.assistant(None, text("First"))
    log.assistant(None, call("a"))
    log.result("a")
    log.assistant(None, text("Second"))
    trajectory = log.convert().trajectory
    assert messages(trajectory) == ["Bake", "First", "Second"]
    assert trajectory.final_metrics.total_prompt_tokens == 20


def test_a_response_without_final_usage_is_called_a_lower_bound(log):
    log.assistant("m1", text("Half"), used=usage(output=2), stop=None)
    conversion = log.convert()
    assert conversion.trajectory.steps[1].metrics.completion_tokens == 2
    assert codes(conversion) == ["usage-lower-bound"]
    assert "lower bounds" in conversion.trajectory.notes


def test_an_advisor_is_added_at_its_own_price(log):
    iterations = [usage(1000, 0, type="message"), usage(1000, 0, type="advisor_message", model="claude-haiku-4-5")]
    log.assistant("m1", text("Hm"), used=usage(1000, 0, iterations=iterations))
    metrics = log.convert().trajectory.steps[1].metrics
    assert (metrics.prompt_tokens, metrics.cost_usd) == (2000, 0.004)


def test_a_pass_of_an_unknown_type_that_is_the_whole_request_counts_once(log):
    log.assistant("m1", text("Hm"), used=usage(1000, 20, iterations=[usage(1000, 20, type="round")]))
    metrics = log.convert().trajectory.steps[1].metrics
    assert (metrics.prompt_tokens, metrics.completion_tokens) == (1000, 20)


def test_a_synthetic_message_is_a_notice(log):
    log.assistant("m1", text("API Error: 400"), model="<synthetic>", used=usage(0, 0), isApiErrorMessage=True)
    trajectory = log.convert().trajectory
    facts = extension(trajectory)
    assert (kinds(trajectory), facts.models, facts.accounting.unpriced_steps) == (["prompt"], [], 0)
    assert [(entry.kind, entry.text) for entry in facts.trailing_context] == [("claude_api_error", "API Error: 400")]


def test_rewound_turns_are_left_out_and_their_spend_is_reported(log):
    kept = log.assistant("m1", text("Which bread?"))
    log.user("Brioche")
    log.assistant("m2", call("a"), used=usage(700, 70))
    log.assistant("m2", text("Butter first"), used=usage(700, 70))
    log.result("a")
    log.attachment("queued_command", prompt="More butter", commandMode="prompt")
    log.user("Rye", parentUuid=kept)
    log.assistant("m3", text("Rye it is"))
    log.lines.append({"type": "ai-title", "aiTitle": "Bread"})
    trajectory = log.convert().trajectory
    assert messages(trajectory) == ["Bake", "Which bread?", "Rye", "Rye it is"]
    assert "utter" not in eatif.dumps(trajectory)
    assert trajectory.final_metrics.total_prompt_tokens == 20
    assert (off_step(trajectory)["input_tokens"], off_step(trajectory)["cost_usd"]) == (700, 0.00315)


def test_a_rewind_to_the_first_prompt_starts_over(log):
    log.assistant("m1", text("Baking"))
    log.user("Cook", parentUuid=None)
    log.assistant("m2", text("Cooking"))
    assert messages(log.convert().trajectory) == ["Cook", "Cooking"]


def test_a_log_without_links_is_read_in_file_order(log):
    log.assistant("m1", text("Baking"), parentUuid=None)
    log.user("Cook", parentUuid=None)
    assert messages(log.convert().trajectory) == ["Bake", "Baking", "Cook"]


@pytest.mark.parametrize("parent", ["lost", "session-3"])
def test_a_missing_parent_or_a_cycle_falls_back_on_file_order(log, parent):
    log.assistant("m1", text("One"))
    log.user("Again", parentUuid=parent)
    log.assistant("m2", text("Two"))
    conversion = log.convert()
    assert messages(conversion.trajectory) == ["Bake", "One", "Again", "Two"]
    assert [(finding.code, finding.line) for finding in conversion.findings] == [("broken-chain", 3)]


def test_parallel_calls_fork_the_links_and_lose_nothing(log):
    first = log.assistant("m1", call("a"))
    second = log.assistant("m1", call("b"))
    log.result("b", "B", parentUuid=second)
    log.result("a", "A", parentUuid=first)
    log.assistant("m2", text("Done"))
    assert [result.content for result in results(log.convert().trajectory)] == ["A", "B"]


def test_a_compaction_is_a_boundary_with_its_summary(log):
    log.assistant("m1", text("One"))
    log.compaction("So far: bread.")
    log.user("<command-name>/compact</command-name>")
    log.user("<local-command-stdout>Compacted</local-command-stdout>")
    trajectory = log.convert().trajectory
    assert kinds(trajectory) == ["prompt", "response", "compaction"]
    step = trajectory.steps[2]
    assert (step.source, step.message, step.observation.results[0].content) == (
        "system",
        "Context compacted",
        "So far: bread.",
    )
    assert step.extra["context_management"] == {"type": "compaction", "boundary": "replace"}


def test_turns_that_a_compaction_makes_unreachable_are_kept(log):
    early = log.assistant("m1", text("One"))
    log.user("More")
    log.assistant("m2", text("Two"))
    log.compaction("Summary", logicalParentUuid=early)
    log.user("After", parentUuid=early)
    assert messages(log.convert().trajectory) == ["Bake", "One", "More", "Two", "Context compacted", "After"]


def test_replayed_lines_make_no_second_call(log):
    log.assistant("m1", call("a"))
    log.result("a")
    log.lines += [line | {"slug": "resumed"} for line in log.lines]
    log.assistant("m2", text("Done"))
    trajectory = log.convert().trajectory
    assert (messages(trajectory), len(calls(trajectory)), len(results(trajectory))) == (["Bake", "", "Done"], 1, 1)


def test_a_queued_prompt_is_a_user_step_and_a_notification_is_not(log):
    log.lines.append({"type": "attachment", "attachment": {"type": "queued_command", "prompt": "And rolls"}})
    notice = "<task-notification><task-id>t1</task-id><summary>Oven is hot</summary></task-notification>"
    log.attachment("queued_command", prompt=notice, commandMode="task-notification")
    steps = log.convert().trajectory.steps
    assert [(step.source, extension(step).human) for step in steps] == [
        ("user", True),
        ("user", True),
        ("system", None),
    ]
    assert (extension(steps[2]).delegation.task_name, extension(steps[2]).delegation.author) == ("Oven is hot", "t1")
    assert extension(steps[1]).timestamp_status == "session-order-only"


@pytest.mark.parametrize(
    ("content", "fields", "kind", "human"),
    [
        ("<task-notification> is a tag; why?", {"origin": {"kind": "human"}}, "prompt", True),
        ("<b>bold</b> please", {}, "prompt", True),
        ("Base directory for this skill: /x", {"isMeta": True}, "prompt", False),
        ("Wake up", {"origin": {"kind": "scheduled"}}, "prompt", False),
        ("Need flour", {"origin": {"kind": "peer"}}, "agent_message", False),
        ("<task-notification>done</task-notification>", {}, "delegation", None),
    ],
)
def test_who_wrote_a_user_line(log, content, fields, kind, human):
    log.user(content, **fields)
    facts = extension(log.convert().trajectory.steps[1])
    assert (facts.kind, facts.human) == (kind, human)


def test_a_prompt_that_follows_an_editor_notice_is_kept(log):
    log.user([text("<ide_opened_file>a.py</ide_opened_file>"), text("Explain this")])
    assert messages(log.convert().trajectory)[1].endswith("Explain this")


def test_order_comes_from_the_file_and_not_from_the_clock(log):
    log.assistant("m1", text("Early"), timestamp="2020-01-01T00:00:00Z")
    log.user("Untimed", timestamp=None)
    trajectory = log.convert().trajectory
    assert messages(trajectory) == ["Bake", "Early", "Untimed"]
    assert extension(trajectory).omissions.timestamps == 1


def test_interruptions_are_counted(log):
    log.assistant("m1", call("a"), call("b"))
    log.result("a", "[Request interrupted by user for tool use]", is_error=True)
    log.user([text("[Request interrupted by user]")])
    trajectory = log.convert().trajectory
    assert [extension(item).status for item in calls(trajectory)] == ["interrupted", "pending"]
    assert (extension(trajectory).activity.interruptions, kinds(trajectory)) == (1, ["prompt", "response"])


def test_an_unknown_block_costs_only_itself(log):
    search = {"type": "server_tool_use", "id": "s", "name": "web_search", "input": {"query": "rye"}}
    found = {
        "type": "web_search_tool_result",
        "tool_use_id": "s",
        "content": [{"title": "Rye", "url": "https://a.test"}],
    }
    log.assistant("m1", {"type": "hologram", "content": {"x": 1}}, search, found, text("Seen"))
    conversion = log.convert()
    step = conversion.trajectory.steps[1]
    assert (step.message, step.metrics.prompt_tokens) == ("Seen", 10)
    assert step.observation.results[0].content == "Rye https://a.test"
    assert [(finding.code, finding.line) for finding in conversion.findings] == [("unknown-block", 2)]


def test_persisted_output_keeps_its_preview_and_no_side_file_is_read(log, tmp_path):
    (tmp_path / "big.txt").write_text("the whole")
    preview = f"<persisted-output>Saved to {tmp_path}/big.txt</persisted-output>"
    log.assistant("m1", call("a"))
    log.result("a", preview)
    assert results(log.convert().trajectory)[0].content == preview


def test_images_are_listed_by_hash_and_written_once_on_request(log, tmp_path):
    log.user([text("This one"), IMAGE])
    log.assistant("m1", call("a", "Read", file_path="a.png"))
    log.result("a", [IMAGE])
    digest = hashlib.sha256(PNG).hexdigest()
    plain = log.convert().trajectory
    (listed,) = extension(plain.steps[1]).attachments
    assert (listed.media_type, listed.bytes, listed.sha256) == ("image/png", len(PNG), digest)
    assert IMAGE["source"]["data"][:40] not in eatif.dumps(plain)

    path = log.convert(media=True).save(f"{tmp_path}/out/")
    assert [file.read_bytes() for file in (tmp_path / "out/images").iterdir()] == [PNG]
    assert results(eatif.load(path))[0].content[0].source.path == f"images/{digest}.png"
    assert eatif.validate(path).findings == []


def test_the_system_prompt_and_tool_definitions_are_kept(log):
    log.attachment("prompt_snapshot", systemPrompt=["You bake.", "Be brief."])
    log.line("api-request-shape", shape={"tools": [{"name": "Oven", "input_schema": {"type": "object"}}]})
    log.assistant("m1", text("Yes"))
    log.attachment("prompt_snapshot", systemPrompt=["You bake.", "Be brief."])
    trajectory = log.convert().trajectory
    assert messages(trajectory) == ["You bake.\n\nBe brief.", "Bake", "Yes"]
    assert trajectory.agent.tool_definitions == [
        {"type": "function", "function": {"name": "Oven", "parameters": {"type": "object"}}}
    ]


def test_a_fork_marks_its_inherited_steps_and_keeps_their_metrics(log):
    log.assistant("m1", text("Old"), requestSessionId="parent")
    log.user("New")
    log.assistant("m2", text("Own"))
    trajectory = log.convert().trajectory
    assert [step.is_copied_context for step in trajectory.steps] == [True, True, None, None]
    assert (trajectory.final_metrics.total_prompt_tokens, extension(trajectory).session.parent_session_id) == (
        20,
        "parent",
    )


def test_side_requests_are_the_cost_state_minus_every_request(log):
    log.assistant("m1", text("One"), used=usage(100, 10))
    totals = {"inputTokens": 150, "outputTokens": 30, "cacheCreationInputTokens": 1000}
    totals["cacheCreationEphemeral1hInputTokens"] = 1000
    log.lines.append({"type": "cost-state", "totalCostUSD": 0.0069, "modelUsage": {"claude-sonnet-4-6[1m]": totals}})
    trajectory = log.convert().trajectory
    assert (off_step(trajectory)["input_tokens"], off_step(trajectory)["output_tokens"]) == (50, 20)
    assert trajectory.final_metrics.total_cost_usd + off_step(trajectory)["cost_usd"] == pytest.approx(0.0069)


def test_a_cost_state_that_later_requests_outgrew_tells_nothing(log):
    log.lines.append(
        {"type": "cost-state", "modelUsage": {"claude-sonnet-4-6": {"inputTokens": 50, "outputTokens": 99}}}
    )
    log.assistant("m1", text("One"), used=usage(100, 10))
    assert log.convert().trajectory.final_metrics.extra is None


def answering(session, identity, *blocks):
    session.user("Task")
    session.assistant(identity, *blocks or [text("Report")])
    session.write()
    return session


def references(trajectory):
    linked = (result for result in results(trajectory) if result.subagent_trajectory_ref)
    return {result.source_call_id: [ref.trajectory_id for ref in result.subagent_trajectory_ref] for result in linked}


def test_subagents_are_linked_by_call_or_by_result_and_unlinked_ones_are_embedded(log):
    log.assistant("m1", call("a", "Agent"), call("b", "Agent"), call("w", "Workflow"))
    log.result("b", toolUseResult={"agentId": "two"})
    log.result("w", toolUseResult={"runId": "run7"})
    answering(log.subagent("one", toolUseId="a", description="First"), "s1")
    answering(log.subagent("two"), "s2")
    answering(log.subagent("three", "workflows/run7"), "s3")
    answering(log.subagent("four"), "s4")
    trajectory = log.convert().trajectory
    assert references(trajectory) == {"a": ["one"], "b": ["two"], "w": ["three"]}
    assert (len(trajectory.subagent_trajectories), trajectory.final_metrics.total_prompt_tokens) == (4, 50)
    assert extension(results(trajectory)[0].subagent_trajectory_ref[0]).title == "First"
    child = trajectory.subagent_trajectories[0]
    assert (kinds(child), extension(child).session.parent_session_id) == (["agent_message", "response"], SESSION)


def test_a_subagents_copy_of_its_parents_turn_counts_nowhere(log):
    log.assistant("m1", call("a", "Agent"))
    child = log.subagent("one", toolUseId="a")
    child.assistant("m1", call("a", "Agent"), requestId="another")
    answering(child, "s1")
    trajectory = log.convert().trajectory
    copy = trajectory.subagent_trajectories[0].steps[0]
    assert (copy.is_copied_context, copy.metrics, trajectory.final_metrics.total_prompt_tokens) == (True, None, 20)


def test_subagents_are_read_at_any_depth(log):
    log.assistant("m0", call("c1", "Agent"))
    for level in range(1, 6):
        answering(log.subagent(f"a{level}", toolUseId=f"c{level}"), f"m{level}", call(f"c{level + 1}", "Agent"))
    members = list(family(log.convert().trajectory))
    assert [member.trajectory_id for member in members] == [SESSION, "a1", "a2", "a3", "a4", "a5"]
    assert members[0].final_metrics.total_prompt_tokens == 60


def test_subagents_are_read_in_any_number(log):
    for number in range(103):
        answering(log.subagent(f"a{number}"), f"m{number}")
    trajectory = log.convert().trajectory
    assert (len(trajectory.subagent_trajectories), extension(trajectory).omissions.subagent_runs) == (103, 0)


def test_subagents_that_name_each_other_as_parent_end(log):
    answering(log.subagent("one", parentAgentId="two"), "s1")
    answering(log.subagent("two", parentAgentId="one"), "s2")
    assert len(list(family(log.convert().trajectory))) == 3


def test_an_inline_sidechain_becomes_a_subagent(log):
    parent = log.assistant("m1", call("a", "Task", prompt="Count the loaves", description="Count"))
    log.user("Count the loaves", isSidechain=True, parentUuid=None)
    log.assistant("s1", call("b"), isSidechain=True)
    log.result("b", isSidechain=True)
    log.result("a", parentUuid=parent)
    trajectory = log.convert().trajectory
    (child,) = trajectory.subagent_trajectories
    assert references(trajectory) == {"a": [child.trajectory_id]}
    assert [extension(step).sidechain for step in child.steps] == [True, True]
    assert (len(calls(trajectory)), len(calls(child)), extension(child).session.title) == (1, 1, "Count")


def test_version_2_0_keeps_subagents_beside_the_session(tmp_path):
    log = Session(tmp_path / "session.jsonl", version="2.0.50")
    log.user("Bake")
    answering(Session(tmp_path / "agent-mine.jsonl", isSidechain=True, agentId="mine"), "s1")
    answering(Session(tmp_path / "agent-other.jsonl", isSidechain=True, agentId="other", sessionId="other"), "s2")
    assert [child.trajectory_id for child in log.convert().trajectory.subagent_trajectories] == ["mine"]


def test_a_session_id_cannot_lead_out_of_the_store(tmp_path):
    answering(Session(tmp_path / "private/subagents/agent-x.jsonl", isSidechain=True, agentId="x"), "s1")
    log = Session(tmp_path / "store/session.jsonl", sessionId="../private")
    log.user("Bake")
    conversion = log.convert()
    assert conversion.trajectory.subagent_trajectories is None
    assert conversion.save(f"{tmp_path}/out/").parent == tmp_path / "out"


@pytest.mark.parametrize(
    ("option", "marker", "omission"),
    [
        ("reasoning", "PONDER", "reasoning"),
        ("tool_output", "OUTPUT", "tool_outputs"),
        ("subagents", "CHILD", "subagent_runs"),
    ],
)
def test_what_an_option_leaves_out_appears_nowhere(log, option, marker, omission):
    log.assistant("m1", {"type": "thinking", "thinking": "PONDER"}, call("a", "Agent"))
    log.line("api-request-blob", message={"content": "PONDER OUTPUT"})
    log.line("progress", data={"type": "agent_progress", "message": "CHILD PONDER"})
    log.line("a-future-record", echo="PONDER OUTPUT CHILD")
    log.result("a", "OUTPUT")
    log.attachment("hook_success", content="saw OUTPUT")
    log.attachment("file", content={"file": {"content": "OUTPUT"}})
    log.user("<bash-stdout>OUTPUT</bash-stdout>")
    log.user("<task-notification><result>OUTPUT</result></task-notification>")
    answering(log.subagent("one", toolUseId="a"), "s1", text("CHILD"))
    assert marker in eatif.dumps(log.convert().trajectory)
    trajectory = log.convert(**{option: False}).trajectory
    assert marker not in eatif.dumps(trajectory)
    assert getattr(extension(trajectory).omissions, omission) > 0
    assert getattr(extension(trajectory).options, option) is False


def test_a_response_that_a_late_notice_makes_the_links_skip_is_kept(log):
    prompt = log.last
    log.assistant("m1", call("a"))
    log.result("a")
    log.line("system", subtype="api_error", parentUuid=prompt)
    log.user("And then?")
    trajectory = log.convert().trajectory
    assert (kinds(trajectory), len(results(trajectory))) == (["prompt", "response", "prompt"], 1)


def test_the_answer_to_a_command_can_be_rewound(log):
    kept = log.assistant("m1", text("Which bread?"))
    log.user("<command-name>/knead</command-name>")
    log.assistant("m2", text("Kneading"))
    log.user("Rye", parentUuid=kept)
    assert [step.message for step in log.convert().trajectory.steps] == ["Bake", "Which bread?", "Rye"]


def test_text_beside_a_result_was_not_typed(log):
    log.assistant("m1", call("a", "ToolSearch"))
    log.user([{"type": "tool_result", "tool_use_id": "a", "content": "Oven"}, text("Tool loaded.")])
    assert [extension(step).human for step in log.convert().trajectory.steps if step.source == "user"] == [True, False]


def test_a_fork_has_the_subagents_of_the_calls_that_it_inherits(log, tmp_path):
    source = Session(tmp_path / "source.jsonl")
    for name, started_by, makes in (("early", "a", "b"), ("nested", "b", "c"), ("later", "z", "y")):
        subagent = source.subagent(name, toolUseId=started_by)
        subagent.user("Knead")
        subagent.assistant(name, call(makes, "Agent"))
        subagent.write()
    log.assistant("m1", call("a", "Agent"), requestSessionId="source")
    assert [member.session_id for member in family(log.convert().trajectory)] == [SESSION, "early", "nested"]
