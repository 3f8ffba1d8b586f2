"""The API reference has every public name, and its check of docstrings can fail."""

import ast
import re

import pytest

import eatif
import eatif.testing
from tools.generate.api_page import outputs, unexplained


def test_every_public_name_has_an_entry():
    entries = re.findall(r"(?m)^(?:###(?: class)?|\|) `(\w+)`", outputs()["docs/api.md"])
    assert {*eatif.__all__, *eatif.testing.__all__} <= set(entries)


@pytest.mark.parametrize(
    ("source", "named"),
    [
        ("def size(): ...", ["size"]),
        ("def size():\n 'Of one that has its extensions.'", ["size"]),
        ("def size():\n 'Count the'", ["size"]),
        ("def size():\n 'Count the steps.'", []),
        ("class Run:\n def save(self): ...\n def _join(self): ...", ["Run", "Run.save"]),
        ("class Run:\n 'A run.'\n @property\n def size(self):\n  'The number of steps.'", []),
    ],
)
def test_a_docstring_must_say_what_its_name_does(source, named):
    assert [fault.partition(":")[0] for fault in unexplained(ast.parse(source).body[0])] == named
