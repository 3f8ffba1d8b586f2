"""The models and compiled validators that eatif itself runs on."""

import copy
import functools
import inspect
import pprint
import re

from eatif.base import brief
from eatif.codegen.python import msgspec_models, typeddict_models
from eatif.codegen.shape import NULL, Schema, merge_object_unions, referred_name, shape_of, transformed
from eatif.codegen.validator import validator
from tools.generate.schemas import PACKAGE, atif_schemas, built_schemas, merge_patch

HEADER = "# Generated from spec/ by `nox -s generate`. Do not edit."


def outputs() -> dict[str, str]:
    shapes = runtime_shapes()
    files = {f"{PACKAGE}/py.typed": ""}
    files |= {f"{PACKAGE}/{folder}__init__.py": f"{HEADER}\n" for folder in ("", "validators/")}
    files |= {f"{PACKAGE}/{module}.py": evaluated(_with_short_reprs(models_source(module))) for module in shapes}
    files[f"{PACKAGE}/brief.py"] = f"{HEADER}\n\n{inspect.getsource(brief)}"
    for module in ("atif", "eatif"):
        files[f"{PACKAGE}/validators/{module}_objects.py"] = _objects_validator(shapes[module])
    files[f"{PACKAGE}/shapes.py"] = typeddict_models(shapes["shapes"], HEADER)  # dicts, as in `extra` itself
    for name, schema in built_schemas().items():
        if name.startswith("ale-"):
            files[f"{PACKAGE}/validators/{re.sub('[-.]', '_', name)}.py"] = validator(schema, HEADER)
    return files


def module_of(schema_name: str) -> str:
    """There is one module of models for each format, named without its version."""
    return schema_name.rpartition("-v")[0].replace("-", "_")


@functools.cache
def models_source(module: str) -> str:
    shapes = runtime_shapes()
    shape = _with_written_shapes(shapes["eatif"], shapes["shapes"]) if module == "eatif" else shapes[module]
    return msgspec_models(shape, HEADER)


def evaluated(source: str) -> str:
    """With annotations that are types, since msgspec compiles each that is text as it first uses the class."""
    source = source.replace("from __future__ import annotations\n\n", "")
    classes = re.split(r"(?m)^(?=class )", source)
    for index, text in enumerate(classes[1:], 1):
        name = re.split(r"\W", text.removeprefix("class "), maxsplit=1)[0]
        classes[index] = re.sub(rf"(?m)^(    \w+: )([^=\n]*\b{name}\b[^=\n]*?)( =|$)", r'\1"\2"\3', text)
    return "".join(classes)


def _with_short_reprs(source: str) -> str:
    source = re.sub(r"(?m)^(class \w+\(\s*)Struct\b", r"\1Brief, Struct", source)
    return re.sub(r"(?m)^from msgspec import .*\n", r"\g<0>\nfrom eatif_generated.brief import Brief\n", source)


@functools.cache
def runtime_shapes() -> dict[str, Schema]:
    schemas = built_schemas()
    shapes = {module_of(name): shape_of(schema) for name, schema in schemas.items()}

    # The newest ATIF is a superset of the others, so its models serve them all.
    versions = {"enum": [str(version) for version in atif_schemas()]}
    any_version = {"definitions": {"Trajectory": {"properties": {"schema_version": versions}}}}
    shapes["atif"] = merge_object_unions(merge_patch(shapes["atif"], any_version))

    shapes["eatif"] = merge_patch(shapes["eatif"], {"definitions": dict.fromkeys(schemas["atif-v1.7"]["definitions"])})
    return shapes


def _with_written_shapes(extensions: Schema, written: Schema) -> Schema:
    """Type the open fields as eatif writes them. The models then decline other shapes, and the schema accepts them."""

    def imported(node: Schema) -> Schema:
        path = f"eatif_generated.shapes.{referred_name(node)}"
        return {"type": "object", "customTypePath": path} if "$ref" in node else node

    narrowed = copy.deepcopy(extensions)
    for name, shape in written["definitions"]["WrittenShapes"]["properties"].items():
        (fields,) = (node["properties"] for node in narrowed["definitions"].values() if name in node["properties"])
        typed = without_description(transformed(shape, imported))
        fields[name] = {"description": fields[name]["description"], "anyOf": [typed, NULL]}
    return narrowed


def _objects_validator(shape: Schema) -> str:
    """A module that checks `{class name: object}`, apart from the objects within it, and has each class's schema."""
    for change in (without_description, _without_listed_objects, _without_references, _with_sorted_choices):
        shape = transformed(shape, change)
    schemas = pprint.pformat(shape["definitions"], width=120, compact=True, sort_dicts=False)
    compiled = validator({"$schema": shape["$schema"], "properties": shape["definitions"]}, HEADER)
    return f"{compiled}\nSCHEMAS = {schemas}\n"


def without_description(node: Schema) -> Schema:
    return {keyword: value for keyword, value in node.items() if keyword != "description"}


def _without_listed_objects(node: Schema) -> Schema:
    """Some may be Structs already, and each of the others is checked against its own class."""
    return {keyword: value for keyword, value in node.items() if not (keyword == "items" and "$ref" in value)}


def _without_references(node: Schema) -> Schema:
    return {"type": "object"} if "$ref" in node else node


def _with_sorted_choices(node: Schema) -> Schema:
    """Messages list them in this order."""
    return node | {"enum": sorted(node["enum"], key=str)} if "enum" in node else node
