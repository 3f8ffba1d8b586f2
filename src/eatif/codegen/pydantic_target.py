"""Pydantic models: the shape by datamodel-code-generator, and the rules as `eatif validate` has them."""

import re
from collections.abc import Callable
from typing import Any

from eatif.base.gc_pause import gc_paused
from eatif.codegen.inlining import inlined
from eatif.codegen.python import defaulted_fields, generated_models
from eatif.codegen.shape import BOUNDS, NULL, Schema, branches, marked_nullable, transformed, without_inner_bounds
from eatif.codegen.templating import rendered
from eatif.model.versions import parse_version
from eatif.validation import leniencies, rules
from eatif.validation.defined_keys import own_data

_PREAMBLE_MODULE = "with_preamble"
"""The generator can only import a base class or a custom type. This import comes last, and the preamble replaces it."""
_IMPORTS = [
    *("typing.Annotated", "typing.Any"),
    *(f"pydantic.{name}" for name in ("BaseModel", "ConfigDict", "Field", "GetCoreSchemaHandler", "GetPydanticSchema")),
    *("pydantic.GetJsonSchemaHandler", "pydantic_core.CoreSchema", "pydantic_core.core_schema"),
]
_RULE_IMPORTS = [
    *("typing.Self", "collections.abc.Iterable", "collections.abc.Iterator"),
    *("pydantic.ValidationError", "pydantic.model_validator"),
    *("pydantic_core.InitErrorDetails", "pydantic_core.PydanticCustomError"),
]
_LENIENCY_IMPORTS = ["pydantic.ValidatorFunctionWrapHandler", "pydantic.field_serializer", "pydantic.field_validator"]
_TEAM_IMPORTS = ["typing.Self", "pydantic.model_validator", "pydantic.model_serializer"]
_RULES: list[Callable[..., Any]] = [
    *(rules.invalid_timestamp, rules.fields_by_source, rules.content_parts, rules.session_ids, rules.step_order),
    *(rules.call_links, rules.reference_lists, rules.reference_targets, rules.embedded_ids),
    *(parse_version, gc_paused),
]
_LENIENCIES: list[Callable[..., Any]] = [leniencies.usual_media_type]
_TEAM_RULES: list[Callable[..., Any]] = [own_data]
_BOUND_ARGUMENTS = dict(zip(BOUNDS["integer"], ("ge", "le", "gt", "lt"), strict=True))


def pydantic_models(shape: Schema, header: str) -> str:
    definitions = shape["definitions"]
    is_atif = "SubagentTrajectoryRef" in definitions
    reference_forms = branches(_reference_field(shape)) if is_atif else []
    is_lenient = len(reference_forms) > 2  # a list, one alone, or null
    if is_lenient:
        shape = _with_references_listed(shape)
    team_checks = {name: node["own_keys"] for name, node in definitions.items() if "own_keys" in node}

    functions = _RULES * is_atif + _LENIENCIES * is_lenient + _TEAM_RULES * bool(team_checks)
    imports = _IMPORTS + _RULE_IMPORTS * is_atif + _LENIENCY_IMPORTS * is_lenient + _TEAM_IMPORTS * bool(team_checks)
    rule_imports, rule_source = inlined(*functions)

    integers: dict[str, str] = {}
    typed = transformed(transformed(shape, lambda node: _with_json_integers(node, integers)), without_inner_bounds)
    facts = {
        "is_atif": is_atif,
        "is_lenient": is_lenient,
        "lists_references": any("items" in form for form in reference_forms),
        "own_keys": team_checks,
        "closed": [name for name, node in definitions.items() if node.get("additionalProperties") is False],
        "defaulted": {name: fields for name, node in definitions.items() if (fields := defaulted_fields(node))},
        "markers": {name: _markers(node) for name, node in definitions.items()},
    }
    source = generated_models(
        transformed(typed, marked_nullable),
        header,
        facts,
        output_model_type="pydantic_v2.BaseModel",
        base_class=f"{_PREAMBLE_MODULE}._Model",
        additional_imports=imports + rule_imports,
        use_annotated=False,  # type checkers see an alias only in an assigned Field
        use_default_kwarg=True,
    )
    preamble = rendered("pydantic_preamble.jinja2", integers=integers, rules=rule_source, **facts)
    return re.sub(rf"\n+from {_PREAMBLE_MODULE} import (\([^)]*\)|.*)", lambda _: f"\n\n\n{preamble}", source, count=1)


def _reference_field(shape: Schema) -> Schema:
    field: Schema = shape["definitions"]["ObservationResult"]["properties"]["subagent_trajectory_ref"]
    return field


def _with_references_listed(shape: Schema) -> Schema:
    """The attribute is a list in every version, as in Harbor's models and in ours."""
    listed = transformed(shape, lambda node: node)
    _reference_field(listed)["anyOf"] = [form for form in _reference_field(listed)["anyOf"] if "$ref" not in form]
    return listed


def _with_json_integers(node: Schema, aliases: dict[str, str]) -> Schema:
    """Give an integer a type that holds its bounds, and note the arguments of that type's Field in `aliases`."""
    if isinstance(node.get("type"), list) and "integer" in node["type"] and "enum" not in node:
        described = {key: node[key] for key in ("description", "default") if key in node}
        return described | {"anyOf": [_with_json_integers(branch, aliases) for branch in branches(node)]}
    if node.get("type") == "integer" and "enum" not in node:
        bounds = [f"{argument}={node.pop(key)}" for key, argument in _BOUND_ARGUMENTS.items() if key in node]
        name = "_".join(["_Integer", *bounds]).replace("=", "").replace("-", "minus")
        aliases[name] = ", ".join(bounds)
        node["customTypePath"] = f"{_PREAMBLE_MODULE}.{name}"
    return node


def _markers(definition: Schema) -> dict[str, str]:
    """By field, what its annotation needs besides its type."""
    markers = {}
    for name, field in definition.get("properties", {}).items():
        forms = branches(field)
        if name not in definition.get("required", ()) and "default" not in field and forms and NULL not in forms:
            markers[name] = "_NEVER_NULL, _UNWRITTEN_IF_NONE"
        elif [form.get("items") for form in forms] == [{"type": "integer"}, None] and NULL in forms:
            markers[name] = "_ManyIntegers"
    return markers
