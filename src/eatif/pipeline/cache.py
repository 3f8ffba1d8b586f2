"""Keeps the result of the work on each input between runs, for as long as its footprint is current."""

import functools
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from hashlib import blake2b
from itertools import islice
from typing import Any, Generic, TypeVar, cast

import msgspec
from msgspec import Struct

import eatif_generated
from eatif import version
from eatif.base.errors import EatifError
from eatif.base.footprint import Footprint, recording
from eatif.base.spill import PAGE, SpilledList
from eatif.pipeline.cache_file import WHOLE_FILE, CacheFile, Key, Ticket, cache_folder
from eatif.pipeline.discover import Keeping, Ref
from eatif.pipeline.folders import Skipped
from eatif.pipeline.workers import Workers

T = TypeVar("T")

_FOOTPRINT = msgspec.msgpack.Decoder(Footprint)
_UNSTORABLE = (UnicodeError, OverflowError)
"""As from a name that is not UTF-8, or a number beyond 64 bits."""


class _Result(Struct, Generic[T], array_like=True):
    value: T | None = None
    skipped: tuple[str, bool] | None = None
    """Without its name, which depends on how the user spells the path."""


class _Entry(Struct):
    footprint: bytes
    result: bytes


class Cache:
    def __init__(self, folder: str) -> None:
        self._file = CacheFile(folder)
        self._folder = os.fsencode(folder)
        self._in_use = 0

    def map(
        self, workers: Workers, work: Callable[[Ref], T | Skipped], refs: Sequence[Ref], keeping: Keeping
    ) -> Iterator[T | Skipped | EatifError]:
        """Gives what `workers.map` would, and works only on the inputs that have changed."""
        settings = f"{_code_version()} {keeping.settings}"
        key_of = functools.partial(_key, settings=settings, is_whole_file=keeping.is_whole_file)
        tickets, stale = self._sort_out(refs, key_of)
        recorded = functools.partial(_recorded, work, keeping.allows)
        fresh = workers.map(recorded, stale, quietly=True)
        decode = msgspec.msgpack.Decoder(_Result[keeping.shape], strict=False).decode  # type: ignore[name-defined]
        for page in _pages(zip(refs, tickets, strict=True)):
            kept = iter(self._file.results([ticket for _, ticket in page if ticket]))
            new = []
            for ref, ticket in page:
                if ticket and (data := next(kept)):
                    self._in_use += 1
                    yield _restored(decode(data), ref)
                    continue
                made = next(workers.map(recorded, [ref], quietly=True) if ticket else fresh)
                if isinstance(made, _Entry):
                    new.append((key_of(ref), made.footprint, made.result))
                yield _restored(decode(made.result), ref) if isinstance(made, _Entry) else made
            self._file.write(new)
            self._in_use += len(new)

    def latest(self, settings: str, shape: Any, make: Callable[[], T]) -> T:
        """Gives what `make` gave the last time, if that had these settings. Only one such result is kept."""
        key = Key(self._folder, b"latest", _digest(f"{_code_version()} {settings}"))
        (entry,) = self._file.footprints([key])
        self._in_use += 1
        if entry and (data := self._file.results([entry[0]])[0]):
            return cast(T, msgspec.msgpack.decode(data, type=shape, strict=False))
        result = make()
        with suppress(*_UNSTORABLE):
            self._file.write([(key, b"none", msgspec.msgpack.encode(result))])
        return result

    def close(self) -> None:
        self._file.forget_deleted_files(self._in_use)
        self._file.close()

    def _sort_out(
        self, refs: Sequence[Ref], key_of: Callable[[Ref], Key]
    ) -> tuple[Sequence[Ticket | None], Sequence[Ref]]:
        """Gives the ticket of each input's current entry, and the inputs that have none."""
        tickets: SpilledList[Ticket | None] = SpilledList()
        stale: SpilledList[Ref] = SpilledList()
        for page in _pages(refs):
            for ref, entry in zip(page, self._file.footprints(list(map(key_of, page))), strict=True):
                if entry and not ref.problem and _FOOTPRINT.decode(entry[1]).is_current(ref.path):
                    tickets.append(entry[0])
                else:
                    tickets.append(None)
                    stale.append(ref)
        return tickets, stale


def open_cache() -> AbstractContextManager[Cache | None]:
    folder = cache_folder()
    return closing(Cache(folder)) if folder else nullcontext()


def _key(ref: Ref, settings: str, is_whole_file: bool) -> Key:
    part = WHOLE_FILE if is_whole_file else ascii(ref.part).encode()
    files = [file.real for file in (ref, *ref.others)]
    return Key(os.fsencode(ref.path), part, _digest(f"{settings} {files} {ref.source} {ref.is_named}"))


def _digest(text: str) -> bytes:
    return blake2b(text.encode(errors="backslashreplace"), digest_size=12).digest()


def _recorded(work: Callable[[Ref], T], allows: Callable[[Any], bool], ref: Ref) -> T | _Entry:
    if ref.origin:  # a temporary copy, which no later run meets
        return work(ref)
    with recording(ref.path) as recorder:
        result = work(ref)
    if isinstance(result, Skipped):
        stored: _Result[T] = _Result(skipped=(result.reason, result.is_suspect))
    elif allows(result):
        stored = _Result(result)
    else:
        return result
    with suppress(*_UNSTORABLE):
        return _Entry(msgspec.msgpack.encode(recorder.footprint()), msgspec.msgpack.encode(stored))
    return result


def _restored(result: _Result[T], ref: Ref) -> Any:
    return Skipped(ref.label, *result.skipped) if result.skipped else result.value


def _pages(items: Iterable[T]) -> Iterator[list[T]]:
    rest = iter(items)
    return iter(lambda: list(islice(rest, PAGE)), [])


@functools.cache
def _code_version() -> str:
    """Many commits share a version number, so the installed files count too. They include the built-in prices."""
    stamps, folders = [], [os.path.dirname(version.__file__), *eatif_generated.__path__]
    while folders:
        with suppress(OSError), os.scandir(folders.pop()) as entries:
            for entry in entries:
                if not entry.is_dir():
                    stamps.append((entry.name, (status := entry.stat()).st_size, status.st_mtime_ns))
                elif entry.name != "__pycache__":
                    folders.append(entry.path)
    return _digest(repr((version.__version__, sys.version, sorted(stamps)))).hex()
