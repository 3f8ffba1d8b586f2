"""A team's own schemas for the `extra` objects."""

from collections.abc import Iterator

from eatif.base.json_out import non_finite_numbers
from eatif.validation import codes
from eatif.validation.explain import explained, validator_of
from eatif.validation.faults import Fault
from eatif.validation.parts import Parts
from eatif.validation.places import PLACES, ExtraSchemas, load_extra_schemas


class TeamExtras:
    def __init__(self, schemas: ExtraSchemas) -> None:
        self._validators = {place: validator_of(rules) for place, rules in load_extra_schemas(schemas).items()}

    def __call__(self, parts: Parts) -> Iterator[Fault]:
        for place, validator in self._validators.items():
            for node in parts.by_class[PLACES[place]]:
                if not isinstance(node.extra, dict) or node.extra.keys() == {"eatif"}:
                    continue
                own = {key: value for key, value in node.extra.items() if key != "eatif"}
                if non_finite_numbers(own):  # reported already, and jsonschema's arithmetic fails on them
                    continue
                for fault in explained(validator.iter_errors(own)):
                    yield parts.fault(codes.TEAM_EXTRA, node, "extra", *fault.keys, message=fault.message)
