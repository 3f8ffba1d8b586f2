"""Reports for other programs and other people: SARIF, JUnit XML, and a page of Markdown for a vendor."""

import bisect
import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import quote
from xml.etree import ElementTree

from eatif.base.findings import Finding
from eatif.cli.reporters import Summary, message_of
from eatif.cli.terminal import emit, printable
from eatif.model.dumping import json_chunks
from eatif.pipeline.checks import all_codes
from eatif.pipeline.locate import is_url
from eatif.validation.advice import ADVICE
from eatif.validation.codes import MENDABLE
from eatif.validation.report import Report
from eatif.version import __version__

_SARIF_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_MOST_EXAMPLES = 5


def as_sarif(reports: Iterable[Report], summary: Summary) -> None:
    findings = [finding for report in reports for finding in report.findings]
    known = all_codes()
    used = list(dict.fromkeys(finding.code for finding in findings))
    rules = [
        {
            "id": name,
            "shortDescription": {"text": known[name].summary},
            "help": {"text": ADVICE[name]},
            "defaultConfiguration": {"level": known[name].severity},
        }
        for name in used
    ]
    results = [
        {
            "ruleId": finding.code,
            "ruleIndex": used.index(finding.code),
            "level": summary.severity(finding),
            "message": {"text": printable(message_of(finding))},
            "locations": [_location(finding)],
        }
        for finding in findings
    ]
    run = {
        "tool": {"driver": {"name": "eatif", "version": __version__, "rules": rules}},
        "results": results,
        "properties": {"valid": summary.valid, "invalid": summary.invalid, "skipped": len(summary.skipped)},
    }
    emit(json_chunks({"$schema": _SARIF_SCHEMA, "version": "2.1.0", "runs": [run]}))


def _location(finding: Finding) -> dict[str, Any]:
    path = finding.path or "stdin"
    if is_url(path):
        uri = quote(os.fsencode(path), safe="/:")
    else:
        uri = Path(path).as_uri() if os.path.isabs(path) else quote(os.fsencode(Path(path).as_posix()))
    location: dict[str, Any] = {
        "physicalLocation": {"artifactLocation": {"uri": uri}, "region": {"startLine": finding.line or 1}}
    }
    if finding.pointer:
        location["logicalLocations"] = [{"fullyQualifiedName": printable(finding.pointer), "kind": "property"}]
    return location


def as_junit(reports: Iterable[Report], summary: Summary) -> None:
    """Each trajectory is a test."""
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(root, "testsuite", name="eatif")
    for report in reports:
        failing = {finding.code for finding in report.findings if summary.severity(finding) == "error"}
        for checked, findings in zip(report.trajectories, _by_trajectory(report), strict=True):
            name = printable(f"{report.path}:{checked.line}" if checked.line else str(report.path))
            case = ElementTree.SubElement(suite, "testcase", classname="eatif", name=name)
            text = "\n".join(printable(str(finding)) for finding in findings)
            if errors := [code for code in checked.codes if code in failing]:
                ElementTree.SubElement(case, "failure", type=errors[0], message=", ".join(errors)).text = text
            elif text:
                ElementTree.SubElement(case, "system-out").text = text
    for element in (root, suite):
        element.attrib |= {"tests": str(len(suite)), "failures": str(summary.invalid), "errors": "0"}
    ElementTree.indent(root)
    emit([ElementTree.tostring(root, "utf-8", xml_declaration=True), b"\n"])


def _by_trajectory(report: Report) -> list[list[Finding]]:
    starts = [checked.line or 1 for checked in report.trajectories]
    groups: list[list[Finding]] = [[] for _ in starts]
    for finding in report.findings:
        groups[max(bisect.bisect(starts, finding.line or 1) - 1, 0)].append(finding)
    return groups


def as_markdown(reports: Iterable[Report], summary: Summary) -> None:
    files: Counter[str] = Counter()
    trajectories: Counter[str] = Counter()
    examples: defaultdict[str, dict[str, Finding]] = defaultdict(dict)
    for report in reports:
        files.update(report.counts.keys())
        trajectories.update(code for checked in report.trajectories for code in checked.codes)
        for finding in report.findings:
            if len(examples[finding.code]) < _MOST_EXAMPLES:
                examples[finding.code].setdefault(re.sub(r"/\d+", "", finding.pointer), finding)
    severities = {code: summary.severity(next(iter(found.values()))) for code, found in examples.items()}
    order = sorted(examples, key=lambda code: (severities[code], -trajectories[code], code))

    total = _counted(summary.valid + summary.invalid, "trajectory", "trajectories")
    lines = ["# Validation report", "", f"Checked {total}: {summary.valid:,} passed, and {summary.invalid:,} failed."]
    if summary.skipped:
        lines.append(f"Skipped {_counted(len(summary.skipped), 'other file', 'other files')}.")
    if order:
        lines += ["", "| Fault | Severity | Trajectories | Files |", "| --- | --- | ---: | ---: |"]
        lines += [f"| `{code}` | {severities[code]} | {trajectories[code]:,} | {files[code]:,} |" for code in order]
    for code in order:
        extent = (
            f"{_counted(trajectories[code], 'trajectory', 'trajectories')} in {_counted(files[code], 'file', 'files')}"
        )
        lines += _section(code, f"{severities[code].capitalize()}, in {extent}.", examples[code].values())
    emit(f"{line}\n".encode() for line in lines)


def _section(code: str, extent: str, examples: Iterable[Finding]) -> Iterator[str]:
    yield from ("", f"## `{code}`", "", f"{extent} {all_codes()[code].summary} For example:", "")
    # Indented as code, so that nothing from a file can become markup.
    yield from (
        f"    {printable(f'{finding.path}:{finding.line or 1}: {message_of(finding)}')}" for finding in examples
    )
    repair = " `eatif repair` does so where there is one right answer." * (code in MENDABLE)
    yield from ("", f"**What to do:** {ADVICE[code]}{repair}")


def _counted(count: int, one: str, many: str) -> str:
    return f"{count:,} {one if count == 1 else many}"
