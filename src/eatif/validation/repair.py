"""Mends the faults that have one right answer, and drops nothing."""

from typing import Any

import msgspec
from msgspec import Struct

from eatif.base.files import StrPath
from eatif.base.findings import Finding
from eatif.base.gc_pause import gc_paused
from eatif.validation.faults import Fault, errors_among, findings_of
from eatif.validation.fixes import Fixer
from eatif.validation.parsing import parse_data
from eatif.validation.plain import walkable_data
from eatif.validation.verdict import faults_of


class Repair(Struct, frozen=True, kw_only=True):
    data: dict[str, Any]
    """The mended trajectory as plain data, which `dump` writes."""
    changes: list[Finding]
    """What was done about each fault, at the place where it stood."""
    remaining: list[Finding]
    """The errors that have no one right answer, at their places in `data`."""

    @property
    def valid(self) -> bool:
        return not self.remaining


def repair(source: StrPath | bytes | dict[str, Any]) -> Repair:
    """A mended copy of a trajectory. InvalidTrajectoryError is raised for what is not JSON, or no trajectory."""
    with gc_paused():
        data, positions, path = walkable_data(source)
        document = Fixer(data)
        changes: list[Fault] = []
        while True:
            faults = faults_of(parse_data(data))
            # One mend can bring the next to light, as when a renamed field is checked for the first time.
            if not (made := document.mend(faults)):
                break
            changes += made
    listed = findings_of(changes, positions, path, summarise=False)
    return Repair(
        data=data,
        changes=[msgspec.structs.replace(change, severity="warning") for change in listed],
        remaining=findings_of(errors_among(faults), positions, path),
    )
