"""A copy of spec/ is edited and regenerated: either generation fails, or `validate` follows the edit."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from jsonschema import Draft7Validator

import eatif
from tests.support import ROOT
from tests.validation.documents import agent, as_text, call, observed, trajectory, user, write

ATIF, EATIF = "atif/atif-v1.7.schema.json", "eatif/eatif-v1.0.schema.json"
RUNTIME = ("schemas", "runtime", "skimming", "rule_tables")
VERDICTS = """
import eatif, json, sys
for data in json.load(sys.stdin):
    reports = [eatif.validate(source) for source in (json.dumps(data).encode(), data)]
    print(json.dumps([[[f.code, f.pointer, f.message] for f in report.findings] for report in reports]))
"""


class Project:
    """What generation reads and writes, in a temporary folder."""

    def __init__(self, root):
        self.root = root
        for folder in ("spec", "tools/generate"):
            shutil.copytree(ROOT / folder, root / folder, ignore=shutil.ignore_patterns("conformance", "__pycache__"))

    def edit(self, file, place, keywords):
        path = self.root / "spec" / file
        source = json.loads(path.read_bytes())
        node = source.get("patch", source)["definitions"]
        for key in place.split("/"):
            node = node[int(key)] if isinstance(node, list) else node.setdefault(key, {})
        node.append(keywords) if isinstance(node, list) else node.update(keywords)
        write(path, source)

    def add_version(self, number, base, definitions):
        delta = {"extends": f"atif-v{base}", "about": "New.", "patch": {"definitions": definitions}}
        write(self.root / "spec" / "atif" / f"atif-v{number}.delta.json", delta)

    def run(self, *arguments, stdin=None):
        paths = os.pathsep.join(map(str, [self.root / "generated", ROOT / "src"]))
        options = {"cwd": self.root, "env": os.environ | {"PYTHONPATH": paths}, "text": True, "capture_output": True}
        return subprocess.run([sys.executable, *arguments], input=stdin, **options)

    def generate(self):
        return self.run("-m", "tools.generate", *RUNTIME)

    def answers(self, script, documents):
        done = self.run("-c", script, stdin=json.dumps(documents))
        assert done.returncode == 0, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    def findings(self, *documents):
        answers = self.answers(VERDICTS, documents)
        assert all(from_text == from_data for from_text, from_data in answers)
        return [from_text for from_text, _ in answers]

    def schema(self, name):
        return json.loads((self.root / "generated" / "eatif_generated" / "schemas" / f"{name}.json").read_bytes())


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def extended(*steps, **fields):
    return trajectory(*steps, extra={"eatif": {"version": "EATIF-v1.0", **fields}})


# The edit, a document that only it makes invalid, and the place of the fault.
FOLLOWED = [
    ((ATIF, "Step/properties/llm_call_count", {"maximum": 10}), extended(user(llm_call_count=99)), "llm_call_count"),
    ((ATIF, "Agent/properties/name", {"minLength": 1}), extended() | {"agent": {"name": "", "version": "1"}}, "name"),
    (
        (ATIF, "ToolCall/properties/function_name", {"pattern": "^\\w+$"}),
        extended(agent(tool_calls=[call(function_name="a b")])),
        "function_name",
    ),
    (
        (ATIF, "Observation/properties/results", {"maxItems": 1}),
        extended(agent(observation=observed({}, {}))),
        "results",
    ),
    ((ATIF, "Metrics/properties/logprobs/items", {"minimum": -9}), extended(agent(metrics={"logprobs": [-10]})), "0"),
    ((EATIF, "Session/properties/title", {"maxLength": 3}), extended(session={"title": "Long"}), "title"),
    ((EATIF, "Workspace", {"additionalProperties": False}), extended(workspace={"other": 1}), "other"),
]


def test_an_edit_that_reaches_the_models_changes_the_verdict(project):
    for edit, _, _ in FOLLOWED:
        project.edit(*edit)
    assert project.generate().returncode == 0
    engine = Draft7Validator(project.schema("eatif-v1.0"))
    sound, *found = project.findings(extended(), *(data for _, data, _ in FOLLOWED))
    assert sound == []
    for (_, data, last_key), findings in zip(FOLLOWED, found, strict=True):
        assert eatif.validate(as_text(data)).valid
        assert not engine.is_valid(data)
        assert [pointer.rpartition("/")[2] for _, pointer, _ in findings] == [last_key]
    assert found[0][0] == ["out-of-range", "/steps/0/llm_call_count", "expected 10 or less, got 99"]


def test_a_text_with_a_bound_is_no_longer_skipped(project):
    project.edit(ATIF, "Step/properties/message/anyOf/0", {"maxLength": 3})
    project.edit("atif/atif-v1.5.delta.json", "Step/properties/message", {"maxLength": 3})
    assert project.generate().returncode == 0
    assert project.findings(trajectory(user()), trajectory(agent())) == [
        [],
        [["out-of-range", "/steps/0/message", "expected 3 or fewer characters, got 5"]],
    ]


def test_the_fields_of_a_conditional_rule_follow_the_schema(project):
    project.edit(ATIF, "Step/allOf/0/then/properties", {"llm_call_count": {"type": "null"}})
    assert project.generate().returncode == 0
    ((finding,),) = project.findings(trajectory(user(llm_call_count=1)))
    assert finding[:2] == ["agent-only-field", "/steps/0/llm_call_count"]


NEW_RULE = {"if": {"properties": {"source": {"const": "user"}}}, "then": {"required": ["timestamp"]}}
# The edit, and words of the refusal.
REFUSED = {
    "a new if/then": (ATIF, "Step/allOf", NEW_RULE, "it(then) requires timestamp"),
    "an if/then outside allOf": (ATIF, "Step", NEW_RULE, "Step(then) requires timestamp"),
    "an edited condition": (ATIF, "Step/allOf/0/if/properties/source", {"enum": ["user"]}, 'source may be "system"'),
    "an edited consequence": (ATIF, "SubagentTrajectoryRef/allOf/0/then", {"required": ["extra"]}, "requires extra"),
    "dependencies": (ATIF, "Metrics", {"dependencies": {"logprobs": ["cost_usd"]}}, "Metrics has dependencies"),
    "not": (ATIF, "Agent/properties/name", {"not": {"const": "x"}}, "Agent.name has not"),
    "uniqueItems": (ATIF, "Metrics/properties/logprobs", {"uniqueItems": True}, "logprobs has uniqueItems"),
    "format": (ATIF, "Step/properties/timestamp", {"format": "date-time"}, 'the keyword "format"'),
    "a misspelt keyword": (ATIF, "Step/properties/step_id", {"maximun": 9}, 'the keyword "maximun"'),
    "one kind of source": (ATIF, "ImageSource/properties/path", {"minLength": 1}, "AudioSource.path has minLength"),
    "an old version alone": ("atif/atif-v1.0.delta.json", "Agent/properties/name", {"minLength": 1}, "(in atif-v1.0)"),
    "the newest alone": (
        "atif/atif-v1.8.delta.json",
        "Agent/properties/name",
        {"minLength": 1},
        "or twins: Agent.name",
    ),
    "a rule dropped in a delta": ("atif/atif-v1.3.delta.json", "Step", {"allOf": None}, "or twins: Step:"),
    "an extension": (EATIF, "Usage", {"minProperties": 1}, "Usage has minProperties"),
    "an extension's place": (EATIF, "ExtendedStep", {"required": ["extra"]}, "ExtendedStep requires extra"),
    "ALE": ("ale/ale-v1.0.schema.json", "Step", NEW_RULE, "(in ale-v1.0)"),
    "an event": ("ale/ale-event-v1.schema.json", "Event", {"unevaluatedProperties": False}, "unevaluatedProperties"),
}


@pytest.mark.parametrize("edit", REFUSED.values(), ids=REFUSED)
def test_an_edit_that_nothing_enforces_fails_generation_before_it_writes(project, edit):
    *change, words = edit
    project.edit(*change)
    done = project.generate()
    assert done.returncode == 1
    assert "would disagree" in done.stderr
    assert words in done.stderr
    assert not (project.root / "generated").exists()


UPGRADES = """
import eatif, json, sys
from eatif.passes.upgrade import upgrade
for data in json.load(sys.stdin):
    print(eatif.dumps(upgrade(eatif.load(data)), indent=None), end="")
"""


def test_versions_1_9_and_1_10_need_only_their_deltas(project):
    score = {"description": "A score.", "type": ["number", "null"]}
    project.add_version("1.9", "1.8", {"Step": {"properties": {"score": score}}})
    project.add_version("1.10", "1.9", {"Agent": {"properties": {"score": score}}})
    assert project.generate().returncode == 0
    counted = agent(metrics={"prompt_tokens": 100, "cached_tokens": 40})
    scored = {"agent": {"name": "demo", "version": "1", "score": 0.0}}

    newest, older, unknown = project.findings(
        *(trajectory(user(score=1), version=version, **scored) for version in ("1.10", "1.9", "1.11"))
    )
    assert newest == []
    assert older == [
        ["newer-field", "/agent/score", '"score" came with ATIF-v1.10, but the trajectory declares ATIF-v1.9']
    ]
    assert unknown == [["unknown-version", "/schema_version", 'expected "ATIF-v1.0" to "ATIF-v1.10", got "ATIF-v1.11"']]

    def documents(*versions):
        contents = [(counted, {}), (user(score=1.0), {}), (counted, scored)]
        return [trajectory(step, version=v, **more) for v, (step, more) in zip(versions, contents, strict=True)]

    assert project.answers(UPGRADES, documents("1.10", "1.10", "1.10")) == documents("1.7", "1.9", "1.10")

    assert project.run("-m", "tools.generate", "codes_page", "fields").returncode == 0
    assert "`ATIF-v1.0` to `ATIF-v1.10`" in (project.root / "docs" / "codes.md").read_text("utf-8")
    assert "The tables describe `atif-v1.10`" in (project.root / "docs" / "fields.md").read_text("utf-8")
