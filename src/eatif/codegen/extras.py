"""A class for each `extra` whose keys are known, in the targets that keep unknown keys beside typed ones."""

from eatif.codegen.shape import NULL, Schema, reference


def with_typed_extras(shape: Schema, team_classes: dict[str, str], hidden: dict[str, list[str]]) -> Schema:
    """Give `Step.extra` the class `StepExtra`, and likewise wherever EATIF or the team defines keys.

    By owning class, `team_classes` has the class of the team's keys, and `hidden` the keys that this does not see.
    """
    definitions = dict(shape["definitions"])
    for owner, definition in shape["definitions"].items():
        typed = _extra_of(owner, definitions, team_classes.get(owner))
        if owner in team_classes:
            typed["own_keys"] = {"name": team_classes[owner], "hidden": hidden[owner]}
        if typed["properties"] or owner in team_classes:
            definitions[f"{owner}Extra"] = typed
            fields = definition["properties"]
            extra = {"description": fields["extra"]["description"], "anyOf": [reference(f"{owner}Extra"), NULL]}
            definitions[owner] = definition | {"properties": fields | {"extra": extra}}
    return shape | {"definitions": definitions}


def _extra_of(owner: str, definitions: Schema, team_class: str | None) -> Schema:
    description = f"`{owner}.extra`. Keys that are not listed here are kept."
    typed: Schema = {"description": description, "type": "object", "properties": {}}
    if f"{owner}Extension" in definitions:
        typed["properties"]["eatif"] = {"description": "The EATIF extension."} | reference(f"{owner}Extension")
    if team_class:
        # None is required here, since an `extra` that holds only `eatif` has none of them.
        typed["properties"] |= definitions[team_class]["properties"]
    return typed
