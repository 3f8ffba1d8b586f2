"""The two forms that hold a part on each line: the stream of `run --format json`, and rows copied from the database."""

from pathlib import Path
from typing import Any

from msgspec import field

from eatif.base.json_out import json_text
from eatif.model.transcript import Transcript
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.reading import Reading
from eatif.readers.opencode.conversation import Conversation
from eatif.readers.opencode.records import Entry, Info, Part, Session, Shape, Time


class _Event(Shape):
    type: str = ""
    timestamp: float | None = None
    sessionID: str | None = None
    part: Part | None = None
    error: Any = None


class _Row(Part):
    role: str = field(default="", name="_role")
    cwd: str | None = field(default=None, name="_cwd")
    written: float | None = field(default=None, name="_ts")
    model: str | None = field(default=None, name="_model")
    message_error: Any = field(default=None, name="_error")


def read_stream(path: Path, reading: Reading) -> Transcript:
    """Several runs may follow one another. The conversation takes the id of the last."""
    session = Session()
    entries: list[Entry] = []
    by_message: dict[str | None, Entry] = {}
    positions: dict[tuple[str | None, ...], int] = {}
    file = LogFile(path, reading, "opencode")
    for event in file.records(_Event):
        session.id = event.sessionID or session.id
        part, time = event.part, Time(event.timestamp)
        if part is None:
            info = Info(role="assistant" if event.error else event.type, time=time, error=event.error)
            parts = [] if event.error else [Part(type="text", text=json_text(file.fields()))]
            entries.append(Entry(info, parts, file.line))
            continue
        entry = by_message.get(part.messageID)
        if entry is None:
            # Only the prompt that follows shows that a response was a summary.
            if part.continues_compaction and entries and not any(other.tool for other in entries[-1].parts):
                entries[-1].info.summary = True
            role = "user" if part.synthetic else "assistant"
            entry = by_message[part.messageID] = Entry(Info(part.messageID, role, time), [], file.line)
            entries.append(entry)
        # A part is printed again whenever it changes.
        identity = (part.messageID, part.id, part.type, part.callID)
        if part.id and identity in positions:
            entry.parts[positions[identity]] = part
        else:
            positions[identity] = len(entry.parts)
            entry.parts.append(part)
    return Conversation(session, path, reading).read(entries)


def read_rows(path: Path, reading: Reading) -> Transcript:
    """Rows have no ids. A response begins with its step, and only a prompt's rows name the model."""
    session = Session()
    entries: list[Entry] = []
    model = None
    for number, row, _ in reading.records(path, _Row):
        session.directory = session.directory or row.cwd
        model = row.model or model
        last = entries[-1] if entries else None
        if last is None or _begins_message(row, last):
            asked_for_summary = last is not None and any(part.type == "compaction" for part in last.parts)
            info = Info(role=row.role, time=Time(row.written), modelID=model, summary=asked_for_summary)
            entries.append(last := Entry(info, [], number))
        last.info.error = row.message_error or last.info.error
        if row.type:
            last.parts.append(row)
    return Conversation(session, path, reading).read(entries)


def _begins_message(row: _Row, last: Entry) -> bool:
    if row.role != last.info.role or row.type in ("step-start", "compaction"):
        return True
    is_typed = row.role == "user" and row.type == "text" and not row.synthetic
    return is_typed and any(part.type == "text" and not part.synthetic for part in last.parts)
