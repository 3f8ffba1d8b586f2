"""From bytes or data to a model and its faults of shape. A valid file takes one pass of msgspec."""

import functools
from collections.abc import Callable
from types import ModuleType
from typing import Any

import msgspec
from msgspec import UNSET, Struct

from eatif.decoding import DECLINED
from eatif.validation import codes
from eatif.validation.faults import Fault
from eatif.validation.identify import other_format
from eatif.validation.layout import Keys, Layout, Span
from eatif.validation.shape import salvage
from eatif.validation.syntax import (
    TOO_DEEP,
    encoding_faults,
    non_finite_numbers,
    parse_finite,
    parse_with_faults,
    syntax_fault,
)
from eatif_generated import atif, skim

_DEEPEST_PIECE = 16
"""Each level of subagents is scanned anew, so a deeper one is parsed whole."""
_QUOTE = ord('"')


class Reading(Struct):
    trajectory: atif.Trajectory | None
    """None when nothing more can be checked. With errors among the faults, it has UNSET in the damaged places."""
    faults: list[Fault]
    data: Any = None
    """The JSON value, when it is no trajectory."""


@functools.cache
def _decoder(model: Any) -> Callable[[bytes | memoryview], Any]:
    decode = msgspec.json.Decoder(model).decode
    if model is skim.Trajectory:
        return lambda text: _with_parts_opened(decode(text))
    if model is skim.Step:
        return lambda text: _open_parts([decode(text)])[0]
    return decode


def _with_parts_opened(trajectory: Any) -> Any:
    _open_parts(trajectory.steps)
    for child in trajectory.subagent_trajectories or ():
        _with_parts_opened(child)
    return trajectory


def _open_parts(steps: list[Any]) -> list[Any]:
    """A message or content that opens with a quote is a string, and stays undecoded. Any other is decoded now."""
    for step in steps:
        if memoryview(step.message)[0] != _QUOTE:
            step.message = _decoder(list[atif.ContentPart])(step.message)
        if step.observation:
            for result in step.observation.results:
                if result.content and memoryview(result.content)[0] != _QUOTE:
                    result.content = _decoder(list[atif.ContentPart] | None)(result.content)
    return steps


def read_text(layout: Layout, models: ModuleType, path: str | None) -> Reading:
    """`models` is the generated module to decode with: `atif`, or `skim` for a verdict alone."""
    if models is not atif and (faults := encoding_faults(layout.text)):
        return Reading(None, faults)
    try:
        return Reading(_decoder(models.Trajectory)(layout.text), [])
    except DECLINED:
        faults = []
    if fault := syntax_fault(layout):
        return Reading(None, [fault])
    try:
        data = _in_pieces(layout, layout.root(), (), models, faults)
    except (ValueError, RecursionError):
        data, faults = parse_with_faults(layout.text)
    return Reading(None, faults) if data is UNSET else _salvaged(data, faults, path)


def _in_pieces(layout: Layout, span: Span, keys: Keys, models: ModuleType, faults: list[Fault]) -> Any:
    """A trajectory as plain data in which each sound step and subagent is already a model."""

    def parsed(span: Span, keys: Keys) -> Any:
        value, found = parse_finite(layout.view(span), keys)
        faults.extend(found)
        return value

    def piece(span: Span, keys: Keys, model: type[Struct]) -> Any:
        try:
            return _decoder(model)(layout.view(span))
        except DECLINED:
            return parsed(span, keys) if model is models.Step else _in_pieces(layout, span, keys, models, faults)

    members = layout.children(span) if len(keys) < _DEEPEST_PIECE else {}
    if "steps" not in members:
        return parsed(span, keys)
    data = {}
    for name, member in members.items():
        model = {"steps": models.Step, "subagent_trajectories": models.Trajectory}.get(str(name))
        if model and 0 in (items := layout.children(member)):
            data[name] = [piece(item, (*keys, name, index), model) for index, item in items.items()]
        else:
            data[name] = parsed(member, (*keys, name))
    return data


def read_data(source: object) -> Reading:
    """Python values are judged as the JSON that `dump` would write. The model shares no list or dict with them."""
    try:
        data = msgspec.to_builtins(source, str_keys=True)
        faults = non_finite_numbers(data)
    except RecursionError:
        return Reading(None, [TOO_DEEP])
    except (TypeError, ValueError) as error:
        return Reading(None, [Fault(codes.INVALID_JSON, (), f"expected only values that JSON can hold: {error}")])
    return _salvaged(data, faults, None)


def _salvaged(data: Any, faults: list[Fault], path: str | None) -> Reading:
    if fault := other_format(data, path):
        return Reading(None, [fault], data)
    try:
        return Reading(salvage(data, atif.Trajectory, (), faults), faults)
    except RecursionError:
        return Reading(None, [TOO_DEEP])
