"""Validation of one trajectory."""

import os
from typing import Any

import msgspec

from eatif.decoding import StrPath, as_utf8, parse, read_document
from eatif.errors import InvalidTrajectoryError
from eatif.findings import Finding
from eatif.places import ExtraSchemas
from eatif_generated.atif import Trajectory


class Report(msgspec.Struct, frozen=True, kw_only=True):
    path: str | None = None
    valid: bool
    findings: list[Finding]


def validate(
    source: StrPath | bytes | dict[str, Any] | Trajectory,
    *,
    check_media: bool = True,
    extras: ExtraSchemas | None = None,
) -> Report:
    path = os.fspath(source) if isinstance(source, str | os.PathLike) else None
    source = read_document(path) if path else source
    try:
        msgspec.convert(
            parse(as_utf8(source)) if isinstance(source, bytes) else msgspec.to_builtins(source), Trajectory
        )
    except (ValueError, msgspec.ValidationError) as error:
        return Report(path=path, valid=False, findings=[Finding(code="schema", severity="error", message=str(error))])
    return Report(path=path, valid=True, findings=[])


def require_valid(trajectory: Trajectory, name: str) -> None:
    report = validate(trajectory)
    if not report.valid:
        raise InvalidTrajectoryError(f"{name}: {report.findings[0]}", report.findings)
