"""Whether bytes, or Python values, are JSON at all."""

import codecs
import functools
import json
import math
import re
from collections.abc import Callable
from typing import Any

import msgspec

from eatif.base.findings import Keys
from eatif.base.json_in import DECLINED
from eatif.base.json_out import non_finite_numbers
from eatif.validation import codes
from eatif.validation.faults import TOO_DEEP, Fault, shown
from eatif.validation.positions import Positions

TOO_MANY_DIGITS = Fault(codes.UNREADABLE, (), "holds a number of thousands of digits, which is past the limit")

_CHUNK_BYTES = 2**14
_SEARCHED_BYTES = 2**20
_LARGE_EXPONENT = re.compile(rb"\+?[0-9]{3,}+\s*+[,\]}]")


def parse_with_faults(text: bytes) -> tuple[Any, list[Fault]]:
    """The value, or UNSET when the text holds none."""
    try:
        return parse_finite(text, ())
    except json.JSONDecodeError as error:
        fault = syntax_fault(Positions(text)) or Fault(
            codes.INVALID_JSON, (), f"not JSON: {error.msg}", line=error.lineno
        )
    except UnicodeError:
        return msgspec.UNSET, encoding_faults(text)
    except ValueError:
        fault = TOO_MANY_DIGITS
    except RecursionError:
        fault = TOO_DEEP
    return msgspec.UNSET, [fault]


def parse_finite(text: bytes | memoryview, keys: Keys) -> tuple[Any, list[Fault]]:
    """Raises as `decoding.parse` does."""
    try:
        return msgspec.json.decode(text), []  # it takes no NaN, so there is none to look for
    except DECLINED:
        data = json.loads(str(text, "utf-8"))
    return data, non_finite_faults(data, keys)


def syntax_fault(positions: Positions) -> Fault | None:
    """Found by skipping over the values, which is several times quicker than parsing them."""
    text, root = positions.text, positions.root()
    if root.start == root.end:
        return Fault(codes.INVALID_JSON, (), "expected JSON, got an empty file", line=1)
    if positions.children(root) or not positions.damage:
        return None
    reason, offset = positions.damage
    if offset is None:
        message = "not JSON: the text ends early, as if cut off"
    else:
        column = offset - text.rfind(b"\n", 0, offset)
        near = text[offset - min(column - 1, 20) : offset + 20].partition(b"\n")[0].strip()
        message = f"not JSON: {reason} at column {column}, near: {near.decode(errors='replace')}"
    line = text.count(b"\n", 0, root.end - 1 if offset is None else offset) + 1
    return Fault(codes.INVALID_JSON, (), message, line=line)


def encoding_faults(text: bytes) -> list[Fault]:
    """msgspec does not look at the bytes of the values that it skips."""
    done = len(text) if text.isascii() else 0
    try:
        while done < len(text):
            end = done + _CHUNK_BYTES
            done += codecs.utf_8_decode(text[done:end], None, end >= len(text))[1]
    except UnicodeDecodeError as error:
        offset = done + error.start
        message = f"expected UTF-8, got the byte 0x{text[offset]:02x}"
        return [Fault(codes.INVALID_JSON, (), message, line=text.count(b"\n", 0, offset) + 1)]
    return []


def may_overflow(text: bytes) -> bool:
    """Whether it may hold a number such as 1e999. msgspec does not work out the numbers that it skips."""
    is_large, view = _LARGE_EXPONENT.match, memoryview(text)
    for start in range(0, len(text), _SEARCHED_BYTES):
        for _, _, end in _exponent_search()(view[start : start + _SEARCHED_BYTES + 1]):
            if is_large(text, start + end):
                return True
    return False


@functools.cache
def _exponent_search() -> Callable[[memoryview], list[tuple[int, int, int]]]:
    """Fifty times as fast as `re`."""
    from ahocorasick_rs import BytesAhoCorasick, MatchKind

    openings = [f"{digit}{letter}".encode() for digit in range(10) for letter in "eE"]
    return BytesAhoCorasick(openings, matchkind=MatchKind.LeftmostFirst).find_matches_as_indexes


def non_finite_faults(data: object, keys: Keys = ()) -> list[Fault]:
    faults = []
    for place, value in non_finite_numbers(data):
        why = ", which is not JSON" if math.isnan(value) else ", or a number past the limit of 1.8e308"
        faults.append(
            Fault(codes.NON_FINITE_NUMBER, keys + place, f"expected a finite number, got {shown(value)}{why}")
        )
    return faults
