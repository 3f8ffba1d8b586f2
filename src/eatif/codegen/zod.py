"""Zod schemas from a shape, each under the name of its type. The one generator for Zod on npm is no longer kept."""

import json

from eatif.codegen.shape import NULL, Schema, branches, referred_name
from eatif.codegen.templating import template_text
from eatif.codegen.typescript import declarations, property_name
from eatif.model.versions import EMBEDDING, parse_version

_SCALARS = {"string": "z.string()", "integer": "z.int()", "number": "z.number()", "boolean": "z.boolean()"}
_CHECKS = {
    **dict.fromkeys(("minimum", "minLength", "minItems"), "min"),
    **dict.fromkeys(("maximum", "maxLength", "maxItems"), "max"),
    "exclusiveMinimum": "gt",
    "exclusiveMaximum": "lt",
}
_HELPERS = ("when", "ownKeys", "linked")


def zod_module(shape: Schema) -> str:
    writer = _Writer(shape["definitions"])
    for name in shape["definitions"]:
        writer.write(name)
    schemas = "\n".join(writer.written.values())
    helpers = [template_text(f"zod/{name}.ts.txt") for name in _HELPERS if name in writer.helpers]
    return "\n".join(['import * as z from "zod";\n', declarations(shape, absent=" | undefined"), *helpers, schemas])


class _Writer:
    def __init__(self, definitions: Schema) -> None:
        self.written: dict[str, str] = {}
        """By name, each schema after those that it uses."""
        self.helpers: set[str] = set()
        self._definitions = definitions
        self._begun: set[str] = set()

    def write(self, name: str) -> str:
        """Write a definition's schema if it is new, and give the expression that refers to it."""
        if name not in self._begun:
            self._begun.add(name)
            self.written[name] = f"export const {name} = {self._definition(name)} satisfies z.ZodType<{name}>;\n"
        return name if name in self.written else f"z.lazy((): z.ZodType<{name}> => {name})"

    def _definition(self, name: str) -> str:
        node = self._definitions[name]
        if "discriminator" in node:
            variants = ", ".join(self.write(referred_name(variant)) for variant in node["anyOf"])
            schema = f"z.discriminatedUnion({json.dumps(node['discriminator'])}, [{variants}])"
        else:
            fields = "".join(f"  {field},\n" for field in self._fields(node))
            kind = "strictObject" if node.get("additionalProperties") is False else "looseObject"
            maker = f"{self.write(node['extends'])}.extend" if "extends" in node else f"z.{kind}"
            schema = f"{maker}({{\n{fields}}})"
        checks = [self._rule(rule) for rule in node.get("allOf", ())]
        if team := node.get("own_keys"):
            checks.append(self._helper("ownKeys", self.write(team["name"]), json.dumps(team["hidden"])))
        if name == "Trajectory" and "SubagentTrajectoryRef" in self._definitions:
            versions = node["properties"]["schema_version"]["enum"]
            checks.append(self._helper("linked", json.dumps([v for v in versions if parse_version(v) >= EMBEDDING])))
        return schema + "".join(f"\n  .superRefine({check})" for check in checks)

    def _helper(self, name: str, *arguments: str) -> str:
        self.helpers.add(name)
        return f"{name}({', '.join(arguments)})"

    def _rule(self, rule: Schema) -> str:
        tests = (_test(f"value[{json.dumps(key)}]", field) for key, field in rule["if"]["properties"].items())
        return self._helper("when", f"(value) => {' && '.join(tests)}", self._schema({"type": "object"} | rule["then"]))

    def _fields(self, node: Schema) -> list[str]:
        # In an object literal, only a computed `__proto__` is a key.
        return [
            ('["__proto__"]' if key == "__proto__" else property_name(key))
            + f": {self._schema(field)}{'' if key in node.get('required', ()) else '.optional()'}"
            for key, field in node["properties"].items()
        ]

    def _schema(self, node: Schema) -> str:
        forms = branches(node)
        others = [self._single(form) for form in forms if form != NULL]
        if not others:
            return "z.null()" if forms else "z.unknown()"
        schema = f"z.union([{', '.join(others)}])" if len(others) > 1 else others[0]
        return f"{schema}.nullable()" if NULL in forms else schema

    def _single(self, form: Schema) -> str:
        if "$ref" in form:
            return self.write(referred_name(form))
        if "enum" in form:
            return f"z.literal({json.dumps(form['enum'])})"
        if form["type"] == "array":
            schema = f"z.array({self._schema(form.get('items', {}))})"
        elif "properties" in form:
            schema = f"z.looseObject({{ {', '.join(self._fields(form))} }})"
        elif form["type"] == "object":
            schema = f"z.record(z.string(), {self._schema(form.get('additionalProperties', {}))})"
        else:
            schema = _SCALARS[form["type"]]
        schema += "".join(f".{check}({form[keyword]})" for keyword, check in _CHECKS.items() if keyword in form)
        schema += f".regex(new RegExp({json.dumps(form['pattern'])}))" if "pattern" in form else ""
        return schema + "".join(f".superRefine({self._rule(rule)})" for rule in form.get("allOf", ()))


def _test(value: str, condition: Schema) -> str:
    """A rule's condition on one field as plain JavaScript, since a failed parse is slow."""
    match branches(condition):
        case [{"enum": choices}]:
            return f"{json.dumps(choices)}.some((choice) => choice === {value})"
        case [{"minimum": least, "maximum": most}] if least == most:
            return f"{value} === {least}"
        case [{"type": "null"}]:
            return f"{value} == null"
    raise TypeError(f"no JavaScript for the condition {condition}")
