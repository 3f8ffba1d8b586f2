"""What `pi --mode json` prints. A message appears in four events, and is whole in `message_end`."""

from pathlib import Path
from typing import Any

from msgspec import Raw

from eatif.model.transcript import Message, Transcript
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.values import Camel
from eatif.readers.pi.entries import Entries
from eatif.readers.pi.lines import AgentMessage, Entry

_DUPLICATES = frozenset(
    "agent_start agent_end agent_settled turn_start turn_end message_start message_update tool_execution_start "
    "tool_execution_update compaction_start auto_compaction_start queue_update".split()
)


class _Event(Camel):
    type: str = ""
    message: Raw = Raw()
    result: Raw = Raw()
    tool_call_id: str | None = None
    tool_name: str | None = None
    parent_tool_call_id: Any = None
    is_error: bool | None = None


def read_stream(path: Path, reading: Reading) -> Transcript:
    entries = Entries(path, reading)
    file, entries.transcript.form = entries.file, "stream"
    messages: list[Message] = []
    # A batch's results become messages only once all of its tools have ended, which a kill can prevent.
    ended: dict[str | None, _Event] = {}
    for event in file.records(_Event):
        if event.type in _DUPLICATES:
            continue
        if event.type == "tool_execution_end":
            if not event.parent_tool_call_id:
                ended[event.tool_call_id] = event
        elif event.type == "message_end" and _is_object(event.message):
            if message := file.decode(AgentMessage, event.message):
                if message.role == "toolResult":
                    ended.pop(message.tool_call_id, None)
                else:
                    messages += _results(ended, entries)
                messages += entries.message(message)
        elif event.type in ("compaction_end", "auto_compaction_end") and _is_object(event.result):
            if entry := file.decode(Entry, event.result):
                entry.type = "compaction"
                messages += entries.entry(entry)
        elif event.type == "session" and (entry := file.decode(Entry)):
            messages += entries.entry(entry)
        else:
            messages.append(entries.kept(event.type))
    return entries.finish(messages + _results(ended, entries))


def _results(ended: dict[str | None, _Event], entries: Entries) -> list[Message]:
    results = []
    for event in ended.values():
        message = entries.file.decode(AgentMessage, event.result or b"{}") or AgentMessage()
        message.role, message.is_error = "toolResult", event.is_error
        message.tool_call_id, message.tool_name = event.tool_call_id, event.tool_name
        results += entries.message(message)
    ended.clear()
    return results


def _is_object(text: Raw) -> bool:
    return bytes(memoryview(text)[:1]) == b"{"
