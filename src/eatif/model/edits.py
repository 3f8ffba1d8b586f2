"""Counts of changed lines, from a diff, from a patch, or from the arguments of an edit tool."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from eatif.model.transcript import FileChange

OLD_AND_NEW_KEYS = (
    ("old_string", "new_string"),
    ("oldString", "newString"),
    ("old_str", "new_str"),
    ("oldText", "newText"),
    ("old_text", "new_text"),
)
CONTENT_KEYS = ("content", "contents", "file_text", "fileText", "insert_text", "new_source")
PATCH_KEYS = ("input", "patch", "patchText")
_EXACT_DIFF_CELLS = 10**9


def line_count(text: str) -> int:
    return text.count("\n") + (not text.endswith("\n")) if text else 0


def marked_lines(lines: Iterable[str]) -> tuple[int, int]:
    """The added and removed lines of a hunk."""
    marks = Counter(line[:1] for line in lines)
    return marks["+"], marks["-"]


def unified_diff_counts(diff: str) -> tuple[int, int]:
    """`---` is a header only before `+++` and `@@`; elsewhere it is a removed line that began with two dashes."""
    return marked_lines(re.sub(r"(?m)^--- .*\n\+\+\+ .*\n(?=@@)", "", diff).split("\n"))


def replacement_counts(old: str, new: str) -> tuple[int, int]:
    """As a minimal line diff counts them."""
    if not old or not new:
        return line_count(new), line_count(old)
    before, after = old.split("\n"), new.split("\n")
    common = _common_lines(before, after)
    return len(after) - common, len(before) - common


def _common_lines(before: list[str], after: list[str]) -> int:
    """The length of the longest common subsequence, with a row of the table held as the bits of one integer."""
    if len(before) * len(after) > _EXACT_DIFF_CELLS:  # ignoring the order keeps a huge edit linear
        return (Counter(before) & Counter(after)).total()
    shorter, longer = sorted((before, after), key=len)
    positions: dict[str, int] = {}
    for position, line in enumerate(shorter):
        positions[line] = positions.get(line, 0) | 1 << position
    row = everything = (1 << len(shorter)) - 1
    for line in longer:
        matches = row & positions.get(line, 0)
        row = ((row + matches) | (row - matches)) & everything
    return len(shorter) - row.bit_count()


def patch_changes(patch: str) -> list[FileChange]:
    """The files of a patch in the `*** Begin Patch` form."""
    pieces = re.split(r"(?m)^\*\*\* (?:Add|Update|Delete) File: (.*)$", patch)
    bodies = zip(pieces[1::2], pieces[2::2], strict=True)
    return [FileChange(path.strip(), *marked_lines(body.split("\n"))) for path, body in bodies]


def changes_in(arguments: dict[str, Any], path: str | None) -> list[FileChange]:
    """What an edit tool was asked to change. A whole-file write counts as added lines: the old text is unknown."""
    for key in PATCH_KEYS:
        if isinstance(patch := arguments.get(key), str) and (changes := patch_changes(patch)):
            return changes
    edits = arguments.get("edits")
    counts = [_edit_counts(edit) for edit in (edits if isinstance(edits, list) else [arguments])]
    return [FileChange(path, sum(added for added, _ in counts), sum(removed for _, removed in counts))]


def _edit_counts(edit: object) -> tuple[int, int]:
    if isinstance(edit, dict):
        for old_key, new_key in OLD_AND_NEW_KEYS:
            if isinstance(new := edit.get(new_key), str):
                old = edit.get(old_key)
                return replacement_counts(old if isinstance(old, str) else "", new)
        for key in CONTENT_KEYS:
            if isinstance(content := edit.get(key), str):
                return line_count(content), 0
    return 0, 0
