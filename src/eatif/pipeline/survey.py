"""The first look at a batch's files: which there are, and what each one holds."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from msgspec import Struct

from eatif.base.errors import InputError
from eatif.base.spill import SpilledDict, SpilledList
from eatif.formats.writers import WRITERS
from eatif.pipeline.folders import Skipped
from eatif.pipeline.identify import identify
from eatif.pipeline.subagent_files import NAME_PART
from eatif.readers.detect import what_it_is
from eatif.readers.kit.reading import Reading

if TYPE_CHECKING:
    from eatif.pipeline.discover import Ref

_SUFFIXES = "|".join(re.escape(writer.suffix) for writer in WRITERS.values())
_OUTPUT_NAME = rf"\.([0-9a-f]{{12}})(?:{NAME_PART})?(?:{_SUFFIXES})$"


class Identified(Struct, array_like=True):
    source: str
    parent: str | None
    sessions: list[str]
    has_lines: bool
    linked: list[str]
    is_to_join: bool = False


def distinct(files: "Iterable[Ref]", skipped: list[Skipped]) -> "Sequence[Ref]":
    """Keeps each file once, however it is reached, and adds an earlier batch's outputs of the others to `skipped`."""
    found: SpilledList[Ref] = SpilledList()
    seen: SpilledDict[bool] = SpilledDict()
    named_later, has_outputs = {}, False
    for file in files:
        if seen.add(file.real, True):
            found.append(file)
            has_outputs = has_outputs or bool(not file.is_named and re.search(_OUTPUT_NAME, file.path))
        elif file.is_named:
            named_later[file.real] = file
    if named_later:
        found = SpilledList(named_later.get(file.real, file) for file in found)
    return SpilledList(_without_outputs(found, skipped)) if has_outputs else found


def _without_outputs(files: "Sequence[Ref]", skipped: list[Skipped]) -> "Iterator[Ref]":
    names: SpilledDict[str] = SpilledDict()
    for file in files:
        names.add(file.mark, file.name)
    for file in files:
        if not file.is_named and (match := re.search(_OUTPUT_NAME, file.path)) and (source := names.get(match[1])):
            skipped.append(Skipped(file.name, f"an output of {source}"))
        else:
            yield file


def identified(file: "Ref", harness: str | None, session_id: str | None, is_alone: bool) -> Identified | Skipped:
    """Gives a file's source, its conversations, and the files that it belongs with."""
    return Reading().retrying(partial(_identified_once, file, harness, session_id, is_alone))


def _identified_once(file: "Ref", harness: str | None, session_id: str | None, is_alone: bool) -> Identified | Skipped:
    log = file.log()
    source = identify(file, log, is_named=file.is_named, harness=harness)
    if source is None:
        raise InputError(what_it_is(log), file.path)
    if isinstance(source, Skipped):
        return source
    if source.joiner and not is_alone:
        return Identified(source.key, None, [], False, [], is_to_join=True)
    parent = None if is_alone else source.parent_log(log)
    sessions = [] if session_id and is_alone else source.conversations(log)
    linked = [] if is_alone else [os.path.realpath(path) for path in source.linked_files(log)]
    return Identified(
        source.key, os.path.realpath(parent) if parent else None, sessions, bool(source.has_lines(log)), linked
    )
