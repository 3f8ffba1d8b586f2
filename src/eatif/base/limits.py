"""The sizes past which input is refused. docs/limits.md explains each."""

import gc

MIB = 2**20

MAX_LINE_BYTES = 256 * MIB
"""One record of a log."""
MAX_DOCUMENT_BYTES = 2048 * MIB
"""A file that is parsed whole, once decompressed."""
MAX_EXPANSION = 100
"""A compressed log or an archive may grow past MAX_DOCUMENT_BYTES up to this many times its size."""
MAX_ARCHIVE_MEMBERS = 1_000_000
MAX_ARCHIVE_DEPTH = 3
"""Archives within archives."""
MAX_UNREADABLE_RUN = 100_000
"""Lines in a row that hold no record."""
MAX_NESTING = 500
"""Levels of arrays and objects in one JSON value."""

TOO_DEEP = f"nested more than {MAX_NESTING} levels deep, which is past the limit"
NO_RECORD = f"past the limit of {MAX_UNREADABLE_RUN:,} lines without a record"

UNIQUE_ID_LENGTH = 16
"""A shorter id, such as `1`, may be that of another conversation or call too."""


def expansion_allowed(compressed_bytes: int) -> int:
    return max(MAX_DOCUMENT_BYTES, MAX_EXPANSION * compressed_bytes)


def nests_deeper(value: object, limit: int = MAX_NESTING) -> bool:
    """For plain data. Level by level, so that no depth can exhaust the stack."""
    level = [value]
    for _ in range(limit):
        if not (level := gc.get_referents(*level)):  # the members and items, with no loop in Python
            return False
    return any(isinstance(node, dict | list) for node in level)
