"""The one walk of folders and archives."""

import os
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from eatif.base import limits
from eatif.base.archives import Allowance, unpack
from eatif.base.documents import is_named_json
from eatif.base.errors import InputError
from eatif.formats.sources import claims_folder
from eatif.pipeline.locate import Input, Scratch, holds_archive
from eatif.readers.kit.reading import Log

STATE_FILE = ".eatif-state"

_TOOL_FOLDERS = frozenset({".git", ".hg", ".venv", ".nox", ".tox", ".mypy_cache", "node_modules", "__MACOSX"})


class Skipped(Struct, frozen=True):
    """A file or folder that was passed over."""

    path: str
    reason: str
    is_suspect: bool = False
    """It is named as a log is, and holds no JSON."""


def files_in(item: Input, scratch: Scratch) -> Iterator[Input | Skipped]:
    """Everything in it at any depth, in a fixed order, or the input itself if it is a file that is no archive.

    A folder that a source claims is one input. What cannot be listed or unpacked is an input with a problem.
    """
    if item.problem is None and os.path.isdir(item.path):
        return _walk(item, scratch, None, 0)
    if item.problem is None and holds_archive(item.path, is_named=True):
        return _unpacked(item, scratch, None, 0)
    return iter([item])


def _walk(root: Input, scratch: Scratch, allowance: Allowance | None, depth: int) -> Iterator[Input | Skipped]:
    refused: list[OSError] = []
    visited = set()
    for folder, folders, files in os.walk(root.path, onerror=refused.append, followlinks=True):
        if (real := os.path.realpath(folder)) in visited:
            folders.clear()
            continue
        visited.add(real)
        if claims_folder(Log(Path(folder))):
            folders.clear()
            yield root.beneath(folder)
            continue
        for name in sorted(_TOOL_FOLDERS.intersection(folders)):
            yield Skipped(root.beneath(os.path.join(folder, name)).name, "a tool's folder")
        folders[:] = sorted(set(folders) - _TOOL_FOLDERS)
        for name in sorted(set(files) - {STATE_FILE}):
            item = root.beneath(os.path.join(folder, name))
            if name.startswith("._"):  # macOS leaves one beside each file that it copies to a foreign disk
                yield Skipped(item.name, "macOS metadata")
            elif not os.path.isfile(item.path) and (os.path.exists(item.path) or not is_named_json(name)):
                yield Skipped(item.name, "not a file")  # a pipe would block
            elif holds_archive(item.path, is_named=False):
                yield from _unpacked(item, scratch, allowance, depth)
            else:
                yield item
    for error in refused:
        item = root.beneath(error.filename)
        yield replace(item, problem=InputError(f"cannot be read: {error.strerror}", item.name))


def _unpacked(archive: Input, scratch: Scratch, allowance: Allowance | None, depth: int) -> Iterator[Input | Skipped]:
    origin = archive.origin or os.path.realpath(archive.path)
    root = Input(path=scratch.folder(), name=archive.name, origin=origin)
    allowance = allowance or Allowance(archive.path)
    try:
        with archive.naming_errors():
            if depth == limits.MAX_ARCHIVE_DEPTH:
                raise InputError(f"is past the limit of {depth} archives within each other", archive.path)
            links = unpack(archive.path, root.path, allowance)
    except InputError as error:
        yield replace(archive, problem=error)
        return
    for name in links:
        item = root.beneath(os.path.join(root.path, name))
        if is_named_json(name):
            yield replace(item, problem=InputError("is a link, which an archive may not hold for JSON", item.name))
        else:
            yield Skipped(item.name, "not a file")
    yield from _walk(root, scratch, allowance, depth + 1)
