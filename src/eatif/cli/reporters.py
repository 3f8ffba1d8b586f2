"""Reports as text, as JSON, or as annotations for GitHub Actions."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from eatif.base.findings import Finding
from eatif.cli.terminal import emit, printable, say, show
from eatif.model.dumping import json_chunks
from eatif.validation.report import Report

if TYPE_CHECKING:
    from eatif.pipeline.folders import Skipped


def add_report_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--report", choices=list(REPORTERS), default="text", help="how to print the findings (default: text)"
    )


class Summary:
    """What the closing summary says. It counts trajectories, of which a file may hold many."""

    def __init__(self, strict: bool = False) -> None:
        self.strict = strict
        self.valid = self.invalid = 0
        self.skipped: list[Skipped] = []
        self.codes: Counter[tuple[str, str]] = Counter()

    def add(self, report: Report) -> bool:
        """Whether the file passes."""
        failing = report.with_findings if self.strict else report.with_errors
        self.valid += report.checked - failing
        self.invalid += failing
        severities = {finding.code: finding.severity for finding in report.findings}
        self.codes.update({(severities[code], code): count for code, count in report.counts.items()})
        return not failing

    def say(self, *more: str) -> None:
        for (severity, code), count in sorted(self.codes.items(), key=lambda row: (row[0][0], -row[1], row[0][1])):
            say(f"{count:>7,}  {severity}[{code}]")
        total = self.valid + self.invalid
        parts = [f"{self.valid:,} valid"]
        parts += [f"{self.invalid:,} {'with errors or warnings' if self.strict else 'invalid'}"] * bool(self.invalid)
        say("; ".join([f"checked {total:,}: {', '.join(parts)}", *more]))


def _as_text(reports: Iterable[Report], summary: Summary) -> None:
    for report in reports:
        summary.add(report)
        for finding in report.findings:
            show(finding)


def _as_json(reports: Iterable[Report], summary: Summary) -> None:
    files = [
        {"path": report.path, "valid": summary.add(report), "findings": [_finding(f, report) for f in report.findings]}
        for report in reports
    ]
    by_code = {code: count for (_, code), count in sorted(summary.codes.items())}
    counts = {"valid": summary.valid, "invalid": summary.invalid, "skipped": len(summary.skipped), "codes": by_code}
    emit(json_chunks({"files": files, "skipped": [file.path for file in summary.skipped], "summary": counts}))


def _finding(finding: Finding, report: Report) -> dict[str, object]:
    """It has a path of its own only when the report covers several files."""
    fields = {name: getattr(finding, name) for name in finding.__struct_fields__}
    if finding.path == report.path:
        del fields["path"]
    return fields


def _as_annotations(reports: Iterable[Report], summary: Summary) -> None:
    for report in reports:
        summary.add(report)
        for finding in report.findings:
            properties = {"file": finding.path, "line": finding.line, "title": finding.code}
            listed = ",".join(f"{key}={_escaped(str(value), '%:,')}" for key, value in properties.items() if value)
            message = f"{finding.pointer}: {finding.message}" if finding.pointer else finding.message
            show(f"::{'error' if summary.strict else finding.severity} {listed}::{_escaped(message, '%')}")


def _escaped(text: str, special: str) -> str:
    return printable(text).translate({ord(character): f"%{ord(character):02X}" for character in special})


REPORTERS: dict[str, Callable[[Iterable[Report], Summary], None]] = {
    "text": _as_text,
    "json": _as_json,
    "github": _as_annotations,
}
