"""`validate_all`: the verdicts on many files."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Any, Unpack

from msgspec.structs import replace

from eatif.pipeline.locate import Input, Paths, staged
from eatif.pipeline.workers import Failure, Parallel, Workers, weight_of
from eatif.validation import codes
from eatif.validation.check import Report, report_of, validate_file
from eatif.validation.faults import Fault
from eatif.validation.folders import candidates, empty_folder_report

if TYPE_CHECKING:
    from eatif.validation.places import ExtraSchemas

# Validation reads this many bytes in the time that conversion takes for one.
_SPEED = 4


def validate_all(
    paths: Paths,
    *,
    check_media: bool = True,
    extras: "ExtraSchemas | None" = None,
    pedantic: bool = False,
    on_skip: Callable[[str], object] | None = None,
    **parallel: Unpack[Parallel],
) -> Iterator[Report]:
    """One report on each file, in a fixed order. Folders and URLs of folders are searched.

    A file in a folder that is no trajectory gets no report: `on_skip` is called with its path.
    """
    options: dict[str, Any] = {"extras": extras, "pedantic": pedantic}
    if extras:
        from eatif.validation.places import load_extra_schemas

        options["extras"] = load_extra_schemas(extras)
    with Workers(parallel) as workers, staged(paths) as inputs:
        groups = [[item.beneath(p) for p in candidates(item.path)] if _is_folder(item) else [item] for item in inputs]
        keys = [[os.path.realpath(file.path) for file in group] for group in groups]
        files: dict[str, Input] = {}
        for key, file in zip(chain(*keys), chain(*groups), strict=True):
            files.setdefault(key, file)
        # A file that was fetched alone has left its media behind.
        alone = {item.path for item in inputs if item.is_copy and not _is_folder(item)}
        work = partial(_validate, check_media=check_media, alone=alone, options=options)
        named = {os.path.realpath(item.path) for item in inputs}
        weights = [weight_of(path) // _SPEED for path in files]
        is_reported: dict[str, bool] = {}
        with closing(workers.map(work, list(files.values()), weights)) as results:
            for item, group in zip(inputs, keys, strict=True):
                for key in (key for key in group if key not in is_reported):
                    result = next(results)
                    report = _unreadable(files[key], result.message) if isinstance(result, Failure) else result
                    is_reported[key] = report.is_trajectory or key in named
                    if is_reported[key]:
                        yield report
                    elif on_skip:
                        on_skip(files[key].name)
                if not any(map(is_reported.get, group)):
                    yield empty_folder_report(item.name)


def _is_folder(item: Input) -> bool:
    return os.path.isdir(item.path)


def _validate(file: Input, check_media: bool, alone: set[str], options: dict[str, Any]) -> Report:
    if file.problem:
        return _unreadable(file, file.problem)
    report = validate_file(file.path, check_media=check_media and file.path not in alone, **options)
    return replace(report, path=file.name, findings=file.reword_all(report.findings))


def _unreadable(file: Input, message: str) -> Report:
    return report_of([Fault(codes.UNREADABLE, (), message.removeprefix(f"{file.name}: "))], None, file.name)
