import json

import pytest

import eatif
from tests.support import SAMPLES, calls, codes, kinds, results, write_lines

HEADER = {"type": "session", "version": 3, "id": "s", "timestamp": "2026-09-21T14:20:00.000Z", "cwd": "/srv/bakery"}


def entry(name, parent, role, content, second=1, **message):
    timestamp = f"2026-09-21T14:20:{second:02}.000Z"
    message |= {"role": role, "content": content}
    return {"type": "message", "id": name, "parentId": parent, "timestamp": timestamp, "message": message}


def reply(name, parent, size, content="ok", **more):
    usage = {"input": size, "output": size and 10, "cacheRead": 0}
    return entry(name, parent, "assistant", content, **{"model": "gpt-5.2", "usage": usage} | more)


@pytest.fixture
def read(tmp_path):
    return lambda *lines, **header: eatif.convert(write_lines(tmp_path / "log.jsonl", [HEADER | header, *lines]))


def messages(conversion):
    return [step.message for step in conversion.trajectory.steps]


def off_step(trajectory):
    entries = (trajectory.final_metrics.extra or {}).get("off_step_usage", {}).get("entries", [])
    return [(entry["kind"], entry["input_tokens"]) for entry in entries]


@pytest.mark.parametrize("name", ["session.jsonl", "stream.jsonl"])
def test_both_forms_give_the_same_conversation(name):
    conversion = eatif.convert(SAMPLES / "pi" / name)
    trajectory = conversion.trajectory
    extension = eatif.extension(trajectory)
    assert (trajectory.agent.name, codes(conversion)) == ("pi", [])
    assert kinds(trajectory) == ["system_prompt", "prompt", "response", "response", "compaction"]
    assert [eatif.extension(result).status for result in results(trajectory)[:2]] == ["completed", "error"]
    assert (extension.activity.lines_added, extension.activity.lines_removed) == (2, 1)
    assert "/srv/bakery/AGENTS.md" in json.dumps(trajectory.extra["eatif"]["memory"])
    assert trajectory.agent.tool_definitions[0]["function"]["name"] == "edit"
    metrics = trajectory.steps[2].metrics
    assert (metrics.prompt_tokens, metrics.completion_tokens) == (1110, 20)
    assert metrics.cost_usd == pytest.approx((10 * 1 + 100 * 0.1 + 1000 * 2 + 20 * 5) / 1e6)
    assert off_step(trajectory) == [("compaction", 30)]


def test_a_session_has_a_title_and_an_effort():
    trajectory = eatif.convert(SAMPLES / "pi/session.jsonl").trajectory
    assert (eatif.extension(trajectory).session.title, trajectory.steps[2].reasoning_effort) == ("Rye", "high")


def test_a_persons_own_command_is_tool_output():
    trajectory = eatif.convert(SAMPLES / "pi/session.jsonl", tool_output=False).trajectory
    (record,) = eatif.extension(trajectory).trailing_context
    assert (record.kind, record.text) == ("pi_user_shell_command", None)


def test_an_abandoned_branch_is_only_spend(read):
    first = [entry("a", None, "user", "one"), reply("b", "a", 100)]
    label = {"type": "label", "id": "g", "parentId": "d", "label": "old"}
    branches = [entry("c", "b", "user", "two"), reply("d", "c", 200), entry("e", "b", "user", "three"), label]
    conversion = read(*first, *branches)
    assert (messages(conversion), off_step(conversion.trajectory)) == (["one", "ok", "three"], [("rewound", 200)])


def test_the_first_prompt_can_be_replaced(read):
    conversion = read(entry("a", None, "user", "one"), reply("b", "a", 100), entry("c", None, "user", "two"))
    assert messages(conversion) == ["two"]


@pytest.mark.parametrize("parent", ["lost", "b"])
def test_a_broken_link_falls_back_on_file_order(read, parent):
    conversion = read(entry("a", None, "user", "one"), reply("b", parent, 100))
    assert (messages(conversion), codes(conversion)) == (["one", "ok"], ["broken-chain"])


def test_the_first_version_has_no_links(read):
    lines = [entry("a", None, "user", "one"), reply("b", "a", 100), entry("c", "b", "user", "two")]
    conversion = read(*({"type": "message", "message": line["message"]} for line in lines))
    assert (messages(conversion), codes(conversion)) == (["one", "ok", "two"], [])


def test_what_is_older_than_a_fork_is_copied(read):
    lines = [entry("a", None, "user", "one"), reply("b", "a", 100), entry("c", "b", "user", "two", second=9)]
    trajectory = read(*lines, parentSession="/x/2026_abc.jsonl", timestamp="2026-09-21T14:20:05.000Z").trajectory
    assert [step.is_copied_context for step in trajectory.steps] == [True, True, None]
    assert eatif.extension(trajectory).session.parent_session_id == "abc"


def test_a_failed_request_is_no_response(read):
    failed = reply("b", "a", 0, [], stopReason="error", errorMessage="overloaded")
    aborted = reply("c", "b", 0, "half", stopReason="aborted")
    conversion = read(entry("a", None, "user", "one"), failed, aborted)
    assert (messages(conversion), conversion.trajectory.steps[1].metrics) == (["one", "half"], None)
    assert eatif.extension(conversion.trajectory).activity.interruptions == 1


def test_responses_that_share_an_id_stay_apart(read):
    same = {"responseId": "chatcmpl-0000000000000000"}
    conversion = read(entry("a", None, "user", "one"), reply("b", "a", 100, **same), reply("c", "b", 200, **same))
    assert conversion.trajectory.final_metrics.total_prompt_tokens == 300


def test_a_script_answers_for_what_it_ran(read):
    ran = [{"name": "write", "arguments": {"path": "a", "content": "1\n2\n"}, "status": "ok"}, {"status": "error"}]
    script = reply("b", None, 100, [{"type": "toolCall", "id": "t", "name": "codemode", "arguments": {}}])
    result = entry("c", "b", "toolResult", "", toolCallId="t", nestedCalls={"calls": ran}, usage={"input": 7})
    trajectory = read(script, result).trajectory
    activity = eatif.extension(trajectory).activity
    assert (activity.lines_added, activity.tool_errors, off_step(trajectory)) == (2, 1, [("tool", 7)])


def test_a_killed_stream_keeps_the_results_of_tools_that_ended(tmp_path):
    lines = [json.loads(line) for line in (SAMPLES / "pi/stream.jsonl").read_bytes().splitlines()]
    end = next(number for number, line in enumerate(lines) if line["type"] == "tool_execution_end")
    trajectory = eatif.convert(write_lines(tmp_path / "log.jsonl", lines[: end + 1])).trajectory
    assert (len(calls(trajectory)), [result.content for result in results(trajectory)]) == (2, ["Edited."])


def test_a_rewind_leaves_a_mark(read):
    conversion = read(entry("a", None, "user", "one"), reply("b", "a", 100), entry("c", None, "user", "two"))
    assert [mark.kind for mark in eatif.extension(conversion.trajectory.steps[0]).context] == ["pi_rewind"]


@pytest.mark.parametrize(("link", "between"), [("a", [HEADER | {"id": "t"}]), (None, [])], ids=["joined", "unlinked"])
def test_a_prompt_without_a_parent_need_not_be_a_rewind(read, link, between):
    lines = [entry("a", None, "user", "one"), reply("b", link, 100), *between, entry("c", None, "user", "two")]
    assert messages(read(*lines)) == ["one", "ok", "two"]
