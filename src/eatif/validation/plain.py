"""A trajectory as plain data, exactly as given: nulls, unknown keys and faults included."""

import os
from typing import Any

import msgspec

from eatif.base.files import StrPath
from eatif.base.json_in import as_utf8, read_document
from eatif.base.limits import nests_deeper
from eatif.model.dumping import to_data
from eatif.validation import json_lines
from eatif.validation.check import refuse
from eatif.validation.identify import other_format
from eatif.validation.parsing import parse_data
from eatif.validation.positions import Positions
from eatif.validation.syntax import TOO_DEEP, parse_with_faults
from eatif_generated.atif import Trajectory

Source = StrPath | bytes | dict[str, Any] | Trajectory


def walkable_data(source: Source) -> tuple[dict[str, Any], Positions | None, str | None]:
    """As plain_data, and shallow enough for a recursive walk in Python."""
    data, positions, path = plain_data(source)
    refuse([TOO_DEEP] if nests_deeper(data) else [], positions, path)
    return data, positions, path


def plain_data(source: Source, *, finite: bool = False) -> tuple[dict[str, Any], Positions | None, str | None]:
    """A copy, with its text and its path if it has them. Raises for what is not JSON, or no trajectory.

    NaN in a text is kept for the caller to judge, unless `finite`.
    """
    path = None
    if isinstance(source, str | os.PathLike):
        path = os.fspath(source)
        source = read_document(path)
    if not isinstance(source, bytes):
        parsed = parse_data(source)
        refuse([] if parsed.trajectory else parsed.faults, None, None)
        data = to_data(source) if isinstance(source, Trajectory) else msgspec.to_builtins(source, str_keys=True)
        return data, None, None
    positions = Positions(as_utf8(source))
    data, faults = parse_with_faults(positions.text)
    if data is msgspec.UNSET or (finite and faults):
        refuse(json_lines.as_one_document(positions.text, path) or faults, positions, path)
    refuse([fault] if (fault := other_format(data, path)) else [], positions, path)
    return data, positions, path
