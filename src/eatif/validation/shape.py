"""Models from data that msgspec refuses, with every fault of shape named.

A value that cannot be used becomes UNSET: falsy, yet not None. So the rules can run on what is left, and none of them
takes a damaged field for an absent one.
"""

import functools
import re
import sys
from typing import Any, TypeVar

import msgspec
from msgspec import UNSET, Struct, inspect

from eatif.base.findings import Keys
from eatif.validation import codes
from eatif.validation.faults import (
    Fault,
    kind_of,
    missing_field,
    out_of_range,
    shown,
    unknown_field,
    unknown_value,
    unmatched_pattern,
    wrong_type,
)
from eatif_generated.rule_tables import VERSIONS

Model = TypeVar("Model", bound=Struct)

_AUDIO_ALIASES = {
    "audio/mp3": "audio/mpeg",
    "audio/mpga": "audio/mpeg",
    "audio/x-mpeg": "audio/mpeg",
    "audio/x-wav": "audio/wav",
    "audio/wave": "audio/wav",
    "audio/vnd.wave": "audio/wav",
    "audio/m4a": "audio/mp4",
    "audio/x-m4a": "audio/mp4",
    "audio/x-aac": "audio/aac",
    "audio/x-flac": "audio/flac",
    "audio/x-aiff": "audio/aiff",
}
_KINDS: dict[type[inspect.Type], str] = {
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "integer",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.LiteralType: "string",
    inspect.ListType: "array",
    inspect.DictType: "object",
    inspect.StructType: "object",
}
_UNCONSTRAINED = [
    (type(None), inspect.NoneType()),
    (bool, inspect.BoolType()),
    (int, inspect.IntType()),
    (float, inspect.FloatType()),
    (str, inspect.StrType()),
    (dict, inspect.DictType(inspect.StrType(), inspect.AnyType())),
]


class BareReference(list[Any]):
    """The one subagent reference of v1.0 and v1.1, which the file holds without a list around it."""


def check_shape(data: object, model: type[Model], keys: Keys, faults: list[Fault]) -> Model:
    """As much of `data` as fits the model. A Struct within it counts as checked."""
    return _item(data, _plan_of(model), keys, faults)  # type: ignore[no-any-return]


class _Plan:
    """A type of the models, sorted by JSON type. Its parts are planned on first use, since the models are recursive."""

    def __init__(self, wanted: inspect.Type) -> None:
        members = wanted.types if isinstance(wanted, inspect.UnionType) else (wanted,)
        self.takes_anything = isinstance(wanted, inspect.AnyType)
        self.by_kind: dict[str, Any] = (
            {} if self.takes_anything else {_KINDS[type(member)]: member for member in members}
        )
        self.as_they_are = {python_type for python_type, free in _UNCONSTRAINED if free in members}

    @functools.cached_property
    def item(self) -> "_Plan":
        return _Plan(self.by_kind["array"].item_type)

    @functools.cached_property
    def member(self) -> "_Plan":
        return _Plan(self.by_kind["object"].value_type)

    @functools.cached_property
    def fields(self) -> dict[str, "_Plan"]:
        return {field.name: _Plan(field.type) for field in self.by_kind["object"].fields}

    @functools.cached_property
    def required(self) -> list[str]:
        return [field.name for field in self.by_kind["object"].fields if field.required]


@functools.cache
def _plan_of(model: type[Struct]) -> _Plan:
    return _Plan(inspect.type_info(model))


def _item(value: object, plan: _Plan, keys: Keys, faults: list[Fault]) -> Any:
    """A damaged object stays in its list as a blank, so that those after it keep their places."""
    item = _value(value, plan, keys, faults)
    if item is UNSET and isinstance(struct := plan.by_kind.get("object"), inspect.StructType):
        return struct.cls(**dict.fromkeys(plan.fields, UNSET))
    return item


def _value(value: Any, plan: _Plan, keys: Keys, faults: list[Fault]) -> Any:
    if plan.takes_anything or type(value) in plan.as_they_are or isinstance(value, Struct):
        return value
    kind, by_kind = kind_of(value), plan.by_kind
    if kind == "number" and "integer" in by_kind and value.is_integer():  # JSON Schema calls 1.0 an integer
        kind, value = "integer", int(value)
    elif kind == "integer" and kind not in by_kind and "number" in by_kind and abs(value) <= sys.float_info.max:
        kind, value = "number", float(value)
    elif kind == "object" and "array" in by_kind and keys[-1] == "subagent_trajectory_ref":
        return BareReference([_item(value, plan.item, keys, faults)])

    match by_kind.get(kind):
        case inspect.StructType() as struct:
            return _struct(value, struct, plan, keys, faults)
        case None:
            faults.append(wrong_type(keys, list(by_kind), value))
            return UNSET
        case inspect.ListType(min_length=least):
            if least and len(value) < least:
                faults.append(out_of_range(keys, f"{least} or more items", value))
            return [_item(item, plan.item, (*keys, index), faults) for index, item in enumerate(value)]
        case inspect.LiteralType(values=choices) if value not in choices:
            return _unlisted(value, choices, keys, faults)
        case inspect.IntType(ge=least) | inspect.FloatType(ge=least) if least is not None and value < least:
            faults.append(out_of_range(keys, f"{least:g} or more", value))
        case inspect.DictType():
            return {key: _value(item, plan.member, (*keys, key), faults) for key, item in value.items()}
        case inspect.StrType(pattern=pattern) if pattern and not re.search(pattern, value):
            faults.append(unmatched_pattern(keys, pattern, value))
    return value


def _struct(data: dict[str, Any], struct: inspect.StructType, plan: _Plan, keys: Keys, faults: list[Fault]) -> Struct:
    try:
        return msgspec.convert(data, struct.cls)
    except (msgspec.ValidationError, UnicodeError, OverflowError):
        pass
    values = {}
    for name, value in data.items():
        if field := plan.fields.get(name):
            values[name] = _value(value, field, (*keys, name), faults)
        elif struct.forbid_unknown_fields:
            faults.append(unknown_field(keys, name, struct.cls.__struct_fields__, data))
    for name in plan.required:
        if name not in data:
            values[name] = UNSET
            faults.append(missing_field(keys, name))
    return struct.cls(**values)


def _unlisted(value: str, choices: tuple[Any, ...], keys: Keys, faults: list[Fault]) -> Any:
    spelling = value.strip().lower()
    if (canonical := _AUDIO_ALIASES.get(spelling, spelling)) in choices and canonical.startswith("audio/"):
        faults.append(Fault(codes.MEDIA_TYPE_ALIAS, keys, f"expected {shown(canonical)}, got {shown(value)}", choices))
        return canonical
    if keys[-1] == "schema_version":
        message = f"expected {shown(VERSIONS[0])} to {shown(VERSIONS[-1])}, got {shown(value)}"
        faults.append(Fault(codes.UNKNOWN_VERSION, keys, message, choices))
    else:
        faults.append(unknown_value(keys, choices, value))
    return UNSET
