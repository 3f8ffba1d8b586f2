"""The names in a run directory, and of the folders above it."""

import os
import re

from eatif.decoding import StrPath, peek
from eatif.errors import InputError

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
    return os.path.isdir(os.path.join(folder, ORIGIN_LOG)) or any(
        _mentions(os.path.join(folder, name), keys) for name, keys in _TELLING_KEYS.items()
    )


def _mentions(path: str, keys: tuple[bytes, ...]) -> bool:
    try:
        start = peek(path) if os.path.isfile(path) else b""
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


def task_slug(task: str) -> str:
    return task.strip("/").replace("/", "__")
