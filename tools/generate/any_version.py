"""The schema `default`: what `eatif.load` reads, as far as a schema can state it."""

import copy
from collections.abc import Iterable

from eatif.codegen.shape import NULL, Schema, reference
from eatif.model.versions import EMBEDDING, REFERENCE_LISTS, Version


def any_version(atif: dict[Version, Schema], eatif: Schema, audio_aliases: Iterable[str]) -> Schema:
    """The newest ATIF is a superset of the others, but for the rules that go by `schema_version` here."""
    newest = atif[max(atif)]["definitions"]
    extensions = {name: node for name, node in eatif["definitions"].items() if name not in newest}
    definitions = copy.deepcopy(newest | extensions)

    trajectory = definitions["Trajectory"]
    trajectory["properties"]["schema_version"]["enum"] = list(map(str, atif))
    definitions["AudioSource"]["properties"]["media_type"]["enum"] += audio_aliases
    result = definitions["ObservationResult"]["properties"]
    described = result["subagent_trajectory_ref"]["description"]
    result["subagent_trajectory_ref"] = {
        "description": f"{described} Before {REFERENCE_LISTS}, one stands alone.",
        "anyOf": _one_or_more(reference("SubagentTrajectoryRef")),
    }
    extended = definitions["ExtendedObservationResult"]["properties"]
    extended["subagent_trajectory_ref"] = {"anyOf": _one_or_more(reference("ExtendedSubagentTrajectoryRef"))}

    (resolvable,) = definitions["SubagentTrajectoryRef"].pop("allOf")
    has_session = _object(session_id={"type": "string"}) | {"required": ["session_id"]}
    old_references = _with_references({"anyOf": _one_or_more(has_session)})
    trajectory["allOf"] = [
        _in_versions([v for v in atif if v < EMBEDDING], has_session),
        _in_versions([v for v in atif if v < EMBEDDING], old_references),
        _in_versions([v for v in atif if v >= REFERENCE_LISTS], _with_references({"type": ["array", "null"]})),
        _in_versions(
            [v for v in atif if v >= EMBEDDING],
            _with_references({"type": ["array", "null"], "items": {"type": "object", "allOf": [resolvable]}}),
        ),
    ]
    return {
        "$schema": eatif["$schema"],
        "title": "default",
        "description": f"A trajectory of {min(atif)} to {max(atif)}, with or without the EATIF extensions. "
        "A null in an optional field of ATIF means that the field is absent.",
        "allOf": [reference("Trajectory"), reference("ExtendedTrajectory")],
        "definitions": definitions,
    }


def _one_or_more(item: Schema) -> list[Schema]:
    return [{"type": "array", "items": item}, item, NULL]


def _in_versions(versions: list[Version], then: Schema) -> Schema:
    declared = {"schema_version": {"enum": list(map(str, versions))}}
    return {"if": {"properties": declared, "required": ["schema_version"]}, "then": then}


def _with_references(references: Schema) -> Schema:
    """A trajectory in which every `subagent_trajectory_ref` is as given."""
    results = {"type": "array", "items": _object(subagent_trajectory_ref=references)}
    observation = _object(results=results) | {"type": ["object", "null"]}
    return _object(steps={"type": "array", "items": _object(observation=observation)})


def _object(**fields: Schema) -> Schema:
    return {"type": "object", "properties": fields}
