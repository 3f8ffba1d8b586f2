"""Python source from a schema: models by datamodel-code-generator, validators by fastjsonschema."""

import json
import warnings
from collections import defaultdict
from pathlib import Path

from eatif.codegen.shape import Schema, merge_object_unions


def msgspec_models(shape: Schema, header: str) -> str:
    from datamodel_code_generator import DataModelType, Formatter, InputFileType, LiteralType, PythonVersion, generate

    warnings.filterwarnings("ignore", "Jinja2 will become optional")  # the extra declares it
    bare_shape, template_data = _with_docstrings_apart(merge_object_unions(shape))
    template_data["#all#"] = {"base_class_kwargs": {"omit_defaults": True}}
    source = generate(
        bare_shape,
        input_file_type=InputFileType.JsonSchema,
        output_model_type=DataModelType.MsgspecStruct,
        target_python_version=PythonVersion.PY_311,
        strict_nullable=True,
        keyword_only=True,
        skip_root_model=True,
        use_annotated=True,
        field_constraints=True,
        collapse_root_models=True,
        use_msgspec_forbid_unknown_fields=True,
        enum_field_as_literal=LiteralType.All,
        collapse_constrained_root_models_as_annotated=True,
        custom_file_header=header,
        formatters=[Formatter.BUILTIN],
        builtin_format_line_length=120,
        custom_template_dir=Path(__file__).with_name("templates"),
        extra_template_data=template_data,
    )
    return f"{str(source).rstrip()}\n"


def _with_docstrings_apart(shape: Schema) -> tuple[Schema, defaultdict[str, Schema]]:
    """Move the descriptions, in the schema's order, from the shape to the template's data."""
    bare: Schema = json.loads(json.dumps(shape))
    template_data: defaultdict[str, Schema] = defaultdict(dict)
    for owner, definition in bare["definitions"].items():
        fields = definition.get("properties", {})
        template_data[owner] = {
            "summary": _pop_docstring(definition),
            "docstrings": {name: _pop_docstring(field) for name, field in fields.items()},
        }
    return bare, template_data


def _pop_docstring(node: Schema) -> str:
    text: str = node.pop("description", "")
    return text and f'""{json.dumps(text, ensure_ascii=False)}""'


def validator(schema: Schema, header: str) -> str:
    import fastjsonschema

    # With use_default, the validator would write defaults into the data that it checks.
    return f"{header}\n{fastjsonschema.compile_to_code(schema, use_default=False)}\n"
