"""What can be saved from a record that msgspec declined."""

import json
import math
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from typing import Any, NamedTuple, TypeVar

import msgspec

from eatif.base import limits
from eatif.base.json_in import mend_surrogates
from eatif.readers.kit.values import count_of

T = TypeVar("T")
Warn = Callable[[str, str], None]
"""Takes a finding's code and message."""

_MOST_ATTEMPTS = 64
_TYPES = {"null": type(None), "bool": bool, "int": int, "float": float, "str": str, "array": list, "object": dict}


class Mismatch(NamedTuple):
    """What msgspec found wrong with a record."""

    problem: str
    place: str
    """Such as `.content[0].text`. Any member of a mapping is `[...]`."""
    steps: list[str | int | None]
    """The keys of the place, with None for such a member."""
    expected: type | None
    found: type | None
    """None unless the type is what is wrong."""


def mismatch_of(error: msgspec.ValidationError) -> Mismatch:
    """msgspec gives these facts only in its message, and this is all that depends on the wording."""
    problem, _, place = str(error).replace("`", "").partition(" - at $")
    steps = re.findall(r"\.([^.\[]+)|\[(?:(\d+)|\.\.\.)\]", place)
    expected = re.match(r"Expected (\w+)", problem)
    return Mismatch(
        problem,
        place,
        [name or (int(index) if index else None) for name, index in steps],
        _TYPES.get(expected[1]) if expected else None,
        _TYPES.get(problem.rpartition(", got ")[2]),
    )


def recover(data: bytes, decode: Callable[[bytes], T], report: Warn) -> Iterator[tuple[T, bytes]]:
    """Each whole record of a line, with its mended text. Every loss or change is reported."""
    try:
        text = data.decode()
    except UnicodeDecodeError:
        text = data.decode(errors="replace")
        report("invalid-utf8", "bytes that are not UTF-8 became U+FFFD")
    if "\0" in text:
        text = text.replace("\0", "")
        report("nul-padding", "NUL bytes were removed")
    try:
        for value in _whole_values(text.strip("\ufeff \t\r\n"), report):
            mended, count = mend_surrogates(json.dumps(value, ensure_ascii=False))
            if count:
                report("lone-surrogate", f"{count} half of a surrogate pair became U+FFFD")
            yield from _fitted(mended.encode(), decode, report)
    except RecursionError:
        report("too-deep", f"the record is {limits.TOO_DEEP}; skipped")


def _whole_values(text: str, report: Warn) -> Iterator[dict[str, Any]]:
    """Records can be glued together, and one can follow the stub of another."""

    def as_text(number: str) -> str:
        report("non-finite-number", f"{number[:40]} is not a JSON number; kept as text")
        return number

    def finite(number: str) -> float | str:
        return value if math.isfinite(value := float(number)) else as_text(number)

    decoder = json.JSONDecoder(parse_constant=as_text, parse_float=finite, strict=False)
    position = 0
    while position < len(text):
        try:
            value, end = decoder.raw_decode(text, position)
        except ValueError as error:
            if text[position] == "{":
                report("torn-record", "a record is cut off or malformed; skipped")
            else:
                report("not-json", "the line is not JSON; skipped")
            yield from _record_after_stub(text, getattr(error, "pos", len(text)), position, decoder)
            return
        if not isinstance(value, dict):
            report("wrong-shape", "the line is not a JSON object; skipped")
            return
        yield value
        position = end
        while text[position : position + 1].isspace():
            position += 1


def _record_after_stub(text: str, fault: int, stub: int, decoder: json.JSONDecoder) -> Iterator[dict[str, Any]]:
    """It begins at or before the fault, and ends with the line."""
    start = text.find('{"', fault)
    before = start + 2 if start >= 0 else len(text)
    for _ in range(_MOST_ATTEMPTS):
        start = text.rfind('{"', stub + 1, before)
        if start < 0:
            return
        try:
            value, end = decoder.raw_decode(text, start)
        except ValueError:
            end = -1
        # The stub's own last member also ends with the line, but it follows a colon or a bracket and is small.
        if end == len(text) and (text[:start].rstrip()[-1:] not in ":,[" or ("type" in value and len(value) > 4)):
            yield value
            return
        before = start


def _fitted(data: bytes, decode: Callable[[bytes], T], report: Warn) -> Iterator[tuple[T, bytes]]:
    """A field of the wrong shape costs that field only."""
    for _ in range(_MOST_ATTEMPTS):
        try:
            record = decode(data)
        except msgspec.ValidationError as error:
            mismatch, value = mismatch_of(error), json.loads(data)
            if not (misfits := _misfits(value, mismatch)):
                report("wrong-shape", f"the record has an unknown shape ({mismatch.problem}); skipped")
                return
            name = _named(mismatch.place, len(misfits))
            for owner, key in reversed(misfits):
                if (number := _as_number(owner[key], mismatch.expected)) is not None:
                    owner[key] = number
                else:
                    del owner[key]
                    report("wrong-shape", f"{name} has an unknown shape ({mismatch.problem}); read without it")
            data = json.dumps(value).encode()
        else:
            yield record, data
            return
    report("wrong-shape", "the record has an unknown shape; skipped")


def _misfits(value: Any, mismatch: Mismatch) -> list[tuple[Any, Any]]:
    """The owner and key of each value at fault.

    A wrong type is wrong in each element of a list, so a long document is mended in one pass.
    """
    wrong = mismatch.found
    steps = mismatch.steps if wrong else list(takewhile(lambda step: step is not None, mismatch.steps))
    found: list[tuple[Any, Any]] = [([value], 0)] if steps else []
    for step in steps:
        wanted = None if wrong and not isinstance(step, str) else step
        owners = [owner[key] for owner, key in found]
        found = [(owner, key) for owner in owners for key in _keys(owner) if wanted in (None, key)]
    return [(owner, key) for owner, key in found if wrong in (None, type(owner[key]))]


def _keys(owner: Any) -> Iterable[Any]:
    return owner if isinstance(owner, dict) else range(len(owner)) if isinstance(owner, list) else ()


def _as_number(value: Any, expected: type | None) -> int | float | None:
    if expected is float and isinstance(value, str):
        return float(value) if re.fullmatch(r"\d{1,18}(?:\.\d+)?", value) else None
    return count_of(value) if expected is int and type(value) is not int else None


def _named(place: str, count: int) -> str:
    return (re.sub(r"\[\d+\]", "[...]", place) if count > 1 else place).lstrip(".")
