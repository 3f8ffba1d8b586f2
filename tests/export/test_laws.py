"""The proof: EATIF minus its extensions equals ATIF, for any transcript and any options."""

import itertools
import json

import jq
import msgspec
import pytest
from hypothesis import Phase, given, settings

import eatif
from eatif.export import annotate
from eatif.model.transcript import Response, ToolResult
from eatif.pipeline.exporting import export
from eatif.pipeline.options import Settings, settings_of
from tests.harbor_oracle import harbor_errors
from tests.strategies import DRAWN_CHECKS, deep_transcripts, plain_arguments, transcripts
from tests.support import calls, family, results
from tests.validation.documents import compiled

SWITCHES = ("reasoning", "tool_output", "subagents", "redact")
EVERY_OPTIONS = [settings_of(dict(zip(SWITCHES, on, strict=True))) for on in itertools.product((True, False), repeat=4)]

# What Hansard's recipe does, as a jq program.
JQ_STRIP = jq.compile("""
    def clean: (.extra |= del(.eatif)) | if .extra == {} then del(.extra) else . end;
    walk(if type == "object" and (.extra | type) == "object" then clean else . end)
""")


def both(transcript, options):
    return export(transcript, options, extended=True), export(transcript, options, extended=False)


def check_strip_law(transcript):
    for options in EVERY_OPTIONS:
        extended, plain = both(transcript, options)
        stripped = eatif.strip(extended)
        assert eatif.dumps(stripped) == eatif.dumps(plain)
        assert eatif.dumps(eatif.strip(json.loads(eatif.dumps(extended)))) == eatif.dumps(plain)
        assert eatif.strip(stripped) == stripped
        assert stripped != extended


@settings(max_examples=60)
@given(transcripts())
def test_stripping_eatif_gives_the_atif_export_byte_for_byte(transcript):
    check_strip_law(transcript)


@settings(max_examples=10)
@given(deep_transcripts())
def test_stripping_gives_the_atif_export_at_every_level(transcript):
    check_strip_law(transcript)


def test_the_proof_fails_when_the_exporter_is_broken(monkeypatch):
    extend = annotate.extend

    def leak(node, extension):
        extend(node, extension)
        if isinstance(node, eatif.ToolCall):
            node.extra["category"] = extension.category

    monkeypatch.setattr(annotate, "extend", leak)
    proof = settings(max_examples=60, phases=[Phase.generate])(given(transcripts())(check_strip_law))
    with pytest.raises(AssertionError):
        proof()


@settings(max_examples=30)
@given(transcripts())
def test_both_exports_are_valid_and_survive_a_round_trip(transcript):
    for options in EVERY_OPTIONS:
        for trajectory, schema in zip(both(transcript, options), ("eatif-v1.0", "atif-v1.7"), strict=True):
            text = eatif.dumps(trajectory)
            compiled(schema)(json.loads(text))
            compiled("totals-v1.0")(trajectory.final_metrics.extra or {})
            assert eatif.validate(text.encode(), **DRAWN_CHECKS).findings == []
            assert eatif.loads(text) == trajectory
            assert eatif.dumps(eatif.loads(text)) == text


@settings(max_examples=30)
@given(transcripts())
def test_totals_are_the_sums_unless_marked_as_recorded(transcript):
    for options in EVERY_OPTIONS:
        for trajectory in family(export(transcript, options, extended=False)):
            totals = trajectory.final_metrics
            assert totals.total_steps == len(trajectory.steps)
            if (totals.extra or {}).get("totals_source") == "recorded":
                continue
            metrics = [step.metrics for member in family(trajectory) for step in member.steps if step.metrics]
            for kind in ("prompt", "completion", "cached"):
                known = [count for item in metrics if (count := getattr(item, f"{kind}_tokens")) is not None]
                expected = sum(known) if known else None
                assert getattr(totals, f"total_{kind}_tokens") == expected
            costs = [item.cost_usd for item in metrics if item.completion_tokens is not None or item.cost_usd]
            if None in costs:
                assert totals.total_cost_usd in (None, 1.25)  # unknown, or the harness's own figure
            elif costs:
                assert totals.total_cost_usd == pytest.approx(sum(costs), abs=1e-9)


@settings(max_examples=60)
@given(transcripts(levels=1))
def test_no_call_or_result_is_lost_and_the_transcript_is_not_changed(transcript):
    before = msgspec.json.encode(transcript)
    trajectory = export(transcript, Settings(), extended=True)
    made = [call for message in transcript.messages if isinstance(message, Response) for call in message.calls]
    assert len({call.tool_call_id for call in calls(trajectory)}) == len(made)
    assert len(results(trajectory)) >= sum(isinstance(message, ToolResult) for message in transcript.messages)
    entries = [entry for step in trajectory.steps for entry in eatif.extension(step).context or ()]
    entries += eatif.extension(trajectory).trailing_context or ()
    used = [index for step in trajectory.steps for index in eatif.extension(step).message_indexes]
    assert sorted(used + [entry.message_index for entry in entries]) == list(range(len(transcript.messages)))
    assert msgspec.json.encode(transcript) == before


@settings(max_examples=20)
@given(transcripts(plain_arguments))
def test_jq_agrees_wherever_user_data_holds_no_extra(transcript):
    for options in EVERY_OPTIONS:
        extended, plain = both(transcript, options)
        assert JQ_STRIP.input_text(eatif.dumps(extended)).first() == json.loads(eatif.dumps(plain))


@pytest.mark.harbor
@settings(max_examples=100)
@given(transcripts())
def test_harbor_accepts_every_export(transcript):
    for trajectory in both(transcript, Settings()):
        assert harbor_errors(json.loads(eatif.dumps(trajectory))) == []
