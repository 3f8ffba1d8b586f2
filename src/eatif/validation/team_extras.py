"""A team's own schemas: for the `extra` objects, and for the whole trajectory."""

from collections.abc import Iterator
from typing import Any

from eatif.base.json_out import non_finite_numbers
from eatif.model.tree import Json
from eatif.validation import codes
from eatif.validation.defined_keys import own_data
from eatif.validation.explain import explained, validator_of
from eatif.validation.faults import Fault, shown
from eatif.validation.parts import Parts
from eatif.validation.places import PLACES


def extra_faults(parts: Parts, place: str, rules: Json, hidden: list[str]) -> Iterator[Fault]:
    validator = validator_of(rules)
    for node in parts.by_class[PLACES[place]]:
        if not isinstance(node.extra, dict):
            continue
        own = own_data(node.extra, hidden)
        # NaN is reported already, and jsonschema's arithmetic fails on it.
        if own is not None and not non_finite_numbers(own):
            for fault in explained(validator.iter_errors(own)):
                yield parts.fault(codes.TEAM_EXTRA, node, "extra", *fault.keys, message=fault.message)


def with_unmet_requirements(data: Any, faults: list[Fault], rules: Json, name: str) -> list[Fault]:
    if any(fault.code is codes.NON_FINITE_NUMBER for fault in faults):
        return faults
    why = f"(required by {shown(rules.get('title') or name)})"
    unmet = explained(validator_of(rules).iter_errors(data))
    return faults + [Fault(codes.UNMET_REQUIREMENT, fault.keys, f"{fault.message} {why}") for fault in unmet]
