"""What a format provides, to be read or to be written."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from eatif.base.findings import Finding
from eatif.model.media import Media
from eatif.model.transcript import Transcript
from eatif.readers.kit.reading import Log, Reading, Spread
from eatif_generated.atif import Trajectory

if TYPE_CHECKING:
    from eatif.export.pricing import Pricer
    from eatif.validation.policy import Policy
    from eatif.validation.report import Report

Content = Transcript | Trajectory


class Joined(Struct, frozen=True):
    alone: list[tuple[str, str | None]]
    """The conversations that lie in one file: its path, and the session id if it holds several."""
    spreads: list[Spread]


class Joiner(Struct, frozen=True):
    """For a source whose conversations may lie in several files, none of which names another."""

    pieces: Callable[[Log], list[Any]]
    """What may tie a file's conversations to those of other files."""
    join: Callable[[list[Any]], Joined]
    """Takes the pieces of all the files."""


class Source(Struct, frozen=True):
    """A kind of input. Its module declares it as `SOURCE`."""

    key: str
    label: str
    """What a message calls such an input, as in "a log of Codex"."""
    recognises: Callable[[Log], bool]
    read: Callable[[Log, Reading], Content]
    check: Callable[[Log, "Policy"], "Report"] | None = None
    """What `validate` calls. Without it, the format has no rules to check."""
    resembles: Callable[[Log], bool] = lambda _: False
    """Asked when nothing is recognised: whether it is a damaged or wrapped input of this kind, and so must fail."""
    conversations: Callable[[Log], list[str]] = lambda _: []
    """The session ids in a file that holds several conversations."""
    has_lines: Callable[[Log], bool] = lambda _: False
    """Whether the file has one conversation on each of several lines."""
    parent_log: Callable[[Log], Path | None] = lambda _: None
    """The file whose conversion includes this one."""
    linked_files: Callable[[Log], list[Path]] = lambda _: []
    """The files that this one names, and that its conversion includes."""
    joiner: Joiner | None = None
    claims_folders: bool = False
    """A folder that it recognises is one input. Without a `check`, it is still searched for documents."""
    is_harness: bool = False
    keeps_images: bool = False
    """Its images are files, and stay files."""
    names_media_freely: bool = False
    """Two inputs may give different media the same name."""


class Export(Struct, frozen=True):
    """What a writer is given: a valid trajectory, redacted and without what was to be left out."""

    trajectory: Trajectory
    media: Media
    name: str
    """For its file, without an ending."""
    findings: list[Finding]
    """A writer adds its own."""
    path: str
    """Of the input, for messages."""
    pricer: "Pricer | None" = None
    """For steps without a cost. None stands for the built-in prices."""


class Index(Struct, frozen=True):
    """A file that lists the outputs of a batch."""

    name: str
    mark: bytes
    """Stands near the start of such a file, and tells it from another of that name."""
    row: Callable[[Any, str], str]
    """What it says of one document, as JSON, given the redacted name of its input. A rerun keeps this."""
    chunks: Callable[[dict[str, str], list[tuple[str, str | None]], int], Iterator[bytes]]
    """Its bytes, given the rows by their outputs' names, the failures with their reasons, and the runs not selected."""


class Encoder(Struct, frozen=True):
    """How a format is written. Its module declares it as `ENCODER`."""

    prepare: Callable[[Export], tuple[Any, dict[str, bytes]]]
    """The format's document, and the files that go beside it by relative path."""
    chunks: Callable[[Any, int | None, bool], Iterator[bytes]]
    """The bytes of that document, given the indentation and whether it may be emptied on the way."""
    complete: Callable[[Content, Path], None] = lambda _content, _path: None
    """Adds to what was read from a path, before redaction, what only this format needs."""
    identity: Callable[[bytes], bytes] | None = None
    """What makes a line of its output the same as another. A joined file or a folder then holds such lines once."""
    send: Callable[[Any, str], None] | None = None
    """Gives that document to the service at an http(s) URL, or raises OutputError."""
    batch_index: Index | None = None
