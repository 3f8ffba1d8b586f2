"""Each sample's output in each format, byte for byte. After a change on purpose: `pytest --update-golden`."""

from pathlib import Path

import pytest

import eatif
from tests.readers.figures import sample_logs
from tests.support import SAMPLES

GOLDEN = Path(__file__).parent / "golden"
SUFFIXES = {"eatif": ".eatif.json", "atif": ".atif.json", "ale": ".ale.json", "chat": ".chat.jsonl"}
INPUTS = [path.relative_to(SAMPLES).as_posix() for path in sample_logs()] + ["ale/run", "ale/run/trajectory.json"]
# These logs lack their prompts, so they give no chat row.
WITHOUT_ROWS = {"ale-claw/transcript.jsonl", "codex/stream.jsonl", "grok-cli/stream.jsonl", "qwen-code/stream.jsonl"}
WITHOUT_ROWS |= {"kimi-code/stream.jsonl", "opencode/stream.jsonl"}
CASES = [(sample, format) for sample in INPUTS for format in SUFFIXES if format != "chat" or sample not in WITHOUT_ROWS]


def golden_file(sample, format):
    folder, _, name = sample.partition("/")
    return GOLDEN / folder / (name.replace("/", "-") + SUFFIXES[format])


@pytest.mark.parametrize(("sample", "format"), CASES)
def test_a_sample_gives_its_golden_output(sample, format, tmp_path, request):
    golden = golden_file(sample, format)
    written = eatif.convert(SAMPLES / sample, format=format).save(tmp_path / "output")
    if request.config.getoption("--update-golden"):
        golden.parent.mkdir(parents=True, exist_ok=True)
        golden.write_bytes(written.read_bytes())
    assert written.read_text(encoding="utf-8") == golden.read_text(encoding="utf-8")


def test_every_golden_file_has_its_sample():
    assert set(GOLDEN.glob("*/*")) == {golden_file(*case) for case in CASES}


@pytest.mark.parametrize("sample", sorted(WITHOUT_ROWS))
def test_a_sample_without_rows_says_why(sample):
    with pytest.raises(eatif.InputError, match="gives no row"):
        eatif.convert(SAMPLES / sample, format="chat")
