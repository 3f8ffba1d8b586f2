"""Synthetic Codex rollouts. A turn has reasoning, text, one call and its output, with the events that go with them."""

import base64
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from eatif.base.times import iso_time
from tools.bench.text import Filler

Json = dict[str, Any]
Line = tuple[str, Json]

_MODEL = "gpt-5.2"
_TURNS_PER_PROMPT = 10


def write_rollout(
    path: Path,
    turns: int,
    output_bytes: int = 6000,
    images: int = 0,
    *,
    image_bytes: int = 200_000,
    subagents: int = 0,
    seed: int = 0,
) -> Path:
    """With `images`, the first prompt has that many, and a compaction repeats them all after each later prompt.

    Subagents are written beside the rollout. Rollouts with different seeds share no id.
    """
    filler = Filler(seed)
    thread_id = filler.identifier()
    children = [filler.identifier() for _ in range(min(subagents, turns))]
    pictures = [_picture(filler, image_bytes) for _ in range(images)]
    _write(path, {"id": thread_id, "source": "cli"}, _turns(filler, turns, output_bytes, pictures, children))
    for child in children:
        source = {"subagent": {"thread_spawn": {"parent_thread_id": thread_id, "depth": 1}}}
        file = path.with_name(f"rollout-2026-09-21T14-13-20-{child}.jsonl")
        _write(file, {"id": child, "source": source}, _turns(filler, 5, output_bytes, [], []))
    return path


def _write(path: Path, identity: Json, lines: Iterator[Line]) -> None:
    git = {"branch": "main", "repository_url": "https://example.com/town/bakery.git"}
    header = identity | {"cwd": "/home/user/bakery", "cli_version": "0.140.0", "model_provider": "openai", "git": git}
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8") as file:
        file.write(_encoded(0, "session_meta", header))
        file.writelines(_encoded(number, *line) for number, line in enumerate(lines, 1))


def _encoded(number: int, kind: str, payload: Json) -> str:
    line = {"timestamp": iso_time(1_790_000_000 + number), "type": kind, "payload": payload}
    return json.dumps(line, ensure_ascii=False, separators=(",", ":")) + "\n"


def _picture(filler: Filler, size: int) -> Json:
    data = base64.b64encode(b"\x89PNG\r\n\x1a\n" + filler.random.randbytes(size)).decode()
    return {"type": "input_image", "image_url": f"data:image/png;base64,{data}"}


def _turns(filler: Filler, turns: int, output_bytes: int, pictures: list[Json], children: list[str]) -> Iterator[Line]:
    total: Counter[str] = Counter()
    for turn in range(turns):
        if turn % _TURNS_PER_PROMPT == 0:
            yield from _prompt(filler, [] if turn else pictures)
            if turn and pictures:
                history = [{"type": "message", "role": "user", "content": pictures}]
                yield "compacted", {"message": filler.text(300), "replacement_history": history}
        yield from _response(filler, output_bytes, children[turn] if turn < len(children) else None)
        cached, fresh, output = 9000 + turn % 90 * 1000, 900 + turn % 50, 200 + turn % 70
        last = {
            "input_tokens": cached + fresh,
            "cached_input_tokens": cached,
            "output_tokens": output,
            "reasoning_output_tokens": 64,
            "total_tokens": cached + fresh + output,
        }
        total.update(last)
        info = {"total_token_usage": dict(total), "last_token_usage": last, "model_context_window": 258400}
        yield "event_msg", {"type": "token_count", "info": info}


def _prompt(filler: Filler, pictures: list[Json]) -> Iterator[Line]:
    turn_id, text = filler.identifier(), filler.text(120)
    yield "event_msg", {"type": "task_started", "turn_id": turn_id}
    yield "turn_context", {"turn_id": turn_id, "approval_policy": "never", "model": _MODEL, "effort": "medium"}
    content = [*pictures, {"type": "input_text", "text": text}]
    yield "response_item", {"type": "message", "role": "user", "content": content}
    yield "event_msg", {"type": "user_message", "message": text}


def _response(filler: Filler, output_bytes: int, child: str | None) -> Iterator[Line]:
    name = filler.identifier().replace("-", "")
    thought, text = filler.text(min(300, output_bytes)), filler.text(min(150, output_bytes))
    summary = [{"type": "summary_text", "text": thought}]
    yield "event_msg", {"type": "agent_reasoning", "text": thought}
    yield "response_item", {"type": "reasoning", "summary": summary, "encrypted_content": f"gAAAAA{name * 16}"}
    yield "event_msg", {"type": "agent_message", "message": text}
    yield "response_item", {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]}
    if child:
        tool, arguments, output = "spawn_agent", {"message": filler.text(120)}, json.dumps({"agent_id": child})
    else:
        tool, arguments = "exec_command", {"cmd": f"pytest -q -k {name[:6]}", "workdir": "/home/user/bakery"}
        output = f"Chunk ID: {name[:6]}\nWall time: 0.2 seconds\nProcess exited with code 0\nOutput:\n"
        output += filler.text(output_bytes)
    call_id = f"call_{name}"
    yield (
        "response_item",
        {"type": "function_call", "name": tool, "arguments": json.dumps(arguments), "call_id": call_id},
    )
    yield "response_item", {"type": "function_call_output", "call_id": call_id, "output": output}
