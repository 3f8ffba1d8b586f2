"""Trajectories of any ATIF version, as typed models."""

from typing import IO, Any

import msgspec

from eatif.decoding import StrPath, as_utf8, parse, read_document
from eatif.errors import InvalidTrajectoryError
from eatif_generated.atif import Trajectory


def load(source: StrPath | IO[str] | IO[bytes]) -> Trajectory:
    return loads(source.read() if hasattr(source, "read") else read_document(source))


def loads(text: str | bytes) -> Trajectory:
    return from_data(parse(as_utf8(text.encode() if isinstance(text, str) else text)))


def from_data(data: dict[str, Any]) -> Trajectory:
    try:
        return msgspec.convert(data, Trajectory)
    except msgspec.ValidationError as error:
        raise InvalidTrajectoryError(str(error)) from None
