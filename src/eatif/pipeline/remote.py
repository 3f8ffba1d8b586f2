"""Files behind an fsspec URL. Only the calling process talks to the store, so workers need no credentials."""

import os
import posixpath
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from eatif.base.errors import EatifError, InputError, OutputError, UsageError, missing_extra
from eatif.base.files import is_inside


class Remote:
    def __init__(self, url: str) -> None:
        self.url = url
        try:
            from fsspec.core import url_to_fs

            self._store, self._path = url_to_fs(url, use_listings_cache=False)
        except ImportError:
            raise missing_extra(f"reading or writing {url}", "cloud") from None
        except (ValueError, OSError) as error:
            raise UsageError(f"{error}", url) from None

    def download(self, folder: str) -> str:
        """Copy it into a local folder, and return the copy's path. A log brings the folder that bears its name."""
        path = self._path.rstrip("/")
        parent, name = posixpath.split(path)
        with self._failing_as(InputError, "read"):
            if self._store.isfile(path):
                side_folder = posixpath.join(parent, name.partition(".")[0])
                has_side_folder = "." in name[1:] and self._store.isdir(side_folder)
                keys = [path, *(self._store.find(side_folder) if has_side_folder else ())]
                copy = os.path.join(folder, name)
            elif keys := self._store.find(path):
                parent, copy = path, os.path.join(folder, name or "root")
                folder = copy
            else:
                raise InputError("cannot be read: no such file or folder", self.url)
            copies = {key: os.path.join(folder, key.removeprefix(parent).lstrip("/")) for key in keys}
            copies = {key: to for key, to in copies.items() if not key.endswith("/") and is_inside(to, folder)}
            for to in [folder + os.sep, *copies.values()]:
                os.makedirs(os.path.dirname(to), exist_ok=True)
            self._store.get(list(copies), list(copies.values()))
        return copy

    def sizes(self) -> dict[str, int]:
        """Of the files beneath it, by relative path."""
        with self._failing_as(OutputError, "listed"):
            files: dict[str, Any] = self._store.find(self._path, detail=True)
        return {key.removeprefix(self._path).lstrip("/"): info["size"] for key, info in files.items()}

    def read(self, name: str) -> bytes:
        with self._failing_as(InputError, "read"):
            data: bytes = self._store.cat_file(posixpath.join(self._path, name))
        return data

    def upload(self, file: str, name: str) -> None:
        path = posixpath.join(self._path, name)
        with self._failing_as(OutputError, "written"):
            if not self._store.async_impl:  # an object store has no folders, and would make a bucket
                self._store.makedirs(posixpath.dirname(path), exist_ok=True)
            self._store.put_file(file, path)

    @contextmanager
    def _failing_as(self, kind: type[EatifError], verb: str) -> Iterator[None]:
        try:
            yield
        except EatifError:
            raise
        except Exception as error:  # each store has errors of its own
            raise kind(f"{self.url}: cannot be {verb}: {error or type(error).__name__}") from None
