"""The folder that outputs go to. For a URL they are written to a temporary folder, and moved on from there."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from eatif.base.errors import OutputError
from eatif.base.files import StrPath, refuse_overwriting
from eatif.pipeline.locate import Scratch, as_local, is_url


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

    def size(self, name: str) -> int | None:
        with suppress(OSError):
            return os.path.getsize(os.path.join(self.folder, name))
        return None

    def read(self, name: str) -> bytes:
        return Path(self.folder, name).read_bytes()


class _RemoteDestination(Destination):
    def __init__(self, url: str, folder: str) -> None:
        from eatif.pipeline.remote import Remote

        super().__init__(url, folder)
        self._remote = Remote(url)
        self._sizes: dict[str, int] = {}

    def shown(self, name: str) -> str:
        return f"{self.name.removesuffix('/')}/{name}"

    def prepare(self) -> None:
        self._sizes = self._remote.sizes()

    def publish(self, names: Iterable[str]) -> None:
        for name in names:
            path = os.path.join(self.folder, name)
            self._remote.upload(path, name)
            self._sizes[name] = os.path.getsize(path)
            if "/" not in name:  # media stays, since another output may share it
                os.unlink(path)

    def size(self, name: str) -> int | None:
        return self._sizes.get(name)

    def read(self, name: str) -> bytes:
        return self._remote.read(name)


@contextmanager
def destination(out: StrPath) -> Iterator[Destination]:
    name = as_local(out)
    with Scratch() as scratch:
        if is_url(name):
            yield _RemoteDestination(name, scratch.folder())
        else:
            yield Destination(name, os.path.abspath(name))


@contextmanager
def file_destination(out: StrPath, inputs: Sequence[str]) -> Iterator[str]:
    """A local path for one output. For a URL, it is uploaded with the media beside it if the block ends well."""
    name = as_local(out)
    if not is_url(name):
        refuse_overwriting(name, inputs)
        yield name
        return
    if name in inputs:
        raise OutputError("is an input, so it is not overwritten; choose another --out", name)
    file_name = name.rpartition("/")[2]
    with destination(name.removesuffix(file_name)) as folder:
        yield os.path.join(folder.folder, file_name)
        files = [
            path.relative_to(folder.folder).as_posix() for path in Path(folder.folder).rglob("*") if path.is_file()
        ]
        folder.publish(sorted(files, key=file_name.__eq__))
