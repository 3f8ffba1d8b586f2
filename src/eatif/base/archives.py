"""ZIP and tar archives, unpacked within limits and never outside the folder given."""

import os
import re
import stat
from collections.abc import Callable, Iterator
from functools import partial
from typing import IO, NamedTuple

from eatif.base import limits
from eatif.base.compression import decompressed, is_damage
from eatif.base.errors import InputError

_NAME = re.compile(r"\.(zip|tgz|tar(\.gz|\.zst)?)$", re.IGNORECASE)
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_TAR_MAGIC = slice(257, 262)


def is_named_archive(name: str) -> bool:
    return bool(_NAME.search(name))


def is_archive(file: IO[bytes]) -> bool:
    """By its content. Of a damaged file, whoever reads it says what is wrong."""
    try:
        start = decompressed(file).read(_TAR_MAGIC.stop)
    except Exception as error:
        if isinstance(error, OSError) or is_damage(error):
            return False
        raise
    return start.startswith(_ZIP) or start[_TAR_MAGIC] == b"ustar"


class Allowance:
    """What an archive may unpack to, together with the archives inside it."""

    def __init__(self, archive: str) -> None:
        self._bytes = self._most_bytes = limits.expansion_allowed(os.path.getsize(archive))
        self._members = limits.MAX_ARCHIVE_MEMBERS

    def spend(self, size: int, archive: str) -> None:
        self._bytes, self._members = self._bytes - size, self._members - 1
        if self._bytes < 0:
            raise InputError(f"expands past the limit of {self._most_bytes >> 20:,} MiB; unpack it first", archive)
        if self._members < 0:
            raise InputError(f"holds more than the limit of {limits.MAX_ARCHIVE_MEMBERS:,} files", archive)


class _Member(NamedTuple):
    name: str
    open: Callable[[], IO[bytes] | None] | None = None
    """None for anything but a file with content of its own."""
    same_as: str | None = None
    """The earlier member that it is a hard link to."""
    is_folder: bool = False


def unpack(archive: str, folder: str, allowance: Allowance) -> list[str]:
    """Write its files and folders into an empty folder. Returns the names of its links and devices, which it leaves."""
    import shutil

    passed_over = []
    try:
        with open(archive, "rb") as file:
            members = _zip_members if file.peek(4).startswith(_ZIP) else _tar_members
            for member in members(file, partial(allowance.spend, archive=archive)):
                target = _place(member.name, folder, archive)
                os.makedirs(target if member.is_folder else os.path.dirname(target), exist_ok=True)
                if member.same_as:
                    os.link(_place(member.same_as, folder, archive), target)
                elif member.open and (content := member.open()):
                    with content, open(target, "xb") as copy:
                        shutil.copyfileobj(content, copy)
                elif not member.is_folder:
                    passed_over.append(os.path.relpath(target, folder))
    except InputError:
        raise
    except FileExistsError:
        raise InputError(f'holds two members named "{member.name}"', archive) from None
    except Exception as error:  # each kind of archive and of compression has errors of its own
        raise InputError(f"cannot be unpacked: {getattr(error, 'strerror', None) or error}", archive) from None
    return passed_over


def _place(name: str, folder: str, archive: str) -> str:
    """Some Windows programs write backslashes. An absolute name is taken as relative, as tar and unzip take it."""
    parts = re.split(r"[/\\]", re.sub(r"^[A-Za-z]:", "", name))
    if ".." in parts or any(os.path.splitdrive(part)[0] for part in parts):
        raise InputError(f'holds "{name}", which leads out of the archive', archive)
    return os.path.join(folder, *filter(None, parts))


def _zip_members(file: IO[bytes], spend: Callable[[int], None]) -> Iterator[_Member]:
    import zipfile

    with zipfile.ZipFile(file) as archive:
        for info in archive.infolist():  # all first, for a quick refusal; zipfile reads no more than a stated size
            spend(info.file_size)
        for info in archive.infolist():
            if info.filename.endswith(("/", "\\")):
                yield _Member(info.filename, is_folder=True)
            else:
                is_link = stat.S_ISLNK(info.external_attr >> 16)
                yield _Member(info.filename, None if is_link else partial(archive.open, info))


def _tar_members(file: IO[bytes], spend: Callable[[int], None]) -> Iterator[_Member]:
    import tarfile

    stream = decompressed(file)
    with tarfile.open(fileobj=stream, mode="r:") as archive:
        for info in archive:
            spend(info.size)
            content = partial(archive.extractfile, info) if info.isreg() else None
            yield _Member(info.name, content, info.linkname if info.islnk() else None, info.isdir())
        # tarfile takes a missing or damaged header for the end.
        stream.seek(archive.offset)
        if stream.read(tarfile.BLOCKSIZE) != bytes(tarfile.BLOCKSIZE):
            raise EOFError("it is cut off or damaged")
        stream.read(limits.MIB)  # past the padding, to where gzip checks its sum
