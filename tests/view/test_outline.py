"""What Python works out for the page."""

import json

import pytest

import eatif
from eatif.view.markdown import markdown
from tests.support import SAMPLES
from tests.view.documents import call, delegating, facts_of, trajectory, with_records

PATCH = "*** Begin Patch\n*** Update File: f\n@@\n-a\n+b\n*** End Patch"
TEXT = "".join(f"line {number}\n" for number in range(1, 21))
LISTING = "".join(f"{number:6}→line {number}\n" for number in range(1, 21))
LOGS = sorted(path for path in SAMPLES.glob("*/*.jsonl") if path.stem in ("session", "stream", "rollout", "events"))


def counted(added, removed):
    return {"extra": {"eatif": {"lines_added": added, "lines_removed": removed}}}


def last_row(*steps):
    return facts_of(trajectory(*steps))["outline"]["steps"][-1]["rows"][0]


@pytest.mark.parametrize("log", LOGS, ids=lambda log: f"{log.parent.name}-{log.stem}")
def test_the_totals_are_those_of_stats(log):
    shown, total = facts_of(log)["totals"], eatif.stats(log).total
    prompt = total.input_tokens + total.cache_read_input_tokens + total.cache_creation_input_tokens
    expected = {"cost": total.priced_cost_usd, "input": prompt, "output": total.output_tokens}
    expected |= {"failed_calls": total.tool_errors, "added": total.lines_added or 0}
    assert {name: shown[name]["value"] or 0 for name in expected} == pytest.approx(expected)
    assert sum(part["value"] or 0 for _, part in shown["cost_parts"]) == pytest.approx(total.priced_cost_usd)


def test_a_subagent_counts_where_the_recorded_totals_leave_it_out():
    child = trajectory({"metrics": {"prompt_tokens": 25}}, trajectory_id="child")
    step, totals = {"metrics": {"prompt_tokens": 42}}, {"total_prompt_tokens": 42}
    run = trajectory(step, final_metrics=totals, subagent_trajectories=[child])
    assert facts_of(run)["totals"]["input"] == {"value": 67, "at_least": False}


@pytest.mark.parametrize(("what", "bounds"), [("output counts", [True, False, True]), ("the totals", [True] * 3)])
def test_an_incomplete_log_gives_lower_bounds(what, bounds):
    step = {"metrics": {"prompt_tokens": 5, "completion_tokens": 1, "cost_usd": 1}}
    totals = facts_of(trajectory(step, notes=f"Some usage is missing, so {what} are lower bounds."))["totals"]
    assert [totals[name]["at_least"] for name in ("cost", "input", "output")] == bounds


def test_what_is_not_recorded_is_not_zero():
    totals = facts_of(trajectory(call("bash", {})))["totals"]
    assert [totals[name]["value"] for name in ("cost", "input", "output", "failed_calls")] == [None] * 4
    assert facts_of(SAMPLES / "codex" / "stream.jsonl")["totals"]["added"]["value"] is None


def test_the_duration_is_the_run_s_own_or_else_that_of_its_steps():
    steps = [{"timestamp": "2026-01-01T10:00:00Z"}, {"timestamp": "2026-01-01T11:01:00+01:00"}]
    session = {"started_at": "2025-01-01T00:00:00Z", "ended_at": "2026-01-01T10:01:00Z"}
    about = {"eatif": {"version": "EATIF-v1.0", "session": session}}
    assert facts_of(trajectory(*steps, extra=about))["totals"]["seconds"] == 60
    assert facts_of(trajectory(*steps, extra={"total_duration_ms": 9000}))["totals"]["seconds"] == 9


@pytest.mark.parametrize(
    "arguments",
    [
        {"input": f"await tools.apply_patch({json.dumps(PATCH)});"},
        {"command": ["apply_patch", PATCH]},
        {"cmd": f"apply_patch <<'END'\n{PATCH}\nEND"},
    ],
)
def test_a_patch_within_a_command_is_a_diff_only_if_it_was_applied(arguments):
    row = last_row(call("exec", arguments, **counted(1, 1)))
    assert (row["subject"], row["diff"]["lines"], row["diff"]["omits_some"]) == ("f", "*Update f\n@@@\n-a\n+b", True)
    assert "diff" not in last_row(call("exec", arguments))


def test_a_file_that_holds_a_patch_is_written_whole():
    lines = last_row(call("Write", {"file_path": "notes", "content": PATCH}))["diff"]["lines"]
    assert lines.split("\n") == [f"+{line}" for line in PATCH.split("\n")]


@pytest.mark.parametrize(
    "earlier",
    [
        [call("Read", {"file_path": "f"}, LISTING)],
        [
            call("Write", {"file_path": "f", "content": TEXT.replace("line 5", "five")}),
            call("Edit", {"file_path": "f", "old_string": "five", "new_string": "line 5"}),
            call("Edit", {"file_path": "f", "old_string": "line 6", "new_string": "six"}, extra={"is_error": True}),
        ],
    ],
)
def test_an_overwritten_file_is_compared_with_its_earlier_text(earlier):
    write = call("Write", {"file_path": "f", "content": TEXT.replace("line 20", "last")}, **counted(1, 1))
    assert last_row(*earlier, write)["diff"]["lines"] == "@⋯\n line 17\n line 18\n line 19\n-line 20\n+last"


@pytest.mark.parametrize("earlier", [[], [call("Read", {"file_path": "f"}, "1→another\n2→text")]])
def test_without_the_earlier_text_no_line_is_called_added(earlier):
    diff = last_row(*earlier, call("Write", {"file_path": "f", "content": "a\nb\n"}, **counted(1, 1)))["diff"]
    assert diff["lines"] == " a\n b" and "+1 −1" in diff["note"]


@pytest.mark.parametrize(
    ("output", "lines"),
    [
        ("<file_diff><![CDATA[1 1 | a\n2   |-b\n  2 |+c\n]]></file_diff>", " a\n-b\n+c"),
        ("Done:\n--- f\n+++ f\n@@ -2 +2 @@\n-b\n+c\nBye", "@@@ -2 +2 @@\n-b\n+c"),
    ],
)
def test_the_diff_that_a_tool_printed_stands_in(output, lines):
    edit = call("patch", {"path": "f", "search": "a\nb", "content": "a\nc"}, output, **counted(1, 1))
    assert last_row(edit)["diff"]["lines"] == lines


def test_a_failed_edit_says_that_it_was_not_applied():
    row = last_row(call("Edit", {"old_string": "a", "new_string": "b"}, extra={"is_error": True}))
    assert "lines" not in row and "not applied" in row["diff"]["note"]


def test_the_errors_of_nested_subagents_reach_the_outer_one():
    inner = trajectory(call("bash", {}, extra={"is_error": True}))
    outline = facts_of(trajectory(**delegating("outer", trajectory(**delegating("inner", inner)))))["outline"]
    assert (outline["errors"], outline["subagents"][0]["errors"]) == (1, 1)


@pytest.mark.parametrize(
    ("records", "message"),
    [
        ([("claude_api_error", "Overloaded"), ("claude_result", '{"is_error":true,"result":"Again"}')], "Overloaded"),
        ([("qwen_result", '{"is_error":true,"error":{"message":"No quota"}}')], "No quota"),
        ([("mini_exit", "LimitsExceeded")], "LimitsExceeded"),
        ([("mini_exit", "Submitted")], None),
        ([("claude_hook_non_blocking_error", "x"), ("claude_result", '{"is_error":false}')], None),
    ],
)
def test_the_error_that_ended_a_run(records, message):
    error = facts_of(with_records(last=records))["last_error"]
    assert (error and error["text"]) == message
    assert facts_of(with_records(*records))["last_error"] is None


@pytest.mark.parametrize(
    ("text", "blocks"),
    [
        ("~~~\n```\n**a**\n~~~", [["pre", "```\n**a**"]]),
        ("````md\n```\na\n```\n````", [["pre", "```\na\n```"]]),
        ("> *a* ~~b~~\n> c", [["blockquote", ["p", ["em", "a"], " ", ["del", "b"], "\nc"]]]),
        ("Then:\n\n3) a", [["p", "Then:"], ["ol", 3, ["li", "a"]]]),
        ("a\n===", [["p.title.h1", "a"]]),
        ("a\n\n    b", [["p", "a"], ["pre", "b"]]),
        ("|a\\|b|\n|-:|\n|--|", [["table", ["tr.head", ["td.right", "a|b"]], ["tr", ["td.right", "--"]]]]),
        ("`a` <b onclick=x>", [["p", ["code", "a"], " <b onclick=x>"]]),
        ("![a](//b)", [["p", ["span.picture", "a", ["span.target", " (//b)"]]]]),
    ],
)
def test_markdown(text, blocks):
    assert markdown(text)[1:] == blocks


def test_a_table_that_the_parser_gives_up_on_stays_as_it_is():
    assert markdown("|a" * 300 + "\n" + "|-:" * 300 + "\n" + "z\n" * 2000) is None


@pytest.mark.parametrize("text", ["a_b\n  c\n\nd", "<div>\n</div>", ">" * 500 + "a", "*a* \ud800", "[a]: b"])
def test_text_that_markdown_would_not_improve_stays_as_it_is(text):
    assert markdown(text) is None
