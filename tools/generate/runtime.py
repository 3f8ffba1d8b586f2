"""The models and compiled validators that eatif itself runs on."""

import re

from eatif.codegen.python import msgspec_models
from eatif.codegen.shape import Schema, shape_of
from eatif.codegen.validator import validator
from tools.generate.schemas import PACKAGE, built_schemas, merge_patch

HEADER = "# Generated from spec/ by `nox -s generate`. Do not edit."


def outputs() -> dict[str, str]:
    files = {f"{PACKAGE}/py.typed": ""}
    files |= {f"{PACKAGE}/{folder}__init__.py": f"{HEADER}\n" for folder in ("", "validators/")}
    for module, shape in _runtime_shapes().items():
        files[f"{PACKAGE}/{module}.py"] = msgspec_models(shape, HEADER)
    for name, schema in built_schemas().items():
        files[f"{PACKAGE}/validators/{re.sub('[-.]', '_', name)}.py"] = validator(schema, HEADER)
    return files


def _runtime_shapes() -> dict[str, Schema]:
    """One module for each format, named without its version."""
    schemas = built_schemas()
    shapes = {name.rpartition("-v")[0].replace("-", "_"): shape_of(schema) for name, schema in schemas.items()}

    # The newest ATIF is a superset of the others, so its models serve them all.
    versions = [schema["title"] for name, schema in schemas.items() if name.startswith("atif-")]
    any_version = {"definitions": {"Trajectory": {"properties": {"schema_version": {"enum": versions}}}}}
    shapes["atif"] = merge_patch(shapes["atif"], any_version)

    shapes["eatif"] = merge_patch(shapes["eatif"], {"definitions": dict.fromkeys(schemas["atif-v1.7"]["definitions"])})
    return shapes
