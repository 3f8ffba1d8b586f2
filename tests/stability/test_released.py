"""Files that a released commit wrote, in a folder named for it. They are never written again, and must open whole."""

import json
from pathlib import Path

import pyarrow.parquet as pq
import pytest

import eatif

RELEASES = sorted((Path(__file__).parent / "released").iterdir())


def each(pattern):
    paths = [path for release in RELEASES for path in sorted(release.glob(pattern))]
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda path: f"{path.parent.name}/{path.name}")


def data_of(path):
    return json.loads(path.read_bytes())


def spend_of(source):
    total = eatif.stats(source).total
    counts = (total.input_tokens, total.cache_read_input_tokens, total.cache_creation_input_tokens, total.output_tokens)
    return [*counts, total.tool_calls, pytest.approx(total.cost_usd)]


@each("*atif.json")
def test_a_trajectory_is_valid_and_loads_whole(path):
    assert eatif.validate(path).findings == []
    assert json.loads(eatif.dumps(eatif.load(path))) == data_of(path)


@each("*atif.json")
def test_a_trajectory_converts_to_itself(path):
    conversion = eatif.convert(path, format=path.suffixes[-2][1:])
    assert conversion.findings == []
    assert json.loads(eatif.dumps(conversion.trajectory)) == data_of(path)


@each("*.eatif.json")
def test_eatif_still_strips_to_its_atif(path):
    assert eatif.verify(path, path.with_name(path.name.replace(".eatif.", ".atif."))).valid


@each("*.chat.jsonl")
def test_chat_rows_come_back_in_whole(path):
    """Today's `chat` rows have no reasoning, which `chat-hf` has."""
    for line, trajectory in zip(path.read_bytes().splitlines(), eatif.load_all(path), strict=True):
        (row,), (with_reasoning,) = eatif.chat_rows(trajectory), eatif.chat_rows(trajectory, format="chat-hf")
        for message, other in zip(row["messages"], with_reasoning["messages"], strict=True):
            message |= {key: other[key] for key in other.keys() & {"reasoning_content"}}
        assert row == json.loads(line)


@each("*.ale.json")
def test_an_ale_trajectory_keeps_its_words_and_its_spend(path):
    twin = path.with_name(path.name.replace(".ale.", ".eatif."))
    assert eatif.validate(path).findings == []
    assert words_of(eatif.convert(path).trajectory) == words_of(eatif.load(twin))
    assert spend_of(path) == spend_of(twin)


def words_of(trajectory):
    steps = [step for step in trajectory.steps if step.source == "agent"]
    own = [
        (
            step.message,
            step.reasoning_content,
            [(call.function_name, call.arguments) for call in step.tool_calls or ()],
            [result.content for result in step.observation.results] if step.observation else [],
        )
        for step in steps
    ]
    return own, [words_of(child) for child in trajectory.subagent_trajectories or ()]


@each("run")
def test_a_run_directory_keeps_its_conversation_and_its_outcome(path):
    twin = path.with_name("claude-code.eatif.json")
    assert eatif.validate(path).findings == []
    conversion = eatif.convert(path)
    assert conversion.findings == []
    assert words_of(conversion.trajectory) == words_of(eatif.load(twin))
    assert spend_of(path) == spend_of(twin)
    extra = conversion.trajectory.extra
    assert (extra["task_path"], extra["reward"], extra["status"]) == ("bakery/rye", 0.75, "completed")


@each("tables/*.parquet")
def test_a_table_keeps_its_columns_and_their_values(path, tmp_path):
    """Keys hash the input's absolute path, so only their types are compared."""
    source = path.parents[1] / "claude-code.eatif.json"
    old, new = pq.read_table(path), pq.read_table(eatif.write_tables(source, tmp_path).paths[path.stem])
    assert new.select(old.column_names).schema.equals(old.schema, check_metadata=True)
    stable = [name for name in old.column_names if not name.endswith("_key") and name != "path"]
    assert old.num_rows and new.select(stable).to_pylist() == old.select(stable).to_pylist()
