"""Trajectories of any ATIF version, as typed models. An invalid one raises InvalidTrajectoryError, with findings."""

import io
import os
from typing import IO, Any

from eatif.collector import collector_paused
from eatif.decoding import StrPath, as_utf8, read_document, read_stream
from eatif.validation import json_lines
from eatif.validation.check import refuse
from eatif.validation.layout import Layout
from eatif.validation.reading import Reading, read_data, read_text
from eatif.validation.verdict import errors_of
from eatif_generated import atif


def load(source: StrPath | IO[str] | IO[bytes] | dict[str, Any]) -> atif.Trajectory:
    """The trajectory in a file, given by its path or open and perhaps compressed, or in parsed JSON."""
    if isinstance(source, dict):
        with collector_paused():
            return _valid(read_data(source), None, None)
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
    layout = Layout(text)
    refuse(json_lines.as_one_document(text, path), layout, name)
    with collector_paused():
        return _valid(read_text(layout, atif, path), layout, name)


def _valid(reading: Reading, layout: Layout | None, name: str | None) -> atif.Trajectory:
    refuse(errors_of(reading), layout, name)
    assert reading.trajectory is not None
    return reading.trajectory


def _utf8(text: str | bytes) -> bytes:
    # A lone surrogate becomes the JSON escape for it.
    return as_utf8(text.encode(errors="backslashreplace") if isinstance(text, str) else text)
