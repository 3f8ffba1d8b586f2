"""A trajectory to OTLP beside harbor-atif2otel, and traces to a trajectory at the usual size and ten times that."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from harbor_atif2otel import export_trials

import eatif as sdk
from tools.bench.claude_logs import write_session
from tools.bench.measure import Bench, eatif, in_turns, ratio, row, size_of, table
from tools.bench.text import Filler

Json = dict[str, Any]

_FLOOR = "import msgspec, sys\nfor line in open(sys.argv[1], 'rb'): msgspec.json.decode(line)"


def run(bench: Bench) -> None:
    _export(bench)
    _import(bench)


def _export(bench: Bench) -> None:
    table("ATIF to OTLP", "Trajectory", "eatif", "harbor-atif2otel", "× as commands", "× as functions")
    shapes = {
        "Small": (10, 3000),
        "Typical": (300, 3000),
        "Long": (bench.sized(5000), 3000),
        "Tiny steps": (bench.sized(5000), 20),
        "Long output, which Harbor cuts": (bench.sized(400), 120_000),
    }
    for number, (name, (turns, output_bytes)) in enumerate(shapes.items()):
        trial = bench.folder / f"trial-{number}"
        log = write_session(trial / "session.jsonl", turns, output_bytes)
        path = sdk.convert(log, format="atif").save(trial / "agent/trajectory.json")
        ours, theirs = bench.side_by_side(
            {
                "eatif": eatif("convert", path, "--format", "otlp", "--out", "out.jsonl"),
                "harbor": [sys.executable, "-m", "tools.bench.harbor_otel", trial, "out.jsonl"],
            }
        ).values()
        row(f"{name}, {size_of(path)}", ours, theirs, ratio(theirs.cpu, ours.cpu), _as_functions(bench, path))


def _as_functions(bench: Bench, path: Path) -> str:
    out = bench.folder / "out.jsonl"
    jobs = {
        "eatif": lambda: sdk.convert(path, format="otlp").save(out, force=True),
        "harbor": lambda: export_trials([path.parents[1]], output=out.with_stem("harbor")),
    }
    ours, theirs = in_turns(jobs, bench.runs).values()
    return ratio(theirs, ours)


def _import(bench: Bench) -> None:
    table("Traces to EATIF, on one core", "Traces", "eatif", "Parsing only")
    for sessions, turns in ((1, 30), (1, bench.sized(300)), (10, 30), (bench.sized(100), 30)):
        path, filler = bench.folder / "traces.jsonl", Filler(0)
        with path.open("w", encoding="utf-8") as file:
            for span in (span for _ in range(sessions) for span in _session(filler, turns)):
                print(json.dumps({"resourceSpans": [{"scopeSpans": [{"spans": [span]}]}]}), file=file)
        ours, floor = bench.side_by_side(
            {
                "eatif": eatif("convert", path, "--jobs", 1, "--out", "out/"),
                "floor": [sys.executable, "-c", _FLOOR, path],
            }
        ).values()
        row(f"{sessions} × {turns} requests, {size_of(path)}", ours, f"{floor.cpu:.2g} s")


def _session(filler: Filler, turns: int) -> Iterator[Json]:
    """In the GenAI conventions, where each request repeats the whole history."""
    trace = filler.identifier().replace("-", "")

    def span(time: int, operation: str, facts: Json) -> Json:
        facts = facts | {"operation.name": operation, "conversation.id": trace}
        attributes = [
            {"key": f"gen_ai.{key}", "value": {"intValue" if type(value) is int else "stringValue": str(value)}}
            for key, value in facts.items()
        ]
        start = (1_800_000_000 + time) * 10**9
        times = {"startTimeUnixNano": str(start), "endTimeUnixNano": str(start + 10**8)}
        return {"traceId": trace, "spanId": f"{time + 1:016x}", "name": operation, "attributes": attributes} | times

    history: list[Json] = [{"role": "user", "parts": [{"type": "text", "content": filler.text(300)}]}]
    for turn in range(turns):
        call_id, output = filler.identifier(), filler.text(1500)
        call = {"type": "tool_call", "id": call_id, "name": "read", "arguments": {"path": filler.text(40)}}
        reply = {"role": "assistant", "parts": [{"type": "text", "content": filler.text(200)}, call]}
        request = {"request.model": "gpt-5-mini", "usage.input_tokens": 500 * (turn + 1), "usage.output_tokens": 80}
        messages = {"input.messages": json.dumps(history), "output.messages": json.dumps([reply])}
        yield span(2 * turn, "chat", request | messages)
        yield span(
            2 * turn + 1, "execute_tool", {"tool.name": "read", "tool.call.id": call_id, "tool.call.result": output}
        )
        history += reply, {"role": "tool", "parts": [{"type": "tool_call_response", "id": call_id, "response": output}]}
