"""Readers and writers work on local files. URLs, stdin and pipes go through a temporary folder."""

import hashlib
import os
import re
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import IO

import msgspec
from msgspec import Struct

from eatif.base.errors import InputError
from eatif.base.files import StrPath
from eatif.base.findings import Finding


class Input(Struct, frozen=True, kw_only=True):
    path: str
    """Local and absolute, since a worker may have another current folder."""
    name: str
    """What the user calls it."""
    is_copy: bool = False
    """The path is temporary, and only the name lasts."""
    problem: str | None = None
    """Why it could not be copied."""

    @property
    def mark(self) -> str:
        """Tells its outputs from those of every other input, in any batch."""
        identity = self.name if self.is_copy else os.path.realpath(self.path)
        return hashlib.blake2b(os.fsencode(identity), digest_size=6).hexdigest()

    def beneath(self, path: str) -> "Input":
        """A file or folder inside this one."""
        rest = path.removeprefix(self.path).lstrip(os.sep)
        name = os.path.join(self.name, rest) if rest else self.name
        return Input(path=path, name=name.replace(os.sep, "/") if self.is_copy else name, is_copy=self.is_copy)

    def reword(self, text: str) -> str:
        """A message about it or its side files, with the names that the user knows."""
        if self.path == self.name or self.path in text:
            return text.replace(self.path, self.name)
        folder = os.path.dirname(self.path) + os.sep
        is_named_alike = len(folder) > 1 and self.name.endswith(os.path.basename(self.path))
        return text.replace(folder, self.name.removesuffix(os.path.basename(self.path))) if is_named_alike else text

    def reword_all(self, findings: Iterable[Finding]) -> list[Finding]:
        return [msgspec.structs.replace(found, path=found.path and self.reword(found.path)) for found in findings]


Paths = StrPath | Iterable[StrPath | Input]


def is_url(path: str) -> bool:
    return bool(re.match(r"(\w+::)*[A-Za-z][\w+.-]+://", path))


def as_local(path: StrPath) -> str:
    """A file:// URL is a local path. Any other text stays as it is."""
    return os.fspath(path).removeprefix("file://")


@contextmanager
def staged(paths: Paths) -> Iterator[list[Input]]:
    """Each path as a local file or folder, for as long as the block lasts."""
    with ExitStack() as stack:
        listed = [paths] if isinstance(paths, str | os.PathLike) else paths
        yield [path if isinstance(path, Input) else _stage(as_local(path), stack) for path in listed]


def temporary_folder(stack: ExitStack) -> str:
    import tempfile

    return stack.enter_context(tempfile.TemporaryDirectory(prefix="eatif-"))


def _stage(name: str, stack: ExitStack) -> Input:
    if is_url(name):
        from eatif.pipeline.remote import Remote

        folder = temporary_folder(stack)
        try:
            return Input(path=Remote(name).download(folder), name=name, is_copy=True)
        except InputError as error:
            return Input(path=os.path.join(folder, "missing"), name=name, is_copy=True, problem=str(error))
    if name == "-":
        return _spooled(sys.stdin.buffer, "stdin", stack)
    with suppress(OSError):  # whoever reads it says what is wrong
        if stat.S_ISFIFO(os.stat(name).st_mode):
            with open(name, "rb") as pipe:
                return _spooled(pipe, name, stack)
    return Input(path=os.path.abspath(name), name=name)


def _spooled(stream: IO[bytes], name: str, stack: ExitStack) -> Input:
    """Detection and reading each start from the first byte, which a pipe gives only once."""
    import shutil

    folder = temporary_folder(stack)
    with open(os.path.join(folder, "stdin"), "w+b") as file:
        shutil.copyfileobj(stream, file)
        file.seek(0)
        # An output may be named for its input, and must not take the place of another pipe's.
        path = f"{file.name}-{hashlib.file_digest(file, 'sha256').hexdigest()[:12]}"
    os.rename(file.name, path)
    return Input(path=path, name=name, is_copy=True)
