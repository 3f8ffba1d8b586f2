"""The default models beside `eatif.load`, on the conformance cases and the corpus, as docs/models.md states it."""

import json

import msgspec
import pydantic
import pytest
from jsonschema import Draft7Validator

import eatif
from eatif.base.findings import json_pointer
from eatif_generated.rule_tables import VERSIONS
from tests.codegen.generated_code import assert_nothing_is_lost, generated
from tests.codegen.node import typescript_verdicts
from tests.support import SHARED
from tests.validation.documents import CASES, agent, compiled_verdict, observed, trajectory

SHAPE = {"not-a-trajectory", "unknown-version", "missing-field", "unknown-field", "wrong-type", "unknown-value"}
SHAPE |= {"out-of-range"}
CONDITIONAL = {"agent-only-field", "zero-call-step", "text-part", "media-part", "unresolvable-reference"}
CONDITIONAL |= {"embedded-trajectory-id"}
LINKS = {"step-order", "unknown-call", "dangling-reference", "repeated-trajectory-id"}


def referring(references, version, **fields):
    return trajectory(agent(observation=observed({"subagent_trajectory_ref": references})), version=version, **fields)


REFERENCES = [{}, {"session_id": "s"}, {"trajectory_path": "a.json"}, {"session_id": "s", "trajectory_id": "t"}]
DOCUMENTS = [case["data"] for case in CASES if "data" in case] + [
    *(
        referring(form, version.removeprefix("ATIF-v"))
        for version in VERSIONS
        for reference in REFERENCES
        for form in (reference, [reference])
    ),
    trajectory(agent(extra={"eatif": None})),
    trajectory(agent(extra={"eatif": {"message_indexes": [-1]}})),
    trajectory(subagent_trajectories=[referring({"session_id": "s"}, "1.0", trajectory_id="t")]),
]


def errors_in(data):
    """Those for which `load` refuses it."""
    try:
        eatif.load(json.dumps(data).encode())
    except eatif.InvalidTrajectoryError as error:
        return {(finding.code, finding.pointer) for finding in error.findings if finding.severity == "error"}
    return set()


def assert_agrees(verdicts, checked):
    expected = [not {code for code, _ in errors_in(data)} & checked for data in DOCUMENTS]
    assert set(expected) == {True, False}
    assert [data for data, got, wanted in zip(DOCUMENTS, verdicts, expected, strict=True) if got != wanted] == []


def refusals(package, data):
    try:
        package.Trajectory.model_validate_json(json.dumps(data))
    except pydantic.ValidationError as error:
        return {(each["type"], json_pointer(*each["loc"])) for each in error.errors()}
    return set()


def test_the_default_schema_gives_the_verdicts_that_a_schema_can():
    assert_agrees(map(Draft7Validator(eatif.schema("default")).is_valid, DOCUMENTS), SHAPE | CONDITIONAL)
    assert_agrees([compiled_verdict("default", data) for data in DOCUMENTS], SHAPE | CONDITIONAL)


def test_pydantic_gives_the_verdicts(pydantic_package):
    verdicts = [not refusals(pydantic_package, data) for data in DOCUMENTS]

    assert_agrees(verdicts, SHAPE | CONDITIONAL | LINKS | {"invalid-timestamp"})


def test_pydantic_names_the_code_and_the_place_of_a_broken_rule(pydantic_package):
    named = set()
    for data in DOCUMENTS:
        # Within a union, Pydantic adds the member's name to the place.
        found = {(code, place) for code, place in refusals(pydantic_package, data) if "-" in code and "[" not in place}
        assert found <= errors_in(data)
        named |= {code for code, _ in found}
    assert named >= LINKS | {"agent-only-field", "invalid-timestamp"}


@pytest.mark.parametrize("version", VERSIONS)
def test_pinned_pydantic_models_have_the_rules_too(tmp_path, version):
    package = generated(tmp_path, "pydantic", schema=version)
    pinned = Draft7Validator(eatif.schema(version))

    for data in (data for data in DOCUMENTS if isinstance(data, dict) and data.get("schema_version") == version):
        broken = {code for code, _ in errors_in(data)} & (LINKS | {"invalid-timestamp"})
        assert (not refusals(package, data)) == (pinned.is_valid(data) and not broken), data


@pytest.mark.node
def test_zod_and_ajv_give_the_verdicts(tmp_path):
    by_zod, by_ajv = typescript_verdicts(tmp_path, DOCUMENTS)

    assert_agrees(by_zod, SHAPE | CONDITIONAL | LINKS)
    assert_agrees(by_ajv, SHAPE | CONDITIONAL)


def test_msgspec_gives_the_verdicts_on_types_and_fields(msgspec_package):
    for data in DOCUMENTS:
        errors = errors_in(data)
        try:
            msgspec.convert(data, msgspec_package.Trajectory)
        except msgspec.ValidationError as error:
            assert errors or "Expected `int" in str(error) and "got `float`" in str(error), data  # noqa: RUF021
        else:
            for code, place in errors:
                goes_by_version = code == "missing-field" or place.endswith("subagent_trajectory_ref")
                assert code not in SHAPE or "/extra/eatif" in place or goes_by_version, data


def test_a_reference_that_stands_alone_is_in_a_list_and_is_written_as_it_came(pydantic_package, msgspec_package):
    data = referring({"session_id": "child"}, "1.1")

    model = pydantic_package.Trajectory.model_validate(data)

    assert model.steps[0].observation.results[0].subagent_trajectory_ref[0].session_id == "child"
    assert_nothing_is_lost(json.dumps(data), pydantic_package, msgspec_package)
    assert eatif.load(model) == eatif.load(data)


def test_pydantic_normalises_an_audio_type(pydantic_package):
    assert pydantic_package.AudioSource(media_type=" Audio/MP3", path="a.mp3").media_type == "audio/mpeg"


@pytest.mark.harbor
def test_pydantic_refuses_what_harbor_refuses_unless_load_reads_it(pydantic_package):
    from harbor.models import trajectories

    refused = [data for data in DOCUMENTS if refusals(trajectories, data) and errors_in(data)]

    assert len(refused) > 50
    assert [data for data in refused if not refusals(pydantic_package, data)] == []


@pytest.fixture(scope="module")
def corpus():
    """The text of each file that `load` accepts."""
    texts = [text for path in sorted((SHARED / "corpus").rglob("*.json")) if b'"ATIF-v' in (text := path.read_bytes())]
    loaded = [text for text in texts if eatif.validate(text).valid]
    assert len({json.loads(text)["schema_version"] for text in loaded}) > 3
    return loaded


@pytest.mark.corpus
def test_the_python_models_lose_nothing_of_the_corpus(corpus, pydantic_package, msgspec_package):
    for text in corpus:
        assert_nothing_is_lost(text, pydantic_package, msgspec_package)


@pytest.mark.corpus
@pytest.mark.node
def test_zod_and_ajv_accept_the_corpus(corpus, tmp_path):
    assert typescript_verdicts(tmp_path, list(map(json.loads, corpus))) == ([True] * len(corpus),) * 2
