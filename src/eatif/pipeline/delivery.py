"""What `--out` means: one file, a file for each conversation, or lines in one file."""

import os
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from eatif.base.documents import is_named_lines
from eatif.base.errors import InputError, UsageError
from eatif.base.files import names_a_file
from eatif.base.gc_pause import gc_paused
from eatif.formats.writers import Writer
from eatif.pipeline.choose import folder_of_one, only_conversation
from eatif.pipeline.conversion import convert_found
from eatif.pipeline.discover import Coverage, Discovery
from eatif.pipeline.locate import Inputs, as_local, is_url
from eatif.pipeline.options import BatchOptions, ConvertOptions, split_options
from eatif.pipeline.output import save

if TYPE_CHECKING:
    from eatif.pipeline.batch import Batch

Stdout = Callable[[Iterable[bytes]], object]


class Delivered(NamedTuple):
    coverage: Coverage
    path: str | None = None
    """The file that one conversation went to."""
    batch: "Batch | None" = None
    """Where each conversation went to a file of its own."""
    is_joined: bool = False


def deliver(
    inputs: Inputs, out: str, stdout: Stdout, writer: Writer, options: BatchOptions, *, strict: bool, force: bool
) -> Delivered:
    """`stdout` takes what goes to `-`."""
    content, parallel = split_options(options)
    out = as_local(out)
    with Discovery(inputs, parallel, content.get("harness"), content.get("session_id")) as found:
        if _is_one(found, out, writer):
            return Delivered(found.coverage, _write_one(found, out, stdout, writer, content, strict))

        from eatif.pipeline.batch import write_each, write_joined

        if not names_a_file(out):
            return Delivered(found.coverage, batch=write_each(found, out, writer, content, strict=strict, force=force))
        if not _can_join(found, out, writer):
            ways = "a folder, as in out/" + (", or JSON Lines, as in out.jsonl" if writer.joins == "as lines" else "")
            raise UsageError(f"--out {out} is one file, and there are several conversations; name {ways}")
        write_joined(found, stdout if out == "-" else out, writer, content, strict=strict)
        return Delivered(found.coverage, is_joined=True)


def _is_one(found: Discovery, out: str, writer: Writer) -> bool:
    """Whether to write one conversation by itself, and not as a batch."""
    if found.session_id:
        return True
    if len(found.refs) > 1 or (found.refs and found.errors and not names_a_file(out)):
        return False
    first, *others = found.inputs
    is_file = not others and not os.path.isdir(first.path) and all(ref.is_named for ref in found.refs)
    if is_file or not writer.is_batch_of_one or (folder_of_one(found) and found.refs):
        return True
    return names_a_file(out) and not _can_join(found, out, writer)


def _can_join(found: Discovery, out: str, writer: Writer) -> bool:
    is_lines = is_named_lines(out) or (out == "-" and any(ref.line for ref in found.refs))
    return writer.joins == "always" or (writer.joins == "as lines" and is_lines)


@gc_paused
def _write_one(
    found: Discovery, out: str, stdout: Stdout, writer: Writer, options: ConvertOptions, strict: bool
) -> str | None:
    ref = only_conversation(found)
    conversion = convert_found(ref, found, writer, options)
    found.coverage.findings += conversion.findings
    if strict and conversion.findings:
        found.fail(ref, InputError("not written, because --strict allows no finding", ref.name))
        return None
    if out == "-":
        conversion.save_media(".")
        stdout(conversion.chunks(consume=True))
        return None
    if not is_url(out):
        return os.fspath(save(conversion, out, consume=True))
    from eatif.pipeline.destination import file_destination

    url = out if names_a_file(out) else f"{out.removesuffix('/')}/{conversion.name}{conversion.suffix}"
    with file_destination(url, [item.name for item in found.inputs]) as path:
        save(conversion, path, consume=True)
    return url
