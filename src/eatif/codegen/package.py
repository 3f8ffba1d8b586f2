"""The folder of typed models that a downstream team owns."""

import importlib.util
import os
import re
import shlex
from collections.abc import Callable
from pathlib import Path
from typing import Literal, get_args

import eatif_generated
from eatif.base import schemas
from eatif.base.errors import InputError, UsageError, missing_extra
from eatif.base.files import StrPath
from eatif.base.json_in import read_document
from eatif.codegen import folder, python
from eatif.codegen.extras import with_typed_extras
from eatif.codegen.shape import Schema, shape_of, transformed, without_inner_bounds
from eatif.codegen.validator import standalone_validator
from eatif.validation.places import PLACES, ExtraSchemas, load_extra_schemas

Target = Literal["pydantic", "dataclasses", "typeddict", "msgspec", "typescript"]
TARGETS: tuple[Target, ...] = get_args(Target)

_DEFAULT_SCHEMA = "eatif-v1.0"
_PYTHON_MODELS: dict[str, Callable[[Schema, str], str]] = {
    "pydantic": python.pydantic_models,
    "dataclasses": python.dataclass_models,
    "typeddict": python.typeddict_models,
    "msgspec": python.msgspec_models,
}


def generate(
    target: Target,
    out: StrPath,
    *,
    schema: str | None = None,
    extra: ExtraSchemas | None = None,
    with_validator: bool = False,
    check: bool = False,
) -> list[Path]:
    """Write typed models into the folder `out`, and return the files that were not up to date.

    They are for ATIF with the EATIF extensions, unless `schema` names another. With `check`, nothing is written.
    """
    files = package_files(target, schema=schema, extra=extra, with_validator=with_validator)
    unwanted = [] if with_validator or target == "typescript" else ["validator.py"]
    stale = folder.stale_files(Path(out), files, unwanted)
    if not check:
        folder.update(stale, files)
    return stale


def package_files(
    target: Target, *, schema: str | None = None, extra: ExtraSchemas | None = None, with_validator: bool = False
) -> dict[str, str]:
    """The text of each file, by name."""
    if target not in TARGETS:
        raise UsageError(f'no target is named "{target}"; choose from {", ".join(TARGETS)}')
    source = _atif_with_extensions() if schema is None else schemas.schema(schema)
    header = _header(target, schema, extra or {}, with_validator)
    if target != "typescript":
        try:
            return _python_files(target, source, _team_schemas(extra or {}, source), with_validator, header)
        except RecursionError:
            raise InputError("--extra: the schema is nested too deeply to generate classes for") from None
    if extra or with_validator:
        raise UsageError("--extra and --with-validator are for the Python targets; for Ajv, see `eatif schema`")
    shipped = Path(eatif_generated.__file__).with_name("typescript") / f"{(schema or _DEFAULT_SCHEMA).lower()}.ts"
    _, _, declarations = read_document(shipped).decode().partition("\n\n")
    return {"index.ts": f"{header}\n\n{declarations}"}


def _atif_with_extensions() -> Schema:
    """EATIF without the rule that the extension be there, so that plain ATIF passes too."""
    schema = schemas.schema(_DEFAULT_SCHEMA)
    return schema | {"allOf": [member for member in schema["allOf"] if member.get("title") != "eatif-required"]}


def _team_schemas(extra: ExtraSchemas, schema: Schema) -> dict[str, Schema]:
    """By the class that owns the `extra`."""
    loaded = load_extra_schemas(extra)
    for place in loaded:
        if "extra" not in schema["definitions"].get(PLACES[place], {}).get("properties", {}):
            raise UsageError(f'{schema["title"]} has no extra at the place "{place}"')
    return {PLACES[place]: team_schema for place, team_schema in loaded.items()}


def _python_files(
    target: Target, schema: Schema, team_schemas: dict[str, Schema], with_validator: bool, header: str
) -> dict[str, str]:
    from eatif.codegen.team_shape import with_team_classes

    if not all(map(importlib.util.find_spec, ("datamodel_code_generator", "jinja2"))):
        raise missing_extra(f"The {target} target", "generate")
    shape, team_classes = with_team_classes(shape_of(schema), team_schemas)
    if target == "pydantic":
        shape = with_typed_extras(shape, team_classes)
    models = _PYTHON_MODELS[target](transformed(shape, without_inner_bounds), header)
    names = {"models": sorted(re.findall(r"^(?:class )?([A-Z]\w*)(?:[(:]| = TypedDict)", models, re.MULTILINE))}
    files = {"models.py": models, "py.typed": ""}
    if with_validator:
        files["validator.py"] = standalone_validator(schema, team_schemas, header)
        names["validator"] = ["validate"]
    return files | {"__init__.py": _init_module(names, header)}


def _init_module(names_by_module: dict[str, list[str]], header: str) -> str:
    imports = "".join(
        f"from .{module} import (\n" + "".join(f"    {name},\n" for name in names) + ")\n"
        for module, names in names_by_module.items()
    )
    exported = "".join(f"    {name!r},\n" for names in names_by_module.values() for name in names)
    return f"{header}\n\n{imports}\n__all__ = [\n{exported}]\n"


def _header(target: Target, schema: str | None, extra: ExtraSchemas, with_validator: bool) -> str:
    """It holds no folder, so that the output is the same wherever the command runs."""
    command = ["eatif", "generate", "--target", target, *(["--schema", schema.lower()] if schema else [])]
    for place, source in sorted(extra.items()):
        name = "FILE" if isinstance(source, dict) else os.path.basename(source)
        command += ["--extra", f"{place}={''.join(filter(str.isprintable, name))}"]
    command += ["--with-validator"] if with_validator else []
    # The command is on the third line, where Python no longer looks for an encoding.
    lines = [folder.MARK, "To regenerate, with DIR as this folder:", f"    {shlex.join(command)} --out DIR"]
    return "\n".join(f"{'//' if target == 'typescript' else '#'} {line}" for line in lines)
