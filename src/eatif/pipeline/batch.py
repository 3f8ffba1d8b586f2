"""`convert_all`: many conversations, to a folder or to one file of lines, on every core."""

import os
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple, Unpack

from msgspec import Struct
from msgspec.structs import astuple

from eatif.base.brief import Brief
from eatif.base.files import StrPath, refuse_overwriting
from eatif.base.footprint import recording
from eatif.formats.sources import source_named
from eatif.formats.writers import Format, Writer, writer_named
from eatif.pipeline.conversion import check_format, convert_ref, refuse_findings
from eatif.pipeline.destination import destination, file_destination, stamp_of
from eatif.pipeline.discover import Coverage, Discovery, Ref, Worked
from eatif.pipeline.distinct import DistinctFiles, distinct_lines
from eatif.pipeline.indexing import common_folder, refuse_other_file, write_index
from eatif.pipeline.locate import Inputs, as_local, each_input, is_url
from eatif.pipeline.options import BatchOptions, ConvertOptions, settings_of, split_options
from eatif.pipeline.output import Conversion, as_part, save
from eatif.pipeline.overwriting import write_export
from eatif.pipeline.selection import Selector, refuse_empty_selection, selector_of
from eatif.pipeline.state import Made, State
from eatif.version import __version__

if TYPE_CHECKING:
    from eatif.redaction.redactor import Redactor


class Output(NamedTuple):
    """One output file of `convert_all`, and the input that it was made from."""

    input: str
    path: str


class Batch(Brief, Struct, kw_only=True):
    """The result of `convert_all`: the files that it wrote or kept, and what became of each input."""

    written: list[Output]
    up_to_date: list[Output]
    coverage: Coverage
    index: str | None = None
    """The file that lists the outputs, for a format that has one."""


class Rerun:
    """Spares a batch of URLs its download, if the stores list the same as when its outputs were made."""

    def __init__(self, inputs: Sequence[object]) -> None:
        self.listing = None
        urls = [given for given in inputs if isinstance(given, str) and is_url(as_local(given))]
        self.urls = ascii(urls)
        if urls and len(urls) == len(inputs):
            from eatif.pipeline.download import listing_of

            self.listing = listing_of(urls)

    def unchanged(
        self, out: StrPath, writer: Writer, options: ConvertOptions, selector: Selector, strict: bool
    ) -> Batch | None:
        if self.listing is None:
            return None
        with destination(out) as folder:
            state = State(folder, writer.key, _settings_text(writer, strict, options, selector))
            if not (found := state.current_batch(self.urls, self.listing)):
                return None
            outputs = sorted(Output(source, folder.shown(name)) for source, name in found[0])
            batch = Batch(written=[], up_to_date=outputs, coverage=found[1])
            if index := writer.encoder.batch_index:
                refuse_other_file(folder, index)
                batch.index = write_index(folder, index, state.rows(name for _, name in found[0]), found[1], options)
        return batch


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
    return write_all(paths, out, writer_named(format), options, strict=strict, force=force)


def write_all(
    paths: Inputs, out: StrPath, writer: Writer, options: BatchOptions, *, strict: bool, force: bool
) -> Batch:
    """Does the work of `convert_all` for any writer."""
    (content, parallel), selector = split_options(options), selector_of(options)
    check_format(writer, content)
    rerun = Rerun(paths := each_input(paths))
    if not force and (batch := rerun.unchanged(out, writer, content, selector, strict)):
        return batch
    with Discovery(paths, parallel, content.get("harness"), content.get("session_id"), selector) as found:
        return write_each(found, out, writer, content, rerun, strict=strict, force=force)


def write_each(
    found: Discovery,
    out: StrPath,
    writer: Writer,
    options: ConvertOptions,
    rerun: Rerun | None,
    *,
    strict: bool,
    force: bool,
) -> Batch:
    batch = Batch(written=[], up_to_date=[], coverage=found.coverage)
    done: list[Ref] = []
    names: list[str] = []
    index, root = writer.encoder.batch_index, common_folder(item.name for item in found.inputs)
    with destination(out) as folder:
        if found.refs:
            folder.prepare()
        if index and force:
            refuse_overwriting(folder.shown(index.name), found.names())
        elif index:
            refuse_other_file(folder, index)
        state = State(folder, writer.key, _settings_text(writer, strict, options, found.selector))
        identity = writer.encoder.identity
        distinct = DistinctFiles(folder, state, identity, found.coverage) if identity else None

        def stale(refs: list[Ref]) -> Iterator[Ref]:
            # The largest first, so that no core is left waiting for one at the end.
            refs = sorted(refs, key=lambda ref: -ref.weight)
            outputs = [(ref, None if force else state.current_output(ref)) for ref in refs]
            for ref, name in distinct.current_outputs(outputs) if distinct else outputs:
                if name:
                    done.append(ref)
                    names.append(name)
                    batch.up_to_date.append(Output(ref.name, folder.shown(name)))
                else:
                    yield ref

        work = partial(
            _save,
            folder=folder.folder,
            root=root,
            writer=writer,
            strict=strict,
            options=options,
            selector=found.selector,
        )
        try:
            for ref, made in found.run(work, choose=stale):
                if distinct and not distinct.settle(ref, made):
                    continue
                folder.publish([*made.media, *made.outputs])
                made.outputs |= folder.published(made.outputs)
                folder.remove(state.outdated(ref, made))
                state.record(ref, made)
                done.append(ref)
                names.append(next(reversed(made.outputs)))
                batch.written.append(Output(ref.name, folder.shown(names[-1])))
            if rerun and rerun.listing and not found.coverage.failures:
                state.record_batch(rerun.urls, rerun.listing, done, found.coverage)
        finally:
            state.save()
        if index:
            batch.index = write_index(folder, index, state.rows(names), found.coverage, options, root)
    if distinct:
        distinct.report()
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
    force: bool,
) -> None:
    """Write the lines of every conversation to one file, or hand their bytes to a function."""
    with ExitStack() as stack:
        path = "-" if callable(out) else stack.enter_context(file_destination(out, found.names(), force=force))
        folder = os.path.dirname(os.path.abspath(path))
        joined = os.path.basename(path).partition(".")[0].strip("-")
        work = partial(
            _lines, folder=folder, joined=joined, writer=writer, strict=strict, options=options, selector=found.selector
        )
        lines: Iterator[bytes] = (lines for _, lines in found.run(work))
        if identity := writer.encoder.identity:
            lines = distinct_lines(lines, identity, found.coverage.findings)
        if first := next(lines, None):  # when every input fails, an earlier file stays
            (out if callable(out) else partial(write_export, path, force=force))(chain([first], lines))
        else:
            refuse_empty_selection(found.coverage)


def _settings_text(writer: Writer, strict: bool, options: ConvertOptions, selector: Selector) -> str:
    """Whatever decides an output besides its input. A default reads the same whether or not it was given."""
    settings = settings_of(options)
    switches = (*astuple(settings.kept), settings.redaction, options.get("media", False) or writer.keeps_images, strict)
    switches += (options.get("subagent_files", False), selector, *["with rows"] * bool(writer.encoder.batch_index))
    return repr((__version__, settings.pricer.version, switches, options.get("harness"), options.get("session_id")))


def _converted(
    ref: Ref,
    writer: Writer,
    strict: bool,
    options: ConvertOptions,
    selector: Selector,
    redactor: "Redactor | None" = None,
) -> Conversion[Any]:
    if source_named(ref.source).names_media_freely:  # which one folder cannot hold, so they are named by hash
        options = options | {"media": True}
    conversion = convert_ref(ref, writer, options, redactor=redactor, selector=selector, only_to_write=True)
    if strict:
        refuse_findings(conversion, ref)
    return conversion


def _save(
    ref: Ref, folder: str, root: str, writer: Writer, strict: bool, options: ConvertOptions, selector: Selector
) -> Worked[Made]:
    index = writer.encoder.batch_index
    redactor = settings_of(options).redactor() if index else None
    with recording(ref.path, is_copy=bool(ref.origin)) as recorder:
        conversion = _converted(ref, writer, strict, options, selector, redactor)
    source = redactor.identifier(ref.label.removeprefix(root)) if redactor else ""
    row = index.row(conversion.trajectory, source) if index else None
    # No other input's output has this name.
    paths = save(conversion, os.path.join(folder, _name(conversion, ref) + writer.suffix), force=True, consume=True)
    media = {name: len(data) for name, data in conversion.media.items()}
    outputs = {path.name: stamp_of(path) for path in paths}
    return Made(recorder.footprint(), outputs, media, row=row), conversion.findings


def _name(conversion: Conversion[Any], ref: Ref) -> str:
    stem = conversion.stem
    # The ids of one database must stay apart as names, also on a disk that ignores case.
    if ref.session_id and ref.session_id.lower() != stem:
        stem += f"-{zlib.crc32(ascii(ref.session_id).encode()):08x}"
    return f"{stem}.{ref.mark}"


def _lines(
    ref: Ref, folder: str, joined: str, writer: Writer, strict: bool, options: ConvertOptions, selector: Selector
) -> Worked[bytes]:
    conversion = _converted(ref, writer, strict, options, selector)
    name = f"{joined}.{_name(conversion, ref)}".lstrip(".")
    return b"".join(as_part(conversion, folder, name, indent=None)), conversion.findings
