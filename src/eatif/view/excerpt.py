"""One JSON text as pieces of another, so that a page can hold two files in the room of one."""

from collections.abc import Iterable, Iterator

Piece = list[int] | str
"""The start and end of a range of bytes, or text that the source lacks."""


def excerpt(source: bytes, wanted: Iterable[bytes]) -> list[Piece]:
    """The pieces that join to `wanted`. They are few if it is `source` with members left out and the same indent."""
    ranges = [[0, 0]]
    position = 0
    lines = _lines(wanted)
    for line in lines:
        start = source.find(line, position)
        if start < 0:
            return [*ranges, b"".join([line, *lines]).decode()]
        if start > position:
            ranges.append([start, start])
        position = ranges[-1][1] = start + len(line)
    return [*ranges]


def _lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Each starts with its newline, so that it matches at its own depth only. An emptied object is two lines."""
    for chunk in chunks:
        yield from chunk.replace(b"\n", b"\0\n").replace(b"  {}", b"  {\0}").split(b"\0")
