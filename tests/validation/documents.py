"""Small trajectories for the tests of validation, and the conformance cases."""

import importlib
import json
import re

import fastjsonschema

from tests.support import ROOT

CONFORMANCE = ROOT / "spec" / "conformance"
CASE_FILES = {path.stem: json.loads(path.read_bytes()) for path in sorted((CONFORMANCE / "cases").glob("*.json"))}
CASES = [case for cases in CASE_FILES.values() for case in cases]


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


def compiled_verdict(schema_name, data):
    module = importlib.import_module(f"eatif_generated.validators.{re.sub('[-.]', '_', schema_name)}")
    try:
        module.validate(data)
    except fastjsonschema.JsonSchemaValueException:
        return False
    return True
