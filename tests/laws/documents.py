"""A trajectory as a careless producer might write it, with a copy of its content wherever a schema allows one."""

import base64
import json

PNG = b"\x89PNG\r\n\x1a\n" + b"the picture that a tool took"
ENCODED_PNG = base64.b64encode(PNG).decode()


def careless(levels=4, *, extended=False, is_vague=True, agent="baker", level=0):
    """With subagents down to `levels` below it. Each level numbers its thought, its output and its whisper.

    If it `is_vague`, it also passes output on in steps that do not say what they hold.
    """
    thought, output = f"a thought{level} about salt", f"an output{level} of flour"
    own = f"the whisper{level} of a scout" if level else "the words of a baker"
    copy = f"{thought}; {output}" + (f"; the whisper{level + 1} of a scout" if level < levels else "")

    def extra(**extension):
        copies = {"raw": copy, "events": [{"payload": copy}], "counted": {copy: 1}, copy: True, "attempt": 2}
        return copies | ({"eatif": extension | {"raw": copy}} if extended and extension else {})

    def step(source, message, **more):
        return {"source": source, "message": message, "extra": extra(message_indexes=[])} | more

    picture = {"type": "image", "source": {"media_type": "image/png", "path": "shot.png"}}
    result = {
        "source_call_id": "c1",
        "content": [{"type": "text", "text": output}, picture],
        "extra": extra(status="completed", attachments=[{"name": output}]),
    }
    child = {"trajectory_id": f"run-{level + 1}"}
    if level < levels:
        result["subagent_trajectory_ref"] = [child | {"extra": extra(title=f"the whisper{level + 1} of a scout")}]
    call = {"tool_call_id": "c1", "function_name": "Bash", "arguments": {"command": "git commit -F note"}}
    context = [{"kind": "hook", "title": copy, "text": copy, "raw": copy}]
    boundary = {"context_management": {"type": "pruning", "boundary": "truncate", "pruned": copy}}
    steps = [
        step("user", own, extra=extra(kind="prompt", human=False, context=context)),
        step(
            "agent",
            own,
            reasoning_content=thought,
            tool_calls=[call | {"extra": extra(title=output, code_mode_wrapper={"raw": copy})}],
            observation={"results": [result]},
            metrics={"prompt_tokens": 9, "completion_tokens": 4, "extra": extra()},
        ),
        step("system", "", observation={"results": [{"content": output}]}, extra=boundary),
        step("agent", own),
    ]
    if is_vague:
        steps.insert(2, step("system", output))
    if extended:
        roles = None if is_vague else ["user", "tool"]
        steps.insert(2, step("user", output, extra=extra(kind="prompt", human=False, roles=roles)))
        steps.insert(2, step("system", output, extra=extra(kind="delegation", delegation={"task_name": output})))
    summary = {
        "version": "EATIF-v1.0",
        "session": {"title": own, "raw": copy},
        "models": [{"model": "m", "steps": 2, "raw": copy}],
        "memory": {"read": [{"path": "AGENTS.md", "content": copy}], "raw": copy},
        "redaction": {"total": 0, "samples": [copy]},
        "accounting": {"recorded_session_totals": {"raw": copy}},
        "activity": {"commits": [{"sha": "3fa9c21", "title": output}], "files_touched": [{"diff": copy}]},
        "trailing_context": context,
    }
    usage = {"off_step_usage": {"output_tokens": 1, "entries": [{"output_tokens": 1, "raw": copy}], "raw": copy}}
    document = {
        "schema_version": "ATIF-v1.7",
        "trajectory_id": f"run-{level}",
        "agent": {"name": agent, "version": "2", "extra": extra()},
        "steps": [{"step_id": number} | step for number, step in enumerate(steps, 1)],
        "final_metrics": {"extra": extra() | usage},
        "extra": extra(**summary) | {"status": copy},
    }
    if level < levels:
        document["subagent_trajectories"] = [
            careless(levels, extended=extended, is_vague=is_vague, agent=agent, level=level + 1)
        ]
    return document


def write_document(folder, document):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "shot.png").write_bytes(PNG)
    (folder / "trajectory.json").write_text(json.dumps(document), encoding="utf-8")
    return folder / "trajectory.json"
