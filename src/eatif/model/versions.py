"""ATIF's versions in their order, and the version that each change of meaning came with."""

import functools
from typing import NamedTuple

_PREFIX = "ATIF-v"


class Version(NamedTuple):
    """Compares by number, so that v1.10 follows v1.9. As text, it is a `schema_version`."""

    major: int
    minor: int

    def __str__(self) -> str:
        return f"{_PREFIX}{self.major}.{self.minor}"


@functools.cache
def parse_version(schema_version: str) -> Version:
    """The number in a well-formed `schema_version`, such as `ATIF-v1.7`."""
    major, minor = schema_version.removeprefix(_PREFIX).split(".")
    return Version(int(major), int(minor))


CACHED_WITHIN_PROMPT = Version(1, 2)
REFERENCE_LISTS = Version(1, 2)
SYSTEM_OBSERVATIONS = Version(1, 2)
CONTENT_PARTS = Version(1, 6)
EMBEDDING = Version(1, 7)
