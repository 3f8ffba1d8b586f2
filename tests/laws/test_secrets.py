"""No planted secret survives, from any source to any writer."""

import msgspec
from hypothesis import given, settings

import eatif
from eatif.model.transcript import Attachment, Node
from eatif.pipeline.exporting import export
from eatif.pipeline.options import Settings
from tests.laws.inputs import INPUTS, each_of, planted
from tests.laws.outputs import found_in_outputs, writers_of
from tests.strategies import deep_transcripts

BODY = "Zq7" + "kP4x" * 8 + "w"
SECRET = f"ghp_{BODY}"
START = BODY[:8]
"""Which a text that was cut short would still hold."""


@each_of(INPUTS)
def test_a_secret_in_every_string_of_a_sample_reaches_no_output(sample, tmp_path):
    path = planted(sample, tmp_path / "in", lambda _: f" {SECRET}")
    assert found_in_outputs([START], path, redact=False).keys() == writers_of(path)
    assert found_in_outputs([START], path) == {}


def with_secrets(value):
    if isinstance(value, str):
        return f"{value} {SECRET}"
    if isinstance(value, list):
        return list(map(with_secrets, value))
    if isinstance(value, dict):
        return {with_secrets(key): with_secrets(member) for key, member in value.items()}
    if isinstance(value, Attachment):
        return msgspec.structs.replace(value, name=with_secrets(value.name))
    if isinstance(value, Node):
        free = (name for name in value.__struct_fields__ if name not in ("use", "quotes", "author", "redactions"))
        return msgspec.structs.replace(value, **{name: with_secrets(getattr(value, name)) for name in free})
    return value


@settings(max_examples=15)
@given(deep_transcripts())
def test_a_secret_in_every_field_of_a_transcript_is_taken_out_at_every_level(transcript):
    transcript = with_secrets(transcript)
    assert START in eatif.dumps(export(transcript, Settings(redact=False), extended=True))
    assert START not in eatif.dumps(export(transcript, Settings(), extended=True))
