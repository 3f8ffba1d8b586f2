"""Files that appear whole or not at all."""

import os
import re
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import IO

from eatif.base.compression import compressed
from eatif.base.errors import OutputError

StrPath = str | os.PathLike[str]

_BUFFER = 2**17


Approve = Callable[[str], object]
"""Is given the finished file under a temporary name, and raises to keep it from its place."""


def write_file(
    path: StrPath, chunks: Iterable[bytes], *, durable: bool = False, approve: Approve | None = None
) -> None:
    with replacing(path, durable=durable, approve=approve) as file:
        file.writelines(chunks)


def write_output(path: StrPath, chunks: Iterable[bytes], *, approve: Approve | None = None) -> None:
    """As write_file, and compressed if the name ends in .gz or .zst."""
    write_file(path, compressed(chunks, os.fspath(path)), approve=approve)


@contextmanager
def replacing(path: StrPath, *, durable: bool = False, approve: Approve | None = None) -> Iterator[IO[bytes]]:
    """A new file that takes the place of `path` only if the block ends well. Missing folders are made."""
    try:
        # /dev/null or a pipe must stay what it is, and `open` refuses a name that ends in a slash.
        if not os.path.basename(path) or is_device(path):
            with open(path, "wb") as device:
                yield device
        else:
            yield from _replacing(os.path.realpath(path), durable, approve)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise OutputError(f"cannot be written: {error.strerror or error}", path) from None


def _replacing(target: str, durable: bool, approve: Approve | None) -> Iterator[IO[bytes]]:
    folder = os.path.dirname(target)
    if not os.path.isdir(folder):  # a third of the time that makedirs takes to find it
        os.makedirs(folder, exist_ok=True)
    staging = os.path.join(folder, f".eatif-{os.urandom(6).hex()}.tmp")
    nameless = _open_nameless(folder)
    try:
        with open(staging, "xb", _BUFFER) if nameless is None else open(nameless, "wb", _BUFFER) as file:
            yield file
            file.flush()
            if durable:
                os.fsync(file.fileno())
            if nameless is not None:
                # Any src_dir_fd selects linkat, which alone follows the link in /proc.
                os.link(f"/proc/self/fd/{nameless}", staging, src_dir_fd=nameless)
        if approve:
            approve(staging)
        with suppress(FileNotFoundError):
            os.chmod(staging, stat.S_IMODE(os.stat(target).st_mode))
        os.replace(staging, target)
    finally:
        with suppress(OSError):
            os.unlink(staging)


def _open_nameless(folder: str) -> int | None:
    """Where Linux offers it: a file without a name, of which even a kill leaves nothing."""
    if hasattr(os, "O_TMPFILE") and os.path.isdir("/proc/self/fd"):
        with suppress(OSError):
            return os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o666)
    return None


@contextmanager
def locked(folder: str) -> Iterator[None]:
    """Holds off other processes that lock this folder, where the system and the disk have such locks."""
    with ExitStack() as stack:
        with suppress(ImportError, OSError):
            import fcntl

            descriptor = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield


def is_device(path: StrPath) -> bool:
    return os.path.exists(path) and not os.path.isfile(path)


def is_folder(out: StrPath) -> bool:
    return os.fspath(out).endswith(("/", os.sep)) or os.path.isdir(out)


def names_a_file(out: str) -> bool:
    """Where there may be many outputs. A name without an ending, such as `exports`, is taken for a folder."""
    return not is_folder(out) and (out == "-" or os.path.exists(out) or bool(re.search(r"\.[a-z]{2,6}$", out)))


def refuse_overwriting(target: StrPath, inputs: Iterable[StrPath]) -> None:
    if os.path.isfile(target) and any(os.path.exists(path) and os.path.samefile(target, path) for path in inputs):
        raise OutputError("is an input, so it is not overwritten; choose another --out", target)


def is_inside(path: StrPath, folder: StrPath) -> bool:
    """Whether a path that a file names stays within a folder, once links are followed."""
    try:
        root = os.path.realpath(folder)
        return os.path.commonpath([root, os.path.realpath(path)]) == root
    except (ValueError, OSError):  # a NUL in the name, or another drive
        return False
