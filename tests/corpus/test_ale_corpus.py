"""ALE's own sample run, and every other conversation of the corpus as ALE."""

import json

import pytest

import eatif
from tests.ale.runs import check_run, check_trajectory
from tests.harbor_oracle import harbor_errors
from tests.support import SHARED, calls, family

pytestmark = pytest.mark.corpus

RUN = SHARED / "corpus/public/ale/claude-code/sample_run"


def conversions(folder):
    for path in sorted((SHARED / "corpus" / folder).rglob("*.json*")):
        try:
            yield path, eatif.convert(path).trajectory
        except eatif.InputError:  # side files, and examples that are invalid on purpose
            continue


def call_count(trajectory):
    return sum(len(calls(member)) for member in family(trajectory))


def test_the_sample_run_is_valid():
    assert check_run(RUN) == []


@pytest.mark.parametrize("path", [RUN, RUN / "trajectory.json"])
def test_the_sample_run_converts(path):
    conversion = eatif.convert(path)
    prompt, response = conversion.trajectory.steps
    assert prompt.message.startswith("Goal: Create a note")
    assert "401" in response.message
    facts = {"task_path": "demo/demo_desktop_note_linux", "reward": 0, "status": "failed"}
    assert facts.items() <= conversion.trajectory.extra.items()
    assert conversion.findings == []


@pytest.mark.harbor
@pytest.mark.parametrize("format", ["eatif", "atif"])
def test_harbor_accepts_the_sample_run(format):
    assert harbor_errors(json.loads(eatif.dumps(eatif.convert(RUN, format=format).trajectory))) == []


@pytest.mark.parametrize("folder", ["public/native", "public/atif", "recorded"])
def test_calls_and_totals_survive_ale(folder, tmp_path):
    count = 0
    for count, (path, before) in enumerate(conversions(folder), 1):
        saved = eatif.convert(path, format="ale").save(tmp_path / f"{count}.json")
        assert check_trajectory(saved.read_bytes(), str(saved)) == [], path
        if any(step.source != "system" for step in before.steps):
            after = eatif.convert(saved).trajectory
            assert call_count(after) == call_count(before), path
            if folder != "public/atif":  # other producers' totals may be below their own steps
                for total in ("total_prompt_tokens", "total_cached_tokens", "total_completion_tokens"):
                    assert (getattr(after.final_metrics, total) or 0) == (getattr(before.final_metrics, total) or 0), (
                        path
                    )
    assert count > 20
