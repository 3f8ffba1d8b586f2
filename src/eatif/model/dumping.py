"""Trajectories as JSON text."""

import io
from collections.abc import Iterator
from typing import IO, Any, ClassVar, Protocol, TypeGuard

import msgspec

from eatif.base.errors import UsageError
from eatif.base.files import StrPath, write_output
from eatif.base.json_out import object_chunks
from eatif.model.tree import Json, family, results_of
from eatif_generated.atif import Trajectory


class PydanticModel(Protocol):
    def model_dump(self) -> Json: ...


class Dataclass(Protocol):
    __dataclass_fields__: ClassVar[dict[str, Any]]


Model = msgspec.Struct | PydanticModel | Dataclass
"""One of eatif's own, one that `generate` wrote, or Harbor's."""
Dumpable = Model | Json

_SINGLE_REFERENCE_VERSIONS = ("ATIF-v1.0", "ATIF-v1.1")


def dumps(trajectory: Dumpable, *, indent: int | None = 2) -> str:
    """Return the JSON text of a trajectory, ending in a newline."""
    return b"".join(json_chunks(trajectory, indent)).decode()


def dump(trajectory: Dumpable, target: StrPath | IO[str] | IO[bytes], *, indent: int | None = 2) -> None:
    """Write a trajectory to an open file, or to a path: in full or not at all, and compressed for .gz or .zst."""
    chunks = json_chunks(trajectory, indent)
    if not hasattr(target, "write"):
        write_output(target, chunks)
        return
    file: IO[Any] = target  # type: ignore[assignment]
    is_text = isinstance(file, io.TextIOBase) or hasattr(file, "encoding")
    file.writelines(map(bytes.decode, chunks) if is_text else chunks)


def json_chunks(document: Dumpable, indent: int | None = 2, *, consume: bool = False) -> Iterator[bytes]:
    """The bytes of its file, in pieces. `consume` saves memory by emptying its steps as they go out."""
    if isinstance(document, Trajectory) and document.schema_version not in _SINGLE_REFERENCE_VERSIONS:
        members = {name: value for name, value in msgspec.structs.asdict(document).items() if value is not None}
    else:
        members = document if isinstance(document, dict) else to_data(document)
    return object_chunks(members, indent, consume=consume)


def is_model(value: object) -> TypeGuard[Model]:
    has_fields = hasattr(value, "model_dump") or hasattr(value, "__dataclass_fields__")
    return isinstance(value, msgspec.Struct) or (has_fields and not isinstance(value, type))


def to_data(document: Model) -> Json:
    """A model as the plain data of its file. Strings are shared, not copied."""
    if not is_model(document):
        raise UsageError(f"expected a trajectory, as a model or a dict, got {type(document).__name__}")
    data: Json = document.model_dump() if hasattr(document, "model_dump") else msgspec.to_builtins(document)
    if isinstance(document, Trajectory) and data.get("schema_version") in _SINGLE_REFERENCE_VERSIONS:
        # The models hold a list in every version; these two write its one element bare.
        results = (result for member in family(data) for step in member["steps"] for result in results_of(step))
        for result in results:
            if len(references := result.get("subagent_trajectory_ref", ())) == 1:
                result["subagent_trajectory_ref"] = references[0]
    return data
