"""One JSON text as pieces of another, so that a page can hold two files in the room of one."""

import re
from collections.abc import Iterable, Iterator

Piece = list[int] | str
"""The start and end of a range of bytes, or text that the source lacks."""

_LONGEST_GAP = 4096
"""A block is looked for no further ahead, since it may stand nowhere in one piece."""


def excerpt(source: bytes, wanted: Iterable[bytes]) -> list[Piece]:
    """The pieces that join to `wanted`. They are few if it is `source` with members left out and the same indent."""
    ranges = [[0, 0]]

    def take(text: bytes, reach: int) -> bool:
        position = ranges[-1][1]
        if source.startswith(text, position):
            ranges[-1][1] += len(text)
        elif (start := source.find(text, position, position + len(text) + reach)) >= 0:
            ranges.append([start, start + len(text)])
        else:
            return False
        return True

    blocks = _blocks(wanted)
    for block in blocks:
        if not take(block, _LONGEST_GAP):
            lines = iter(_lines(block))
            for line in lines:
                if not take(line, len(source)):
                    return [*ranges, b"".join([line, *lines, *blocks]).decode()]
    return [*ranges]


def _blocks(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Cut before each line that closes an object or a list, since what is left out is most often a last member."""
    for chunk in chunks:
        first, *others = re.split(rb"\n(?= *+[}\]])", chunk)
        yield first
        yield from map(b"\n".__add__, others)


def _lines(block: bytes) -> list[bytes]:
    """Each starts with its newline, so that it matches at its own depth only. An emptied object is two lines."""
    return block.replace(b"\n", b"\0\n").replace(b"  {}", b"  {\0}").split(b"\0")
