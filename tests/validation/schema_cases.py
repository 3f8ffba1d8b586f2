"""Documents derived from a schema: for each keyword at each place, values on both sides of it in a valid document."""

import functools
import itertools

from hypothesis import find
from hypothesis import strategies as st
from jsonschema import Draft7Validator

KINDS = [None, True, 1, 1.0, 0.5, "x", [], {}]


def around(bound):
    return [bound - 1, bound - 0.5, bound, float(bound), bound + 0.5, bound + 1]


@functools.cache
def matching(pattern):
    return find(st.from_regex(pattern, fullmatch=True), lambda text: True)


SCALAR_PROBES = {
    "enum": lambda values: [*values, "none of these", 99],
    "const": lambda value: [value],
    "pattern": lambda pattern: [matching(pattern), f"?{matching(pattern)}"],
    **dict.fromkeys(["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"], around),
    **dict.fromkeys(["minLength", "maxLength"], lambda size: ["é" * (size + step) for step in (-1, 0, 1)]),
}


class Cases:
    """A place is a list of schemas that all apply to one value."""

    def __init__(self, schema):
        self.schema = schema
        self.engine = Draft7Validator(schema)
        self.visited = set()
        self.examples = {}

    def __iter__(self):
        return self.values_at([self.schema])

    def values_at(self, place):
        yield from KINDS
        for node in place:  # valid by one schema alone, so that another can be the only one to refuse it
            for branch in self.branches([node]):
                yield from self.example(branch)
        for branch in self.branches(place):
            yield from self.example(branch)
            if (identity := frozenset(map(id, branch))) not in self.visited:
                self.visited.add(identity)
                yield from scalar_probes(branch)
                yield from self.array_probes(branch)
                yield from self.object_probes(branch, field_names(branch))
                for rule in (node for node in branch if "if" in node):
                    sides = [rule["if"], rule["then"]]
                    yield from self.object_probes([*branch, *sides], field_names(sides))

    def array_probes(self, branch):
        if items := under(branch, "items"):
            yield from ([value] for value in self.values_at(items))
        for size in under(branch, "minItems") + under(branch, "maxItems"):
            yield from (self.any_example(items) * (size + step) for step in (-1, 0, 1))

    def object_probes(self, branch, names):
        for name in names:
            for base in self.example(branch, name):
                yield {key: value for key, value in base.items() if key != name}
                yield from (base | {name: value} for value in self.values_at(field(branch, name)))
        for other in under(branch, "additionalProperties"):
            for base in self.example(branch):
                yield from (base | {"other": value} for value in (self.values_at([other]) if other else [1]))

    def branches(self, place):
        """Each way through the place's `anyOf`s, as a place with `$ref` and `allOf` opened."""
        if not place:
            return [[]]
        node, *rest = place
        if "$ref" in node:
            return self.branches([self.schema["definitions"][node["$ref"].rpartition("/")[2]], *rest])
        choices = [[choice] for choice in node.get("anyOf", ())] or [[]]
        opened = [self.branches([*choice, *node.get("allOf", ()), *rest]) for choice in choices]
        return [[node, *branch] for branches in opened for branch in branches]

    def any_example(self, place):
        return [value for branch in self.branches(place) for value in self.example(branch)][:1]

    def example(self, branch, holding=None):
        """A list of one valid value, or of none. With `holding`, an object in which that field has a value."""
        key = (tuple(map(id, branch)), holding)
        if key not in self.examples:
            self.examples[key] = []  # a recursive class has no example within itself
            valid = filter(self.engine.evolve(schema={"allOf": branch}).is_valid, self.candidates(branch, holding))
            self.examples[key] = list(itertools.islice(valid, 1))
        return self.examples[key]

    def candidates(self, branch, holding):
        if names := field_names(branch):
            needed = {name for required in under(branch, "required") for name in required} | {holding} - {None}
            for more in [[], *([name] for name in names if name not in needed)]:
                keys = sorted([*needed, *more])
                for values in itertools.product(*(self.choices(field(branch, name)) for name in keys)):
                    yield dict(zip(keys, values, strict=True))
        if holding is None:
            if under(branch, "minItems"):
                yield self.any_example(under(branch, "items")) * max(under(branch, "minItems"))
            yield from [*KINDS[1:], *scalar_probes(branch), None]

    def choices(self, place):
        """Each listed value, since a conditional rule may turn on it, or else an example of each branch."""
        listed = [value for values in under(place, "enum") for value in values]
        return listed or [value for branch in self.branches(place) for value in self.example(branch)]


def scalar_probes(branch):
    return [
        value for keyword, probe in SCALAR_PROBES.items() for rule in under(branch, keyword) for value in probe(rule)
    ]


def under(branch, keyword):
    return [node[keyword] for node in branch if keyword in node]


def field_names(branch):
    return list(dict.fromkeys(name for fields in under(branch, "properties") for name in fields))


def field(branch, name):
    return [fields[name] for fields in under(branch, "properties") if name in fields]
