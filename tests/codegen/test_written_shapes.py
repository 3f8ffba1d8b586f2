"""The five fields whose shape EATIF leaves open."""

import pytest
from jsonschema import Draft7Validator

import eatif
from tests.codegen.generated_code import LOGS, mypy_errors, trajectory
from tests.support import ROOT

TYPED_USE = """
from typing import assert_type

import eatif

view = eatif.extension(eatif.load("run.json"))
assert view and view.models and view.memory and view.redaction and view.activity and view.accounting
assert_type(view.models[0]["steps"], int)
assert_type(view.memory.get("loaded", [])[0]["path"], str)
assert_type(view.redaction["by_kind"], dict[str, int])
assert_type(view.activity.files_touched, list[str] | None)
assert_type((view.accounting.recorded_session_totals or {}).get("cost_usd"), float | None)
"""


def open_fields(extension, read):
    fields = {name: read(extension, name) for name in ("models", "memory", "redaction")}
    for owner, name in (("activity", "files_touched"), ("accounting", "recorded_session_totals")):
        fields[name] = read(extension, owner) and read(read(extension, owner), name)
    return {name: value for name, value in fields.items() if value is not None}


def test_what_we_write_has_the_shapes_and_is_in_the_view_whole():
    seen = set()
    for log in LOGS:
        export = eatif.convert(log).trajectory
        written = open_fields(export.extra["eatif"], dict.get)
        Draft7Validator(eatif.schema("shapes-v1.0")).validate(written)
        assert open_fields(eatif.extension(export), getattr) == written
        seen |= written.keys()
    assert len(seen) == 5


@pytest.mark.parametrize("other", [[{"name": 1}], {"loaded": 2, "cost_usd": "free"}], ids=str)
def test_another_producers_shape_is_valid_and_stays_out_of_the_view(other):
    extension = {"version": "EATIF-v1.0", "models": other, "memory": other, "redaction": other}
    extension |= {"activity": {"files_touched": 3, "tool_calls": 0}, "accounting": {"recorded_session_totals": other}}

    loaded = eatif.load(trajectory() | {"extra": {"eatif": extension}})
    view = eatif.extension(loaded)

    assert (open_fields(view, getattr), view.activity.tool_calls) == ({}, 0)
    assert len(open_fields(loaded.extra["eatif"], dict.get)) == 5


def test_mypy_knows_their_types(tmp_path, monkeypatch):
    monkeypatch.setenv("MYPYPATH", str(ROOT / "generated"))
    (tmp_path / "use.py").write_text(TYPED_USE)

    assert [error for error in mypy_errors(tmp_path) if error.startswith("use.py")] == []
