"""A shape with its conditional rules, in which an object whose rules go by one closed field is a union."""

from eatif.codegen.shape import Schema, branches, reference


def with_unions(shape: Schema, schema: Schema) -> Schema:
    """`ContentPart` becomes `TextContentPart` or `ImageContentPart`, and both extend `ContentPartFields`.

    The rules that make no union are under `allOf` again.
    """
    definitions: Schema = {}
    for name, definition in shape["definitions"].items():
        rules = schema["definitions"].get(name, {}).get("allOf", [])
        tags = [_tag(rule, definition) for rule in rules]
        tag = next(filter(None, tags), None)
        if tag in (None, "schema_version"):  # a union of versions would only be in the way
            definitions[name] = definition | {"allOf": rules}
            continue
        tagged = [rule for rule, its_tag in zip(rules, tags, strict=True) if its_tag == tag]
        variants = {
            f"{value.title()}{name}": _variant(definition, tag, value, tagged) | {"extends": f"{name}Fields"}
            for value in definition["properties"][tag]["enum"]
        }
        definitions[name] = {
            "description": definition["description"],
            "anyOf": list(map(reference, variants)),
            "discriminator": tag,
            "allOf": [rule for rule in rules if rule not in tagged],
        }
        definitions[f"{name}Fields"] = definition | {"description": f"The fields of every kind of {name}."}
        definitions |= variants
    return shape | {"definitions": definitions}


def _tag(rule: Schema, definition: Schema) -> str | None:
    """The closed field by which alone a rule goes."""
    name, *others = rule["if"]["properties"]
    is_tag = not others and name in rule["if"].get("required", ()) and "enum" in definition["properties"][name]
    return name if is_tag else None


def _variant(definition: Schema, tag: str, value: str, rules: list[Schema]) -> Schema:
    fields = definition["properties"]
    narrowed, required = {tag: fields[tag] | {"enum": [value]}}, [tag]
    for rule in rules:
        if value in branches(rule["if"]["properties"][tag])[0]["enum"]:
            required += rule["then"].get("required", ())
            for name, wanted in rule["then"]["properties"].items():
                forms = [form for form in branches(fields[name]) if _is_of(form, wanted)]
                narrowed[name] = {"description": fields[name]["description"], "anyOf": forms}
    return {"type": "object", "properties": narrowed, "required": required}


def _is_of(form: Schema, wanted: Schema) -> bool:
    return bool(
        form.get("$ref") == wanted["$ref"] if "$ref" in wanted else form.get("type", "object") == wanted["type"]
    )
