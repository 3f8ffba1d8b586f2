"""Redaction of ATIF inputs, and of what is said about any input."""

import base64
import json

import pytest

import eatif
from tests.redaction.values import RANDOM, TOKEN, survives
from tests.support import SAMPLES, codes, write_lines

IDS = {"prompt_token_ids": [1, 2], "completion_token_ids": [3], "logprobs": [-0.5]}


def document(*steps, **fields):
    numbered = [{"step_id": n, "source": "agent", "message": "Hello", **step} for n, step in enumerate(steps, 1)]
    return {"schema_version": "ATIF-v1.7", "agent": {"name": "mill", "version": "1"}, "steps": numbered, **fields}


def test_token_ids_go_from_where_they_would_spell_a_secret():
    seen = {"observation": {"results": [{"content": TOKEN}]}}
    copies = {"raw": {"token_ids": [3], "finish": "stop"}}
    steps = [{}, seen, {"extra": copies}, {"message": TOKEN}]
    given = document(*({"metrics": IDS, **step} for step in steps))
    conversion = eatif.convert(given, format="atif")
    steps = json.loads(eatif.dumps(conversion.trajectory))["steps"]
    assert [set(step["metrics"]) for step in steps] == [set(IDS), set(IDS), {"completion_token_ids", "logprobs"}, set()]
    assert steps[2]["extra"] == {"raw": {"finish": "stop"}}
    assert codes(conversion) == ["token-ids-dropped"]
    assert eatif.convert(given, redact=False).findings == []


def test_a_subagent_loses_the_prompt_ids_that_may_hold_its_parents_secret():
    child = document({"metrics": IDS}, trajectory_id="child")
    trajectory = eatif.convert(document({"message": TOKEN}, subagent_trajectories=[child])).trajectory
    assert trajectory.subagent_trajectories[0].steps[0].metrics.prompt_token_ids is None


def test_media_in_base64_stays_whole():
    data = "iVBORw0KGgo+AKIAQ7ZP2LXV9BKD4TNR/" + base64.b64encode(bytes(range(60))).decode()
    url = f"data:image/png;base64,{data}"
    image = {"type": "image", "source": {"media_type": "image/png", "path": url}}
    given = document({"message": [image], "extra": {"secret": data, "note": f"{TOKEN} {url}"}})
    step = eatif.convert(given, format="atif", redact_patterns=["KGgo"]).trajectory.steps[0]
    assert step.message[0].source.path == url
    assert step.extra == {"secret": data, "note": f"[REDACTED:github_token] {url}"}


def test_ids_that_are_redacted_stay_apart_and_linked():
    ids = [TOKEN, TOKEN[:-1]]
    calls = [{"tool_call_id": id, "function_name": "ls", "arguments": {}} for id in ids]
    step = {"tool_calls": calls, "observation": {"results": [{"source_call_id": id} for id in ids]}}
    children = [document({}, trajectory_id=id) for id in ids]
    text = eatif.dumps(eatif.convert(document(step, subagent_trajectories=children)).trajectory)
    assert not survives(RANDOM, text)
    assert eatif.validate(text.encode()).valid
    assert len({call["tool_call_id"] for call in json.loads(text)["steps"][0]["tool_calls"]}) == 2


@pytest.mark.parametrize("pattern", [r"\d+", "[a-z]+", r"(?s).+"])
@pytest.mark.parametrize("format", ["eatif", "ale"])
def test_no_pattern_makes_a_trajectory_invalid(pattern, format, tmp_path):
    log = SAMPLES / "claude-code/session.jsonl"
    for given in (log, eatif.convert(log, media=True).save(tmp_path)):
        path = eatif.convert(given, format=format, redact_patterns=[pattern]).save(f"{tmp_path}/out/")
        assert "[REDACTED:custom]" in path.read_text()
        assert eatif.validate(path).valid


def test_a_media_file_whose_name_is_redacted_follows_under_another(tmp_path):
    (tmp_path / "ACME-1.png").write_bytes(b"\x89PNG")
    image = {"type": "image", "source": {"media_type": "image/png", "path": "ACME-1.png"}}
    given = write_lines(tmp_path / "run.json", [document({"message": [image]})])
    conversion = eatif.convert(given, redact_patterns=[r"ACME-\d"])
    assert conversion.media == {conversion.trajectory.steps[0].message[0].source.path: b"\x89PNG"}
    assert "ACME" not in str(conversion.media)


@pytest.mark.parametrize("command", ["convert", "validate", "view", "stats"])
def test_no_message_quotes_a_credential(cli, tmp_path, command):
    block = {"type": "assistant", "sessionId": "s", "uuid": "u", "message": {"content": [{"type": TOKEN}]}}
    log = tmp_path / "log.jsonl"
    log.write_text((SAMPLES / "claude-code/session.jsonl").read_text() + json.dumps(block) + "\n")
    unknown = write_lines(tmp_path / "unknown.json", [{"a" * 95: 1, TOKEN: 2}])
    invalid = write_lines(tmp_path / "invalid.json", [document({"source": TOKEN, TOKEN: 1})])
    said = ""
    for path in (log, unknown, invalid):
        said += "".join(cli(command, path)[1:])
    assert "[REDACTED:" in said
    assert not survives(RANDOM, said)


def test_no_exception_quotes_a_credential():
    with pytest.raises(eatif.InvalidTrajectoryError) as raised:
        eatif.convert(document({"source": TOKEN}))
    assert not survives(RANDOM, f"{raised.value} {raised.value!r} {raised.value.findings}")


def test_redactions_are_counted_and_added_to_an_earlier_count():
    first = eatif.convert(document({"message": TOKEN})).trajectory
    assert eatif.extension(first).redaction["by_kind"] == {"github_token": 1}
    first.steps[0].message += f" {TOKEN}"
    assert eatif.extension(eatif.convert(first).trajectory).redaction["by_kind"] == {"github_token": 2}
