"""ATIF and EATIF as the input of a conversion."""

import json

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

import eatif
from eatif.model.transcript import Prompt, Response, Transcript, Usage
from eatif.pipeline.exporting import export
from eatif.pipeline.options import settings_of
from tests.strategies import DRAWN_CHECKS, exports, transcripts
from tests.support import SAMPLES, calls, family

SAMPLE = SAMPLES / "claude-code/session.jsonl"


def saved(trajectory, path):
    eatif.dump(trajectory, path)
    return path


@settings(max_examples=40)
@given(exports())
def test_eatif_passes_through_and_derived_eatif_strips_to_its_atif(tmp_path, trajectory):
    assert eatif.convert(saved(trajectory, tmp_path / "a.json")).trajectory == trajectory
    plain = eatif.strip(trajectory)
    derived = eatif.convert(saved(plain, tmp_path / "b.json")).trajectory
    assert eatif.strip(derived) == plain
    assert eatif.validate(derived, **DRAWN_CHECKS).findings == []


def test_categories_activity_and_accounting_are_derived(tmp_path):
    original = eatif.extension(eatif.convert(SAMPLE).trajectory)
    trajectory = eatif.convert(eatif.convert(SAMPLE, format="atif").save(tmp_path)).trajectory
    derived = eatif.extension(trajectory)
    assert [eatif.extension(call).category for call in calls(trajectory)] == ["read", "edit", "shell", "task", "shell"]
    assert (derived.activity.lines_added, derived.activity.commits[0].sha) == (2, "3fa9c21")
    assert (derived.accounting.input_tokens, derived.accounting.cost_usd) == (36, original.accounting.cost_usd)


@pytest.mark.parametrize(
    ("option", "marker"), [("reasoning", "Salt is usually"), ("tool_output", "flour = 500"), ("subagents", "baguette")]
)
@pytest.mark.parametrize("source_format", ["eatif", "atif"])
def test_the_options_apply_to_a_trajectory_too(tmp_path, option, marker, source_format):
    path = eatif.convert(SAMPLE, format=source_format).save(tmp_path)
    extended, plain = (eatif.convert(path, format=name, **{option: False}).trajectory for name in ("eatif", "atif"))
    assert marker in path.read_text(encoding="utf-8")
    assert marker not in eatif.dumps(extended)
    assert (eatif.strip(extended), eatif.validate(extended).findings) == (plain, [])


def test_an_error_flag_is_found_on_the_result_or_on_its_step(tmp_path):
    trajectory = eatif.convert(SAMPLE, format="atif").trajectory
    trajectory.steps[1].observation.results[0].extra = {"is_error": True}
    trajectory.steps[2].extra = {"tool_result_is_error": True}
    derived = eatif.convert(saved(trajectory, tmp_path / "a.json")).trajectory
    assert [eatif.extension(call).status for call in calls(derived)] == ["error", "error", None, None, None]


def with_a_password(**more):
    step = {"step_id": 1, "source": "user", "message": "PASSWORD=crumpets"}
    return {"schema_version": "ATIF-v1.7", "agent": {"name": "baker", "version": "2"}, "steps": [step], **more}


def test_a_trajectory_is_redacted_as_a_log_is():
    data = with_a_password(subagent_trajectories=[with_a_password(trajectory_id="child")])
    for member in family(eatif.convert(data).trajectory):
        assert member.steps[0].message == "PASSWORD=[REDACTED:assigned_secret]"
        assert eatif.extension(member).redaction == {"enabled": True, "total": 1, "by_kind": {"assigned_secret": 1}}
    assert "crumpets" not in eatif.dumps(eatif.convert(data, format="atif").trajectory) + eatif.render_page(data)
    assert eatif.strip(eatif.convert(data, redact=False).trajectory) == eatif.load(data)


def test_a_later_redaction_adds_to_the_count_of_the_first():
    trajectory = eatif.convert(with_a_password()).trajectory
    trajectory.notes = "PASSWORD=muffins"
    assert eatif.extension(eatif.convert(trajectory).trajectory).redaction["by_kind"] == {"assigned_secret": 2}


def test_a_lone_surrogate_does_not_hide_a_secret():
    trajectory = eatif.convert(with_a_password(notes="\ud83d PASSWORD=muffins")).trajectory
    assert trajectory.notes == "\ud83d PASSWORD=[REDACTED:assigned_secret]"


@pytest.mark.parametrize("source_format", ["eatif", "atif"])
def test_subagents_leave_the_totals_of_a_trajectory_as_they_leave_a_logs(source_format):
    whole = eatif.convert(SAMPLE, format=source_format).trajectory
    totals = eatif.convert(whole, subagents=False).trajectory.final_metrics
    assert (totals.total_prompt_tokens, totals.total_cost_usd) == (23_626, 0.045369)
    assert totals == eatif.convert(SAMPLE, subagents=False).trajectory.final_metrics


def test_a_subagents_cached_count_does_not_become_a_zero_of_its_parent():
    child = Transcript(messages=[Prompt("Sift"), Response("Done", usage=Usage(3, output=2))])
    own = Response("Done", usage=Usage(5, output=1, cache_unknown=True))
    parent = Transcript(harness="test", messages=[Prompt("Bake"), own], subagents=[child])
    totals = export(parent, settings_of({"subagents": False}), extended=False).final_metrics
    assert (totals.total_prompt_tokens, totals.total_cached_tokens) == (5, None)


@settings(max_examples=100)
@given(transcripts())
def test_leaving_subagents_out_gives_the_totals_of_a_run_without_them(transcript):
    transcript.recorded = None  # whose own figure would be read differently
    left_out = export(transcript, settings_of({"subagents": False}), extended=False).final_metrics
    assert (
        left_out
        == export(replace(transcript, subagents=[]), settings_of({"subagents": False}), extended=False).final_metrics
    )


@pytest.mark.parametrize(("stated", "left"), [(100, 100), (130, 100), (150, 120), (110, 110)])
def test_another_producers_totals_lose_the_subagents_only_if_they_hold_them(stated, left):
    def run(tokens, **more):
        step = {"step_id": 1, "source": "agent", "message": "Done", "metrics": {"prompt_tokens": tokens}}
        return with_a_password(**more) | {"steps": [step]}

    data = run(100, final_metrics={"total_prompt_tokens": stated}, subagent_trajectories=[run(30, trajectory_id="c")])
    assert eatif.convert(data, subagents=False).trajectory.final_metrics.total_prompt_tokens == left


def test_another_conversation_than_the_one_asked_for_is_refused():
    with pytest.raises(eatif.InputError, match='and not "other"'):
        eatif.convert(SAMPLE, session_id="other")


def picturing(folder, path):
    part = {"type": "image", "source": {"media_type": "image/png", "path": path}}
    steps = [{"step_id": 1, "source": "user", "message": [part]}]
    folder.mkdir()
    document = {
        "schema_version": "ATIF-v1.6",
        "session_id": "s",
        "agent": {"name": "a", "version": "1"},
        "steps": steps,
    }
    (folder / "trajectory.json").write_text(json.dumps(document))
    (folder / "shot.png").write_text(folder.name)
    return folder / "trajectory.json"


def test_media_follows_the_trajectory_and_never_replaces_other_media(tmp_path):
    first, second = (picturing(tmp_path / name, "shot.png") for name in ("one", "two"))
    out = f"{tmp_path}/out/"
    written = eatif.convert(first).save(out)
    assert eatif.validate(written).valid
    with pytest.raises(eatif.OutputError, match="use --media"):
        eatif.convert(second).save(out)
    assert eatif.convert(second, media=True).save(out) != written
    assert (tmp_path / "out/shot.png").read_text() == "one"


def test_media_outside_the_trajectorys_folder_is_not_read(tmp_path):
    (tmp_path / "private.png").write_text("private")
    conversion = eatif.convert(picturing(tmp_path / "run", "../private.png"), media=True)
    assert (conversion.media, [finding.code for finding in conversion.findings]) == ({}, ["media-not-copied"])
