"""A FastAPI service on the generated Pydantic models."""

import json

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient
from jsonschema import Draft202012Validator

import eatif
from eatif.validation.team_schema import subschemas
from tests.codegen.generated_code import trajectory
from tests.support import SAMPLES


@pytest.fixture(scope="module")
def client(pydantic_package):
    def echo(run: pydantic_package.Trajectory) -> pydantic_package.Trajectory:
        return run

    app = FastAPI()
    app.post("/runs")(echo)
    app.post("/as-given", response_model_exclude_unset=True)(echo)
    return TestClient(app)


@pytest.fixture(scope="module")
def export():
    return json.loads(eatif.dumps(eatif.convert(SAMPLES / "claude-code" / "session.jsonl").trajectory))


def test_a_dangling_result_is_refused(client):
    response = client.post("/runs", json=trajectory(observation={"results": [{"source_call_id": "c7"}]}))

    (error,) = response.json()["detail"]
    assert (response.status_code, error["type"], error["input"]) == (422, "unknown-call", "c7")
    assert error["loc"] == ["body", "steps", 0, "observation", "results", 0, "source_call_id"]


def test_what_comes_back_is_valid(client, export):
    for data in (export, trajectory(extra={"ours": None})):
        assert eatif.validate(client.post("/runs", json=data).json()).valid
        assert client.post("/as-given", json=data).json() == data


def test_the_openapi_document_has_the_bounds_and_describes_the_data(client, export):
    components = client.get("/openapi.json").json()["components"]
    schemas = {name.removesuffix("-Input"): schema for name, schema in components["schemas"].items()}

    assert schemas["Step"]["properties"]["step_id"]["minimum"] == 1
    assert schemas["Step"]["properties"]["llm_call_count"]["anyOf"][0] == {"type": "integer", "minimum": 0}
    assert schemas["Trajectory"]["properties"]["steps"]["minItems"] == 1
    assert schemas["Metrics"]["properties"]["prompt_token_ids"]["anyOf"][0]["items"] == {"type": "integer"}
    keywords = {keyword for schema in schemas.values() for node in subschemas(schema) for keyword in node}
    assert keywords - Draft202012Validator.VALIDATORS.keys() <= {"title", "description", "default"}
    body = Draft202012Validator(schemas["Trajectory"] | {"components": components})
    assert body.is_valid(export)
    assert not body.is_valid(trajectory(extra={"eatif": {"message_indexes": [-1]}}))
