"""Files with a trajectory on each line."""

import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice

import msgspec
from msgspec import UNSET

from eatif.base import limits
from eatif.base.errors import InputError
from eatif.base.files import StrPath
from eatif.base.json_in import split_records
from eatif.validation import identify
from eatif.validation.faults import Fault
from eatif.validation.syntax import parse_with_faults

SAMPLE = 5
"""How many lines decide whether a file holds trajectories."""

_NAME = re.compile(r"\.(jsonl|ndjson)(\.gz|\.zst)?$", re.IGNORECASE)
_START = re.compile(rb"\s*\{")


def is_named_so(path: str) -> bool:
    return bool(_NAME.search(path))


def has_several(text: bytes) -> bool:
    """Whether an object fills the first line, and another opens the next."""
    start = _START.match(text)
    end = text.find(b"\n", start.end()) if start else -1
    return end > 0 and bool(_START.match(text, end)) and text[max(end - 64, 0) : end].rstrip().endswith(b"}")


def records_of(text: bytes, name: str | None) -> Iterator[tuple[int, bytes]]:
    return _filled(enumerate(io.BytesIO(text), 1), name or "the text")


def records_of_file(path: StrPath) -> Iterator[tuple[int, bytes]]:
    """Streamed, so that the file may be of any size."""
    try:
        yield from _filled(split_records(path), path)
    except EOFError:
        raise InputError("cannot be read: the compressed data ends early", path) from None


def _filled(lines: Iterable[tuple[int, bytes]], name: StrPath) -> Iterator[tuple[int, bytes]]:
    without_record = 0
    for number, line in lines:
        without_record = 0 if _START.match(line) else without_record + 1
        if without_record > limits.MAX_UNREADABLE_RUN:
            raise InputError(limits.NO_RECORD, name, number)
        if not line.isspace():
            yield number, line


def other_format(first_lines: list[bytes], path: str | None) -> Fault | None:
    """One fault that names the file, or None if its lines are to be checked one by one."""
    records = []
    for line in first_lines:
        data, _ = parse_with_faults(line)
        if data is UNSET:
            if identify.seems_a_trajectory(line, None):
                return None
        elif identify.is_trajectory(data) and "steps" in data:
            return None
        else:
            records.append(data)
    if not records:
        return (
            None if identify.seems_a_trajectory(b"", path) else _on_line_1(identify.not_a_trajectory("lines of text"))
        )
    fault = identify.other_format(records[0], path)
    if fault is None and any(isinstance(record, dict) and "step_id" in record for record in records):
        fault = identify.not_a_trajectory('a header line and then a step a line; the steps belong in "steps"')
    return fault and _on_line_1(fault)


def as_one_document(text: bytes, path: str | None) -> list[Fault]:
    """Why the text cannot be taken for one trajectory, if it is JSON Lines."""
    if not has_several(text):
        return []
    first_lines = [line for _, line in islice(records_of(text, path), SAMPLE)]
    return [other_format(first_lines, path) or identify.not_a_trajectory("several, one on each line")]


def _on_line_1(fault: Fault) -> Fault:
    return msgspec.structs.replace(fault, line=1)
