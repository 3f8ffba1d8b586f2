"""jsonschema's errors as faults, in eatif's words."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from jsonschema import Draft7Validator, ValidationError
from jsonschema.protocols import Validator
from jsonschema.validators import extend, validator_for
from referencing import Registry

from eatif.base.findings import Keys
from eatif.validation import faults
from eatif.validation.codes import UNKNOWN_VALUE
from eatif.validation.faults import Fault

_BOUNDS = {
    "minimum": "{} or more",
    "maximum": "{} or less",
    "exclusiveMinimum": "more than {}",
    "exclusiveMaximum": "less than {}",
    "multipleOf": "a multiple of {}",
    "minItems": "{} or more items",
    "maxItems": "{} or fewer items",
    "minLength": "{} or more characters",
    "maxLength": "{} or fewer characters",
    "minProperties": "{} or more fields",
    "maxProperties": "{} or fewer fields",
}

ParsedDataValidator = extend(  # type: ignore[no-untyped-call]
    Draft7Validator,
    type_checker=Draft7Validator.TYPE_CHECKER.redefine("array", lambda _, value: isinstance(value, list | tuple)),
)
"""Draft-07 for Python's values, where a tuple is an array too."""


def validator_of(rules: dict[str, Any]) -> Validator:
    # With an empty registry, a remote $ref fails instead of being fetched.
    return validator_for(rules)(rules, registry=Registry())


def explained(errors: Iterable[ValidationError]) -> Iterator[Fault]:
    seen = set()
    for error in errors:
        for fault in _explained(error):
            # jsonschema reports `required` once for each missing key.
            if (fault.keys, fault.message) not in seen:
                seen.add((fault.keys, fault.message))
                yield fault


def _explained(error: ValidationError) -> Iterator[Fault]:
    keys: Keys = tuple(error.absolute_path)
    rule: Any = error.validator_value
    value: Any = error.instance
    match error.validator:
        case "type":
            yield faults.wrong_type(keys, _listed(rule), value)
        case "enum" | "const":
            yield faults.unknown_value(keys, rule if error.validator == "enum" else [rule], value)
        case "pattern":
            yield faults.unmatched_pattern(keys, rule, value)
        case "required":
            yield from (faults.missing_field(keys, name) for name in rule if name not in value)
        case "additionalProperties":
            owner: Any = error.schema
            known = tuple(owner.get("properties", ()))
            for name in value:
                if name not in known and not any(re.search(form, name) for form in owner.get("patternProperties", ())):
                    yield faults.unknown_field(keys, name, known, value)
        case "anyOf" | "oneOf" if error.context:
            yield from _closest_branch(error.context, keys, value)
        case str(keyword) if keyword in _BOUNDS:
            yield faults.out_of_range(keys, _BOUNDS[keyword].format(rule), value)
        case keyword:
            wanted = f'a value that meets the schema\'s "{keyword}"' if keyword else "nothing here"
            yield Fault(UNKNOWN_VALUE, keys, f"expected {wanted}, got {faults.shown(value)}")


def _closest_branch(errors: list[ValidationError], keys: Keys, value: object) -> list[Fault]:
    """Only the branch that was meant is reported: one of the value's own type, with the fewest faults."""
    branches: dict[object, list[ValidationError]] = {}
    for error in errors:
        branches.setdefault(error.relative_schema_path[0] if error.relative_schema_path else None, []).append(error)
    other_types = [error for error in errors if error.validator == "type" and not error.relative_path]
    meant = [branch for branch in branches.values() if not any(error in other_types for error in branch)]
    if not meant:
        kinds = dict.fromkeys(kind for error in other_types for kind in _listed(error.validator_value))
        return [faults.wrong_type(keys, list(kinds), value)]
    return list(explained(min(meant, key=lambda branch: (_has_other_tag(branch), len(branch)))))


def _has_other_tag(branch: list[ValidationError]) -> bool:
    return any(error.validator in ("const", "enum") and len(error.relative_path) == 1 for error in branch)


def _listed(kinds: Any) -> list[str]:
    return [kinds] if isinstance(kinds, str) else list(kinds)
