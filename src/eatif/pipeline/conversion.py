"""`convert`: any input that eatif reads, to any format that it writes."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypedDict, Unpack, overload

from eatif.base import limits
from eatif.base.errors import InputError, NoConversationError, UsageError
from eatif.base.files import StrPath
from eatif.base.gc_pause import gc_paused
from eatif.export.exporter import assemble, reassemble
from eatif.export.options import Options
from eatif.export.pricing import Pricer
from eatif.formats.sources import read_source
from eatif.model.media import Media
from eatif.model.transcript import Transcript
from eatif.pipeline.output import SUFFIXES, Conversion, Format, output_name
from eatif.readers.kit.reading import Log, Reading
from eatif.validation.check import require_valid
from eatif_generated.atif import Trajectory

if TYPE_CHECKING:
    from eatif_generated import ale


class ConvertOptions(TypedDict, total=False):
    """The keyword arguments of `convert`, apart from `format`."""

    harness: str | None
    """The harness that wrote the log. By default its content tells."""
    session_id: str | None
    """Which conversation to read from a file that holds several."""
    reasoning: bool
    tool_output: bool
    subagents: bool
    redact: bool
    """These four are on by default."""
    media: bool
    """Refer to images by relative path, and write them beside the output."""
    prices: StrPath | None
    """A JSON file of prices that take the place of the snapshot's."""


@overload
def convert(
    path: StrPath, *, format: Literal["eatif", "atif", "chat"] = "eatif", **options: Unpack[ConvertOptions]
) -> Conversion[Trajectory]: ...
@overload
def convert(
    path: StrPath, *, format: Literal["ale"], **options: Unpack[ConvertOptions]
) -> "Conversion[ale.Trajectory]": ...
@overload
def convert(path: StrPath, *, format: Format, **options: Unpack[ConvertOptions]) -> Conversion[Any]: ...
def convert(path: StrPath, *, format: Format = "eatif", **options: Unpack[ConvertOptions]) -> Conversion[Any]:
    """Read a harness log, an ATIF or EATIF file, or an ALE trajectory or run directory. Nothing is written yet."""
    return convert_with(path, format, export_settings(format, options), options)


def convert_with(path: StrPath, format: Format, settings: Options, options: ConvertOptions) -> Conversion[Any]:
    log, reading = Log(Path(path)), Reading(settings.media, options.get("session_id"))
    try:
        with gc_paused():
            trajectory, name = _exported(log, reading, settings, options.get("harness"), extended=format != "atif")
            require_valid(trajectory, str(path))  # here, where it can reuse the transcript's memory
            document, files = _in_format(trajectory, format, settings.media.referred_to(trajectory), log)
    except RecursionError:
        raise InputError(limits.TOO_DEEP, log.path) from None
    return Conversion(document, reading.findings, format, name, files, [log.path, *reading.paths])


def _exported(
    log: Log, reading: Reading, settings: Options, harness: str | None, extended: bool
) -> tuple[Trajectory, tuple[str, str]]:
    source = read_source(log, reading, harness)
    if reading.session_id not in (None, source.session_id):
        raise InputError(f'holds the conversation "{source.session_id}", and not "{reading.session_id}"', log.path)
    if isinstance(source, Transcript):
        trajectory = assemble(source, settings, extended=extended, name=str(log.path))
        return trajectory, output_name(trajectory.session_id, log.path, source.form)
    is_log = log.path.is_dir() or harness == "terminus-2"
    return reassemble(source, settings, extended=extended, is_log=is_log), output_name(None, log.path, "atif")


def _in_format(
    trajectory: Trajectory, format: Format, media: dict[str, bytes], log: Log
) -> tuple[Any, dict[str, bytes]]:
    if format == "ale":
        from eatif.formats.ale.writing import to_ale

        return to_ale(trajectory, media)
    if format == "chat":
        from eatif.formats.chat import chat_rows

        if next(chat_rows(trajectory), None) is None:
            raise NoConversationError("holds no conversation to train on: no model response is a target", log.path)
    return trajectory, media


def export_settings(format: Format, options: ConvertOptions) -> Options:
    if format not in SUFFIXES:
        raise UsageError(f'no format is named "{format}"; choose from {", ".join(SUFFIXES)}')
    if unknown := options.keys() - ConvertOptions.__optional_keys__:
        raise TypeError(f"convert() got an unexpected keyword argument {min(unknown)!r}")
    return Options(
        reasoning=options.get("reasoning", True),
        tool_output=options.get("tool_output", True),
        subagents=options.get("subagents", True),
        redact=options.get("redact", True),
        pricer=Pricer(options.get("prices")),
        media=Media(keep=options.get("media", False) or format == "ale"),
    )
