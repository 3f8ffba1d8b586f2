"""Typed access to `extra.eatif`, and its removal."""

from typing import Any, overload

import msgspec

from eatif.base.errors import InvalidTrajectoryError
from eatif.model.tree import Json, extension_hosts
from eatif_generated import atif, eatif
from eatif_generated.shapes import WrittenShapes

Host = atif.Trajectory | atif.Step | atif.ToolCall | atif.ObservationResult | atif.SubagentTrajectoryRef

EXTENSION_TYPES: dict[type[Host], type[msgspec.Struct]] = {
    atif.Trajectory: eatif.TrajectoryExtension,
    atif.Step: eatif.StepExtension,
    atif.ToolCall: eatif.ToolCallExtension,
    atif.ObservationResult: eatif.ObservationResultExtension,
    atif.SubagentTrajectoryRef: eatif.SubagentTrajectoryRefExtension,
}
_OPEN_FIELDS = WrittenShapes.__annotations__.keys()
_SUMMARIES = ("activity", "accounting")
"""The objects within a trajectory's extension that have such a field."""


@overload
def extension(node: atif.Trajectory) -> eatif.TrajectoryExtension | None: ...
@overload
def extension(node: atif.Step) -> eatif.StepExtension | None: ...
@overload
def extension(node: atif.ToolCall) -> eatif.ToolCallExtension | None: ...
@overload
def extension(node: atif.ObservationResult) -> eatif.ObservationResultExtension | None: ...
@overload
def extension(node: atif.SubagentTrajectoryRef) -> eatif.SubagentTrajectoryRefExtension | None: ...
def extension(node: Host) -> msgspec.Struct | None:
    """Return a typed view of the node's `extra.eatif`, or None. To change the extension, change `node.extra`.

    A field whose shape EATIF leaves open is None in the view, unless it has the shape that eatif writes.
    """
    data = node.extra.get("eatif") if node.extra else None
    if data is None:
        return None
    if type(node) is atif.Trajectory and isinstance(data, dict):
        data = in_written_shapes(data)
    try:
        # Not strict, since JSON Schema calls 1.0 an integer.
        return msgspec.convert(data, EXTENSION_TYPES[type(node)], strict=False)
    except msgspec.ValidationError as error:
        raise InvalidTrajectoryError(f"extra.eatif of a {type(node).__name__} is malformed: {error}") from None


def in_written_shapes(summary: Json) -> Json:
    """A trajectory's extension without those open fields that have another shape than eatif writes."""
    within = {key: _without_other_shapes(summary[key]) for key in _SUMMARIES if isinstance(summary.get(key), dict)}
    return _without_other_shapes(summary) | within


def _without_other_shapes(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if name not in _OPEN_FIELDS or _is_as_written(name, value)}


def _is_as_written(name: str, value: object) -> bool:
    try:
        msgspec.convert({name: value}, WrittenShapes, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        return False
    return True


def is_extended(node: Host) -> bool:
    return (node.extra or {}).get("eatif") is not None


def extension_data(node: Host) -> Json:
    """The node's `extra.eatif` itself, or an empty dict."""
    return (node.extra and node.extra.get("eatif")) or {}


@overload
def stripped(trajectory: atif.Trajectory) -> atif.Trajectory: ...
@overload
def stripped(trajectory: Json) -> Json: ...
def stripped(trajectory: atif.Trajectory | Json) -> atif.Trajectory | Json:
    """A copy without the EATIF extensions."""
    data: Json = msgspec.to_builtins(trajectory)
    strip_in_place(data)
    return data if isinstance(trajectory, dict) else msgspec.convert(data, atif.Trajectory)


def strip_in_place(data: Json) -> None:
    """Remove the extensions, and any `extra` that is then empty. Nothing else changes."""
    for host in extension_hosts(data):
        extra: Any = host.get("extra")
        if isinstance(extra, dict):
            extra.pop("eatif", None)
            if not extra:
                del host["extra"]
