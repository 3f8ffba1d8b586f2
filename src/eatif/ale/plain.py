"""ALE's models as the plain data of ALE's files."""

from typing import Any

from msgspec import Struct
from msgspec.structs import astuple


def every_key(model: Struct) -> dict[str, Any]:
    """In the schema's order, with the nulls, empty lists and other defaults that msgspec would leave out."""
    data = dict(zip(model.__struct_encode_fields__, astuple(model), strict=True))
    for key, value in data.items():
        if isinstance(value, Struct):
            data[key] = every_key(value)
        elif type(value) is list:  # every list of a model holds models
            data[key] = list(map(every_key, value))
    return data
