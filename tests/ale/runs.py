"""The sample run, and small ALE files."""

import json
import shutil

import eatif
from eatif.base.documents import Document
from eatif.formats.ale.trajectory_checks import check_trajectories
from tests.support import SAMPLES

RUN = SAMPLES / "ale" / "run"
STREAM = RUN / "origin_log" / "claude-code" / "transcript.jsonl"
SESSION = SAMPLES / "claude-code" / "session.jsonl"
PNG = (RUN / "screenshots" / "0000.png").read_bytes()
SECRET = "ghp_" + "aB3" * 12


def copy_of_run(tmp_path, *without):
    return shutil.copytree(RUN, tmp_path / "run", ignore=shutil.ignore_patterns(*without))


def read(path):
    return json.loads(path.read_bytes())


def edit(path, change):
    data = read(path)
    change(data)
    path.write_text(json.dumps(data, indent=2))


def events(folder):
    return [json.loads(line) for line in (folder / "events.jsonl").read_bytes().splitlines()]


def event(folder, type):
    return next(event["data"] for event in events(folder) if event["type"] == type)


def write_ale(path, name, steps, **fields):
    numbered = [{"step_id": number, **step} for number, step in enumerate(steps, 1)]
    document = {"episode_id": "e1", "agent": {"name": name}, "task_path": "a/b", "variant_index": 0, "steps": numbered}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(document | fields))
    return path


def check_run(folder):
    return eatif.validate(folder).findings


def check_trajectory(text, path):
    return check_trajectories([Document(text, path, path)]).findings
