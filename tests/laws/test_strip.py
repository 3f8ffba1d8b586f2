"""EATIF minus its extensions equals ATIF, and both are valid, for a sample of every source and any options."""

import itertools
import json

import pytest

import eatif
from tests.laws.documents import careless, write_document
from tests.laws.inputs import INPUTS, each_of

SWITCHES = ("reasoning", "tool_output", "subagents", "redact")


@each_of(INPUTS)
def test_stripping_eatif_gives_the_atif_export(sample, tmp_path):
    path = sample.write(tmp_path / "in")
    for switches in itertools.product((True, False), repeat=len(SWITCHES)):
        options = dict(zip(SWITCHES, switches, strict=True))
        extended, plain = (eatif.convert(path, format=name, **options).trajectory for name in ("eatif", "atif"))
        assert eatif.dumps(eatif.strip(extended)) == eatif.dumps(plain) != eatif.dumps(extended)
        assert eatif.validate(extended, check_media=False).valid


@pytest.mark.parametrize("format", ["eatif", "atif"])
@pytest.mark.parametrize("extended", [False, True])
def test_an_export_of_a_trajectory_strips_to_the_atif_that_its_producer_wrote(format, extended, tmp_path):
    """The expected side has been through neither `strip` nor the exporter."""

    path = write_document(tmp_path, careless(extended=extended))
    expected = json.loads(path.read_text(encoding="utf-8"), object_hook=lambda d: {k: d[k] for k in d if k != "eatif"})
    exported = eatif.convert(path, format=format, redact=False).trajectory
    assert json.loads(eatif.dumps(eatif.strip(exported) if format == "eatif" else exported)) == expected
