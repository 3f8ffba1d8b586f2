"""A trajectory as plain data, exactly as given: nulls, unknown keys and faults included."""

from typing import Any

import msgspec

from eatif.base.documents import Document
from eatif.base.limits import nests_deeper
from eatif.validation import codes
from eatif.validation.faults import TOO_DEEP
from eatif.validation.identify import other_format
from eatif.validation.parsing import parse_data, parse_plain
from eatif.validation.parts import Parsed
from eatif.validation.positions import Positions
from eatif.validation.report import Judged
from eatif.validation.syntax import non_finite_faults, parse_with_faults


class AsGiven(msgspec.Struct):
    data: dict[str, Any]
    positions: Positions | None
    """In its text, if it has one."""
    is_finite: bool

    def parsed(self) -> Parsed:
        """The data as it is by now, to which no NaN may have been added."""
        return parse_plain(self.data, [] if self.is_finite else non_finite_faults(self.data))


def walkable_data(document: Document) -> AsGiven:
    """As plain_data, and shallow enough for a recursive walk in Python."""
    given = plain_data(document)
    Judged(document, [TOO_DEEP] if nests_deeper(given.data) else [], given.positions).refuse()
    return given


def plain_data(document: Document, *, finite: bool = False) -> AsGiven:
    """A copy. Raises for what is not JSON, or no trajectory.

    NaN in a text is kept for the caller to judge, unless `finite`.
    """
    if not isinstance(document.content, bytes):
        parsed = parse_data(document.content)
        Judged(document, [] if parsed.trajectory else parsed.faults).refuse()
        is_finite = not any(fault.code is codes.NON_FINITE_NUMBER for fault in parsed.faults)
        return AsGiven(msgspec.to_builtins(document.content, str_keys=True), None, is_finite)
    positions = Positions(document.content)
    data, faults = parse_with_faults(document.content)
    is_finite = not faults
    if data is not msgspec.UNSET and (is_finite or not finite):
        faults = [fault] if (fault := other_format(data)) else []
    Judged(document, faults, positions).refuse()
    return AsGiven(data, positions, is_finite)
