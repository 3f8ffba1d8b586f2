"""Each sample's output in each format, byte for byte. After a change on purpose: `pytest --update-golden`."""

from pathlib import Path

import pytest

import eatif
from tests.readers.figures import sample_logs
from tests.support import SAMPLES

GOLDEN = Path(__file__).parent / "golden"
SUFFIXES = {"eatif": ".eatif.json", "atif": ".atif.json", "ale": ".ale.json", "chat": ".chat.jsonl"}
INPUTS = [path.relative_to(SAMPLES).as_posix() for path in sample_logs()] + ["ale/run", "ale/run/trajectory.json"]


def golden_file(sample, format):
    folder, _, name = sample.partition("/")
    return GOLDEN / folder / (name.replace("/", "-") + SUFFIXES[format])


@pytest.mark.parametrize("format", SUFFIXES)
@pytest.mark.parametrize("sample", INPUTS)
def test_a_sample_gives_its_golden_output(sample, format, tmp_path, request):
    golden = golden_file(sample, format)
    written = eatif.convert(SAMPLES / sample, format=format).save(tmp_path / "output")
    if request.config.getoption("--update-golden"):
        golden.parent.mkdir(parents=True, exist_ok=True)
        golden.write_bytes(written.read_bytes())
    assert written.read_text(encoding="utf-8") == golden.read_text(encoding="utf-8")


def test_every_golden_file_has_its_sample():
    assert set(GOLDEN.glob("*/*")) == {golden_file(sample, format) for sample in INPUTS for format in SUFFIXES}
