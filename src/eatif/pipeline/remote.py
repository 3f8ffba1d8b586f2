"""Files behind an fsspec URL. Only the calling process talks to the store, so workers need no credentials."""

import posixpath
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from eatif.base.errors import EatifError, InputError, OutputError, UsageError, missing_extra

# What changes with an object's content, under each store's name for it.
_VERSION_KEYS = ("ETag", "etag", "generation", "mtime", "LastModified", "last_modified", "created")


class Stored(NamedTuple):
    size: int
    stamp: str | None
    """None where the store tells nothing but the size."""


class Remote:
    def __init__(self, url: str) -> None:
        self.url = url
        try:
            from fsspec.core import url_to_fs

            self._store, path = url_to_fs(url, use_listings_cache=False)
        except ImportError:
            raise missing_extra(f"reading or writing {url}", "cloud") from None
        except (ValueError, OSError) as error:
            raise UsageError(f"{error}", url) from None
        self.path: str = path.rstrip("/")

    def file(self, key: str) -> Stored | None:
        """None for a folder, or for nothing. Of an object that exists, it needs no right to list."""
        with self._failing_as(InputError, "read"), suppress(FileNotFoundError):
            info = self._store.info(key)
            return _stored(info) if info["type"] == "file" else None
        return None

    def files(self, folder: str, failing_as: type[EatifError] = InputError) -> dict[str, Stored]:
        """Those beneath a key, by their own keys."""
        with self._failing_as(failing_as, "listed"), suppress(FileNotFoundError):
            found: dict[str, Any] = self._store.find(folder, detail=True)
            return {key: _stored(info) for key, info in found.items() if key != folder and not key.endswith("/")}
        return {}

    def read(self, key: str, size: int | None = None) -> bytes:
        with self._failing_as(InputError, "read"):
            data: bytes = self._store.cat_file(key, start=0, end=size) if size else self._store.cat_file(key)
        return data

    def download(self, key: str, file: str) -> None:
        with self._failing_as(InputError, "read"):
            self._store.get_file(key, file)

    def upload(self, file: str, key: str) -> None:
        with self._failing_as(OutputError, "written"):
            if not self._store.async_impl:  # an object store has no folders, and would make a bucket
                self._store.makedirs(posixpath.dirname(key), exist_ok=True)
            self._store.put_file(file, key)

    def remove(self, key: str) -> None:
        with self._failing_as(OutputError, "removed"):
            self._store.rm_file(key)

    @contextmanager
    def _failing_as(self, kind: type[EatifError], verb: str) -> Iterator[None]:
        try:
            yield
        except EatifError:
            raise
        except Exception as error:  # each store has errors of its own
            raise kind(f"cannot be {verb}: {str(error) or type(error).__name__}", self.url) from None


def _stored(info: dict[str, Any]) -> Stored:
    version = next((info[key] for key in _VERSION_KEYS if info.get(key)), None)
    if hasattr(version, "timestamp"):
        version = version.timestamp()  # type: ignore[union-attr]
    return Stored(info["size"] or 0, None if version is None else f"{info['size']} {version}")
