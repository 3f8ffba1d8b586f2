"""A validator as Python source, by fastjsonschema."""

import json

from eatif.codegen.python import TEMPLATES
from eatif.codegen.shape import Schema, references, shape_of

_UNTYPED = "def validate(data, custom_formats={}, name_prefix=None):"


def validator(schema: Schema, header: str) -> str:
    import fastjsonschema

    # With use_default, the validator would write defaults into the data that it checks.
    return f"{header}\n{fastjsonschema.compile_to_code(schema, use_default=False)}\n"


def standalone_validator(schema: Schema, team_schemas: dict[str, Schema], header: str) -> str:
    """A module with a typed `validate`. The team's schemas, by owning class, go in as data for jsonschema to read.

    fastjsonschema would paste their text into code, and pass over the keywords of newer dialects.
    """
    from jinja2 import Template

    compiled = validator(schema, f"{header}\n# mypy: ignore-errors\n# ruff: noqa")
    fields_by_class = {name: node.get("properties", {}) for name, node in shape_of(schema)["definitions"].items()}
    children = {
        name: {field: held[0] for field, node in fields.items() if (held := references(node))}
        for name, fields in fields_by_class.items()
    }
    entry = Template((TEMPLATES / "validate.jinja2").read_text("utf-8")).render(
        team_schemas=repr(json.dumps(team_schemas)) if team_schemas else None,
        children={name: fields for name, fields in children.items() if fields},
    )
    return f"{compiled.replace(_UNTYPED, _UNTYPED.replace('validate', '_validate'), 1).rstrip()}\n{entry}\n"
