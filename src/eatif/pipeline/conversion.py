"""`convert`: any input that eatif reads, to any format that it writes."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Unpack, overload

from msgspec.structs import replace

from eatif.base import limits
from eatif.base.errors import InputError, UsageError
from eatif.base.gc_pause import gc_paused
from eatif.formats.contracts import Content, Export
from eatif.formats.sources import source_named
from eatif.formats.writers import Format, Writer, writer_named
from eatif.model.media import Media
from eatif.model.shelf import NO_SHELF, Shelf
from eatif.model.transcript import Transcript
from eatif.pipeline.choose import one_conversation
from eatif.pipeline.discover import Discovery, Ref
from eatif.pipeline.exporting import export
from eatif.pipeline.locate import AnyInput
from eatif.pipeline.options import ConvertOptions, settings_of
from eatif.pipeline.output import Conversion, output_name, run_mark
from eatif.pipeline.selection import EVERY_RUN, Selector
from eatif.pipeline.subagent_files import NONE_EMBEDDED, WITHIN_LIMITS
from eatif.readers.kit.reading import Reading
from eatif.redaction.redactor import Redactor
from eatif_generated.atif import Trajectory

if TYPE_CHECKING:
    from eatif_generated import ale


@overload
def convert(
    path: AnyInput, *, format: Literal["eatif", "atif", "chat", "chat-hf"] = "eatif", **options: Unpack[ConvertOptions]
) -> Conversion[Trajectory]: ...
@overload
def convert(
    path: AnyInput, *, format: Literal["ale"], **options: Unpack[ConvertOptions]
) -> "Conversion[ale.Trajectory]": ...
@overload
def convert(path: AnyInput, *, format: Format, **options: Unpack[ConvertOptions]) -> Conversion[Any]: ...
def convert(path: AnyInput, *, format: Format = "eatif", **options: Unpack[ConvertOptions]) -> Conversion[Any]:
    """Read one conversation from any input, and convert it to `format`.

    Nothing is written until you call the result's `save`. An input that cannot be read raises InputError.
    """
    return convert_one(path, writer_named(format), options)


@gc_paused
def convert_one(given: AnyInput, writer: Writer, options: ConvertOptions) -> Conversion[Any]:
    settings_of(options)  # a wrong call fails before anything is read
    check_format(writer, options)
    with one_conversation(given, options) as (ref, found):
        return convert_found(ref, found, writer, options)


def convert_found(
    ref: Ref, found: Discovery, writer: Writer, options: ConvertOptions, *, only_to_write: bool = False
) -> Conversion[Any]:
    """As `convert_ref`, for the one conversation of a discovery, whose inputs it will not overwrite."""
    conversion = convert_ref(ref, writer, options, selector=found.selector, only_to_write=only_to_write)
    conversion.skipped, conversion.prices = found.coverage.skipped, options.get("prices")
    others = [Path(item.path) for item in found.inputs if item.path != ref.path]
    conversion.inputs += (path for path in others if path not in conversion.inputs)
    return conversion


def convert_ref(
    ref: Ref,
    writer: Writer,
    options: ConvertOptions,
    *,
    reads_linked: bool = True,
    redactor: Redactor | None = None,
    complete: Callable[[Content, Path], None] | None = None,
    selector: Selector = EVERY_RUN,
    only_to_write: bool = False,
) -> Conversion[Any]:
    """Its name and its messages do not show the path of a temporary copy. `complete` replaces the encoder's.

    With `only_to_write`, its trajectory may hold a shelf's tickets in the place of long texts.
    """
    source = source_named(ref.source)
    shelf = Shelf() if only_to_write and source.is_harness and writer.copies_texts else NO_SHELF
    keep = options.get("media", False) or writer.keeps_images or source.keeps_images
    media = Media(keep=keep, collect=writer.embeds_images, reads_linked=reads_linked)
    as_sent = writer.as_sent and options.get("tool_output", True)  # what a harness adds to a text may quote output
    reading = Reading(media, ref.session_id or options.get("session_id"), shelf, as_sent=as_sent)
    settings = settings_of(options)
    redactor = redactor or settings.redactor()
    redactor.learn([ref.name, ref.real])
    with ref.naming_errors():
        try:
            held = [read(ref, reading)]  # in a list, so that `export` holds the only reference to it
            (complete or writer.encoder.complete)(held[0], Path(ref.path))
            session = (held[0].session_id, run_mark(held[0])) if isinstance(held[0], Transcript) else (None, "")
            # A trajectory that is given as one file keeps the shape that it has.
            embedding = WITHIN_LIMITS if isinstance(held[0], Transcript) or reading.paths else None
            findings = reading.findings
            trajectory = export(
                held.pop(),
                settings,
                extended=writer.extended,
                derives=writer.derives,
                media=media,
                shelf=shelf,
                name=ref.path,
                redactor=redactor,
                findings=findings,
            )
            selector.require(trajectory, ref.path)
            name, findings = output_name(ref, *session, redactor.identifier), ref.renamed(findings)
            shown = [replace(f, path=redactor.value(f.path), message=redactor.value(f.message)) for f in findings]
            exported = Export(trajectory, media, "".join(name), shown, ref.path, settings.pricer)
            document, files = writer.encoder.prepare(exported)
            findings += ref.renamed(shown[len(findings) :])  # the writer's own
        except RecursionError:
            raise InputError(limits.TOO_DEEP, ref.path) from None
    embedding = NONE_EMBEDDED if options.get("subagent_files") else embedding
    return Conversion(document, findings, writer, name, files, [Path(ref.path), *reading.paths], embedding, shelf)


def refuse_findings(conversion: Conversion[Any], ref: Ref) -> None:
    """What `--strict` does."""
    if conversion.findings:
        raise InputError(f"not written, because --strict allows no finding: {conversion.findings[0]}", ref.name)


def check_format(writer: Writer, options: ConvertOptions) -> None:
    if options.get("subagent_files") and not writer.links_subagents:
        raise UsageError(f"--subagent-files is for EATIF and ATIF, since {writer.key} cannot refer to another file")


def read(ref: Ref, reading: Reading) -> Content:
    content = source_named(ref.source).read(ref.log(), reading)
    if reading.session_id not in (None, content.session_id):
        raise InputError(f'holds the conversation "{content.session_id}", and not "{reading.session_id}"', ref.path)
    return content
