"""Claude Code: a session file with its subagents' files, or the stream that it prints."""

from pathlib import Path

from eatif.model.transcript import Transcript
from eatif.readers.claude_code import subagents
from eatif.readers.claude_code.detect import form_of
from eatif.readers.kit.reading import Log, Reading


def recognises(log: Log) -> bool:
    return form_of(log.head) is not None


def read(log: Log, reading: Reading) -> Transcript:
    form = form_of(log.head)
    if form == "stream" or (form is None and any("session_id" in line for line in log.head)):
        from eatif.readers.claude_code.stream import StreamReader

        return StreamReader(log.path, reading).read()
    return subagents.read_with_subagents(log.path, reading)


def parent_log(log: Log) -> Path | None:
    return subagents.parent_log(log)
