"""The laws reach every source and every field, so that a new one is covered or fails here."""

import msgspec
from hypothesis import Phase, given, settings

from eatif.formats.sources import SOURCE_NAMES
from eatif.model import transcript as model
from tests.laws.inputs import INPUTS
from tests.strategies import transcripts


def test_every_source_has_a_sample():
    assert {sample.source for sample in INPUTS} == set(SOURCE_NAMES)


def fields_that_are_set(value):
    if isinstance(value, list):
        for item in value:
            yield from fields_that_are_set(item)
    elif isinstance(value, model.Node):
        for field in FIELDS[type(value)]:
            member = getattr(value, field.name)
            default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
            if member != default:
                yield type(value).__name__, field.name
            yield from fields_that_are_set(member)


NODES = [kind for kind in vars(model).values() if isinstance(kind, type) and issubclass(kind, model.Node)]
FIELDS = {kind: msgspec.structs.fields(kind) for kind in NODES if not kind.__subclasses__()}


def test_the_strategy_sets_every_field_of_a_transcript():
    unset = {(kind.__name__, field.name) for kind, fields in FIELDS.items() for field in fields}

    @settings(max_examples=120, phases=[Phase.generate])
    @given(transcripts())
    def note(transcript):
        unset.difference_update(fields_that_are_set(transcript))

    note()
    assert unset == set()
