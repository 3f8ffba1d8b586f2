"""Paths and small helpers that tests share."""

import json
from pathlib import Path
from typing import NamedTuple

import eatif

ROOT = Path(__file__).parents[1]
SAMPLES = ROOT / "tests" / "samples"
SHARED = ROOT.parent / "shared"


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


def write_lines(path, records):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return path


def family(trajectory):
    yield trajectory
    for child in trajectory.subagent_trajectories or ():
        yield from family(child)


def calls(trajectory):
    return [call for step in trajectory.steps for call in step.tool_calls or ()]


def results(trajectory):
    return [result for step in trajectory.steps if step.observation for result in step.observation.results]


def kinds(trajectory):
    return [eatif.extension(step).kind for step in trajectory.steps]


def codes(outcome):
    return [finding.code for finding in outcome.findings]
