"""The keys of an `extra` that are not a team's: those that ATIF names or eatif writes."""

from collections.abc import Collection, Iterator
from typing import Any

from eatif.model.tree import Json
from eatif.validation.team_schema import resolve
from eatif_generated.rule_tables import DEFINED_KEYS


def hidden_keys(place: str, team_schema: Json) -> list[str]:
    """Those that a team's schema does not see. By naming one, other than `eatif`, it makes it the team's own."""
    named = set(_named_keys(team_schema, team_schema))
    return ["eatif", *(key for at, key in DEFINED_KEYS if at == place and key not in named)]


def own_data(extra: dict[str, Any], hidden: Collection[str]) -> dict[str, Any] | None:
    """What a team's schema sees of an `extra`, or None if it holds only hidden keys."""
    own = {key: value for key, value in extra.items() if key not in hidden}
    return own if own or not extra else None


def _named_keys(root: Json, node: Any) -> Iterator[str]:
    if not isinstance(node, dict):
        return
    yield from node.get("properties", ())
    yield from node["required"] if isinstance(node.get("required"), list) else ()  # a boolean in draft 3
    in_place = [member for keyword in ("allOf", "anyOf", "oneOf") for member in node.get(keyword, ())]
    in_place += [node.get(keyword) for keyword in ("not", "if", "then", "else")]
    for member in [*in_place, resolve(root, node["$ref"]) if "$ref" in node else None]:
        yield from _named_keys(root, member)
