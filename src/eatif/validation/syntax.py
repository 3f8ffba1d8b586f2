"""Whether bytes, or Python values, are JSON at all."""

import codecs
import json
import math
import re
from collections.abc import Iterator
from typing import Any

import msgspec

from eatif import limits
from eatif.decoding import parse
from eatif.validation import codes
from eatif.validation.faults import Fault, shown
from eatif.validation.layout import Keys

TOO_DEEP = Fault(codes.UNREADABLE, (), limits.TOO_DEEP)

_PACKED_NON_FINITE = re.compile(rb"\xcb[\x7f\xff][\xf0-\xff]")
_CHUNK_BYTES = 2**14


def parse_with_faults(text: bytes) -> tuple[Any, list[Fault]]:
    """The value, or UNSET when the text holds none."""
    try:
        data = parse(text)
        return data, non_finite_numbers(data)
    except json.JSONDecodeError as error:
        fault = Fault(codes.INVALID_JSON, (), _syntax_message(error), line=error.lineno)
    except UnicodeError:
        return msgspec.UNSET, encoding_faults(text)
    except ValueError:
        fault = Fault(codes.UNREADABLE, (), "holds a number of thousands of digits, which is past the limit")
    except RecursionError:
        fault = TOO_DEEP
    return msgspec.UNSET, [fault]


def _syntax_message(error: json.JSONDecodeError) -> str:
    if not error.doc or error.doc.isspace():
        return "expected JSON, got an empty file"
    if error.pos >= len(error.doc) or error.msg.startswith("Unterminated"):
        return "not JSON: the text ends early, as if cut off"
    reason = error.msg.removesuffix(" at").replace("Expecting", "expected")
    found = shown(error.doc[error.pos : error.pos + 20].partition("\n")[0] or "\n")
    return f"not JSON: {reason[0].lower()}{reason[1:]} at column {error.colno}, got {found}"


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


def non_finite_numbers(data: object, keys: Keys = ()) -> list[Fault]:
    try:
        # A search of the packed bits spares nearly every document the walk.
        if not _PACKED_NON_FINITE.search(msgspec.msgpack.encode(data)):
            return []
    except (OverflowError, UnicodeError):
        pass
    return list(_walk_for_non_finite(data, keys))


def _walk_for_non_finite(value: object, keys: Keys) -> Iterator[Fault]:
    if isinstance(value, float) and not math.isfinite(value):
        yield Fault(codes.NON_FINITE_NUMBER, keys, f"expected a finite number, got {shown(value)}, which is not JSON")
    elif isinstance(value, dict | list | tuple):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            if not isinstance(child, str | int):
                yield from _walk_for_non_finite(child, (*keys, key))
