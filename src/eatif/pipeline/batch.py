"""`convert_all`: folders and URLs of logs to a folder of trajectories, on every core."""

import os
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import chain
from typing import Any, NamedTuple, Unpack

import msgspec
from msgspec import Struct

from eatif.base.errors import InputError
from eatif.base.files import StrPath, write_file
from eatif.pipeline.conversion import ConvertOptions, convert, export_settings
from eatif.pipeline.destination import destination, file_destination
from eatif.pipeline.discover import Coverage, Source, Survey, Worked
from eatif.pipeline.locate import Paths, staged
from eatif.pipeline.output import SUFFIXES, Conversion, Format
from eatif.pipeline.state import State
from eatif.pipeline.workers import Parallel, Workers
from eatif.version import __version__


class BatchOptions(ConvertOptions, Parallel, total=False):
    """Those of `convert`, and where to run."""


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
    paths: Paths,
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
    content, parallel = split_options(options)
    settings = _settings_text(format, strict, content)
    with Workers(parallel) as workers, destination(out) as folder, staged(paths) as inputs:
        survey = Survey(inputs, workers, content.get("harness"))
        folder.prepare()
        state = State(folder, format, settings)
        batch = Batch(written=[], up_to_date=[], coverage=survey.coverage)
        stamps: dict[Source, str] = {}

        def stale(sources: list[Source]) -> Iterator[Source]:
            # The largest first, so that no core is left waiting for one at the end.
            for source in sorted(sources, key=lambda source: -source.weight):
                stamps[source] = state.stamp(source, survey.included_in(source))
                if not force and (name := state.current_output(source, stamps[source])):
                    batch.up_to_date.append(Output(source.name, folder.shown(name)))
                else:
                    yield source

        work = partial(_save, folder=folder.folder, format=format, strict=strict, options=content)
        try:
            for source, saved in survey.run(work, choose=stale):
                folder.publish(saved.names)
                state.record(source, stamps.pop(source), saved.files_read, saved.names)
                batch.written.append(Output(source.name, folder.shown(saved.names[-1])))
        finally:
            state.save()
    batch.written.sort()
    batch.up_to_date.sort()
    return batch


def join_chat_rows(
    paths: Paths,
    out: StrPath | Callable[[Iterable[bytes]], object],
    *,
    strict: bool = False,
    **options: Unpack[BatchOptions],
) -> Coverage:
    """Write the chat rows of every conversation to one file, or hand their bytes to a function."""
    content, parallel = split_options(options)
    export_settings("chat", content)
    with Workers(parallel) as workers, staged(paths) as inputs, ExitStack() as stack:
        survey = Survey(inputs, workers, content.get("harness"))
        path = "-" if callable(out) else stack.enter_context(file_destination(out, survey.names()))
        work = partial(_rows, media_folder=os.path.dirname(os.path.abspath(path)), strict=strict, options=content)
        rows = (rows for _, rows in survey.run(work))
        if first := next(rows, None):  # when every input fails, an earlier file stays
            (out if callable(out) else partial(write_file, path))(chain([first], rows))
    return survey.coverage


def split_options(options: BatchOptions) -> tuple[ConvertOptions, Parallel]:
    content: Any = {name: value for name, value in options.items() if name not in Parallel.__optional_keys__}
    parallel: Any = {name: value for name, value in options.items() if name in Parallel.__optional_keys__}
    if content.get("prices"):
        content["prices"] = os.path.abspath(content["prices"])
    return content, parallel


def options_for(source: Source, options: ConvertOptions) -> ConvertOptions:
    return options | {"harness": source.harness, "session_id": source.session_id or options.get("session_id")}


def _settings_text(format: Format, strict: bool, options: ConvertOptions) -> str:
    """Whatever decides an output besides its input. A default reads the same whether or not it was given."""
    settings = export_settings(format, options)
    switches = [value for value in msgspec.structs.astuple(settings) if isinstance(value, bool)]
    chosen = (options.get("harness"), options.get("session_id"))
    return repr((__version__, settings.pricer.version, settings.media.keep, switches, chosen, strict))


def _converted(source: Source, format: Format, strict: bool, options: ConvertOptions) -> Conversion[Any]:
    options = options_for(source, options)
    if source.harness == "atif":  # runs give their images the same names, which one folder cannot hold
        options["media"] = True
    conversion = convert(source.path, format=format, **options)
    if strict and conversion.findings:
        raise InputError(f"not written, because --strict allows no finding: {conversion.findings[0]}", source.path)
    return conversion


def _save(source: Source, folder: str, format: Format, strict: bool, options: ConvertOptions) -> Worked[_Saved]:
    conversion = _converted(source, format, strict, options)
    stem = conversion.stem
    # The ids of one database must stay apart as names, also on a disk that ignores case.
    if source.session_id and source.session_id.lower() != stem:
        stem += f"-{zlib.crc32(ascii(source.session_id).encode()):08x}"
    name = f"{stem}.{source.mark}{SUFFIXES[format]}"
    conversion.save(os.path.join(folder, name), consume=True)
    return _Saved([*conversion.media, name], [os.fspath(path) for path in conversion.inputs]), conversion.findings


def _rows(source: Source, media_folder: str, strict: bool, options: ConvertOptions) -> Worked[bytes]:
    conversion = _converted(source, "chat", strict, options)
    conversion.save_media(media_folder)
    return b"".join(conversion.chunks()), conversion.findings
