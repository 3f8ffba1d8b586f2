"""The schema's verdict on parsed data. The models and the compiled validators can only say yes; jsonschema says no.

A value that cannot be used becomes UNSET: falsy, yet not None. So the rules can run on what is left, and none of them
takes a damaged field for an absent one.
"""

import contextlib
import functools
import importlib
import itertools
import re
import sys
from collections import defaultdict
from types import ModuleType
from typing import Any, TypeVar

import msgspec
from msgspec import UNSET, Struct, inspect

from eatif.base.findings import Keys
from eatif.base.schemas import schema
from eatif.validation import codes
from eatif.validation.faults import Fault, unknown_version, wrong_type
from eatif.validation.leniencies import BareReference, in_usual_form

Model = TypeVar("Model", bound=Struct)

CONVERSION_DECLINED = (msgspec.ValidationError, UnicodeError, OverflowError)
"""What msgspec raises on data that it will not convert."""
_LONGEST_WORD = 40
_UNUSABLE = (codes.WRONG_TYPE, codes.UNKNOWN_VALUE, codes.UNKNOWN_VERSION)


def schema_faults(name: str, data: Any) -> list[Fault]:
    """The faults of a whole document against one of ALE's schemas."""
    if _accepts(_compiled(name), data):
        return []
    from eatif.validation.explain import explained

    return list(explained(_document_validator(name).iter_errors(data)))


def checked_model(data: Any, model: type[Model], keys: Keys, faults: list[Fault]) -> Model:
    """As much of `data` as fits a class of ATIF or EATIF. Its faults are added in the order of the data.

    A Struct within it counts as checked. What is no object gives a blank, so that those after it keep their places.
    """
    with contextlib.suppress(*CONVERSION_DECLINED):
        return msgspec.convert(data, model)
    fields = _fields(model)
    if not isinstance(data, dict):
        faults += _own_faults(data, model, frozenset(), keys)
        return model(**dict.fromkeys(model.__struct_fields__, UNSET))

    data = in_usual_form(model.__name__, data, keys, faults)
    values = {field.name: UNSET for field in fields.values() if field.is_required}
    declined = set()
    for name in data.keys() & fields.keys():
        try:
            values[fields[name].name] = msgspec.convert((data[name],), fields[name].box).value
        except CONVERSION_DECLINED:
            declined.add(name)
        if isinstance(data[name], BareReference):  # the conversion would make it a plain list
            declined.add(name)

    unplaced: defaultdict[Keys, list[Fault]] = defaultdict(list)
    for fault in _own_faults(data, model, frozenset(declined), keys):
        unplaced[fault.keys].append(fault)
    for name, value in data.items():
        if name in declined:
            values[fields[name].name] = _blanked(value, fields[name].type, (*keys, name), unplaced, faults)
        elif name not in fields:
            faults += unplaced.pop((*keys, name), ())
    faults += itertools.chain(*unplaced.values())
    return model(**values)


def _blanked(
    value: Any, wanted: inspect.Type, keys: Keys, unplaced: dict[Keys, list[Fault]], faults: list[Fault]
) -> Any:
    """A declined value as its field holds it, with UNSET in the unusable places. Their faults move to `faults`."""
    faults += (here := unplaced.pop(keys, []))
    if any(fault.code in _UNUSABLE for fault in here):
        return UNSET
    for option in wanted.types if isinstance(wanted, inspect.UnionType) else (wanted,):
        match option, value:
            case inspect.StructType(cls=model), _ if isinstance(value, dict) or option is wanted:
                return checked_model(value, model, keys, faults)
            case inspect.ListType(item_type=item), BareReference():
                return BareReference([_blanked(value[0], item, keys, unplaced, faults)])
            case inspect.ListType(item_type=item), list() | tuple():
                return [
                    each if isinstance(each, Struct) else _blanked(each, item, (*keys, index), unplaced, faults)
                    for index, each in enumerate(value)
                ]
            case inspect.DictType(value_type=item), dict():
                return {key: _blanked(each, item, (*keys, key), unplaced, faults) for key, each in value.items()}
            case inspect.IntType(), float() if value.is_integer():  # JSON Schema calls 1.0 an integer
                return int(value)
            case inspect.FloatType(), int() if abs(value) > sys.float_info.max:
                faults.append(wrong_type(keys, ["number"], value))
                return UNSET
    return value


def _own_faults(data: Any, model: type[Struct], declined: frozenset[str], keys: Keys) -> list[Fault]:
    """The faults in an object's keys and declined members. Each object within it is judged in its own turn."""
    compiled = _compiled(f"{model.__module__.rpartition('.')[2]}-objects")
    if _accepts(compiled, {model.__name__: data}):
        return []
    if isinstance(data, dict) and all(_is_a_word(data[name]) for name in declined):
        members = tuple((name, value if name in declined else None) for name, value in data.items())
        faults = _recurring_faults(members, compiled, model.__name__, declined)
    else:
        faults = _explained(data, compiled, model.__name__, declined)
    return [msgspec.structs.replace(fault, keys=keys + fault.keys) for fault in faults]


def _is_a_word(value: object) -> bool:
    return value is None or (type(value) is str and len(value) <= _LONGEST_WORD)


@functools.lru_cache(maxsize=256)
def _recurring_faults(
    members: tuple[tuple[str, str | None], ...], compiled: ModuleType, owner: str, declined: frozenset[str]
) -> list[Fault]:
    """A producer that gets a key or a word wrong does so in every step."""
    return _explained(dict(members), compiled, owner, declined)


def _explained(data: Any, compiled: ModuleType, owner: str, declined: frozenset[str]) -> list[Fault]:
    from eatif.validation.explain import explained

    faults = list(explained(_object_validator(compiled, owner, declined).iter_errors(data)))
    mistyped = {fault.keys for fault in faults if fault.code is codes.WRONG_TYPE}
    return [
        unknown_version(fault.keys, data["schema_version"])
        if fault.keys == ("schema_version",) and fault.code is codes.UNKNOWN_VALUE
        else fault
        for fault in faults
        if fault.code is codes.WRONG_TYPE or fault.keys not in mistyped
    ]


class _Field(Struct):
    name: str
    is_required: bool
    type: inspect.Type
    box: Any
    """A Struct of this field alone, since msgspec works out any other type anew for each value."""


@functools.cache
def _fields(model: type[Struct]) -> dict[str, _Field]:
    """By key."""
    return {
        field.encode_name: _Field(
            field.name,
            field.required,
            inspect.type_info(field.type),
            msgspec.defstruct("Box", [("value", field.type)], array_like=True),
        )
        for field in msgspec.structs.fields(model)
    }


@functools.cache
def _compiled(name: str) -> ModuleType:
    return importlib.import_module(f"eatif_generated.validators.{re.sub('[-.]', '_', name)}")


def _accepts(compiled: ModuleType, data: Any) -> bool:
    try:
        compiled.validate(data)
    except compiled.JsonSchemaValueException:
        return False
    return True


@functools.cache
def _document_validator(name: str) -> Any:
    from eatif.validation.explain import validator_of

    return validator_of(schema(name))


@functools.lru_cache(maxsize=256)
def _object_validator(compiled: ModuleType, owner: str, declined: frozenset[str]) -> Any:
    """It passes over the members that msgspec took, since a list of token ids would cost jsonschema seconds."""
    from eatif.validation.explain import ParsedDataValidator

    own = compiled.SCHEMAS[owner]
    members = {name: member if name in declined else True for name, member in own["properties"].items()}
    return ParsedDataValidator(own | {"properties": members})
