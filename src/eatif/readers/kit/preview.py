"""Shows a reader only the start and the end of a log, so that the listing needs no parsers of its own."""

import functools
import os
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from ahocorasick_rs import BytesAhoCorasick, MatchKind

from eatif.base.json_in import peek
from eatif.model.transcript import Prompt, Transcript
from eatif.readers.kit.reading import Log, Reading

T = TypeVar("T")

_OPENING_LINES = 16
_LONG_OPENING_LINES = 400
_END_BYTES = 2**16
_SIDE_FILES_PER_FOLDER = 4
_LONGEST_TITLE_LINE = 2000
_TITLE_SIGNS = BytesAhoCorasick([b"itle", b'"summary"', b"session_info"], matchkind=MatchKind.LeftmostFirst)
_TIME = re.compile(rb'"(?:timestamp|lastUpdated)": ?"(\d{4}-[\d:.TZ+-]{14,30})"')


class Preview(Reading):
    """Of a file of lines, its opening and the lines near either end that may name it. Of other files, a few small ones.

    A `long` preview reads on, for a first prompt that comes late.
    """

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.long = False
        self.log = Log(path)
        self._side_files: Counter[Path] = Counter()
        self._opening: list[bytes] = []
        self._titles: list[bytes] = []
        self._end = b""
        if ".jsonl" in path.name:
            start = peek(path)
            self._end = _end_of(path) if path.suffix == ".jsonl" else b""
            self._opening = start.split(b"\n", _OPENING_LINES)
            self._titles = _title_lines(self._opening.pop() + b"\n" + self._end)
            self.log.start = start

    def head(self) -> list[dict[str, Any]]:
        """Enough to tell a harness's forms apart, at a fraction of the cost of `Log.head`."""
        return [record for _, record, _ in islice(self.records(self.log.path, dict[str, Any]), 4)]

    @functools.cached_property
    def last_time(self) -> str | None:
        """A store's `preview` sets it, if its harness keeps the time elsewhere."""
        return self.last_match(_TIME)

    def last_match(self, pattern: re.Pattern[bytes]) -> str | None:
        """None where the end cannot be reached without reading all, as in a compressed file."""
        for start in (-(2**11), -(2**13), 0):
            if times := pattern.findall(self._end[start:]):
                time: bytes = times[-1]
                return time.decode()
        return None

    def records(self, path: Path, shape: type[T]) -> Iterator[tuple[int, T, bytes]]:
        if ".jsonl" not in path.name:
            self._side_files[path.parent] += 1
            if path == self.log.path or self._side_files[path.parent] <= _SIDE_FILES_PER_FOLDER:
                yield from super().records(path, shape)
        elif path == self.log.path:
            if self.long:
                yield from islice(super().records(path, shape), _LONG_OPENING_LINES)
            for number, text in enumerate(self._titles if self.long else self._opening + self._titles, 1):
                if text.strip() and (record := self.part(text, shape, path, number)) is not None:
                    yield number, record, text


def typed_prompts(transcript: Transcript) -> Iterator[Prompt]:
    """Those that a person typed. A preview is long enough once it shows one."""
    prompts = (message for message in transcript.messages if isinstance(message, Prompt))
    return (prompt for prompt in prompts if prompt.human is not False and prompt.author == "user")


def _end_of(path: Path) -> bytes:
    with open(path, "rb", buffering=0) as file:
        file.seek(max(os.fstat(file.fileno()).st_size - _END_BYTES, 0))
        return file.read(_END_BYTES)


def _title_lines(text: bytes) -> list[bytes]:
    """Whole lines only, in their order. Searching for the signs is far quicker than splitting."""
    lines, end = [], 0
    for _, position, _ in _TITLE_SIGNS.find_matches_as_indexes(text):
        if position >= end:
            start, end = text.rfind(b"\n", 0, position) + 1, text.find(b"\n", position)
            end = len(text) if end < 0 else end
            if end - start <= _LONGEST_TITLE_LINE and text.startswith(b"{", start):
                lines.append(text[start:end])
    return lines
