"""`strip` and `repair` as commands: each document of an input, changed and written in the form that it had."""

import os
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING, Any, NamedTuple

from eatif.base.documents import Document, is_named_lines
from eatif.base.errors import UsageError
from eatif.base.files import is_folder, names_a_file, refuse_overwriting
from eatif.base.gc_pause import gc_paused
from eatif.model.dumping import json_chunks
from eatif.pipeline.documents import documents_in_file, is_plain_file, trajectory_files
from eatif.pipeline.locate import Input, Scratch, as_local, is_url, locate
from eatif.pipeline.overwriting import write_export
from eatif.validation.check import lines_fault
from eatif.validation.identify import SAMPLE_LINES
from eatif.validation.report import Judged

if TYPE_CHECKING:
    from eatif.pipeline.folders import Skipped

Change = Callable[[Document], dict[str, Any]]


class Rewritten(NamedTuple):
    paths: list[str]
    skipped: "list[Skipped]"


@gc_paused
def rewrite(
    given: str, out: str, stdout: Callable[[Iterable[bytes]], object], change: Change, *, force: bool
) -> Rewritten:
    """Several files go to a folder, each at the path that it had in its own. `stdout` takes what goes to `-`."""
    out = as_local(out)
    with Scratch() as scratch:
        item = locate(given, scratch)
        files, skipped = ([item], []) if is_plain_file(given) else trajectory_files(item, scratch)
        to_folder = is_folder(out) or (len(files) > 1 and not names_a_file(out))
        if len(files) > 1 and not to_folder:
            raise UsageError(f"--out {out} is one file, and there are several; name a folder, as in out/")
        targets = [os.path.join(out, _relative_name(file, item)) if to_folder else out for file in files]
        inputs = {file.real for file in (item, *files)}
        for file, target in zip(files, targets, strict=True):
            with documents_in_file(file) as documents:
                chunks = _changed(documents, change, target)
                if target == "-":
                    stdout(chunks)
                elif is_url(target):
                    from eatif.pipeline.destination import file_destination

                    with file_destination(target, [file.name], force=force) as path:
                        write_export(path, chunks, force=force)
                else:
                    refuse_overwriting(target, [target] if os.path.realpath(target) in inputs else [file.path])
                    write_export(target, chunks, force=force)
    return Rewritten(targets, skipped)


def _relative_name(file: Input, root: Input) -> str:
    return os.path.basename(root.name) if file.name == root.name else file.name.removeprefix(root.name).lstrip("/\\")


def _changed(documents: Iterator[Document], change: Change, target: str) -> Iterator[bytes]:
    head = list(islice(documents, SAMPLE_LINES))
    if fault := lines_fault(head):
        Judged(Document(None, head[0].name), [fault]).refuse()
    indent = None if len(head) > 1 or is_named_lines(target) else 2
    for document in chain(head, documents):
        yield from json_chunks(change(document), indent, consume=True)
