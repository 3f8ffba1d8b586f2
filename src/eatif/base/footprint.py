"""What a piece of work read, listed and looked for, so that its result can be kept until one of those changes.

Readers ask the disk only through lookups. While `recording`, each question and its answer go into a Footprint.
"""

import functools
import importlib
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from stat import S_ISREG
from typing import TYPE_CHECKING, Any, TypeVar, cast

import msgspec

from eatif.base.files import StrPath

if TYPE_CHECKING:
    from pathlib import Path

F = TypeVar("F", bound=Callable[..., Any])

Question = tuple[str, bytes, tuple[bytes, ...]]
"""A lookup's name, its path and its other arguments. Bytes, since a file's name need not be UTF-8."""

_LOOKUPS: dict[str, Callable[..., Any]] = {}
_recorder: ContextVar["Recorder | None"] = ContextVar("recorder", default=None)


class Footprint(msgspec.Struct, array_like=True):
    """Plain data, for msgspec to store. Its paths are relative to the input's folder."""

    questions: list[Question]
    answers: str
    """A digest of them all."""

    def is_current(self, path: str, *, is_copy: bool = False) -> bool:
        """Whether every question still has its answer, for the input that is now at this path."""
        from pathlib import Path

        recorder = Recorder(path, is_copy)
        for name, relative, arguments in self.questions:
            if (function := _lookup_named(name)) is None:
                return False
            place = Path(os.path.normpath(os.path.join(recorder.folder, os.fsdecode(relative))))
            try:
                recorder.ask(function, place, tuple(map(os.fsdecode, arguments)))
            except (OSError, ValueError):
                return False
        return recorder.footprint().answers == self.answers


class Recorder:
    def __init__(self, path: str, is_copy: bool) -> None:
        self.folder = os.path.dirname(path)
        self._is_copy = is_copy
        self._answers: dict[Question, str] = {}

    def ask(self, function: Callable[..., Any], path: Any, arguments: tuple[str, ...]) -> Any:
        """The first answer stands, so a file that changes during the work leaves the footprint out of date."""
        with unrecorded():
            answer = function(path, *arguments)
        if function is _LOOKUPS[_VERSION] and self._is_copy and answer:  # a copy has new times on every run
            answer = _content_digest(os.fspath(path), answer)
        question = (_name_of(function), os.fsencode(self._relative(path)), tuple(map(os.fsencode, arguments)))
        if question not in self._answers:
            self._answers[question] = ascii(msgspec.to_builtins(answer, enc_hook=self._relative))
        return answer

    def footprint(self) -> Footprint:
        import hashlib

        digest = hashlib.blake2b("\n".join(self._answers.values()).encode(), digest_size=12)
        return Footprint(list(self._answers), digest.hexdigest())

    def _relative(self, path: StrPath) -> str:
        text = os.fspath(path)
        if text.startswith(self.folder + os.sep) and ".." not in text:
            return text[len(self.folder) + 1 :]
        with suppress(ValueError):  # on another drive
            return os.path.relpath(text, self.folder)
        return text


@contextmanager
def recording(path: str, *, is_copy: bool = False) -> Iterator[Recorder]:
    """Record the block's work on the input at this absolute path. The files of a temporary copy go by content."""
    token = _recorder.set(recorder := Recorder(path, is_copy))
    try:
        note(path)
        yield recorder
    finally:
        _recorder.reset(token)


@contextmanager
def unrecorded() -> Iterator[None]:
    token = _recorder.set(None)
    try:
        yield
    finally:
        _recorder.reset(token)


def lookup(function: F) -> F:
    """Makes a question of a module's function, which takes a path and strings, and gives plain data or Paths.

    Its answer stands for whatever it reads. So an index of many conversations can change without outdating them all.
    """
    _LOOKUPS[_name_of(function)] = function

    @functools.wraps(function)
    def asked(path: Any, *arguments: str) -> Any:
        recorder = _recorder.get()
        return recorder.ask(function, path, arguments) if recorder else function(path, *arguments)

    return cast(F, asked)


def _name_of(function: Callable[..., Any]) -> str:
    return f"{function.__module__}:{function.__name__}"


def _lookup_named(name: str) -> Callable[..., Any] | None:
    if name not in _LOOKUPS and name.startswith("eatif.readers."):
        with suppress(ImportError):
            importlib.import_module(name.partition(":")[0])
    return _LOOKUPS.get(name)


@lookup
def is_file(path: StrPath) -> bool:
    return os.path.isfile(path)


@lookup
def is_dir(path: StrPath) -> bool:
    return os.path.isdir(path)


@lookup
def size_of(path: StrPath) -> int:
    return os.path.getsize(path)


@lookup
def matching(folder: "Path", pattern: str) -> "list[Path]":
    """In order. A missing folder has nothing."""
    return sorted(folder.glob(pattern)) if os.path.isdir(folder) else []


@lookup
def version(path: StrPath) -> tuple[int, int, int] | None:
    """Changes with a file's content. A missing file is as an empty one, since SQLite's -wal comes and goes."""
    with suppress(OSError, ValueError):
        status = os.stat(path)
        if status.st_size and S_ISREG(status.st_mode):
            return status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return None


_VERSION = _name_of(version)


def note(path: StrPath) -> None:
    """This file is about to be read."""
    if _recorder.get():
        version(path)


@functools.lru_cache(maxsize=64)
def _content_digest(path: str, _version: object) -> str:
    """Cached, since a database is the input of each of its conversations."""
    import hashlib

    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
