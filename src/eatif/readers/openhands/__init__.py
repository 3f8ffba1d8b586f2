"""OpenHands: an array or a folder of events, or what its CLI prints with `--json`."""

import re
from pathlib import Path
from typing import Any

from eatif.model.transcript import Transcript
from eatif.readers.kit.harness import AleQuirks, Harness
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.store import Store, Variable, home
from eatif.readers.openhands.layout import STATE, including_file, main_file

_FIRST_KINDS = ("SystemPromptEvent", "MessageEvent", "ActionEvent", "ObservationEvent", "ConversationErrorEvent")
_PRINTED = rb'(?m)^--JSON Event--\s+\{\s+"|"kind": ?"(?:Message|Action|Observation)Event"\s*\}'


def recognises(log: Log) -> bool:
    if log.is_folder or log.path.name == STATE:
        main = main_file(log.path)
        if main is None:
            return False
        log = Log(main)
    if any(map(_is_event, log.head)):
        return True
    # Indented events, or ones behind status text, are not records of their own. A JSON string would escape the quotes.
    return not log.start.startswith((b"{", b"[{")) and re.search(_PRINTED, log.start) is not None


def read(log: Log, reading: Reading) -> Transcript:
    from eatif.readers.openhands.conversation import read_conversation

    return read_conversation(main_file(log.path) or log.path, reading)


def parent_log(log: Log) -> Path | None:
    return including_file(log.path)


def _is_event(event: dict[str, Any]) -> bool:
    match event:
        case {"kind": str(kind), "source": _}:
            return kind.endswith(("Event", "Observation")) or kind.startswith("Condensation")
        case {"source": _, "action": str(), "args": _} | {"source": _, "observation": str(), "extras": _}:
            return True
    return event.get("kind", event.get("type")) in _FIRST_KINDS


def _conversation_folders(variable: Variable) -> list[Path]:
    state = variable("OPENHANDS_PERSISTENCE_DIR") or home() / ".openhands"
    return [variable("OPENHANDS_CONVERSATIONS_DIR") or state / "conversations"]


HARNESS = Harness(
    key="openhands",
    label="OpenHands",
    recognises=recognises,
    read=read,
    parent_log=parent_log,
    stores=(Store(_conversation_folders, (f"*/{STATE}",), stands_for_folder=True),),
    ale=AleQuirks(name="openhands_cli", input_holds_cache_writes=True),
)
