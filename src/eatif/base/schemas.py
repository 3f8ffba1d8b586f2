"""The self-contained JSON Schemas that ship with eatif."""

import os
from typing import Any

import msgspec

import eatif_generated
from eatif.base.errors import UsageError
from eatif.base.json_in import read_document

DEFAULT_SCHEMA = "default"
"""The one that the default models follow: any version of ATIF, with optional extensions."""

_FOLDER = os.path.join(os.path.dirname(eatif_generated.__file__), "schemas")


def schema_names() -> list[str]:
    return sorted(name.removesuffix(".json") for name in os.listdir(_FOLDER))


def schema_text(name: str) -> bytes:
    if name.lower() not in schema_names():
        raise UsageError(f'no schema is named "{name}"; choose from {", ".join(schema_names())}')
    return read_document(os.path.join(_FOLDER, f"{name.lower()}.json"))


def schema(name: str) -> dict[str, Any]:
    """Return a draft-07 JSON Schema by its name, such as `default`, `atif-v1.7` or `eatif-v1.0`."""
    return msgspec.json.decode(schema_text(name), type=dict[str, Any])
