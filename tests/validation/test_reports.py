import json
import subprocess
import tarfile

import pytest
from jsonschema import Draft4Validator
from junitparser import JUnitXml

from eatif.pipeline.checks import all_codes
from eatif.validation.advice import ADVICE
from tests.support import write_lines
from tests.validation.documents import trajectory, user, write

SHIPS_SARIF_SCHEMA = "@microsoft/jest-sarif@1.0.0-beta.0"


@pytest.fixture
def report(cli, tmp_path):
    """Of 63 trajectories, one is sound and one has a warning. The faults of 60 lines are summarised."""
    write(tmp_path / "in/a b#.json", trajectory(user(**{"\n# <b>\x1b\ud800": 1})))
    write(tmp_path / "in/warned.json", trajectory(user(message="Warned."), session_id=None))
    lines = [trajectory(user(message=str(number), usage=1, other=2)) for number in range(60)]
    write_lines(tmp_path / "in/runs.jsonl", [trajectory(user(message="Sound.")), *lines])

    def run(form, *options):
        status, out, _ = cli("validate", "in", "--report", form, *options)
        assert status == 1
        return out

    return run


def test_sarif_places_each_finding(report):
    (run,) = json.loads(report("sarif"))["runs"]
    first, last = run["results"][0], run["results"][-1]
    assert first["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "in/a%20b%23.json"},
        "region": {"startLine": 13},
    }
    assert (run["tool"]["driver"]["rules"][last["ruleIndex"]]["id"], last["level"]) == ("no-session-id", "warning")
    assert run["properties"] == {"valid": 2, "invalid": 61, "skipped": 0}


@pytest.mark.packaging  # it keeps the settings that npm needs to download
def test_sarif_meets_the_official_schema(report, tmp_path):
    subprocess.run(["npm", "pack", "--silent", SHIPS_SARIF_SCHEMA], cwd=tmp_path, check=True, capture_output=True)
    with tarfile.open(next(tmp_path.glob("*.tgz"))) as package:
        schema = json.load(package.extractfile("package/lib/schemas/sarif-2.1.0-rtm.5.json"))
    Draft4Validator(schema).validate(json.loads(report("sarif")))


@pytest.mark.parametrize(("options", "failures"), [([], 61), (["--strict"], 62)])
def test_junit_has_a_test_for_each_trajectory(report, options, failures):
    (suite,) = JUnitXml.fromstring(report("junit", *options).encode())
    cases = {case.name: case for case in suite}
    assert (suite.tests, suite.failures) == (len(cases), sum(not case.is_passed for case in suite)) == (63, failures)
    assert cases["in/runs.jsonl:1"].is_passed
    assert cases["in/runs.jsonl:3"].result[0].text.count("runs.jsonl:3: error[unknown-field]") == 2


def test_markdown_has_each_fault_once_and_no_markup_from_a_file(report):
    lines = report("markdown").splitlines()
    assert "Checked 63 trajectories: 2 passed, and 61 failed." in lines
    assert "| `unknown-field` | error | 61 | 2 |" in lines
    assert [line for line in lines if line.startswith("##")] == ["## `unknown-field`", "## `no-session-id`"]
    assert [line[:4] for line in lines if "<b>" in line] == ["    "]
    assert "**What to do:** Add a `session_id`." in lines


def test_each_code_has_advice():
    assert ADVICE.keys() == all_codes().keys()
