"""`validate` and `validate_all`: the verdict on any input, by the source that it is detected as."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, Unpack

from msgspec.structs import asdict, replace

from eatif.base.documents import Document, documents_in, documents_of, is_named_json
from eatif.base.errors import EatifError
from eatif.base.gc_pause import gc_paused
from eatif.pipeline.documents import in_memory, is_plain_file
from eatif.pipeline.locate import AnyInput, Input, Inputs, Scratch, each_input, locate
from eatif.pipeline.workers import Parallel, Workers, weight_of
from eatif.validation.check import Policy, check
from eatif.validation.identify import convertible, not_a_trajectory
from eatif.validation.report import Report, joined, report_of_error, report_of_fault

if TYPE_CHECKING:
    from eatif.pipeline.folders import Skipped
    from eatif.validation.places import ExtraSchemas

# Validation reads this many bytes in the time that conversion takes for one.
_SPEED = 4


class _File(Input, frozen=True, kw_only=True):
    is_named: bool = True
    is_folder: bool = False
    weight: int = 0


@gc_paused
def validate(
    source: AnyInput,
    *,
    check_media: bool = True,
    extras: "ExtraSchemas | None" = None,
    pedantic: bool = False,
    name: str | None = None,
) -> Report:
    """Every error and warning of an input, in one report. InputError is raised when it cannot be read.

    Media files are looked for only beside a file. `extras` gives a team's schemas by place, and `name` is what
    findings call the input.
    """
    policy, given = Policy(check_media, extras, pedantic), in_memory(source)
    if isinstance(given, Document):
        return _check_value(replace(given, name=name or given.name), policy)
    if is_plain_file(given):
        path = os.fspath(given)
        report = _check_file(_File(path=path, real=path, name=name or path), policy)
        assert isinstance(report, Report)  # a file that is named is never skipped
        return report
    with Scratch() as scratch:
        item = locate(given, scratch)
        if item.problem:
            raise item.problem
        item = replace(item, name=name or item.name)
        reports = [found for found in _verdicts([item], scratch, policy, {"jobs": 1}) if isinstance(found, Report)]
    return joined(reports, item.name)


def validate_all(
    paths: Inputs,
    *,
    check_media: bool = True,
    extras: "ExtraSchemas | None" = None,
    pedantic: bool = False,
    on_skip: Callable[[str], object] | None = None,
    **parallel: Unpack[Parallel],
) -> Iterator[Report]:
    """One report on each file, in a fixed order. Folders and archives are searched.

    A file there that is no trajectory gets no report: `on_skip` is called with its path.
    """
    for found in verdicts(paths, Policy(check_media, extras, pedantic), parallel):
        if isinstance(found, Report):
            yield found
        elif on_skip:
            on_skip(found.path)


def verdicts(inputs: Inputs, policy: Policy, parallel: Parallel) -> "Iterator[Report | Skipped]":
    """What became of each file."""
    if policy.extras:  # a bad schema is one error, and not one for each file
        from eatif.validation.places import load_extra_schemas

        policy = Policy(policy.check_media, load_extra_schemas(policy.extras), policy.pedantic)
    with Scratch() as scratch:
        yield from _verdicts([locate(given, scratch) for given in each_input(inputs)], scratch, policy, parallel)


def _verdicts(items: list[Input], scratch: Scratch, policy: Policy, parallel: Parallel) -> "Iterator[Report | Skipped]":
    """A file that is reached twice is checked once. An input that holds no trajectory fails, as a wrong path must."""
    groups = [list(_contents(item, scratch)) for item in items]
    named = {item.real for item in items}
    files: dict[str, _File] = {}
    for key, file in (entry for group in groups for entry in group):
        if isinstance(file, Input) and key not in files:
            weight, is_folder = weight_of(file.path) // _SPEED, os.path.isdir(file.path)
            files[key] = _File(**asdict(file), is_named=key in named, is_folder=is_folder, weight=weight)
    is_reported: dict[str, bool] = {}
    with (
        Workers(parallel) as workers,
        closing(workers.map(partial(_check_file, policy=policy), list(files.values()))) as results,
    ):
        for item, group in zip(items, groups, strict=True):
            for key, file in (entry for entry in group if entry[0] not in is_reported):
                result = next(results) if isinstance(file, Input) else file
                result = report_of_error(result, files[key].name) if isinstance(result, EatifError) else result
                is_reported[key] = isinstance(result, Report)
                yield result
            if not any(is_reported[key] for key, _ in group):
                yield report_of_fault(not_a_trajectory("a folder that holds none"), item.name)


def _contents(item: Input, scratch: Scratch) -> "Iterator[tuple[str, Input | Skipped]]":
    """Each with a key that is the same however it is reached."""
    if is_plain_file(item.path):  # start-up is most of one file's time, so the walk stays unloaded
        yield item.real, item
        return
    from eatif.pipeline.folders import files_in

    for file in files_in(item, scratch):
        yield file.real if isinstance(file, Input) else f"skipped {file.path}", file


def _check_file(file: _File, policy: Policy) -> "Report | Skipped":
    if file.is_named and file.origin and not file.is_folder:  # fetched alone, it has left its media behind
        policy = Policy(False, policy.extras, policy.pedantic)
    report, is_atif = None, False
    if not file.problem and (file.is_named or is_named_json(file.path)) and not file.is_folder:
        report, is_atif = check(documents_in(file.path), policy)
    # What parses as ATIF needs no detection.
    found = report if report and is_atif else _check_detected(file, policy, report)
    if isinstance(found, Report) and file.path != file.name:
        return replace(found, path=file.name, findings=file.renamed(found.findings))
    return found


def _check_detected(file: _File, policy: Policy, as_atif: Report | None) -> "Report | Skipped":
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
    documents = documents_of(content, document.name) if isinstance(content, bytes) else iter([document])
    report, is_atif = check(documents, policy)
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
