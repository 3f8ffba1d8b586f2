"""Every type in a public signature is exported, and prints briefly."""

import ast
import inspect
import sys
import typing
from concurrent.futures import Executor
from pathlib import Path

import msgspec
import pytest

import eatif
from tests.support import SAMPLES

MADE_BY_FUNCTIONS = (eatif.Conversion, eatif.Trajectories)


def hints(owner, module):
    """With the names that the module imports only for type checkers."""
    names = dict(vars(sys.modules[module]))
    for node in ast.parse(Path(names["__file__"]).read_text("utf-8")).body:
        if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
            exec(ast.unparse(node.body), names)
    return typing.get_type_hints(owner, names, {"Executor": Executor}).values()


def annotations_of(public):
    if inspect.isroutine(public) or hasattr(public, "__wrapped__"):
        function = inspect.unwrap(public)
        for variant in (function, *typing.get_overloads(function)):
            yield from hints(inspect.unwrap(variant), function.__module__)
    elif inspect.isclass(public) and public.__module__.startswith("eatif."):
        yield from hints(public, public.__module__)
        for name, member in vars(public).items():
            member = member.fget if isinstance(member, property) else member
            is_called = name == "__next__" or (name == "__init__" and public not in MADE_BY_FUNCTIONS)
            if inspect.isfunction(member) and (is_called or not name.startswith("_")):
                yield from annotations_of(member)


def classes_in(annotation):
    for part in (
        annotation if isinstance(annotation, list) else (typing.get_origin(annotation), *typing.get_args(annotation))
    ):
        if part is not None:
            yield from classes_in(part)
    if inspect.isclass(annotation) and annotation.__module__.startswith("eatif"):
        yield annotation


def unexported(publics):
    """A protocol describes the caller's own classes."""
    used = {kind for public in publics for annotation in annotations_of(public) for kind in classes_in(annotation)}
    return {f"{k.__module__}.{k.__name__}" for k in used if k not in publics and typing.Protocol not in k.__bases__}


PUBLIC = [getattr(eatif, name) for name in eatif.__all__]


def test_every_type_in_a_signature_is_exported():
    assert unexported(PUBLIC) == set()


def test_a_missing_type_is_found():
    assert unexported([item for item in PUBLIC if item is not eatif.Coverage]) == {"eatif.pipeline.discover.Coverage"}


@pytest.mark.parametrize("kind", [k for k in PUBLIC if inspect.isclass(k) and not issubclass(k, Exception | dict)])
def test_every_type_has_a_short_repr(kind):
    if not issubclass(kind, msgspec.Struct):
        assert kind.__repr__ is not object.__repr__
        return
    for large in ("flour " * 1000, list(range(5000))):
        assert len(repr(kind(**dict.fromkeys(kind.__struct_fields__, large)))) < 500


def test_a_long_run_prints_in_a_few_lines():
    run = eatif.Builder("baker", "1.0", session_id="s")
    for _ in range(5000):
        run.prompt("Bake")
    assert "steps=<5,000 items>" in repr(run.build()) and len(repr(run.build())) < 450
    assert repr(run) == "Builder(agent='baker', session_id='s', messages=5000)"
    assert repr(eatif.convert(SAMPLES / "claude-code/session.jsonl")).startswith("Conversion(name='")
