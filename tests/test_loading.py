import gzip
import io
import json

import pytest

import eatif
from tests.validation.documents import CASES, agent, as_text, observed, trajectory, user, write

VALID = [case for case in CASES if case["valid"] and "data" in case]


@pytest.mark.parametrize("case", VALID, ids=lambda case: case["description"])
def test_what_is_valid_loads_and_survives_a_round_trip(case):
    loaded = eatif.loads(as_text(case["data"]))
    assert loaded == eatif.load(case["data"]) == eatif.loads(eatif.dumps(loaded))


def test_every_kind_of_source(tmp_path):
    text = json.dumps(trajectory(user(message="é \ud83d")), ensure_ascii=False)
    escaped = text.encode(errors="backslashreplace")
    path = tmp_path / "run.json.gz"
    path.write_bytes(gzip.compress(escaped))
    loaded = [eatif.load(source) for source in (path, str(path), io.StringIO(text), io.BytesIO(path.read_bytes()))]
    loaded += [eatif.loads(source) for source in (text, "\ufeff" + text, escaped.decode().encode("utf-16"))]
    assert [model.steps[0].message for model in loaded] == ["é \ud83d"] * 7


def test_a_bare_reference_is_a_list_in_the_model_and_bare_in_the_file():
    data = trajectory(agent(observation=observed({"subagent_trajectory_ref": {"session_id": "s"}})), version="1.0")
    loaded = eatif.load(data)
    assert loaded.steps[0].observation.results[0].subagent_trajectory_ref == [
        eatif.SubagentTrajectoryRef(session_id="s")
    ]
    assert json.loads(eatif.dumps(loaded)) == data


def test_other_spellings_are_normalised():
    part = {"type": "audio", "source": {"media_type": " Audio/MP3", "path": "a.mp3"}}
    (step,) = eatif.loads(as_text(trajectory(user(step_id=1.0, message=[part]), version="1.8"))).steps
    assert (type(step.step_id), step.message[0].source.media_type) == (int, "audio/mpeg")


def test_the_model_shares_nothing_with_the_data():
    data = trajectory(extra={"tags": []})
    eatif.load(data).extra["tags"].append("a")
    assert data["extra"] == {"tags": []}


def test_an_invalid_file_raises_with_all_its_errors(tmp_path):
    path = write(tmp_path / "run.json", trajectory(user(step_id=2, source="bot")))
    with pytest.raises(eatif.InvalidTrajectoryError, match=r"run\.json:10: error\[step-order\].*and 1 more") as raised:
        eatif.load(path)
    assert [finding.code for finding in raised.value.findings] == ["step-order", "unknown-value"]


def test_json_lines_are_not_one_trajectory():
    with pytest.raises(eatif.InvalidTrajectoryError, match="one on each line"):
        eatif.loads(f"{json.dumps(trajectory())}\n" * 2)


@pytest.mark.parametrize("function", [eatif.load, eatif.validate, eatif.repair])
def test_json_text_in_place_of_a_path_is_not_quoted_back(function):
    with pytest.raises(eatif.InputError, match=r"^expected a path, got JSON text"):
        function('{\n  "notes": "' + "long " * 2000 + '"}')


@pytest.mark.parametrize("number", ["1e999", "-2.5E+309", "1e0400 "])
def test_a_number_too_large_for_a_float_is_past_a_limit(number):
    text = json.dumps(trajectory(user(), extra={"size": "N"})).replace('"N"', number)
    with pytest.raises(eatif.InvalidTrajectoryError, match=r"/extra/size: .*past the limit") as raised:
        eatif.loads(text)
    assert eatif.validate(text.encode()).findings == raised.value.findings


def test_what_only_looks_like_such_a_number_is_valid():
    assert eatif.validate(as_text(trajectory(user(message="[1e999]"), extra={"size": 1e300}))).valid
