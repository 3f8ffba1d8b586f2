"""Inputs that once crashed a reader."""

import eatif
from tests.support import SAMPLES, codes


def test_invalid_utf8_in_a_field_that_only_a_context_entry_reads(tmp_path):
    path = tmp_path / "stream.jsonl"
    path.write_bytes((SAMPLES / "opencode/stream.jsonl").read_bytes() + b'{"type": "novelty", "note": "r\x84e"}\n')
    conversion = eatif.convert(path)
    assert codes(conversion) == ["invalid-utf8"]
    assert "r\ufffde" in eatif.extension(conversion.trajectory).trailing_context[-1].text
