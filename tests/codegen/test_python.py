import json
import re
import subprocess
import sys
import venv

import msgspec
import pydantic
import pytest
from hypothesis import given, settings

import eatif
from eatif.base.schemas import schema_names
from tests.codegen.generated_code import PYTHON_TARGETS, assert_nothing_is_lost, generated, mypy_errors, trajectory
from tests.strategies import exports

PLACES_OF_EATIF = {"Trajectory", "Step", "ToolCall", "ObservationResult", "SubagentTrajectoryRef"}


@pytest.mark.parametrize("name", schema_names())
@pytest.mark.parametrize("target", PYTHON_TARGETS)
def test_every_schema_gives_the_classes_that_it_names_and_no_others(tmp_path, target, name):
    package = generated(tmp_path, target, schema=name)

    described = {key: node for key, node in eatif.schema(name)["definitions"].items() if "description" in node}
    expected = {key for key, node in described.items() if "properties" in node}
    if target == "pydantic" and name.startswith(("eatif", "default")):
        expected |= {f"{place}Extra" for place in PLACES_OF_EATIF}
    if target == "msgspec" and "AudioSource" in expected:
        expected = expected - {"ImageSource", "AudioSource"} | {"MediaSource"}
    assert set(package.__all__) == expected
    prose = re.sub(r"\n *(# )?", " ", (tmp_path / "models.py").read_text("utf-8"))
    for key in expected & described.keys():
        model = getattr(package, key)
        assert [field.rstrip("_") for field in model.__annotations__] == list(described[key]["properties"])
        for node in (described[key], *described[key]["properties"].values()):
            assert json.dumps(node["description"], ensure_ascii=False)[1:-1] in prose


def test_mypy_accepts_every_target_and_refuses_a_misspelt_field(tmp_path):
    for target in PYTHON_TARGETS:
        eatif.generate(target, tmp_path / f"with_{target}", with_validator=True)
        eatif.generate(target, tmp_path / f"ale_{target}", schema="ale-v1.0")
        eatif.generate(target, tmp_path / f"oldest_{target}", schema="atif-v1.0")
        read = 'step["mesage"]' if target == "typeddict" else "step.mesage"
        (tmp_path / f"use_{target}.py").write_text(
            f"from with_{target} import Step, validate\n"
            'step = Step(step_id=1, source="user", message="Hello")\n'
            "validate({})\n"
            f"{read}\n"
            'Step(step_id=1, source="user", message="Hello", timestmp="now")\n'
            'Step(step_id=1, source="human", message="Hello")\n'
            'Step(source="user", message="Hello")\n'
        )
    (tmp_path / "use_extension.py").write_text(
        "from with_pydantic import Step\n"
        "def kind(step: Step) -> str | None:\n"
        "    assert step.extra and step.extra.eatif\n"
        "    print(step.extra.eatif.knid)\n"
        "    return step.extra.eatif.kind\n"
    )

    places = {tuple(error.split(":")[:2]) for error in mypy_errors(tmp_path)}

    misspelt = {(f"use_{target}.py", line) for target in PYTHON_TARGETS for line in "4567"}
    assert places == misspelt | {("use_extension.py", "4")}


@pytest.mark.packaging
def test_every_target_imports_without_eatif(tmp_path):
    for target in PYTHON_TARGETS:
        eatif.generate(target, tmp_path / f"with_{target}", with_validator=target in ("pydantic", "msgspec"))
    venv.create(tmp_path / "env", with_pip=True)
    python = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin") / "python"

    def run(*arguments):
        return subprocess.run([python, "-E", *arguments], cwd=tmp_path, check=False).returncode

    assert run("-c", "import eatif") == 1
    assert run("-c", "from with_dataclasses import Trajectory; from with_typeddict import Trajectory") == 0
    assert run("-m", "pip", "install", "-q", "pydantic", "msgspec", "fastjsonschema") == 0
    for package in ("with_pydantic", "with_msgspec"):
        assert run("-c", f"from {package} import Trajectory, validate; validate({trajectory()})") == 0


@settings(max_examples=40)
@given(exports())
def test_an_export_loses_nothing(pydantic_package, msgspec_package, export):
    assert_nothing_is_lost(eatif.dumps(export), pydantic_package, msgspec_package)


def test_later_fields_and_the_users_own_nulls_survive(pydantic_package, msgspec_package):
    extra = {"eatif": {"kind": "response", "later": None, "usage": {"audio": 3}}, "model_config": 1, "_own": None}
    data = trajectory(extra=extra, tool_calls=[{"tool_call_id": "a", "function_name": "f", "arguments": {"x": None}}])

    assert_nothing_is_lost(json.dumps(data | {"notes": None, "extra": {}}), pydantic_package, msgspec_package)
    model = pydantic_package.Trajectory.model_validate(data)
    assert model.steps[0].extra.eatif.kind == "response"
    assert model.model_dump(exclude_none=True) == model.model_dump(exclude_unset=True) == data
    assert "_own" not in model.steps[0].extra.model_dump(exclude_none=True, exclude={"_own"})


@pytest.mark.parametrize(
    "fields",
    [
        {"step_id": "1"},
        {"step_id": True},
        {"step_id": 1.5},
        {"step_id": 0},
        {"source": "environment"},
        {"message": 5},
        {"is_copied_context": 1},
        {"metrics": {"cost_usd": "0.5"}},
        {"metrics": {"prompt_token_ids": ["7"]}},
        {"metrics": {"prompt_token_ids": [True]}},
        {"mesage": "Hello"},
    ],
    ids=str,
)
def test_a_wrong_shape_is_refused(pydantic_package, msgspec_package, fields):
    data = trajectory(**fields)

    with pytest.raises(pydantic.ValidationError):
        pydantic_package.Trajectory.model_validate(data)
    with pytest.raises(pydantic.ValidationError):
        pydantic_package.Trajectory.model_validate_json(json.dumps(data))
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(data, msgspec_package.Trajectory)


def test_pydantic_takes_a_whole_float_as_an_integer(pydantic_package):
    data = trajectory(step_id=1.0, metrics={"prompt_token_ids": [7, 8.0]})

    (step,) = pydantic_package.Trajectory.model_validate_json(json.dumps(data)).steps

    assert repr((step.step_id, step.metrics.prompt_token_ids)) == "(1, [7, 8])"


@pytest.mark.parametrize("mode", ["validation", "serialization"])
def test_pydantic_describes_its_models_as_the_schema_does(pydantic_package, mode):
    step_id = pydantic_package.Step.model_json_schema(mode=mode)["properties"]["step_id"]

    assert step_id.items() >= eatif.schema("atif-v1.7")["definitions"]["Step"]["properties"]["step_id"].items()


def test_a_default_is_a_plain_value_and_is_written(tmp_path):
    package = generated(tmp_path, "msgspec", schema="ale-v1.0")
    data = {"episode_id": "e", "agent": {"name": "demo"}, "task_path": "math/sum", "variant_index": 0}

    written = msgspec.to_builtins(msgspec.convert(data, package.Trajectory))

    assert (written["schema_version"], written["steps"]) == ("ALE-v1.0", [])
    assert package.Trajectory.__annotations__["steps"] == "list[Step]"


def test_pydantic_writes_a_stated_default(tmp_path):
    data = {"episode_id": "e", "agent": {"name": "demo"}, "task_path": "math/sum", "variant_index": 0}

    written = generated(tmp_path, "pydantic", schema="ale-v1.0").Trajectory.model_validate(data).model_dump()

    assert (written["schema_version"], written["steps"], "ended_at" in written) == ("ALE-v1.0", [], False)


def test_a_typeddict_knows_its_required_keys_at_run_time(tmp_path):
    assert generated(tmp_path, "typeddict").Step.__required_keys__ == {"step_id", "source", "message"}


@pytest.mark.harbor
def test_the_pydantic_classes_carry_harbors_names_and_fields(tmp_path):
    from harbor.models import trajectories

    package = generated(tmp_path, "pydantic", schema="atif-v1.8")

    assert set(package.__all__) == set(trajectories.__all__)
    for name in package.__all__:
        assert getattr(package, name).model_fields.keys() == getattr(trajectories, name).model_fields.keys()
