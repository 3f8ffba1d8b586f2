"""The copy of a schema that model generators read: its shape, without the conditional rules."""

import itertools
from collections.abc import Callable
from typing import Any

Schema = dict[str, Any]

NULL = {"type": "null"}

_RANGE = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
BOUNDS = {
    "string": ("minLength", "maxLength", "pattern"),
    "integer": _RANGE,
    "number": _RANGE,
    "array": ("minItems", "maxItems"),
}
"""By JSON type, the keywords that limit a value."""


def reference(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def referred_name(node: Schema) -> str:
    name: str = node.get("$ref", "").rpartition("/")[2]
    return name


def shape_of(schema: Schema) -> Schema:
    """Keep the named objects of a self-contained schema. The root only points at one of them, so it goes."""
    definitions = {name: node for name, node in schema["definitions"].items() if "description" in node}
    return transformed({"$schema": schema["$schema"], "definitions": definitions}, _without_rules)


def transformed(node: Schema, change: Callable[[Schema], Schema]) -> Schema:
    """A copy in which every node has been through `change`, the innermost first."""
    copy = dict(node)
    for keyword in {"definitions", "properties"} & node.keys():
        copy[keyword] = {name: transformed(child, change) for name, child in node[keyword].items()}
    for keyword in ("items", "additionalProperties"):
        if isinstance(node.get(keyword), dict):
            copy[keyword] = transformed(node[keyword], change)
    if "anyOf" in node:
        copy["anyOf"] = [transformed(branch, change) for branch in node["anyOf"]]
    return change(copy)


def _without_rules(node: Schema) -> Schema:
    for member in node.pop("allOf", ()):
        if "$ref" in member:
            node["$ref"] = member["$ref"]
    return node


def references(node: Schema) -> list[str]:
    """The names of the objects that a node may hold."""
    if "$ref" in node:
        return [referred_name(node)]
    return [name for child in [*node.get("anyOf", ()), *_contents(node)] for name in references(child)]


def branches(node: Schema) -> list[Schema]:
    """The forms that a value may take, each a reference, a closed set or one JSON type. No form means any value."""
    if "anyOf" in node:
        return [form for branch in node["anyOf"] for form in branches(branch)]
    if "$ref" in node:
        return [{"$ref": node["$ref"]}]
    if values := [node["const"]] if "const" in node else node.get("enum"):
        return [{"enum": [value for value in values if value is not None]}, *[NULL] * (None in values)]
    kinds = [node["type"]] if isinstance(node.get("type"), str) else node.get("type", [])
    limits = {key: value for key, value in node.items() if key not in ("description", "default")}
    return [NULL if kind == "null" else limits | {"type": kind} for kind in kinds]


def _contents(node: Schema) -> list[Schema]:
    return [node[keyword] for keyword in ("items", "additionalProperties") if isinstance(node.get(keyword), dict)]


def without_inner_bounds(node: Schema) -> Schema:
    """The generator would invent a wrapper class for each bounded item, map value or member of a union."""
    members = [branch for branch in node.get("anyOf", ()) if branch != NULL]
    inner = [branch for content in _contents(node) for branch in content.get("anyOf", [content])]
    for child in inner + (members if len(members) > 1 else []):
        for keyword in itertools.chain(*BOUNDS.values()):
            child.pop(keyword, None)
    return node


def marked_nullable(shape: Schema) -> Schema:
    """Generators give a plain `T | None = None` only for OpenAPI's `nullable`."""
    if isinstance(shape.get("type"), list) and "null" in shape["type"]:
        names = [name for name in shape["type"] if name != "null"]
        shape["type"] = names[0] if len(names) == 1 else names
        if "enum" in shape:
            shape["enum"] = [value for value in shape["enum"] if value is not None]
    elif NULL in shape.get("anyOf", ()):
        branches = [branch for branch in shape.pop("anyOf") if branch != NULL]
        shape |= branches[0] if len(branches) == 1 else {"anyOf": branches}
    else:
        return shape
    return shape | {"nullable": True}


def merge_object_unions(shape: Schema) -> Schema:
    """Replace each titled union of objects with one object, since msgspec cannot tell untagged Structs apart."""
    definitions = dict(shape["definitions"])
    for owner, definition in shape["definitions"].items():
        for name, field in definition.get("properties", {}).items():
            if "title" in field and "anyOf" in field:
                members = [definitions.pop(referred_name(branch)) for branch in field["anyOf"] if branch != NULL]
                definitions[field["title"]] = _merged(members) | {"description": field["description"]}
                merged_field = {key: value for key, value in field.items() if key not in ("title", "anyOf")}
                merged = reference(field["title"])
                merged_field |= {"anyOf": [merged, NULL]} if NULL in field["anyOf"] else merged
                owned = definitions[owner]
                definitions[owner] = owned | {"properties": owned["properties"] | {name: merged_field}}
    return transformed(shape | {"definitions": definitions}, _with_one_object_branch)


def _with_one_object_branch(node: Schema) -> Schema:
    """A union without a title has no class to merge into, so its objects stay dicts."""
    others = [branch for branch in node.get("anyOf", ()) if "$ref" not in branch and branch.get("type") != "object"]
    if len(node.get("anyOf", ())) - len(others) > 1:
        node["anyOf"] = [*others, {"type": "object"}]
    return node


def _merged(members: list[Schema]) -> Schema:
    properties: Schema = {}
    for member in members:
        for name, field in member["properties"].items():
            known = properties[name] = properties.get(name) or field
            if known is not field and "enum" in field:
                description = f"{known['description']} Or: {field['description']}"
                properties[name] = known | {"enum": known["enum"] + field["enum"], "description": description}
    required = [name for name in properties if all(name in member["required"] for member in members)]
    return members[0] | {"properties": properties, "required": required}
