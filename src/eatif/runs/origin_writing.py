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
from eatif.readers.detect import harness_of
from eatif.readers.kit.reading import Log, Reading
from eatif.runs.copying import copy_file, copy_files, files_under
from eatif_generated.atif import Trajectory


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
    elif others := _other_conversations(Log(log), trajectory.session_id):
        from eatif.runs.origin_database import copy_conversation

        kept = target.relative_to(run) / log.name
        counts = {"files": 1, "bytes": copy_conversation(Log(log), trajectory.session_id or "", others, run / kept)}
    else:
        paths = _with_side_files(Path(os.path.abspath(log)), list(inputs))
        base = os.path.commonpath([path.parent for path in paths])
        kept = target.relative_to(run) / paths[0].relative_to(base)
        sizes = [copy_file(path, target / path.relative_to(base)) for path in paths]
        counts = {"files": len(sizes), "bytes": sum(sizes)}
    return {"report": {"transport": "local", **counts}, "log": kept.as_posix()}


def _other_conversations(log: Log, session_id: str | None) -> list[str]:
    """Those that share its database. They are no part of the run, which may be published."""
    harness = harness_of(log) if session_id and log.is_database else None
    ids = harness.conversations(log) if harness else []
    return [other for other in ids if other != session_id]


def _with_side_files(log: Path, inputs: list[Path]) -> list[Path]:
    """The log comes first. A file in a folder above the log's is a store's index, which names other conversations."""
    others = [*inputs, log.with_name(f"{log.name}-wal")]
    if inputs and ATIF.recognises(Log(log)):
        reading = Reading()
        ATIF.read(Log(log), reading)
        others += (log.parent / name for name in reading.media.files)
    paths = (Path(os.path.abspath(path)) for path in others if os.path.isfile(path))
    return list(dict.fromkeys([log, *(path for path in paths if path.parent not in log.parent.parents)]))
