"""What `droid exec --output-format stream-json` prints."""

from pathlib import Path
from typing import Any

from msgspec import Struct, ValidationError, convert

from eatif.base.json_out import json_text
from eatif.model.transcript import Message, Record, RecordedTotals, Response, Spend, ToolCall, ToolResult, Transcript
from eatif.readers.dialects.anthropic import ApiUsage, Block
from eatif.readers.droid.prompts import user_messages
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.messages import stamped
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.values import arguments_of, timestamp_of


class _Event(Struct, gc=False):
    type: str = ""
    subtype: str | None = None
    id: str | None = None
    timestamp: str | float | None = None
    session_id: str | None = None
    sessionId: str | None = None
    cwd: str | None = None
    model: str | None = None
    reasoning_effort: str | None = None
    role: str | None = None
    text: str | None = None
    messageId: str | None = None
    toolCallId: str | None = None
    toolName: str | None = None
    toolId: str | None = None
    parameters: Any = None
    value: Any = None
    error: Any = None
    isError: bool | None = None
    message: Any = None
    finalText: str | None = None
    usage: ApiUsage | None = None


def read(path: Path, reading: Reading) -> Transcript:
    return _StreamReader(LogFile(path, reading, "droid")).read()


class _StreamReader:
    def __init__(self, file: LogFile) -> None:
        self._file = file
        self._transcript = Transcript(form="stream")
        self._effort: str | None = None
        self._latest: Response | None = None
        """The part that the next one continues, unless it names another message."""
        self._last_text = ""
        self._totals: dict[str | None, Spend] = {}

    def read(self) -> Transcript:
        transcript = self._transcript
        for event in self._file.records(_Event):
            transcript.session_id = transcript.session_id or event.session_id or event.sessionId
            messages = self._messages(event)
            for message in messages:
                if not isinstance(message, Record):
                    self._latest = message if isinstance(message, Response) else None
            transcript.messages += stamped(messages, timestamp_of(event.timestamp))
        if self._totals:
            transcript.recorded = RecordedTotals(list(self._totals.values()), use="totals")
        return transcript

    def _messages(self, event: _Event) -> list[Message]:
        call_id = event.toolCallId or event.id or ""
        match event.type:
            case "system" if event.subtype in (None, "init"):
                transcript, self._effort = self._transcript, event.reasoning_effort
                transcript.cwd, transcript.model = transcript.cwd or event.cwd, event.model or transcript.model
                return []
            case "message" if event.role == "user":
                self._last_text = ""
                return user_messages(event.text or "")
            case "message" if event.role == "assistant":
                self._last_text = event.text or self._last_text
                return [self._part(Response(event.text or ""), event.id)]
            case "reasoning":
                is_repeat = self._latest and (self._latest.group, self._latest.reasoning) == (event.id, event.text)
                return [] if is_repeat else [self._part(Response(reasoning=event.text), event.id)]
            case "tool_call":
                call = ToolCall(call_id, event.toolName or event.toolId or "", arguments_of(event.parameters))
                return [self._part(Response(calls=[call]), event.messageId)]
            case "tool_result":
                return [self._result(call_id, event)]
            case "completion":
                return self._completion(event)
        return [self._file.context(event.type, "nothing" if event.type == "error" else "anything")]

    def _part(self, part: Response, message_id: str | None) -> Response:
        part.group = message_id or (self._latest.group if self._latest else None)
        part.effort = self._effort
        return part

    def _result(self, call_id: str, event: _Event) -> ToolResult:
        value = event.error if event.value is None else event.value
        result = ToolResult(call_id, None if value is None else json_text(value), bool(event.isError or event.error))
        if isinstance(value, list) and (blocks := _as_blocks(value)):
            result.text, result.attachments = self._file.content(blocks)
        return result

    def _completion(self, event: _Event) -> list[Message]:
        if event.usage:  # a running total of its session
            session = event.session_id or event.sessionId
            self._totals[session] = Spend(event.usage.split(), self._transcript.model, summed=True)
        if not event.finalText or event.finalText.strip() == self._last_text.strip():
            return []
        return [Response(event.finalText, effort=self._effort)]


def _as_blocks(value: list[Any]) -> list[Block] | None:
    try:
        blocks = convert(value, list[Block])
    except ValidationError:
        return None
    return blocks if all(block.type in ("text", "image", "document") for block in blocks) else None
