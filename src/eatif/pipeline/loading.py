"""Trajectories of any ATIF version, as typed models. An invalid one raises InvalidTrajectoryError, with findings."""

import io
import os
from typing import IO, Any

from eatif.base.files import StrPath
from eatif.base.gc_pause import gc_paused
from eatif.base.json_in import as_utf8, read_document, read_stream
from eatif.validation import json_lines
from eatif.validation.check import refuse
from eatif.validation.parsing import Parsed, parse_data, parse_text
from eatif.validation.positions import Positions
from eatif.validation.verdict import errors_of
from eatif_generated import atif


def load(source: StrPath | IO[str] | IO[bytes] | dict[str, Any]) -> atif.Trajectory:
    """The trajectory in a file, given by its path or open and perhaps compressed, or in parsed JSON."""
    if isinstance(source, dict):
        with gc_paused():
            return _valid(parse_data(source), None, None)
    if isinstance(source, str | os.PathLike):
        path = os.fspath(source)
        return from_text(read_document(path), path, path)
    name = str(getattr(source, "name", "the file"))
    content = source.read()
    return from_text(_utf8(content) if isinstance(content, str) else read_stream(io.BytesIO(content), name), name)


def loads(text: str | bytes) -> atif.Trajectory:
    """The trajectory in a JSON text."""
    return from_text(_utf8(text))


def from_text(text: bytes, name: str | None = None, path: str | None = None) -> atif.Trajectory:
    positions = Positions(text)
    refuse(json_lines.as_one_document(text, path), positions, name)
    with gc_paused():
        return _valid(parse_text(positions), positions, name)


def _valid(parsed: Parsed, positions: Positions | None, name: str | None) -> atif.Trajectory:
    refuse(errors_of(parsed), positions, name)
    assert parsed.trajectory is not None
    return parsed.trajectory


def _utf8(text: str | bytes) -> bytes:
    # A lone surrogate becomes the JSON escape for it.
    return as_utf8(text.encode(errors="backslashreplace") if isinstance(text, str) else text)
