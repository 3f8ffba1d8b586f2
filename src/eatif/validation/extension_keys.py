"""Keys in an extension that EATIF does not define. Its schema lets them through, for the sake of later versions."""

import functools
from collections.abc import Iterator

from msgspec import inspect
from msgspec.structs import replace

from eatif.base.findings import Keys
from eatif.model.extensions import EXTENSION_TYPES
from eatif.validation import codes
from eatif.validation.faults import Fault, unknown_field
from eatif.validation.parts import Parts

_Shape = dict[str, "_Shape | None"]
"""The keys of an object, each with the shape of the objects under it if they have one."""


def unknown_keys(parts: Parts) -> Iterator[Fault]:
    for host in parts.with_extension():
        for keys, name, known, present in _unknown(host.extra["eatif"], _shapes().get(type(host).__name__), ()):
            fault = unknown_field((*parts.place(host), "extra", "eatif", *keys), name, tuple(known), present)
            yield replace(fault, code=codes.UNKNOWN_EXTENSION_KEY)


def _unknown(value: object, shape: _Shape | None, keys: Keys) -> Iterator[tuple[Keys, str, _Shape, list[str]]]:
    if shape and isinstance(value, list):
        for index, item in enumerate(value):
            yield from _unknown(item, shape, (*keys, index))
    elif shape and isinstance(value, dict):
        for name, member in value.items():
            if name not in shape:
                yield keys, name, shape, list(value)
            elif shape[name]:
                yield from _unknown(member, shape[name], (*keys, name))


@functools.cache
def _shapes() -> _Shape:
    return {host.__name__: _shape_of(inspect.type_info(model)) for host, model in EXTENSION_TYPES.items()}


def _shape_of(kind: inspect.Type) -> _Shape | None:
    match kind:
        case inspect.StructType(fields=fields):
            return {field.encode_name: _shape_of(field.type) for field in fields}
        case inspect.ListType(item_type=item):
            return _shape_of(item)
        case inspect.UnionType(types=options):
            return next(filter(None, map(_shape_of, options)), None)
    return None
