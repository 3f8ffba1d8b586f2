"""A validator as Python source, by fastjsonschema."""

import json

from eatif.codegen.inlining import inlined
from eatif.codegen.shape import Schema, references, shape_of
from eatif.codegen.templating import rendered

_UNTYPED = "def validate(data, custom_formats={}, name_prefix=None):"


def validator(schema: Schema, header: str) -> str:
    import fastjsonschema

    nameless = {keyword: value for keyword, value in schema.items() if keyword != "$id"}  # it would rename `validate`
    # With use_default, the validator would write defaults into the data that it checks.
    return f"{header}\n{fastjsonschema.compile_to_code(nameless, use_default=False)}\n"


def standalone_validator(
    schema: Schema, team_schemas: dict[str, Schema], hidden: dict[str, list[str]], header: str
) -> str:
    """A module with a typed `validate`. The team's schemas, by owning class, go in as data for jsonschema to read.

    fastjsonschema would paste their text into code, and pass over the keywords of newer dialects.
    """
    from eatif.validation.defined_keys import own_data  # it imports what tools/generate writes with this module

    compiled = validator(schema, f"{header}\n# mypy: ignore-errors\n# pyright: reportGeneralTypeIssues=false")
    imports, functions = inlined(own_data)
    entry = rendered(
        "validate.jinja2",
        imports=[path.rpartition(".") for path in imports],
        functions=functions,
        team_schemas=repr(json.dumps(team_schemas)) if team_schemas else None,
        hidden=hidden,
        children=held_classes(schema),
    )
    return f"{compiled.replace(_UNTYPED, _UNTYPED.replace('validate', '_validate'), 1).rstrip()}\n\n{entry}\n"


def held_classes(schema: Schema) -> dict[str, dict[str, str]]:
    """By class and field, the class that the field holds."""
    fields_by_class = {name: node.get("properties", {}) for name, node in shape_of(schema)["definitions"].items()}
    children = {
        name: {field: held[0] for field, node in fields.items() if (held := references(node))}
        for name, fields in fields_by_class.items()
    }
    return {name: fields for name, fields in children.items() if fields}
