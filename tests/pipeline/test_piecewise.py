"""A large file is stripped or verified a few steps at a time, with the outcome that it would have whole."""

import gzip
import json
import tempfile
import tracemalloc
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import eatif
from eatif.base import json_in, limits
from eatif.base.compression import compressed
from eatif.pipeline import rewriting
from eatif.pipeline.mending import STRIP
from eatif.testing import trajectories
from eatif.validation import verify
from tests.validation.documents import agent, as_text, call, observed, trajectory, user, write

EXTENDED = {"extra": {"eatif": {"kind": "response"}}}
LAYOUTS = [{"indent": 2}, {"indent": "\t", "sort_keys": True}, {"separators": (",", ":")}, {"ensure_ascii": False}]


def run(steps=3, **fields):
    step = agent(
        message='é😀 },{"step_id" 1e-7',
        tool_calls=[call(arguments={"steps": [{"step_id": 1e-7}, {"step_id": 10**30, **EXTENDED}]}, **EXTENDED)],
        observation=observed({"content": "ok " * 300, "extra": {"eatif": {}, "kept": None}}),
        **EXTENDED,
    )
    return trajectory(user(), *[step] * steps, **EXTENDED | fields)


def family(generations):
    return run(subagent_trajectories=[run(1), family(generations - 1), run(1)] if generations else [])


def outcome(path, block=None, out="-"):
    """Whole, or in blocks of this size: what was written, what was said, and whether the file was seen whole."""
    written = []
    with (
        patch.object(rewriting, "_WORTH_PIECES", 0 if block else 2**40),
        patch.object(json_in, "BLOCK_BYTES", block),
        patch.object(rewriting, "documents_in_file", wraps=rewriting.documents_in_file) as whole,
    ):
        try:
            said = rewriting.rewrite(path, out, STRIP, {}, stdout=written.extend, force=True).files
        except eatif.EatifError as error:
            said = str(error)
    return b"".join(written) if out == "-" else out.read_bytes(), said, whole.called


def assert_streamed(path, block, out="-"):
    expected, said, _ = outcome(path, out=out)
    assert expected
    assert outcome(path, block, out) == (expected, said, False)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("block", [1, 100, 3000, 10**6])
@pytest.mark.parametrize("name", ["out.json", "out.jsonl"])
def test_any_layout_gives_the_same_bytes(tmp_path, layout, block, name):
    (path := tmp_path / "run.json").write_text(json.dumps(family(3), **layout), encoding="utf-8")
    assert_streamed(path, block, tmp_path / name)


@settings(max_examples=25)
@given(trajectories(extended=True), st.sampled_from(LAYOUTS), st.integers(1, 2000))
def test_any_trajectory_gives_the_same_bytes(tmp_path, data, layout, block):
    (path := tmp_path / "run.json").write_text(json.dumps(data, **layout), encoding="utf-8")
    assert_streamed(path, block)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("name", ["run.json", "run.json.gz", "run.json.zst"])
def test_a_file_as_people_save_it_is_streamed(tmp_path, encoding, name):
    text = f" \n{json.dumps(run(), indent=1, ensure_ascii=False)}\n\n".replace("\n", "\r\n")
    (path := tmp_path / name).write_bytes(b"".join(compressed([text.encode(encoding)], name)))
    assert_streamed(path, 7)


@pytest.mark.parametrize(
    "fields",
    [
        {"steps": []},
        {"steps": None},
        {"steps": user(**EXTENDED)},
        {"steps": [1, "a", [], {}, user(**EXTENDED), None]},
        {"subagent_trajectories": [EXTENDED, 5, {"steps": [[]]}]},
        {"extra": {"eatif": {}, "ours": 1}},
        {"extra": 12345},
    ],
)
@pytest.mark.parametrize("block", [1, 50, 10**6])
def test_a_trajectory_of_the_wrong_shape_is_kept_as_it_is(tmp_path, fields, block):
    assert_streamed(write(tmp_path / "run.json", run() | fields), block)


TEXT = json.dumps(run(), indent=2)
ODD = {
    "cut off": TEXT[:-40],
    "a last brace missing": TEXT[:-1],
    "text after it": TEXT + " x",
    "a comma too many": TEXT.replace("}\n  ],", "},\n  ],"),
    "a comma missing": TEXT.replace("},\n    {", "}\n    {"),
    "a number for a key": TEXT[:-1] + ", 1: 2}",
    "NaN": TEXT.replace("null", "NaN"),
    "an overflow": TEXT.replace("null", "1e999"),
    "a lone surrogate": TEXT.replace("Hi.", r"\ud800"),
    "no UTF-8": TEXT.replace("Hi.", "\udcff"),
    "a repeated key": TEXT[:-1] + ', "steps": []}',
    "lines": f"{json.dumps(run())}\n" * 2,
    "a wrapper": json.dumps({"trajectory": run()}),
    "an array": json.dumps([run()]),
    "ALE": TEXT.replace("ATIF-v1.7", "ALE-v1.0"),
    "a pipeline": json.dumps({"steps": [{"run": "make"}]}),
    "too many generations": '{"schema_version": "ATIF-v1.7", ' + '"subagent_trajectories": [{' * 252 + "}]" * 252 + "}",
}


@pytest.mark.parametrize("text", ODD.values(), ids=ODD)
@pytest.mark.parametrize("block", [20, 10**6])
def test_anything_else_is_read_or_refused_whole(tmp_path, text, block):
    (path := tmp_path / "run.json").write_bytes(text.encode(errors="surrogateescape"))
    assert outcome(path, block) == outcome(path)


def test_damaged_and_oversized_compressed_files_are_refused(tmp_path, monkeypatch):
    (path := tmp_path / "run.json.gz").write_bytes(gzip.compress(TEXT.encode())[:-9])
    assert outcome(path, 100)[:2] == (b"", outcome(path)[1])
    path.write_bytes(gzip.compress(TEXT.encode()))
    monkeypatch.setattr(limits, "MAX_DOCUMENT_BYTES", 1000)
    assert "larger than the limit" in outcome(path, 100)[1]


def test_it_needs_no_temporary_folder(tmp_path, monkeypatch):
    path = write(tmp_path / "run.json", run())
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    assert outcome(path, 100) == outcome(path)


def test_media_and_linked_files_follow(tmp_path):
    def image(path):
        return user(message=[{"type": "image", "source": {"media_type": "image/png", "path": path}}])

    child = trajectory(image("a.png"), image("../outside.png"), continued_trajectory_ref="next.json")
    path = write(tmp_path / "in" / "run.json", run(subagent_trajectories=[child]))
    write(tmp_path / "in" / "next.json", run())
    for media in (path.with_name("a.png"), tmp_path / "outside.png"):
        media.write_bytes(b"PNG")
    _, (record, _), was_whole = outcome(path, 50, tmp_path / "out" / "deep" / "run.json")
    assert not was_whole
    assert ["outside.png" in failure for failure in record.failures] == [True]
    assert sorted(file.name for file in (tmp_path / "out" / "deep").iterdir()) == ["a.png", "next.json", "run.json"]


@pytest.mark.parametrize("is_embedded", [False, True])
def test_memory_does_not_grow_with_the_file(tmp_path, is_embedded):
    def peak(steps):
        data = run(subagent_trajectories=[run(steps)]) if is_embedded else run(steps)
        path = write(tmp_path / f"{steps}.json", data)
        tracemalloc.start()
        try:
            assert eatif.strip_all(path, tmp_path / "out" / path.name).valid
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert 1.5 * peak(1000) > peak(6000)


def nested(levels):
    return [nested(levels - 1)] if levels else []


@pytest.mark.parametrize(
    ("both", "in_eatif", "in_atif", "is_whole"),
    [
        ({}, {}, {}, False),
        ({"notes": 5, "surplus": 1}, {}, {}, False),
        ({}, {"extra": {"eatif": {"version": "EATIF-v1.0", "titel": ""}}}, {}, False),
        ({}, {}, {"notes": "more"}, True),
        ({}, {"notes": True}, {"notes": 1}, True),
        ({}, {"extra": {}}, {}, True),
        ({"notes": float("nan")}, {}, {}, True),
        ({"notes": nested(498)}, {}, {}, False),
        ({"notes": nested(499)}, {}, {}, True),
    ],
)
def test_verify_gives_the_report_that_it_would_on_the_whole(both, in_eatif, in_atif, is_whole):
    extended = family(2) | both
    texts = as_text(extended | in_eatif), json.dumps(eatif.strip(extended) | in_atif).encode()

    def report():
        try:
            return eatif.verify(*texts, strict=True)
        except eatif.EatifError as error:
            return str(error)

    expected = report()
    with (
        patch.object(verify, "_WORTH_PIECES", 0),
        patch.object(json_in, "BLOCK_BYTES", 2000),
        patch.object(verify, "walkable_data", wraps=verify.walkable_data) as whole,
    ):
        assert (report(), whole.called) == (expected, is_whole)
