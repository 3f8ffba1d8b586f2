"""Amazon's Kiro CLI: a session's log, with its metadata and its subagents' sessions."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from eatif.model.transcript import Transcript
from eatif.readers.kit.harness import Harness
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.store import Store, in_home

if TYPE_CHECKING:
    from eatif.readers.kit.preview import Preview


def recognises(log: Log) -> bool:
    return any(map(_is_entry, log.head))


def read(log: Log, reading: Reading) -> Transcript:
    from eatif.readers.kiro_cli import store

    return store.read_with_subagents(log.path, reading)


def parent_log(log: Log) -> Path | None:
    from eatif.readers.kiro_cli import store

    return store.parent_log(log.path)


def _preview(preview: "Preview") -> Transcript:
    from eatif.readers.kiro_cli import store

    return store.previewed(preview)


def _is_entry(line: dict[str, Any]) -> bool:
    match line:
        case {"version": _, "kind": "Prompt" | "AssistantMessage" | "ToolResults", "data": {"content": _}}:
            return True
    return False


HARNESS = Harness(
    key="kiro-cli",
    label="Kiro CLI",
    recognises=recognises,
    read=read,
    parent_log=parent_log,
    stores=(Store(in_home(".kiro", "KIRO_HOME"), ("sessions/cli/*.jsonl",), preview=_preview),),
)
