"""A team's schema restated as a shape: named objects, and only those keywords that give a field its type.

The generator sees nothing else, so it cannot be told to import or evaluate anything. What a shape cannot state is
widened, never narrowed: the models load all that the schema accepts.
"""

import builtins
import json
import re
from collections.abc import Iterable
from typing import Any

from eatif.codegen.shape import BOUNDS, Schema, reference, referred_name
from eatif.validation.team_schema import resolve

_IMPORTED = """
    Annotated Any BaseModel Callable Collection ConfigDict CoreSchema Field GetCoreSchemaHandler GetJsonSchemaHandler
    GetPydanticSchema InitErrorDetails Iterable Iterator Literal Meta NamedTuple NotRequired PydanticCustomError Self
    P ParamSpec Sequence Struct T TypedDict TypeVar ValidationError ValidatorFunctionWrapHandler
"""
PYTHON_NAMES = {*dir(builtins), *_IMPORTED.split()}
"""Those that a generated module uses, and so no class of the team's may take."""
TYPESCRIPT_NAMES = {"Array", "Object", "Record", "RegExp", "Set"}
_JSON_TYPES = {
    str: "string",
    int: "integer",
    float: "number",
    bool: "boolean",
    list: "array",
    dict: "object",
    type(None): "null",
}


def with_team_classes(shape: Schema, team_schemas: dict[str, Schema], taken: set[str]) -> tuple[Schema, dict[str, str]]:
    """The shape with the team's classes added, and by owning class, the one that describes its `extra`."""
    definitions = dict(shape["definitions"])
    reserved = taken | {f"{name}Extra" for name in definitions}
    classes: dict[str, str] = {}
    for owner, schema in team_schemas.items():
        twin = next((other for other in classes if team_schemas[other] == schema), None)
        classes[owner] = classes[twin] if twin else _Restater(schema, definitions, reserved).root(owner)
    return shape | {"definitions": definitions}, classes


class _Restater:
    def __init__(self, schema: Schema, definitions: Schema, reserved: set[str]) -> None:
        self._schema = schema
        self._definitions = definitions
        self._reserved = reserved
        self._restated: dict[str, Schema] = {}

    def root(self, owner: str) -> str:
        node = self._flattened(self._schema)
        fields = {key: field for key, field in node.get("properties", {}).items() if key != "eatif"}
        target, names = self._followed(self._schema, [f"Custom{owner}Extra"])
        names = [node.get("title", ""), *names]
        return referred_name(self._class(node | {"properties": fields}, names, json.dumps(target)))

    def _shape(self, node: Any, names: list[str]) -> Schema:
        """`names` are for a class, should the node need one: the better first."""
        target, names = self._followed(node, names)
        identity = json.dumps(target)
        if identity not in self._restated:
            self._restated[identity] = {}  # what a type that holds itself sees, unless it is a class
            self._restated[identity] = self._union(self._flattened(target), names, identity)
        return self._restated[identity]

    def _followed(self, node: Any, names: list[str]) -> tuple[Any, list[str]]:
        """The schema that a node only points at, so that all its uses share one class."""
        if isinstance(node, dict) and not node.keys() & {"properties", "required"}:
            if "$ref" in node and "allOf" not in node:
                return self._followed(resolve(self._schema, node["$ref"]), [referred_name(node), *names])
            if "$ref" not in node and len(node.get("allOf", ())) == 1:
                return self._followed(node["allOf"][0], names)
        return node, names

    def _flattened(self, node: Any) -> Schema:
        """One node in place of a node, its `$ref` and its `allOf`."""
        if not isinstance(node, dict):
            return {}
        parents = [*([resolve(self._schema, node["$ref"])] if "$ref" in node else []), *node.get("allOf", ())]
        members = [*map(self._flattened, parents), node]
        flat = {key: value for member in members for key, value in member.items() if key not in ("$ref", "allOf")}
        if len(members) > 1 and "properties" in flat:
            flat["properties"] = {}
            for key, field in (item for member in members for item in member.get("properties", {}).items()):
                known = flat["properties"].get(key)
                flat["properties"][key] = field if known in (None, field) else {"allOf": [known, field]}
            flat["required"] = [key for member in members for key in member.get("required", ())]
        return flat

    def _union(self, node: Schema, names: list[str], identity: str) -> Schema:
        values = [node["const"]] if "const" in node else node.get("enum")
        if values:
            return _any_of(_literals(values))
        alternatives = node.get("anyOf") or node.get("oneOf")
        if alternatives and "type" not in node and "properties" not in node:
            return _any_of(self._shape(branch, names) for branch in alternatives)
        implied = ["object"] if "properties" in node else ["array"] if "items" in node else []
        types = [node["type"]] if isinstance(node.get("type"), str) else node.get("type", implied)
        if "object" in types and node.get("properties") and len(types) > 1:  # its class joins these
            self._restated[identity] = _any_of({"type": kind} for kind in types if kind != "object")
        return _any_of(self._typed(node, kind, names, identity) for kind in types)

    def _typed(self, node: Schema, kind: str, names: list[str], identity: str) -> Schema:
        if kind == "object" and node.get("properties"):
            return self._class(node, [node.get("title", ""), *names], identity)
        stated = {key: node[key] for key in BOUNDS.get(kind, ()) if key in node}
        # Draft 4 has booleans among the bounds, and not every target takes a fraction as the bound of an integer.
        unfit = (bool, float) if kind == "integer" else (bool,)
        shape: Schema = {"type": kind} | {key: value for key, value in stated.items() if not isinstance(value, unfit)}
        for inclusive, exclusive in (("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum")):
            if exclusive in shape:
                shape.pop(inclusive, None)  # msgspec takes one of the two
        if kind == "array":
            shape["items"] = self._shape(None if "prefixItems" in node else node.get("items"), names)
        if kind == "object" and "patternProperties" not in node:
            values = self._shape(node.get("additionalProperties"), names)
            shape |= {"additionalProperties": values} if values else {}
        return shape

    def _class(self, node: Schema, names: list[str], identity: str) -> Schema:
        name = self._free_name(names)
        definition = self._definitions[name] = _described(node) | {"type": "object"}
        # Known before its fields are, so that the class can hold itself.
        self._restated[identity] = _any_of([reference(name), self._restated.get(identity) or reference(name)])
        required = node.get("required", ())
        fields = node["properties"] | {key: {} for key in required if key not in node["properties"] and key != "eatif"}
        definition["properties"] = {
            key: _described(field) | self._shape(field, [f"{name} {key}"]) for key, field in fields.items()
        }
        definition["required"] = [key for key in fields if key in required]
        if node.get("additionalProperties") is False and "patternProperties" not in node:
            definition["additionalProperties"] = False
        return reference(name)

    def _free_name(self, wishes: list[str]) -> str:
        names = [name for name in map(_class_name, wishes) if name]
        while (free := [name for name in names if name not in self._reserved and name not in self._definitions]) == []:
            names = [f"Other{names[-1]}"]
        return free[0]


def _class_name(text: str) -> str:
    return "".join(word[0].upper() + word[1:] for word in re.findall("[A-Za-z][A-Za-z0-9]*", text))


def _described(node: Any) -> Schema:
    text = node.get("description", "") if isinstance(node, dict) else ""
    words = "".join(character if character.isprintable() else " " for character in text).split()
    return {"description": " ".join(words)} if words else {}


def _literals(values: list[Any]) -> list[Schema]:
    """Only strings and integers can be literals in every target."""
    return [
        {"type": _JSON_TYPES[type(value)]} | ({"enum": [value]} if type(value) in (str, int) else {})
        for value in values
    ]


def _any_of(shapes: Iterable[Schema]) -> Schema:
    """A flat union with one branch for each JSON type or class, as msgspec needs it."""
    branches: dict[str, Schema] = {}
    for branch in (branch for shape in shapes for branch in shape.get("anyOf", [shape])):
        if not branch:
            return {}
        kind = branch.get("$ref") or branch["type"]
        known = branches.setdefault(kind, branch)
        if "enum" in known and "enum" in branch:
            branches[kind] = known | {"enum": list(dict.fromkeys(known["enum"] + branch["enum"]))}
        elif known != branch:
            branches[kind] = {"type": kind}
    return {"anyOf": list(branches.values())} if len(branches) > 1 else next(iter(branches.values()), {})
