"""A trajectory as plain data, exactly as given: nulls, unknown keys and faults included."""

from typing import Any

import msgspec

from eatif.base.documents import Document
from eatif.base.limits import nests_deeper
from eatif.validation.identify import other_format
from eatif.validation.parsing import parse_data
from eatif.validation.positions import Positions
from eatif.validation.report import Judged
from eatif.validation.syntax import TOO_DEEP, parse_with_faults


def walkable_data(document: Document) -> tuple[dict[str, Any], Positions | None]:
    """As plain_data, and shallow enough for a recursive walk in Python."""
    data, positions = plain_data(document)
    Judged(document, [TOO_DEEP] if nests_deeper(data) else [], positions).refuse()
    return data, positions


def plain_data(document: Document, *, finite: bool = False) -> tuple[dict[str, Any], Positions | None]:
    """A copy, with the positions in its text if it has one. Raises for what is not JSON, or no trajectory.

    NaN in a text is kept for the caller to judge, unless `finite`.
    """
    if not isinstance(document.content, bytes):
        parsed = parse_data(document.content)
        Judged(document, [] if parsed.trajectory else parsed.faults).refuse()
        return msgspec.to_builtins(document.content, str_keys=True), None
    positions = Positions(document.content)
    data, faults = parse_with_faults(document.content)
    if data is not msgspec.UNSET and not (finite and faults):
        faults = [fault] if (fault := other_format(data)) else []
    Judged(document, faults, positions).refuse()
    return data, positions
