"""Times are ordered by their instant, whatever their offset or precision."""

from datetime import UTC, datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

import eatif
from eatif.base.times import instant, time_span, time_text
from eatif.model.transcript import Prompt, Transcript
from eatif.readers.kit.nesting import in_order_of_start
from tests.pipeline import logs
from tests.readers import codex_lines as codex
from tests.readers import test_pi as pi
from tests.readers import test_qwen_code as qwen
from tests.readers.figures import converted, off_step
from tests.stored_logs import claude_line, write_claude

# The clocks go back between the two, so the later one sorts first as text.
EARLIER, LATER = "2026-11-01T01:50:00-04:00", "2026-11-01T01:10:00-05:00"


def at(time, lines):
    return [line | {"timestamp": time} for line in lines]


def span_of(conversion):
    session = eatif.extension(conversion.trajectory).session
    return session.started_at, session.ended_at


@pytest.mark.parametrize(
    ("times", "span"),
    [
        ([], (None, None)),
        ([LATER, EARLIER], (EARLIER, LATER)),
        (["2026-01-01T00:00:00.5Z", "2026-01-01T00:00:00Z"], ("2026-01-01T00:00:00Z", "2026-01-01T00:00:00.5Z")),
        (["yesterday", LATER], (LATER, LATER)),
        (["Z"], (None, None)),
    ],
)
def test_the_span_of_times(times, span):
    assert time_span(times) == span


@given(
    st.lists(st.datetimes(datetime(2026, 1, 1), datetime(2026, 1, 2), timezones=st.just(UTC)), min_size=1),
    st.lists(st.sampled_from([0, 0, -5, 9]), min_size=1),
)
def test_the_span_is_that_of_the_instants(moments, offsets):
    zones = [timezone(timedelta(hours=hours)) for hours in offsets] * len(moments)
    times = [time_text(moment.astimezone(zone), "microseconds") for moment, zone in zip(moments, zones, strict=False)]
    assert list(map(instant, time_span(times))) == [min(moments).timestamp(), max(moments).timestamp()]


def test_a_log_starts_before_it_ends(tmp_path):
    log = logs.write_session(tmp_path / "log.jsonl", "a", at(EARLIER, logs.turn("a")), at(LATER, logs.turn("b")))
    assert span_of(eatif.convert(log)) == (EARLIER, LATER)


@pytest.mark.parametrize("times", [(EARLIER, LATER), (LATER, EARLIER)])
def test_a_trajectory_starts_before_it_ends(tmp_path, times):
    data = logs.trajectory()
    for step, time in zip(data["steps"], times, strict=True):
        step["timestamp"] = time
    assert span_of(eatif.convert(logs.write_json(tmp_path / "run.json", data))) == (EARLIER, LATER)


def test_subagents_are_in_the_order_of_their_start():
    runs = [Transcript(session_id=time, messages=[Prompt("Go", timestamp=time)]) for time in (LATER, None, EARLIER)]
    assert [run.session_id for run in in_order_of_start(runs)] == [None, EARLIER, LATER]


def test_qwens_side_requests_are_in_order(tmp_path):
    requests = at(LATER, [qwen.telemetry("b", 200)]) + at(EARLIER, [qwen.telemetry("c", 300)])
    trajectory = converted(tmp_path, [qwen.line("a", "user", "Count."), qwen.reply("d", "Two."), *requests]).trajectory
    assert [tokens for _, tokens, _ in off_step(trajectory)] == [300, 200]


def test_a_fork_of_pi_copied_what_is_older(tmp_path):
    header = pi.HEADER | {"parentSession": "/x/2026_abc.jsonl", "timestamp": "2026-11-01T01:55:00-04:00"}
    lines = at(EARLIER, [pi.entry("a", None, "user", "one")]) + at(LATER, [pi.entry("b", "a", "user", "two")])
    assert [step.is_copied_context for step in converted(tmp_path, [header, *lines]).trajectory.steps] == [True, None]


@pytest.mark.parametrize("has_parent", [False, True])
def test_a_fork_of_codex_copied_what_is_older(tmp_path, has_parent):
    """With the parent at hand, the copy has new times, and the parent has gone on to say what the fork says."""
    first, second = codex.exchange("a", None, 100), at(LATER, codex.exchange("b", None, 70, 170))
    if has_parent:
        codex.write_rollout(tmp_path, [codex.header(), *at(EARLIER, first), *second])
    header = codex.header(10, forked_from_id=codex.uuid(0), timestamp="2026-11-01T01:55:00-04:00")
    fork = codex.write_rollout(tmp_path, [header, *at(LATER if has_parent else EARLIER, first), *second])
    assert [step.is_copied_context for step in eatif.convert(fork).trajectory.steps] == [True, True, None, None]


def test_a_fork_inherits_the_spend_of_a_subagent_that_ran_before_it(tmp_path):
    parent = logs.write_session(tmp_path / "parent.jsonl", "parent", logs.turn("p"), logs.recorded_totals(3050, 205))
    logs.write_subagent(parent, "parent", "helper", at(EARLIER, logs.turn("h", tokens=(2000, 0, 100))))
    turns = logs.turn("p", copied_from="parent"), at(LATER, logs.turn("f", tokens=(4000, 0, 100)))
    fork = logs.write_session(tmp_path / "fork.jsonl", "fork", *turns, logs.recorded_totals(7057, 306))
    assert eatif.stats([parent, fork]).total.input_tokens == 7057


def test_stored_sessions_are_listed_newest_first():
    for name, time in [("earlier", EARLIER), ("later", LATER)]:
        write_claude(name, "Go", claude_line("On", timestamp=time))
    assert [session.id for session in eatif.sessions()] == ["later", "earlier"]
    assert [session.id for session in eatif.sessions(since="2026-11-01T06:00Z")] == ["later"]
