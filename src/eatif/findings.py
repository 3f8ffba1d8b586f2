"""A problem in a file, as data. Validation and conversion both report these."""

from typing import Literal

from msgspec import Struct

Severity = Literal["error", "warning"]


class Finding(Struct, frozen=True, kw_only=True):
    code: str
    """A stable name for the kind of problem."""
    severity: Severity
    pointer: str = ""
    """A JSON pointer into the document. Empty for the whole document, and for a record of a log."""
    line: int | None = None
    message: str
    path: str | None = None
    """The file, where there is one."""

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.path, self.line) if part is not None)
        return ": ".join(part for part in (place, f"{self.severity}[{self.code}]", self.pointer, self.message) if part)


def json_pointer(*keys: str | int) -> str:
    return "".join("/" + str(key).replace("~", "~0").replace("/", "~1") for key in keys)
