"""The one walk of folders and archives."""

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from eatif.base import limits
from eatif.base.brief import Brief
from eatif.base.documents import is_named_json
from eatif.base.errors import InputError
from eatif.formats.sources import claims_folder
from eatif.pipeline.locate import Input, Scratch, holds_archive, input_at
from eatif.readers.kit.reading import Log

if TYPE_CHECKING:
    from eatif.base.archives import Allowance

STATE_FILE = ".eatif-state"

TOOL_FOLDERS = frozenset({".git", ".hg", ".venv", ".nox", ".tox", ".mypy_cache", "node_modules", "__MACOSX"})


class Skipped(Brief, Struct, frozen=True):
    """A file or folder that was passed over."""

    path: str
    reason: str
    is_suspect: bool = False
    """It is named as a log is, and holds no JSON."""


def files_in(item: Input, scratch: Scratch, *, as_runs: bool = False) -> Iterator[Input | Skipped]:
    """Everything in it at any depth, in a fixed order, or the input itself if it is a file that is no archive.

    A folder that a source claims is one input, but a Harbor trial only `as_runs`: its files are documents of their own.
    What cannot be listed or unpacked is an input with a problem.
    """
    if item.problem is None and os.path.isdir(item.path):
        yield from _walk(item, scratch, None, 0, as_runs)
    elif item.problem is None and holds_archive(item.path, is_named=True):
        yield from _unpacked(item, scratch, None, 0, as_runs)
    else:
        yield item
    for number, (name, reason, is_failure) in enumerate(scratch.uncopied.get(item.path, ())):
        if is_failure:
            yield replace(input_at(f"{item.path}.{number}", name, origin=name), problem=InputError(reason, name))
        else:
            yield Skipped(name, reason)


def _walk(
    root: Input, scratch: Scratch, allowance: "Allowance | None", depth: int, as_runs: bool
) -> Iterator[Input | Skipped]:
    waiting, visited = [root], set()
    while waiting:
        if (folder := waiting.pop()).real in visited:
            continue
        visited.add(folder.real)
        if claims_folder(Log(folder.path), as_runs=as_runs):
            yield folder
            continue
        try:
            entries = sorted(os.scandir(folder.path), key=lambda entry: entry.name)
        except OSError as error:
            yield replace(folder, problem=InputError(f"cannot be read: {error.strerror}", folder.name))
            continue
        folders = []
        for entry in (entry for entry in entries if entry.name != STATE_FILE):
            is_link = entry.is_symlink()
            item = folder.beneath(entry.path, None if is_link else os.path.join(folder.real, entry.name))
            if reason := _reason_to_skip(entry):
                yield Skipped(item.name, reason)
            elif os.path.isdir(entry) if is_link else entry.is_dir():
                folders.append(item)
            elif holds_archive(item.path, is_named=False):
                yield from _unpacked(item, scratch, allowance, depth, as_runs)
            else:
                yield item
        waiting += reversed(folders)


def _reason_to_skip(entry: os.DirEntry[str]) -> str | None:
    if entry.name in TOOL_FOLDERS:
        return "a tool's folder"
    if entry.name.startswith("._"):  # macOS leaves one beside each file that it copies to a foreign disk
        return "macOS metadata"
    try:
        is_readable = entry.is_file() or entry.is_dir()
    except OSError:  # a link to itself
        is_readable = False
    # A pipe would block. A broken link that is named as JSON must fail.
    return None if is_readable or (is_named_json(entry.name) and not os.path.exists(entry)) else "not a file"


def _unpacked(
    archive: Input, scratch: Scratch, allowance: "Allowance | None", depth: int, as_runs: bool
) -> Iterator[Input | Skipped]:
    from eatif.base.archives import Allowance, unpack

    root = input_at(scratch.folder(), archive.name, origin=archive.origin or archive.real)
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
    yield from _walk(root, scratch, allowance, depth + 1, as_runs)
