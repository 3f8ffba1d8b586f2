"""The file that lists a batch's outputs, for a format that has one."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import takewhile

from eatif.base.files import write_file
from eatif.formats.contracts import Index
from eatif.pipeline.destination import Destination
from eatif.pipeline.discover import Coverage, Failure
from eatif.pipeline.options import ConvertOptions, Settings, settings_of
from eatif.pipeline.overwriting import NO_EXPORT, refusal

_MARK_WITHIN = 4096


def common_folder(names: Iterable[str]) -> str:
    """Gives the start that these paths share, up to a slash. A page leaves it out, since it may be passed on."""
    folders = [re.findall(r"[^/\\]*[/\\]", name.rstrip("/\\")) for name in names]
    levels = takewhile(lambda level: len(set(level)) == 1, zip(*folders, strict=False))
    return "".join(level[0] for level in levels)


def refuse_other_file(folder: Destination, index: Index) -> None:
    """Raises OutputError if the folder has a file of the index's name that is no such index."""
    if folder.size(index.name) and index.mark not in _present(folder, index)[:_MARK_WITHIN]:
        raise refusal(folder.shown(index.name), NO_EXPORT)


def write_index(
    folder: Destination, index: Index, rows: dict[str, str], coverage: Coverage, options: ConvertOptions, root: str = ""
) -> str:
    """Writes it, unless it is there as it should be, and gives its path."""
    settings = settings_of(options)
    failures = [_as_shown(failure, root, settings) for failure in coverage.failures]
    content = b"".join(index.chunks(rows, failures, coverage.unselected))
    if folder.size(index.name) != len(content) or _present(folder, index) != content:
        write_file(os.path.join(folder.folder, index.name), [content])
        folder.publish([index.name])
    return folder.shown(index.name)


def _present(folder: Destination, index: Index) -> bytes:
    with suppress(OSError):
        return folder.read(index.name)
    return b""


def _as_shown(failure: Failure, root: str, settings: Settings) -> tuple[str, str | None]:
    """A message may quote any of an input's text, so it is dropped where an option hides some of that."""
    redactor = settings.redactor()
    redactor.learn(failure.path)
    name, reason = redactor.value([text.removeprefix(root) for text in failure])
    return name, reason if settings.kept.is_everything and not redactor.is_extended else None
