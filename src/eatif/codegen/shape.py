"""The copy of a schema that model generators read: its shape, without the conditional rules."""

from typing import Any

Schema = dict[str, Any]

_NULL = {"type": "null"}


def shape_of(schema: Schema) -> Schema:
    """Keep the named objects of a self-contained schema. The root only points at one of them, so it goes."""
    definitions = {name: _shape(node) for name, node in schema["definitions"].items() if "description" in node}
    return {"$schema": schema["$schema"], "definitions": definitions}


def _shape(node: Schema) -> Schema:
    shape = {keyword: value for keyword, value in node.items() if keyword != "allOf"}
    for member in node.get("allOf", ()):
        if "$ref" in member:
            shape["$ref"] = member["$ref"]
    if "properties" in shape:
        shape["properties"] = {name: _shape(child) for name, child in shape["properties"].items()}
    if "items" in shape:
        shape["items"] = _shape(shape["items"])
    if "anyOf" in shape:
        shape["anyOf"] = [_shape(branch) for branch in shape["anyOf"]]
    return _marked_nullable(shape)


def _marked_nullable(shape: Schema) -> Schema:
    """Generators give a plain `T | None = None` only for OpenAPI's `nullable`."""
    if isinstance(shape.get("type"), list) and "null" in shape["type"]:
        (shape["type"],) = (name for name in shape["type"] if name != "null")
        if "enum" in shape:
            shape["enum"] = [value for value in shape["enum"] if value is not None]
    elif _NULL in shape.get("anyOf", ()):
        branches = [branch for branch in shape.pop("anyOf") if branch != _NULL]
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
                members = [definitions.pop(branch["$ref"].rpartition("/")[2]) for branch in field["anyOf"]]
                definitions[field["title"]] = _merged(members) | {"description": field["description"]}
                merged_field = {key: value for key, value in field.items() if key not in ("title", "anyOf")}
                merged_field["$ref"] = f"#/definitions/{field['title']}"
                owned = definitions[owner]
                definitions[owner] = owned | {"properties": owned["properties"] | {name: merged_field}}
    return shape | {"definitions": definitions}


def _merged(members: list[Schema]) -> Schema:
    properties: Schema = {}
    for member in members:
        for name, field in member["properties"].items():
            known = properties.setdefault(name, field)
            if known is not field and "enum" in field:
                description = f"{known['description']} Or: {field['description']}"
                properties[name] = known | {"enum": known["enum"] + field["enum"], "description": description}
    required = [name for name in properties if all(name in member["required"] for member in members)]
    return members[0] | {"properties": properties, "required": required}
