"""Keeps a harness's log in origin_log/, unedited, with the files that it is read with."""

import os
import re
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any

from eatif.ale.copying import copy_file, copy_files, files_under
from eatif.ale.layout import ORIGIN_LOG
from eatif.ale.tokens import ale_name
from eatif.files import is_inside
from eatif.readers.detect import harness_of
from eatif.readers.reading import Log, Reading
from eatif.sources import declared_format, read_atif


def work_folder(run: Path, agent_name: str) -> Path:
    return run / ORIGIN_LOG / (re.sub(r"[^\w.-]+", "-", ale_name(agent_name))[:100].strip(".-") or "unknown")


def keep_log(
    log: Path, inputs: Iterable[Path], run: Path, agent_name: str, skipped: Collection[Path]
) -> dict[str, Any]:
    """Returns the data of its event. `inputs` are the files that its conversion read, if it was converted."""
    target = work_folder(run, agent_name)
    if is_inside(log, run / ORIGIN_LOG):
        kept = Path(os.path.realpath(log)).relative_to(os.path.realpath(run))
        sizes = [path.stat().st_size for path in (run / ORIGIN_LOG).rglob("*") if path.is_file()]
        counts = {"files": len(sizes), "bytes": sum(sizes)}
    elif log.is_dir():
        kept, counts = target.relative_to(run), copy_files(log, files_under(log, skipped), target)
    else:
        kept = target.relative_to(run) / log.name
        sizes = [copy_file(path, target / name) for name, path in _with_side_files(log, list(inputs)).items()]
        counts = {"files": len(sizes), "bytes": sum(sizes)}
    return {"report": {"transport": "local", **counts}, "log": kept.as_posix()}


def _with_side_files(log: Path, inputs: list[Path]) -> dict[Path, Path]:
    """By their names in origin_log/. From outside the log's folder only logs are taken, never a store's index."""
    paths = [*inputs, log.with_name(f"{log.name}-wal")]
    if inputs and declared_format(Log(log)) == "atif":
        reading = Reading()
        read_atif(Log(log), reading)
        paths += (log.parent / name for name in reading.media.files)
    files = {Path(log.name): log}
    for path in filter(os.path.isfile, paths):
        name = Path(os.path.relpath(path, log.parent))
        if name.parts[0] != os.pardir:
            files.setdefault(name, path)
        elif harness_of(path):
            files.setdefault(Path(path.name), path)
    return files
