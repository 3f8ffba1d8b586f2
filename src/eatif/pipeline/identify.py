"""What one file is, and whether a batch may pass over it."""

import re

from eatif.base.documents import is_named_json
from eatif.base.errors import InputError
from eatif.formats.contracts import Source
from eatif.formats.sources import detect, is_named_as_trajectory, source_named
from eatif.pipeline.folders import Skipped
from eatif.pipeline.locate import Input
from eatif.readers.kit.reading import Log

JSON_LINE = rb'(?m)^[\s\[]{0,64}\{\s{0,64}"'


def identify(file: Input, log: Log, *, is_named: bool, harness: str | None = None) -> Source | Skipped | None:
    """Its source. None for a file that nothing reads, and that must therefore fail.

    A file that the user has named is never skipped, and `harness` then takes the place of detection.
    """
    if file.problem:
        raise file.problem
    if is_named and harness:
        return source_named(harness)
    must_be_read = is_named or is_named_as_trajectory(file.path)
    is_likely = must_be_read or is_named_json(file.path) or log.is_folder
    try:
        has_json = is_likely or re.search(JSON_LINE, log.start)
    except InputError as error:
        return Skipped(file.name, error.reason)
    # A store is known by its content or its name, and raises if it is damaged.
    if not (has_json or log.is_database or is_named_database(file.path) or file.path.endswith((".pb", ".binpb"))):
        return Skipped(file.name, "not JSON")
    source = detect(log)
    if source is None and harness and is_likely:
        return source_named(harness)
    if source is None and not must_be_read:
        is_suspect = is_likely and not log.first and bool(log.problem)
        return Skipped(file.name, "no log and no trajectory", is_suspect)
    if source and source.is_harness and harness not in (None, source.key):
        return Skipped(file.name, source.label)
    return source


def is_named_database(path: str) -> bool:
    return path.endswith((".db", ".sqlite", ".sqlite3"))
