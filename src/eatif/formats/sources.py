"""The one table of input formats, and the one detector."""

import functools
import importlib
import re
from collections.abc import Iterator

from eatif.base.errors import UsageError
from eatif.formats.contracts import Source
from eatif.readers.detect import harness_of, read_log
from eatif.readers.harnesses import ATIF_HARNESSES, HARNESSES
from eatif.readers.kit.reading import Log

# Detection tries these in this order, and then the harnesses.
_MODULES = {
    "atif": "eatif.formats.atif",
    "ale": "eatif.formats.ale",
    "harbor": "eatif.formats.harbor",
    "journal": "eatif.formats.journal",
    "otel": "eatif.formats.otel",
    "messages": "eatif.formats.messages",
}

SOURCE_NAMES = (*HARNESSES, *ATIF_HARNESSES, *_MODULES)

_TRAJECTORY_NAME = re.compile(
    r"(?i)(?:(?:^|[/\\])trajector(?:y|ies)(?:[-_.]?\d+|\.(?:cont|summarization)-[\w-]+)?|\.(?:e?atif|ale))"
    r"\.(?:jsonl?|ndjson)(?:\.gz|\.zst)?$"
)


@functools.cache
def source_named(name: str) -> Source:
    if name in ATIF_HARNESSES:
        return source_named("atif")
    if name in _MODULES:
        source: Source = importlib.import_module(_MODULES[name]).SOURCE
        return source
    if name not in HARNESSES:
        raise UsageError(f'no harness is named "{name}"; choose from {", ".join(SOURCE_NAMES)}')
    harness = HARNESSES[name]
    return Source(
        key=harness.key,
        label=f"a log of {harness.label}",
        recognises=harness.recognises,
        read=functools.partial(read_log, harness_key=harness.key),
        conversations=harness.conversations,
        parent_log=harness.parent_log,
        is_harness=True,
    )


def formats() -> Iterator[Source]:
    """The sources that are no harness's."""
    return map(source_named, _MODULES)


def detect(log: Log) -> Source | None:
    """By content. InputError is raised for what cannot be read, such as a locked store."""
    if source := next((source for source in formats() if not source.is_generic and source.recognises(log)), None):
        return source
    if harness := harness_of(log):
        return source_named(harness.key)
    found = (source for source in formats() if source.resembles(log) or (source.is_generic and source.recognises(log)))
    return next(found, None)


def claims_folder(folder: Log, *, as_runs: bool) -> bool:
    claiming = (source for source in formats() if source.claims_folders and (as_runs or source.check))
    return any(source.recognises(folder) for source in claiming)


def is_named_as_trajectory(path: str) -> bool:
    """Such a file is never passed over, whatever it holds."""
    return bool(_TRAJECTORY_NAME.search(path))
