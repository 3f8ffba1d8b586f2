"""A Hypothesis strategy for each definition of one of eatif's schemas."""

from functools import partial
from typing import Any

from hypothesis import strategies as st
from jsonschema import Draft7Validator

from eatif.model.tree import Json

_MOST_ITEMS = 3
_LARGEST = 10**9

_TEXT = st.text(max_size=12)
_USER_KEYS = _TEXT.filter(lambda key: key != "eatif")
_USER_DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | _TEXT,
    lambda values: st.lists(values, max_size=2) | st.dictionaries(_TEXT, values, max_size=2),
    max_leaves=3,
)


class Strategies:
    """It knows the keywords that the shipped schemas use. A definition holds itself only `depth` levels deep."""

    def __init__(self, schema: Json, depth: int) -> None:
        self._definitions, self._depth = schema["definitions"], depth
        self._validator = Draft7Validator(schema)

    def named(self, name: str, within: tuple[str, ...] = ()) -> st.SearchStrategy[Any]:
        if within.count(name) > self._depth:
            return st.nothing()
        return self._of(self._definitions[name], (*within, name))

    def _of(self, rules: Json, within: tuple[str, ...]) -> st.SearchStrategy[Any]:
        if "$ref" in rules:
            return self.named(rules["$ref"].rpartition("/")[2], within)
        if "enum" in rules or "const" in rules:
            return st.sampled_from(rules.get("enum") or [rules["const"]])
        if "type" in rules:
            kinds = rules["type"] if isinstance(rules["type"], list) else [rules["type"]]
            return st.one_of([self._of_kind(kind, rules, within) for kind in kinds])
        if "anyOf" in rules:
            return st.one_of([self._of(branch, within) for branch in rules["anyOf"]])
        if "allOf" in rules:
            first, *others = rules["allOf"]
            return self._of(first, within).flatmap(partial(self._meeting, others, {}))
        return _USER_DATA

    def _of_kind(self, kind: str, rules: Json, within: tuple[str, ...]) -> st.SearchStrategy[Any]:
        low, high = rules.get("minimum", -_LARGEST), rules.get("maximum", _LARGEST)
        match kind:
            case "string":
                return st.from_regex(rules["pattern"].strip("^$"), fullmatch=True) if "pattern" in rules else _TEXT
            case "integer":
                return st.integers(low, high)
            case "number":
                return st.floats(low, high)
            case "array":
                items = self._of(rules.get("items", {}), within)
                if items.is_empty:
                    return st.builds(list)
                return st.lists(items, min_size=rules.get("minItems", 0), max_size=rules.get("maxItems", _MOST_ITEMS))
            case "object":
                return self._object(rules, within)
        return st.booleans() if kind == "boolean" else st.none()

    def _object(self, rules: Json, within: tuple[str, ...]) -> st.SearchStrategy[Any]:
        if "properties" not in rules:
            return st.dictionaries(_USER_KEYS, self._of(rules.get("additionalProperties", {}), within), max_size=2)
        members = {name: self._of(member, within) for name, member in rules["properties"].items()}
        required = {name: members[name] for name in rules.get("required", ())}
        optional = {name: member for name, member in members.items() if name not in required}
        objects = st.fixed_dictionaries(required, optional=optional)
        return objects.flatmap(partial(self._meeting, rules["allOf"], members)) if "allOf" in rules else objects

    def _meeting(self, further: list[Json], members: Json, drawn: Any) -> st.SearchStrategy[Any]:
        """What was drawn, with each member that a further rule refuses drawn again, or left out."""
        replaced: dict[str, st.SearchStrategy[Any] | None] = {}
        for rule in further:
            wanted = rule.get("then" if self._meets(rule["if"], drawn) else "else", {}) if "if" in rule else rule
            for name, member in wanted.get("properties", {}).items():
                if self._meets(member, drawn[name]) if name in drawn else name not in wanted.get("required", ()):
                    continue
                if member.get("type") == "null":
                    replaced[name] = None
                elif member.get("type") == "string" or name not in members:
                    replaced[name] = self._of(member, ())
                else:
                    replaced[name] = members[name].filter(partial(self._meets, member))
        if not replaced:
            return st.just(drawn)
        all_members = {name: st.just(value) for name, value in drawn.items()} | replaced
        return st.fixed_dictionaries({name: member for name, member in all_members.items() if member is not None})

    def _meets(self, rules: Json, value: Any) -> bool:
        return bool(self._validator.evolve(schema=rules).is_valid(value))
