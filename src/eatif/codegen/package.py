"""The folder of typed models that a downstream team owns."""

import importlib.util
import os
import re
import shlex
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from eatif.base import schemas
from eatif.base.errors import InputError, UsageError, missing_extra
from eatif.base.files import StrPath
from eatif.codegen import folder, python, typescript
from eatif.codegen.extras import with_typed_extras
from eatif.codegen.narrowing import with_unions
from eatif.codegen.pydantic_target import pydantic_models
from eatif.codegen.shape import Schema, shape_of, transformed, without_inner_bounds
from eatif.codegen.team_shape import PYTHON_NAMES, TYPESCRIPT_NAMES, with_team_classes
from eatif.codegen.validator import standalone_validator
from eatif.codegen.zod import zod_module
from eatif.validation.defined_keys import hidden_keys
from eatif.validation.places import PLACES, ExtraSchemas, load_extra_schemas

Target = Literal["pydantic", "dataclasses", "typeddict", "msgspec", "typescript", "zod"]
TARGETS: tuple[Target, ...] = get_args(Target)

_PLAIN_MODELS: dict[str, Callable[[Schema, str], str]] = {
    "dataclasses": python.dataclass_models,
    "typeddict": python.typeddict_models,
    "msgspec": python.msgspec_models,
}
"""The Python targets in which `extra` stays a dict."""
_TYPESCRIPT_MODULES: dict[str, Callable[[Schema], str]] = {"typescript": typescript.declarations, "zod": zod_module}


class _Team(NamedTuple):
    """By the class that owns the `extra`: the team's schema, and the keys that it does not see."""

    schemas: dict[str, Schema]
    hidden: dict[str, list[str]]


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

    They are for every version of ATIF, with the EATIF extensions, unless `schema` names another. With `check`, nothing
    is written.
    """
    files = package_files(target, schema=schema, extra=extra, with_validator=with_validator)
    return folder.synchronise(Path(out), files, check=check)


def package_files(
    target: Target, *, schema: str | None = None, extra: ExtraSchemas | None = None, with_validator: bool = False
) -> dict[str, str]:
    """The text of each file, by name."""
    if target not in TARGETS:
        raise UsageError(f'no target is named "{target}"; choose from {", ".join(TARGETS)}')
    source = schemas.schema(schemas.DEFAULT_SCHEMA if schema is None else schema)
    header = _header(target, schema, extra or {}, with_validator)
    files = _typescript_files if target in _TYPESCRIPT_MODULES else _python_files
    try:
        return files(target, source, _team(extra or {}, source), with_validator, header)
    except RecursionError:
        raise InputError("--extra: the schema is nested too deeply to generate classes for") from None


def _team(extra: ExtraSchemas, schema: Schema) -> _Team:
    team = _Team({}, {})
    for place, team_schema in load_extra_schemas(extra).items():
        owner = PLACES[place]
        if "extra" not in schema["definitions"].get(owner, {}).get("properties", {}):
            raise UsageError(f'{schema["title"]} has no extra at the place "{place}"')
        team.schemas[owner], team.hidden[owner] = team_schema, hidden_keys(place, team_schema)
    return team


def _typescript_files(target: Target, schema: Schema, team: _Team, with_validator: bool, header: str) -> dict[str, str]:
    taken = (
        TYPESCRIPT_NAMES | schema["definitions"].keys() | with_unions(shape_of(schema), schema)["definitions"].keys()
    )
    shape, team_classes = with_team_classes(shape_of(schema), team.schemas, taken)
    shape = with_unions(with_typed_extras(shape, team_classes, team.hidden), schema)
    files = {"index.ts": _TYPESCRIPT_MODULES[target](shape)}
    if with_validator:
        files["validator.ts"] = typescript.ajv_validator(schema, *team)
    return {name: f"{header}\n\n{text}" for name, text in files.items()}


def _python_files(target: Target, schema: Schema, team: _Team, with_validator: bool, header: str) -> dict[str, str]:
    if not all(map(importlib.util.find_spec, ("datamodel_code_generator", "jinja2"))):
        raise missing_extra(f"The {target} target", "generate")
    header += "\n# ruff: noqa\n# fmt: off"  # no one layout suits every team's settings
    shape, team_classes = with_team_classes(shape_of(schema), team.schemas, PYTHON_NAMES)
    if target == "pydantic":
        models = pydantic_models(with_typed_extras(shape, team_classes, team.hidden), header)
    else:
        models = _PLAIN_MODELS[target](transformed(shape, without_inner_bounds), header)
    names = {"models": sorted(re.findall(r"^(?:class )?([A-Z]\w*)(?:[(:]| = TypedDict)", models, re.MULTILINE))}
    files = {"models.py": models, "py.typed": ""}
    if with_validator:
        files["validator.py"] = standalone_validator(schema, *team, header)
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
    return "\n".join(f"{'//' if target in _TYPESCRIPT_MODULES else '#'} {line}" for line in lines)
