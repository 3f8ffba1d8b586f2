"""From bytes or data to a model and its faults against the schema. A valid file takes one pass of msgspec."""

import contextlib
import functools
import importlib
from collections.abc import Callable
from types import ModuleType
from typing import Any

import msgspec
from msgspec import UNSET, Raw, Struct

from eatif.base.findings import Keys
from eatif.base.json_in import DECLINED
from eatif.validation import codes
from eatif.validation.faults import TOO_DEEP, Fault
from eatif.validation.identify import other_format
from eatif.validation.parts import Parsed
from eatif.validation.positions import Positions, Span
from eatif.validation.schema_check import checked_model
from eatif.validation.syntax import (
    TOO_MANY_DIGITS,
    encoding_faults,
    may_overflow,
    non_finite_faults,
    parse_finite,
    parse_with_faults,
    syntax_fault,
)
from eatif_generated import atif

_DEEPEST_PIECE = 16
"""Each level of subagents is scanned anew, so a deeper one is parsed whole."""
_WORTH_SKIMMING = 2**18
"""In a shorter text, checking the bytes that were skipped costs more than decoding them."""
_QUOTE = ord('"')


@functools.cache
def _decoder(model: Any) -> Callable[[bytes | memoryview], Any]:
    decode = msgspec.json.Decoder(model).decode
    if not getattr(model, "__module__", "").startswith("eatif_generated.skim"):
        return decode
    if model.__name__ == "Step":
        return lambda text: _open_parts([decode(text)])[0]
    return lambda text: _with_parts_opened(decode(text))


def _with_parts_opened(trajectory: Any) -> Any:
    _open_parts(trajectory.steps)
    for child in trajectory.subagent_trajectories or ():
        _with_parts_opened(child)
    return trajectory


def _open_parts(steps: list[Any]) -> list[Any]:
    """A message or content that opens with a quote is a string, and stays undecoded. Any other is decoded now."""
    for step in steps:
        if type(step.message) is Raw and memoryview(step.message)[0] != _QUOTE:
            step.message = _decoder(list[atif.ContentPart])(step.message)
        if step.observation:
            for result in step.observation.results:
                if type(result.content) is Raw and memoryview(result.content)[0] != _QUOTE:
                    result.content = _decoder(list[atif.ContentPart] | None)(result.content)
    return steps


def parse_text(positions: Positions, *, verdict_only: bool = False, keeps_extensions: bool = False) -> Parsed:
    """With `verdict_only`, the model may lack the user's data and long texts, and hold extensions as their models."""
    if verdict_only and len(positions.text) < _WORTH_SKIMMING:
        with contextlib.suppress(*DECLINED):
            return Parsed(_decoder(atif.Trajectory)(positions.text), [])
    models = _skim(keeps_extensions) if verdict_only and not may_overflow(positions.text) else atif
    if models is not atif and (faults := encoding_faults(positions.text)):
        return Parsed(None, faults)
    try:
        return Parsed(_decoder(models.Trajectory)(positions.text), [])
    except DECLINED:
        faults = []
    if fault := syntax_fault(positions):
        return Parsed(None, [fault])
    try:
        data = _in_pieces(positions, positions.root(), (), models, faults)
    except (ValueError, RecursionError):
        data, faults = parse_with_faults(positions.text)
    return Parsed(None, faults) if data is UNSET else parse_plain(data, faults)


def _skim(keeps_extensions: bool) -> ModuleType:
    return importlib.import_module("eatif_generated.skim" if keeps_extensions else "eatif_generated.skim_typed")


def _in_pieces(positions: Positions, span: Span, keys: Keys, models: ModuleType, faults: list[Fault]) -> Any:
    """A trajectory as plain data in which each sound step and subagent is already a model."""

    def parsed(span: Span, keys: Keys) -> Any:
        value, found = parse_finite(positions.view(span), keys)
        faults.extend(found)
        return value

    def piece(span: Span, keys: Keys, model: type[Struct]) -> Any:
        try:
            return _decoder(model)(positions.view(span))
        except DECLINED:
            return parsed(span, keys) if model is models.Step else _in_pieces(positions, span, keys, models, faults)

    members = positions.children(span) if len(keys) < _DEEPEST_PIECE else {}
    if "steps" not in members:
        return parsed(span, keys)
    data = {}
    for name, member in members.items():
        model = {"steps": models.Step, "subagent_trajectories": models.Trajectory}.get(str(name))
        if model and 0 in (items := positions.children(member)):
            data[name] = [piece(item, (*keys, name, index), model) for index, item in items.items()]
        else:
            data[name] = parsed(member, (*keys, name))
    return data


def parse_data(source: object) -> Parsed:
    """Python values are judged as the JSON that `dump` would write. The model shares no list or dict with them."""
    try:
        data = msgspec.to_builtins(source, str_keys=True)
        faults = non_finite_faults(data)
    except RecursionError:
        return Parsed(None, [TOO_DEEP])
    except (TypeError, ValueError) as error:
        return Parsed(None, [Fault(codes.INVALID_JSON, (), f"expected only values that JSON can hold: {error}")])
    return parse_plain(data, faults)


def parse_plain(data: Any, faults: list[Fault]) -> Parsed:
    """For data that holds only what JSON does, and whose NaNs are among `faults`. The model may share parts of it."""
    if fault := other_format(data):
        return Parsed(None, [fault])
    try:
        return Parsed(checked_model(data, atif.Trajectory, (), faults), faults)
    except RecursionError:
        return Parsed(None, [TOO_DEEP])
    except ValueError:  # jsonschema quotes the value at fault, and Python will not print such a number
        return Parsed(None, [TOO_MANY_DIGITS])
