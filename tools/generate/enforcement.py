"""Where a schema says something that `eatif validate` would not enforce, or the other way round.

The generated models are turned back into a schema, the Python twins' rules are added, and the result is compared with
the schema in spec/, statement by statement. So no list of the keywords that reach the models has to be kept.
"""

import copy
import functools
import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from types import ModuleType
from typing import Any

import msgspec
from jsonschema import Draft7Validator

from eatif.codegen.python import msgspec_models
from eatif.codegen.shape import Schema, referred_name
from eatif.model.versions import parse_version
from eatif.validation.team_schema import subschemas
from tools.generate import twins
from tools.generate.rule_tables import BEYOND_THE_MODELS
from tools.generate.runtime import HEADER, module_of, runtime_shapes
from tools.generate.schemas import built_schemas, is_atif

_ANNOTATIONS = {"$schema", "$comment", "title", "description", "default", "examples", "definitions"}
_ASSERTIONS = {*Draft7Validator.VALIDATORS, "then", "else"} - {"format"}
"""The keywords that jsonschema and fastjsonschema both enforce."""


def unenforced() -> list[str]:
    """One line for each disagreement, with the schemas that have it."""
    schemas_by_gap = defaultdict(list)
    for name, schema in built_schemas().items():
        for gap in _unknown_keywords(schema):
            schemas_by_gap[gap].append(name)
    if not schemas_by_gap:
        for name, schema in built_schemas().items():
            for gap in () if name in BEYOND_THE_MODELS else _differences(schema, _enforced(name, schema)):
                schemas_by_gap[gap].append(name)
    return [f"  {gap} (in {', '.join(names)})" for gap, names in schemas_by_gap.items()]


def _unknown_keywords(schema: Schema) -> list[str]:
    keywords = {keyword for node in subschemas(schema) for keyword in node}
    return [f'not enforced: the keyword "{keyword}"' for keyword in sorted(keywords - _ANNOTATIONS - _ASSERTIONS)]


def _differences(stated: Schema, enforced: Schema) -> list[str]:
    in_schema, in_code = _statements(stated), _statements(enforced)
    return [
        *(f"only in the schema: {statement}" for statement in sorted(in_schema - in_code)),
        *(f"only in the models or twins: {statement}" for statement in sorted(in_code - in_schema)),
    ]


def _enforced(name: str, schema: Schema) -> Schema:
    models = copy.deepcopy(_model_definitions(module_of(name)))
    if is_atif(name):
        return twins.enforced_atif(models, parse_version(schema["title"]))
    if module_of(name) == "eatif":
        return twins.enforced_eatif(_enforced("atif-v1.7", built_schemas()["atif-v1.7"]), models)
    return {"allOf": [member for member in schema["allOf"][:1] if "$ref" in member], "definitions": models}


@functools.cache
def _model_definitions(name: str) -> Schema:
    """What a module of models would enforce once it is generated, as msgspec itself states it.

    The written shapes of EATIF's open fields are left out: they only send more documents on to the schema.
    """
    module = ModuleType(f"{__name__}.{name}")
    sys.modules[module.__name__] = module  # where msgspec looks up the names in annotations
    exec(msgspec_models(runtime_shapes()[name], HEADER), vars(module))
    classes = [value for value in vars(module).values() if value in msgspec.Struct.__subclasses__()]
    return msgspec.json.schema_components(classes, ref_template="#/definitions/{name}")[1]


def _statements(schema: Schema) -> set[str]:
    """All that the root and the definitions within its reach say."""
    statements = set(_said(schema, "the root"))
    pending: list[Schema] = [schema | {"definitions": {}}]
    reached: set[str] = set()
    while pending:
        for name in {referred_name(node) for node in subschemas(pending.pop()) if "$ref" in node} - reached:
            reached.add(name)
            pending.append(schema["definitions"].get(name, {}))
            statements.update(_said(pending[-1], name))
    return statements


def _said(node: Schema | bool, place: str) -> Iterator[str]:
    """What a node says, in the same words however it is spelt. A keyword that is not taken apart is quoted whole."""
    if isinstance(node, bool):
        yield from () if node else [f"{place} is refused"]
        return
    rest = {keyword: value for keyword, value in node.items() if keyword not in _ANNOTATIONS}
    if rest.keys() == {"anyOf"}:
        for branch in rest.pop("anyOf"):
            yield from list(_said(branch, place)) or [f"{place} may be anything"]
    for index, member in enumerate(rest.pop("allOf", ())):
        is_its_class = index == 0 and isinstance(member, dict) and member.keys() == {"$ref"}
        yield from _said(member, place) if is_its_class else [f"{place}: {'; '.join(sorted(_said(member, 'it')))}"]
    yield from _allowed(rest, place)
    for name, field in rest.pop("properties", {}).items():
        yield f"{place} has the field {name}"
        yield from _said(field, f"{place}.{name}")
    yield from (f"{place} requires {name}" for name in rest.pop("required", ()))
    for keyword, value in rest.items():
        if keyword in ("items", "additionalProperties", "if", "then", "else") and not isinstance(value, list):
            yield from _said(value, f"{place}({keyword})")
        else:
            yield f"{place} has {keyword} {_text(value)}"


def _allowed(keywords: Schema, place: str) -> Iterator[str]:
    """Take out `type`, `enum` and `const`, and name each type or value that they allow together."""
    limits = {keyword: keywords.pop(keyword) for keyword in ("type", "enum", "const") if keyword in keywords}
    if limits.keys() - {"type"}:
        values = filter(Draft7Validator(limits).is_valid, limits.get("enum", [limits.get("const")]))
        yield from [f"{place} may be {_text(value)}" for value in values] or [f"{place} is refused"]
    else:
        kinds = limits.get("type", ())
        yield from (f"{place} may be {kind}" for kind in ([kinds] if isinstance(kinds, str) else kinds))


def _text(value: Any) -> str:
    """msgspec writes the bound 0 of a number as 0.0."""
    return json.dumps(int(value) if isinstance(value, float) and value.is_integer() else value, sort_keys=True)
