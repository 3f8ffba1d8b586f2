"""Plain data as JSON text. A msgspec Struct may stand anywhere in it."""

import functools
import json
import math
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import msgspec

from eatif.base import limits
from eatif.base.errors import InputError, InvalidTrajectoryError
from eatif.base.findings import Keys, json_pointer

if TYPE_CHECKING:
    from ahocorasick_rs import BytesAhoCorasick

_ITEMS_PER_CHUNK = 64
_PACKED_NON_FINITE = re.compile(rb"\xcb[\x7f\xff][\xf0-\xff]")


def json_text(value: Any) -> str:
    """Text for a value that has no better form: a string as it is, anything else as compact JSON."""
    return value if isinstance(value, str) else msgspec.json.encode(value).decode()


def object_chunks(members: dict[str, Any], indent: int | None = 2, *, consume: bool = False) -> Iterator[bytes]:
    """UTF-8 in small pieces, ending in a newline, so that a large trajectory is never held twice.

    Python keeps a UTF-8 copy of each non-ASCII string once it is encoded. `consume` drops the steps as they go out.
    """
    steps = members.get("steps", members.get("messages"))
    if not isinstance(steps, list) or (len(steps) <= _ITEMS_PER_CHUNK and "subagent_trajectories" not in members):
        yield _encoded(members, indent)
        yield b"\n"
        return
    newline, margin = (b"\n", b"\n" + b" " * indent) if indent else (b"", b"")
    opening = b"{"
    for key, value in members.items():
        yield opening
        opening = b","
        if not isinstance(value, list) or not value:
            yield _encoded({key: value}, indent)[1 : -len(newline + b"}")]
            continue
        closing = margin + b"]" + newline + b"}"
        key_length = len(_encoded({key: []}, indent)) - len(b"]" + newline + b"}")
        for start in range(0, len(value), _ITEMS_PER_CHUNK):
            items = value[start : start + _ITEMS_PER_CHUNK]
            text = _encoded({key: items}, indent, start)
            if consume and key == "steps":
                value[start : start + len(items)] = [None] * len(items)
            if start:
                yield b","
            yield text[key_length if start else 1 : -len(closing)]
        yield margin + b"]"
    yield newline + b"}\n"


def _encoded(members: dict[str, Any], indent: int | None, first_index: int = 0) -> bytes:
    """`first_index` is where a member's list starts in the whole, for the message about a NaN in it."""
    try:
        text = msgspec.json.encode(members)
        # msgspec writes NaN and Infinity as null, which would change them silently.
        if any(text[start - 1] in b":,[" for _, start, _ in _null_search().find_matches_as_indexes(text)):
            _refuse_non_finite(members, first_index)
        return msgspec.json.format(text, indent=indent) if indent else text
    except UnicodeError:  # a lone surrogate, which JSON can hold as an escape
        _refuse_non_finite(members, first_index)
        separators = (",", ": " if indent else ":")
        data = msgspec.to_builtins(members)
        escaped = json.dumps(data, ensure_ascii=False, indent=indent or None, separators=separators)
        return escaped.encode(errors="backslashreplace")
    except RecursionError:
        raise InputError(limits.TOO_DEEP) from None


@functools.cache
def _null_search() -> "BytesAhoCorasick":
    """With `re` in its place, a dump takes up to twice as long."""
    from ahocorasick_rs import BytesAhoCorasick

    return BytesAhoCorasick([b"null"])


def _refuse_non_finite(members: dict[str, Any], first_index: int) -> None:
    for place, _ in non_finite_numbers(members):
        keys: list[Any] = list(place)
        if first_index:
            keys[1] += first_index
        raise InvalidTrajectoryError(f"{json_pointer(*keys)}: NaN and Infinity cannot be written as JSON")


def non_finite_numbers(data: object) -> list[tuple[Keys, float]]:
    """Each NaN and Infinity, with its place."""
    try:
        # A search of the packed bits spares nearly every document the walk.
        if not _PACKED_NON_FINITE.search(msgspec.msgpack.encode(data)):
            return []
    except (OverflowError, UnicodeError):
        pass
    return list(_walk_for_non_finite(msgspec.to_builtins(data), ()))


def _walk_for_non_finite(value: object, keys: Keys) -> Iterator[tuple[Keys, float]]:
    if isinstance(value, float) and not math.isfinite(value):
        yield keys, value
    elif isinstance(value, dict | list | tuple):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            if not isinstance(child, str | int):
                yield from _walk_for_non_finite(child, (*keys, key))
