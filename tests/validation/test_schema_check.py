import pkgutil
import subprocess
import sys

import pytest

import eatif
from eatif.validation.positions import Positions
from eatif_generated import validators
from tests.validation.documents import agent, as_text, observed, places, trajectory, user, write

AUDIO = {"type": "audio", "source": {"media_type": "audio/mp3", "path": "https://example.com/a.mp3"}}
BARE = agent(observation=observed({"subagent_trajectory_ref": {"session_id": "child"}}))
EXTENSION = {"eatif": {"version": "EATIF-v1.0", "context_records": 1.0}}


@pytest.mark.parametrize(
    ("data", "engines"),
    [
        (trajectory(), []),
        (trajectory(user(step_id=1.0)), ["fastjsonschema"]),
        (trajectory(extra=EXTENSION), ["fastjsonschema"]),
        (trajectory(BARE, version="1.0"), ["fastjsonschema"]),
        (trajectory(user(message=[AUDIO]), version="1.8"), ["fastjsonschema"]),
        (trajectory(user(step_id="1")), ["fastjsonschema", "jsonschema"]),
    ],
)
def test_jsonschema_is_loaded_only_for_a_file_that_breaks_the_schema(data, engines, tmp_path):
    script = (
        "import eatif, sys; print(eatif.validate(sys.argv[1]).valid, "
        "*sorted({'jsonschema', 'fastjsonschema'} & set(sys.modules)))"
    )
    output = subprocess.check_output([sys.executable, "-c", script, write(tmp_path / "run.json", data)], text=True)
    assert output.split() == [str("jsonschema" not in engines), *engines]


def test_every_shipped_validator_serves_a_verdict():
    script = """
import eatif, sys
from eatif.formats.ale import documents
eatif.validate({"schema_version": "ATIF-v1.7", "extra": {"eatif": 1}})
for model in (documents.Trajectory, documents.Run, documents.EvalResult, documents.Event):
    documents.decode(b"{}", model)
print(*(name.rpartition(".")[2] for name in sys.modules if name.startswith("eatif_generated.validators.")))
"""
    used = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert sorted(used) == sorted(module.name for module in pkgutil.iter_modules(validators.__path__))


def test_faults_come_in_the_order_of_the_data():
    counts = dict.fromkeys("zyxwvutsrq", "many")
    data = trajectory(extra={"eatif": {"activity": {"by_category": counts}, "context_records": -1}})
    pointers = [finding.pointer.removeprefix("/extra/eatif") for finding in eatif.validate(data).findings]
    assert pointers == [*(f"/activity/by_category/{name}" for name in counts), "/context_records", ""]


def test_a_whole_number_written_as_a_fraction_loads_as_an_integer():
    step = eatif.loads(as_text(trajectory(agent(step_id=1.0, metrics={"prompt_token_ids": [2.0]})))).steps[0]
    assert repr([step.step_id, step.metrics.prompt_token_ids]) == "[1, [2]]"


def test_a_tuple_is_an_array():
    data = trajectory(agent(metrics={"logprobs": (-1, "x")}))
    assert places(eatif.validate(data).findings) == [("wrong-type", "/steps/0/metrics/logprobs/1")]


def test_a_misplaced_number_too_long_to_print_is_a_finding():
    assert places(eatif.validate(trajectory(user(message=10**5000))).findings) == [("unreadable", "")]


def test_a_number_that_no_float_holds_is_refused():
    data = trajectory(agent(metrics={"cost_usd": 10**400}))
    assert places(eatif.validate(as_text(data)).findings) == [("wrong-type", "/steps/0/metrics/cost_usd")]


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        (b'  {"a": ?}', ("invalid character", 8)),
        (b"[1,]", ("trailing comma in array", 3)),
        (b'{"a": [1', ("Input data was truncated", None)),
    ],
)
def test_msgspec_still_words_its_errors_as_positions_reads_them(text, damage):
    positions = Positions(text)
    assert positions.children(positions.root()) == {}
    assert positions.damage == damage
