"""Codex: a rollout with its subagents' rollouts, or the stream that `exec --json` prints."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from eatif.model.transcript import Transcript
from eatif.readers.kit.harness import AleQuirks, Harness
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.store import Store, in_home

if TYPE_CHECKING:
    from eatif.readers.kit.preview import Preview

_ENVELOPES = ("session_meta", "response_item", "event_msg", "turn_context")
_ROLLOUTS = ("sessions/*/*/*/rollout-*.jsonl*", "sessions/rollout-*.jsonl*", "archived_sessions/rollout-*.jsonl*")


def recognises(log: Log) -> bool:
    return any(_is_rollout_line(line) or _is_stream_line(line) for line in log.head)


def read(log: Log, reading: Reading) -> Transcript:
    if log.first.get("type") != "session_meta" and any(map(_is_stream_line, log.head)):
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


def _preview(preview: "Preview") -> Transcript | None:
    from eatif.readers.codex.preview import previewed

    return previewed(preview)


HARNESS = Harness(
    key="codex",
    label="Codex",
    provider="openai",
    recognises=recognises,
    read=read,
    parent_log=parent_log,
    stores=(Store(in_home(".codex", "CODEX_HOME"), _ROLLOUTS, preview=_preview),),
    cumulative_stream=True,
    retimes_forks=True,
    ale=AleQuirks(input_holds_cache_reads=True, input_holds_cache_writes=True, usage_by_turn=True),
)
