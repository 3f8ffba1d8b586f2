"""`stats`, `tables` and `search` on Harbor jobs of three sizes."""

import json
from pathlib import Path

from tools.bench.measure import Bench, eatif, row, table
from tools.bench.text import Filler

ATTEMPTS = 10
TURNS = 12
MODEL = "claude-sonnet-4-6"


def write_job(job: Path, trials: int) -> Path:
    for number in range(trials):
        task = f"task-{number // ATTEMPTS}"
        trial = job / f"{task}__{number:07}"
        (trial / "agent").mkdir(parents=True)
        config = {
            "task": {"path": task},
            "trial_name": trial.name,
            "trials_dir": job.name,
            "agent": {"name": "terminus-2"},
        }
        result = {
            "task_name": task,
            "trial_name": trial.name,
            "config": config,
            "agent_info": {"name": "terminus-2", "version": "2.0.0", "model_info": {"name": MODEL}},
            "verifier_result": {"rewards": {"reward": number % 3 % 2}},
        }
        files = {"config.json": config, "result.json": result, "agent/trajectory.json": _trajectory(number)}
        for name, content in files.items():
            (trial / name).write_text(json.dumps(content), encoding="utf-8")
    return job


def _trajectory(seed: int) -> dict[str, object]:
    filler = Filler(seed)
    steps: list[dict[str, object]] = [{"step_id": 1, "source": "user", "message": filler.text(1200)}]
    for turn in range(TURNS):
        keys = {"keystrokes": f"cat {filler.identifier()}.log\n"}
        steps.append(
            {
                "step_id": turn + 2,
                "timestamp": f"2026-04-15T10:{turn:02}:00Z",
                "source": "agent",
                "message": filler.text(300),
                "tool_calls": [{"tool_call_id": f"call-{turn}", "function_name": "bash_command", "arguments": keys}],
                "observation": {"results": [{"content": filler.text(900)}]},
                "metrics": {"prompt_tokens": 1000 + 300 * turn, "completion_tokens": 100},
            }
        )
    agent = {"name": "terminus-2", "version": "2.0.0", "model_name": MODEL}
    return {"schema_version": "ATIF-v1.7", "session_id": filler.identifier(), "agent": agent, "steps": steps}


def run(bench: Bench) -> None:
    bench = bench._replace(runs=1)  # memory hardly varies, and the largest job takes minutes
    sizes = [bench.sized(trials) for trials in (1_000, 10_000, 30_000)]
    jobs = [write_job(bench.folder / f"job-{place}", trials) for place, trials in enumerate(sizes)]
    table("A Harbor job", "Command", *(f"{trials:,} trials" for trials in sizes))
    for command, *options in (("stats", "--by", "task"), ("tables", "--out", "tables/"), ("search", "cat a")):
        # Each command starts in an empty folder, so every run has a new cache.
        commands = {job.name: ["env", "EATIF_CACHE_DIR=cache", *eatif(command, *options, job)] for job in jobs}
        row(f"`{command}`", *bench.side_by_side(commands).values())
