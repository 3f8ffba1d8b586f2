import pytest
from fastjsonschema import JsonSchemaValueException

from tests.codegen.generated_code import generated
from tests.codegen.node import ajv_verdicts
from tests.validation.documents import CASES

SCHEMA_CASES = [case for case in CASES if "schema" in case]


def disagreements(cases, verdicts):
    assert {case["schema_valid"] for case in cases} == {True, False}
    return [case["description"] for case, valid in zip(cases, verdicts, strict=True) if valid != case["schema_valid"]]


@pytest.mark.node
def test_ajv_in_strict_mode_gives_every_verdict():
    verdicts = ajv_verdicts([(case["schema"], case["data"]) for case in SCHEMA_CASES])

    assert disagreements(SCHEMA_CASES, verdicts) == []


@pytest.mark.parametrize("name", ["atif-v1.7", "eatif-v1.0"])
def test_the_standalone_validator_gives_every_verdict(tmp_path, name):
    package = generated(tmp_path, "pydantic", schema=name, with_validator=True)
    cases = [case for case in SCHEMA_CASES if case["schema"] == name]

    def is_valid(case):
        try:
            package.validate(case["data"])
        except JsonSchemaValueException:
            return False
        if case["valid"]:  # the models also refuse what no schema can, such as steps out of order
            assert package.Trajectory.model_validate(case["data"]).model_dump() == case["data"]
        return True

    assert disagreements(cases, list(map(is_valid, cases))) == []
