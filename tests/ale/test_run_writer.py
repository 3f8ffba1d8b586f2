import dataclasses
import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import eatif
from tests.ale.runs import PNG, SECRET, SESSION, STREAM, check_run, event, events, read
from tests.support import calls, codes

KILLED = """
import os, shutil, sys, eatif
with eatif.RunWriter(sys.argv[1], agent="cc", task="coast/tides", instruction="Plot it.") as run:
    shutil.copy(sys.argv[2], run.origin_log)
    run.event("halfway", done=1)
    print(run.folder, flush=True)
    sys.stdin.read()
"""


def writer(root, **options):
    return eatif.RunWriter(root, **{"agent": "claude-code", "task": "coast/tides", "log": STREAM} | options)


def ending(run):
    assert check_run(run.folder) == []
    summary = read(run.folder / "run.json")
    return summary["status"], summary["termination"]["phase"], summary["termination"]["category"]


def test_a_run_has_all_of_its_files(tmp_path):
    made = tmp_path / "made"
    (made / "plots").mkdir(parents=True)
    (made / "plots" / "tides.png").write_bytes(PNG)
    options = {"agent": "My-Agent", "model": "Acme/M_4.1", "variant": 2, "instruction": "Plot it.", "output": made}
    with writer(tmp_path / "runs", **options) as run:
        run.event("provision_done", env_id="box", type="small")
        assert [item["type"] for item in events(run.folder)][-1] == "provision_done"
        assert run.grade(lambda: 1) == 1.0

    assert run.folder == tmp_path / "runs/my_agent/acme-m-4-1/coast__tides/v2/20270115_080000"
    assert run.run_id == "my_agent__acme-m-4-1__coast__tides__v2__20270115_080000"
    assert ending(run) == ("completed", None, None)
    assert (run.folder / "origin_log/claude-code/transcript.jsonl").read_bytes() == STREAM.read_bytes()
    assert (run.folder / "screenshots/0000.png").read_bytes() == PNG
    assert (run.folder / "output/plots/tides.png").read_bytes() == PNG
    trajectory = read(run.folder / "trajectory.json")
    assert (trajectory["steps"][0]["source"], trajectory["steps"][0]["message"]) == ("user", "Plot it.")
    assert (trajectory["final_metrics"]["total_output_tokens"], trajectory["final_metrics"]["reward"]) == (52, 1)
    assert read(run.folder / "eval_result.json")["eval_status"] == "success"
    assert run.findings == eatif.convert(run.folder).findings == []


def test_the_durations_add_up_to_the_runs(tmp_path, monkeypatch):
    with writer(tmp_path) as run:
        monkeypatch.setenv("SOURCE_DATE_EPOCH", "1800000090")
    trajectory = read(run.folder / "trajectory.json")
    assert sum((step["metrics"] or {}).get("duration_ms") or 0 for step in trajectory["steps"]) == 90_000
    assert trajectory["final_metrics"]["total_duration_ms"] == 90_000
    assert read(run.folder / "run.json")["timings"] == {"duration_s": 90}


@pytest.mark.parametrize(
    ("exception", "expected"),
    [
        (RuntimeError("HTTP 429"), ("failed", "agent_run", "rate_limited")),
        (RuntimeError("half of \ud83d"), ("failed", "agent_run", None)),
        (subprocess.TimeoutExpired("agent", 5), ("timeout", "agent_run", "rpc_timeout")),
        (KeyboardInterrupt(), ("cancelled", "agent_run", None)),
        (SystemExit(3), ("failed", "agent_run", None)),
        (SystemExit(0), ("completed", None, None)),
    ],
)
def test_an_exception_goes_on_and_leaves_a_true_summary(tmp_path, exception, expected):
    with pytest.raises(type(exception)), writer(tmp_path) as run:
        raise exception
    assert ending(run) == expected
    assert read(run.folder / "eval_result.json")["eval_status"] == "not_executed"
    assert len(calls(eatif.convert(run.folder).trajectory)) == 2


@pytest.mark.parametrize("grader", [lambda: 1 / 0, float("nan"), lambda: None])
def test_a_grader_that_fails_fails_the_run_and_not_the_agent(tmp_path, grader):
    with pytest.raises((ZeroDivisionError, eatif.UsageError)), writer(tmp_path) as run:
        run.grade(grader)
    assert ending(run) == ("failed", "evaluation", None)
    assert read(run.folder / "eval_result.json")["eval_status"] == "failed"
    assert read(run.folder / "trajectory.json")["final_metrics"]["status"] == "completed"


def test_an_agent_that_timed_out_can_have_a_score(tmp_path):
    with writer(tmp_path) as run:
        run.agent_finished("timeout")
        run.grade(0.25)
    assert (ending(run), read(run.folder / "run.json")["score"]) == (("timeout", "agent_run", None), 0.25)


@pytest.mark.parametrize(
    ("status", "error", "graded"),
    [
        ("failed", "LLM auth failed", 0),
        ("failed", "429 Too Many Requests", 0),
        ("failed", "the agent gave up", 1),
        ("timeout", "the agent timed out", 1),
    ],
)
def test_a_score_counts_unless_the_infrastructure_failed(tmp_path, status, error, graded):
    with writer(tmp_path) as run:
        run.agent_finished(status, error)
        run.grade(0)
    total = eatif.stats(run.folder).total
    assert (total.runs, total.graded) == (1, graded)
    assert eatif.extension(eatif.convert(run.folder).trajectory).trailing_context[-1].text == error
    assert error not in eatif.dumps(eatif.convert(run.folder, tool_output=False).trajectory)


def test_a_failure_to_write_the_trajectory_is_in_the_summary(tmp_path):
    with pytest.raises(eatif.OutputError), writer(tmp_path) as run:
        (run.folder / "screenshots").write_text("in the way")
    assert ending(run)[0] == "failed"
    assert read(run.folder / "run.json")["usage"] is None


def test_a_kill_leaves_events_and_a_log_to_read(tmp_path):
    command = [sys.executable, "-c", KILLED, tmp_path, STREAM]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        folder = Path(process.stdout.readline().strip())
        process.kill()
    assert sorted(path.name for path in folder.iterdir()) == ["events.jsonl", "origin_log", "output"]
    assert event(folder, "halfway") == {"done": 1}
    assert [finding.code for finding in check_run(folder)] == ["ale-killed-run"]
    trajectory = eatif.convert(folder).trajectory
    assert (trajectory.steps[0].message, len(calls(trajectory))) == ("Plot it.", 2)
    assert trajectory.extra["status"] == "killed"


def test_runs_in_the_same_second_do_not_collide(tmp_path):
    def one_run(_):
        with writer(tmp_path) as run:
            return run

    with ThreadPoolExecutor(4) as pool:
        runs = list(pool.map(one_run, range(4)))
    assert sorted(run.folder.name for run in runs) == [f"20270115_08000{second}" for second in range(4)]
    assert {ending(run)[0] for run in runs} == {"completed"}


@pytest.mark.parametrize("redact", [True, False])
def test_only_origin_log_keeps_credentials(tmp_path, redact):
    settings = dataclasses.make_dataclass("Settings", ["api_key"])("hunter")
    log = tmp_path / "log.jsonl"
    log.write_text(STREAM.read_text().replace("no display", SECRET))
    options = {
        "log": log,
        "instruction": f"Use {SECRET}",
        "config": {"llm": settings, "env": [SECRET], "cwd": tmp_path},
    }
    with pytest.raises(RuntimeError), writer(tmp_path / "runs", redact=redact, **options) as run:
        run.event("note", text=SECRET)
        run.grade(lambda: (_ for _ in ()).throw(RuntimeError(f"refused {SECRET}")))
    holders = {path.name for path in run.folder.rglob("*.json*") if SECRET in path.read_text()}
    derived = {"run.json", "trajectory.json", "eval_result.json", "events.jsonl"}
    assert holders == ({"transcript.jsonl"} if redact else {"transcript.jsonl", *derived})
    assert ("hunter" in (run.folder / "run.json").read_text()) != redact


@pytest.mark.parametrize(("text", "reason"), [(None, "no_transcript"), ("Segmentation fault\n", "parse_error")])
def test_a_missing_or_unreadable_log_is_a_system_step(tmp_path, text, reason):
    if text:
        (tmp_path / "log.txt").write_text(text)
    with writer(tmp_path / "runs", log=tmp_path / "log.txt", instruction="Go") as run:
        pass
    assert (ending(run)[0], codes(run)) == ("completed", ["ale-no-log"])
    assert read(run.folder / "trajectory.json")["steps"][1]["extra"]["reason"] == reason
    assert (run.folder / "origin_log/claude-code/log.txt").exists() == bool(text)


def test_a_log_in_origin_log_is_found(tmp_path):
    with writer(tmp_path, log=None) as run:
        shutil.copy(STREAM, run.origin_log / "out.jsonl")
    assert read(run.folder / "run.json")["usage"]["total_output_tokens"] == 52
    assert event(run.folder, "origin_log_gather_done")["log"] == "origin_log/claude-code/out.jsonl"


def test_a_trajectory_can_stand_for_the_log(tmp_path):
    trajectory = eatif.convert(SESSION, format="atif").trajectory
    with writer(tmp_path, log=None) as run:
        run.log = trajectory
    assert ending(run)[0] == "completed"
    assert eatif.load(run.folder / "origin_log/claude-code/trajectory.json") == trajectory
    assert eatif.convert(run.folder, format="atif").trajectory.steps == trajectory.steps


@pytest.mark.parametrize("options", [{"task": ".."}, {"task": "/"}, {"variant": -1}, {"output_path": "ftp://host"}])
def test_a_wrong_setting_is_refused_before_the_run(tmp_path, options):
    with pytest.raises(eatif.UsageError):
        writer(tmp_path, **options)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("given_as", ["log", "conversion without redaction"])
def test_the_trajectory_is_redacted_however_the_log_is_given(given_as, tmp_path):
    token = "ghp_" + "aB3dE5" * 6
    log = tmp_path / "chat.json"
    log.write_text(json.dumps([{"role": "user", "content": f"Use {token}"}, {"role": "assistant", "content": "Done"}]))
    given = log if given_as == "log" else eatif.convert(log, redact=False)
    with eatif.RunWriter(tmp_path / "runs", agent="baker", task="bread", model=f"proxy/{token}", log=given) as run:
        run.agent_finished()
    written = (run.folder / "trajectory.json").read_text()
    assert token not in written
    assert "Use [REDACTED:github_token]" in written
