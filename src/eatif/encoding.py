"""Trajectories and other documents as JSON text."""

import functools
import io
import json
from collections.abc import Iterator
from typing import IO, TYPE_CHECKING, Any

import msgspec

from eatif import limits
from eatif.decoding import StrPath
from eatif.errors import InputError, InvalidTrajectoryError
from eatif.files import write_file
from eatif.findings import json_pointer
from eatif.tree import family, results_of
from eatif_generated.atif import Trajectory

if TYPE_CHECKING:
    from ahocorasick_rs import BytesAhoCorasick

Document = msgspec.Struct | dict[str, Any]

_SINGLE_REFERENCE_VERSIONS = ("ATIF-v1.0", "ATIF-v1.1")
_ITEMS_PER_CHUNK = 64


def dumps(trajectory: Document, *, indent: int | None = 2) -> str:
    """The JSON text of a trajectory, ending in a newline."""
    return b"".join(json_chunks(trajectory, indent)).decode()


def dump(trajectory: Document, target: StrPath | IO[str] | IO[bytes], *, indent: int | None = 2) -> None:
    """Write a trajectory to an open file, or to a path: in full or not at all."""
    chunks = json_chunks(trajectory, indent)
    if not hasattr(target, "write"):
        write_file(target, chunks)
        return
    file: IO[Any] = target  # type: ignore[assignment]
    is_text = isinstance(file, io.TextIOBase) or hasattr(file, "encoding")
    file.writelines(map(bytes.decode, chunks) if is_text else chunks)


def json_chunks(document: Document, indent: int | None = 2, *, release: bool = False) -> Iterator[bytes]:
    """UTF-8 in small pieces, so that a large trajectory is never held twice.

    Python keeps a UTF-8 copy of each non-ASCII string once it is encoded. `release` drops the steps as they go out.
    """
    members = _members(document)
    steps = members.get("steps")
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
            if release and key == "steps":
                value[start : start + len(items)] = [None] * len(items)
            if start:
                yield b","
            yield text[key_length if start else 1 : -len(closing)]
        yield margin + b"]"
    yield newline + b"}\n"


def _members(document: Document) -> dict[str, Any]:
    if isinstance(document, dict):
        return document
    if isinstance(document, Trajectory) and document.schema_version not in _SINGLE_REFERENCE_VERSIONS:
        return {name: value for name, value in msgspec.structs.asdict(document).items() if value is not None}
    return to_data(document)


def to_data(document: msgspec.Struct) -> dict[str, Any]:
    """A model as the plain data of its file. Strings are shared, not copied."""
    if type(document).__module__.startswith("eatif_generated.ale"):
        from eatif.ale.plain import every_key

        return every_key(document)
    data: dict[str, Any] = msgspec.to_builtins(document)
    if data.get("schema_version") in _SINGLE_REFERENCE_VERSIONS:
        # The models hold a list in every version; these two write its one element bare.
        results = (result for member in family(data) for step in member["steps"] for result in results_of(step))
        for result in results:
            if len(references := result.get("subagent_trajectory_ref", ())) == 1:
                result["subagent_trajectory_ref"] = references[0]
    return data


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
    """Fifteen times as fast as `in`, which would take a third of a dump."""
    from ahocorasick_rs import BytesAhoCorasick

    return BytesAhoCorasick([b"null"])


def _refuse_non_finite(members: dict[str, Any], first_index: int) -> None:
    from eatif.validation.syntax import non_finite_numbers

    if faults := non_finite_numbers(members):
        keys: list[Any] = list(faults[0].keys)
        if first_index:
            keys[1] += first_index
        raise InvalidTrajectoryError(f"{json_pointer(*keys)}: NaN and Infinity cannot be written as JSON")
