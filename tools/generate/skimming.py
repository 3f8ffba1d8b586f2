"""The ATIF models that skip what no rule reads. They save `validate` a third of its memory and a tenth of its time.

A field is skipped only while the schema says no more of it than is written here. With any other keyword, it is decoded.
"""

import copy
from functools import partial

from eatif.codegen.python import msgspec_models, typeddict_models
from eatif.codegen.shape import NULL, Schema, reference, transformed
from eatif.validation.places import PLACES
from tools.generate.runtime import HEADER, evaluated, runtime_shapes, without_description
from tools.generate.schemas import PACKAGE

Replacement = tuple[str, str, Schema, Schema]
"""A class, its field, the schema that the field must have, and the one that it gets."""

_KEYS_THAT_RULES_READ = {
    "Arguments": (),
    "ToolDefinition": ("type", "function"),
    "Extra": ("eatif", "context_management", "totals_source"),
}
_NUMEROUS_HOSTS = ("Step", "ToolCall", "ObservationResult")
_OBJECT = {"type": "object"}
_OPTIONAL = {"type": ["object", "null"]}
_TEXT_OR_PARTS = [{"type": "string"}, {"type": "array", "items": reference("ContentPart")}]
_RAW = _OBJECT | {"customTypePath": "msgspec.Raw"}

_SUMMARIES = {
    "user_data": "Of the objects that hold user data, the keys that a rule reads.",
    "extras": "The same for the `extra` of a step and its parts, with the extension as its model.",
    "recheck": "The ATIF models again, since msgspec checks a built Struct only as it converts it to another class.",
    "skim": "The ATIF models for a verdict on JSON text: as recheck.py, with messages and results left undecoded.",
    "skim_typed": "As skim.py, with the extensions decoded as their models, which drops their unknown keys.",
}


def outputs() -> dict[str, str]:
    atif = transformed(runtime_shapes()["atif"], without_description)
    user_data = {name: _with_only({key: {} for key in keys}) for name, keys in _KEYS_THAT_RULES_READ.items()}
    extras = {
        f"{host}Extra": _with_only(user_data["Extra"]["properties"] | {"eatif": _model("eatif", f"{host}Extension")})
        for host in _NUMEROUS_HOSTS
    }
    recheck = _with_fields_replaced(atif, _user_data_fields())
    texts = [
        ("Step", "message", {"anyOf": _TEXT_OR_PARTS}, _RAW),
        ("ObservationResult", "content", {"anyOf": [*_TEXT_OR_PARTS, NULL]}, _RAW),
    ]
    extensions = [
        (host, "extra", _model("user_data", "Extra") | _OPTIONAL, _model("extras", f"{host}Extra") | _OPTIONAL)
        for host in _NUMEROUS_HOSTS
    ]
    return {
        f"{PACKAGE}/{module}.py": evaluated(write(shape, f'{HEADER}\n"""{_SUMMARIES[module]}"""'))
        for module, write, shape in [
            ("user_data", typeddict_models, atif | {"definitions": user_data}),
            ("extras", typeddict_models, atif | {"definitions": extras}),
            ("recheck", msgspec_models, recheck),
            ("skim", msgspec_models, _with_fields_replaced(recheck, texts)),
            ("skim_typed", msgspec_models, _with_fields_replaced(recheck, [*texts, *extensions])),
        ]
    }


def _with_only(properties: dict[str, Schema]) -> Schema:
    return _OBJECT | {"properties": properties, "additionalProperties": False}


def _model(module: str, name: str) -> Schema:
    return _OBJECT | {"customTypePath": f"eatif_generated.{module}.{name}"}


def _user_data_fields() -> list[Replacement]:
    skimmed, listed = partial(_model, "user_data"), {"type": ["array", "null"]}
    return [
        ("ToolCall", "arguments", _OBJECT, skimmed("Arguments")),
        ("Agent", "tool_definitions", listed | {"items": _OBJECT}, listed | {"items": skimmed("ToolDefinition")}),
        *((owner, "extra", _OPTIONAL, skimmed("Extra") | _OPTIONAL) for owner in PLACES.values()),
    ]


def _with_fields_replaced(shape: Schema, replacements: list[Replacement]) -> Schema:
    shape = copy.deepcopy(shape)
    for owner, name, before, after in replacements:
        fields = shape["definitions"][owner]["properties"]
        if fields[name] == before:
            fields[name] = after
    return shape
