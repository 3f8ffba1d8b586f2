"""`validate` and `validate_all`: the verdict on any input, by the source that it is detected as."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias, Unpack

from msgspec.structs import asdict, replace

from eatif.base.documents import Document, documents_in, is_named_json
from eatif.base.errors import EatifError
from eatif.base.gc_pause import gc_paused
from eatif.pipeline.checks import Checks, policy_of
from eatif.pipeline.documents import documents_of_value, in_memory, is_plain_file
from eatif.pipeline.locate import AnyInput, Input, Inputs, Scratch, each_input, locate
from eatif.pipeline.workers import Parallel, Workers, weight_of
from eatif.validation.check import Policy, check
from eatif.validation.codes import DUPLICATE_TRAJECTORY
from eatif.validation.duplicates import Duplicates
from eatif.validation.identify import convertible, not_a_trajectory
from eatif.validation.report import Report, amended, joined, report_of_error, report_of_fault

if TYPE_CHECKING:
    from eatif.pipeline.folders import Skipped

# Validation reads this many bytes in the time that conversion takes for one.
_SPEED = 4

Verdict: TypeAlias = "Report | Skipped"
_Documents = Callable[[], Iterator[Document]]


class _File(Input, frozen=True, kw_only=True):
    is_named: bool = True
    is_folder: bool = False
    weight: int = 0

    def documents(self) -> Iterator[Document]:
        """Of a run directory, those of its trajectory."""
        return documents_in(os.path.join(self.path, "trajectory.json") if self.is_folder else self.path)


class BatchChecks(Checks, Parallel, total=False):
    """The keyword arguments of `validate_all`: what is checked, and where the work is done."""


@gc_paused
def validate(source: AnyInput, *, name: str | None = None, **checks: Unpack[Checks]) -> Report:
    """Check an input, and return one report of all its errors and warnings. An unreadable one raises InputError.

    Media files are looked for only beside a file. `name` is what findings call the input.
    """
    policy, given = policy_of(**checks), in_memory(source)
    if isinstance(given, Document):
        document = replace(given, name=name or given.name)
        return _with_own_duplicates(_check_value(document, policy), partial(documents_of_value, document), policy)
    if is_plain_file(given):
        path = os.fspath(given)
        report = _check_file(_File(path=path, real=path, name=name or path), policy, is_alone=True)
        assert isinstance(report, Report)  # a file that is named is never skipped
        return _with_own_duplicates(report, partial(documents_in, path), policy)
    with Scratch() as scratch:
        item = locate(given, scratch)
        if item.problem:
            raise item.problem
        item = replace(item, name=name or item.name)
        reports = [found for found in _verdicts([item], scratch, policy, {"jobs": 1}) if isinstance(found, Report)]
    return joined(reports, item.name)


def validate_all(
    paths: Inputs, *, on_skip: Callable[[str], object] | None = None, **options: Unpack[BatchChecks]
) -> Iterator[Report]:
    """Check many inputs, and yield a report on each file, in a fixed order. Folders and archives are searched.

    A file there that is no trajectory gets no report, nor does one that is excluded: `on_skip` is called with its path.
    """
    checks: Any = dict(options)
    parallel: Any = {key: checks.pop(key) for key in Parallel.__optional_keys__ & checks.keys()}
    return reports_among(verdicts(paths, policy_of(**checks), parallel), on_skip)


def reports_among(results: Iterator[Verdict], on_skip: Callable[[str], object] | None) -> Iterator[Report]:
    for found in results:
        if isinstance(found, Report):
            yield found
        elif on_skip:
            on_skip(found.path)


def verdicts(inputs: Inputs, policy: Policy, parallel: Parallel) -> Iterator[Verdict]:
    """What became of each file."""
    with Scratch() as scratch:
        yield from _verdicts([locate(given, scratch) for given in each_input(inputs)], scratch, policy, parallel)


def _verdicts(items: list[Input], scratch: Scratch, policy: Policy, parallel: Parallel) -> Iterator[Verdict]:
    """A file that is reached twice is checked once. An input that holds no trajectory fails, as a wrong path must."""
    groups = [[_unless_excluded(*entry, policy) for entry in _contents(item, scratch)] for item in items]
    named = {item.real for item in items}
    files: dict[str, _File] = {}
    for key, file in (entry for group in groups for entry in group):
        if isinstance(file, Input) and key not in files:
            weight, is_folder = weight_of(file.path) // _SPEED, os.path.isdir(file.path)
            files[key] = _File(**asdict(file), is_named=key in named, is_folder=is_folder, weight=weight)
    is_reported: dict[str, bool] = {}
    duplicates = Duplicates()
    with (
        Workers(parallel) as workers,
        closing(workers.map(partial(_check_file, policy=policy), list(files.values()))) as results,
    ):
        for item, group in zip(items, groups, strict=True):
            for key, file in (entry for entry in group if entry[0] not in is_reported):
                result = next(results) if isinstance(file, Input) else file
                result = report_of_error(result, files[key].name) if isinstance(result, EatifError) else result
                is_reported[key] = isinstance(result, Report)
                if isinstance(result, Report):
                    result = _with_duplicates(result, files[key].documents, policy, duplicates)
                yield result
            is_excluded_file = policy.exclusion(item.name) and is_plain_file(item.path)
            if not (is_excluded_file or any(is_reported[key] for key, _ in group)):
                yield report_of_fault(not_a_trajectory("a folder that holds none"), item.name)


def _unless_excluded(key: str, file: "Input | Skipped", policy: Policy) -> "tuple[str, Input | Skipped]":
    if not (isinstance(file, Input) and (pattern := policy.exclusion(file.name))):
        return key, file
    from eatif.pipeline.folders import Skipped

    return f"skipped {file.name}", Skipped(file.name, f'excluded by "{pattern}"')


def _with_own_duplicates(report: Report, documents: _Documents, policy: Policy) -> Report:
    return _with_duplicates(report, documents, policy, Duplicates()) if report.checked > 1 else report


def _with_duplicates(report: Report, documents: _Documents, policy: Policy, duplicates: Duplicates) -> Report:
    if DUPLICATE_TRAJECTORY.name in policy.ignored or not (faults := duplicates.faults(report, documents)):
        return report
    return amended(report, dict(zip(faults, policy.graded(list(faults.values())), strict=True)))


def _contents(item: Input, scratch: Scratch) -> "Iterator[tuple[str, Input | Skipped]]":
    """Each with a key that is the same however it is reached."""
    if is_plain_file(item.path):  # start-up is most of one file's time, so the walk stays unloaded
        yield item.real, item
        return
    from eatif.pipeline.folders import files_in

    for file in files_in(item, scratch):
        yield file.real if isinstance(file, Input) else f"skipped {file.path}", file


def _check_file(file: _File, policy: Policy, *, is_alone: bool = False) -> Verdict:
    if file.is_named and file.origin and not file.is_folder:  # fetched alone, it has left its media behind
        policy = replace(policy, check_media=False)
    report, is_atif = None, False
    if not file.problem and (file.is_named or is_named_json(file.path)) and not file.is_folder:
        report, is_atif = check(documents_in(file.path), policy, is_alone=is_alone)
    # What parses as ATIF needs no detection.
    found = report if report and is_atif else _check_detected(file, policy, report)
    if isinstance(found, Report) and (found.findings or file.path != file.name):
        return replace(found, path=file.name, findings=file.renamed(found.findings))
    return found


def _check_detected(file: _File, policy: Policy, as_atif: Report | None) -> Verdict:
    from eatif.formats.atif import SOURCE as ATIF
    from eatif.formats.sources import is_named_as_trajectory
    from eatif.pipeline.folders import Skipped
    from eatif.pipeline.identify import identify
    from eatif.readers.kit.reading import Log

    log = Log(file.path)
    source = identify(file, log, is_named=file.is_named) or ATIF
    if isinstance(source, Skipped):
        return source
    if source.check:
        return as_atif if as_atif and source is ATIF else source.check(log, policy)
    if file.is_named or is_named_as_trajectory(file.path):
        return report_of_fault(convertible(source.label), file.path)
    return Skipped(file.name, source.label)


def _check_value(document: Document, policy: Policy) -> Report:
    content = document.content
    report, is_atif = check(documents_of_value(document), policy, is_alone=True)
    if is_atif:
        return report
    from eatif.formats.atif import SOURCE as ATIF
    from eatif.formats.sources import formats
    from eatif.readers.kit.reading import log_of_text

    try:
        log = log_of_text(content if isinstance(content, bytes) else json.dumps(content).encode(), document.name)
    except (TypeError, ValueError, RecursionError):  # no JSON, as the report says
        return report
    others = (source for source in formats() if source is not ATIF and source.recognises(log))
    return next((source.check(log, policy) for source in others if source.check), report)
