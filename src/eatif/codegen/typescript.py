"""TypeScript from a shape. The generators on npm would need Node for a team's schemas, and make no unions of rules."""

import json
import re
import textwrap

from eatif.base.errors import UsageError
from eatif.codegen.shape import Schema, branches, referred_name
from eatif.codegen.templating import template_text
from eatif.codegen.validator import held_classes

_LINE_LENGTH = 120
_AJV_MODULES = {
    "http://json-schema.org/draft-06/schema#": "Ajv",
    "http://json-schema.org/draft-07/schema#": "Ajv",
    "https://json-schema.org/draft/2019-09/schema": "Ajv2019",
    "https://json-schema.org/draft/2020-12/schema": "Ajv2020",
}
"""By dialect, the class of Ajv that reads it."""


def declarations(shape: Schema, *, absent: str = "") -> str:
    """An interface or a union for each definition. `absent` is added to the type of each optional field."""
    return "\n".join(_declaration(name, node, absent) for name, node in shape["definitions"].items())


def _declaration(name: str, node: Schema, absent: str) -> str:
    if "anyOf" in node:
        return f"{_comment(node, '')}export type {name} = {_type(node)};\n"
    lines = [
        f"{_comment(field, '  ')}  {property_name(key)}"
        + (f": {_type(field)};" if key in node.get("required", ()) else f"?: {_type(field)}{absent};")
        for key, field in node["properties"].items()
    ]
    if "extends" not in node and node.get("additionalProperties") is not False:
        lines.append("  [key: string]: unknown;")
    base = f" extends {node['extends']}" if "extends" in node else ""
    return "\n".join([f"{_comment(node, '')}export interface {name}{base} {{", *lines, "}\n"])


def _type(node: Schema) -> str:
    return " | ".join(map(_single_type, branches(node))) or "unknown"


def _single_type(form: Schema) -> str:
    if "$ref" in form:
        return referred_name(form)
    if "enum" in form:
        return " | ".join(map(json.dumps, form["enum"]))
    if form["type"] == "array":
        item = _type(form.get("items", {}))
        return f"({item})[]" if " | " in item else f"{item}[]"
    if form["type"] == "object":
        return f"{{ [key: string]: {_type(form.get('additionalProperties', {}))} }}"
    return "number" if form["type"] == "integer" else str(form["type"])


def property_name(key: str) -> str:
    return key if re.fullmatch("[A-Za-z_][A-Za-z0-9_]*", key) else json.dumps(key)


def _comment(node: Schema, margin: str) -> str:
    text = node.get("description", "").replace("*/", "*\\/")
    lines = textwrap.wrap(text, _LINE_LENGTH - len(f"{margin}/**  */"), break_long_words=False, break_on_hyphens=False)
    if len(lines) > 1:
        return "".join([f"{margin}/**\n", *(f"{margin} * {line}\n" for line in lines), f"{margin} */\n"])
    return f"{margin}/** {lines[0]} */\n" if lines else ""


def ajv_validator(schema: Schema, team_schemas: dict[str, Schema], hidden: dict[str, list[str]]) -> str:
    """A module whose `validate` holds data to the whole schema, and to the team's, which are by owning class."""
    teams = {}
    for owner, team_schema in team_schemas.items():
        if (dialect := team_schema["$schema"]) not in _AJV_MODULES:
            raise UsageError(f"--with-validator: Ajv does not read {dialect}; use draft-06 or later")
        rules = {keyword: value for keyword, value in team_schema.items() if keyword != "$schema"}
        teams[owner] = {"engine": _AJV_MODULES[dialect], "schema": rules, "hidden": hidden[owner]}
    root = referred_name(schema["allOf"][0])
    facts = {"root": root, "schema": schema, "teams": teams, "children": held_classes(schema) if teams else {}}
    text = template_text("validator.ts.txt").replace("$ROOT", root)
    return text.replace("$FACTS", json.dumps(json.dumps(facts, separators=(",", ":"))))
