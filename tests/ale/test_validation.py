import json

import pytest

import eatif
from eatif.formats.ale.codes import CODES
from eatif.formats.ale.directory import is_run_directory
from tests.ale.runs import RUN, SESSION, check_run, check_trajectory, copy_of_run, edit, read

SUMMARIES = ("run.json", "trajectory.json", "eval_result.json")


def found(findings):
    return [(finding.code, finding.severity, finding.pointer) for finding in findings]


def keep_events(run, count, tail=b""):
    lines = (run / "events.jsonl").read_bytes().splitlines(keepends=True)
    (run / "events.jsonl").write_bytes(b"".join(lines[:count]) + tail)


def checked(change):
    data = read(RUN / "trajectory.json")
    change(data)
    return check_trajectory(json.dumps(data).encode(), str(RUN / "trajectory.json"))


def image(data):
    return data["steps"][6]["observation"]["results"][0]["content"][0]["image"]


def test_a_whole_run_has_no_finding():
    assert check_run(RUN) == []


def test_only_what_ale_requires_is_required():
    least = {"episode_id": "e", "agent": {"name": "a"}, "task_path": "t", "variant_index": 0.0}
    assert check_trajectory(json.dumps(least).encode(), None) == []


@pytest.mark.parametrize(
    ("change", "code", "severity"),
    [
        (lambda data: data.pop("task_path"), "missing-field", "error"),
        (lambda data: data.update(task="t"), "unknown-field", "error"),
        (lambda data: data["steps"][0].update(timestamp=None), "wrong-type", "error"),
        (lambda data: data["steps"][0].update(source="tool"), "unknown-value", "error"),
        (lambda data: data["steps"][0].update(step_id=0), "out-of-range", "error"),
        (lambda data: data["final_metrics"].update(reward=float("nan")), "non-finite-number", "error"),
        (lambda data: image(data).update(path="screenshots/0001.png"), "missing-media", "error"),
        (lambda data: image(data).update(path="../../claude-code/session.jsonl"), "missing-media", "error"),
        (lambda data: data["steps"][0]["extra"].update(screenshot_path="none.png"), "missing-media", "error"),
        (lambda data: data.update(continued_trajectory_ref="none.json"), "missing-trajectory-file", "warning"),
        (lambda data: data["steps"][-1].update(step_id=20), "ale-step-order", "warning"),
        (lambda data: data["steps"][0].update(reasoning="hm"), "ale-misplaced-field", "warning"),
        (lambda data: data["steps"][3]["tool_calls"].clear(), "ale-unknown-call", "warning"),
        (lambda data: image(data).update(type="url"), "ale-empty-part", "warning"),
        (lambda data: image(data).update(type="base64", data="AAAA"), "ale-inline-image", "warning"),
        (lambda data: data["final_metrics"].update(total_output_tokens=1), "ale-totals-mismatch", "warning"),
    ],
)
def test_one_fault_gives_one_finding(change, code, severity):
    assert [(finding.code, finding.severity) for finding in checked(change)] == [(code, severity)]
    assert not code.startswith("ale-") or code in [row.name for row in CODES]


def test_a_killed_run_has_only_warnings(tmp_path):
    run = copy_of_run(tmp_path, *SUMMARIES)
    keep_events(run, 3, b'{"ts": "2026-11-05T09:3')
    findings = check_run(run)
    assert found(findings) == [("ale-killed-run", "warning", "")] * 2
    assert '"agent_run_started"' in findings[0].message
    assert findings[1].line == 4


@pytest.mark.parametrize("name", [*SUMMARIES, "events.jsonl"])
def test_a_finished_run_that_lacks_a_file_is_damaged(tmp_path, name):
    (finding,) = check_run(copy_of_run(tmp_path, name))
    assert (finding.code, finding.severity) == ("ale-missing-file", "error")
    assert finding.message.startswith(f"expected {name}")


def test_a_broken_event_before_the_last_is_damage(tmp_path):
    run = copy_of_run(tmp_path)
    lines = (run / "events.jsonl").read_text().splitlines()
    lines[1], lines[4] = lines[1][:30], lines[4].replace('"count": 1', '"count": "1"')
    (run / "events.jsonl").write_text("\n".join(lines))
    assert [(finding.code, finding.line) for finding in check_run(run)] == [("invalid-json", 2), ("wrong-type", 5)]


@pytest.mark.parametrize(
    ("name", "change", "pointer"),
    [
        ("eval_result.json", lambda data: data.update(score=1), "/score"),
        ("run.json", lambda data: data.update(run_id="other"), "/run_id"),
        ("run.json", lambda data: data["usage"].update(total_steps=2), "/usage/total_steps"),
        ("run.json", lambda data: data.update(usage=None), "/usage"),
        ("run.json", lambda data: data["termination"].update(reason="failed"), "/termination/reason"),
        ("trajectory.json", lambda data: data.update(task_path="other"), "/task/path"),
        ("trajectory.json", lambda data: data["agent"].update(model="other"), "/agent/model"),
    ],
)
def test_files_must_agree(tmp_path, name, change, pointer):
    run = copy_of_run(tmp_path)
    edit(run / name, change)
    assert found(check_run(run)) == [("ale-files-disagree", "error", pointer)]


def test_a_later_revision_is_valid(tmp_path):
    run = copy_of_run(tmp_path)
    edit(run / "run.json", lambda data: data.update(environment={"snapshot": "s"}))
    edit(run / "run.json", lambda data: data["task"].update(revision="r"))
    edit(run / "run.json", lambda data: data["termination"].update(phase="agent_stop"))
    text = (run / "events.jsonl").read_text().replace("provision_started", "task_revision")
    (run / "events.jsonl").write_text(text.replace('"total_duration_s"', '"queue_wait_s": 2, "total_duration_s"'))
    eatif.convert(SESSION, format="atif").save(run / "trajectory.json", force=True)
    assert check_run(run) == []

    edit(run / "trajectory.json", lambda data: data["steps"][0].update(step_id=7))
    assert "step-order" in [finding.code for finding in check_run(run)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_run_saved_on_windows_is_the_same(tmp_path, encoding):
    run = copy_of_run(tmp_path)
    for name in (*SUMMARIES, "events.jsonl"):
        (run / name).write_bytes(((run / name).read_text() + "\n").replace("\n", "\r\n").encode(encoding))
    assert check_run(run) == []
    assert eatif.convert(run).trajectory == eatif.convert(RUN).trajectory


def test_a_run_directory_is_known_by_its_content(tmp_path):
    assert is_run_directory(copy_of_run(tmp_path, *SUMMARIES, "origin_log"))
    (tmp_path / "run.json").write_text('{"run_id": 4}')
    (tmp_path / "events.jsonl").write_text('{"type": "session.start"}\n')
    assert not is_run_directory(tmp_path)


def test_run_json_has_the_trajectorys_totals():
    usage = eatif.schema("ale-run-v2")["definitions"]["RunUsage"]
    assert usage["properties"] == eatif.schema("ale-v1.0")["definitions"]["FinalMetrics"]["properties"]
