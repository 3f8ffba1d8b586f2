"""The streams of a session that was resumed or forked, each in a file of its own."""

import pytest

import eatif
from tests.pipeline.logs import MODEL, session_id, turn, write_session
from tests.support import write_lines


def figures(*paths):
    total = eatif.stats(paths).total
    return total.requests, total.input_tokens, total.output_tokens


def exported(log, format):
    return eatif.convert(log, format=format).save(log.with_suffix(f".{format}.json")) if format else log


def claude_run(name, minute, *, session="main", own=None, so_far=None, tokens=(1000, 0, 1)):
    """Without totals, its response is whole."""
    line = turn(name, minute, tokens=tokens)[1] | {"parent_tool_use_id": None}
    result = {"type": "result", "subtype": "success"}
    if so_far:
        line["message"]["stop_reason"] = None
        for key, (fresh, output) in {"modelUsage": so_far, "model_usage_since_last_result": own}.items():
            result[key] = {MODEL: {"inputTokens": fresh, "outputTokens": output}}
    lines = [{"type": "system", "subtype": "init", "model": MODEL, "claude_code_version": "2.1.300"}, line, result]
    return [line | {"session_id": session_id(session)} for line in lines]


def codex_run(fresh, output, *items):
    answer = {"id": "item_9", "type": "agent_message", "text": f"Done after {fresh}"}
    return [
        {"type": "thread.started", "thread_id": session_id("main")},
        {"type": "turn.started"},
        *({"type": "item.completed", "item": item} for item in (*items, answer)),
        {"type": "turn.completed", "usage": {"input_tokens": fresh, "cached_input_tokens": 0, "output_tokens": output}},
    ]


def qwen_run(fresh, so_far):
    message = {"id": "q", "model": "qwen3-coder-plus", "content": [{"type": "text", "text": "Done."}]}
    lines = [
        {"type": "system", "subtype": "init", "qwen_code_version": "0.24.4"},
        {"type": "assistant", "message": message | {"usage": {"input_tokens": fresh, "output_tokens": 10}}},
        {"type": "result", "subtype": "success", "usage": {"input_tokens": so_far[0], "output_tokens": so_far[1]}},
    ]
    return [line | {"session_id": session_id("main")} for line in lines]


FIRST = claude_run("a", 0, own=(1000, 100), so_far=(1000, 100))
PAIRS = {
    "claude resumed": (FIRST, claude_run("b", 5, own=(2000, 200), so_far=(3000, 300)), (2, 3000, 300)),
    "claude forked": (FIRST, claude_run("b", 5, session="fork", own=(2000, 200), so_far=(3000, 300)), (2, 3000, 300)),
    "codex resumed": (codex_run(1000, 100), codex_run(3000, 300), (2, 3000, 300)),
    "qwen resumed": (qwen_run(1000, (1000, 10)), qwen_run(2000, (3050, 25)), (2, 3050, 25)),
}


@pytest.mark.parametrize("format", [None, "eatif"])
@pytest.mark.parametrize("case", PAIRS)
def test_runs_in_two_files_count_as_in_one(tmp_path, case, format):
    first, second, expected = PAIRS[case]
    lines = {"first": first, "second": second, "both": first + second}
    first, second, both = (exported(write_lines(tmp_path / f"{name}.jsonl", lines[name]), format) for name in lines)
    assert figures(first, second) == figures(second, first) == figures(both) == expected
    assert figures(first, second, tmp_path / "second.jsonl") == expected
    if "forked" not in case:
        assert figures(first, both) == expected


@pytest.mark.parametrize("format", ["atif", "ale"])
def test_a_plain_export_of_several_sessions_adds_nothing_to_their_logs(tmp_path, format):
    sizes = {"a": (1000, 0, 100), "b": (2000, 0, 200)}
    lines = [line for name, tokens in sizes.items() for line in claude_run(name, 1, session=name, tokens=tokens)]
    export = exported(write_lines(tmp_path / "stream.jsonl", lines), format)
    logs = [write_session(tmp_path / f"{name}.jsonl", name, turn(name, tokens=sizes[name])) for name in sizes]
    assert figures(export) == figures(export, *logs) == figures(export, logs[1]) == (2, 3000, 300)


def test_an_edit_without_a_diff_has_unknown_lines(cli, tmp_path):
    edit = {"id": "item_0", "type": "file_change", "changes": [{"path": "rye.md"}], "status": "completed"}
    stream = write_lines(tmp_path / "in/stream.jsonl", codex_run(1000, 100, edit))
    assert cli("stats", stream, "--by", "harness").out.splitlines()[1].endswith("  unknown")
    write_session(tmp_path / "in/a.jsonl", "a", turn("a", tool=("Write", {"file_path": "a", "content": "rye\n"})))
    report = eatif.stats(tmp_path / "in", by="tool")
    assert {group.lines_added for group in report.groups} == {1, None}
    assert (report.total.lines_added, report.total.counted_lines_added, report.total.uncounted_edits) == (None, 1, 1)
    assert ">+1 -0\n" in cli("stats", tmp_path / "in").out
