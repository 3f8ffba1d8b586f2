"""Small Claude Code sessions and ATIF trajectories whose figures are easy to add up."""

import json

from tests.support import write_lines

MODEL = "claude-sonnet-4-6"
"""$3 for a million input tokens, $0.30 when cached, and $15 for a million of output."""


def session_id(name):
    return f"{name}-0000-4000-8000-000000000000"


def turn(name, minute=0, *, tokens=(1000, 0, 100), model=MODEL, tool=None, failed=False, day=5, copied_from=None):
    """A prompt and its response. `tokens` are fresh, cached and output; `tool` is a name and its arguments."""
    time = f"2026-11-{day:02}T09:{minute:02}:%02d.000Z"
    usage = dict(zip(("input_tokens", "cache_read_input_tokens", "output_tokens"), tokens, strict=True))
    content = [{"type": "text", "text": f"Answer {name}"}]
    if tool:
        content.append({"type": "tool_use", "id": f"toolu_{name}", "name": tool[0], "input": tool[1]})
    message = {"id": f"msg_{name}", "model": model, "content": content, "stop_reason": "end_turn", "usage": usage}
    lines = [
        {"type": "user", "uuid": f"{name}-1", "timestamp": time % 0, "message": {"content": f"Question {name}"}},
        {"type": "assistant", "uuid": f"{name}-2", "timestamp": time % 1, "message": message},
    ]
    if copied_from:
        lines[1]["requestSessionId"] = session_id(copied_from)
    if tool:
        result = {"type": "tool_result", "tool_use_id": f"toolu_{name}", "content": "done", "is_error": failed}
        lines.append({"type": "user", "uuid": f"{name}-3", "timestamp": time % 2, "message": {"content": [result]}})
    return lines


def recorded_totals(fresh, output):
    return [{"type": "cost-state", "modelUsage": {MODEL: {"inputTokens": fresh, "outputTokens": output}}}]


def write_session(path, name, *turns, **envelope):
    envelope = {"sessionId": session_id(name), "version": "2.1.300", "cwd": "/home/user/bakery"} | envelope
    lines, parent = [], None
    for line in (line for lines in turns or [turn(name)] for line in lines):
        lines.append(envelope | {"parentUuid": parent} | line)
        parent = line.get("uuid", parent)
    return write_lines(path, lines)


def write_subagent(parent_log, parent_name, name, *turns):
    path = parent_log.with_suffix("") / "subagents" / f"agent-{name}.jsonl"
    return write_session(path, parent_name, *turns or [turn(name, 1)], isSidechain=True, agentId=name)


def write_sessions(folder, count):
    return [write_session(folder / f"log{number}.jsonl", f"log{number}") for number in range(count)]


def trajectory(prompt="Bake", metrics=None, **fields):
    response = {"step_id": 2, "source": "agent", "message": "Baked", "model_name": MODEL}
    metrics = {"prompt_tokens": 1000, "completion_tokens": 100} if metrics is None else metrics
    steps = [{"step_id": 1, "source": "user", "message": prompt}, response | ({"metrics": metrics} if metrics else {})]
    return {"schema_version": "ATIF-v1.7", "agent": {"name": "baker", "version": "1"}, "steps": steps} | fields


def write_json(path, data):
    return write_lines(path, [data])


def outputs(folder):
    """The session id of each trajectory in a folder, by file name."""
    return {path.name: json.loads(path.read_bytes()).get("session_id") for path in sorted(folder.glob("*.json"))}
