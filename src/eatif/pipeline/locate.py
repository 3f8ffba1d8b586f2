"""Whatever a caller gives, as a local file or folder. URLs, streams and values go through a temporary folder."""

import io
import os
import re
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import IO, Any

from msgspec import Struct
from msgspec.structs import replace

from eatif.base.documents import is_named_json
from eatif.base.errors import EatifError, InputError, UsageError
from eatif.base.files import StrPath
from eatif.base.findings import Finding
from eatif.model.dumping import Dumpable, is_model, json_chunks

AnyInput = StrPath | bytes | IO[bytes] | IO[str] | Dumpable
"""A path, a URL, `-` for stdin, the bytes of a file, an open file, parsed JSON or a model."""
Inputs = AnyInput | Iterable[AnyInput]


class Input(Struct, frozen=True, kw_only=True):
    path: str
    """Local and absolute, since a worker may have another current folder."""
    name: str
    """What the user calls it."""
    real: str
    """With every link followed, so that it is the same however the file is reached."""
    origin: str | None = None
    """For a temporary copy: what it is a copy of, the same on every run."""
    problem: InputError | None = None
    """Why it could not be copied."""

    @property
    def mark(self) -> str:
        """Tells its outputs from those of every other input, in any batch."""
        import hashlib

        return hashlib.blake2b(os.fsencode(self.origin or self.real), digest_size=6).hexdigest()

    def beneath(self, path: str, real: str | None = None) -> "Input":
        """A file or folder inside this one, whose real path the caller may know."""
        if path == self.path:
            return self
        real = real or os.path.realpath(path)
        rest = path.removeprefix(self.path).lstrip(os.sep)
        if self.origin is None:
            return Input(path=path, real=real, name=os.path.join(self.name, rest))
        name, origin = (f"{root.removesuffix('/')}/{rest.replace(os.sep, '/')}" for root in (self.name, self.origin))
        return Input(path=path, real=real, name=name, origin=origin)

    def name_of(self, path: str) -> str:
        """What the user calls this input, or a file in it or around it."""
        local, known = self.path, self.name
        while path != local and not path.startswith(local + os.sep):
            local, last = os.path.split(local)
            if not last or not known.rstrip("/").endswith(last):
                return path
            known = known.rstrip("/").removesuffix(last)
        return os.path.join(known, path[len(local) + 1 :]) if path != local else known

    def renamed(self, findings: Iterable[Finding]) -> list[Finding]:
        """As the user may see them: under the names that the user knows, and quoting no credential."""
        if not (renamed := [finding.renamed(self.name_of) for finding in findings]):
            return []
        from eatif.redaction.messages import redact_findings

        return redact_findings(renamed)

    def rename_error(self, error: EatifError) -> None:
        """The same for an error, in place."""
        from eatif.redaction.messages import redact_error

        error.rename(self.name_of)
        redact_error(error)

    @contextmanager
    def naming_errors(self) -> Iterator[None]:
        """Errors leave the block with the names that the user knows."""
        try:
            yield
        except EatifError as error:
            self.rename_error(error)
            raise


class Uncopied(Struct, frozen=True):
    """An object that the copy of a URL lacks."""

    name: str
    reason: str
    is_failure: bool


class Scratch(ExitStack):
    """Temporary folders that last as long as its block."""

    def __init__(self) -> None:
        super().__init__()
        self.uncopied: dict[str, list[Uncopied]] = {}
        """By the path of the copy."""

    def folder(self) -> str:
        import tempfile

        return self.enter_context(tempfile.TemporaryDirectory(prefix="eatif-"))


def input_at(path: str, name: str, *, origin: str | None = None) -> Input:
    return Input(path=os.path.abspath(path), real=os.path.realpath(path), name=name, origin=origin)


def is_url(path: str) -> bool:
    return "://" in path and bool(re.match(r"(\w+::)*[A-Za-z][\w+.-]+://", path))


def as_local(path: StrPath) -> str:
    """A file:// URL is a local path. Any other text stays as it is."""
    text = os.fspath(path)
    if text.startswith("file://"):
        from urllib.parse import unquote

        # As browsers and `Path.as_uri` spell it, unless a file has this very name.
        text = text.removeprefix("file://")
        return text if os.path.lexists(text) else unquote(text)
    return text


def holds_archive(path: str, *, is_named: bool) -> bool:
    """In a folder its name must say so too, since documents and packages are ZIP files as well."""
    if is_named_json(path):
        return False
    from eatif.base.archives import is_archive, is_named_archive

    if not (is_named or is_named_archive(path)):
        return False
    with suppress(OSError), open(path, "rb") as file:  # whoever reads it says what is wrong
        return is_archive(file) or is_named_archive(path)
    return False


def each_input(inputs: Inputs) -> list[AnyInput]:
    is_one = isinstance(inputs, str | bytes | bytearray | memoryview | dict) or hasattr(inputs, "read")
    given: Any = inputs
    return [given] if is_one or is_model(inputs) or not isinstance(inputs, Iterable) else list(given)


def locate(given: AnyInput, scratch: Scratch) -> Input:
    """UsageError is raised for a value that is no input."""
    if isinstance(given, str | os.PathLike):
        return _located_path(as_local(given), scratch)
    if isinstance(given, dict) or is_model(given):
        return _spooled(json_chunks(given, indent=None), "the trajectory", scratch)
    return _spooled([content_of(given)], name_of_stream(given) or "the text", scratch)


def content_of(given: object) -> bytes:
    """The bytes of an open file, or bytes as they are. UsageError is raised for anything else."""
    content = given.read() if hasattr(given, "read") else given
    if isinstance(content, str):
        return content.encode(errors="backslashreplace")  # a lone surrogate becomes the JSON escape for it
    if not isinstance(content, bytes | bytearray | memoryview):
        kinds = "a path, a URL, bytes, an open file, or a trajectory as a dict or a model"
        raise UsageError(f"expected {kinds}, got {type(given).__name__}")
    return bytes(content)


def name_of_stream(given: object) -> str | None:
    return str(getattr(given, "name", "the file")) if hasattr(given, "read") else None


def _located_path(name: str, scratch: Scratch) -> Input:
    if is_url(name):
        from eatif.pipeline.download import download

        folder = scratch.folder()
        try:
            path, uncopied = download(name, folder)
        except InputError as error:
            return replace(input_at(os.path.join(folder, "missing"), name, origin=name), problem=error)
        scratch.uncopied[path] = uncopied
        return input_at(path, name, origin=name)
    if name == "-":
        return _spooled(_blocks(sys.stdin.buffer), "stdin", scratch)
    if re.match(r'\s*\{\s*"', name) and not os.path.exists(name):
        raise InputError("expected a path, got JSON text; give it as bytes, or to `eatif.loads`")
    try:
        if stat.S_ISFIFO(os.stat(name).st_mode):
            with open(name, "rb") as pipe:
                return _spooled(_blocks(pipe), name, scratch)
    except (OSError, ValueError) as error:
        problem = InputError(f"cannot be read: {getattr(error, 'strerror', error)}", name)
        return Input(path=os.path.abspath(name), real=os.path.abspath(name), name=name, problem=problem)
    return input_at(name, name)


def _blocks(stream: IO[bytes]) -> Iterator[bytes]:
    return iter(lambda: stream.read(io.DEFAULT_BUFFER_SIZE * 128), b"")


def _spooled(chunks: Iterable[bytes], name: str, scratch: Scratch) -> Input:
    """Detection and reading each start from the first byte, which a pipe gives only once."""
    import hashlib

    digest = hashlib.sha256()
    with open(os.path.join(scratch.folder(), "input"), "wb") as file:
        for chunk in chunks:
            digest.update(chunk)
            file.write(chunk)
    # An output may be named for its input, and must not take the place of another pipe's.
    return input_at(file.name, name, origin=f"{name} {digest.hexdigest()}")
