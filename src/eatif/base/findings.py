"""A problem in a file, as data. Validation and conversion both report these."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from eatif.base.brief import Brief

Severity = Literal["error", "warning"]


class Finding(Brief, Struct, frozen=True, kw_only=True):
    """One error or warning about an input, with its place."""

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
        return f"{place}: {self.reason}" if place else self.reason

    @property
    def reason(self) -> str:
        """Its text without the file and the line."""
        return ": ".join(part for part in (f"{self.severity}[{self.code}]", self.pointer, self.message) if part)

    def renamed(self, name_of: Callable[[str], str]) -> "Finding":
        """Return a copy whose path is `name_of(path)`."""
        return replace(self, path=name_of(self.path)) if self.path else self


Keys = tuple[str | int, ...]
"""The way from the root of a document to one of its values."""


def json_pointer(*keys: str | int) -> str:
    return "".join("/" + str(key).replace("~", "~0").replace("/", "~1") for key in keys)
