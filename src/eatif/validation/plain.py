"""A trajectory as plain data, exactly as given: nulls, unknown keys and faults included."""

import os
from typing import Any

import msgspec

from eatif.decoding import StrPath, as_utf8, read_document
from eatif.encoding import to_data
from eatif.limits import nests_deeper
from eatif.validation import json_lines
from eatif.validation.check import refuse
from eatif.validation.identify import other_format
from eatif.validation.layout import Layout
from eatif.validation.reading import read_data
from eatif.validation.syntax import TOO_DEEP, parse_with_faults
from eatif_generated.atif import Trajectory

Source = StrPath | bytes | dict[str, Any] | Trajectory


def walkable_data(source: Source) -> tuple[dict[str, Any], Layout | None, str | None]:
    """As plain_data, and shallow enough for a recursive walk in Python."""
    data, layout, path = plain_data(source)
    refuse([TOO_DEEP] if nests_deeper(data) else [], layout, path)
    return data, layout, path


def plain_data(source: Source, *, finite: bool = False) -> tuple[dict[str, Any], Layout | None, str | None]:
    """A copy, with its text and its path if it has them. Raises for what is not JSON, or no trajectory.

    NaN in a text is kept for the caller to judge, unless `finite`.
    """
    path = None
    if isinstance(source, str | os.PathLike):
        path = os.fspath(source)
        source = read_document(path)
    if not isinstance(source, bytes):
        reading = read_data(source)
        refuse([] if reading.trajectory else reading.faults, None, None)
        data = to_data(source) if isinstance(source, Trajectory) else msgspec.to_builtins(source, str_keys=True)
        return data, None, None
    layout = Layout(as_utf8(source))
    data, faults = parse_with_faults(layout.text)
    if data is msgspec.UNSET or (finite and faults):
        refuse(json_lines.as_one_document(layout.text, path) or faults, layout, path)
    refuse([fault] if (fault := other_format(data, path)) else [], layout, path)
    return data, layout, path
