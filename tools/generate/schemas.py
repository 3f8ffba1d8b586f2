"""A self-contained schema for each format and version in spec/."""

import functools
import json
from pathlib import Path
from typing import Any

from jsonschema import Draft7Validator

from eatif.base.schemas import DEFAULT_SCHEMA
from eatif.codegen.shape import Schema
from eatif.model.versions import Version, parse_version
from tools.generate.any_version import any_version

SPEC = Path(__file__).parents[2] / "spec"
PACKAGE = "generated/eatif_generated"


def outputs() -> dict[str, str]:
    schemas = built_schemas() | {
        DEFAULT_SCHEMA: any_version(atif_schemas(), built_schemas()["eatif-v1.0"], audio_aliases())
    }
    return {f"{PACKAGE}/schemas/{name}.json": _published(name, schema) for name, schema in schemas.items()}


def _published(name: str, schema: Schema) -> str:
    """The `$id` is a URN, so no engine fetches it. In spec/, one would misdirect the references to other files."""
    identified = {"$schema": schema["$schema"], "$id": f"urn:eatif:schema:{name}"} | schema
    return json.dumps(identified, indent=2, ensure_ascii=False) + "\n"


def audio_aliases() -> dict[str, str]:
    aliases: dict[str, str] = json.loads((SPEC / "atif" / "audio-aliases.json").read_bytes())["aliases"]
    return aliases


@functools.cache
def built_schemas() -> dict[str, Schema]:
    """Every `NAME.schema.json` and `NAME.delta.json`, by NAME. Those in conformance/ describe tests, not formats."""
    paths = [*SPEC.glob("*/*.schema.json"), *SPEC.glob("*/*.delta.json")]
    schemas = {path.name.rsplit(".", 2)[0]: _build(path) for path in paths if path.parent.name != "conformance"}
    for schema in schemas.values():
        Draft7Validator.check_schema(schema)
    return {name: schemas[name] for name in sorted(schemas, key=_listing_order)}


def atif_schemas() -> dict[Version, Schema]:
    """The schema of each version of ATIF, oldest first."""
    return {parse_version(schema["title"]): schema for name, schema in built_schemas().items() if is_atif(name)}


def is_atif(name: str) -> bool:
    return name.startswith("atif-")


def _listing_order(name: str) -> tuple[object, ...]:
    return ("atif", parse_version(name.replace("atif", "ATIF"))) if is_atif(name) else (name,)


def _build(path: Path) -> Schema:
    source: Schema = json.loads(path.read_bytes())
    return _applied(source, path) if path.name.endswith(".delta.json") else _bundled(source, path)


def _applied(delta: Schema, path: Path) -> Schema:
    (base,) = path.parent.glob(f"{delta['extends']}.*.json")
    number = path.name.removeprefix("atif-v").removesuffix(".delta.json")
    naming = {
        "title": f"ATIF-v{number}",
        "description": f"Agent Trajectory Interchange Format, version {number}. "
        "A null in an optional field means that the field is absent.",
        "definitions": {"Trajectory": {"properties": {"schema_version": {"enum": [f"ATIF-v{number}"]}}}},
    }
    schema: Schema = merge_patch(merge_patch(_build(base), delta["patch"]), naming)
    return schema


def _bundled(schema: Schema, path: Path) -> Schema:
    """Inline the other files that the root refers to."""
    members: list[Schema] = []
    definitions: Schema = {}
    for member in schema["allOf"]:
        if member.get("$ref", "#").startswith("#"):
            members.append(member)
        else:
            other = _build(path.parent / member["$ref"])
            members += other["allOf"]
            definitions |= other["definitions"]
    return schema | {"allOf": members, "definitions": definitions | schema["definitions"]}


def merge_patch(target: Any, patch: Any) -> Any:
    """RFC 7386: objects merge, null removes, and anything else replaces."""
    if not isinstance(patch, dict):
        return patch
    merged = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = merge_patch(merged.get(key), value)
    return merged
