"""Small trajectories and logs for the page."""

import base64
import json
import re
import struct
import zlib

import eatif
from tests.support import SAMPLES, write_lines

SESSION = SAMPLES / "claude-code" / "session.jsonl"


def png(width):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", width, 1, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT" + zlib.compress(bytes(width + 1))) + chunk(b"IEND")


def encoded(data):
    return base64.b64encode(data).decode()


def trajectory(*steps, **fields):
    numbered = [{"step_id": number, "source": "agent", "message": ""} | step for number, step in enumerate(steps, 1)]
    return {"schema_version": "ATIF-v1.7", "agent": {"name": "demo", "version": "1"}, "steps": numbered} | fields


def write_trajectory(folder, *steps, **fields):
    path = folder / "run.json"
    path.write_text(json.dumps(trajectory(*steps, **fields)), encoding="utf-8")
    return path


def call(name, arguments, output="done", **result):
    return {
        "tool_calls": [{"tool_call_id": "c1", "function_name": name, "arguments": arguments}],
        "observation": {"results": [{"source_call_id": "c1", "content": output} | result]},
    }


def showing(*paths):
    return {"message": [{"type": "image", "source": {"media_type": "image/png", "path": path}} for path in paths]}


def write_log(folder, prompt, output):
    """A Claude Code log of one prompt and one tool call. Both contents are lists of blocks."""
    turns = [
        ("user", prompt),
        ("assistant", [{"type": "tool_use", "id": "t1", "name": "Read", "input": {"file_path": "a.png"}}]),
        ("user", [{"type": "tool_result", "tool_use_id": "t1", "content": output}]),
    ]
    records = [
        {
            "type": role,
            "uuid": f"u{number}",
            "parentUuid": f"u{number - 1}" if number else None,
            "sessionId": "0a1b2c3d-0000-4000-8000-000000000000",
            "message": {"role": role, "content": content},
        }
        for number, (role, content) in enumerate(turns)
    ]
    return write_lines(folder / "log.jsonl", records)


def facts_of(path, **options):
    """What Python worked out for the page."""
    html = eatif.render_page(path, **options)
    return json.loads(re.search(r'id="facts" type="application/json">(.*?)</script>', html, re.DOTALL)[1])


def delegating(name, child):
    """The fields of a trajectory whose one step starts the subagent `child`."""
    step = call("task", {}, subagent_trajectory_ref=[{"trajectory_id": name}])
    return {"steps": trajectory(step)["steps"], "subagent_trajectories": [child | {"trajectory_id": name}]}


def with_records(*records, last=()):
    """A trajectory of one response, between harness records that are each a kind and a text."""
    before, after = ([{"kind": kind, "title": kind, "text": text} for kind, text in part] for part in (records, last))
    about = {"version": "EATIF-v1.0", "trailing_context": after}
    return trajectory({"message": "Hello", "extra": {"eatif": {"context": before}}}, extra={"eatif": about})


def image_block(data):
    return {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": encoded(data)}}
