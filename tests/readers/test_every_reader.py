"""What holds for every reader, on each of its samples."""

import base64
import gc
import json

import pytest

import eatif
from eatif.model.transcript import Transcript
from eatif.readers.detect import read_log
from eatif.readers.kit.nesting import nest
from eatif.readers.kit.reading import Log, Reading
from tests.readers.figures import every_sample
from tests.support import family, results, write_lines


@every_sample
def test_a_reading_is_freed_without_the_collector(sample):
    read_log(Log(sample), Reading())  # imports and caches
    while gc.collect():  # what earlier tests left can take several passes
        pass
    gc.disable()
    try:
        read_log(Log(sample), Reading())
        assert gc.collect() == 0
    finally:
        gc.enable()


def with_novelties(records):
    """A record of an unknown type after the last, and in a log of one document, in each of its lists of records."""
    unknown = {"type": "novelty", "kind": "Novelty", "role": "novelty", "content": "marzipan", "text": "marzipan"}
    if len(records) > 1:
        return [*records, unknown]

    def extended(node):
        if isinstance(node, list):
            return [*node, unknown] if node and isinstance(node[0], dict) else node
        return {key: extended(value) for key, value in node.items()} if isinstance(node, dict) else node

    return [extended(records[0])]


@every_sample
@pytest.mark.parametrize("option", ["reasoning", "tool_output", "subagents"])
def test_a_record_of_an_unknown_type_is_not_quoted_once_anything_is_left_out(sample, option, tmp_path):
    records = [record for _, record, _ in Reading().records(sample, dict)]
    path = write_lines(tmp_path / sample.name, with_novelties(records))
    assert "marzipan" in path.read_text(encoding="utf-8")
    assert "marzipan" not in eatif.dumps(eatif.convert(path, **{option: False}).trajectory)


@every_sample
def test_output_that_is_left_out_is_in_no_result(sample):
    members = family(eatif.convert(sample, tool_output=False).trajectory)
    assert [
        result.content for member in members for result in results(member) if result.source_call_id and result.content
    ] == []


@every_sample
@pytest.mark.parametrize("spelling", [float, str])
def test_counts_that_were_saved_again_give_the_same_figures(sample, spelling, tmp_path):
    def figures(records):
        trajectory = eatif.convert(write_lines(tmp_path / sample.name, records)).trajectory
        activity = eatif.extension(trajectory).activity
        return trajectory.final_metrics, activity.lines_added, activity.lines_removed, activity.tool_errors

    records = [record for _, record, _ in Reading().records(sample, dict)]
    assert figures(json.loads(json.dumps(records), parse_int=spelling)) == figures(records)


@every_sample
def test_an_image_in_any_text_reaches_no_output(sample, tmp_path):
    image = base64.b64encode(b"\x89PNG\r\n\x1a\n" + bytes(range(200))).decode()

    def with_image(fields):
        return {
            key: f"{value} {image}" if type(value) is str and " " in value else value for key, value in fields.items()
        }

    records = [json.loads(text, object_hook=with_image) for _, _, text in Reading().records(sample, dict)]
    assert image[20:60] not in eatif.dumps(eatif.convert(write_lines(tmp_path / sample.name, records)).trajectory)


def test_subagents_that_name_each_other_are_each_embedded_once():
    root = Transcript(session_id="root")
    one, other = (Transcript(session_id=name, parent_session_id=parent) for name, parent in ("ab", "ba"))
    nest(root, [one, other])
    assert (root.subagents, other.subagents, one.subagents) == ([other], [one], [])
