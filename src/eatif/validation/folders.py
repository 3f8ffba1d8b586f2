"""The files of a folder that may be trajectories."""

import os
import re

from eatif.base.files import StrPath
from eatif.validation.check import Report, report_of
from eatif.validation.identify import not_a_trajectory

_NAME = re.compile(r"\.(json|jsonl|ndjson)(\.gz|\.zst)?$", re.IGNORECASE)
TOOL_FOLDERS = frozenset({".git", ".hg", ".venv", ".nox", ".tox", ".mypy_cache", "node_modules", "__MACOSX"})


def is_candidate(name: str) -> bool:
    """By its name alone. macOS leaves a `._` file beside each file that it copies to a foreign disk."""
    return bool(_NAME.search(name)) and not os.path.basename(name).startswith("._")


def candidates(folder: StrPath) -> list[str]:
    """At any depth, in a fixed order. Links to folders are not followed.

    An ALE run directory is one candidate, and so is a folder that cannot be listed, which then gets its report.
    """
    from eatif.formats.ale.directory import is_run_directory

    found: list[str] = []
    refused: list[OSError] = []
    for parent, folders, files in os.walk(folder, onerror=refused.append):
        if is_run_directory(parent):
            found.append(parent)
            folders.clear()
            continue
        folders[:] = sorted(set(folders) - TOOL_FOLDERS)
        paths = [os.path.join(parent, name) for name in sorted(files) if is_candidate(name)]
        found += [path for path in paths if os.path.isfile(path) or not os.path.exists(path)]  # a pipe would block
    return found + [error.filename for error in refused]


def empty_folder_report(folder: str) -> Report:
    """A search that finds nothing fails, so that a wrong path cannot pass in CI."""
    return report_of([not_a_trajectory("a folder that holds none")], None, folder)
