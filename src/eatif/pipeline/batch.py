"""`convert_all`: many conversations, to a folder or to one file of lines, on every core."""

import os
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import chain
from typing import Any, NamedTuple, Unpack

from msgspec import Struct
from msgspec.structs import astuple

from eatif.base.errors import InputError
from eatif.base.files import StrPath, write_output
from eatif.formats.sources import source_named
from eatif.formats.writers import Format, Writer, writer_named
from eatif.pipeline.conversion import convert_ref
from eatif.pipeline.destination import destination, file_destination
from eatif.pipeline.discover import Coverage, Discovery, Ref, Worked
from eatif.pipeline.locate import Inputs
from eatif.pipeline.options import BatchOptions, ConvertOptions, settings_of, split_options
from eatif.pipeline.output import Conversion, save
from eatif.pipeline.state import State
from eatif.version import __version__


class Output(NamedTuple):
    input: str
    path: str


class Batch(Struct, kw_only=True):
    """What a batch did."""

    written: list[Output]
    up_to_date: list[Output]
    coverage: Coverage


class _Saved(Struct):
    names: list[str]
    """The media, and then the trajectory."""
    files_read: list[str]


def convert_all(
    paths: Inputs,
    out: StrPath = ".",
    *,
    format: Format = "eatif",
    strict: bool = False,
    force: bool = False,
    **options: Unpack[BatchOptions],
) -> Batch:
    """Write each conversation to a file of its own in the folder `out`. One that fails does not stop the others.

    With `strict`, any finding fails its input. With `force`, outputs that are up to date are written again.
    """
    writer, (content, parallel) = writer_named(format), split_options(options)
    with Discovery(paths, parallel, content.get("harness"), content.get("session_id")) as found:
        return write_each(found, out, writer, content, strict=strict, force=force)


def write_each(
    found: Discovery, out: StrPath, writer: Writer, options: ConvertOptions, *, strict: bool, force: bool
) -> Batch:
    batch = Batch(written=[], up_to_date=[], coverage=found.coverage)
    stamps: dict[Ref, str] = {}
    with destination(out) as folder:
        if found.refs:
            folder.prepare()
        state = State(folder, writer.key, _settings_text(writer, strict, options))

        def stale(refs: list[Ref]) -> Iterator[Ref]:
            # The largest first, so that no core is left waiting for one at the end.
            for ref in sorted(refs, key=lambda ref: -ref.weight):
                stamps[ref] = state.stamp(ref, found.included_in(ref))
                if not force and (name := state.current_output(ref, stamps[ref])):
                    batch.up_to_date.append(Output(ref.name, folder.shown(name)))
                else:
                    yield ref

        work = partial(_save, folder=folder.folder, writer=writer, strict=strict, options=options)
        try:
            for ref, saved in found.run(work, choose=stale):
                folder.publish(saved.names)
                state.record(ref, stamps.pop(ref), saved.files_read, saved.names)
                batch.written.append(Output(ref.name, folder.shown(saved.names[-1])))
        finally:
            state.save()
    batch.written.sort()
    batch.up_to_date.sort()
    return batch


def write_joined(
    found: Discovery,
    out: StrPath | Callable[[Iterable[bytes]], object],
    writer: Writer,
    options: ConvertOptions,
    *,
    strict: bool,
) -> None:
    """Write the lines of every conversation to one file, or hand their bytes to a function."""
    with ExitStack() as stack:
        path = "-" if callable(out) else stack.enter_context(file_destination(out, found.names()))
        folder = os.path.dirname(os.path.abspath(path))
        work = partial(_lines, media_folder=folder, writer=writer, strict=strict, options=options)
        lines = (lines for _, lines in found.run(work))
        if first := next(lines, None):  # when every input fails, an earlier file stays
            (out if callable(out) else partial(write_output, path))(chain([first], lines))


def _settings_text(writer: Writer, strict: bool, options: ConvertOptions) -> str:
    """Whatever decides an output besides its input. A default reads the same whether or not it was given."""
    settings = settings_of(options)
    switches = (*astuple(settings.kept), settings.redact, options.get("media", False) or writer.keeps_images, strict)
    return repr((__version__, settings.pricer.version, switches, options.get("harness"), options.get("session_id")))


def _converted(ref: Ref, writer: Writer, strict: bool, options: ConvertOptions) -> Conversion[Any]:
    if source_named(ref.source).names_media_freely:  # which one folder cannot hold, so they are named by hash
        options = options | {"media": True}
    conversion = convert_ref(ref, writer, options)
    if strict and conversion.findings:
        raise InputError(f"not written, because --strict allows no finding: {conversion.findings[0]}", ref.name)
    return conversion


def _save(ref: Ref, folder: str, writer: Writer, strict: bool, options: ConvertOptions) -> Worked[_Saved]:
    conversion = _converted(ref, writer, strict, options)
    stem = conversion.stem
    # The ids of one database must stay apart as names, also on a disk that ignores case.
    if ref.session_id and ref.session_id.lower() != stem:
        stem += f"-{zlib.crc32(ascii(ref.session_id).encode()):08x}"
    name = f"{stem}.{ref.mark}{writer.suffix}"
    save(conversion, os.path.join(folder, name), consume=True)
    return _Saved([*conversion.media, name], [os.fspath(path) for path in conversion.inputs]), conversion.findings


def _lines(ref: Ref, media_folder: str, writer: Writer, strict: bool, options: ConvertOptions) -> Worked[bytes]:
    conversion = _converted(ref, writer, strict, options)
    conversion.save_media(media_folder)
    return b"".join(conversion.chunks(indent=None, consume=True)), conversion.findings
