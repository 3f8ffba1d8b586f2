import gzip
import shutil
import tracemalloc

import pytest

import eatif
from tests.support import SAMPLES, write_lines

LOG = SAMPLES / "claude-code/session.jsonl"


def plain(*results, name="s"):
    """A step with a call for each result, and one more that has none."""
    calls = [{"tool_call_id": str(n), "function_name": "oven", "arguments": {}} for n in range(len(results) + 1)]
    answers = [{"source_call_id": str(n), "content": "Hot"} | more for n, more in enumerate(results)]
    step = {"step_id": 1, "source": "agent", "message": "Hi", "tool_calls": calls, "observation": {"results": answers}}
    return {"schema_version": "ATIF-v1.7", "session_id": name, "agent": {"name": "a", "version": "1"}, "steps": [step]}


@pytest.mark.parametrize("read", [eatif.load, lambda data: eatif.convert(data).trajectory], ids=["plain", "extended"])
def test_an_unknown_outcome_is_none(read):
    assert [exchange.is_error for exchange in eatif.calls(read(plain({}, {})))] == [None, None, None]
    flagged = read(plain({"extra": {"is_error": True}}, {}))
    assert [exchange.is_error for exchange in eatif.calls(flagged)] == [True, False, None]


def test_the_helpers_agree_with_stats():
    (trajectory,) = eatif.load_all(LOG)
    exchanges = [exchange for member in eatif.walk(trajectory) for exchange in eatif.calls(member)]
    total = eatif.stats(LOG).total
    assert (len(exchanges), sum(bool(e.is_error) for e in exchanges)) == (total.tool_calls, total.tool_errors)


def test_text_takes_any_content():
    image = {"type": "image", "source": {"media_type": "image/png", "path": "https://example.com/a.png"}}
    parts = [{"type": "text", "text": "a"}, image, {"type": "text", "text": "b"}]
    answered, waiting = eatif.calls(eatif.load(plain({"content": parts})))
    nodes = answered, answered.results, answered.results[0], answered.results[0].content, answered.step, waiting, None
    assert list(map(eatif.text, nodes)) == ["a\nb"] * 4 + ["Hi", "", ""]
    with pytest.raises(eatif.UsageError):
        eatif.text(answered.call)


def test_atif_comes_as_it_is_unless_an_option_is_given():
    data = plain({"extra": {"password": "crumpets"}})
    assert list(eatif.load_all(data)) == [eatif.load(data)]
    assert list(eatif.load_all(data, redact=True)) == [eatif.convert(data).trajectory]


def test_every_input_is_accounted_for(tmp_path):
    lines = write_lines(tmp_path / "runs/all.jsonl", [plain(name="a"), plain() | {"steps": []}, plain(name="b")])
    (tmp_path / "runs/more.jsonl.gz").write_bytes(gzip.compress(lines.read_bytes()))
    (tmp_path / "runs/notes.txt").write_text("Hello")
    shutil.copy(LOG, tmp_path / "runs")
    runs, paths = eatif.load_all(shutil.make_archive(tmp_path / "delivery", "zip", tmp_path / "runs")), []
    with pytest.warns(match="notes.txt"), pytest.raises(eatif.InputError, match=r"(?s)2 inputs.*zip/all\.jsonl:2"):
        paths.extend(runs.path.rpartition("/")[2] for _ in runs)
    assert paths == ["all.jsonl:1", "all.jsonl:3", "more.jsonl.gz:1", "more.jsonl.gz:3", "session.jsonl"]
    assert repr(runs) == "<Trajectories: 5 read, 2 failed, 1 skipped>"


def test_memory_does_not_grow_with_the_lines(tmp_path):
    def peak(count):
        path = write_lines(tmp_path / "runs.jsonl", [plain({})] * count)
        tracemalloc.start()
        try:
            assert sum(1 for _ in eatif.load_all(path)) == count
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(2)
    assert peak(4000) - peak(1000) < 100_000
