import ast
import json

import msgspec
import pydantic
import pytest
from fastjsonschema import JsonSchemaValueException

import eatif
from eatif.codegen.team_shape import PYTHON_NAMES
from eatif.formats.ale.episode import Episode
from eatif.validation.defined_keys import hidden_keys
from eatif.validation.places import PLACES, load_extra_schemas
from tests.codegen.generated_code import LOGS, PYTHON_TARGETS, generated, mypy_errors, trajectory

REVIEW = {
    "title": "Review",
    "type": "object",
    "properties": {
        "reviewer": {"description": "Who looked at the step.", "type": "string"},
        "score": {"type": "integer", "minimum": 0, "default": 3},
        "ci-run": {"type": "object", "properties": {"id": {"type": "integer"}}, "required": ["id"]},
    },
    "required": ["reviewer"],
    "additionalProperties": False,
}

VARIED = {
    "$schema": "https://json-schema.org/draft/2020-12/schema",
    "$ref": "#/$defs/Notes",
    "$defs": {
        "Notes": {
            "allOf": [{"$ref": "#/$defs/Dated"}],
            "properties": {
                "level": {"$ref": "#/$defs/Level"},
                "mixed": {"enum": [1, 2.5, True, None, "a"]},
                "fixed": {"const": "v1"},
                "pet": {"oneOf": [{"$ref": "#/$defs/Step"}, {"$ref": "#/$defs/Field"}, {"type": "null"}]},
                "tree": {"$ref": "#/$defs/Tree"},
                "json": {"$ref": "#/$defs/Json"},
                "scores": {"type": "object", "additionalProperties": {"type": "number", "maximum": 1}},
                "rows": {"type": "array", "items": {"type": "array", "items": {"type": ["integer", "null"]}}},
                "pair": {"type": "array", "prefixItems": [{"type": "string"}], "items": {"type": "integer"}},
                "code": {"type": "string", "pattern": "(?<=-)\\d+"},
                "either": {"anyOf": [{"type": "string", "maxLength": 1}, {"enum": ["long"]}, {"type": "number"}]},
                "parent": {"$ref": "#/$defs/Notes"},
                "anything": True,
                "nothing": {"type": "null"},
                **{key: {"type": "string"} for key in ("class", "str", "model_config", "copy", "_id", "2nd", "é", "")},
                "list": {"type": "array", "items": {"type": "string"}},
                "tags": {"type": "array", "items": {"type": "string"}},
            },
        },
        "Dated": {"properties": {"at": {"type": "string", "format": "date-time"}}, "required": ["at"]},
        "Level": {"enum": ["low", "high"]},
        "Step": {"type": "object", "properties": {"legs": {"type": "integer"}}, "required": ["legs"]},
        "Field": {"type": "object", "properties": {"fins": {"type": "integer"}}, "required": ["fins"]},
        "Tree": {"type": ["object", "null"], "properties": {"next": {"$ref": "#/$defs/Tree"}}},
        "Json": {"anyOf": [{"type": "string"}, {"type": "array", "items": {"$ref": "#/$defs/Json"}}]},
    },
}
NOTES = {
    "at": "2026-01-02T03:04:05+00:00",
    "level": "low",
    "mixed": 2.5,
    "fixed": "v1",
    "pet": {"fins": 2},
    "tree": {"next": {"next": None}},
    "json": [["a"]],
    "scores": {"a": 0.5},
    "rows": [[1, None]],
    "pair": ["a", 1],
    "code": "ab-12",
    "either": "long",
    "parent": {"at": "then"},
    "anything": [1],
    "list": ["a"],
    **dict.fromkeys(("class", "str", "model_config", "copy", "_id", "2nd", "é", ""), "text"),
}

COMPACTION = {"context_management": {"type": "compaction", "boundary": "replace"}}
RIGHT_EXTRAS = [None, {"eatif": {}}, {"eatif": {}, "reviewer": "bot"}, COMPACTION, COMPACTION | {"reviewer": "bot"}]
WRONG_EXTRAS = [{}, {"score": 1}, {"reviewer": 1}, COMPACTION | {"score": 1}]
WRONG_EXTRAS += [{"reviewer": "bot"} | more for more in ({"score": -1}, {"score": None}, {"x": 1})]

AWKWARD_TEXTS = ['"""\nLEAK = 1\n"""', "'); LEAK = ('", "ends in \\", "{LEAK} {{ LEAK }}", "\r\x00\u2028LEAK"]


def test_pydantic_types_the_teams_keys_beside_eatif(tmp_path):
    package = generated(tmp_path, "pydantic", extra={"step": REVIEW})
    data = trajectory(extra={"eatif": {"kind": "response"}, "reviewer": "bot", "ci-run": {"id": 7}})

    model = package.Trajectory.model_validate(data)

    extra = model.steps[0].extra
    assert (extra.eatif.kind, extra.reviewer, extra.ci_run.id) == ("response", "bot", 7)
    assert model.model_dump() == data
    assert package.Review.model_fields["reviewer"].description == "Who looked at the step."


@pytest.fixture(scope="module")
def reviewed(tmp_path_factory):
    return generated(tmp_path_factory.mktemp("reviewed"), "pydantic", extra={"step": REVIEW}, with_validator=True)


@pytest.mark.parametrize("extra", RIGHT_EXTRAS, ids=str)
def test_the_teams_schema_applies_to_the_teams_keys_only(reviewed, extra):
    data = trajectory(extra=extra)

    reviewed.validate(data)
    model = reviewed.Trajectory.model_validate(data)
    assert model.model_dump() == data
    (within_another,) = pydantic.TypeAdapter(list[reviewed.Step]).dump_python(model.steps)
    assert set(within_another["extra"] or ()) == set(extra or ())
    assert eatif.validate(data, extras={"step": REVIEW}).valid


def test_a_defined_key_that_the_team_names_is_the_teams(tmp_path):
    schema = {"allOf": [{"$ref": "#/$defs/Graded"}], "$defs": {"Graded": {"properties": {"reward": {"maximum": 1}}}}}
    schema["properties"] = {"review": {"properties": {"status": {"type": "integer"}}}}
    package = generated(tmp_path, "typeddict", extra={"trajectory": schema}, with_validator=True)

    assert {"reward", "status"} & set(hidden_keys("trajectory", schema)) == {"status"}
    with pytest.raises(JsonSchemaValueException, match=r"extra\.reward"):
        package.validate(trajectory() | {"extra": {"reward": 2}})


def test_a_required_key_refuses_none_of_our_exports(tmp_path):
    ticketed = {"required": ["ticket"]}
    package = generated(tmp_path, "pydantic", extra=dict.fromkeys(PLACES, ticketed), with_validator=True)
    exports = [eatif.convert(log).trajectory for log in LOGS]
    episode = dict.fromkeys(Episode.__struct_fields__)

    assert any("context_management" in eatif.dumps(export) for export in exports)
    for data in [*map(msgspec.to_builtins, exports), trajectory() | {"extra": episode}]:
        package.validate(data)
        assert package.Trajectory.model_validate(data).model_dump() == data


@pytest.mark.parametrize("extra", WRONG_EXTRAS, ids=str)
def test_the_models_and_both_validators_refuse_a_wrong_extra(reviewed, extra):
    data = trajectory() | {"subagent_trajectories": [trajectory(extra=extra) | {"trajectory_id": "child"}]}

    with pytest.raises(pydantic.ValidationError):
        reviewed.Trajectory.model_validate(data)
    with pytest.raises(JsonSchemaValueException, match=r"subagent_trajectories\[0\].steps\[0\].extra"):
        reviewed.validate(data)
    assert not eatif.validate(data, extras={"step": REVIEW}).valid


def test_every_place_takes_a_schema(tmp_path):
    extra = {place: {"properties": {place: {"type": "integer"}}} for place in PLACES}
    package = generated(tmp_path, "pydantic", extra=extra, with_validator=True)

    def document(wrong_place):
        own = {place: {"extra": {place: "text" if place == wrong_place else 1}} for place in PLACES}
        result = {"subagent_trajectory_ref": [{"trajectory_path": "a.json"} | own["subagent_ref"]]} | own["result"]
        call = {"tool_call_id": "a", "function_name": "f", "arguments": {}} | own["tool_call"]
        data = trajectory(tool_calls=[call], observation={"results": [result]}, metrics=own["metrics"], **own["step"])
        return data | own["trajectory"] | {"agent": data["agent"] | own["agent"], "final_metrics": own["final_metrics"]}

    package.validate(document(None))
    assert package.Trajectory.model_validate(document(None)).model_dump() == document(None)
    for place in PLACES:
        with pytest.raises(JsonSchemaValueException, match=f"extra.{place}"):
            package.validate(document(place))
        with pytest.raises(pydantic.ValidationError, match=f"extra.{place}"):
            package.Trajectory.model_validate(document(place))


def test_a_varied_schema_gives_named_classes_that_load_its_data_and_pass_mypy(tmp_path):
    extra = {"step": VARIED, "metrics": VARIED, "agent": REVIEW, "result": {}}
    packages = {target: generated(tmp_path / f"with_{target}", target, extra=extra) for target in PYTHON_TARGETS}

    for target, package in packages.items():
        added = set(package.__all__) - set(generated(tmp_path / f"plain_{target}", target).__all__)
        expected = {"Notes", "NotesPet", "OtherNotesPet", "Tree", "Review", "ReviewCiRun"}
        expected |= {"CustomObservationResultExtra"} | (
            {"AgentExtra", "MetricsExtra"} if target == "pydantic" else set()
        )
        assert added == expected, target
    data = trajectory(extra=NOTES)
    assert packages["pydantic"].Trajectory.model_validate(data).model_dump() == data
    assert msgspec.to_builtins(msgspec.convert(NOTES, packages["msgspec"].Notes)) == NOTES | {"tree": {"next": {}}}
    assert mypy_errors(tmp_path) == []


@pytest.mark.parametrize(
    ("child", "classes"),
    [
        ({"$ref": "#"}, ["Node"]),
        ({"$ref": "#", "type": "object"}, ["Node"]),
        ({"allOf": [{"$ref": "#"}], "description": "The next one."}, ["Node"]),
        ({"allOf": [{"$ref": "#"}, {"required": ["name"]}]}, ["Node", "NodeChild"]),
    ],
    ids=str,
)
def test_a_schema_can_hold_itself(tmp_path, child, classes):
    schema = {"title": "Node", "properties": {"name": {"type": "string"}, "child": child}}
    package = generated(tmp_path, "pydantic", extra={"step": schema})

    node = package.Node.model_validate({"child": {"name": "a", "child": {"name": "b"}}})

    assert node.child.child.name == "b"
    assert [name for name in package.__all__ if "Node" in name] == classes


@pytest.mark.parametrize("target", PYTHON_TARGETS)
def test_the_text_of_a_schema_stays_text(tmp_path, target):
    keys = dict(zip("abcde", AWKWARD_TEXTS, strict=True)) if target == "msgspec" else {t: t for t in AWKWARD_TEXTS}
    fields = {key: {"description": text, "enum": AWKWARD_TEXTS, "default": text} for key, text in keys.items()}
    fields["matched"] = {"type": "string", "pattern": "'\"\nLEAK = 1\n"}
    fields["custom"] = {"type": "object", "customTypePath": "LEAK.LEAK", "x-python-type": "LEAK"}
    schema = {"title": "Ours(); #", "description": AWKWARD_TEXTS[0], "customBasePath": "LEAK.LEAK"}
    path = tmp_path / "coding=utf-16.json"
    path.write_text(json.dumps(schema | {"properties": fields}))

    package = generated(tmp_path / "out", target, extra={"step": path}, with_validator=True)

    package.validate(trajectory(extra=keys))
    assert "Ours" in package.__all__
    for module in (tmp_path / "out").glob("*.py"):
        assert "id='LEAK'" not in ast.dump(ast.parse(module.read_bytes()))


def test_no_class_of_the_teams_takes_a_name_that_the_module_uses(reviewed):
    used = {name for name in vars(reviewed.models) if name[0].isupper()} - set(reviewed.__all__)

    assert "Field" in used
    assert used <= PYTHON_NAMES


def test_a_key_that_the_target_cannot_express_is_explained(tmp_path):
    with pytest.raises(eatif.InputError, match="msgspec refuses"):
        eatif.generate("msgspec", tmp_path, extra={"step": {"properties": {'a"b': {}}}})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_schema_as_windows_saves_it_is_the_same(tmp_path, encoding):
    path = tmp_path / "review.json"
    path.write_text(json.dumps(REVIEW, indent=4), encoding, newline="\r\n")

    assert load_extra_schemas({"step": path}) == load_extra_schemas({"step": REVIEW})


def test_a_reference_to_the_schemas_own_address_is_local():
    schema = {"$id": "urn:example:notes", "properties": {"parent": {"$ref": "urn:example:notes#"}}}

    assert load_extra_schemas({"step": schema})["step"]["properties"]["parent"] == {"$ref": "#"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "cannot be read"),
        ('{\n"type": ', ":2: not JSON"),
        ("[]", "expected an object"),
        ('{"type": "text"}', "not a JSON Schema: /type"),
        ('{"pattern": "("}', "not a JSON Schema: /pattern"),
        ('{"maximum": NaN}', "not JSON compliant"),
        ('{"properties": {"a": {"$ref": "other.json"}}}', "is not followed"),
        ('{"properties": {"a": {"$ref": "urn:example:other"}}}', "is not followed"),
        ('{"properties": {"a": {"$ref": "#/definitions/Gone"}}}', "leads to no schema"),
        ('{"allOf": [{"$ref": "#"}]}', "back to itself"),
        pytest.param('{"not":' * 5000 + "{}" + "}" * 5000, "nested too deeply", id="deep"),
    ],
)
def test_a_bad_schema_is_explained(cli, tmp_path, text, message):
    if text:
        (tmp_path / "ours.json").write_text(text)

    outcome = cli("generate", "--target", "pydantic", "--out", "models", "--extra", "step=ours.json")

    assert outcome.status == 1
    assert outcome.err.startswith("eatif: ours.json")
    assert message in outcome.err
    assert not (tmp_path / "models").exists()
