"""The two Grok CLIs: the JSON stream of superagent-ai's, and a session of xAI's own Grok Build."""

from pathlib import Path
from typing import Any

from eatif.model.transcript import Transcript
from eatif.readers.kit.harness import AleQuirks, Harness
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.side_files import main_log
from eatif.readers.kit.store import Store, in_home

HISTORY = "chat_history.jsonl"


def recognises(log: Log) -> bool:
    head = _main(log).head
    return any(map(_is_stream_line, head)) or any(map(_is_history_line, head))


def read(log: Log, reading: Reading) -> Transcript:
    from eatif.readers.grok_cli import build, stream

    log = _main(log)
    is_history = any(map(_is_history_line, log.head))
    return build.read_with_subagents(log.path, reading) if is_history else stream.read(log.path, reading)


def parent_log(log: Log) -> Path | None:
    from eatif.readers.grok_cli import build

    return build.parent_log(main_log(log, HISTORY).path)


def _main(log: Log) -> Log:
    return main_log(main_log(log, HISTORY), "transcript.jsonl")


def _is_stream_line(line: dict[str, Any]) -> bool:
    match line:
        case {"type": "step_start" | "step_finish" | "text", "stepNumber": _} | {"type": "tool_use", "toolCall": _}:
            return True
        case {"type": "step_finish", "finishReason": _} | {"type": "error", "sessionID": _, "message": _}:
            return True
    return False


def _is_history_line(line: dict[str, Any]) -> bool:
    match line:
        case {"type": "user", "content": list()}:
            return "prompt_index" in line or "synthetic_reason" in line
        case {"type": "assistant", "content": str(), "model_id": _} | {"type": "backend_tool_call", "kind": _}:
            return True
    return False


HARNESS = Harness(
    key="grok-cli",
    label="Grok CLI",
    provider="xai",
    recognises=recognises,
    read=read,
    parent_log=parent_log,
    stores=(Store(in_home(".grok", "GROK_HOME"), (f"sessions/*/*/{HISTORY}",)),),
    # ALE takes xAI's unit of cost for one 10,000 times as large.
    ale=AleQuirks(input_holds_cache_reads=True, input_holds_cache_writes=True, wrong_cost_unit=True),
)
