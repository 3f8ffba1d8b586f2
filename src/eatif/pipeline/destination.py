"""The folder that outputs go to. For a URL they are written to a temporary folder, and moved on from there."""

import os
import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING

from eatif.base.errors import InputError, OutputError
from eatif.base.files import StrPath, refuse_overwriting
from eatif.pipeline.locate import Scratch, as_local, input_at, is_url
from eatif.pipeline.overwriting import refusal
from eatif.pipeline.subagent_files import NAME_PART

if TYPE_CHECKING:
    from eatif.pipeline.remote import Stored


class Destination:
    def __init__(self, name: str, folder: str) -> None:
        self.name = name
        self.folder = folder
        """Where to write: local and absolute."""

    def shown(self, name: str) -> str:
        return os.path.join(self.name, name)

    def prepare(self) -> None:
        """Fail once, at the start, and not for each file."""
        try:
            os.makedirs(self.folder, exist_ok=True)
        except OSError as error:
            raise OutputError(f"cannot be written: {error.strerror}", self.name) from None

    def publish(self, names: Iterable[str]) -> None:
        """These files of the folder are complete."""

    def published(self, names: Iterable[str]) -> dict[str, str | None]:
        """The stamps that `publish` has changed."""
        return {}

    def fetch(self, name: str) -> None:
        """Bring the file that has this name, if there is one, to the folder."""

    def remove(self, names: Iterable[str]) -> None:
        for name in names:
            with suppress(FileNotFoundError):
                os.unlink(os.path.join(self.folder, os.path.basename(name)))

    def stamp(self, name: str) -> str | None:
        """Changes whenever the file is written."""
        return stamp_of(os.path.join(self.folder, name))

    def size(self, name: str) -> int | None:
        with suppress(OSError):
            return os.path.getsize(os.path.join(self.folder, name))
        return None

    def read(self, name: str) -> bytes:
        return Path(self.folder, name).read_bytes()


def stamp_of(path: StrPath) -> str | None:
    with suppress(OSError):
        status = os.stat(path)
        return f"{status.st_size} {status.st_mtime_ns}"
    return None


class _RemoteDestination(Destination):
    def __init__(self, url: str, folder: str) -> None:
        from eatif.pipeline.remote import Remote

        super().__init__(url, folder)
        self._remote = Remote(url)

    def shown(self, name: str) -> str:
        return f"{self.name.removesuffix('/')}/{name}"

    def prepare(self) -> None:
        _ = self._files

    def publish(self, names: Iterable[str]) -> None:
        for name in names:
            path = os.path.join(self.folder, name)
            self._remote.upload(path, self._key(name))
            if "/" not in name:  # media stays, since another output may share it
                os.unlink(path)

    def published(self, names: Iterable[str]) -> dict[str, str | None]:
        files = {name: self._remote.file(self._key(name)) for name in names}
        return {name: file.stamp if file else None for name, file in files.items()}

    def has(self, name: str) -> bool:
        return self._remote.file(self._key(name)) is not None

    def refuse_other_media(self, name: str) -> None:
        """A name without a hash may be another conversation's."""
        is_shared = not re.search(f"[0-9a-f]{{64}}|{NAME_PART}", name)
        if is_shared and self.has(name) and self.read(name) != Path(self.folder, name).read_bytes():
            raise refusal(self.shown(name), "holds other media")

    def fetch(self, name: str) -> None:
        try:
            if self.has(name):
                os.makedirs(os.path.dirname(path := os.path.join(self.folder, name)), exist_ok=True)
                self._remote.download(self._key(name), path)
        except InputError as error:
            raise refusal(self.shown(name), f"may exist, and {error.reason}") from None

    def remove(self, names: Iterable[str]) -> None:
        for name in names:
            self._remote.remove(self._key(posixpath.basename(name)))

    def stamp(self, name: str) -> str | None:
        return file.stamp if (file := self._files.get(self._key(name))) else None

    def size(self, name: str) -> int | None:
        return file.size if (file := self._files.get(self._key(name))) else None

    def read(self, name: str) -> bytes:
        return self._remote.read(self._key(name))

    @cached_property
    def _files(self) -> "dict[str, Stored]":
        """As they were before this batch."""
        return self._remote.files(self._remote.path, OutputError)

    def _key(self, name: str) -> str:
        return f"{self._remote.path}/{name}"


@contextmanager
def destination(out: StrPath) -> Iterator[Destination]:
    name = as_local(out)
    with Scratch() as scratch:
        if is_url(name):
            yield _RemoteDestination(name, scratch.folder())
        else:
            yield Destination(name, os.path.abspath(name))


@contextmanager
def file_destination(out: StrPath, inputs: Sequence[str], *, force: bool, beside: Iterable[str] = ()) -> Iterator[str]:
    """A local path for one output. For a URL, it is uploaded with the files around it if the block ends well.

    Without `force`, the path first holds what the URL holds. `beside` names what an earlier output may have left.
    """
    name = as_local(out)
    if not is_url(name):
        refuse_overwriting(name, inputs)
        yield name
        return
    if name in inputs:
        raise OutputError("is an input, so it is not overwritten; choose another --out", name)
    file_name = name.rpartition("/")[2]
    with Scratch() as scratch:
        folder = _RemoteDestination(name.removesuffix(file_name), scratch.folder())
        path = os.path.join(folder.folder, file_name)
        if not force:
            folder.fetch(file_name)
        with suppress(FileNotFoundError):
            os.utime(path, (0, 0))  # so that any new file has another stamp
        before = stamp_of(path)
        with input_at(path, name).naming_errors():
            yield path
        if stamp_of(path) != before:
            files = {
                file.relative_to(folder.folder).as_posix() for file in Path(folder.folder).rglob("*") if file.is_file()
            }
            for media in () if force else files - {file_name}:
                folder.refuse_other_media(media)
            folder.publish(sorted(files, key=file_name.__eq__))
            with suppress(InputError):  # without the right to list, a missing object is a forbidden one
                folder.remove(takewhile(folder.has, (other for other in beside if other not in files)))
