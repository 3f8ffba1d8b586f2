"""The three rules of EATIF, checked on an EATIF file and the ATIF file of the same conversation."""

import os
import re
from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import Any

import msgspec

from eatif.base.documents import Document
from eatif.base.findings import Keys
from eatif.model.extensions import strip_in_place
from eatif.model.tree import Json
from eatif.validation import codes
from eatif.validation.as_given import walkable_data
from eatif.validation.extension_keys import unknown_keys
from eatif.validation.faults import Fault, kind_of, shown
from eatif.validation.parsing import parse_text
from eatif.validation.parts import Parsed
from eatif.validation.policy import Policy
from eatif.validation.positions import Positions
from eatif.validation.report import Checked, Judged, Report, as_one, joined, report_of
from eatif.validation.verdict import errors_of, faults_of

_WORTH_PIECES = 2**21
_MOST_DIFFERENCES = 20
_CONTEXT_CHARACTERS = 20
_EXTENSION_WARNINGS = frozenset(
    code.name
    for code in (
        codes.USAGE_MISMATCH,
        codes.ACTIVITY_MISMATCH,
        codes.SUBAGENT_RUNS_MISMATCH,
        codes.UNKNOWN_EXTENSION_KEY,
    )
)


def verified_lines(eatif: Iterator[Document], atif: Iterator[Document], *, strict: bool) -> Report:
    """The report on two files, whose documents are paired in order."""
    policy = Policy(errors=_EXTENSION_WARNINGS if strict else frozenset())
    reports = []
    for extended, plain in zip_longest(eatif, atif):
        if extended is None or plain is None:
            lone = extended or plain
            message = "expected a line of the other file to match this one, got none"
            reports.append(report_of([Judged(lone, [Fault(codes.STRIP_MISMATCH, (), message, line=lone.line)])]))
            break
        reports.append(_verified(extended, plain, policy))
    return joined(reports, reports[0].path)


def _verified(eatif: Document, atif: Document, policy: Policy) -> Report:
    """The errors of both, and the first differences between the second and the first without its extensions."""
    both = _judged_if_equal(eatif, atif, policy) or _judged_whole(eatif, atif, policy)
    return as_one(joined([report_of([judged]) for judged in both], eatif.name), Checked(eatif.line))


def _judged_if_equal(eatif: Document, atif: Document, policy: Policy) -> list[Judged] | None:
    """Large texts that agree, down to the order of their keys, are never held as data."""
    extended, plain = eatif.content, atif.content
    if not (isinstance(extended, bytes) and isinstance(plain, bytes) and len(extended) > _WORTH_PIECES):
        return None
    from eatif.validation.piecewise import digest_in_pieces

    is_eatif = False

    def strip(piece: Json) -> None:
        nonlocal is_eatif
        is_eatif |= _is_eatif(piece)
        strip_in_place(piece)

    digest = digest_in_pieces(extended, strip)
    if not (is_eatif and digest and digest == digest_in_pieces(plain)):
        return None
    ours, theirs = Positions(extended), Positions(plain)
    return [
        Judged(eatif, _eatif_faults(parse_text(ours, verdict_only=True, keeps_extensions=True), policy), ours),
        Judged(atif, errors_of(parse_text(theirs, verdict_only=True)), theirs),
    ]


def _judged_whole(eatif: Document, atif: Document, policy: Policy) -> list[Judged]:
    extended, plain = walkable_data(eatif), walkable_data(atif)
    faults = _eatif_faults(extended.parsed(), policy)
    if not _is_eatif(extended.data):
        message = "expected extra.eatif on the trajectory, got none; the EATIF file comes first"
        faults.append(Fault(codes.NOT_EATIF, (), message))
    plain_faults = errors_of(plain.parsed())
    if not any(fault.code in (codes.NOT_EATIF, codes.UNREADABLE) for fault in faults + plain_faults):
        strip_in_place(extended.data)
        faults += islice(_differences(extended.data, plain.data, ()), _MOST_DIFFERENCES)
    return [Judged(eatif, faults, extended.positions), Judged(atif, plain_faults, plain.positions)]


def _is_eatif(data: Json) -> bool:
    return isinstance(extra := data.get("extra"), dict) and "eatif" in extra


def _eatif_faults(parsed: Parsed, policy: Policy) -> list[Fault]:
    faults = faults_of(parsed, [unknown_keys])
    return policy.graded(
        [each for each in faults if each.code.severity == "error" or each.code.name in _EXTENSION_WARNINGS]
    )


def _differences(found: Any, expected: Any, keys: Keys) -> Iterator[Fault]:
    def difference(keys: Keys, expected: str, found: str) -> Fault:
        return Fault(codes.STRIP_MISMATCH, keys, f"expected {expected}, as in the ATIF file, got {found}")

    if isinstance(found, dict) and isinstance(expected, dict):
        for key in found | expected:
            if key in found and key in expected:
                yield from _differences(found[key], expected[key], (*keys, key))
            elif key in found:
                yield difference((*keys, key), "no such field", shown(found[key]))
            else:
                yield difference(keys, f"the field {shown(key)}", "none")
    elif kind_of(found) == kind_of(expected) == "array":
        if len(found) != len(expected):
            yield difference(keys, f"{len(expected)} items", str(len(found)))
        for index, (one, other) in enumerate(zip(found, expected, strict=False)):
            if not _are_surely_equal(one, other):
                yield from _differences(one, other, (*keys, index))
    elif keys[-1:] == ("trajectory_path",) and _subagent_file(found) == _subagent_file(expected):
        return
    elif found != expected or isinstance(found, bool) != isinstance(expected, bool):
        yield difference(keys, *_where_they_part(expected, found))


def _subagent_file(path: object) -> object:
    """Each export names its subagents' files after its own, so only the middle of such a name must agree."""
    match = re.search(r"\.subagent-[0-9a-f]{8}-\d+\.", path) if isinstance(path, str) else None
    return match[0] if match else path


def _are_surely_equal(one: object, other: object) -> bool:
    """Quick. `==` would not do, since it takes true for 1."""
    try:
        return msgspec.msgpack.encode(one) == msgspec.msgpack.encode(other)
    except (OverflowError, UnicodeError):
        return False


def _where_they_part(expected: object, found: object) -> list[str]:
    if isinstance(expected, str) and isinstance(found, str):
        start = len(os.path.commonprefix([expected, found])) - _CONTEXT_CHARACTERS  # noqa: RUF071
        if start > 0:
            return [shown(f"...{text[start:]}") for text in (expected, found)]
    return [shown(expected), shown(found)]
