import gzip
import json

import pytest

import eatif
from eatif.validation.built import require_valid
from tests.support import SHARED
from tests.validation.documents import agent, as_text, call, observed, places, trajectory, user, write


def messages(source, **options):
    return [finding.message for finding in eatif.validate(source, **options).findings]


def test_faults_that_recur_keep_their_own_places_and_values():
    data = trajectory(*[user(source=source, other=1) for source in ("robot", "robot", "droid")])
    found = [(finding.pointer, finding.message) for finding in eatif.validate(data).findings]
    assert [pointer for pointer, _ in found] == [f"/steps/{n}/{key}" for n in range(3) for key in ("source", "other")]
    assert [message.split()[-1] for _, message in found[::2]] == ['"robot"', '"robot"', '"droid"']


def test_faults_of_shape_and_of_rules_come_in_one_run():
    text = b"""{
      "schema_version": "ATIF-v1.7", "session_id": "s",
      "agent": {"name": "demo", "version": 1},
      "steps": [
        {"step_id": 1, "source": "user", "message": "Hi.",
         "model_name": "m"},
        {"step_id": 3, "source": "agent", "mesage": "Done.",
         "metrics": {"cost_usd": NaN},
         "observation": {"results": [{"source_call_id": "c9"}]}}
      ]
    }"""
    assert {(finding.line, finding.code, finding.message) for finding in eatif.validate(text).findings} == {
        (3, "wrong-type", "expected a string, got 1"),
        (6, "agent-only-field", 'expected no "model_name" on a user step, got "m"'),
        (7, "step-order", "expected 2, got 3"),
        (7, "unknown-field", 'unknown field "mesage"; did you mean "message"?'),
        (7, "missing-field", 'expected the field "message", which is missing'),
        (8, "non-finite-number", "expected a finite number, got NaN, which is not JSON"),
        (9, "unknown-call", 'expected the id of a tool call of this step (it has none), got "c9"'),
    }


@pytest.mark.parametrize(
    ("step", "pointer"),
    [
        (agent(tool_calls=[call(7)], observation=observed({"source_call_id": "7"})), "tool_calls/0/tool_call_id"),
        (agent(tool_calls="c1", observation=observed({"source_call_id": "c1"})), "tool_calls"),
        (user(message=[{"type": "text", "text": 1}]), "message/0/text"),
        (user(metrics=[]), "metrics"),
        (agent(metrics={"prompt_tokens": "10"}), "metrics/prompt_tokens"),
    ],
)
def test_a_damaged_value_causes_no_second_finding(step, pointer):
    data = trajectory(step, agent(metrics={"prompt_tokens": 5}))
    data["final_metrics"] = {"total_prompt_tokens": 15 if "prompt_tokens" in pointer else 5}
    assert places(eatif.validate(as_text(data)).findings) == [("wrong-type", f"/steps/0/{pointer}")]


def test_a_repeated_fault_is_summarised_and_still_counted():
    report = eatif.validate(as_text(trajectory(*[user(usage=1)] * 2000, user(other=1))))
    assert len(report.findings) == 12
    assert report.findings[10].message.endswith("(and 1,989 more like it)")
    assert report.counts == {"unknown-field": 2001}


def test_thousands_of_different_keys_are_summarised_too():
    assert len(messages(trajectory(user(**{f"key{number}": 1 for number in range(2000)})))) == 11


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: gzip.compress(text.encode()),
        lambda text: text.replace("Hi.", "\\ud83d").encode(),
        lambda text: text.replace('"name"', '"name": "a", "name"').encode(),
    ],
)
def test_the_way_a_file_is_saved_changes_nothing(save, tmp_path):
    path = tmp_path / "é run.json"
    path.write_bytes(save(as_text(trajectory(user(), agent(source="bot"))).decode()))
    (finding,) = eatif.validate(path).findings
    assert (finding.pointer, finding.line, finding.path) == ("/steps/1/source", 16, str(path))


@pytest.mark.parametrize(
    ("damage", "line", "words"),
    [
        (b'"\xff"', 12, "expected UTF-8, got the byte 0xff"),
        (b"'Hi.'", 12, "invalid character at column 18"),
        (b'"Hi.",', 13, "trailing comma"),
        (b"[" * 100_000, 1, "levels deep"),
    ],
    ids=["byte", "quote", "comma", "nesting"],
)
def test_broken_text_is_one_finding(damage, line, words):
    (finding,) = eatif.validate(as_text(trajectory()).replace(b'"Hi."', damage)).findings
    assert finding.line == line
    assert words in finding.message


ALE = {"schema_version": "ALE-v1.0", "episode_id": "e", "task_path": "t", "steps": []}
OTHER_FORMATS = [
    ('{"type":"meta","meta":{"schema_version":"ATIF-v2.0"}}\n{"type":"step"}\n', "a draft"),
    (json.dumps({"runs": [{"trajectory": trajectory()}]}), "at /runs/0/trajectory"),
    ('{"schema_version":"ATIF-v1.4","agent":{}}\n{"step_id":1}\n', "a header line"),
    (
        '{"type":"user","sessionId":"s","uuid":"u","parentUuid":null,"message":{"role":"user","content":"Hi."}}\n' * 2,
        "a log of Claude Code",
    ),
]


@pytest.mark.parametrize("name", ["a.json", "a.jsonl"])
@pytest.mark.parametrize(("text", "words"), OTHER_FORMATS, ids=[words for _, words in OTHER_FORMATS])
def test_another_format_is_named_in_one_message(text, words, name, tmp_path):
    (tmp_path / name).write_text(text)
    (message,) = messages(tmp_path / name)
    assert words in message
    with pytest.raises(eatif.InvalidTrajectoryError, match=words):
        eatif.load(tmp_path / name)


def test_ale_is_checked_by_its_own_rules_and_not_loaded():
    assert ("wrong-type", "/steps") in places(eatif.validate(ALE | {"steps": 1}).findings)
    with pytest.raises(eatif.InvalidTrajectoryError, match="an ALE trajectory"):
        eatif.loads(json.dumps(ALE))


@pytest.mark.parametrize("name", ["runs.jsonl", "runs.json"])
def test_json_lines_are_checked_one_by_one(name, tmp_path):
    good, bad = json.dumps(trajectory()), json.dumps(trajectory(user(step_id=2)))
    (tmp_path / name).write_text("\n".join([good, "", bad, good[:30], "{}", good]))
    found = [(finding.line, finding.code) for finding in eatif.validate(tmp_path / name).findings]
    assert found == [(3, "step-order"), (4, "invalid-json"), (5, "not-a-trajectory"), (6, "duplicate-trajectory")]


def test_media_is_looked_for_only_beside_a_file(tmp_path):
    data = trajectory(user(message=[{"type": "image", "source": {"media_type": "image/png", "path": "a\0.png"}}]))
    path = write(tmp_path / "run.json", data)
    assert not eatif.validate(path).valid
    assert eatif.validate(path, check_media=False).valid
    assert eatif.validate(data).valid


def test_data_that_json_cannot_hold_is_invalid():
    cyclic = trajectory(extra={})
    cyclic["extra"]["self"] = cyclic
    for data in (trajectory(extra={"a": object()}), trajectory(extra={"a": [float("inf")]}), cyclic):
        assert not eatif.validate(data).valid


def test_a_teams_schema_is_explained_in_the_same_words():
    part = lambda kind, **fields: {"properties": {"kind": {"const": kind}, **fields}, "type": "object"}  # noqa: E731
    rules = {
        "properties": {
            "reward": {"type": "number", "maximum": 1},
            "by": {"anyOf": [{"type": "string"}, part("model"), part("person", age={"type": "integer"})]},
        },
        "additionalProperties": False,
    }
    data = trajectory(
        user(extra={"reward": 2, "rewad": 1}), user(extra={"by": {"kind": "person", "age": "x"}, "Reward": 1})
    )
    assert sorted(messages(data, extras={"step": rules})) == [
        "expected 1 or less, got 2",
        'expected an integer, got the string "x"',
        'unknown field "Reward"; did you mean "reward"?',
        'unknown field "rewad"; expected "reward" or "by"',
    ]


@pytest.mark.parametrize(
    ("field", "value", "code"),
    [
        ("step_id", "1", "wrong-type"),
        ("step_id", 2, "step-order"),
        ("extra", {"eatif": {"kind": "x"}}, "unknown-value"),
    ],
)
def test_require_valid_refuses_a_model_that_was_built_wrong(field, value, code):
    model = eatif.loads(as_text(trajectory()))
    require_valid(model, "run")
    setattr(model.steps[0], field, value)
    with pytest.raises(eatif.InvalidTrajectoryError, match=rf"^run: error\[{code}\]"):
        require_valid(model, "run")


@pytest.mark.parametrize("position", [0, 127, 128, 299])
def test_require_valid_checks_the_types_of_every_step_of_every_subagent(position):
    model, subagent = (eatif.loads(as_text(trajectory(*(user() for _ in range(300))))) for _ in range(2))
    subagent.trajectory_id, model.subagent_trajectories = "helper", [subagent]
    require_valid(model, "run")
    subagent.steps[position].message = 7
    with pytest.raises(eatif.InvalidTrajectoryError, match=f"/subagent_trajectories/0/steps/{position}/message"):
        require_valid(model, "run")


@pytest.mark.corpus
def test_verdicts_on_the_corpus_are_harbors_except_for_the_dangling_reference():
    public = SHARED / "corpus" / "public"
    rows = [line.split("\t") for line in (public / "manifest.tsv").read_text().splitlines()]
    verdicts = {row[0]: row[8] == "valid" for row in rows if row[0].startswith("atif/")}
    differing = [
        name for name, valid in verdicts.items() if eatif.validate(public / name, check_media=False).valid != valid
    ]
    assert differing == ["atif/atif-conformance/invalid/broken-v1.7-subagent-ref.json"]
