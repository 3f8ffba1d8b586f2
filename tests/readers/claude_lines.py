"""Writes small Claude Code sessions for tests."""

import eatif
from tests.support import write_lines

SESSION = "0b7c1a90-5d3e-4f28-8a61-c94e2d7f3b15"


def text(words):
    return {"type": "text", "text": words}


def call(identity, name="Bash", **arguments):
    return {"type": "tool_use", "id": identity, "name": name, "input": arguments}


def usage(fresh=10, output=5, read=0, written=0, **more):
    counts = {"cache_read_input_tokens": read, "cache_creation_input_tokens": written}
    return {"input_tokens": fresh, "output_tokens": output, **counts, **more}


class Session:
    """Each line's parent is the line before it, unless `parentUuid` says otherwise. Methods return the uuid."""

    def __init__(self, path, **envelope):
        self.path = path
        self.envelope = {"sessionId": SESSION, "version": "2.1.300", "cwd": "/work/bakery", **envelope}
        self.lines = []
        self.last = None

    def line(self, kind, **fields):
        number = len(self.lines)
        links = {"uuid": f"{self.path.stem}-{number}", "parentUuid": self.last}
        time = f"2026-11-05T09:{number // 60 % 60:02}:{number % 60:02}.000Z"
        self.lines.append({"type": kind, **links, "timestamp": time, **self.envelope, **fields})
        self.last = self.lines[-1]["uuid"]
        return self.last

    def user(self, content, **fields):
        return self.line("user", message={"role": "user", "content": content}, **fields)

    def assistant(self, identity, *blocks, used=None, model="claude-sonnet-4-6", stop="end_turn", **fields):
        message = {"id": identity, "model": model, "content": blocks, "usage": used or usage(), "stop_reason": stop}
        return self.line("assistant", message=message, **{"requestId": identity and f"req-{identity}", **fields})

    def result(self, identity, content="ok", is_error=False, **fields):
        block = {"type": "tool_result", "tool_use_id": identity, "content": content, "is_error": is_error}
        return self.user([block], **fields)

    def attachment(self, kind, **fields):
        return self.line("attachment", attachment={"type": kind, **fields})

    def compaction(self, summary, **fields):
        self.line("system", subtype="compact_boundary", parentUuid=None, **fields)
        return self.user(summary, isCompactSummary=True)

    def subagent(self, agent_id, folder="", **meta):
        path = self.path.with_suffix("") / "subagents" / folder / f"agent-{agent_id}.jsonl"
        if meta:
            write_lines(path.with_suffix(".meta.json"), [meta])
        return Session(path, isSidechain=True, agentId=agent_id)

    def write(self):
        return write_lines(self.path, self.lines)

    def convert(self, **options):
        return eatif.convert(self.write(), **options)
