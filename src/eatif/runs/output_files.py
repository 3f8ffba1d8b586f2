"""Collects the files that an agent made: into the run's output/, or into a bucket."""

import importlib.util
import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from eatif.base.errors import UsageError, missing_extra
from eatif.formats.ale.directory import OUTPUT
from eatif.runs.copying import copy_files, files_under, is_collectable

Happening = tuple[str, dict[str, Any]]
"""An event's type and data."""

_BUCKETS = {"gs": ("gcs", "gcsfs"), "s3": ("s3", "s3fs")}
"""By scheme: ALE's name for the transport, and fsspec's client."""


class OutputCollector:
    """It checks its settings at once, so that a mistake does not wait for the end of the run."""

    def __init__(self, output_path: str | None, storage_options: dict[str, Any] | None) -> None:
        self._output_path = None if output_path == "none" else output_path
        self._storage_options = storage_options or {}
        if self._output_path in (None, "local"):
            return
        bucket = re.match("(gs|s3)://[^/]", str(output_path))
        if not bucket:
            raise UsageError(f'the output path must be none, local, gs://BUCKET or s3://BUCKET, not "{output_path}"')
        if not importlib.util.find_spec(_BUCKETS[bucket[1]][1]):
            raise missing_extra(f"Uploading to {bucket[1]}://", "cloud")

    def collect(self, source: Path | None, run: Path, run_id: str, skipped: Collection[Path]) -> Iterator[Happening]:
        """What could not be uploaded is kept in output/."""
        names = files_under(source, skipped) if self._output_path and source and source.is_dir() else []
        if self._output_path is None or source is None or not names:
            reason = "empty_or_missing" if self._output_path else "output_path_unconfigured"
            yield "output_gather_skipped", {"reason": reason}
            return
        if self._output_path != "local":
            transport, _ = _BUCKETS[self._output_path[:2]]
            url = f"{self._output_path.rstrip('/')}/{run_id}/{OUTPUT}/"
            regular = [name for name in names if is_collectable(source, name)]
            try:
                size = self._upload(source, regular, url)
            except Exception as error:  # each client has exceptions of its own
                yield "output_gather_failed", {"transport": transport, "error": f"{type(error).__name__}: {error}"}
            else:
                notes = copy_files(source, sorted(set(names) - set(regular)), run / OUTPUT)
                counts = {"files": len(regular), "bytes": size, "errors": notes["errors"]}
                yield "output_gather_done", {"transport": transport, f"{transport}_path": url, **counts}
                return
        counts = copy_files(source, names, run / OUTPUT)
        yield "output_gather_done", {"transport": "local", "vm_path": str(source), **counts}

    def _upload(self, source: Path, names: list[Path], url: str) -> int:
        import fsspec

        store = fsspec.filesystem(url[:2], **self._storage_options)
        # One at a time, since `put` takes a name with * or [ for a pattern.
        for name in names:
            store.put_file(os.fspath(source / name), url + name.as_posix())
        return sum((source / name).stat().st_size for name in names)
