"""A finished conversion: its name, its bytes, and the files that it writes."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Generic, TypeVar

from eatif.base.documents import is_named_lines
from eatif.base.errors import OutputError
from eatif.base.files import StrPath, is_folder, is_inside, refuse_overwriting, write_file, write_output
from eatif.base.findings import Finding
from eatif.formats.writers import Writer
from eatif.pipeline.discover import Ref
from eatif.pipeline.folders import Skipped

T = TypeVar("T")


class Conversion(Generic[T]):
    """One conversation in one format, ready to be saved."""

    def __init__(
        self,
        trajectory: T,
        findings: list[Finding],
        writer: Writer,
        name: tuple[str, str],
        media: dict[str, bytes],
        inputs: list[Path],
    ) -> None:
        self.trajectory = trajectory
        """For chat rows, the EATIF trajectory that they are made from."""
        self.findings = findings
        """Whatever was damaged, unknown or left out, each with its line."""
        self.format = writer.key
        self.suffix = writer.suffix
        self._writer = writer
        self.stem = name[0]
        self.name = "".join(name)
        """The name of its file, without the format's ending: the stem, made unique."""
        self.media = media
        """The files that the trajectory refers to, by relative path."""
        self.inputs = list(dict.fromkeys(inputs))
        self.skipped: list[Skipped] = []
        """The other files of a folder or an archive that held it."""

    def chunks(self, *, indent: int | None = 2, consume: bool = False) -> Iterator[bytes]:
        """The bytes of its file. `consume` saves memory by emptying the trajectory as it is written."""
        return self._writer.encoder.chunks(self.trajectory, indent, consume)

    def save(self, out: StrPath = ".") -> Path:
        """Write it, with its media beside it. `out` is a file, or a folder that exists or ends in a slash."""
        return save(self, out)

    def save_media(self, folder: StrPath) -> None:
        for name, data in self.media.items():
            path = Path(folder, name)
            if os.path.isfile(path):
                if path.read_bytes() != data:
                    raise OutputError("holds other media; use --media, which names files by their hash", path)
            elif is_inside(path, folder):
                write_file(path, [data])


def save(conversion: Conversion[Any], out: StrPath, *, consume: bool = False) -> Path:
    path = Path(out, conversion.name + conversion.suffix) if is_folder(out) else Path(out)
    refuse_overwriting(path, conversion.inputs)
    conversion.save_media(path.parent)
    write_output(path, conversion.chunks(indent=None if is_named_lines(path.name) else 2, consume=consume))
    return path


def output_name(ref: Ref, session_id: str | None, form: str | None) -> tuple[str, str]:
    """The conversation's id or the input's name, and a hash of the input's path where that might not be unique."""
    if session_id and not ref.line and re.fullmatch(r"[A-Za-z0-9][\w.-]{15,120}", session_id, re.ASCII):
        return f"{session_id}-stream" if form == "stream" else session_id, ""
    import hashlib

    file_name = os.path.basename(ref.name.rstrip("/") if ref.origin else ref.path)
    words = re.sub(r"[^A-Za-z0-9_-]+", "-", session_id or file_name.partition(".")[0])[:60].strip("-") or "trajectory"
    digest = hashlib.sha256(os.fsencode(ref.real) + (session_id or "").encode()).hexdigest()
    return f"{words}-{ref.line.label}" if ref.line else words, f"-{ref.mark if ref.origin else digest[:10]}"
