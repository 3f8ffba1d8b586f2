"""Google's Antigravity, both the `agy` command and the IDE: a conversation's transcript, usage and subagents."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from eatif.model.transcript import Transcript
from eatif.readers.kit.harness import Harness
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.store import Store, in_home

if TYPE_CHECKING:
    from eatif.readers.kit.preview import Preview


def recognises(log: Log) -> bool:
    return any(map(_is_step, log.head))


def read(log: Log, reading: Reading) -> Transcript:
    from eatif.readers.antigravity import store

    return store.read_with_subagents(log.path, reading)


def parent_log(log: Log) -> Path | None:
    from eatif.readers.antigravity import store

    return store.parent_log(log.path)


def _preview(preview: "Preview") -> Transcript | None:
    from eatif.readers.antigravity import store

    return store.previewed(preview)


def _is_step(line: dict[str, Any]) -> bool:
    return "step_index" in line and "type" in line and line.get("source") in ("USER_EXPLICIT", "MODEL", "SYSTEM")


HARNESS = Harness(
    key="antigravity",
    label="Antigravity",
    provider="google",
    recognises=recognises,
    read=read,
    parent_log=parent_log,
    stores=(
        Store(
            in_home(".gemini"),
            tuple(
                f"antigravity{surface}/brain/*/.system_generated/logs/transcript.jsonl"
                for surface in ("", "-cli", "-ide")
            ),
            named_by_id=False,
            preview=_preview,
        ),
    ),
)
