"""Conversations whose spans lie in several files."""

import json
import os

import pytest

import eatif
from tests.otel.spans import agent, answered, called, chat, request, said, span, tool
from tests.otel.test_round_trip import essence
from tests.support import SAMPLES, write_lines

ASK, CALL, ANSWER = (
    said("user", "Bake."),
    called("call_0123456789abcdef", "heat"),
    answered("call_0123456789abcdef", "hot"),
)


def write(folder, name, *spans):
    folder.mkdir(exist_ok=True)
    return write_lines(folder / f"{name}.jsonl", [request(spans)])


def turn(number, session):
    facts = chat([said("user", f"Turn {number}.")], said("assistant", "Yes."), conversation__id=session)
    return span(number, facts, trace=number)


def prompts(given, **options):
    return sorted([step.message for step in run.steps if step.source == "user"] for run in runs(given, **options))


def runs(given, **options):
    batch = eatif.convert_all(given, given.with_name("out"), **options)
    assert batch.coverage.failures == []
    return [eatif.load(output.path) for output in batch.written + batch.up_to_date]


@pytest.mark.parametrize("is_own", [False, True])
def test_a_file_for_each_span_gives_what_one_file_does(is_own, tmp_path):
    whole = (SAMPLES / "otel/trace.jsonl").read_bytes()
    whole = b"".join(eatif.convert(whole, format="otlp").chunks()) if is_own else whole
    groups = (group for line in whole.splitlines() for group in json.loads(line)["resourceSpans"])
    singles = [
        g | {"scopeSpans": [s | {"spans": [one]}]} for g in groups for s in g["scopeSpans"] for one in s["spans"]
    ]
    for number, single in enumerate(singles):
        write_lines(tmp_path / f"{number}.jsonl", [{"resourceSpans": [single]}])
    joined, expected = eatif.convert(tmp_path), eatif.convert(whole).trajectory
    assert essence(joined.trajectory) == essence(expected)
    assert (joined.trajectory.session_id, joined.trajectory.extra.get("spans_left_out")) == (
        expected.session_id,
        expected.extra.get("spans_left_out"),
    )
    assert len(joined.inputs) == len(singles) + 1


@pytest.mark.parametrize("jobs", [1, 2])
def test_only_the_sessions_that_cross_files_are_joined(jobs, tmp_path):
    write(folder := tmp_path / "in", "a", turn(1, "rye"), turn(2, "oat"))
    write(folder, "b", turn(3, "oat"), turn(4, "spelt"))
    write(folder, "c", turn(5, "oat"))
    assert prompts(folder, jobs=jobs) == [["Turn 1."], ["Turn 2.", "Turn 3.", "Turn 5."], ["Turn 4."]]
    assert len(eatif.convert(folder, session_id="oat").trajectory.steps) == 6
    assert len(eatif.convert(folder / "c.jsonl").trajectory.steps) == 2


@pytest.mark.parametrize(("session", "count"), [("demo-1", 2), ("0b9f3c1e-55aa-4c8e-9d21-7e6f00a1b2c3", 1)])
def test_only_a_random_session_id_holds_across_folders(session, count, tmp_path):
    (folder := tmp_path / "in").mkdir()
    write(folder / "monday", "a", turn(1, session))
    write(folder / "tuesday", "a", turn(2, session))
    assert len(runs(folder)) == count


def test_a_rerun_takes_in_a_new_file_of_a_session(tmp_path):
    write(folder := tmp_path / "in", "a", turn(1, "rye"), turn(9, "oat"))
    assert prompts(folder) == [["Turn 1."], ["Turn 9."]]
    write(folder, "b", turn(2, "rye"))
    assert prompts(folder) == [["Turn 1.", "Turn 2."], ["Turn 9."]]
    assert eatif.convert_all(folder, tmp_path / "out").written == []
    assert len([name for name in os.listdir(tmp_path / "out") if name.endswith(".json")]) == 2


def test_without_a_session_the_history_ties_files_and_equal_prompts_do_not(tmp_path):
    write(folder := tmp_path / "in", "a", span(1, chat([ASK], CALL), trace=1))
    write(folder, "b", span(2, chat([ASK, CALL, ANSWER], said("assistant", "Baked.")), trace=2))
    write(folder, "c", span(3, chat([ASK], said("assistant", "No.")), trace=3))
    assert sorted([step.message for step in run.steps] for run in runs(folder)) == [
        ["Bake.", "", "Baked."],
        ["Bake.", "No."],
    ]


def test_a_requests_second_span_in_another_file_counts_once(tmp_path):
    write(tmp_path, "a", span(1, chat([ASK], CALL, response__id="r", conversation__id="rye")))
    write(tmp_path, "b", span(1, chat(tokens=120, response__id="r"), trace=2, scope="client"))
    assert eatif.convert(tmp_path).trajectory.final_metrics.total_prompt_tokens == 120


def test_a_file_with_only_outer_spans_names_the_session_and_other_spans_are_counted(tmp_path):
    write(
        tmp_path,
        "a",
        span(2, chat([ASK], CALL), parent=1),
        span(3, tool("heat", "call_0123456789abcdef", "hot"), parent=1),
    )
    write(tmp_path, "b", span(1, agent("baker") | {"session.id": "rye"}))
    write(tmp_path, "c", turn(5, "rye"))
    write(tmp_path, "d", span(7, {"http.route": "/health"}, trace=7))
    run = eatif.convert(tmp_path).trajectory
    assert (run.session_id, run.agent.name, len(run.steps), run.extra["spans_left_out"]) == ("rye", "baker", 4, 1)


def test_damage_is_reported_with_its_own_file_and_no_file_of_a_session_is_replaced(tmp_path, cli):
    write(folder := tmp_path / "in", "a", turn(1, "rye"))
    second = write(folder, "b", turn(2, "rye"))
    second.write_bytes(text := second.read_bytes() + b"{torn\n")
    assert [(os.path.basename(item.path), item.line) for item in eatif.convert(folder).findings] == [("b.jsonl", 2)]
    assert cli("convert", folder, "--format", "otlp", "--out", second, "--force").status != 0
    assert second.read_bytes() == text


def test_stats_and_its_cache_take_in_a_new_file_of_a_session(tmp_path, cli):
    def requests():
        return json.loads(cli("stats", folder, "--report", "json").out)["total"]["requests"]

    write(folder := tmp_path / "in", "a", turn(1, "rye"))
    write(folder, "b", turn(2, "rye"))
    assert requests() == 2
    write(folder, "c", turn(3, "rye"))
    assert requests() == 3
