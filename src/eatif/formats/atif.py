"""ATIF and EATIF, as an input and as an output."""

import os
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import UNSET

from eatif.base.documents import is_named_json, may_be_lines
from eatif.base.errors import InputError
from eatif.base.files import is_inside
from eatif.base.footprint import is_file
from eatif.formats.contracts import Encoder, Export, Source
from eatif.model.dumping import Dumpable, json_chunks
from eatif.model.media import media_sources, read_beside
from eatif.readers.kit.reading import Log, Reading
from eatif.validation import identify
from eatif_generated.atif import Trajectory

if TYPE_CHECKING:
    from eatif.formats.linked import Open
    from eatif.validation.policy import Policy
    from eatif.validation.report import Report

_BEFORE_VERSION = re.compile(rb'\s*\{\s*"schema_version"\s*:\s*"')


def opens_with_version(log: Log, prefix: bytes) -> bool:
    """Most files do, which spares parsing a large one to tell its format."""
    opening = _BEFORE_VERSION.match(log.start)
    return bool(opening and log.start.startswith(prefix, opening.end()))


def _recognises(log: Log) -> bool:
    if opens_with_version(log, b"ATIF-"):
        return True
    return not opens_with_version(log, b"ALE-") and identify.is_trajectory(log.first)


def _resembles(log: Log) -> bool:
    if any(map(identify.holds_trajectories, log.head)):
        return True
    name = os.path.basename(log.path)
    if not is_named_json(name):
        return False
    from eatif.validation.syntax import parse_with_faults

    is_suspect = identify.has_signs_of_trajectory(log.start) or re.search("(?i)atif|trajector", name)
    first = next(log.documents()).content if is_suspect and not log.is_database else None
    return isinstance(first, bytes) and parse_with_faults(first)[0] is UNSET


def _has_lines(log: Log) -> bool:
    from eatif.validation.check import lines_fault

    head = list(islice(log.documents(), identify.SAMPLE_LINES)) if may_be_lines(log.start, str(log.path)) else []
    return len(head) > 1 and not lines_fault(head)


def read_atif(log: Log, reading: Reading) -> Trajectory:
    """Reads a trajectory with the continuations and the subagents that lie in its folder."""
    from eatif.formats.linked import join_linked

    trajectory = _read_one(log, reading)
    join_linked(trajectory, _opener(log.path, reading, {os.path.realpath(log.path)}))
    return trajectory


def _opener(origin: Path, reading: Reading, seen: set[str]) -> "Open":
    def open_link(link: str) -> "tuple[Trajectory, Open] | None":
        if (log := _linked_log(origin, link)) is None:
            message = f'"{link[:200]}" is no trajectory in this file\'s folder, so the run lacks that part'
            reading.warn("missing-file", origin, None, message)
        elif (real := os.path.realpath(log.path)) not in seen:
            seen.add(real)
            try:
                trajectory = _read_one(log, reading)
            except InputError as error:
                reading.unreadable(log.path, error)
            else:
                reading.paths[log.path] = None
                return trajectory, _opener(log.path, reading, seen)
        return None

    return open_link


def _linked_log(origin: Path, link: str) -> Log | None:
    with suppress(InputError, ValueError):  # no path can hold a NUL
        if is_inside(path := origin.parent / link, origin.parent) and is_file(path):
            return log if _recognises(log := Log(path)) and not _has_lines(log) else None
    return None


def _linked_files(log: Log) -> list[Path]:
    """Few files have links, and a search of the text tells that faster than parsing does."""
    from eatif.formats.linked import links_of
    from eatif.validation.check import loaded

    paths: list[Path] = []
    for document in log.documents():
        text = document.content
        if not isinstance(text, bytes) or b'"trajectory_path"' in text or b'"continued_trajectory_ref"' in text:
            with suppress(InputError):  # which reading it reports
                logs = (_linked_log(log.path, link) for link in links_of(loaded(document)))
                paths += (linked.path for linked in logs if linked)
    return paths


def _read_one(log: Log, reading: Reading) -> Trajectory:
    """Upgraded, with the media that lies in its folder, so that the output's references hold."""
    from eatif.passes.upgrade import upgrade
    from eatif.validation.check import loaded, only_document

    trajectory = upgrade(loaded(only_document(log.documents())))
    for source in media_sources(trajectory) if reading.media.reads_linked else ():
        if "://" in source.path:
            continue
        data = read_beside(log.path.parent, source.path)
        if data is None:
            message = f'the media file "{source.path[:200]}" is not in the trajectory\'s folder, so it is not copied'
            reading.warn("media-not-copied", log.path, None, message)
        elif reading.media.keep and (path := reading.media.attach(data, source.media_type).path):
            source.path = path
        elif reading.media.files.setdefault(source.path, data) != data:  # another part of the run has the name
            source.path = f"{zlib.crc32(data):08x}-{os.path.basename(source.path)}"
            reading.media.files[source.path] = data
    return trajectory


def _check(log: Log, policy: "Policy") -> "Report":
    from eatif.validation.check import check

    return check(log.documents(), policy)[0]


def with_its_media(export: Export) -> tuple[Trajectory, dict[str, bytes]]:
    return export.trajectory, export.media.referred_to(export.trajectory)


def document_chunks(document: Dumpable, indent: int | None, consume: bool) -> Iterator[bytes]:
    return json_chunks(document, indent, consume=consume)


SOURCE = Source(
    key="atif",
    label="an ATIF trajectory",
    recognises=_recognises,
    read=read_atif,
    check=_check,
    resembles=_resembles,
    has_lines=_has_lines,
    linked_files=_linked_files,
    names_media_freely=True,
)
ENCODER = Encoder(with_its_media, document_chunks)
