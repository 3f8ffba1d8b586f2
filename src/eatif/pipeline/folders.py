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
from eatif.base.spill import SpilledDict
from eatif.formats.sources import claims_folder
from eatif.pipeline.locate import Input, Scratch, holds_archive, input_at
from eatif.readers.kit.reading import Log

if TYPE_CHECKING:
    from eatif.base.archives import Allowance

STATE_FILE = ".eatif-state"
CACHE_FILE = "eatif-stats.cache"
_OWN_FILES = frozenset({STATE_FILE, CACHE_FILE, f"{CACHE_FILE}-journal"})

# A folder that a source claims holds one of these, so the others are spared the sources' questions.
RUN_MARKS = frozenset({"config.json", "result.json", "run.json", "events.jsonl", "eval_result.json", "origin_log"})

TOOL_FOLDERS = frozenset({".git", ".hg", ".venv", ".nox", ".tox", ".mypy_cache", "node_modules", "__MACOSX"})

_Entry = tuple[bool, bool, str | None]
"""Whether it is a folder to search, whether it is a link, and why it is skipped."""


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
    for number, absent in enumerate(scratch.uncopied.get(item.path, ())):
        if absent.is_failure:
            problem = InputError(absent.reason, absent.name)
            yield replace(input_at(f"{item.path}.{number}", absent.name, origin=absent.name), problem=problem)
        else:
            yield Skipped(absent.name, absent.reason)


def _walk(
    root: Input, scratch: Scratch, allowance: "Allowance | None", depth: int, as_runs: bool
) -> Iterator[Input | Skipped]:
    waiting, visited = [iter([root])], SpilledDict[bool]()
    while waiting:
        if (folder := next(waiting[-1], None)) is None:
            waiting.pop()
            continue
        if not visited.add(folder.real, True):
            continue
        entries: SpilledDict[_Entry] = SpilledDict()
        problem = None
        try:
            may_be_run = _list(folder.path, entries)
        except OSError as error:
            may_be_run, problem = True, InputError(f"cannot be read: {error.strerror}", folder.name)
        if may_be_run and claims_folder(Log(folder.path), as_runs=as_runs):
            yield folder
        elif problem:
            yield replace(folder, problem=problem)
        else:
            for item, reason in _items(folder, entries, folders=False):
                if reason:
                    yield Skipped(item.name, reason)
                elif holds_archive(item.path, is_named=False):
                    yield from _unpacked(item, scratch, allowance, depth, as_runs)
                else:
                    yield item
            waiting.append(item for item, _ in _items(folder, entries, folders=True))


def _list(folder: str, entries: SpilledDict[_Entry]) -> bool:
    """Adds what a folder holds to `entries`, and gives whether one of the names may mark a run."""
    may_be_run = False
    with os.scandir(folder) as listing:
        for entry in listing:
            if (name := entry.name) not in _OWN_FILES:
                reason = _reason_to_skip(entry)
                entries.add(name, (not reason and entry.is_dir(), entry.is_symlink(), reason))
                may_be_run |= name.lower() in RUN_MARKS
    return may_be_run


def _items(folder: Input, entries: SpilledDict[_Entry], *, folders: bool) -> Iterator[tuple[Input, str | None]]:
    """Gives the folders or the rest, by name, each with the reason to skip it."""
    path, real = os.path.join(folder.path, ""), os.path.join(folder.real, "")
    for name, (is_folder, is_link, reason) in entries.sorted_items():
        if is_folder == folders:
            yield folder.beneath(path + name, None if is_link else real + name), reason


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
