import gzip
import io
import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

import eatif
from eatif.base.json_in import peek
from eatif.model.dumping import json_chunks
from tests.strategies import exports, json_objects, texts
from tests.support import SAMPLES


@given(json_objects(texts), st.integers(0, 200), st.sampled_from([None, 2, 4]))
def test_chunks_join_to_the_same_text_as_one_dump(data, length, indent):
    data = data | {"steps": [{"n": [number]} for number in range(length)]}
    separators = (",", ": " if indent else ":")
    expected = json.dumps(data, ensure_ascii=False, indent=indent, separators=separators).replace("1e-07", "1e-7")
    assert b"".join(json_chunks(data, indent)).decode() == eatif.dumps(data, indent=indent) == expected + "\n"


@given(exports())
def test_strip_leaves_its_argument_and_user_data_alone(trajectory):
    before = eatif.dumps(trajectory)
    stripped = eatif.strip(trajectory)
    assert eatif.dumps(trajectory) == before
    for step, original in zip(stripped.steps, trajectory.steps, strict=True):
        assert eatif.extension(step) is None
        assert [call.arguments for call in step.tool_calls or ()] == [c.arguments for c in original.tool_calls or ()]


def test_strip_keeps_nulls_unknown_keys_and_other_extras():
    call = {"arguments": {"extra": {"eatif": 1}}, "extra": {"eatif": {}}}
    step = {"unknown": None, "tool_calls": [call], "metrics": {"extra": {}}, "extra": {"eatif": {}, "mine": 1}}
    stripped = {"unknown": None, "tool_calls": [{"arguments": call["arguments"]}], "metrics": {"extra": {}}}
    assert eatif.strip({"steps": [step], "extra": None}) == {
        "steps": [stripped | {"extra": {"mine": 1}}],
        "extra": None,
    }


def test_dump_writes_paths_and_both_kinds_of_file(tmp_path):
    trajectory = eatif.convert(SAMPLES / "claude-code/session.jsonl").trajectory
    text, binary = io.StringIO(), io.BytesIO()
    for target in (text, binary, tmp_path / "new" / "run.json"):
        eatif.dump(trajectory, target)
    assert text.getvalue().encode() == binary.getvalue() == (tmp_path / "new" / "run.json").read_bytes()
    assert eatif.load(tmp_path / "new" / "run.json") == trajectory


def test_a_lone_surrogate_is_written_as_its_escape():
    assert json.loads(eatif.dumps({"steps": ["é\ud83c"]}).encode()) == {"steps": ["é\ud83c"]}


def test_nan_is_refused_with_its_place_and_the_old_file_stays(tmp_path):
    path = tmp_path / "run.json"
    path.write_text("old")
    with pytest.raises(eatif.InvalidTrajectoryError, match="/steps/100/logprobs/1"):
        eatif.dump({"steps": [{}] * 100 + [{"logprobs": [0.0, -math.inf]}]}, path)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("run.json", "old")]


def test_a_later_extension_field_survives_and_the_known_ones_are_typed():
    step = eatif.Step(step_id=1, source="user", message="", extra={"eatif": {"kind": "prompt", "mood": "calm"}})
    agent = eatif.Agent(name="a", version="1")
    loaded = eatif.loads(eatif.dumps(eatif.Trajectory(schema_version="ATIF-v1.7", agent=agent, steps=[step])))
    assert (loaded.steps[0], eatif.extension(loaded.steps[0]).kind, eatif.extension(loaded)) == (step, "prompt", None)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_the_start_of_a_file_is_as_long_on_any_disk_and_compressed(pack, tmp_path):
    (path := tmp_path / "log").write_bytes(pack(text := b"a line of a banner\n" * 10_000))
    assert peek(path) == text[:8192]
