"""What holds for every reader, on each of its samples."""

import gc
import json

import pytest

import eatif
from eatif.readers.detect import read_log
from eatif.readers.nesting import nest
from eatif.readers.reading import Log, Reading
from eatif.transcript import Transcript
from tests.readers.figures import every_sample
from tests.support import family, results, write_lines


@every_sample
def test_a_reading_is_freed_without_the_collector(sample):
    read_log(Log(sample), Reading())  # imports and caches
    gc.collect()
    gc.disable()
    try:
        read_log(Log(sample), Reading())
        assert gc.collect() == 0
    finally:
        gc.enable()


@every_sample
@pytest.mark.parametrize("option", ["reasoning", "tool_output", "subagents"])
def test_a_record_of_an_unknown_type_is_not_quoted_once_anything_is_left_out(sample, option, tmp_path):
    records = [record for _, record, _ in Reading().records(sample, dict)]
    unknown = {"type": "novelty", "kind": "Novelty", "role": "novelty", "content": "marzipan", "text": "marzipan"}
    path = write_lines(tmp_path / sample.name, [*records, unknown] if len(records) > 1 else records)
    assert "marzipan" not in eatif.dumps(eatif.convert(path, **{option: False}).trajectory)


@every_sample
def test_reasoning_that_is_left_out_leaves_no_trace(sample):
    steps = (step for member in family(eatif.convert(sample).trajectory) for step in member.steps)
    text = eatif.dumps(eatif.convert(sample, reasoning=False).trajectory)
    assert [
        s.reasoning_content for s in steps if s.reasoning_content and json.dumps(s.reasoning_content)[1:-1] in text
    ] == []


@every_sample
def test_output_that_is_left_out_is_in_no_result(sample):
    members = family(eatif.convert(sample, tool_output=False).trajectory)
    assert [
        result.content for member in members for result in results(member) if result.source_call_id and result.content
    ] == []


def test_subagents_that_name_each_other_are_each_embedded_once():
    root = Transcript(session_id="root")
    one, other = (Transcript(session_id=name, parent_session_id=parent) for name, parent in ("ab", "ba"))
    nest(root, [one, other])
    assert (root.subagents, other.subagents, one.subagents) == ([other], [one], [])
