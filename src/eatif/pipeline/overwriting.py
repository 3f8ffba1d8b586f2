"""An output takes the place of a file only if that is an earlier export of the same conversations."""

import os
from collections.abc import Callable, Iterable

from eatif.base.errors import OutputError
from eatif.base.files import StrPath, is_device, write_output

NO_EXPORT = "is no export of eatif"
OTHER_CONVERSATION = "holds a conversation that the new output does not"


def refusal(target: StrPath, reason: str) -> OutputError:
    return OutputError(f"{reason}, so it is not overwritten; choose another --out, or add --force", target)


def write_export(path: StrPath, chunks: Iterable[bytes], *, force: bool, first: Callable[[], object] = tuple) -> None:
    """`first` writes the files that it refers to, once it is certain to be written."""

    def approve(new_file: str) -> None:
        if not force and os.path.isfile(path) and os.path.getsize(path):
            _refuse_loss(path, new_file)
        first()

    if is_device(path):
        first()
    write_output(path, chunks, approve=approve)


def _refuse_loss(target: StrPath, new_file: str) -> None:
    """OutputError is raised if the target has content that the new file does not stand for."""
    import filecmp

    from eatif.pipeline.outlines import Index, outlines_in

    if filecmp.cmp(target, new_file, shallow=False):
        return
    index = None
    for old in outlines_in(target):
        if old is None:
            raise refusal(target, NO_EXPORT)
        index = index or Index(new_file)
        if not index.continues(old):
            raise refusal(target, OTHER_CONVERSATION)
