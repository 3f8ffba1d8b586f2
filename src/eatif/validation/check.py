"""The verdict on a file, on bytes, on parsed data or on a model."""

import json
import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import Struct

from eatif.collector import collector_paused
from eatif.decoding import StrPath, as_utf8, read_document
from eatif.encoding import to_data
from eatif.errors import InputError, InvalidTrajectoryError
from eatif.findings import Finding
from eatif.validation import codes, json_lines
from eatif.validation.cautions import pedantic_warnings
from eatif.validation.faults import Fault, findings_of
from eatif.validation.identify import is_ale, is_named_atif, seems_a_trajectory
from eatif.validation.layout import Layout
from eatif.validation.linked_files import missing_files
from eatif.validation.reading import Reading, read_data, read_text
from eatif.validation.verdict import Rule, errors_of, faults_of
from eatif_generated import atif, outline, skim

if TYPE_CHECKING:
    from eatif.places import ExtraSchemas


class Report(Struct, frozen=True, kw_only=True):
    path: str | None = None
    valid: bool
    """True when no finding is an error."""
    findings: list[Finding]
    counts: dict[str, int] = {}
    """How often each code occurred, summarised repeats included."""
    is_trajectory: bool = True
    """False for a file of another kind, which a search of a folder passes over."""


def validate(
    source: StrPath | bytes | dict[str, Any] | atif.Trajectory,
    *,
    check_media: bool = True,
    extras: "ExtraSchemas | None" = None,
    pedantic: bool = False,
    name: str | None = None,
) -> Report:
    """Every error and warning, against the ATIF version that the trajectory declares.

    A str is a path, of a file or an ALE run directory; InputError is raised when it cannot be read.
    Media files are looked for only beside a path.
    `extras` gives a team's schemas by place, and `name` is what findings call a source that is no path.
    """
    path = os.fspath(source) if isinstance(source, str | os.PathLike) else None
    check = _Check(name or path, path, check_media and path is not None, bool(extras), [])
    if check.looks_for_files:
        check.further_rules.append(partial(missing_files, folder=os.path.dirname(path or "")))
    if pedantic:
        check.further_rules.append(pedantic_warnings)
    if extras:
        from eatif.validation.team_extras import TeamExtras

        check.further_rules.append(TeamExtras(extras))
    with collector_paused():
        if path is not None:
            return check.file(path)
        return check.text(as_utf8(source)) if isinstance(source, bytes) else check.data(source)


def validate_file(path: StrPath, **options: Any) -> Report:
    """As `validate`, for one file of many: that it cannot be read is a finding."""
    try:
        return validate(path, **options)
    except InputError as error:
        name = os.fspath(path)
        _, line, message = re.split(r"^(?::(\d+))?[: ]*", str(error).removeprefix(name), maxsplit=1)
        return report_of([Fault(codes.UNREADABLE, (), message, line=int(line) if line else None)], None, name)


def require_valid(trajectory: atif.Trajectory, name: str) -> None:
    """Raise InvalidTrajectoryError if a model has an error. NaN in its user data is left for `dump` to refuse."""
    with collector_paused():
        try:
            # Structs check no types as they are built. This does, without a copy of the user data.
            reading = Reading(msgspec.convert(trajectory, outline.Trajectory, from_attributes=True), [])  # type: ignore[arg-type]
        except (msgspec.ValidationError, UnicodeError, RecursionError):
            reading = read_data(trajectory)
        refuse(errors_of(reading), None, name)


def refuse(errors: Sequence[Fault], layout: Layout | None, name: str | None) -> None:
    if errors:
        findings = findings_of(errors, layout, name)
        more = f" (and {len(errors) - 1:,} more; `eatif validate` lists them)" if len(errors) > 1 else ""
        raise InvalidTrajectoryError(f"{findings[0]}{more}", findings)


def report_of(faults: Sequence[Fault], layout: Layout | None, name: str | None, is_trajectory: bool = True) -> Report:
    if not faults:
        return Report(path=name, valid=True, findings=[])
    return Report(
        path=name,
        valid=not any(fault.code.severity == "error" for fault in faults),
        findings=findings_of(faults, layout, name),
        counts=dict(Counter([fault.code.name for fault in faults])),
        is_trajectory=is_trajectory,
    )


class _Check(Struct):
    name: str | None
    path: str | None
    looks_for_files: bool
    reads_user_data: bool
    further_rules: list[Rule]

    def file(self, path: str) -> Report:
        try:
            if json_lines.is_named_so(path):
                return self._records(json_lines.records_of_file(path))
            text = read_document(path)
        except InputError:
            if not os.path.isdir(path):
                raise
            return self._ale_run(path)
        return self.text(text)

    def text(self, text: bytes) -> Report:
        if json_lines.has_several(text):
            return self._records(json_lines.records_of(text, self.name))
        layout = Layout(text)
        reading = self._read(layout, self.path)
        if reading.trajectory:
            return report_of(faults_of(reading, self.further_rules), layout, self.name)
        if is_ale(reading.data):
            return self._ale_trajectory(text)
        if reading.faults[0].code is codes.NOT_A_TRAJECTORY:
            return report_of(reading.faults, layout, self.name, is_named_atif(self.name))
        return report_of(reading.faults, layout, self.name, seems_a_trajectory(text, self.name))

    def data(self, source: object) -> Report:
        reading = read_data(to_data(source) if isinstance(source, Struct) else source)
        if is_ale(reading.data):
            return self._ale_trajectory(json.dumps(reading.data).encode())
        return report_of(faults_of(reading, self.further_rules), None, self.name)

    def _ale_trajectory(self, text: bytes) -> Report:
        from eatif.ale.validation import check_trajectory

        findings = check_trajectory(text, self.path if self.looks_for_files else None)
        return self._report([msgspec.structs.replace(finding, path=self.name) for finding in findings])

    def _ale_run(self, folder: str) -> Report:
        from eatif.ale.validation import check_run, is_run_directory

        if not os.access(folder, os.R_OK):
            raise InputError(f"{folder}: cannot be read: Permission denied")
        if not is_run_directory(folder):
            raise InputError(f"{folder}: a folder, and no ALE run directory; `validate_all` searches folders")
        ignored = () if self.looks_for_files else (codes.MISSING_MEDIA.name, codes.MISSING_TRAJECTORY_FILE.name)
        return self._report([finding for finding in check_run(folder) if finding.code not in ignored])

    def _report(self, findings: list[Finding]) -> Report:
        valid = all(finding.severity == "warning" for finding in findings)
        counts = dict(Counter(finding.code for finding in findings))
        return Report(path=self.name, valid=valid, findings=findings, counts=counts)

    def _read(self, layout: Layout, path: str | None) -> Reading:
        return read_text(layout, atif if self.reads_user_data else skim, path)

    def _records(self, records: Iterable[tuple[int, bytes]]) -> Report:
        records = iter(records)
        head = list(islice(records, json_lines.SAMPLE))
        if not head:
            return self.text(b"")
        if fault := json_lines.other_format([text for _, text in head], self.path):
            return report_of([fault], None, self.name, fault.code is not codes.NOT_A_TRAJECTORY)
        faults = []
        for line, text in chain(head, records):
            layout = Layout(text)
            found = faults_of(self._read(layout, None), self.further_rules)
            lines = layout.lines_of([fault.keys for fault in found]) if found else {}
            faults += [
                msgspec.structs.replace(fault, line=line - 1 + (fault.line or lines[fault.keys])) for fault in found
            ]
        return report_of(faults, None, self.name)
