"""Trajectories that a delivery holds twice. A cheap sketch finds the suspects, and only those are read again."""

import functools
import zlib
from collections.abc import Callable, Iterator
from typing import Any

import msgspec
from msgspec import Raw

from eatif.base.documents import Document
from eatif.base.json_in import DECLINED, parse
from eatif.validation import codes
from eatif.validation.faults import Fault
from eatif.validation.report import Report

_SKETCHED_CHARACTERS = 64

_Digests = Callable[[], dict[int | None, bytes]]
"""Of the documents of one file, by line."""


def sketch_of(trajectory: Any) -> int:
    """The same for duplicates, from four steps of an ATIF or ALE model. EATIF is never a duplicate of plain ATIF."""
    steps = trajectory.steps
    sample = [*steps[:2], *steps[len(steps) // 2 : len(steps) // 2 + 1], *steps[-1:]]
    facts = [(step.timestamp, _end_of(step.message)) for step in sample]
    return zlib.crc32(ascii((len(steps), "eatif" in (trajectory.extra or ()), facts)).encode())


def _end_of(message: object) -> str:
    try:
        text = msgspec.json.decode(message) if type(message) is Raw else message
    except DECLINED:
        return ""
    return text[-_SKETCHED_CHARACTERS:] if isinstance(text, str) else ""


class Duplicates:
    """Is shown each file's report in turn."""

    def __init__(self) -> None:
        self._first: dict[int, tuple[_Digests, int | None, str] | None] = {}
        """By sketch, the one trajectory that has it. None once there are several, and it has been read."""
        self._names: dict[tuple[int, bytes | None], str] = {}
        self._digests_of_texts: dict[bytes, bytes] = {}

    def faults(self, report: Report, documents: Callable[[], Iterator[Document]]) -> dict[int, Fault]:
        """By position in the report, those that were seen before. `documents` reads the file, once at most."""
        digests = functools.cache(lambda: {document.line: self._digest(document.content) for document in documents()})
        faults = {}
        for position, checked in enumerate(report.trajectories):
            if (sketch := checked.sketch) is None:
                continue
            name = f"{report.path or 'the text'}:{checked.line}" if checked.line else str(report.path)
            if sketch not in self._first:
                self._first[sketch] = digests, checked.line, name
                continue
            if first := self._first[sketch]:
                self._names[sketch, first[0]().get(first[1])] = first[2]
                self._first[sketch] = None
            if (key := (sketch, digests().get(checked.line))) in self._names:
                message = f"expected a run of its own, got the agent and the steps of {self._names[key]} again"
                faults[position] = Fault(codes.DUPLICATE_TRAJECTORY, (), message, line=checked.line or 1)
            else:
                self._names[key] = name
        return faults

    def _digest(self, text: Any) -> bytes:
        """Of the agent and the steps, whatever the layout and the order of keys."""
        from hashlib import sha256

        as_written = sha256(text).digest()
        if as_written not in self._digests_of_texts:
            try:
                data = parse(text)
                run = msgspec.json.encode([data["agent"], data["steps"]], order="sorted")
            except (ValueError, LookupError, TypeError, RecursionError):  # a bad line, or a lone surrogate
                run = text
            self._digests_of_texts[as_written] = sha256(run).digest()
        return self._digests_of_texts[as_written]
