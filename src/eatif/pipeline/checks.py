"""From the options of `validate` to its policy. A bad option is one error, and not one for each file."""

import os
from collections.abc import Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, TypedDict, Unpack

from eatif.base.errors import UsageError
from eatif.base.files import StrPath
from eatif.validation import codes
from eatif.validation.faults import closest
from eatif.validation.policy import Policy, Screen
from eatif.validation.verdict import Rule

if TYPE_CHECKING:
    from eatif.validation.places import ExtraSchemas

Schema = StrPath | dict[str, Any]


class Checks(TypedDict, total=False):
    """The keyword arguments of `validate` that say what is checked."""

    check_media: bool
    """Look for the local files that a trajectory names. On by default."""
    pedantic: bool
    """Also warn of time that goes back, unanswered calls and unused subagents."""
    credentials: bool
    """Also warn of credentials, by kind and place."""
    extras: Mapping[str, Schema] | None
    """A team's schemas for `extra`, by place."""
    require: Schema | Iterable[Schema]
    """JSON Schemas, or their files, that each whole trajectory must meet."""
    ignore: Iterable[str]
    """Codes to pass over."""
    error: Iterable[str]
    """Codes to take for errors. One that is off by default is then checked too."""
    exclude: Iterable[str]
    """Patterns for the files and folders to skip."""


def policy_of(**checks: Unpack[Checks]) -> Policy:
    if checks.keys() <= {"check_media"}:
        return Policy(checks.get("check_media", True))
    if unknown := checks.keys() - Checks.__optional_keys__:
        raise TypeError(f"got an unexpected keyword argument {min(unknown)!r}")
    ignored, errors = known_codes(checks.get("ignore", ())), known_codes(checks.get("error", ()))
    if both := ignored & errors:
        raise UsageError(f'"{min(both)}" is both ignored and an error; choose one')
    if unchecked := ignored and ignored & {code.name for code in (*codes.UNCHECKED, codes.NON_FINITE_NUMBER)}:
        raise UsageError(f'"{min(unchecked)}" cannot be ignored, since such a file cannot be checked; exclude it')
    pedantic = bool(checks.get("pedantic") or errors & codes.PEDANTIC)
    screens = [_requirement(schema) for schema in _listed(checks.get("require", ()))]
    if checks.get("credentials") or codes.CREDENTIAL.name in errors:
        from eatif.pipeline.credentials import with_credentials

        screens.append(with_credentials)  # last, since it keeps credentials out of the others' messages
    return Policy(
        check_media=checks.get("check_media", True),
        pedantic=pedantic,
        further_rules=_extra_rules(extras) if (extras := checks.get("extras")) else (),
        screens=screens,
        ignored=ignored | (codes.PEDANTIC - errors) if pedantic and not checks.get("pedantic") else ignored,
        errors=errors,
        excluded=_listed(checks.get("exclude", ())),
    )


def all_codes() -> dict[str, codes.Code]:
    from eatif.formats.ale.codes import CODES as ALE_CODES

    return {code.name: code for code in (*codes.CODES, *ALE_CODES)}


def _listed(given: Any) -> list[Any]:
    return [given] if isinstance(given, str | os.PathLike | dict) else list(given)


def known_codes(given: Iterable[str], path: str | None = None) -> frozenset[str]:
    names = _listed(given)
    for name in names:
        if name not in (known := all_codes()):
            guess = closest(name, tuple(known))
            advice = f'did you mean "{guess}"?' if guess else "docs/codes.md lists them"
            raise UsageError(f'no code is named "{name}"; {advice}', path)
    return frozenset(names)


def _requirement(schema: Schema) -> Screen:
    from eatif.validation.team_extras import with_unmet_requirements
    from eatif.validation.team_schema import read_team_schema

    name = "a schema" if isinstance(schema, dict) else os.fspath(schema)
    return partial(with_unmet_requirements, rules=read_team_schema(schema, name), name=os.path.basename(name))


def _extra_rules(extras: "ExtraSchemas") -> list[Rule]:
    from eatif.validation.defined_keys import hidden_keys
    from eatif.validation.places import load_extra_schemas
    from eatif.validation.team_extras import extra_faults

    return [
        partial(extra_faults, place=place, rules=rules, hidden=hidden_keys(place, rules))
        for place, rules in load_extra_schemas(extras).items()
    ]
