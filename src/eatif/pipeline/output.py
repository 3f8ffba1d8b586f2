"""A finished conversion: its name, its bytes, and the files that it writes."""

import importlib
import os
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice, takewhile
from pathlib import Path
from typing import Any, Generic, TypeVar

from eatif.base.brief import brief
from eatif.base.documents import is_named_lines
from eatif.base.errors import OutputError, UsageError
from eatif.base.files import StrPath, is_device, is_folder, is_inside, refuse_overwriting, write_file, write_output
from eatif.base.findings import Finding
from eatif.formats.writers import NOTEBOOK, Writer
from eatif.model.shelf import NO_SHELF, Shelf
from eatif.model.transcript import Response, Transcript
from eatif.pipeline.discover import Ref
from eatif.pipeline.folders import Skipped
from eatif.pipeline.overwriting import write_export
from eatif.pipeline.subagent_files import NONE_EMBEDDED, WITHIN_LIMITS, Embedding, names_beside, split
from eatif_generated.atif import Trajectory

T = TypeVar("T")


class Conversion(Generic[T]):
    """The result of `convert`: one conversation in one format, ready to be saved."""

    def __init__(
        self,
        trajectory: T,
        findings: list[Finding],
        writer: Writer,
        name: tuple[str, str],
        media: dict[str, bytes],
        inputs: list[Path],
        embedding: Embedding | None = None,
        shelf: Shelf = NO_SHELF,
    ) -> None:
        self.trajectory = trajectory
        """With every subagent embedded. For chat rows, the EATIF trajectory that they are made from."""
        self.findings = findings
        """Whatever was damaged, unknown or left out, each with its line."""
        self.format = writer.key
        self.suffix = writer.suffix
        self.links_subagents = writer.links_subagents
        self._writer = writer
        self._shelf = shelf
        self.stem = name[0]
        self.name = "".join(name)
        """The name of its file, without the format's ending: the stem, made unique."""
        self.media = media
        """The files that the trajectory refers to, by relative path."""
        self.inputs = list(dict.fromkeys(inputs))
        self.embedding = embedding
        """How many subagents stay in its file when it is saved. None for all."""
        self.skipped: list[Skipped] = []
        """The other files of a folder or an archive that held it."""
        self.prices: StrPath | None = None
        """The file of prices that it was made with."""

    def __repr__(self) -> str:
        return brief(self, {"name": self.name, "format": self.format, "findings": self.findings})

    def _repr_html_(self) -> str:
        html: str = importlib.import_module(NOTEBOOK).conversion_html(self)
        return html

    def chunks(self, *, indent: int | None = 2, consume: bool = False) -> Iterator[bytes]:
        """Yield the output's bytes. `consume` saves memory by emptying the trajectory as it is written."""
        return self._chunks_of(self.trajectory, indent, consume)

    def _chunks_of(self, document: object, indent: int | None, consume: bool) -> Iterator[bytes]:
        return self._shelf.filled(self._writer.encoder.chunks(document, indent, consume))

    def save(self, out: StrPath = ".", *, force: bool = False) -> Path:
        """Write the output, with its media and its subagents' files beside it, and return its path.

        `out` is a file, or a folder that exists or ends in a slash. Without `force`, the only file that it replaces
        is an earlier export of this conversation.
        """
        return save(self, out, force=force)[-1]

    def send(self, url: str) -> None:
        """Send the output to the service at an http(s) URL. OutputError is raised unless all of it is accepted."""
        if self._writer.encoder.send is None:
            raise UsageError(f"{self.format} is a format of files, and cannot be sent")
        self._writer.encoder.send(self.trajectory, url)

    @property
    def owns_its_name(self) -> bool:
        """Whether its name holds a hash of its input's path, so that no other input's output has it."""
        return self.name != self.stem

    def save_media(self, folder: StrPath) -> None:
        """Write the media files alone into `folder`. `save` does this too."""
        for name, data in self.media.items():
            path = Path(folder, name)
            if os.path.isfile(path):
                if path.read_bytes() != data:
                    raise OutputError("holds other media; use --media, which names files by their hash", path)
            elif is_inside(path, folder):
                write_file(path, [data])


def save(conversion: Conversion[Any], out: StrPath, *, force: bool, consume: bool = False) -> list[Path]:
    """The files of its subagents, and then its own."""
    path = Path(out)
    if is_folder(out):
        path, force = path / (conversion.name + conversion.suffix), force or conversion.owns_its_name
    refuse_overwriting(path, conversion.inputs)
    indent, embedding = None if is_named_lines(path.name) else 2, conversion.embedding
    if embedding == WITHIN_LIMITS and (indent is None or is_device(path)):
        embedding = None
    if conversion.links_subagents:
        return _save_family(conversion, path, embedding, indent, consume, force)
    save_media = partial(conversion.save_media, path.parent)
    write_export(path, conversion.chunks(indent=indent, consume=consume), force=force, first=save_media)
    return [path]


def as_part(conversion: Conversion[Any], folder: str, name: str, indent: int | None) -> Iterator[bytes]:
    """Its bytes for stdout or a joined file, where no limit holds. What it refers to is written to the folder."""
    conversion.save_media(folder)
    if conversion.embedding != NONE_EMBEDDED:
        return conversion.chunks(indent=indent, consume=True)
    kept, subagents = split(conversion.trajectory, name + conversion.suffix, NONE_EMBEDDED)
    _save_subagents(conversion, subagents, Path(folder), consume=True)
    return conversion._chunks_of(kept, indent, consume=True)


def _save_family(
    conversion: Conversion[Trajectory],
    path: Path,
    embedding: Embedding | None,
    indent: int | None,
    consume: bool,
    force: bool,
) -> list[Path]:
    root = conversion.trajectory
    kept, subagents = split(root, path.name, embedding) if embedding else (root, {})
    unused = islice(names_beside(path.name, root), len(subagents), None)

    def save_the_rest() -> None:
        conversion.save_media(path.parent)
        _save_subagents(conversion, subagents, path.parent, consume)

    write_export(path, conversion._chunks_of(kept, indent, consume), force=force, first=save_the_rest)
    # An earlier export may have had more, with what this one was to leave out.
    for leftover in takewhile(os.path.isfile, map(path.with_name, unused)):
        with suppress(FileNotFoundError):
            leftover.unlink()
    return [*map(path.with_name, subagents), path]


def _save_subagents(
    conversion: Conversion[Trajectory], subagents: dict[str, Trajectory], folder: Path, consume: bool
) -> None:
    for name, subagent in subagents.items():
        write_output(folder / name, conversion._chunks_of(subagent, 2, consume))


def run_mark(transcript: Transcript) -> str:
    """Tells apart the streams of one session: a run's, and that of each run that resumed it."""
    if transcript.form != "stream":
        return ""
    first = next((message for message in transcript.messages if isinstance(message, Response)), Response(""))
    opening = (first.message_id, first.uuid, first.timestamp, first.text, [call.id for call in first.calls or ()])
    return f"-stream-{zlib.crc32(ascii(opening).encode()):08x}"


def output_name(ref: Ref, session_id: str | None, run: str, redacted: Callable[[str], str]) -> tuple[str, str]:
    """The conversation's id or the input's name, and a hash of the input's path where that might not be unique."""
    session_id = session_id and redacted(session_id)
    is_unique = session_id and not ref.line and re.fullmatch(r"[A-Za-z0-9][\w.-]{15,120}", session_id, re.ASCII)
    if session_id and is_unique and not run:
        return session_id, ""
    import hashlib

    file_name = redacted(os.path.basename(ref.name.rstrip("/") if ref.origin else ref.path))
    words = re.sub(r"[^A-Za-z0-9_-]+", "-", session_id or file_name.partition(".")[0])[:60].strip("-") or "trajectory"
    words = (session_id if session_id and is_unique else words) + run
    digest = hashlib.sha256(os.fsencode(ref.real) + (session_id or "").encode()).hexdigest()
    return f"{words}-{ref.line.label}" if ref.line else words, f"-{ref.mark if ref.origin else digest[:10]}"
