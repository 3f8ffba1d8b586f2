"""Mends the faults that have one right answer, and drops nothing."""

from typing import Any

import msgspec
from msgspec import Struct

from eatif.base.brief import Brief
from eatif.base.documents import Document
from eatif.base.findings import Finding
from eatif.validation.as_given import walkable_data
from eatif.validation.faults import Fault, errors_among
from eatif.validation.fixes import Fixer
from eatif.validation.parsing import parse_data
from eatif.validation.report import Judged
from eatif.validation.verdict import faults_of


class Repair(Brief, Struct, frozen=True, kw_only=True):
    data: dict[str, Any]
    """The mended trajectory as plain data, which `dump` writes."""
    changes: list[Finding]
    """What was done about each fault, at the place where it stood."""
    remaining: list[Finding]
    """The errors that have no one right answer, at their places in `data`."""

    @property
    def valid(self) -> bool:
        return not self.remaining


def repaired(document: Document) -> Repair:
    """A mended copy. InvalidTrajectoryError is raised for what is not JSON, or no trajectory."""
    data, positions = walkable_data(document)
    fixer = Fixer(data)
    changes: list[Fault] = []
    while True:
        faults = faults_of(parse_data(data))
        # One mend can bring the next to light, as when a renamed field is checked for the first time.
        if not (made := fixer.mend(faults)):
            break
        changes += made
    listed = Judged(document, changes, positions).findings(summarise=False)
    return Repair(
        data=data,
        changes=[msgspec.structs.replace(change, severity="warning") for change in listed],
        remaining=Judged(document, errors_among(faults), positions).findings(),
    )
