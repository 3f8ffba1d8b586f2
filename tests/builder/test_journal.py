import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import eatif
from tests.builder.conftest import KEY, PNG
from tests.support import codes

USAGE = {"input_tokens": 1000, "output_tokens": 100}

AGENT = f"""
import eatif, sys
with eatif.Builder("baker", "1", model="claude-sonnet-4-6", out="run.json") as run:
    run.prompt("Bake with {KEY}", images=[{PNG!r}])
    (call,) = run.response(tool_calls=[{{"name": "delegate"}}], usage={USAGE})
    run.subagent(call).response("Kneading", usage={USAGE})
    print("midway", flush=True)
    sys.stdin.read()
"""


def play(run):
    run.system_prompt("You bake", extra={"password": "crumpets"})
    run.prompt(f"Use {KEY}", images=[PNG])
    (call,) = run.response(
        "Hm", reasoning="So", tool_calls=[{"id": "c", "name": "f", "args": {"node": 1}}], usage=USAGE
    )
    child = run.subagent(call, title="Knead")
    child.response("Done", completion_token_ids=[4], prompt_token_ids=[1, 2], logprobs=[-1.0])
    run.tool_result(call, ValueError(KEY))
    run.compaction("Baked", usage=USAGE)
    run.response("Bye", usage=USAGE, prompt_token_ids=[987654])
    run.outcome(reward=0.5, status="failed", metrics_extra={"tries": 2})


def test_a_killed_process_leaves_a_file_that_converts(cli, tmp_path):
    with subprocess.Popen([sys.executable, "-c", AGENT], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as agent:
        assert agent.stdout.readline().strip() == b"midway"
        agent.kill()
    assert os.listdir() == ["run.json.journal.jsonl"]
    assert cli("convert", "run.json.journal.jsonl", "--out", "out/run.json").status == 0
    trajectory = eatif.load("out/run.json")
    assert (trajectory.extra["status"], trajectory.final_metrics.total_cost_usd) == ("killed", 0.009)
    assert (tmp_path / "out" / trajectory.steps[0].message[1].source.path).read_bytes() == PNG
    assert eatif.validate("out/run.json").findings == []


@pytest.mark.parametrize("redact", [True, False])
def test_a_journal_gives_the_same_trajectory_and_holds_no_credential(tmp_path, redact):
    with eatif.Builder("baker", "1", model="claude-sonnet-4-6", title=KEY, out=tmp_path, redact=redact) as run:
        play(run)
        text = run.journal.read_text()
        assert [secret in text for secret in (KEY, "crumpets", "987654")] == [not redact] * 3
        assert eatif.convert(run.journal, redact=redact).trajectory == run.build()
    assert run.journal is None and {path.suffix for path in tmp_path.iterdir()} == {".json", ""}


def test_what_came_before_the_block_is_in_the_journal(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    play(run)
    with run:
        assert eatif.convert(run.journal).trajectory == run.build()


def test_a_call_adds_the_same_bytes_however_long_the_run_is(tmp_path):
    with eatif.Builder("baker", "1", out=tmp_path) as run:
        sizes = []
        for _ in range(300):
            run.prompt("Again", images=[PNG])
            sizes.append(run.journal.stat().st_size)
    assert sizes[2] - sizes[1] == sizes[-1] - sizes[-2] < sizes[0]


def test_damage_costs_only_its_line(tmp_path):
    with eatif.Builder("baker", "1", out=tmp_path) as run:
        for word in ("One", "Two", "Three"):
            run.prompt(word)
        damaged = run.journal.read_bytes().replace(b'"Two"', b"2")[:-20]
    conversion = eatif.convert(damaged)
    assert [step.message for step in conversion.trajectory.steps] == ["One"]
    assert codes(conversion) == ["wrong-shape", "torn-record"]


@pytest.mark.parametrize(
    ("error", "status"), [(ValueError, "failed"), (TimeoutError, "timeout"), (KeyboardInterrupt, "cancelled")]
)
def test_an_exception_is_saved_as_the_status(tmp_path, error, status):
    with pytest.raises(error), eatif.Builder("baker", "1", out=tmp_path / "run.json", format="atif") as run:
        run.prompt("Bake")
        raise error
    assert eatif.load(tmp_path).extra["status"] == status


def test_a_failed_save_keeps_the_journal_and_the_blocks_exception(tmp_path):
    with pytest.raises(KeyError) as raised, eatif.Builder("baker", "1", out=tmp_path / "run.json") as run:
        journal = run.journal
        raise KeyError
    assert journal.exists() and str(journal) in raised.value.__notes__[0]


def test_an_earlier_journal_is_left_alone(tmp_path):
    (earlier := tmp_path / "run.json.journal.jsonl").write_text("all that is left")
    with eatif.Builder("baker", "1", out=tmp_path / "run.json") as run:
        run.prompt("Bake")
    assert earlier.read_text() == "all that is left"


def test_subagents_may_run_in_threads(tmp_path):
    with eatif.Builder("baker", "1", out=tmp_path) as run, ThreadPoolExecutor(8) as pool:
        calls = run.response(tool_calls=[{"name": "delegate"}] * 40)
        list(pool.map(lambda call: run.subagent(call).prompt(call.tool_call_id), calls))
        trajectory = eatif.convert(run.journal).trajectory
    tasks = {child.trajectory_id: child.steps[0].message for child in trajectory.subagent_trajectories}
    started = [
        tasks[exchange.results[0].subagent_trajectory_ref[0].trajectory_id] for exchange in eatif.calls(trajectory)
    ]
    assert started == [call.tool_call_id for call in calls]
