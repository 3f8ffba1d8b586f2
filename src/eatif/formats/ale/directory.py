"""The names in a run directory, and of the folders above it."""

import os
import re
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from eatif.base.errors import InputError, OutputError, UsageError
from eatif.base.files import StrPath
from eatif.base.footprint import is_dir, is_file
from eatif.base.json_in import peek

EVENTS = "events.jsonl"
RUN = "run.json"
TRAJECTORY = "trajectory.json"
EVAL_RESULT = "eval_result.json"
SCREENSHOTS = "screenshots"
ORIGIN_LOG = "origin_log"
OUTPUT = "output"

_TELLING_KEYS = {
    EVENTS: (b'"ts"', b'"run_id"', b'"run_started"'),
    RUN: (b'"run_id"', b'"termination"'),
    EVAL_RESULT: (b'"eval_status"', b'"eval_duration_s"'),
}


def is_run_directory(folder: StrPath) -> bool:
    """Even a killed or damaged run. Other programs also write a run.json or an events.jsonl, so content decides."""
    return is_dir(os.path.join(folder, ORIGIN_LOG)) or any(
        _mentions(os.path.join(folder, name), keys) for name, keys in _TELLING_KEYS.items()
    )


def _mentions(path: str, keys: tuple[bytes, ...]) -> bool:
    try:
        start = peek(path) if is_file(path) else b""
    except InputError:
        return False
    return all(key in start for key in keys)


def agent_slug(agent: str) -> str:
    return re.sub("[^a-z0-9_]+", "_", agent.lower().replace("-", "_")).strip("_") or "unknown"


def model_slug(model: str | None) -> str:
    return re.sub("[^a-z0-9-]+", "-", re.sub("[./_]", "-", (model or "").lower())).strip("-") or "unknown-model"


def task_path(task: str) -> str:
    """As the trajectory names it: run.json puts `tasks/` in front."""
    return task.strip("/").removeprefix("tasks/")


def folders_above(agent: str, model: str | None, task: str, variant: int) -> tuple[str, ...]:
    """From the root down to the one that holds a unit's runs."""
    slug = task_path(task).replace("/", "__")
    if not slug.strip(".") or "\\" in slug or not slug.isprintable():
        raise UsageError(f"the task must be a path such as math/sum, not {task!r}")
    if type(variant) is not int or variant < 0:
        raise UsageError(f"the variant must be 0 or more, not {variant!r}")
    return agent_slug(agent), model_slug(model), slug, f"v{variant}"


def make_run_directory(parent: Path, start: datetime) -> Path:
    """Named for its start, or for the first later second that no other run has taken."""
    try:
        parent.mkdir(parents=True, exist_ok=True)
        while True:
            folder = parent / f"{start:%Y%m%d_%H%M%S}"
            with suppress(FileExistsError):
                folder.mkdir()
                break
            start += timedelta(seconds=1)
        for name in (ORIGIN_LOG, OUTPUT):
            (folder / name).mkdir()
    except OSError as error:
        raise OutputError(f"cannot be written: {error.strerror or error}", parent) from None
    return folder
