"""Small trajectories for the tests of validation, and the conformance cases."""

import functools
import json

import fastjsonschema

import eatif
from eatif.model.versions import parse_version
from eatif.validation.codes import CODES
from eatif_generated.rule_tables import ADDED_FIELDS
from tests.support import ROOT

CONFORMANCE = ROOT / "spec" / "conformance"
CASE_FILES = {path.stem: json.loads(path.read_bytes()) for path in sorted((CONFORMANCE / "cases").glob("*.json"))}
CASES = [case for cases in CASE_FILES.values() for case in cases]
IN_SCHEMA = {code.name for code in CODES if code.in_schema}


def trajectory(*steps, version="1.7", **fields):
    return {
        "schema_version": f"ATIF-v{version}",
        "session_id": "run-1",
        "agent": {"name": "demo", "version": "1"},
        "steps": [{"step_id": number, **step} for number, step in enumerate(steps or [user()], 1)],
        **fields,
    }


def user(**fields):
    return {"source": "user", "message": "Hi.", **fields}


def agent(**fields):
    return {"source": "agent", "message": "Done.", **fields}


def call(identity="c1", **fields):
    return {"tool_call_id": identity, "function_name": "ls", "arguments": {}, **fields}


def observed(*results):
    return {"results": list(results)}


def as_text(data):
    return json.dumps(data, indent=2).encode()


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(as_text(data))
    return path


def places(findings):
    return sorted((finding.code, finding.pointer) for finding in findings)


def nodes(value):
    """Every object and array within a value."""
    if isinstance(value, dict | list):
        yield value
        for child in value.values() if isinstance(value, dict) else value:
            yield from nodes(child)


def has_a_newer_null(data):
    """To eatif a null is an absent field in any version, while an older schema does not know the key."""
    newer = {name for _, name, since in ADDED_FIELDS if parse_version(since) > parse_version(data["schema_version"])}
    return any(node.get(name, 0) is None for node in nodes(data) if isinstance(node, dict) for name in newer)


@functools.cache
def compiled(schema_name):
    """The validator that `generate --with-validator` writes."""
    return fastjsonschema.compile(eatif.schema(schema_name), use_default=False)


def compiled_verdict(schema_name, data):
    try:
        compiled(schema_name)(data)
    except fastjsonschema.JsonSchemaValueException:
        return False
    return True
