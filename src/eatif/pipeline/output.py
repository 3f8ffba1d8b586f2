"""A finished conversion: its name, its bytes, and the files that it writes."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

from eatif.base.errors import OutputError
from eatif.base.files import StrPath, is_inside, refuse_overwriting, write_file
from eatif.base.findings import Finding
from eatif.model.dumping import json_chunks

T = TypeVar("T")

Format = Literal["eatif", "atif", "ale", "chat"]
SUFFIXES: dict[Format, str] = {"eatif": ".eatif.json", "atif": ".atif.json", "ale": ".ale.json", "chat": ".chat.jsonl"}


class Conversion(Generic[T]):
    def __init__(
        self,
        trajectory: T,
        findings: list[Finding],
        format: Format,
        name: tuple[str, str],
        media: dict[str, bytes],
        inputs: list[Path],
    ) -> None:
        self.trajectory = trajectory
        """For chat rows, the EATIF trajectory that they are made from."""
        self.findings = findings
        """Whatever was damaged, unknown or left out, each with its line."""
        self.format = format
        self.stem = name[0]
        self.name = "".join(name)
        """The name of its file, without the format's ending: the stem, made unique."""
        self.media = media
        """The files that the trajectory refers to, by relative path."""
        self.inputs = list(dict.fromkeys(inputs))

    def chunks(self, *, consume: bool = False) -> Iterator[bytes]:
        """The bytes of its file. `consume` saves memory by emptying the trajectory's steps as they are written."""
        document: Any = self.trajectory
        if self.format != "chat":
            return json_chunks(document, consume=consume)
        from eatif.formats.chat import chat_rows

        return (chunk for row in chat_rows(document) for chunk in json_chunks(row, indent=None))

    def save(self, out: StrPath = ".", *, consume: bool = False) -> Path:
        """Write it, with its media beside it. `out` is a file, or a folder that exists or ends in a slash."""
        path = Path(out, self.name + SUFFIXES[self.format]) if is_folder(out) else Path(out)
        refuse_overwriting(path, self.inputs)
        self.save_media(path.parent)
        write_file(path, self.chunks(consume=consume))
        return path

    def save_media(self, folder: StrPath) -> None:
        for name, data in self.media.items():
            path = Path(folder, name)
            if os.path.isfile(path):
                if path.read_bytes() != data:
                    raise OutputError("holds other media; use --media, which names files by their hash", path)
            elif is_inside(path, folder):
                write_file(path, [data])


def is_folder(out: StrPath) -> bool:
    return os.fspath(out).endswith(("/", os.sep)) or os.path.isdir(out)


def output_name(session_id: str | None, source: Path, form: str) -> tuple[str, str]:
    """The conversation's id or the input's name, and a hash of the input's path where that might not be unique."""
    if session_id and re.fullmatch(r"[A-Za-z0-9][\w.-]{15,120}", session_id, re.ASCII):
        return f"{session_id}-stream" if form == "stream" else session_id, ""
    import hashlib

    words = re.sub(r"[^A-Za-z0-9_-]+", "-", session_id or source.absolute().name.partition(".")[0])
    digest = hashlib.sha256(os.fsencode(source.resolve()) + (session_id or "").encode()).hexdigest()
    return words[:60].strip("-") or "trajectory", f"-{digest[:10]}"
