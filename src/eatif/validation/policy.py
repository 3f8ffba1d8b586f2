"""What a team checks besides the rules of the format, and what it makes of each code."""

import os
from collections.abc import Callable, Sequence
from fnmatch import fnmatchcase
from functools import partial
from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import replace

from eatif.base.documents import Document
from eatif.validation import codes
from eatif.validation.faults import Fault
from eatif.validation.linked_files import link_faults
from eatif.validation.syntax import parse_with_faults
from eatif.validation.verdict import Rule
from eatif.validation.warning_rules import pedantic_warnings

Screen = Callable[[Any, list[Fault]], list[Fault]]
"""Given a document as plain data and its faults so far, it gives all its faults."""


class Policy(Struct, frozen=True):
    check_media: bool = True
    pedantic: bool = False
    """Whether the rules of `codes.PEDANTIC` run."""
    further_rules: Sequence[Rule] = ()
    """They are given the whole model, with the user's data."""
    screens: Sequence[Screen] = ()
    ignored: frozenset[str] = frozenset()
    errors: frozenset[str] = frozenset()
    """The codes that are errors, whatever their own severity."""
    excluded: Sequence[str] = ()

    def rules(self, path: str | None) -> list[Rule]:
        """For the documents of a file, or without a `path` for those of no file."""
        rules = list(self.further_rules)
        if self.check_media and path is not None:
            rules.append(partial(link_faults, folder=os.path.dirname(path)))
        if self.pedantic:
            rules.append(pedantic_warnings)
        return rules

    def screened(self, document: Document, faults: list[Fault]) -> list[Fault]:
        """With the faults that lie in the document as a whole, be it ATIF or ALE."""
        if not self.screens or any(fault.code in codes.UNCHECKED for fault in faults):
            return faults
        data = parse_with_faults(document.content)[0] if isinstance(document.content, bytes) else document.content
        for screen in self.screens if data is not UNSET else ():
            faults = screen(data, faults)
        return faults

    def graded(self, faults: list[Fault]) -> list[Fault]:
        """Without those that are ignored, and with the severity that the team gives each."""
        if not (faults and (self.ignored or self.errors)):
            return faults
        return [
            replace(fault, code=replace(fault.code, severity="error")) if fault.code.name in self.errors else fault
            for fault in faults
            if fault.code.name not in self.ignored
        ]

    def exclusion(self, name: str) -> str | None:
        """The pattern that matches a file, or a folder above it. One with a slash may lie above the current folder."""
        for pattern in self.excluded:
            parts = pattern.removeprefix("./").strip("/")
            path = (os.path.abspath(name) if "/" in parts else os.path.normpath(name)).replace(os.sep, "/")
            if fnmatchcase(f"/{path}/", f"*/{parts}/*"):
                return pattern
        return None
