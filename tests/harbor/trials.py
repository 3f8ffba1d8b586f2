"""Small Harbor trials and ATIF files."""

import json
import shutil

from tests.support import SAMPLES


def write_json(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(data, indent=1) + "\n", encoding="utf-8")
    return path


def reply(prompt=1000, output=100, message="Done.", **metrics):
    counts = {"prompt_tokens": prompt, "completion_tokens": output}
    return {"source": "agent", "message": message, "metrics": counts | metrics}


def totals(prompt, output, cost=None):
    return {"total_prompt_tokens": prompt, "total_completion_tokens": output, "total_cost_usd": cost}


def document(*steps, name="terminus-2", model="gpt-4o", prompt="Sum the column.", **fields):
    steps = [{"source": "user", "message": prompt}, *(steps or [reply()])]
    return {
        "schema_version": "ATIF-v1.7",
        "session_id": "run",
        "agent": {"name": name, "version": "2.0.0", "model_name": model},
        "steps": [{"step_id": number, **step} for number, step in enumerate(steps, 1)],
        **fields,
    }


def write_trial(job, name="sum__a1", *, agent="terminus-2", reward=1.0, files=(), **result):
    """`files` has, by path, a document or the name of a sample."""
    folder, task = job / name, name.partition("__")[0]
    config = {"task": {"path": f"tasks/{task}"}, "trial_name": name, "trials_dir": "jobs/nightly"}
    write_json(folder / "config.json", config)
    facts = {
        "task_name": task,
        "trial_name": name,
        "trial_uri": f"file:///jobs/nightly/{name}",
        "agent_info": {"name": agent, "version": "2.0.0", "model_info": {"name": "gpt-4o"}},
        "verifier_result": None if reward is None else {"rewards": {"reward": reward}},
        "started_at": "2026-04-01T10:00:00Z",
        "finished_at": "2026-04-01T10:01:30Z",
    }
    write_json(folder / "result.json", facts | result)
    for path, content in dict(files).items():
        if isinstance(content, str):
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(SAMPLES / content, folder / path)
        else:
            write_json(folder / path, content)
    return folder
