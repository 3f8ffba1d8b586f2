"""What `--out` means: one file, a file for each conversation, lines in one file, or a service."""

import os
import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from eatif.base.documents import is_named_lines
from eatif.base.errors import InputError, OutputError, UsageError
from eatif.base.files import names_a_file
from eatif.base.gc_pause import gc_paused
from eatif.formats.writers import Writer
from eatif.pipeline.choose import folder_of_one, only_conversation
from eatif.pipeline.conversion import check_format, convert_found, convert_ref, refuse_findings
from eatif.pipeline.discover import Coverage, Discovery, Ref, Worked
from eatif.pipeline.locate import as_local, is_url
from eatif.pipeline.options import BatchOptions, ConvertOptions, split_options
from eatif.pipeline.output import as_part, save
from eatif.pipeline.selection import selector_of
from eatif.pipeline.subagent_files import names_beside

if TYPE_CHECKING:
    from eatif.pipeline.batch import Batch

Stdout = Callable[[Iterable[bytes]], object]


class Delivered(Struct, frozen=True):
    coverage: Coverage
    path: str | None = None
    """The file that one conversation went to, or the service that all did."""
    batch: "Batch | None" = None
    """Where each conversation went to a file of its own."""
    is_joined: bool = False


def deliver(
    inputs: list[str], out: str, stdout: Stdout, writer: Writer, options: BatchOptions, *, strict: bool, force: bool
) -> Delivered:
    """`stdout` takes what goes to `-`."""
    (content, parallel), selector = split_options(options), selector_of(options)
    out = as_local(out)
    check_format(writer, content)
    if writer.encoder.send and re.match("(?i)https?://", out):
        with Discovery(inputs, parallel, content.get("harness"), content.get("session_id")) as found:
            return Delivered(found.coverage, _send_each(found, out, writer, content, strict))
    rerun = None
    if not names_a_file(out) and any(map(is_url, inputs)):
        from eatif.pipeline.batch import Rerun

        rerun = Rerun(inputs)
        if not force and (batch := rerun.unchanged(out, writer, content, selector, strict)):
            return Delivered(batch.coverage, batch=batch)
    with Discovery(inputs, parallel, content.get("harness"), content.get("session_id"), selector) as found:
        if _is_one(found, out, writer):
            return Delivered(found.coverage, _write_one(found, out, stdout, writer, content, strict, force))

        from eatif.pipeline.batch import write_each, write_joined

        if not names_a_file(out):
            batch = write_each(found, out, writer, content, rerun, strict=strict, force=force)
            return Delivered(found.coverage, batch=batch)
        if not _can_join(found, out, writer):
            ways = "a folder, as in out/" + (", or JSON Lines, as in out.jsonl" if writer.joins == "as lines" else "")
            raise UsageError(f"--out {out} is one file, and there are several conversations; name {ways}")
        write_joined(found, stdout if out == "-" else out, writer, content, strict=strict, force=force)
        return Delivered(found.coverage, is_joined=True)


def _send_each(found: Discovery, url: str, writer: Writer, options: ConvertOptions, strict: bool) -> str | None:
    """From this process, whose environment has the service's settings. Its first refusal ends the batch."""
    assert writer.encoder.send
    shown, sent = re.sub(r"(?<=//)[^/]*@|\?.*", "", url), 0
    chosen = [only_conversation(found)] if found.session_id else None
    work = partial(_document, writer=writer, options=options, strict=strict)
    for _, document in found.run(work, choose=lambda refs: chosen or refs):
        try:
            writer.encoder.send(document, url)
        except OutputError as error:
            raise OutputError(error.reason + f" ({sent:,} sent before this)" * bool(sent), shown) from None
        sent += 1
    return f"{sent:,} to {shown}" if sent > 1 else shown if sent else None


def _document(ref: Ref, writer: Writer, options: ConvertOptions, strict: bool) -> Worked[Any]:
    conversion = convert_ref(ref, writer, options)
    if strict:
        refuse_findings(conversion, ref)
    return conversion.trajectory, conversion.findings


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
    found: Discovery, out: str, stdout: Stdout, writer: Writer, options: ConvertOptions, strict: bool, force: bool
) -> str | None:
    ref = only_conversation(found)
    conversion = convert_found(ref, found, writer, options, only_to_write=True)
    found.coverage.findings += conversion.findings
    if strict and conversion.findings:
        found.fail(ref, InputError("not written, because --strict allows no finding", ref.name))
        return None
    if out == "-":
        stdout(as_part(conversion, ".", conversion.name, indent=2))
        return None
    if not is_url(out):
        return os.fspath(save(conversion, out, force=force, consume=True)[-1])
    from eatif.pipeline.destination import file_destination

    url = out if names_a_file(out) else f"{out.removesuffix('/')}/{conversion.name}{conversion.suffix}"
    force = force or (url != out and conversion.owns_its_name)
    beside = names_beside(url.rpartition("/")[2], conversion.trajectory) if writer.links_subagents else ()
    with file_destination(url, found.names(), force=force, beside=beside) as path:
        save(conversion, path, force=force, consume=True)
    return url
