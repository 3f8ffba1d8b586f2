"""Appends to events.jsonl, so that each event is on disk before the run goes on."""

import os
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from eatif.base.errors import OutputError
from eatif.formats.ale.clock import ale_time, present
from eatif.model.dumping import json_chunks


class EventLog:
    def __init__(self, path: Path, run_id: str) -> None:
        self._path = path
        self._run_id = run_id
        self._lock = threading.Lock()

    def append(self, type: str, data: dict[str, Any]) -> None:
        event = {"ts": ale_time(present(), "seconds"), "type": type, "run_id": self._run_id}
        line = b"".join(json_chunks({**event, "data": data} if data else event, indent=None))
        try:
            with self._lock, open(self._path, "ab", buffering=0) as file:
                size = file.tell()
                if file.write(line) < len(line):  # a full disk must not leave a stub for the next line to join
                    file.truncate(size)
                    raise OSError("the disk is full")
                os.fsync(file.fileno())
        except OSError as error:
            raise OutputError(f"cannot be written: {error.strerror or error}", self._path) from None
        if size == 0:
            sync_folder(self._path.parent)


def sync_folder(folder: Path) -> None:
    """A new file's name is durable only with its folder. Windows has no such call."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
