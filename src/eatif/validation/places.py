"""The objects of a trajectory that have an `extra`, and the schemas that a team writes for them."""

import os
from collections.abc import Iterable, Mapping
from typing import Any

from eatif.base.errors import UsageError
from eatif.base.files import StrPath

PLACES = {
    "trajectory": "Trajectory",
    "agent": "Agent",
    "step": "Step",
    "tool_call": "ToolCall",
    "result": "ObservationResult",
    "subagent_ref": "SubagentTrajectoryRef",
    "metrics": "Metrics",
    "final_metrics": "FinalMetrics",
}
"""The name of each place, and the class that owns its `extra`."""

ExtraSchemas = Mapping[str, StrPath | dict[str, Any]]
"""By place, a JSON Schema or its file. It describes that place's `extra` object, apart from the `eatif` key."""


def parse_extra_options(options: Iterable[str]) -> dict[str, str]:
    """The file of each place, from `PLACE=FILE` options."""
    files: dict[str, str] = {}
    for option in options:
        place, _, file = option.partition("=")
        if not file:
            raise UsageError(f'--extra takes PLACE=FILE, such as step=our-step.schema.json, not "{option}"')
        if place in files:
            raise UsageError(f'--extra names the place "{place}" twice; give it one schema')
        files[place] = file
    return files


def load_extra_schemas(sources: ExtraSchemas) -> dict[str, dict[str, Any]]:
    """By place, a well-formed schema that refers to nothing outside itself. Its `$schema` names its dialect."""
    for place in sources:
        if place not in PLACES:
            raise UsageError(f'no place is named "{place}"; choose from {", ".join(PLACES)}')
    return {place: _load(place, sources[place]) for place in PLACES if place in sources}


def _load(place: str, source: StrPath | dict[str, Any]) -> dict[str, Any]:
    from eatif.validation.team_schema import read_team_schema

    return read_team_schema(source, f"the schema for {place}" if isinstance(source, dict) else os.fspath(source))
