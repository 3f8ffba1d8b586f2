"""Reports as text, as JSON, or as annotations for GitHub Actions, and the table of all forms."""

import argparse
import importlib
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from eatif.base.findings import Finding, Severity
from eatif.cli.batch_options import say_skipped
from eatif.cli.terminal import emit, printable, say, show
from eatif.model.dumping import json_chunks
from eatif.pipeline.validating import Verdict
from eatif.validation.codes import MENDABLE
from eatif.validation.report import Report

if TYPE_CHECKING:
    from eatif.pipeline.folders import Skipped

REPORTERS = {
    "text": "eatif.cli.reporters:as_text",
    "json": "eatif.cli.reporters:as_json",
    "github": "eatif.cli.reporters:as_annotations",
    "sarif": "eatif.cli.report_files:as_sarif",
    "junit": "eatif.cli.report_files:as_junit",
    "markdown": "eatif.cli.report_files:as_markdown",
}


def add_report_option(parser: argparse.ArgumentParser, default: str | None = "text") -> None:
    parser.add_argument(
        "--report", choices=list(REPORTERS), default=default, help="how to print the findings (default: text)"
    )


class Summary:
    """What the closing summary says. It counts trajectories, of which a file may hold many."""

    def __init__(self, strict: bool) -> None:
        self.strict = strict
        self.valid = self.invalid = 0
        self.skipped: list[Skipped] = []
        self.codes: Counter[tuple[str, str]] = Counter()

    def counting(self, results: Iterable[Verdict]) -> Iterator[Report]:
        for report in results:
            if not isinstance(report, Report):
                self.skipped.append(report)
                continue
            self.valid += report.checked - self.failing(report)
            self.invalid += self.failing(report)
            severities = {finding.code: finding.severity for finding in report.findings}
            self.codes.update({(severities[code], code): count for code, count in report.counts.items()})
            yield report

    def failing(self, report: Report) -> int:
        return report.with_findings if self.strict else report.with_errors

    def severity(self, finding: Finding) -> Severity:
        return "error" if self.strict else finding.severity

    def say(self, args: argparse.Namespace, *more: str) -> None:
        skipped = say_skipped(self.skipped, args)
        for (severity, code), count in sorted(self.codes.items(), key=lambda row: (row[0][0], -row[1], row[0][1])):
            say(f"{count:>7,}  {severity}[{code}]")
        if any(code in MENDABLE for _, code in self.codes):
            say("`eatif repair --dry-run` shows which of these it can mend")
        total = self.valid + self.invalid
        parts = [f"{self.valid:,} valid"]
        parts += [f"{self.invalid:,} {'with errors or warnings' if self.strict else 'invalid'}"] * bool(self.invalid)
        say("; ".join([f"checked {total:,}: {', '.join(parts)}", *skipped, *more]))


def print_reports(results: Iterable[Verdict], form: str, *, strict: bool = False) -> Summary:
    summary = Summary(strict)
    module, _, function = REPORTERS[form].partition(":")
    getattr(importlib.import_module(module), function)(summary.counting(results), summary)
    sys.stdout.flush()
    return summary


def message_of(finding: Finding) -> str:
    return f"{finding.pointer}: {finding.message}" if finding.pointer else finding.message


def as_text(reports: Iterable[Report], _: Summary) -> None:
    for report in reports:
        for finding in report.findings:
            show(finding)


def as_json(reports: Iterable[Report], summary: Summary) -> None:
    files = [
        {
            "path": report.path,
            "valid": not summary.failing(report),
            "findings": [_finding(finding, report) for finding in report.findings],
        }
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


def as_annotations(reports: Iterable[Report], summary: Summary) -> None:
    """GitHub shows ten annotations a step, and its log has only the messages, so each names its file."""
    for report in reports:
        for finding in report.findings:
            properties = {"file": finding.path, "line": finding.line, "title": finding.code}
            listed = ",".join(f"{key}={_escaped(str(value), '%:,')}" for key, value in properties.items() if value)
            show(f"::{summary.severity(finding)} {listed}::{_escaped(str(finding), '%')}")


def _escaped(text: str, special: str) -> str:
    return printable(text).translate({ord(character): f"%{ord(character):02X}" for character in special})
