"""Keeps a harness's log in origin_log/, unedited, with the files that it is read with."""

import os
import re
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any

from eatif.base.files import is_inside
from eatif.formats.ale.directory import ORIGIN_LOG
from eatif.formats.ale.tokens import ale_name
from eatif.formats.atif import SOURCE as ATIF
from eatif.model.extensions import extension_data
from eatif.model.walk import walk
from eatif.readers.detect import harness_of
from eatif.readers.kit.reading import Log, Reading
from eatif.runs.copying import copy_file, copy_files, files_under
from eatif_generated.atif import Trajectory

_STREAM = Path("transcript.jsonl")
"""Where ALE's parsers look for what a harness printed."""


def work_folder(run: Path, agent_name: str) -> Path:
    return run / ORIGIN_LOG / (re.sub(r"[^\w.-]+", "-", ale_name(agent_name))[:100].strip(".-") or "unknown")


def keep_log(
    log: Path, inputs: Iterable[Path], run: Path, trajectory: Trajectory, skipped: Collection[Path]
) -> dict[str, Any]:
    """Returns the data of its event. `inputs` are the files that its conversion read, if it was converted."""
    target = work_folder(run, trajectory.agent.name)
    if is_inside(log, run / ORIGIN_LOG):
        kept = Path(os.path.realpath(log)).relative_to(os.path.realpath(run))
        sizes = [path.stat().st_size for path in (run / ORIGIN_LOG).rglob("*") if path.is_file()]
        counts = {"files": len(sizes), "bytes": sum(sizes)}
    elif log.is_dir():
        kept, counts = target.relative_to(run), copy_files(log, files_under(log, skipped), target)
    elif trajectory.session_id and (database := Log(log)).is_database and (harness := harness_of(database)):
        from eatif.runs.origin_database import copy_conversation

        # Its other conversations and its credentials are no part of the run, which may be published.
        own = [member.session_id for member in walk(trajectory) if member.session_id]
        others = set(harness.conversations(database)) - set(own)
        kept = target.relative_to(run) / log.name
        counts = {"files": 1, "bytes": copy_conversation(database, own, others, run / kept)}
    else:
        paths = _with_side_files(Path(os.path.abspath(log)), list(inputs))
        base = os.path.commonpath([path.parent for path in paths])
        names = [path.relative_to(base) for path in paths]
        if _is_stream(Log(log), trajectory) and _STREAM not in names:
            names[0] = _STREAM
        kept = target.relative_to(run) / names[0]
        sizes = [copy_file(path, target / name) for path, name in zip(paths, names, strict=True)]
        counts = {"files": len(sizes), "bytes": sum(sizes)}
    return {"report": {"transport": "local", **counts}, "log": kept.as_posix()}


def _is_stream(log: Log, trajectory: Trajectory) -> bool:
    source = extension_data(trajectory).get("source") or {}
    return source.get("source_type") == "stream" and log.path.suffix not in (".gz", ".zst") and not ATIF.recognises(log)


def _with_side_files(log: Path, inputs: list[Path]) -> list[Path]:
    """The log comes first. A file in a folder above the log's is a store's index, which names other conversations."""
    others = [*inputs, log.with_name(f"{log.name}-wal")]
    if inputs and ATIF.recognises(Log(log)):
        reading = Reading()
        ATIF.read(Log(log), reading)
        others += (log.parent / name for name in reading.media.files)
    paths = (Path(os.path.abspath(path)) for path in others if os.path.isfile(path))
    return list(dict.fromkeys([log, *(path for path in paths if path.parent not in log.parent.parents)]))
