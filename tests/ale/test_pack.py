from pathlib import Path

import eatif
from eatif.ale.origin_writing import keep_log
from eatif.ale.validation import check_run
from tests.ale.runs import PNG, RUN, SESSION, STREAM, read
from tests.support import write_lines


def test_a_session_is_packed_with_its_subagents_and_its_times(cli):
    outcome = cli("pack", SESSION, "--task", "tasks/coast/tides", "--out", "runs", "--score", "0.5")
    folder = Path(outcome.out.strip())
    assert (outcome.status, outcome.err, check_run(folder)) == (0, "", [])
    original = eatif.convert(SESSION)
    started = eatif.extension(original.trajectory).session.started_at
    assert folder.parts[-5:-1] == ("claude_code", original.trajectory.agent.model_name, "coast__tides", "v0")
    assert folder.name == started[:19].replace("-", "").replace(":", "").replace("T", "_")
    for path in original.inputs:
        assert (folder / "origin_log/claude-code" / path.relative_to(SESSION.parent)).read_bytes() == path.read_bytes()

    again = eatif.convert(folder)
    assert (again.trajectory.final_metrics, again.findings) == (original.trajectory.final_metrics, [])
    assert again.trajectory.extra["reward"] == 0.5


def test_a_stream_takes_its_prompt_from_a_file(cli):
    prompt = STREAM.with_name("prompt.txt")
    outcome = cli("pack", STREAM, "--task", "t", "--out", ".", "--instruction-file", prompt, "--status", "failed")
    trajectory = read(Path(outcome.out.strip(), "trajectory.json"))
    assert trajectory["instruction"] == trajectory["steps"][0]["message"] == prompt.read_text()
    assert trajectory["final_metrics"]["status"] == "failed"


def test_atif_is_packed_with_its_images(tmp_path):
    log = eatif.convert(RUN, format="atif").save(tmp_path)
    folder, findings = eatif.pack(log, task="t", out=tmp_path / "runs")
    again = eatif.convert(folder)
    assert (list(again.media.values()), again.findings, findings) == ([PNG], [], [])


def test_a_file_that_is_no_log_writes_nothing(cli, tmp_path):
    (tmp_path / "notes.txt").write_text("hello")
    outcome = cli("pack", "notes.txt", "--task", "t", "--out", "runs")
    assert (outcome.status, (tmp_path / "runs").exists()) == (1, False)
    assert "notes.txt" in outcome.err


def test_side_files_keep_their_places_and_a_stores_index_stays_out(tmp_path):
    names = ["store/chats/one.jsonl", "store/subagents/one/a.jsonl", "store/index.jsonl"]
    inputs = [write_lines(tmp_path / name, [{}]) for name in names]
    report = keep_log(inputs[0], inputs, tmp_path / "run", "../mine", ())
    kept = sorted(path.relative_to(tmp_path / "run").as_posix() for path in (tmp_path / "run").rglob("*.jsonl"))
    assert kept == [report["log"], "origin_log/mine/subagents/one/a.jsonl"]
