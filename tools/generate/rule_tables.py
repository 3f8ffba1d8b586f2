"""What validation's rules need from the schemas, in a form that is quick to import."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from eatif.codegen.shape import Schema
from eatif.validation.places import PLACES
from tools.generate.runtime import HEADER
from tools.generate.schemas import PACKAGE, SPEC, atif_schemas, audio_aliases, built_schemas

BEYOND_THE_MODELS = ("ale-event-v1",)
"""The schemas that say more than their models, so that every document goes to the compiled validator."""

_GROWING_CLASSES = (*PLACES.values(), "ContentPart")
"""Those in which validation/additions.py can find a newer field or value."""


def outputs() -> dict[str, str]:
    tables: dict[str, Any] = {
        "VERSIONS": map(str, atif_schemas()),
        "AGENT_ONLY_FIELDS": barred_by("agent-only-field"),
        "ZERO_CALL_FIELDS": barred_by("zero-call-step"),
        "AUDIO_TYPES": _newest()["AudioSource"]["properties"]["media_type"]["enum"],
        "AUDIO_ALIASES": audio_aliases().items(),
        "ADDED_FIELDS": added_fields(),
        "ADDED_VALUES": added_values(),
        "DEFINED_KEYS": _defined_keys(),
        "BEYOND_THE_MODELS": BEYOND_THE_MODELS,
    }
    text = "".join(
        f"{name} = (\n" + "".join(f"    {row!r},\n" for row in rows) + ")\n" for name, rows in tables.items()
    )
    return {f"{PACKAGE}/rule_tables.py": f"{HEADER}\n\n{text}"}


def barred_by(title: str) -> list[str]:
    """The fields that a conditional rule of Step names, in the newest version."""
    rules = [rule for rule in _newest()["Step"].get("allOf", ()) if rule.get("title") == title]
    return [name for rule in rules for name in rule.get("then", {}).get("properties", ())]


def added_fields() -> list[tuple[Any, ...]]:
    """The class, the name and the first version of each field that a class gained."""
    return _additions(_fields)


def added_values() -> list[tuple[Any, ...]]:
    """The class, the field, the value and the first version of each value that a closed set gained."""
    return _additions(_values)


def _additions(members: Callable[[Schema], Iterator[tuple[Any, ...]]]) -> list[tuple[Any, ...]]:
    """The members that came later than what holds them."""
    since: dict[tuple[Any, ...], str] = {}
    for version, schema in atif_schemas().items():
        for owner in (owner for owner in schema["definitions"] if owner in _GROWING_CLASSES):
            for member in members(schema["definitions"][owner]):
                since.setdefault((owner, *member), str(version))
    oldest = {member[:-1]: version for member, version in reversed(since.items())}
    return [(*member, version) for member, version in since.items() if version != oldest[member[:-1]]]


def _fields(definition: Schema) -> Iterator[tuple[Any, ...]]:
    return ((name,) for name in definition["properties"])


def _values(definition: Schema) -> Iterator[tuple[Any, ...]]:
    for name, field in definition["properties"].items():
        if name != "schema_version":
            yield from ((name, value) for value in field.get("enum", ()) if value is not None)


def _defined_keys() -> list[tuple[str, str]]:
    """The place and the name of each key of an `extra` that ATIF names or eatif writes."""
    keys = json.loads((SPEC / "eatif" / "defined-keys.json").read_bytes())["keys"]
    keys["final_metrics"] = built_schemas()["totals-v1.0"]["definitions"]["TotalsExtra"]["properties"]
    return [(place, key) for place, names in keys.items() for key in names]


def _newest() -> Schema:
    schemas = atif_schemas()
    definitions: Schema = schemas[max(schemas)]["definitions"]
    return definitions
