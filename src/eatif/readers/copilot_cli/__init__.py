"""GitHub Copilot CLI: a session's events.jsonl, or the same events as it prints them."""

from eatif.model.transcript import Transcript
from eatif.readers.kit.harness import Harness
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.side_files import main_log
from eatif.readers.kit.store import Store, in_home

_MAIN = "events.jsonl"
# Events that only Copilot writes, and a key that the data of each has.
_OWN_EVENTS = {
    "session.start": "copilotVersion",
    "session.resume": "eventCount",
    "session.tools_updated": "model",
    "session.shutdown": "shutdownType",
    "user.message": "content",
    "assistant.message": "messageId",
    "tool.execution_start": "toolCallId",
}


def recognises(log: Log) -> bool:
    return any(
        isinstance(data := event.get("data"), dict) and _OWN_EVENTS.get(str(event.get("type"))) in data
        for event in main_log(log, _MAIN).head
    )


def read(log: Log, reading: Reading) -> Transcript:
    from eatif.readers.copilot_cli.session import SessionReader

    return SessionReader(main_log(log, _MAIN).path, reading).read()


HARNESS = Harness(
    key="copilot-cli",
    label="Copilot CLI",
    replaces_system_prompt=True,
    provider="github",
    recognises=recognises,
    read=read,
    stores=(Store(in_home(".copilot", "COPILOT_HOME"), (f"session-state/*/{_MAIN}", "session-state/*.jsonl")),),
)
