"""`verify` for folders: each EATIF file with its ATIF file."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from typing import NamedTuple, Unpack

from eatif.base.errors import EatifError, InputError
from eatif.pipeline.documents import documents_in_file, trajectory_files
from eatif.pipeline.locate import AnyInput, Input, Scratch, locate
from eatif.pipeline.validating import Verdict, reports_among
from eatif.pipeline.workers import Parallel, Workers, weight_of
from eatif.validation import codes
from eatif.validation.faults import Fault
from eatif.validation.report import Report, report_of_error, report_of_fault
from eatif.validation.verify import verified_lines

_ENDING = re.compile(r"(?i)(?:\.(e?atif))?\.(?:jsonl?|ndjson)(?:\.gz|\.zst)?$")


class _Pair(NamedTuple):
    name: str
    weight: int
    eatif: Input
    atif: Input


def verify_all(
    folder: AnyInput,
    atif_folder: AnyInput | None = None,
    *,
    strict: bool = False,
    on_skip: Callable[[str], object] | None = None,
    **parallel: Unpack[Parallel],
) -> Iterator[Report]:
    """Verify each pair of files in a folder or two, and yield a report on it. A file without a partner fails.

    In one folder, `NAME.eatif.json` goes with `NAME.atif.json`. In two, files go by their paths in each.
    """
    return reports_among(pair_verdicts(folder, atif_folder, strict, parallel), on_skip)


def pair_verdicts(first: AnyInput, second: AnyInput | None, strict: bool, parallel: Parallel) -> Iterator[Verdict]:
    with Scratch() as scratch, Workers(parallel) as workers:
        if second is None:
            extended, plain, others = _by_ending(locate(first, scratch), scratch)
        else:
            (extended, others), (plain, more) = (_by_path(locate(given, scratch), scratch) for given in (first, second))
            others += more
            if len(extended) == len(plain) == 1:  # two files, whatever their names
                plain = dict(zip(extended, plain.values(), strict=True))
        yield from others
        pairs = []
        for stem in sorted(extended.keys() | plain.keys()):
            ours, theirs = extended.get(stem, []), plain.get(stem, [])
            pairs += [_Pair(one.name, 2 * weight_of(one.path), one, other) for one in ours for other in theirs]
            for lone in [] if ours and theirs else ours or theirs:
                yield _unpaired(lone, "ATIF" if ours else "EATIF")
        with closing(workers.map(partial(_verified, strict=strict), pairs)) as results:
            for pair, result in zip(pairs, results, strict=True):
                yield report_of_error(result, result.path or pair.name) if isinstance(result, EatifError) else result


_Files = dict[str, list[Input]]
"""By the name without its ending."""


def _by_ending(item: Input, scratch: Scratch) -> tuple[_Files, _Files, list[Verdict]]:
    """A file that is named as neither is the partner of an EATIF file that has no other."""
    from eatif.pipeline.folders import Skipped, files_in

    named: dict[str, _Files] = {form: defaultdict(list) for form in ("eatif", "atif", "")}
    others: list[Verdict] = []
    for file in files_in(item, scratch):
        if isinstance(file, Skipped):
            others.append(file)
        elif file.problem:
            others.append(report_of_error(file.problem, file.name))
        else:
            ending = _ENDING.search(file.name)
            named[((ending and ending[1]) or "").lower()][_stem(file.name) if ending else f"{file.name}/"].append(file)
    extended, plain, unnamed = named.values()
    plain |= {stem: unnamed.pop(stem) for stem in (extended.keys() - plain.keys()) & unnamed.keys()}
    if not (extended or plain or item.problem):
        raise InputError("holds no file named as in run.eatif.json or run.atif.json; name both files", item.name)
    others += (Skipped(file.name, "not named .eatif or .atif") for files in unnamed.values() for file in files)
    return extended, plain, others


def _by_path(item: Input, scratch: Scratch) -> tuple[_Files, list[Verdict]]:
    files, skipped = trajectory_files(item, scratch)
    by_stem = defaultdict(list)
    for file in files:
        by_stem[_stem(file.name.removeprefix(item.name).lstrip("/\\").replace(os.sep, "/"))].append(file)
    return by_stem, [*skipped]


def _stem(name: str) -> str:
    return _ENDING.sub("", name)


def _unpaired(file: Input, wanted: str) -> Report:
    if file.problem:
        return report_of_error(file.problem, file.name)
    return report_of_fault(
        Fault(codes.UNPAIRED_FILE, (), f"expected an {wanted} file of this name, found none"), file.name
    )


def _verified(pair: _Pair, strict: bool) -> Report:
    with documents_in_file(pair.eatif) as extended, documents_in_file(pair.atif) as plain:
        return verified_lines(extended, plain, strict=strict)
