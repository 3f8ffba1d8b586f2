"""docs/fields.md: every field of every format, from the schemas."""

import json
from collections import defaultdict
from collections.abc import Iterator

from eatif.codegen.shape import BOUNDS, Schema, referred_name, shape_of
from tools.generate.schemas import SPEC, built_schemas

_INTRODUCTION = """\
<!-- Generated from spec/ by `nox -s generate`. Do not edit. -->

# Field reference

Every field of every format. `eatif schema NAME` prints a format's JSON Schema, and [`eatif generate`](models.md) \
writes its typed models."""

_BOUND_WORDS = {
    "minimum": "≥ {}",
    "maximum": "≤ {}",
    "exclusiveMinimum": "> {}",
    "exclusiveMaximum": "< {}",
    "minLength": "of length ≥ {}",
    "maxLength": "of length ≤ {}",
    "pattern": "matching `{}`",
    "minItems": "({} or more)",
    "maxItems": "({} or fewer)",
}

Anchors = dict[str, str]


def outputs() -> dict[str, str]:
    formats = _formats()
    contents = [f"- [{_title(name)}](#{name}): {_versions(versions)}" for name, versions in formats.items()]
    blocks = [_INTRODUCTION, "\n".join(contents)]
    for name, versions in formats.items():
        blocks += _format_section(name, versions)
    return {"docs/fields.md": "\n\n".join(blocks) + "\n"}


def _formats() -> dict[str, list[str]]:
    """The schema names of each format, oldest first. ATIF and EATIF lead."""
    formats: defaultdict[str, list[str]] = defaultdict(list, atif=[], eatif=[], shapes=[], totals=[])
    for name in built_schemas():
        formats[name.rpartition("-v")[0]].append(name)
    return formats


def _title(format_name: str) -> str:
    title: str = built_schemas()[_formats()[format_name][-1]]["title"]
    return title.rpartition("-v")[0] or title


def _versions(names: list[str]) -> str:
    return " to ".join(f"`{name}`" for name in dict.fromkeys([names[0], names[-1]]))


def _format_section(name: str, versions: list[str]) -> Iterator[str]:
    schema = built_schemas()[versions[-1]]
    definitions = shape_of(schema)["definitions"]
    atif = shape_of(built_schemas()["atif-v1.7"])["definitions"]
    includes_atif = name != "atif" and all(definitions.get(owner) == node for owner, node in atif.items())
    own = [owner for owner in definitions if not (includes_atif and owner in atif)]
    anchors = {owner: f"{name if owner in own else 'atif'}-{owner.lower()}" for owner in definitions}

    yield f'<a id="{name}"></a>\n\n## {_title(name)}'
    yield schema["description"]
    if len(versions) > 1:
        yield f"The tables describe `{versions[-1]}`. Since is the first version that has the field."
        yield _differences(name)
    for owner in own:
        definition = definitions[owner]
        yield f'<a id="{anchors[owner]}"></a>\n\n### {owner}'
        if "properties" not in definition:
            yield f"{definition['description']} Type: {_type(definition, anchors)}."
            continue
        others = "refused" if definition.get("additionalProperties") is False else "allowed"
        yield f"{definition['description']} Other keys are {others}."
        yield _field_table(owner, definition, versions, anchors)


def _differences(name: str) -> str:
    deltas = {
        version: json.loads(path.read_bytes())
        for version in _formats()[name]
        for path in SPEC.glob(f"*/{version}.delta.json")
    }
    rows = [[f"`{version}`", f"`{delta['extends']}`", delta["about"]] for version, delta in deltas.items()]
    return _table(["Version", "Compared with", "Difference"], rows)


def _field_table(owner: str, definition: Schema, versions: list[str], anchors: Anchors) -> str:
    rows = []
    for field, node in definition["properties"].items():
        default = f" Default: {_code(node['default'])}." if node.get("default") is not None else ""
        since = [_since(owner, field, versions)] if len(versions) > 1 else []
        required = "yes" if field in definition.get("required", ()) else "no"
        rows.append([f"`{field}`", _type(node, anchors), required, *since, node["description"] + default])
    return _table(["Field", "Type", "Required", *(["Since"] if len(versions) > 1 else []), "Description"], rows)


def _since(owner: str, field: str, versions: list[str]) -> str:
    for version in versions:
        if field in built_schemas()[version]["definitions"].get(owner, {}).get("properties", {}):
            break
    return version.rpartition("-")[2]


def _type(node: Schema, anchors: Anchors) -> str:
    return " or ".join(_alternatives(node, anchors))


def _alternatives(node: Schema, anchors: Anchors) -> list[str]:
    if "$ref" in node:
        return [f"[{referred_name(node)}](#{anchors[referred_name(node)]})"]
    if "enum" in node or "const" in node:
        return ["null" if value is None else _code(value) for value in node.get("enum", [node.get("const")])]
    if "anyOf" in node:
        return [text for branch in node["anyOf"] for text in _alternatives(branch, anchors)]
    kinds = node.get("type", "any value")
    return [_of_kind(node, kind, anchors) for kind in ([kinds] if isinstance(kinds, str) else kinds)]


def _of_kind(node: Schema, kind: str, anchors: Anchors) -> str:
    words = [kind]
    contents = node.get({"array": "items", "object": "additionalProperties"}.get(kind, ""))
    if contents and isinstance(contents, dict):
        inner = _alternatives(contents, anchors)
        words.append(f"of {inner[0]}" if len(inner) == 1 else f"of ({' or '.join(inner)})")
    return " ".join(words + [_BOUND_WORDS[key].format(node[key]) for key in BOUNDS.get(kind, ()) if key in node])


def _code(value: object) -> str:
    return f"`{json.dumps(value)}`"


def _table(columns: list[str], rows: list[list[str]]) -> str:
    lines = [columns, ["---"] * len(columns), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)
