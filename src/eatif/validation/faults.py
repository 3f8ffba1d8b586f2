"""What a rule finds, how it is worded, and how it becomes a finding."""

import functools
import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from eatif.base import limits
from eatif.base.findings import Finding, Keys, json_pointer
from eatif.validation import codes
from eatif.validation.codes import Code
from eatif_generated.rule_tables import VERSIONS

if TYPE_CHECKING:
    from eatif.validation.positions import Positions

_MOST_ALIKE, _KEPT_ALIKE = 50, 10
_MOST_OF_A_CODE = 500
_SHOWN_CHARACTERS = 60

_encode = json.JSONEncoder(ensure_ascii=False).encode

_KINDS = {type(None): "null", bool: "boolean", int: "integer", float: "number", str: "string", dict: "object"}
_KIND_NAMES = {"null": "null", "boolean": "true or false", "integer": "an integer", "number": "a number"}
_KIND_NAMES |= {"string": "a string", "array": "an array", "object": "an object"}


class Fault(Struct):
    code: Code
    keys: Keys
    message: str
    expected: Sequence[str] = ()
    """The JSON types, values or keys that would have been right, for `repair`."""
    line: int | None = None


TOO_DEEP = Fault(codes.UNREADABLE, (), limits.TOO_DEEP)


def errors_among(faults: Iterable[Fault]) -> list[Fault]:
    return [fault for fault in faults if fault.code.severity == "error"]


def findings_of(
    faults: Sequence[Fault], text: "bytes | Positions | None", path: str | None, *, summarise: bool = True
) -> list[Finding]:
    """In the order of the file, with long runs of one fault summarised."""
    if not faults:
        return []
    from eatif.validation.positions import Positions

    faults = _summarised(faults) if summarise else faults
    positions = Positions(text) if isinstance(text, bytes) else text
    lines = positions.lines_of([fault.keys for fault in faults if fault.line is None]) if positions else {}
    findings = [
        Finding(
            code=fault.code.name,
            severity=fault.code.severity,
            pointer=json_pointer(*fault.keys),
            line=fault.line or lines.get(fault.keys),
            message=fault.message,
            path=path,
        )
        for fault in faults
    ]
    return sorted(findings, key=lambda finding: finding.line or 0)


def _summarised(faults: Sequence[Fault]) -> Sequence[Fault]:
    if len(faults) <= _MOST_ALIKE:
        return faults
    by_code: defaultdict[Code, defaultdict[Keys, list[Fault]]] = defaultdict(lambda: defaultdict(list))
    for fault in faults:
        by_code[fault.code][tuple(key for key in fault.keys if type(key) is str)].append(fault)
    kept: list[Fault] = []
    for groups in by_code.values():
        of_code = [fault for group in groups.values() for fault in _shortened(group, _MOST_ALIKE)]
        if len(of_code) > _MOST_OF_A_CODE:
            of_code = _shortened([fault for group in groups.values() for fault in group], _MOST_OF_A_CODE)
        kept += of_code
    return kept


def _shortened(alike: list[Fault], most: int) -> list[Fault]:
    if len(alike) <= most:
        return alike
    first = alike[_KEPT_ALIKE]
    message = f"{first.message} (and {len(alike) - _KEPT_ALIKE - 1:,} more like it)"
    return [*alike[:_KEPT_ALIKE], Fault(first.code, first.keys, message, line=first.line)]


def kind_of(value: object) -> str:
    """A value's type, by its name in JSON Schema."""
    return _KINDS.get(type(value)) or ("array" if isinstance(value, list | tuple) else "object")


def shown(value: object) -> str:
    """A value in few words."""
    if not isinstance(value, str | int | float | None):
        return _KIND_NAMES[kind_of(value)]
    if isinstance(value, int) and value.bit_length() > 256:
        return "a very long number"
    if isinstance(value, str) and len(value) > _SHOWN_CHARACTERS:
        value = value[:_SHOWN_CHARACTERS] + "..."
    return _encode(value).encode(errors="backslashreplace").decode()


def either(words: Iterable[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} or {last}" if others else last


def missing_field(keys: Keys, name: str, code: Code = codes.MISSING_FIELD) -> Fault:
    return Fault(code, keys, f"expected the field {shown(name)}, which is missing", (name,))


def unknown_field(keys: Keys, name: str, known: tuple[str, ...], present: Iterable[str]) -> Fault:
    advice = '; custom data goes in "extra"' if "extra" in known else f"; expected {either(map(shown, known or ['']))}"
    if (guess := closest(name, known)) and guess not in present:
        advice = f"; did you mean {shown(guess)}?"
    return Fault(codes.UNKNOWN_FIELD, (*keys, name), f"unknown field {shown(name)}{advice if known else ''}", known)


def wrong_type(keys: Keys, kinds: Sequence[str], value: object) -> Fault:
    wanted = [_KIND_NAMES[kind] for kind in kinds if kind != "null"] or ["null"]
    found = f"the string {shown(value)}" if isinstance(value, str) else shown(value)
    return Fault(codes.WRONG_TYPE, keys, f"expected {either(wanted)}, got {found}", kinds)


def unknown_value(keys: Keys, choices: Sequence[Any], value: object) -> Fault:
    choices = [choice for choice in choices if choice is not None]
    wanted = either(map(shown, choices or [None]))
    return Fault(codes.UNKNOWN_VALUE, keys, f"expected {wanted}, got {shown(value)}", choices)


def unknown_version(keys: Keys, value: object) -> Fault:
    message = f"expected {shown(VERSIONS[0])} to {shown(VERSIONS[-1])}, got {shown(value)}"
    return Fault(codes.UNKNOWN_VERSION, keys, message, VERSIONS)


def unmatched_pattern(keys: Keys, pattern: str, value: object) -> Fault:
    return Fault(codes.UNKNOWN_VALUE, keys, f"expected a string that matches {pattern}, got {shown(value)}")


def out_of_range(keys: Keys, bound: str, value: object) -> Fault:
    found = len(value) if isinstance(value, str | list | dict) else shown(value)
    return Fault(codes.OUT_OF_RANGE, keys, f"expected {bound}, got {found}")


def folded(name: str) -> str:
    """The same for `toolCalls`, `tool-calls` and `tool_calls`."""
    return "".join(filter(str.isalnum, name.lower()))


@functools.lru_cache(maxsize=1024)
def closest(name: str, known: tuple[str, ...]) -> str | None:
    import difflib

    by_folded = {folded(candidate): candidate for candidate in known}
    name = folded(name[:_SHOWN_CHARACTERS])
    close = difflib.get_close_matches(name, by_folded, n=1, cutoff=0.74)
    containing = [candidate for candidate in by_folded if len(name) > 1 and name in candidate]
    return by_folded[(close or containing)[0]] if close or len(containing) == 1 else None
