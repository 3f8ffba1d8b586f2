"""Mends the faults that have one right answer, and drops nothing."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from eatif.base.brief import Brief
from eatif.base.documents import Document
from eatif.base.errors import InputError
from eatif.base.findings import Finding
from eatif.validation.as_given import walkable_data
from eatif.validation.faults import Fault, errors_among
from eatif.validation.fixes import Fixer, MetricsOf
from eatif.validation.report import Judged
from eatif.validation.verdict import Rule, faults_of


class Repair(Brief, Struct, frozen=True, kw_only=True):
    """The result of `repair`: the mended trajectory, what was changed, and what is still wrong."""

    data: dict[str, Any]
    """The mended trajectory as plain data, which `dump` writes."""
    changes: list[Finding]
    """What was done about each fault, at the place where it stood."""
    remaining: list[Finding]
    """The errors that have no one right answer, at their places in `data`."""

    @property
    def valid(self) -> bool:
        """Whether no error remains."""
        return not self.remaining


def repaired(
    document: Document, metrics_of: MetricsOf, rules: Sequence[Rule] = (), made: Sequence[Fault] = ()
) -> Repair:
    """A mended copy, judged with further `rules`. `made` has the changes that the document has had already.

    InvalidTrajectoryError is raised for what is not JSON, or no trajectory.
    """
    given = walkable_data(document)
    data, positions = given.data, given.positions
    fixer = Fixer(data, metrics_of)
    changes = list(made)
    # One mend can bring the next to light, as when a renamed field is checked for the first time.
    while mended := fixer.mend(faults := faults_of(given.parsed(), rules)):
        changes += mended
    listed = Judged(document, changes, positions).findings(summarise=False)
    remaining = Judged(document, errors_among(faults), positions).findings()
    return Repair(
        data=data,
        changes=[replace(change, severity="warning", line=change.line or document.line) for change in listed],
        remaining=[replace(finding, line=finding.line or document.line) for finding in remaining],
    )


def can_be_mended(document: Document) -> bool:
    try:
        return repaired(document, lambda *_: {}).valid
    except InputError:
        return False
