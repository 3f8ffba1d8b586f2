"""Codex: a rollout with its subagents' rollouts, or the stream that `exec --json` prints."""

from pathlib import Path
from typing import Any

from eatif.model.transcript import Transcript
from eatif.readers.kit.reading import Log, Reading

_ENVELOPES = ("session_meta", "response_item", "event_msg", "turn_context")


def recognises(log: Log) -> bool:
    return any(_is_rollout_line(line) or _is_stream_line(line) for line in log.head)


def read(log: Log, reading: Reading) -> Transcript:
    if any(map(_is_stream_line, log.head)):
        from eatif.readers.codex.stream import read_stream

        return read_stream(log.path, reading)
    from eatif.readers.codex.family import read_family

    return read_family(log.path, reading)


def parent_log(log: Log) -> Path | None:
    from eatif.readers.codex.family import including_rollout

    return including_rollout(log.path) if any(map(_is_rollout_line, log.head)) else None


def _is_rollout_line(line: dict[str, Any]) -> bool:
    if "type" in line:
        return line["type"] in _ENVELOPES and isinstance(line.get("payload"), dict)
    # The first rollouts have no envelopes.
    return line.get("record_type") == "state" or line.keys() - {"git"} == {"id", "timestamp", "instructions"}


def _is_stream_line(line: dict[str, Any]) -> bool:
    kind = line.get("type")
    if kind in ("item.started", "item.completed"):
        return isinstance(line.get("item"), dict)
    return kind == "thread.started" and "thread_id" in line
