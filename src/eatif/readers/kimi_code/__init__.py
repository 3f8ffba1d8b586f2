"""Moonshot's Kimi Code: a session's `wire.jsonl` with those of its subagents, or the stream that `kimi -p` prints."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from eatif.model.transcript import Transcript
from eatif.readers.kit.harness import Harness
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.store import Store, in_home

if TYPE_CHECKING:
    from eatif.readers.kit.preview import Preview


def recognises(log: Log) -> bool:
    return any(map(_is_wire_line, log.head)) or any(map(_is_stream_line, log.head))


def read(log: Log, reading: Reading) -> Transcript:
    from eatif.readers.kimi_code import store, stream

    is_stream = "role" in log.first
    return stream.read(log.path, reading) if is_stream else store.read_with_subagents(log.path, reading)


def parent_log(log: Log) -> Path | None:
    from eatif.readers.kimi_code import store

    return store.parent_log(log.path)


def _preview(preview: "Preview") -> Transcript:
    from eatif.readers.kimi_code import store

    return store.previewed(preview)


def _is_wire_line(line: dict[str, Any]) -> bool:
    """The earlier Kimi CLI's wire has other records, after a header without `created_at`."""
    match line:
        case {"type": "metadata", "protocol_version": _, "created_at": _}:
            return True
        case {"type": "context.append_loop_event", "event": _} | {"type": "context.append_message", "message": _}:
            return True
    return False


def _is_stream_line(line: dict[str, Any]) -> bool:
    return line.get("role") == "meta" and line.get("type") in ("system.version", "session.resume_hint")


HARNESS = Harness(
    key="kimi-code",
    label="Kimi Code",
    replaces_system_prompt=True,
    recognises=recognises,
    read=read,
    parent_log=parent_log,
    stores=(
        Store(
            in_home(".kimi-code", "KIMI_CODE_HOME"),
            ("sessions/*/*/agents/main/wire.jsonl",),
            named_by_id=False,
            preview=_preview,
        ),
    ),
)
