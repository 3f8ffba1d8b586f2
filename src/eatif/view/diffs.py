"""The diff of each call that edits. It adds up to the call's changed lines, or says why it does not."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

from msgspec import Struct

from eatif.export.actions import changed_files, patches_in
from eatif.model import edits
from eatif.model.extensions import extension_data
from eatif.model.walk import Exchange, text

_CONTEXT_LINES = 3
_LONGEST_REPLAY = 10**7
_GAP = "@⋯"
_UNIFIED_DIFF = r"(?m)^(?:--- .*\n\+\+\+ .*\n)?@@ .*(?:\n[-+ @\\].*)*"
_NUMBERED_LINE = re.compile(r"(?m)^ *(\d+)(?:→|\t|: ?|\| ?)(.*)$")


class Diff(Struct, omit_defaults=True, gc=False):
    lines: str
    """Each starts with `+`, `-`, a space, `@` for a gap, or `*` for a file's heading."""
    keys: list[str] = []
    """The arguments that it stands for."""
    omits_some: bool = False
    """Those arguments hold more than it shows, such as a script around a patch."""
    note: str | None = None


class Differ:
    """Is given each call of one trajectory in order, since an overwritten text is known only from earlier calls."""

    def __init__(self) -> None:
        self._unreplayed: dict[str, list[Exchange]] = defaultdict(list)
        self._texts: dict[str, str | None] = {}

    def diff(self, exchange: Exchange, counts: tuple[int, int] | None) -> Diff | None:
        """`counts` are the lines that the call is recorded to have added and removed."""
        facts = extension_data(exchange.call)
        category, path = facts.get("category"), facts.get("target")
        diff = self._best(exchange, path, counts) if counts or category == "edit" else None
        if path and category in ("read", "edit") and exchange.results and not exchange.is_error:
            self._unreplayed[path].append(exchange)
        return diff

    def _best(self, exchange: Exchange, path: str | None, counts: tuple[int, int] | None) -> Diff | None:
        lines, asked = _asked(exchange)
        if counts is None:
            asked.note = None if changed_files(exchange) else "Asked for, and not applied."
        elif edits.marked_lines(lines) != counts:
            for other, note in chain(_printed(text(exchange)), self._replayed(exchange, path)):
                if other and edits.marked_lines(other) == counts:
                    return Diff("\n".join(other), asked.keys, omits_some=True, note=note)
            asked.note = "The log counts +{} −{}, and does not hold every one of those lines.".format(*counts)
            if counts[1] and any(found.old is None for found in edits.replacements_in(exchange.call.arguments)):
                lines = [" " + line[1:] if line[0] == "+" else line for line in lines]
                asked.note = "The new text. The log counts +{} −{}, and lacks the text before.".format(*counts)
        asked.lines = "\n".join(lines)
        return asked if lines else None

    def _replayed(self, exchange: Exchange, path: str | None) -> Iterator[tuple[list[str], str]]:
        if path is None:
            return
        for earlier in self._unreplayed.pop(path, ()):
            self._texts[path] = _text_after(earlier, self._texts.get(path))
        before = self._texts.get(path)
        for old in () if before is None else (before, before + "\n"):  # a listing does not show the last newline
            if (new := _text_after(exchange, old)) is not None:
                lines = [line.removesuffix("\n") for line in edits.line_diff(_whole_lines(old), _whole_lines(new))]
                yield _near_changes(lines), "Against the file as the run last read or wrote it."


def edits_its_target(exchange: Exchange) -> bool:
    """Whether a call names its one file. The text that it writes there may itself be a patch."""
    target = extension_data(exchange.call).get("target")
    return target is not None and target in exchange.call.arguments.values()


def _asked(exchange: Exchange) -> tuple[list[str], Diff]:
    """The lines that the arguments spell out, and a diff that says which arguments those are."""
    arguments = exchange.call.arguments
    for key, value in () if edits_its_target(exchange) else arguments.items():
        if lines := [line for patch in patches_in({key: value}) for line in _patch_lines(patch)]:
            is_bare = isinstance(value, str) and value.lstrip().startswith("*** ") and "\n*** Move to:" not in value
            return lines, Diff("", [key], omits_some=not is_bare)
    replacements = edits.replacements_in(arguments)
    lines = [line for it in replacements for line in (_GAP, *edits.replacement_lines(it.old or "", it.new))]
    return lines[1:], Diff("", list(dict.fromkeys(key for found in replacements for key in found.keys)))


def _patch_lines(patch: str) -> Iterator[str]:
    for action, path, lines in edits.patched_files(patch):
        yield f"*{action} {path}"
        yield from _hunks(lines[:-1] if lines[-1:] == [""] else lines)


def _hunks(lines: list[str]) -> list[str]:
    return [line if line[:1] in ("+", "-", " ") else f"@{line}" if line else " " for line in lines]


def _printed(output: str) -> Iterator[tuple[list[str], str]]:
    note = "As the tool printed it."
    yield _hunks(edits.numbered_diff_lines(output)), note
    if "@@ " in output and (found := re.search(_UNIFIED_DIFF, output)):
        yield _hunks(edits.unified_diff_lines(found[0])), note


def _text_after(exchange: Exchange, before: str | None) -> str | None:
    """The text of a file after a call that read or changed it, if that can be told."""
    arguments = exchange.call.arguments
    if extension_data(exchange.call).get("category") == "read":
        numbered = _NUMBERED_LINE.findall(text(exchange))
        is_from_the_top = numbered and numbered[0][0] == "1" and not (before and arguments.get("limit"))
        return "\n".join(line for _, line in numbered) if is_from_the_top else before
    replacements = edits.replacements_in(arguments)
    for found in replacements:
        if not found.old:
            before = found.new
        elif before is None or not 0 < before.count(found.old) * (len(found.new) + 1) < _LONGEST_REPLAY:
            return None
        else:  # a tool refuses a text that occurs twice, unless it is to replace all
            before = before.replace(found.old, found.new)
    return before if replacements else None


def _whole_lines(content: str) -> list[str]:
    return re.findall(r"[^\n]*\n|[^\n]+", content)


def _near_changes(lines: list[str]) -> list[str]:
    changed = (at for at, line in enumerate(lines) if line[0] != " ")
    near = {at + step for at in changed for step in range(-_CONTEXT_LINES, _CONTEXT_LINES + 1)}
    return [line if at in near else _GAP for at, line in enumerate(lines) if at in near or at - 1 in near or not at]
