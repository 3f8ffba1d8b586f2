"""Bytes that are added at the end and read anywhere, of which memory holds only the latest."""

import functools
from typing import IO

from eatif.base.errors import OutputError
from eatif.base.limits import MIB

_IN_MEMORY = 8 * MIB


class Spool:
    """A buffered file would read a whole buffer for each of many short, scattered reads."""

    def __init__(self) -> None:
        self._latest = bytearray()
        self._on_disk = 0

    def append(self, data: bytes | memoryview) -> int:
        """Gives the size of the whole."""
        if len(self._latest) > _IN_MEMORY:
            self._write_out()
        self._latest += data
        return self._on_disk + len(self._latest)

    def read(self, start: int, end: int) -> bytes:
        """The range must lie within what one call added."""
        if start >= self._on_disk:
            return bytes(self._latest[start - self._on_disk : end - self._on_disk])
        self._file.seek(start)
        return self._file.read(end - start)

    def _write_out(self) -> None:
        try:
            self._file.seek(self._on_disk)
            while self._latest:
                written = self._file.write(self._latest)
                self._on_disk += written
                del self._latest[:written]
        except OSError as error:
            raise OutputError(f"the temporary folder cannot hold the log's texts: {error.strerror or error}") from None

    @functools.cached_property
    def _file(self) -> IO[bytes]:
        """It has no name, so nothing is left of it however the process ends."""
        import tempfile
        import weakref

        file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        weakref.finalize(self, file.close)
        return file
