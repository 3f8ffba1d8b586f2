"""Faults, gathered into a report or into an error."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from eatif.base.brief import Brief
from eatif.base.documents import Document
from eatif.base.errors import EatifError, InvalidTrajectoryError
from eatif.base.findings import Finding
from eatif.validation import codes
from eatif.validation.faults import Fault, errors_among, findings_of
from eatif.validation.positions import Positions


class Checked(Brief, Struct, frozen=True, gc=False):
    """One trajectory of a report."""

    line: int | None = None
    """Where it stands in JSON Lines."""
    codes: tuple[str, ...] = ()
    """Those of its faults, each once."""
    sketch: int | None = None
    """A digest for finding duplicates. Two trajectories that differ in it are no duplicates."""


class Report(Brief, Struct, frozen=True, kw_only=True):
    """The verdict on one input."""

    path: str | None = None
    valid: bool
    """True when no finding is an error."""
    findings: list[Finding]
    counts: dict[str, int] = {}
    """How often each code occurred, summarised repeats included."""
    checked: int = 1
    """How many trajectories it covers, as the lines of JSON Lines are."""
    with_errors: int = 0
    with_findings: int = 0
    """How many of those have an error, and how many have an error or a warning."""
    trajectories: list[Checked] = []


class Judged(Struct, gc=False):
    """A document with its faults."""

    document: Document
    faults: list[Fault]
    positions: Positions | None = None
    """Of its text, which finding the faults may have searched already."""
    sketch: int | None = None

    def placed(self) -> list[Fault]:
        """The faults, with their lines in the file of JSON Lines that holds the document."""
        if not (self.faults and self.positions and self.document.line):
            return self.faults
        lines = self.positions.lines_of([fault.keys for fault in self.faults])
        before = self.document.line - 1
        return [replace(fault, line=before + (fault.line or lines[fault.keys])) for fault in self.faults]

    def findings(self, *, summarise: bool = True) -> list[Finding]:
        return findings_of(self.placed(), self.positions, self.document.name, summarise=summarise)

    def refuse(self, advice: str = "") -> None:
        """Raise InvalidTrajectoryError if there is any fault."""
        if self.faults:
            findings, others = self.findings(), len(self.faults) - 1
            more = f" (and {others:,} more; `eatif validate` lists them)" if others else ""
            raise InvalidTrajectoryError(f"{findings[0].reason}{more}{advice}", findings)


def report_of(judged: Iterable[Judged]) -> Report:
    """On the documents of one file, of which there is at least one."""
    faults: list[Fault] = []
    trajectories = []
    with_errors = with_findings = 0
    for last in judged:
        names: tuple[str, ...] = ()
        if last.faults:
            faults += last.placed()
            names = tuple(dict.fromkeys([fault.code.name for fault in last.faults]))
            with_errors += bool(errors_among(last.faults))
            with_findings += 1
        trajectories.append(Checked(last.document.line, names, last.sketch))
    return Report(
        path=last.document.name,
        valid=not with_errors,
        findings=findings_of(faults, last.positions, last.document.name),
        counts=dict(Counter([fault.code.name for fault in faults])) if faults else {},
        checked=len(trajectories),
        with_errors=with_errors,
        with_findings=with_findings,
        trajectories=trajectories,
    )


def amended(report: Report, faults: dict[int, Fault]) -> Report:
    """With a further fault for some of its trajectories, by their position."""
    findings = [*report.findings, *findings_of(list(faults.values()), None, report.path)]
    errors = {finding.code for finding in findings if finding.severity == "error"}
    trajectories = [
        replace(checked, codes=(*checked.codes, faults[position].code.name)) if position in faults else checked
        for position, checked in enumerate(report.trajectories)
    ]
    return replace(
        report,
        valid=not errors,
        findings=findings,
        counts=dict(Counter(report.counts) + Counter(fault.code.name for fault in faults.values())),
        with_errors=sum(not errors.isdisjoint(checked.codes) for checked in trajectories),
        with_findings=sum(bool(checked.codes) for checked in trajectories),
        trajectories=trajectories,
    )


def report_of_findings(findings: list[Finding], name: str | None, sketch: int | None = None) -> Report:
    """On one thing whose findings lie in several files, such as a run directory."""
    valid = all(finding.severity == "warning" for finding in findings)
    counts = dict(Counter(finding.code for finding in findings))
    return as_one(Report(path=name, valid=valid, findings=findings, counts=counts), Checked(sketch=sketch))


def as_one(report: Report, checked: Checked) -> Report:
    """The same report, counted as one thing that was checked."""
    return replace(
        report,
        checked=1,
        with_errors=int(not report.valid),
        with_findings=int(bool(report.findings)),
        trajectories=[replace(checked, codes=tuple(report.counts))],
    )


def report_of_fault(fault: Fault, name: str | None) -> Report:
    return report_of([Judged(Document(None, name), [fault])])


def report_of_error(error: EatifError, name: str) -> Report:
    if isinstance(error, InvalidTrajectoryError) and error.findings:
        return report_of_findings(error.findings, name)
    return report_of_fault(Fault(codes.UNREADABLE, (), error.reason, line=error.line), name)


def joined(reports: Sequence[Report], name: str | None) -> Report:
    """One report that has the findings of all."""
    counts: Counter[str] = Counter()
    for report in reports:
        counts.update(report.counts)
    return Report(
        path=name,
        valid=all(report.valid for report in reports),
        findings=[finding for report in reports for finding in report.findings],
        counts=dict(counts),
        checked=sum(report.checked for report in reports),
        with_errors=sum(report.with_errors for report in reports),
        with_findings=sum(report.with_findings for report in reports),
        trajectories=[checked for report in reports for checked in report.trajectories],
    )
