"""Copies files as they are, each in full or not at all."""

import os
import shutil
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from eatif.base.errors import OutputError
from eatif.base.files import is_inside, replacing, write_file


def files_under(folder: Path, skipped: Collection[Path]) -> list[Path]:
    """By relative path. A link to a folder is listed as a file would be, and so is a folder that cannot be listed."""
    real = {os.path.realpath(path) for path in skipped}
    found: list[Path] = []
    refused: list[OSError] = []
    for parent, folders, files in os.walk(folder, onerror=refused.append):
        folders[:] = [name for name in folders if os.path.realpath(os.path.join(parent, name)) not in real]
        links = [name for name in folders if os.path.islink(os.path.join(parent, name))]
        found += [Path(parent, name) for name in files + links]
    found += [Path(error.filename) for error in refused]
    return sorted(path.relative_to(folder) for path in found)


def is_collectable(folder: Path, name: Path) -> bool:
    """An agent made these files, so a link among them must not lead elsewhere. A pipe would block."""
    return os.path.isfile(folder / name) and is_inside(folder / name, folder) and os.access(folder / name, os.R_OK)


def copy_file(source: Path, target: Path) -> int:
    """Returns its size."""
    with open(source, "rb") as original, replacing(target, durable=True) as copy:
        shutil.copyfileobj(original, copy)
        size = copy.tell()
    with suppress(OSError):
        os.chmod(target, os.stat(source).st_mode & 0o777)
    return size


def copy_files(folder: Path, names: list[Path], target: Path) -> dict[str, int]:
    """The counts that ALE's events have. As there, a file that cannot be copied leaves a note in its place."""
    counts = {"files": 0, "bytes": 0, "errors": 0}
    for name in names:
        if is_collectable(folder, name):
            with suppress(OSError, OutputError):
                counts["bytes"] += copy_file(folder / name, target / name)
                counts["files"] += 1
                continue
        counts["errors"] += 1
        with suppress(OutputError):
            note = os.fsencode(f"vm_path={folder / name}\nreason=download_failed\n")
            write_file(target / f"{name}.unreadable", [note])
    return counts
