"""Writes small logs into the stores of the tests' home folder."""

from pathlib import Path

from tests.support import write_lines

CLAUDE_ID = "3f6b2c1a-90de-4c57-8a11-6e2d7b40c9f3"
THREAD_ID = "019c4e7a-1b20-7d33-9f04-5a8c6e1d2b7f"


def claude_line(text, day="2026-02-02", **more):
    return {"type": "user", "message": {"role": "user", "content": text}, "timestamp": f"{day}T10:00:00Z", **more}


def write_claude(session_id, prompt, *more, day="2026-02-02", cwd="/work/yard"):
    first = claude_line(prompt, day, sessionId=session_id, cwd=cwd)
    return write_lines(Path.home() / f".claude/projects/-work-yard/{session_id}.jsonl", [first, *more])


def write_rollout(thread_id, day="2026-02-02", folder="sessions/2026/02/02", **header):
    payloads = {"session_meta": {"id": thread_id, **header}, "event_msg": {"type": "user_message"}}
    payloads["event_msg"]["message"] = "Clean the pond"
    lines = [{"timestamp": f"{day}T10:00:00Z", "type": kind, "payload": payload} for kind, payload in payloads.items()]
    return write_lines(Path.home() / f".codex/{folder}/rollout-{day}T10-00-00-{thread_id}.jsonl", lines)
