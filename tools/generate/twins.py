"""What validation enforces in Python, beyond the models, written as the schema text that it stands for.

A twin is a function of src/eatif/validation that does what a rule of a schema says. To change such a rule, or to add
one, change its twin and then its text here. The field lists of the two rules of Step follow the schema by themselves.
"""

from typing import Any

from eatif.codegen.shape import NULL, Schema, reference
from eatif.model.versions import CONTENT_PARTS, EMBEDDING, REFERENCE_LISTS, Version, parse_version
from tools.generate.rule_tables import added_fields, added_values, barred_by

_STRING = {"type": "string"}


def enforced_atif(models: Schema, version: Version) -> Schema:
    """The schema to which a trajectory of one version is held, given the definitions that the models enforce.

    What the version lacks is left out, though it only draws the warning `newer-field`.
    """
    models["Trajectory"]["properties"]["schema_version"] = {"enum": [str(version)]}
    _remove_additions(models, version)
    _add_step_rules(models["Step"])
    _add_content_part_rules(models)
    _add_reference_rules(models, version)
    return {"allOf": [reference("Trajectory")], "definitions": models}


def _remove_additions(models: Schema, version: Version) -> None:
    """additions.additions_after, and leniencies.in_usual_form."""
    for owner, name, value, since in added_values():
        if parse_version(since) > version:
            field = models[owner]["properties"].get(name, {})
            for branch in field.get("anyOf", [field]):
                if value in branch.get("enum", ()):
                    branch["enum"].remove(value)
    for owner, name, since in added_fields():
        if parse_version(since) > version:
            models[owner]["properties"].pop(name, None)
    result = models["ObservationResult"]["properties"]
    if version < CONTENT_PARTS:
        for field in (models["Step"]["properties"]["message"], result["content"]):
            field["anyOf"] = [branch for branch in field["anyOf"] if branch.get("type") != "array"]
    if version < REFERENCE_LISTS:
        result["subagent_trajectory_ref"] = {"anyOf": [reference("SubagentTrajectoryRef"), NULL]}


def _add_step_rules(step: Schema) -> None:
    """rules.fields_by_source"""

    def barred(title: str) -> Schema:
        return {"properties": {name: NULL for name in barred_by(title) if name in step["properties"]}}

    others = [source for source in step["properties"]["source"]["enum"] if source != "agent"]
    step["allOf"] = [{"if": _having(source={"enum": others}), "then": barred("agent-only-field")}]
    if "llm_call_count" in step["properties"]:
        zero = {"type": "integer", "minimum": 0, "maximum": 0}
        no_call = _having(source={"const": "agent"}, llm_call_count=zero)
        step["allOf"].append({"if": no_call, "then": barred("zero-call-step")})


def _add_content_part_rules(models: Schema) -> None:
    """rules.content_parts, which also tells apart the kinds of source that MediaSource merges."""

    def rule(kind: str, needed: str, held: Schema, barred: str) -> Schema:
        then = {"properties": {needed: held, barred: NULL}, "required": [needed]}
        return {"if": _having(type={"const": kind}), "then": then}

    part, merged = models["ContentPart"], models.pop("MediaSource")
    sources = {kind: f"{kind.title()}Source" for kind in part["properties"]["type"]["enum"] if kind != "text"}
    part["properties"]["source"] = {"anyOf": [*map(reference, sources.values()), NULL]}
    part["allOf"] = [rule("text", "text", _STRING, "source")]
    for kind, name in sources.items():
        part["allOf"].append(rule(kind, "source", reference(name) if len(sources) > 1 else {"type": "object"}, "text"))
        fields = dict(merged["properties"])
        choices = [choice for choice in fields["media_type"]["enum"] if choice.startswith(kind)]
        fields["media_type"] = {"enum": choices}
        if kind == "image":
            fields.pop("duration_sec", None)
        models[name] = merged | {"properties": fields}


def _add_reference_rules(models: Schema, version: Version) -> None:
    """rules.session_ids, rules.reference_targets and rules.embedded_ids"""
    trajectory, pointer = models["Trajectory"], models["SubagentTrajectoryRef"]
    if version < EMBEDDING:
        for owner in (trajectory, pointer):
            owner["required"].append("session_id")
            owner["properties"]["session_id"]["anyOf"].remove(NULL)
        return
    has_id = _having(trajectory_id=_STRING)
    pointer["allOf"] = [{"if": {"properties": {"trajectory_path": NULL}}, "then": has_id}]
    for branch in trajectory["properties"]["subagent_trajectories"]["anyOf"]:
        if "items" in branch:
            branch["items"] = {"allOf": [branch["items"], {"type": "object"} | has_id]}


def enforced_eatif(atif: Schema, models: Schema) -> Schema:
    """extension_rules.faults_of, which reads each extension at its place, and `verify`, which needs the root's."""

    def host(owner: str, **members: Schema) -> Schema:
        extra = {"type": ["object", "null"], "properties": {"eatif": reference(f"{owner}Extension")}}
        return {"type": "object", "properties": {"extra": extra, **members}}

    def listed(owner: str, kinds: Any = ("array", "null")) -> Schema:
        return {"type": kinds, "items": reference(f"Extended{owner}")}

    observation = {"type": ["object", "null"], "properties": {"results": listed("ObservationResult", "array")}}
    members: dict[str, Schema] = {
        "Trajectory": {"steps": listed("Step", "array"), "subagent_trajectories": listed("Trajectory")},
        "Step": {"tool_calls": listed("ToolCall"), "observation": observation},
        "ToolCall": {},
        "ObservationResult": {"subagent_trajectory_ref": listed("SubagentTrajectoryRef")},
        "SubagentTrajectoryRef": {},
    }
    hosts = {f"Extended{owner}": host(owner, **held) for owner, held in members.items()}
    required = {"type": "object"} | _having(extra={"type": "object"} | _having(eatif={"type": "object"}))
    return {
        "allOf": [*atif["allOf"], reference("ExtendedTrajectory"), required],
        "definitions": atif["definitions"] | hosts | models,
    }


def _having(**fields: Schema) -> Schema:
    return {"properties": fields, "required": list(fields)}
