"""Generating a package, and using it as a downstream team would."""

import importlib.util
import json
import subprocess
import sys

import msgspec

import eatif
from tests.support import SAMPLES

LOGS = [path for path in sorted(SAMPLES.glob("*/*.jsonl")) if path.parent.name != "unread"]
PYTHON_TARGETS = ("pydantic", "dataclasses", "typeddict", "msgspec")


def imported(folder):
    name = f"generated_{len(sys.modules)}"
    spec = importlib.util.spec_from_file_location(name, folder / "__init__.py")
    package = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(package)
    return package


def generated(folder, target, **options):
    eatif.generate(target, folder, **options)
    return imported(folder)


def mypy_errors(folder):
    command = [sys.executable, "-m", "mypy", "--strict", "--config-file=", "--no-error-summary", "."]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert not done.stderr
    return [line for line in done.stdout.splitlines() if ": error:" in line]


def trajectory(**step):
    """A small valid trajectory, whose one step has the given fields."""
    return {
        "schema_version": "ATIF-v1.7",
        "agent": {"name": "demo", "version": "1"},
        "steps": [{"step_id": 1, "source": "agent", "message": "Done.", **step}],
    }


def assert_nothing_is_lost(text, pydantic_package, msgspec_package):
    model = pydantic_package.Trajectory.model_validate_json(text)
    assert json.loads(model.model_dump_json()) == json.loads(text)
    assert pydantic_package.Trajectory.model_validate(json.loads(text)).model_dump() == json.loads(text)
    struct = msgspec.json.decode(text, type=msgspec_package.Trajectory)
    assert json.loads(msgspec.json.encode(struct)) == without_null_fields(json.loads(text))


def without_null_fields(value):
    """In ATIF's own fields, a null means absent. In the user's data it is a value."""
    if isinstance(value, list):
        return [without_null_fields(item) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        key: item if key in ("extra", "arguments", "tool_definitions") else without_null_fields(item)
        for key, item in value.items()
        if item is not None
    }
