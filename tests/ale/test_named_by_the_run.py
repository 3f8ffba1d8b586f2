"""What a log does not say of itself, and its run does."""

import eatif
from tests.ale.runs import edit, read
from tests.support import write_lines

USAGE = {"input_tokens": 1000, "cached_input_tokens": 0, "output_tokens": 100}
STREAM = [
    {"type": "thread.started", "thread_id": "019c4e7a-1b20-7d33-9f04-5a8c6e1d2b7f"},
    {"type": "turn.started"},
    {"type": "item.completed", "item": {"id": "item_0", "type": "agent_message", "text": "Done."}},
    {"type": "turn.completed", "usage": USAGE},
]


def test_a_stream_without_a_model_is_priced_as_the_runs(tmp_path):
    log = write_lines(tmp_path / "printed.jsonl", STREAM)
    run = eatif.pack(log, task="a/b", out=tmp_path / "runs", model="gpt-5").folder
    assert (run / "origin_log/codex/transcript.jsonl").read_bytes() == log.read_bytes()
    assert read(run / "trajectory.json")["final_metrics"]["total_cost_usd"] == 0.00225
    for source in (run, run / "trajectory.json"):
        groups = eatif.stats([source]).groups
        assert [(group.name, group.output_tokens, group.cost_usd) for group in groups] == [("gpt-5", 100, 0.00225)]


def test_a_run_of_openclaw_is_not_read_as_pis(tmp_path):
    header = {"type": "session", "id": "s", "cwd": "/", "timestamp": "2026-09-21T14:20:00.000Z"}
    turns = [{"type": "message", "message": {"role": role, "content": "Hello"}} for role in ("user", "assistant")]
    run = eatif.pack(
        write_lines(tmp_path / "transcript.jsonl", [header, *turns]), task="a/b", out=tmp_path / "r"
    ).folder
    assert eatif.convert(run).trajectory.agent.name == "pi"
    edit(run / "run.json", lambda summary: summary["agent"].update(id="openclaw_cli"))
    assert eatif.convert(run).trajectory.agent.name == "openclaw"
