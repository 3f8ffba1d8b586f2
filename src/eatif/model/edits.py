"""Changed lines and their counts, from a diff, from a patch, or from the arguments of an edit tool."""

import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from eatif.model.transcript import FileChange

_OLD_AND_NEW_KEYS = (
    ("old_string", "new_string"),
    ("oldString", "newString"),
    ("old_str", "new_str"),
    ("oldText", "newText"),
    ("old_text", "new_text"),
    ("oldStr", "newStr"),
    ("TargetContent", "ReplacementContent"),
)
_CONTENT_KEYS = ("content", "contents", "file_text", "fileText", "insert_text", "new_source", "CodeContent")
_LIST_KEYS = ("edits", "ReplacementChunks")
_PATCH_KEYS = ("input", "patch", "patchText")
TEXT_KEYS = frozenset((*_CONTENT_KEYS, *_PATCH_KEYS, *(key for pair in _OLD_AND_NEW_KEYS for key in pair)))
"""The arguments of an edit that hold a file's text."""
_EXACT_DIFF_CELLS = 10**9


class Replacement(Struct, frozen=True):
    old: str | None
    """None for a text that is written whole."""
    new: str
    keys: tuple[str, ...]
    """The arguments that hold it."""


def line_count(text: str) -> int:
    return text.count("\n") + (not text.endswith("\n")) if text else 0


def marked_lines(lines: Iterable[str]) -> tuple[int, int]:
    """The added and removed lines of a hunk."""
    marks = Counter(line[:1] for line in lines)
    return marks["+"], marks["-"]


def unified_diff_lines(diff: str) -> list[str]:
    """`---` is a header only before `+++` and `@@`; elsewhere it is a removed line that began with two dashes."""
    return re.sub(r"(?m)^--- .*\n\+\+\+ .*\n(?=@@)", "", diff).split("\n")


def unified_diff_counts(diff: str) -> tuple[int, int]:
    return marked_lines(unified_diff_lines(diff))


def numbered_diff_lines(diff: str) -> list[str]:
    """Of a diff in which each line follows its old and new numbers and a bar."""
    return re.findall(r"(?m)(?:^|CDATA\[)[ \d]+\|(.+)", diff) if "|" in diff else []


def replacement_counts(old: str, new: str) -> tuple[int, int]:
    """As a minimal line diff counts them."""
    if not old or not new:
        return line_count(new), line_count(old)
    before, after = old.split("\n"), new.split("\n")
    common = _common_lines(before, after)
    return len(after) - common, len(before) - common


def replacement_lines(old: str, new: str) -> list[str]:
    """The diff that `replacement_counts` counts. Each line starts with `+`, `-` or a space."""
    if not old or not new:
        mark = "+" if new else "-"
        return [mark + line for line in (old or new).split("\n")[: line_count(old or new)]]
    lines = line_diff(old.split("\n"), new.split("\n"))
    return lines[:-1] if lines[-1] == " " else lines


def line_diff(before: list[str], after: list[str]) -> list[str]:
    """A minimal diff, with what it removes ahead of what it adds."""
    if len(before) * len(after) > _EXACT_DIFF_CELLS:
        return _unordered_diff(before, after)
    before, after = before[::-1], after[::-1]  # the table is read back from its end
    rows = list(_table_rows(before, after))
    lines, old, new = [], len(before), len(after)
    while old or new:
        if old and new and before[old - 1] == after[new - 1]:
            old, new = old - 1, new - 1
            lines.append(" " + before[old])
        elif old and rows[new] >> (old - 1) & 1:
            old -= 1
            lines.append("-" + before[old])
        else:
            new -= 1
            lines.append("+" + after[new])
    return lines


def _unordered_diff(before: list[str], after: list[str]) -> list[str]:
    def marked(lines: list[str], others: Counter[str], mark: str) -> Iterator[str]:
        for line in lines:
            others[line] -= 1
            yield (mark if others[line] < 0 else " ") + line

    removed = [line for line in marked(before, Counter(after), "-") if line[0] == "-"]
    return [*removed, *marked(after, Counter(before), "+")]


def _common_lines(before: list[str], after: list[str]) -> int:
    """The length of the longest common subsequence."""
    if len(before) * len(after) > _EXACT_DIFF_CELLS:  # ignoring the order keeps a huge edit linear
        return (Counter(before) & Counter(after)).total()
    shorter, longer = sorted((before, after), key=len)
    return len(shorter) - deque(_table_rows(shorter, longer), maxlen=1)[0].bit_count()


def _table_rows(across: list[str], down: list[str]) -> Iterator[int]:
    """The table of common lengths, a row to an integer. A bit is set where its line adds nothing to the length."""
    positions: dict[str, int] = {}
    for position, line in enumerate(across):
        positions[line] = positions.get(line, 0) | 1 << position
    yield (row := (everything := (1 << len(across)) - 1))
    for line in down:
        matches = row & positions.get(line, 0)
        yield (row := ((row + matches) | (row - matches)) & everything)


def patched_files(patch: str) -> Iterator[tuple[str, str, list[str]]]:
    """Each file of a patch in the `*** Begin Patch` form: what is done to it, its path, and its lines."""
    pieces = re.split(r"(?m)^\*\*\* (Add|Update|Delete) File: (.*)$", patch)
    for action, path, body in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        yield action, path.strip(), body.partition("\n*** End Patch")[0].split("\n")[1:]


def patch_changes(patch: str) -> list[FileChange]:
    return [FileChange(path, *marked_lines(lines)) for _, path, lines in patched_files(patch)]


def changes_in(arguments: dict[str, Any], path: str | None) -> list[FileChange]:
    """What an edit tool was asked to change. A whole-file write counts as added lines: the old text is unknown."""
    for key in _PATCH_KEYS:
        if isinstance(patch := arguments.get(key), str) and (changes := patch_changes(patch)):
            return changes
    counts = [replacement_counts(found.old or "", found.new) for found in replacements_in(arguments)]
    if not counts:  # as when a file is deleted, or the tool's arguments are not known
        return [FileChange(path, None, None)]
    return [FileChange(path, sum(added for added, _ in counts), sum(removed for _, removed in counts))]


def replacements_in(arguments: dict[str, Any]) -> list[Replacement]:
    """Those that the arguments of an edit tool spell out."""
    for key in _LIST_KEYS:
        if isinstance(edits := arguments.get(key), list):
            return [
                Replacement(found.old, found.new, (key, *found.keys)) for found in map(_replacement, edits) if found
            ]
    return [found] if (found := _replacement(arguments)) else []


def _replacement(edit: object) -> Replacement | None:
    if isinstance(edit, dict):
        for old_key, new_key in _OLD_AND_NEW_KEYS:
            if isinstance(new := edit.get(new_key), str):
                old = edit.get(old_key)
                return Replacement(old if isinstance(old, str) else "", new, (old_key, new_key))
        for key in _CONTENT_KEYS:
            if isinstance(content := edit.get(key), str):
                return Replacement(None, content, (key,))
    return None
