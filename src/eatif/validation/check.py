"""The verdict on a file, on bytes, on parsed data or on a model."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import Struct

from eatif.base.errors import InputError, InvalidTrajectoryError
from eatif.base.files import StrPath
from eatif.base.findings import Finding
from eatif.base.gc_pause import gc_paused
from eatif.base.json_in import as_utf8, read_document
from eatif.model.dumping import to_data
from eatif.validation import codes, json_lines
from eatif.validation.faults import Fault, findings_of
from eatif.validation.identify import is_ale, is_named_atif, seems_a_trajectory
from eatif.validation.linked_files import missing_files
from eatif.validation.parsing import Parsed, parse_data, parse_model, parse_text
from eatif.validation.positions import Positions
from eatif.validation.verdict import Rule, errors_of, faults_of
from eatif.validation.warning_rules import pedantic_warnings
from eatif_generated import atif

if TYPE_CHECKING:
    from eatif.validation.places import ExtraSchemas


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
    with gc_paused():
        if path is not None:
            return check.file(path)
        return check.text(as_utf8(source)) if isinstance(source, bytes) else check.data(source)


def validate_file(path: StrPath, **options: Any) -> Report:
    """As `validate`, for one file of many: that it cannot be read is a finding."""
    try:
        return validate(path, **options)
    except InputError as error:
        return report_of([Fault(codes.UNREADABLE, (), error.reason, line=error.line)], None, os.fspath(path))


def require_valid(trajectory: atif.Trajectory, name: str) -> None:
    """Raise InvalidTrajectoryError if a model has an error. NaN in its user data is left for `dump` to refuse."""
    with gc_paused():
        refuse(errors_of(parse_model(trajectory)), None, name)


def refuse(errors: Sequence[Fault], positions: Positions | None, name: str | None) -> None:
    if errors:
        findings = findings_of(errors, positions, name)
        more = f" (and {len(errors) - 1:,} more; `eatif validate` lists them)" if len(errors) > 1 else ""
        raise InvalidTrajectoryError(f"{findings[0].reason}{more}", findings)


def report_of(
    faults: Sequence[Fault], positions: Positions | None, name: str | None, is_trajectory: bool = True
) -> Report:
    if not faults:
        return Report(path=name, valid=True, findings=[])
    return Report(
        path=name,
        valid=not any(fault.code.severity == "error" for fault in faults),
        findings=findings_of(faults, positions, name),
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
        positions = Positions(text)
        parsed = self._read(positions, self.path)
        if parsed.trajectory:
            return report_of(faults_of(parsed, self.further_rules), positions, self.name)
        if is_ale(parsed.data):
            return self._ale_trajectory(text)
        if parsed.faults[0].code is codes.NOT_A_TRAJECTORY:
            return report_of(parsed.faults, positions, self.name, is_named_atif(self.name))
        return report_of(parsed.faults, positions, self.name, seems_a_trajectory(text, self.name))

    def data(self, source: object) -> Report:
        parsed = parse_data(to_data(source) if isinstance(source, Struct) else source)
        if is_ale(parsed.data):
            return self._ale_trajectory(json.dumps(parsed.data).encode())
        return report_of(faults_of(parsed, self.further_rules), None, self.name)

    def _ale_trajectory(self, text: bytes) -> Report:
        from eatif.formats.ale.validation import check_trajectory

        findings = check_trajectory(text, self.path if self.looks_for_files else None)
        return self._report([msgspec.structs.replace(finding, path=self.name) for finding in findings])

    def _ale_run(self, folder: str) -> Report:
        from eatif.formats.ale.validation import check_run, is_run_directory

        if not os.access(folder, os.R_OK):
            raise InputError("cannot be read: Permission denied", folder)
        if not is_run_directory(folder):
            raise InputError("a folder, and no ALE run directory; `validate_all` searches folders", folder)
        ignored = () if self.looks_for_files else (codes.MISSING_MEDIA.name, codes.MISSING_TRAJECTORY_FILE.name)
        return self._report([finding for finding in check_run(folder) if finding.code not in ignored])

    def _report(self, findings: list[Finding]) -> Report:
        valid = all(finding.severity == "warning" for finding in findings)
        counts = dict(Counter(finding.code for finding in findings))
        return Report(path=self.name, valid=valid, findings=findings, counts=counts)

    def _read(self, positions: Positions, path: str | None) -> Parsed:
        return parse_text(positions, verdict_only=not self.reads_user_data)

    def _records(self, records: Iterable[tuple[int, bytes]]) -> Report:
        records = iter(records)
        head = list(islice(records, json_lines.SAMPLE))
        if not head:
            return self.text(b"")
        if fault := json_lines.other_format([text for _, text in head], self.path):
            return report_of([fault], None, self.name, fault.code is not codes.NOT_A_TRAJECTORY)
        faults = []
        for line, text in chain(head, records):
            positions = Positions(text)
            found = faults_of(self._read(positions, None), self.further_rules)
            lines = positions.lines_of([fault.keys for fault in found]) if found else {}
            faults += [
                msgspec.structs.replace(fault, line=line - 1 + (fault.line or lines[fault.keys])) for fault in found
            ]
        return report_of(faults, None, self.name)
