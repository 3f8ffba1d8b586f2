import json

import pytest
from jsonschema import Draft7Validator

import eatif
from eatif.validation import parsing
from eatif.validation.codes import CODES
from tests.validation.documents import CASE_FILES, CASES, CONFORMANCE, as_text, compiled_verdict, places, write


def described(cases):
    return pytest.mark.parametrize("case", cases, ids=lambda case: case["description"])


@described(CASES)
def test_findings(case, tmp_path):
    path = tmp_path / "run.eatif.json"
    if "data" in case:
        write(path, case["data"])
    elif "text" in case:
        path.write_bytes(case["text"].encode())
    for name, content in (dict.fromkeys(case.get("files", ()), "") | case.get("documents", {})).items():
        write(tmp_path / name, content)

    if "verify_against" in case:
        report = eatif.verify(path, case["verify_against"])
    elif case.get("verify_folder"):
        (report,) = eatif.verify_all(tmp_path)
    else:
        options = {name: case[name] for name in ("extras", "pedantic", "credentials", "require") if name in case}
        (report,) = eatif.validate_all(path, **options)

    assert places(report.findings) == sorted((found["code"], found["pointer"]) for found in case["findings"])
    assert report.valid == case["valid"]


@described([case for case in CASES if "data" in case])
def test_a_long_text_is_skimmed_to_the_same_findings(case, monkeypatch):
    expected = eatif.validate(as_text(case["data"]), pedantic=True)
    monkeypatch.setattr(parsing, "_WORTH_SKIMMING", 0)
    assert eatif.validate(as_text(case["data"]), pedantic=True) == expected


@described([case for case in CASES if "schema" in case])
def test_schema_verdict(case):
    assert Draft7Validator(eatif.schema(case["schema"])).is_valid(case["data"]) == case["schema_valid"]
    assert compiled_verdict(case["schema"], case["data"]) == case["schema_valid"]


@pytest.mark.parametrize("code", [code.name for code in CODES])
def test_each_code_has_a_case_with_it_and_one_without(code):
    cases = CASE_FILES[code]
    Draft7Validator(json.loads((CONFORMANCE / "case-file.schema.json").read_bytes())).validate(cases)
    assert {any(found["code"] == code for found in case["findings"]) for case in cases} == {True, False}
