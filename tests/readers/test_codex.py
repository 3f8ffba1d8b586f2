"""One Codex rollout or stream."""

import json
import tracemalloc

import pytest

import eatif
from tests.readers.codex_lines import (
    PICTURE,
    PNG,
    call,
    count,
    did,
    event,
    exchange,
    header,
    item,
    line,
    message,
    messages,
    off_step,
    output,
    prompt,
    prompt_tokens,
    record,
    reply,
    script,
    tokens,
)
from tests.support import SAMPLES, calls, codes, kinds, results, write_lines
from tools.bench import codex_logs


@pytest.fixture
def read(tmp_path):
    def convert(*lines, **options):
        conversion = eatif.convert(write_lines(tmp_path / "log.jsonl", [header(), *lines]), **options)
        assert codes(conversion) == []
        return conversion.trajectory

    return convert


def sample(name, **options):
    conversion = eatif.convert(SAMPLES / "codex" / name, **options)
    assert codes(conversion) == []
    return conversion.trajectory


def statuses(trajectory):
    return [eatif.extension(result).status for result in results(trajectory)]


def context(trajectory):
    return [entry.kind for step in trajectory.steps for entry in eatif.extension(step).context or ()]


def test_a_rollout_fills_the_extension():
    trajectory = sample("rollout.jsonl")
    extension = eatif.extension(trajectory)
    assert kinds(trajectory) == ["system_prompt", "prompt", "response", "response", "compaction", "response"]
    assert (trajectory.agent.version, extension.session.title) == ("0.150.0", "Rye")
    assert (extension.workspace.repo, extension.workspace.git_branches) == ("example.com/town/bakery", ["main"])
    assert [tool["function"]["name"] for tool in trajectory.agent.tool_definitions] == ["exec"]
    assert "/srv/bakery/AGENTS.md" in json.dumps(trajectory.extra["eatif"]["memory"])
    assert context(trajectory) == ["codex_agents_md", "codex_environment_context", "codex_hooks_additional_context"]
    typed, first = trajectory.steps[1:3]
    assert typed.message == "Add rye to the menu and commit."
    assert eatif.extension(typed).permission_mode == "on-request"
    assert eatif.extension(typed).attachments[0].media_type == "image/png"
    assert (first.reasoning_content, first.reasoning_effort) == ("Edit first.", "high")
    assert eatif.extension(first).provider_ids.request_ids == ["resp_1"]
    assert off_step(trajectory) == [("compaction", 300), ("rewound", 500)]
    assert PNG not in str(eatif.dumps(trajectory))


def test_a_rollout_without_envelopes():
    trajectory = sample("bare.jsonl")
    assert messages(trajectory) == ["Add rye.", "", "", "Added."]
    assert statuses(trajectory) == ["completed", "error"]
    assert results(trajectory)[0].content.startswith("Success.")
    extension = eatif.extension(trajectory)
    assert (extension.workspace.cwd, extension.activity.lines_added) == ("/srv/bakery", 1)


class TestUsage:
    def test_cache_and_reasoning_are_inside_the_counts(self):
        step = sample("rollout.jsonl").steps[2]
        usage = eatif.extension(step).usage
        assert (step.metrics.prompt_tokens, step.metrics.completion_tokens) == (1000, 50)
        assert (usage.input_tokens, usage.cache_creation_input_tokens, usage.reasoning_tokens) == (300, 100, 20)

    def test_a_repeated_count_is_skipped_and_an_equal_request_is_not(self, read):
        first, second = count(100), count(100, 200)
        trajectory = read(*prompt("a"), call("c"), first, output("c", "ok"), first, reply("b"), second, second)
        assert prompt_tokens(trajectory) == [100, 100]

    def test_totals_that_fall_or_open_high_do_not_matter(self, read):
        trajectory = read(*exchange("a", 1, 100, 9000), *exchange("b", 2, 150))
        assert prompt_tokens(trajectory) == [100, 150]

    def test_a_first_count_that_restates_history_is_no_request(self, read):
        assert prompt_tokens(read(*prompt("a"), count(700, 9000), reply("b"), count(100, 9100))) == [100]

    def test_an_empty_last_usage_is_missing(self, read):
        empty = event("token_count", info={"total_token_usage": tokens(250, 20), "last_token_usage": {}})
        assert prompt_tokens(read(*exchange("a", 1, 100), *prompt("b"), reply("c"), empty)) == [100, 150]

    @pytest.mark.parametrize("order", [1, -1])
    def test_a_record_and_its_count_are_one_request(self, read, order):
        first, second = [record("r1", 100), count(100)][::order], [record("r2", 100), count(100, 200)][::order]
        trajectory = read(*prompt("a"), call("c"), *first, output("c", "ok"), reply("b"), *second)
        assert prompt_tokens(trajectory) == [100, 100]
        assert [eatif.extension(step).provider_ids.request_ids for step in trajectory.steps[1:]] == [["r1"], ["r2"]]

    def test_a_count_may_come_before_its_items(self, read):
        first = [count(100), call("c"), output("c", "ok"), call("d"), output("d", "ok")]
        trajectory = read(*prompt("a"), *first, count(100), count(200, 300), reply("b"))
        assert prompt_tokens(trajectory) == [100, 200]
        assert len(trajectory.steps[1].tool_calls) == 2

    def test_an_interrupted_response_takes_no_later_usage(self, read):
        aborted = event("turn_aborted", reason="interrupted")
        trajectory = read(*prompt("a"), reply("half"), aborted, *prompt("b"), count(100), reply("c"))
        assert prompt_tokens(trajectory) == [None, 100]
        assert eatif.extension(trajectory).activity.interruptions == 1

    def test_a_service_tier_is_never_priced_as_standard(self, read):
        fast = event("thread_settings_applied", thread_settings={"model": "gpt-5.2", "service_tier": "priority"})
        standard, priority = read(*exchange("a", 1, 100), fast, *exchange("b", 2, 100, 200)).steps[1::2]
        assert standard.metrics.cost_usd
        assert priority.metrics.cost_usd != standard.metrics.cost_usd


class TestMessages:
    def test_an_event_and_its_item_are_one_step(self, read):
        said = [event("agent_reasoning", text="hm"), event("agent_message", message="b"), reply("b")]
        trajectory = read(*prompt("a"), *said, event("user_message", message="c"), message("user", "c"))
        assert messages(trajectory) == ["a", "b", "c"]

    def test_notices_in_the_users_role_are_context(self, read):
        notices = ["<turn_aborted>\nStopped.\n</turn_aborted>", "<new_kind>x</new_kind>", "Warning: too many shells"]
        trajectory = read(*(message("user", text) for text in notices), *prompt("a"), reply("b"))
        assert context(trajectory) == ["codex_turn_aborted", "codex_new_kind"]
        assert [eatif.extension(step).human for step in trajectory.steps[:2]] == [False, True]

    def test_a_person_may_type_what_looks_like_a_notice(self, read):
        text = "<environment_context>x</environment_context>"
        trajectory = read(*prompt(text), reply("b"), message("user", text, kinds=["user.text"]))
        assert messages(trajectory) == [text, "b", text]

    def test_a_reply_that_is_only_an_event_is_kept(self, read):
        trajectory = read(*prompt("a", 1), event("agent_message", message="Compact task completed"), *prompt("b", 2))
        assert context(trajectory) == ["codex_agent_message"]

    def test_unknown_records_are_kept_and_leak_nothing(self, read):
        lines = [*prompt("a"), event("new_event", text="private"), reply("b")]
        assert "private" in str(eatif.dumps(read(*lines)))
        assert "private" not in str(eatif.dumps(read(*lines, reasoning=False)))


class TestTools:
    def test_scripts_patches_and_searches_are_calls(self):
        trajectory = sample("rollout.jsonl")
        assert [item.function_name for item in calls(trajectory)] == ["exec", "exec", "spawn_agent", "web_search"]
        assert calls(trajectory)[0].arguments == {"input": 'await tools.apply_patch(patch("menu.md"))'}
        patch = eatif.extension(calls(trajectory)[0])
        assert (patch.code_mode_wrapper, patch.category, patch.target) == (True, "edit", "/srv/bakery/menu.md")
        activity = eatif.extension(trajectory).activity
        assert (activity.lines_added, activity.lines_removed, activity.tool_errors) == (2, 1, 1)
        assert [commit.sha for commit in activity.commits] == ["1a2b3c4"]

    @pytest.mark.parametrize(
        ("text", "status"),
        [
            ("Chunk ID: a\nWall time: 1 seconds\nProcess exited with code 2\nOutput:\n", "error"),
            ("Command: bash -lc 'a\nb'\nChunk ID: a\nWall time: 1\nProcess exited with code 1\nOutput:\n", "error"),
            ("Chunk ID: a\nProcess exited with code 0\nOutput:\nProcess exited with code 2\n", "completed"),
            ("Exit code: 127\nWall time: 0 seconds\nOutput:\n", "error"),
            ('{"output":"no","metadata":{"exit_code":1}}', "error"),
            ("apply_patch verification failed: no such line", "error"),
            ("Command blocked by PreToolUse hook: no", "error"),
            ("Wall time: 3 seconds\naborted by user", "interrupted"),
            ("Plan updated", "completed"),
        ],
    )
    def test_the_text_tells_a_failure(self, read, text, status):
        assert statuses(read(*prompt("a"), call("c"), output("c", text))) == [status]

    def test_a_failed_command_belongs_to_the_script_that_names_it(self, read):
        failed = did("CommandExecution", id="exec-1", command=["bash", "-lc", "make bread"], exit_code=1)
        scripts = [script("c", "run('ls')"), script("d", "run('make bread')"), failed]
        trajectory = read(*prompt("a"), *scripts, output("c", "Script completed"), output("d", "Script completed"))
        assert statuses(trajectory) == ["completed", "error"]

    def test_a_command_that_ends_later_fails_no_other_script(self, read):
        late = did("CommandExecution", id="exec-1", command=["bash", "-lc", "serve"], exit_code=-1)
        first = [script("c", "run('serve')"), output("c", "Script completed")]
        trajectory = read(*prompt("a"), *first, script("d", "run('ls')"), late, output("d", "Script completed"))
        assert statuses(trajectory) == ["completed", "completed"]

    def test_older_events_say_what_a_tool_did(self, read):
        changes = {"a": {"type": "add", "content": "1\n2\n"}, "b": {"type": "delete", "content": "1\n"}}
        patched = event("patch_apply_end", call_id="c", success=True, changes=changes)
        asked = event("mcp_tool_call_end", call_id="d", invocation={"server": "scales"}, result={"Err": "down"})
        both = [call("c", "apply_patch"), call("d", "scales__weigh"), patched, asked]
        trajectory = read(*prompt("a"), *both, output("c", "ok"), output("d", "down"))
        activity = eatif.extension(trajectory).activity
        assert (activity.lines_added, activity.lines_removed, statuses(trajectory)) == (2, 1, ["completed", "error"])
        assert eatif.extension(calls(trajectory)[1]).mcp_server == "scales"

    def test_images_are_attachments(self, read):
        drawn = item("image_generation_call", id="g", revised_prompt="a loaf", result=PNG)
        trajectory = read(*prompt("a"), call("c", "view_image"), drawn, output("c", [PICTURE]))
        assert [eatif.extension(result).attachments[0].bytes for result in results(trajectory)] == [72, 72]


class TestHistory:
    def test_a_rollback_removes_turns_and_keeps_their_spend(self, read):
        turns = [*exchange("a", 1, 100), *exchange("b", 2, 200, 300), *exchange("c", 3, 300, 600)]
        back = event("thread_rolled_back", num_turns=1)
        trajectory = read(*turns, back, back, *exchange("d", 4, 400, 1000))
        assert messages(trajectory) == ["a", "re: a", "d", "re: d"]
        assert off_step(trajectory) == [("rewound", 200), ("rewound", 300)]

    def test_a_summary_without_a_response_id_is_no_turn(self, read):
        history = [message("user", "a")["payload"]]
        compacted = line("compacted", message="Preface:\nSummary.", replacement_history=history)
        trajectory = read(*exchange("a", 1, 100), reply("Summary."), count(50, 150), compacted)
        assert kinds(trajectory) == ["prompt", "response", "compaction"]
        assert off_step(trajectory) == [("compaction", 50)]

    def test_a_compaction_by_the_provider_leaves_the_last_reply(self, read):
        trajectory = read(*exchange("a", 1, 100), line("compacted", message=""))
        assert (prompt_tokens(trajectory), off_step(trajectory)) == ([100], [])

    def test_repeated_images_are_never_held(self, tmp_path):
        path = codex_logs.write_rollout(tmp_path / "log.jsonl", 600, 10, images=2)
        eatif.convert(SAMPLES / "codex/rollout.jsonl")  # imports and prices are not the log's memory
        tracemalloc.start()
        conversion = eatif.convert(path, media=True)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert len(conversion.media) == 2
        assert peak < path.stat().st_size / 4


class TestStream:
    def test_items_are_calls_and_totals_are_cumulative(self):
        trajectory = sample("stream.jsonl")
        names = [item.function_name for item in calls(trajectory)]
        assert names == ["command_execution", "file_change", "weigh", "todo_list"]
        assert statuses(trajectory) == ["error", "completed", "completed", "completed"]
        assert messages(trajectory)[-3:] == ["Weighed.", "", "Planned."]
        totals = trajectory.final_metrics
        assert (totals.total_prompt_tokens, totals.total_cached_tokens, totals.total_cost_usd) == (2500, 1500, None)
        assert [turn["output_tokens"] for turn in totals.extra["recorded_usage"]] == [50, 30]

    def test_a_total_that_fell_has_started_again(self, tmp_path):
        said = {"type": "item.completed", "item": {"id": "item_0", "type": "agent_message", "text": "a"}}
        lines = [entry for size in (900, 200) for entry in (said, {"type": "turn.completed", "usage": tokens(size)})]
        trajectory = eatif.convert(write_lines(tmp_path / "log.jsonl", lines)).trajectory
        assert trajectory.final_metrics.total_prompt_tokens == 1100

    def test_nothing_recognised_is_an_error(self, tmp_path):
        path = write_lines(tmp_path / "log.jsonl", [{"type": "thread.started", "thread_id": "t"}, {"type": "new"}])
        with pytest.raises(eatif.InputError, match="holds no conversation"):
            eatif.convert(path)
