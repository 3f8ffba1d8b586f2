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
}
# Some harnesses write these forms too, so they are tried last.
_GENERIC = {"messages": "eatif.formats.messages"}

SOURCE_NAMES = (*HARNESSES, *ATIF_HARNESSES, *_MODULES, *_GENERIC)

_TRAJECTORY_NAME = (
    r"(?i)(?:(?:^|[/\\])trajector(?:y|ies)(?:[-_.]?\d+|\.(?:cont|summarization)-[\w-]+)?|\.(?:e?atif|ale))"
    r"\.(?:jsonl?|ndjson)(?:\.gz|\.zst)?$"
)


@functools.cache
def source_named(name: str) -> Source:
    if name in ATIF_HARNESSES:
        return source_named("atif")
    if module := (_MODULES | _GENERIC).get(name):
        source: Source = importlib.import_module(module).SOURCE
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
    return map(source_named, _MODULES | _GENERIC)


def detect(log: Log) -> Source | None:
    """By content. InputError is raised for what cannot be read, such as a locked store."""
    if source := next((source for source in map(source_named, _MODULES) if source.recognises(log)), None):
        return source
    if harness := harness_of(log):
        return source_named(harness.key)
    found = (it for it in formats() if it.resembles(log) or (it.key in _GENERIC and it.recognises(log)))
    return next(found, None)


def claims_folder(folder: Log, *, as_runs: bool) -> bool:
    claiming = (it for it in map(source_named, _MODULES) if it.claims_folders and (as_runs or it.check))
    return any(source.recognises(folder) for source in claiming)


def is_named_as_trajectory(path: str) -> bool:
    """Such a file is never passed over, whatever it holds."""
    return bool(re.search(_TRAJECTORY_NAME, path))
