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
from eatif.validation.layout import Keys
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


class BareReference(list[Any]):
    """The one subagent reference of v1.0 and v1.1, which the file holds without a list around it."""


def salvage(data: object, model: type[Model], keys: Keys, faults: list[Fault]) -> Model:
    """As much of `data` as fits the model. A Struct within it counts as checked."""
    return _item(data, _type_of(model), keys, faults)  # type: ignore[no-any-return]


@functools.cache
def _type_of(model: type[Struct]) -> inspect.Type:
    return inspect.type_info(model)


def _item(value: object, wanted: inspect.Type, keys: Keys, faults: list[Fault]) -> Any:
    """A damaged object stays in its list as a blank, so that those after it keep their places."""
    item = _value(value, wanted, keys, faults)
    if item is UNSET and isinstance(wanted, inspect.StructType):
        return wanted.cls(**{field.name: UNSET for field in wanted.fields})
    return item


def _value(value: Any, wanted: inspect.Type, keys: Keys, faults: list[Fault]) -> Any:
    if isinstance(value, Struct) or isinstance(wanted, inspect.AnyType):
        return value
    members = wanted.types if isinstance(wanted, inspect.UnionType) else (wanted,)
    by_kind = {_KINDS[type(member)]: member for member in members}
    kind = kind_of(value)
    if kind == "number" and "integer" in by_kind and value.is_integer():  # JSON Schema calls 1.0 an integer
        kind, value = "integer", int(value)
    elif kind == "integer" and kind not in by_kind and abs(value) <= sys.float_info.max:
        kind, value = ("number", float(value)) if "number" in by_kind else (kind, value)
    elif kind == "object" and keys[-1:] == ("subagent_trajectory_ref",):
        return BareReference([_item(value, by_kind["array"].item_type, keys, faults)])  # type: ignore[attr-defined]

    match by_kind.get(kind):
        case None:
            faults.append(wrong_type(keys, list(by_kind), value))
            return UNSET
        case inspect.StructType() as struct:
            return _struct(value, struct, keys, faults)
        case inspect.ListType(item_type=item_type, min_length=least):
            if least and len(value) < least:
                faults.append(out_of_range(keys, f"{least} or more items", value))
            return [_item(item, item_type, (*keys, index), faults) for index, item in enumerate(value)]
        case inspect.DictType(value_type=item_type) if not isinstance(item_type, inspect.AnyType):
            return {key: _value(item, item_type, (*keys, key), faults) for key, item in value.items()}
        case inspect.LiteralType(values=choices) if value not in choices:
            return _unlisted(value, choices, keys, faults)
        case inspect.IntType(ge=least) | inspect.FloatType(ge=least) if least is not None and value < least:
            faults.append(out_of_range(keys, f"{least:g} or more", value))
        case inspect.StrType(pattern=pattern) if pattern and not re.search(pattern, value):
            faults.append(unmatched_pattern(keys, pattern, value))
    return value


def _struct(data: dict[str, Any], wanted: inspect.StructType, keys: Keys, faults: list[Fault]) -> Struct:
    try:
        return msgspec.convert(data, wanted.cls)
    except (msgspec.ValidationError, UnicodeError, OverflowError):
        pass
    values = {}
    for field in wanted.fields:
        if field.name in data:
            values[field.name] = _value(data[field.name], field.type, (*keys, field.name), faults)
        elif field.required:
            values[field.name] = UNSET
            faults.append(missing_field(keys, field.name))
    if wanted.forbid_unknown_fields:
        known = wanted.cls.__struct_fields__
        faults += [unknown_field(keys, name, known, data) for name in data if name not in values]
    return wanted.cls(**values)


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
