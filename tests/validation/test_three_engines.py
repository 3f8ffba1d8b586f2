"""eatif, jsonschema and fastjsonschema give one verdict on a case for each keyword of each schema."""

import functools
import json

import pytest
from jsonschema import Draft7Validator

import eatif
from eatif.base.schemas import schema_names
from eatif.formats.ale.documents import decode
from eatif.validation.team_schema import subschemas
from eatif_generated import ale, ale_eval_result, ale_event, ale_run
from eatif_generated.rule_tables import VERSIONS
from tests.validation.documents import IN_SCHEMA, compiled_verdict, has_a_newer_null
from tests.validation.schema_cases import Cases

ALE_MODELS = {
    "ale-v1.0": ale.Trajectory,
    "ale-run-v2": ale_run.Run,
    "ale-eval-result-v1": ale_eval_result.EvalResult,
    "ale-event-v1": ale_event.Event,
}
# No command holds a file to these four.
VALIDATED = [name for name in schema_names() if name not in ("default", "outcome-v1.0", "shapes-v1.0", "totals-v1.0")]
SAYS_NOTHING_ITSELF = {"$schema", "$id", "title", "description", "default", "definitions"}
SAYS_NOTHING_ITSELF |= {"$ref", "allOf", "properties", "items", "if", "then"}


@functools.cache
def cases_of(name):
    """The schema, and each case with its errors. `evolve` keeps the nodes, so an error tells which one refused."""
    schema = eatif.schema(name)
    engine = Draft7Validator(schema)
    texts = dict.fromkeys(json.dumps(data) for data in Cases(schema))
    return schema, [(data, list(engine.iter_errors(data))) for data in map(json.loads, texts)]


def our_verdict(name, data, as_text):
    if name in ALE_MODELS:
        return not decode(json.dumps(data).encode(), ALE_MODELS[name])[1]
    findings = eatif.validate(json.dumps(data).encode() if as_text else data).findings
    if any(finding.code in IN_SCHEMA for finding in findings):
        return False
    if name.startswith("eatif"):  # to `validate`, a trajectory without the extension is plain ATIF
        return "not-eatif" not in eatif.verify(data, data).counts
    return True


@pytest.mark.parametrize("name", VALIDATED)
def test_the_engines_agree_on_every_case(name):
    for data, errors in cases_of(name)[1]:
        assert compiled_verdict(name, data) == (not errors), data
        assert our_verdict(name, data, as_text=True) == (not errors), data
        assert not isinstance(data, dict) or our_verdict(name, data, as_text=False) == (not errors), data


@pytest.mark.parametrize("version", VERSIONS[:-1])
def test_they_agree_on_what_the_newest_version_allows_and_an_older_one_may_not(version):
    name = version.lower()
    engine = Draft7Validator(eatif.schema(name))
    verdicts = set()
    for newest, errors in cases_of(VERSIONS[-1].lower())[1]:
        data = json.loads(json.dumps(newest).replace(VERSIONS[-1], version))
        if not errors and not has_a_newer_null(data := {"session_id": "s"} | data):
            verdicts.add(verdict := engine.is_valid(data))
            assert our_verdict(name, data, as_text=True) == compiled_verdict(name, data) == verdict, data
    assert verdicts == {True, False}


def refusals(errors):
    for error in errors:
        yield id(error.schema), error.validator
        yield from refusals(error.context)


@pytest.mark.parametrize("name", VALIDATED)
def test_each_keyword_at_each_place_refuses_some_case(name):
    schema, cases = cases_of(name)
    refused = {refusal for _, errors in cases for refusal in refusals(errors)}
    rules = [node for node in subschemas(schema) if "if" in node]
    conditions = {id(node) for rule in rules for node in subschemas(rule["if"])}
    refused |= {(id(rule["then"]), "type") for rule in rules if "type" in rule["if"]}  # the condition has settled it
    idle = [
        (keyword, node)
        for node in subschemas(schema)
        for keyword, value in node.items()
        if keyword not in SAYS_NOTHING_ITSELF and id(node) not in conditions and (id(node), keyword) not in refused
        if not (keyword == "additionalProperties" and isinstance(value, dict))
    ]
    assert idle == []
    assert sum(not errors for _, errors in cases) > len(cases) / 10
