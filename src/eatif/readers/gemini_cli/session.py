"""One session file, or one subagent's file, to a Transcript."""

import re
from pathlib import Path

from eatif.model.transcript import MemoryFile, Record, Transcript
from eatif.readers.gemini_cli.history import History
from eatif.readers.gemini_cli.lines import Entry, Header, Line
from eatif.readers.gemini_cli.turns import Turns
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.messages import unused_spend
from eatif.readers.kit.reading import Reading


def read_session(path: Path, reading: Reading, *, optional: bool = False) -> tuple[Transcript, dict[str, str | None]]:
    """The conversation, and the type of each subagent that it started."""
    transcript, history = Transcript(), History()
    file = LogFile(path, reading, "gemini")
    for line in file.records(Line, optional=optional):
        number = file.line
        if line.rewind_to is not None:
            marker = Entry(f"rewind-{number}", "rewind", content=f"Turns were rewound at line {number}.")
            if not history.rewind(line.rewind_to, marker):
                file.warn("broken-chain", "the rewind names no earlier message; all turns are kept")
        elif line.patch:
            history.patch(line.patch)
        elif line.set:
            _apply(line.set, number, transcript, history)
            if line.set.session_id:
                history.restart()
        elif line.session_id or line.messages is not None:
            _apply(line, number, transcript, history)
        elif line.type:
            history.write(_key(line, f"line-{number}"), line)
        else:
            history.write(f"line-{number}", Entry(type="record", content=file.context("").text))

    turns = Turns(history, reading.media, is_subagent=transcript.is_subagent)
    transcript.messages = turns.of(history.entries.values())
    transcript.off_step = [spend for cut in history.rewound for spend in unused_spend(turns.of(cut), "rewound")]
    _read_context(transcript)
    return transcript, turns.agent_types


def _key(entry: Entry, fallback: str) -> str:
    entry.id = entry.id or fallback
    return entry.id


def _apply(header: Header, number: int | None, transcript: Transcript, history: History) -> None:
    transcript.session_id = header.session_id or transcript.session_id
    transcript.is_subagent |= header.kind == "subagent"
    if header.directories and not transcript.cwd:
        transcript.cwd = header.directories[0]
    if header.summary and not transcript.is_subagent:  # a subagent's summary is its answer
        transcript.title = header.summary
    if header.messages is not None:
        history.snapshot([(_key(entry, f"line-{number}-{i}"), entry) for i, entry in enumerate(header.messages)])


def _read_context(transcript: Transcript) -> None:
    """The folder and the memory files are named only in the text that opens the chat."""
    memory: dict[str, MemoryFile] = {}
    for message in transcript.messages:
        if isinstance(message, Record) and message.kind == "gemini_session_context" and message.text:
            pattern = r"(?:Workspace Directories:\*\*\s+- |working in the directory: )(.+)"
            if folder := re.search(pattern, message.text):
                transcript.cwd = transcript.cwd or folder[1]
            scope = None
            for match in re.finditer(r"(?m)^<(\w+)_context>$|^--- Context from: (.+) ---$", message.text):
                if match[2]:
                    memory.setdefault(match[2], MemoryFile(match[2], scope, "session_context"))
                elif match[1] != "loaded":
                    scope = "user" if match[1] == "global" else match[1]
    transcript.memory = list(memory.values())
