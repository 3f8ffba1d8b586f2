"""Python models from a shape, by datamodel-code-generator."""

import copy
import json
import textwrap
import warnings
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from eatif.base.errors import InputError
from eatif.codegen.shape import Schema, marked_nullable, merge_object_unions, transformed
from eatif.codegen.templating import TEMPLATES

_LINE_LENGTH = 120


def msgspec_models(shape: Schema, header: str) -> str:
    # Omitting is for the nulls of absent fields. A stated default, such as ALE's schema_version, is written.
    has_defaults = any(map(defaulted_fields, shape["definitions"].values()))
    return generated_models(
        merge_object_unions(transformed(transformed(shape, marked_nullable), _with_defaults_required)),
        header,
        {"base_class_kwargs": {"omit_defaults": not has_defaults}},
        output_model_type="msgspec.Struct",
        keyword_only=True,
        use_annotated=True,
        collapse_constrained_root_models_as_annotated=True,
        use_msgspec_forbid_unknown_fields=True,
        apply_default_values_for_required_fields=True,
    )


def defaulted_fields(node: Schema) -> list[str]:
    return [name for name, field in node.get("properties", {}).items() if field.get("default") is not None]


def _with_defaults_required(node: Schema) -> Schema:
    """A field with a default always has a value, but the generator would add UnsetType to an optional one."""
    names = defaulted_fields(node)
    return node | {"required": [*node.get("required", ()), *names]} if names else node


def dataclass_models(shape: Schema, header: str) -> str:
    return generated_models(
        transformed(shape, marked_nullable), header, {}, output_model_type="dataclasses.dataclass", keyword_only=True
    )


def typeddict_models(shape: Schema, header: str) -> str:
    return generated_models(
        transformed(shape, marked_nullable),
        header,
        {},
        output_model_type="typing.TypedDict",
        use_closed_typed_dict=False,  # it needs typing_extensions
        disable_future_imports=True,  # with them, every key is required at run time
    )


def generated_models(shape: Schema, header: str, shared_template_data: Schema, **options: Any) -> str:
    """The module that datamodel-code-generator writes with these options and our templates."""
    from datamodel_code_generator import Formatter, InputFileType, LiteralType, PythonVersion, generate

    bare_shape, template_data = _with_docstrings_apart(shape)
    template_data["#all#"] = shared_template_data
    with (
        _refusal_as_input_error(),
        warnings.catch_warnings(action="ignore"),
    ):  # they speak of options that the user cannot set
        source = generate(
            bare_shape,
            input_file_type=InputFileType.JsonSchema,
            target_python_version=PythonVersion.PY_311,
            allow_remote_refs=False,
            strict_nullable=True,
            keep_null_of_nullable_items=True,
            skip_root_model=True,
            field_constraints=True,
            collapse_root_models=True,
            enum_field_as_literal=LiteralType.All,
            rename_fields_hiding_types_from_type_checkers=True,
            custom_file_header=header,
            formatters=[Formatter.BUILTIN],
            builtin_format_line_length=_LINE_LENGTH,
            custom_template_dir=TEMPLATES,
            extra_template_data=template_data,
            **options,
        )
    return f"{str(source).rstrip()}\n"


@contextmanager
def _refusal_as_input_error() -> Iterator[None]:
    from datamodel_code_generator import Error

    try:
        yield
    except Error as error:
        raise InputError(f"--extra: {str(error).replace('--output-model-type', '--target')}") from None


def _with_docstrings_apart(shape: Schema) -> tuple[Schema, defaultdict[str, Schema]]:
    """Move the descriptions, in the schema's order, from the shape to the template's data."""
    bare = copy.deepcopy(shape)
    template_data: defaultdict[str, Schema] = defaultdict(dict)
    for owner, definition in bare["definitions"].items():
        fields = definition.get("properties", {})
        template_data[owner] = {
            "summary": _pop_docstring(definition),
            "docstrings": {name: _pop_docstring(field) for name, field in fields.items()},
        }
    return bare, template_data


def _pop_docstring(node: Schema) -> str:
    escaped = json.dumps(node.pop("description", ""), ensure_ascii=False)[1:-1]
    lines = textwrap.wrap(escaped, _LINE_LENGTH - len('    """"""'), break_long_words=False, break_on_hyphens=False)
    text = "\n    ".join(lines)
    return text and f'"""{text}"""'
