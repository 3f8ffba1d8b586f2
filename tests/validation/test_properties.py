import copy
import functools
import json

import pytest
from hypothesis import assume, given, settings
from jsonschema import Draft7Validator

import eatif
from eatif.model.dumping import to_data
from eatif.model.tree import extension_hosts, family
from eatif.model.versions import EMBEDDING, parse_version
from eatif.passes.upgrade import upgrade
from eatif.validation.identify import is_trajectory
from eatif_generated.rule_tables import VERSIONS
from tests.harbor_oracle import harbor_errors
from tests.validation.documents import IN_SCHEMA, as_text, compiled_verdict, has_a_newer_null, places
from tests.validation.strategies import documents

many = settings(max_examples=600)


@functools.cache
def reference(name):
    return Draft7Validator(eatif.schema(name))


@many
@given(documents())
def test_three_engines_give_one_verdict_on_what_the_schema_states(data):
    version = data.get("schema_version")
    name = version.lower() if version in VERSIONS else "atif-v1.7"
    assume(version not in VERSIONS or not has_a_newer_null(data))
    stated = [finding for finding in eatif.validate(as_text(data)).findings if finding.code in IN_SCHEMA]
    is_eatif = name == "atif-v1.7" and isinstance(data.get("extra"), dict) and "eatif" in data["extra"]
    if is_eatif:
        name = "eatif-v1.0"
    else:
        stated = [finding for finding in stated if "/extra/eatif" not in finding.pointer]

    assert reference(name).is_valid(data) == compiled_verdict(name, data) == (not stated)


@many
@given(documents())
def test_text_data_and_load_agree(data):
    text = as_text(data)
    report = eatif.validate(text, pedantic=True)
    assert places(report.findings) == places(eatif.validate(data, pedantic=True).findings)
    if report.valid:
        assert eatif.validate(eatif.loads(text)).valid
    elif not any(finding.code.startswith("ale-") for finding in report.findings):
        with pytest.raises(eatif.InvalidTrajectoryError) as raised:
            eatif.loads(text)
        assert places(raised.value.findings) == places(f for f in report.findings if f.severity == "error")


@many
@given(documents())
def test_a_finding_has_the_line_of_its_key(data):
    lines = as_text(data).decode().splitlines()
    for finding in eatif.validate(as_text(data)).findings:
        keys = finding.pointer.split("/")[1:]
        line = lines[finding.line - 1]
        assert len(line) - len(line.lstrip()) == 2 * len(keys)
        assert not keys or keys[-1].isdigit() or line.lstrip().startswith(json.dumps(keys[-1]))


@many
@given(documents())
def test_repair_leaves_its_input_and_needs_one_run(data):
    assume(is_trajectory(data) and not str(data.get("schema_version")).startswith("ATIF-v2"))
    before = copy.deepcopy(data)
    result = eatif.repair(data)
    assert data == before
    assert result.valid == eatif.validate(result.data).valid
    assert eatif.repair(result.data).changes == []
    assert not (eatif.validate(data).valid and result.changes)


def differs_from_harbor_on_purpose(data, findings):
    """The valid forms that Harbor refuses, as docs/validation.md lists them."""
    is_old = any(parse_version(member["schema_version"]) < EMBEDDING for member in family(data))
    refers = any(host.get("subagent_trajectory_ref") for host in extension_hosts(data))
    return (is_old and refers) or any(finding.code == "timestamp-form" for finding in findings)


@pytest.mark.harbor
@settings(max_examples=3000)
@given(documents())
def test_harbor_accepts_what_is_valid_and_every_upgrade(data):
    report = eatif.validate(data)
    if report.valid:
        assert differs_from_harbor_on_purpose(data, report.findings) or harbor_errors(data) == []
        upgraded = upgrade(eatif.loads(as_text(data)))
        assert harbor_errors(to_data(upgraded)) == []
        assert eatif.validate(upgraded).valid
