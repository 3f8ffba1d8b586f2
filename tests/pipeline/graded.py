"""ATIF trajectories of an evaluation's runs."""

from tests.pipeline.logs import MODEL, trajectory, write_json


def write_run(folder, trial, task, reward, *, agent="baker", model=MODEL, time="2026-11-05T09:00:00Z", **outcome):
    """It costs $0.01. Without a time, it has left no step of the agent."""
    extra = {"task_path": task, "trial_name": trial, "agent_label": agent, "reward": reward} | outcome
    data = trajectory(f"Bake {task}", {"prompt_tokens": 1000, "completion_tokens": 100, "cost_usd": 0.01}, extra=extra)
    data |= {"session_id": f"{trial}-0000-4000-8000-000000000000"}
    data["agent"] = {"name": agent, "version": "1", "model_name": model}
    data["steps"][1] |= {"timestamp": time, "model_name": f"relay--{model}"}
    if time is None:
        del data["steps"][1]
    return write_json(folder / f"{trial}.json", data)
