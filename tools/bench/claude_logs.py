"""Synthetic Claude Code sessions. A turn has reasoning, text, one call, and a result that the log holds twice."""

import base64
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from eatif.base.times import iso_time
from tools.bench.text import Filler

Json = dict[str, Any]


def write_session(
    path: Path, turns: int, output_bytes: int = 3000, *, subagents: int = 0, image_bytes: int = 0, seed: int = 0
) -> Path:
    """Sessions with different seeds share no id."""
    filler = Filler(seed)
    envelope = {"sessionId": filler.identifier(), "version": "2.1.300", "cwd": "/home/user/bakery", "gitBranch": "main"}
    agents = [filler.identifier()[:8] for _ in range(subagents)]
    _write(path, envelope | {"isSidechain": False}, _turns(filler, turns, output_bytes, image_bytes, agents), filler)
    for agent in agents:
        file = path.with_suffix("") / "subagents" / f"agent-{agent}.jsonl"
        _write(file, envelope | {"isSidechain": True, "agentId": agent}, _turns(filler, 5, output_bytes, 0, []), filler)
    return path


def _write(path: Path, envelope: Json, lines: Iterator[Json], filler: Filler) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    parent = None
    with path.open("w", encoding="utf-8") as file:
        for number, line in enumerate(lines):
            links = {"parentUuid": parent, "uuid": filler.identifier(), "timestamp": iso_time(1_790_000_000 + number)}
            file.write(json.dumps(links | envelope | line, ensure_ascii=False, separators=(",", ":")) + "\n")
            parent = links["uuid"]


def _turns(filler: Filler, turns: int, output_bytes: int, image_bytes: int, agents: list[str]) -> Iterator[Json]:
    for turn in range(turns):
        if turn % 10 == 0:
            yield {"type": "user", "promptSource": "typed", "message": {"role": "user", "content": filler.text(120)}}
        name = filler.identifier().replace("-", "")
        call, details = _call(filler, turn, agents)
        usage = {
            "input_tokens": 5 + turn % 50,
            "cache_creation_input_tokens": 900,
            "cache_read_input_tokens": 9000 + turn % 90 * 1000,
            "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 900},
            "output_tokens": 200 + turn % 70,
            "service_tier": "standard",
        }
        for block in (
            {"type": "thinking", "thinking": filler.text(min(300, output_bytes)), "signature": name * 8},
            {"type": "text", "text": filler.text(min(150, output_bytes))},
            {"type": "tool_use", "id": f"toolu_{name}"} | call,
        ):
            message = {"id": f"msg_{name}", "role": "assistant", "model": "claude-sonnet-4-6", "content": [block]}
            message |= {"stop_reason": "tool_use", "usage": usage}  # type: ignore[dict-item]
            yield {"type": "assistant", "requestId": f"req_{name}", "message": message}
        output = filler.text(output_bytes)
        content = [{"type": "text", "text": output}, _image(filler, image_bytes)] if image_bytes else output
        result = {"type": "tool_result", "tool_use_id": f"toolu_{name}", "content": content}
        details |= {"stdout": output, "stderr": ""}
        yield {"type": "user", "message": {"role": "user", "content": [result]}, "toolUseResult": details}


def _call(filler: Filler, turn: int, agents: list[str]) -> tuple[Json, Json]:
    if turn < len(agents):
        return {"name": "Agent", "input": {"description": "Look", "prompt": filler.text(80)}}, {"agentId": agents[turn]}
    path = f"/home/user/bakery/part_{turn % 40}.py"
    if turn % 4 == 1:
        arguments = {"file_path": path, "old_string": filler.text(60), "new_string": filler.text(90)}
        return {"name": "Edit", "input": arguments}, {"structuredPatch": [{"lines": [" a", "-b", "+c", "+d"]}]}
    if turn % 4 == 2:
        return {"name": "Read", "input": {"file_path": path}}, {}
    return {"name": "Bash", "input": {"command": f"pytest -q -k case_{turn}", "description": "Run the tests"}}, {}


def _image(filler: Filler, size: int) -> Json:
    data = base64.b64encode(b"\x89PNG\r\n\x1a\n" + filler.random.randbytes(size)).decode()
    return {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": data}}
