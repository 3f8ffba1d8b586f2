"""What `kimi -p --output-format stream-json` prints: chat messages between lines about the run."""

from pathlib import Path

from msgspec import Struct

from eatif.model.transcript import Response, ToolResult, Transcript
from eatif.readers.kimi_code.lines import Call
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.values import add_new


class _Line(Struct, gc=False):
    role: str = ""
    type: str = ""
    content: str | None = None
    tool_calls: list[Call] = []
    tool_call_id: str = ""
    version: str | None = None
    session_id: str | None = None


def read(path: Path, reading: Reading) -> Transcript:
    file, transcript = LogFile(path, reading, "kimi"), Transcript(form="stream")
    for line in file.records(_Line):
        if line.role == "assistant":
            calls = [call.neutral() for call in line.tool_calls]
            transcript.messages.append(
                Response(line.content or "", calls=calls or None, group=len(transcript.messages))
            )
        elif line.role == "tool":
            transcript.messages.append(
                ToolResult(line.tool_call_id, line.content, _reports_failure(line.content or ""))
            )
        elif line.type == "system.version":
            add_new(transcript.versions, line.version)
        elif line.type == "session.resume_hint":
            transcript.session_id = transcript.session_id or line.session_id
        else:
            transcript.messages.append(file.context(line.type))
    return transcript


def _reports_failure(output: str) -> bool:
    """The stream has no flag, and only the shell's failures have fixed words."""
    return output.rstrip().rpartition("\n")[2].startswith("Command failed with exit code: ")
