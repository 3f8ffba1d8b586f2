import gzip
import json
import shutil
from itertools import permutations

import pytest

import eatif
from eatif.statistics.table import cells_of, gaps_of
from tests.pipeline.logs import (
    MODEL,
    recorded_totals,
    session_id,
    trajectory,
    turn,
    write_json,
    write_session,
    write_subagent,
)
from tests.support import SAMPLES, write_lines

EDIT = ("Edit", {"file_path": "rye.md", "old_string": "salt 40\nflour", "new_string": "salt 20\nwater\nflour"})


def spent(*paths):
    total = eatif.stats(paths).total
    return total.input_tokens, total.output_tokens


def exported(log, format):
    return eatif.convert(log, format=format).save(log.with_suffix(f".{format}.json"))


@pytest.fixture
def week(tmp_path):
    write_session(
        tmp_path / "week/a.jsonl",
        "a",
        turn("a1", tokens=(1000, 3000, 100), tool=EDIT),
        turn("a2", tool=EDIT, failed=True, day=6),
    )
    other = turn("b1", model="home-made", tool=("Bash", {"command": "ls"}), day=6)
    write_session(tmp_path / "week/b.jsonl", "b", other, cwd="/home/user/mill")
    return tmp_path / "week"


def test_the_figures_of_a_model(cli, week):
    report = json.loads(cli("stats", week, "--report", "json").out)
    assert report["groups"][0] == {
        "name": MODEL,
        "sessions": 1,
        "requests": 2,
        "input_tokens": 2000,
        "cache_read_input_tokens": 3000,
        "cache_creation_input_tokens": 0,
        "output_tokens": 200,
        "reasoning_tokens": 0,
        "cache_hit_rate": 0.6,
        "cost_usd": 0.0099,
        "priced_cost_usd": 0.0099,
        "unpriced_steps": 0,
        "steps_without_usage": 0,
        "sessions_lacking_usage": 0,
        "tool_calls": 2,
        "tool_errors": 1,
        "error_rate": 0.5,
        "lines_added": 2,
        "lines_removed": 1,
        "counted_lines_added": 2,
        "counted_lines_removed": 1,
        "uncounted_edits": 0,
    }


@pytest.mark.parametrize(
    ("by", "calls"),
    [
        ("model", [(MODEL, 2), ("home-made", 1)]),
        ("tool", [("Edit", 2), ("Bash", 1)]),
        ("harness", [("claude-code", 3)]),
        ("day", [("2026-11-05", 1), ("2026-11-06", 2)]),
        ("repo", [("/home/user/bakery", 2), ("/home/user/mill", 1)]),
    ],
)
def test_each_grouping_has_the_same_total(cli, week, by, calls):
    result = eatif.stats(week, by=by, timezone="UTC", jobs=2)
    assert [(group.name, group.tool_calls) for group in result.groups] == calls
    assert result.total == eatif.stats(week).total
    first_column = [line.split()[0] for line in cli("stats", week, "--by", by, "--timezone", "UTC").out.splitlines()]
    assert first_column[: len(calls) + 2] == [by, *dict(calls), "total"]


def test_a_partial_cost_is_never_the_total(cli, week, tmp_path):
    result = eatif.stats(week)
    assert (result.total.cost_usd, result.total.priced_cost_usd, result.total.unpriced_steps) == (None, 0.0099, 1)
    table = cli("stats", week).out
    assert ">$0.0099" in table
    assert "Unpriced steps: 1 (home-made)" in table
    prices = write_json(tmp_path / "prices.json", {"home-made": {"input": 1, "output": 10}})
    assert eatif.stats(week, prices=prices).total.cost_usd == 0.0119


@pytest.fixture
def family(tmp_path):
    """A parent with a subagent and 50 tokens of side requests, a fork with 7 more, and a fork of that with none."""
    parent = write_session(tmp_path / "parent.jsonl", "parent", turn("p"), recorded_totals(3050, 205))
    write_subagent(parent, "parent", "helper", turn("h", 1, tokens=(2000, 0, 100)))
    first, second = turn("p", copied_from="parent"), turn("f", 5, tokens=(4000, 0, 100))
    fork = write_session(tmp_path / "fork.jsonl", "fork", first, second, recorded_totals(7057, 306))
    second, third = turn("f", 5, tokens=(4000, 0, 100), copied_from="fork"), turn("g", 9, tokens=(8000, 0, 100))
    grandchild = write_session(tmp_path / "third.jsonl", "third", first, second, third, recorded_totals(15057, 406))
    return parent, fork, grandchild


@pytest.mark.parametrize("format", [None, "eatif", "atif"])
def test_forks_add_only_their_own_spend(family, format):
    parent, fork, grandchild = (exported(log, format) if format else log for log in family)
    assert spent(parent) == (3050, 205)
    assert spent(fork) == spent(parent, fork) == (7057, 306)
    assert spent(parent, grandchild) == spent(fork, grandchild) == (15057, 406)
    assert {spent(*order) for order in permutations([parent, fork, grandchild])} == {(15057, 406)}


@pytest.mark.parametrize("format", [None, "atif"])
def test_side_requests_after_a_fork_are_not_taken_from_it(tmp_path, format):
    runs = turn("p"), recorded_totals(1050, 105), turn("q", 20), recorded_totals(2450, 245)
    parent = write_session(tmp_path / "parent.jsonl", "parent", *runs)
    runs = turn("f", 5), recorded_totals(2057, 206), turn("g", 30), recorded_totals(3157, 316)
    fork = write_session(tmp_path / "fork.jsonl", "fork", turn("p", copied_from="parent"), *runs)
    parent, fork = (exported(log, format) if format else log for log in (parent, fork))
    assert spent(parent, fork) == spent(fork, parent) == (2450 + 3157 - 1050, 245 + 316 - 105)


def test_sessions_that_share_a_relays_id_all_count(tmp_path):
    logs = [write_session(tmp_path / f"{n}.jsonl", f"s{n}", turn("relay", n, tokens=(n * 100, 0, n))) for n in (1, 2)]
    assert spent(*logs, exported(logs[0], "eatif")) == (300, 3)


def test_sibling_forks_share_what_they_inherit(family, tmp_path):
    parent, fork, _ = family
    turns = turn("p", copied_from="parent"), turn("s", 7, tokens=(500, 0, 10)), recorded_totals(3550, 215)
    sibling = write_session(tmp_path / "sibling.jsonl", "sibling", *turns)
    assert spent(parent, fork, sibling) == spent(fork, sibling) == spent(sibling, fork) == (7557, 316)


@pytest.mark.parametrize("format", ["eatif", "atif", "ale"])
def test_a_log_beside_its_export_counts_once(family, format):
    parent, fork, _ = family
    assert eatif.stats([exported(parent, format), parent]).total == eatif.stats(parent).total
    assert spent(exported(parent, format), parent, fork, exported(fork, format)) == (7057, 306)


def test_an_export_gives_the_figures_of_its_log(tmp_path):
    log = SAMPLES / "claude-code/session.jsonl"
    path = eatif.convert(log).save(tmp_path)
    assert eatif.stats(path, by="tool").groups == eatif.stats(log, by="tool").groups
    assert eatif.stats(path, by="repo").groups == eatif.stats(log, by="repo").groups


def test_an_older_copy_adds_nothing_to_a_resumed_session(tmp_path):
    early = turn("a", tokens=(1000, 0, 1))
    old = write_session(tmp_path / "old.jsonl", "main", early, recorded_totals(1020, 2))
    new = write_session(tmp_path / "new.jsonl", "main", turn("a"), turn("b", 1), recorded_totals(2050, 205))
    assert spent(old, new) == spent(new, old) == (2050, 205)


def test_requests_that_only_look_alike_all_count(tmp_path):
    for name in "ab":
        write_session(tmp_path / f"{name}.jsonl", name)
        write_json(tmp_path / f"{name}.json", trajectory(f"Bake {name}", session_id="1"))
    assert spent(tmp_path) == (4000, 400)


def test_trials_of_one_task_all_count_and_their_copies_do_not(tmp_path):
    for trial in range(3):
        timed, untimed = trajectory(), trajectory()
        timed["steps"][1]["timestamp"] = f"2026-11-05T09:0{trial}:00Z"
        untimed["steps"].append(untimed["steps"][1] | {"step_id": 3, "metrics": {"completion_tokens": trial}})
        for folder in ("runs", "backup"):
            write_lines(tmp_path / folder / f"{trial}.jsonl", [timed, untimed])
    assert (spent(tmp_path), eatif.stats(tmp_path).total.sessions) == ((6000, 603), 6)


def stream(name, fresh, output):
    usage = {MODEL: {"inputTokens": fresh, "outputTokens": output}}
    response = turn(name, tokens=(1000, 0, 1))[1]["message"] | {"stop_reason": None}
    lines = [
        {"type": "system", "subtype": "init", "model": MODEL, "claude_code_version": "2.1.300"},
        {"type": "assistant", "message": response, "parent_tool_use_id": None},
        {"type": "result", "subtype": "success", "total_cost_usd": 0.25, "modelUsage": usage},
    ]
    return [line | {"session_id": session_id("main")} for line in lines]


def test_a_stream_counts_by_its_totals_unless_its_session_is_there(tmp_path):
    first = write_lines(tmp_path / "first.jsonl", stream("a", 1000, 100))
    resumed = write_lines(tmp_path / "resumed.jsonl", stream("b", 2000, 200))
    session = write_session(tmp_path / "session.jsonl", "main", turn("a"), turn("b", 1))
    total = eatif.stats(first).total
    assert (total.requests, total.output_tokens, total.cost_usd) == (1, 100, 0.25)
    assert spent(first, resumed) == (2000, 200)
    assert eatif.stats([first, exported(resumed, "atif"), session]).total == eatif.stats(session).total


def test_subagents_past_the_limit_of_an_export_count_whole(tmp_path):
    log = write_session(tmp_path / "main.jsonl", "main")
    for number in range(102):
        write_subagent(log, "main", f"h{number}", turn(f"h{number}", 1, tool=EDIT))
    assert eatif.stats(tmp_path).total.tool_calls == 102
    assert spent(log) == spent(exported(log, "eatif")) == (103_000, 10_300)


def test_plain_atif_is_priced_where_it_has_no_cost(tmp_path):
    def total(**fields):
        return eatif.stats(write_json(tmp_path / "run.json", trajectory(**fields))).total

    assert total().cost_usd == 0.0045
    assert total(metrics={"prompt_tokens": 1000, "cost_usd": 0.0000005}).cost_usd == 0.0000005
    assert (total(metrics={}).steps_without_usage, total(metrics={}).cost_usd) == (1, None)
    only_totals = total(metrics={}, final_metrics={"total_prompt_tokens": 70, "total_cost_usd": 2})
    assert (only_totals.input_tokens, only_totals.cost_usd) == (70, 2)


def test_cached_tokens_without_a_prompt_count_give_no_negative_input(tmp_path):
    path = write_json(tmp_path / "run.json", trajectory(metrics={"cached_tokens": 30, "completion_tokens": 2}))
    total = eatif.stats(path).total
    assert (total.input_tokens, total.cache_read_input_tokens, total.output_tokens, total.cost_usd) == (0, 30, 2, None)
    assert eatif.convert(path).trajectory.steps[1].extra["eatif"]["usage"] == {"output_tokens": 2}
    in_ale = eatif.convert(path, format="ale").trajectory.steps[-1].metrics
    assert (in_ale.input_tokens, in_ale.cache_read_tokens, in_ale.output_tokens) == (None, 30, 2)


@pytest.mark.parametrize("format", ["atif", "eatif", "ale", "otlp"])
def test_a_step_without_an_output_count_has_no_price_in_any_format(tmp_path, format):
    path = eatif.convert(trajectory(metrics={"prompt_tokens": 1000}), format=format).save(tmp_path)
    total = eatif.stats(path).total
    assert (total.input_tokens, total.cost_usd, total.sessions_lacking_usage) == (1000, None, 1)
    step = eatif.convert(path).trajectory.steps[1]
    assert (step.metrics.completion_tokens, eatif.extension(step).usage.output_tokens) == (None, None)


@pytest.mark.parametrize("format", [None, "eatif", "atif"])
def test_the_cost_of_a_log_that_lacks_usage_is_shown_as_a_lower_bound(format, tmp_path):
    cut_off = turn("a2", day=6)
    cut_off[1]["message"]["stop_reason"] = None
    log = write_session(tmp_path / "a.jsonl", "a", turn("a1"), cut_off)
    whole = write_session(tmp_path / "b.jsonl", "b", turn("b1", day=7))
    result = eatif.stats([exported(log, format) if format else log, whole], by="day", timezone="UTC")
    assert [group.sessions_lacking_usage for group in (*result.groups, result.total)] == [1, 1, 0, 1]
    head, *rows = cells_of(result)
    assert [row[head.index("cost")] for row in rows] == [">$0.0045", ">$0.0045", "$0.0045", ">$0.0135"]
    assert gaps_of(result) == ["Sessions whose log lacks some usage, so that tokens and cost are lower bounds: 1."]


def test_plain_atif_has_no_error_rate(week):
    assert eatif.stats(exported(week / "a.jsonl", "atif")).total.error_rate is None


def test_json_lines_of_trajectories(cli, tmp_path):
    lines = write_lines(tmp_path / "runs.jsonl", [trajectory("a"), trajectory(steps=[]), trajectory("b")])
    (tmp_path / "runs.jsonl.gz").write_bytes(gzip.compress(lines.read_bytes()))
    for name in ("runs.jsonl", "runs.jsonl.gz"):
        status, out, err = cli("stats", name, "--report", "json")
        assert (status, json.loads(out)["total"]["input_tokens"]) == (1, 2000)
        assert err.startswith(f"eatif: {name}:2: error")


def test_a_run_directory_counts_once(tmp_path):
    run = shutil.copytree(SAMPLES / "ale/run", tmp_path / "runs/first")
    totals = eatif.convert(run).trajectory.final_metrics
    assert eatif.stats(tmp_path / "runs").total.output_tokens == totals.total_completion_tokens > 0


def test_odd_values_cost_their_file_at_most(cli, tmp_path):
    write_json(tmp_path / "huge.json", trajectory(metrics={"prompt_tokens": 10**30}))
    write_json(tmp_path / "odd.json", trajectory(agent={"name": "\x1b[2J\ud83d", "version": "1"}))
    status, out, err = cli("stats", tmp_path, "--by", "harness")
    assert status == 1
    assert "huge.json: holds a token count" in err
    assert out.splitlines()[1].startswith(r"\x1b[2J?")


def test_a_model_without_a_price_gets_what_is_left_of_the_recorded_cost(tmp_path):
    usage = {"inputTokens": 1_000_000}
    result = {"type": "result", "subtype": "success", "session_id": "s", "total_cost_usd": 5.0}
    result["modelUsage"] = {"claude-haiku-4-5": usage, "home-made": usage}
    reply = {"type": "assistant", "session_id": "s", "message": {"id": "m", "model": "home-made", "content": "Hi"}}
    log = write_lines(tmp_path / "stream.jsonl", [reply, result])
    rows = eatif.stats([log], harness="claude-code").groups
    assert {row.name: row.cost_usd for row in rows} == {"claude-haiku-4-5": 1.0, "home-made": 4.0}


def test_whole_numbers_saved_with_a_point_give_the_same_figures():
    text = eatif.dumps(eatif.convert(SAMPLES / "pi/session.jsonl", format="atif").trajectory)
    total = eatif.stats(text.encode()).total
    assert total.cache_creation_input_tokens and eatif.stats(json.loads(text, parse_int=float)).total == total
