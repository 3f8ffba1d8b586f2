"""What a piece of work read, listed and looked for, so that its result can be kept until one of those changes.

Readers ask the disk only through lookups. While `recording`, each question and its answer go into a Footprint.
"""

import functools
import importlib
import os
from collections.abc import Callable, Iterable, Iterator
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

        recorder, answers = Recorder(path, is_copy), []
        with unrecorded():
            for name, relative, arguments in self.questions:
                if (function := _LOOKUPS.get(name) or _imported_lookup(name)) is None:
                    return False
                place = recorder.absolute(os.fsdecode(relative))
                try:
                    answer = function(place if name in _TAKE_TEXT else Path(place), *map(os.fsdecode, arguments))
                    answers.append(recorder.as_text(name, place, answer))
                except (OSError, ValueError):
                    return False
        return _digest(answers) == self.answers


class Recorder:
    def __init__(self, path: str, is_copy: bool) -> None:
        self.folder = os.path.dirname(path)
        self._prefix = self.folder.rstrip(os.sep) + os.sep
        self._is_copy = is_copy
        self._answers: dict[Question, str] = {}

    def ask(self, function: Callable[..., Any], path: Any, arguments: tuple[str, ...]) -> Any:
        """The first answer stands, so a file that changes during the work leaves the footprint out of date."""
        token = _recorder.set(None)
        try:
            answer = function(path, *arguments)
        finally:
            _recorder.reset(token)
        name = _name_of(function)
        question = (name, os.fsencode(self._relative(path)), tuple(map(os.fsencode, arguments)))
        if question not in self._answers:
            self._answers[question] = self.as_text(name, path, answer)
        return answer

    def footprint(self) -> Footprint:
        """Leaves out whether a path is a file or a folder, where its version says so."""
        files = {path for (name, path, _), answer in self._answers.items() if name == _VERSION and answer != "None"}
        needed = [question for question in self._answers if not (question[0] in _KINDS and question[1] in files)]
        return Footprint(needed, _digest(map(self._answers.__getitem__, needed)))

    def as_text(self, name: str, path: StrPath, answer: Any) -> str:
        if name == _VERSION and self._is_copy and answer:  # a copy has new times on every run
            answer = _content_digest(os.fspath(path), answer)
        return ascii(msgspec.to_builtins(answer, enc_hook=self._relative))

    def absolute(self, relative: str) -> str:
        if relative.startswith(".") or ":" in relative:  # above the folder, or on another drive
            return os.path.normpath(os.path.join(self.folder, relative))
        return self._prefix + relative

    def _relative(self, path: StrPath) -> str:
        text = os.fspath(path)
        if text.startswith(self._prefix) and ".." not in text:
            return text[len(self._prefix) :]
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


def _digest(answers: Iterable[str]) -> str:
    import hashlib

    return hashlib.blake2b("\n".join(answers).encode(), digest_size=12).hexdigest()


def _imported_lookup(name: str) -> Callable[..., Any] | None:
    if name.startswith("eatif.readers."):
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
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    has_content = status.st_size and S_ISREG(status.st_mode)
    return (status.st_size, status.st_mtime_ns, status.st_ctime_ns) if has_content else None


_VERSION = _name_of(version)
_KINDS = {_name_of(is_file), _name_of(is_dir)}
_TAKE_TEXT = {*_KINDS, _VERSION, _name_of(size_of)}
"""Making a Path would cost more than asking them."""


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
