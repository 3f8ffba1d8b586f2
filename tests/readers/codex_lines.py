"""Lines of a Codex rollout, for tests."""

import base64
import json

from tests.support import write_lines

PNG = base64.b64encode(b"\x89PNG\r\n\x1a\n" + bytes(range(64))).decode()
PICTURE = {"type": "input_image", "image_url": f"data:image/png;base64,{PNG}"}


def uuid(second):
    """A version 7 UUID, made that many seconds after a fixed moment."""
    time = f"{1_790_000_000_000 + second * 1000:012x}"
    return f"{time[:8]}-{time[8:]}-7000-8000-{second:012d}"


def line(kind, /, **payload):
    return {"timestamp": "2026-09-21T14:20:00.000Z", "type": kind, "payload": payload}


def item(kind, /, **fields):
    return line("response_item", type=kind, **fields)


def event(kind, /, **fields):
    return line("event_msg", type=kind, **fields)


def did(kind, /, **fields):
    return event("item_completed", item={"type": kind} | fields)


def header(second=0, **fields):
    identity = {"id": uuid(second), "timestamp": "2026-09-21T14:20:00.000Z"}
    return line("session_meta", **identity | {"cwd": "/srv/bakery", "cli_version": "0.150.0"} | fields)


def spawned_by(second, **fields):
    return {"source": {"subagent": {"thread_spawn": {"parent_thread_id": uuid(second)} | fields}}}


def message(role, *parts, kinds=None):
    content = [{"type": "input_text", "text": part} if isinstance(part, str) else part for part in parts]
    extra = {"internal_chat_message_metadata_passthrough": {"content_item_kinds": kinds}} if kinds else {}
    return item("message", role=role, content=content, **extra)


def prompt(text, second=None):
    start = [event("task_started", turn_id=uuid(second))] if second is not None else []
    context = line("turn_context", model="gpt-5.2", effort="high", approval_policy="never")
    return [*start, context, message("user", text), event("user_message", message=text)]


def reply(text):
    return message("assistant", text)


def call(call_id, name="exec_command", **arguments):
    return item("function_call", call_id=call_id, name=name, arguments=json.dumps(arguments))


def script(call_id, source):
    return item("custom_tool_call", call_id=call_id, name="exec", input=source)


def output(call_id, content):
    return item("function_call_output", call_id=call_id, output=content)


def tokens(prompt, output=None, **more):
    """The output is a tenth of the prompt, so that totals add up."""
    return {"input_tokens": prompt, "output_tokens": prompt // 10 if output is None else output} | more


def count(last, total=None, **more):
    info = {"total_token_usage": tokens(total or last, **more), "last_token_usage": tokens(last, **more)}
    return event("token_count", info=info)


def record(response_id, prompt):
    return line("token_usage_record", response_id=response_id, usage=tokens(prompt))


def exchange(text, second, last, total=None):
    return [*prompt(text, second), reply(f"re: {text}"), count(last, total)]


def write_rollout(folder, lines, revision=None, first_ordinal=0):
    ids = lines[0]["payload"]["id"] + (f"_{uuid(revision)}" if revision else "")
    numbered = [entry | {"ordinal": number} for number, entry in enumerate(lines, first_ordinal)]
    return write_lines(folder / f"rollout-2026-09-21T14-20-00-{ids}.jsonl", numbered)


def prompt_tokens(trajectory):
    return [step.metrics and step.metrics.prompt_tokens for step in trajectory.steps if step.source == "agent"]


def messages(trajectory):
    return [step.message for step in trajectory.steps]


def off_step(trajectory):
    entries = (trajectory.final_metrics.extra or {}).get("off_step_usage", {}).get("entries", [])
    return [(entry["kind"], entry["input_tokens"]) for entry in entries]
