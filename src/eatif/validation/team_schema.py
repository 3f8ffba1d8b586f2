"""A team's own JSON Schema, read and checked so that no engine can be led outside it."""

import json
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from jsonschema import Draft7Validator, SchemaError
from jsonschema.validators import validator_for

from eatif.base.errors import InputError
from eatif.base.files import StrPath
from eatif.base.findings import json_pointer
from eatif.base.json_in import parse, read_document
from eatif.model.tree import Json

_IN_PLACE = ("allOf", "anyOf", "oneOf", "not", "if", "then", "else")
"""The keywords whose schemas apply to the value itself, and not to a part of it."""
_NESTED = (
    *_IN_PLACE,
    *("items", "prefixItems", "additionalItems", "unevaluatedItems", "contains"),
    *("additionalProperties", "unevaluatedProperties", "propertyNames"),
)
_NAMED = ("properties", "patternProperties", "dependencies", "dependentSchemas", "definitions", "$defs")


def read_team_schema(source: StrPath | Json, name: str) -> Json:
    try:
        data = source if isinstance(source, dict) else parse(read_document(source))
        return _checked(json.loads(json.dumps(data, allow_nan=False)))
    except InputError:
        raise
    except SchemaError as error:
        raise InputError(f"not a JSON Schema: {json_pointer(*error.path)}: {error.message}", name) from None
    except RecursionError:
        raise InputError("nested too deeply, or a $ref leads only back to itself", name) from None
    except json.JSONDecodeError as error:
        raise InputError(f"not JSON: {error.msg}", name, error.lineno) from None
    except (TypeError, ValueError) as error:
        raise InputError(f"{error}", name) from None


def _checked(schema: Any) -> Json:
    if not isinstance(schema, dict):
        raise ValueError("not a JSON Schema: expected an object")
    dialect = validator_for({"$schema": str(schema.get("$schema"))}, default=Draft7Validator)
    dialect.check_schema(schema)
    schema["$schema"] = dialect.META_SCHEMA["$schema"]
    own_address = str(schema.pop("$id", None) or schema.pop("id", "")).partition("#")[0]
    nodes = list(subschemas(schema))
    for node in nodes:
        for keyword in ("$id", "id"):  # they would send a local reference to another address
            node.pop(keyword, None)
        if "$dynamicRef" in node or "$recursiveRef" in node:
            raise ValueError("dynamic references are not supported; use $ref")
        if "$ref" in node:
            node["$ref"] = str(node["$ref"]).removeprefix(own_address) or "#"
    known = {id(node) for node in nodes}
    for reference in (node["$ref"] for node in nodes if "$ref" in node):
        target = resolve(schema, reference)
        if not isinstance(target, bool) and id(target) not in known:
            raise ValueError(f'$ref "{reference}" leads to no schema; keep shared ones under "definitions" or "$defs"')
    ended: set[int] = set()
    for node in nodes:
        _follow_in_place(schema, node, ended)
    return schema


def _follow_in_place(root: Json, node: Any, ended: set[int]) -> None:
    """Raises RecursionError where a validator would."""
    if isinstance(node, dict) and id(node) not in ended:
        for child in [*_under(node, _IN_PLACE), *([resolve(root, node["$ref"])] if "$ref" in node else [])]:
            _follow_in_place(root, child, ended)
        ended.add(id(node))


def resolve(root: Json, reference: str) -> Any:
    """What a local reference points at, or None."""
    if reference != "#" and not reference.startswith("#/"):
        raise ValueError(f'$ref "{reference}" is not followed; put its schema in this file, and refer to it by "#/..."')
    node: Any = root
    for token in unquote(reference).split("/")[1:]:
        members = {str(index): item for index, item in enumerate(node)} if isinstance(node, list) else node
        node = members.get(token.replace("~1", "/").replace("~0", "~")) if isinstance(members, dict) else None
    return node


def subschemas(schema: Json) -> Iterator[Json]:
    """A schema, and those in it at any depth. Values that only look like one, as under `const`, are passed over."""
    yield schema
    named = [child for key in _NAMED if isinstance(schema.get(key), dict) for child in schema[key].values()]
    for child in [*_under(schema, _NESTED), *named]:
        if isinstance(child, dict):
            yield from subschemas(child)


def _under(schema: Json, keywords: tuple[str, ...]) -> list[Any]:
    values = [schema[keyword] for keyword in keywords if keyword in schema]
    return [child for value in values for child in (value if isinstance(value, list) else [value])]
