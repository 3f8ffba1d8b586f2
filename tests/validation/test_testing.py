"""`eatif.testing`, and the law for eatif's own exporter, proved with it."""

import re

import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st

import eatif
from eatif.testing import assert_strips_to, conformance_cases, trajectories
from eatif.testing.from_schema import Strategies
from eatif_generated.rule_tables import VERSIONS
from tests.support import ROOT
from tests.validation.documents import CASE_FILES, as_text, compiled_verdict, nodes, trajectory

GUIDE = re.search(r"(?s)```python\n(.*?)```", (ROOT / "docs/testing.md").read_text(encoding="utf-8"))[1]
LEAKING = GUIDE.replace('{"eatif": {"kind": kind}}', '{"eatif": {}, "kind": kind}')


@pytest.mark.parametrize("version", VERSIONS)
@settings(max_examples=40)
@given(data=st.data())
def test_what_is_drawn_is_valid_atif(version, data):
    drawn = data.draw(trajectories(version))
    assert compiled_verdict(version, drawn)
    assert eatif.load(as_text(drawn)).schema_version == version


@given(trajectories(extended=True))
def test_what_is_drawn_extended_is_valid_eatif(drawn):
    assert_strips_to(drawn, eatif.strip(drawn))


@given(trajectories() | trajectories(extended=True), st.booleans())
def test_the_law_holds_for_our_exporter(drawn, redact):
    extended, plain = (eatif.convert(drawn, format=form, redact=redact).trajectory for form in ("eatif", "atif"))
    assert_strips_to(extended, plain)


@pytest.mark.parametrize("key", ["subagent_trajectory_ref", "logprobs", "media_type", "lines_added", "stop_reason"])
def test_deep_fields_are_drawn(key):
    def has_it(drawn):
        return any(node.get(key) for node in nodes(drawn) if isinstance(node, dict))

    assert has_it(
        find(trajectories(extended=True), has_it, settings=settings(max_examples=2000, phases=[Phase.generate]))
    )


def test_a_new_field_is_drawn_without_new_code():
    schema = eatif.schema("atif-v1.8")
    schema["definitions"]["Agent"]["properties"]["mood"] = {"type": "integer", "minimum": 3}
    assert find(Strategies(schema, 0).named("Agent"), lambda agent: "mood" in agent)["mood"] == 3


def test_the_guides_test_passes_for_a_right_exporter_and_fails_for_one_that_leaks():
    right, leaking = {}, {}
    exec(GUIDE, right)
    exec(LEAKING, leaking)
    right["test_eatif_strips_to_atif"]()
    with pytest.raises(AssertionError, match=r"strip-mismatch\]: /steps/0/extra"):
        settings(phases=[Phase.generate])(leaking["test_eatif_strips_to_atif"])()


def test_what_is_no_trajectory_fails_the_assertion():
    with pytest.raises(AssertionError, match="not-a-trajectory"):
        assert_strips_to({}, trajectory())


def test_the_cases_ship():
    assert conformance_cases() == CASE_FILES
