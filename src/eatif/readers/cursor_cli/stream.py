"""What `cursor-agent -p` prints with `--output-format stream-json` or `json`, to a Transcript."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from eatif.base.times import iso_time
from eatif.model.transcript import Message, Prompt, Response, ToolCall, Transcript, Usage
from eatif.readers.cursor_cli.calls import Invocation
from eatif.readers.dialects.anthropic import ApiMessage, response_of
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.run_totals import RunTotals
from eatif.readers.kit.streams import Pieces


class Counts(Struct):
    inputTokens: int = 0
    """Fresh input only."""
    cacheReadTokens: int = 0
    cacheWriteTokens: int = 0
    outputTokens: int = 0
    reasoningTokens: int | None = None

    def usage(self) -> Usage:
        return Usage(
            self.inputTokens, self.cacheReadTokens, self.cacheWriteTokens, self.outputTokens, self.reasoningTokens
        )


class Event(Struct, gc=False):
    type: str = ""
    subtype: str | None = None
    session_id: str | None = None
    timestamp_ms: float | None = None
    model_call_id: str | None = None
    message: ApiMessage | str | None = None
    text: str | None = None
    call_id: str | None = None
    tool_call: dict[str, Any] | None = None
    cwd: str | None = None
    model: str | None = None
    permissionMode: str | None = None
    result: str | None = None
    is_error: bool | None = None
    usage: Counts | None = None
    total_cost_usd: float | None = None


class StreamReader:
    def __init__(self, path: Path, reading: Reading) -> None:
        self._file = LogFile(path, reading, "cursor")
        self._media = reading.media
        self._transcript = Transcript(form="stream")
        self._totals = RunTotals()
        self._pieces = Pieces()
        self._partial: list[str] = []
        """With --stream-partial-output, the pieces of a text that is then printed whole."""
        self._started: dict[str, ToolCall] = {}
        self._init = Event()
        self._has_response = False

    def read(self) -> Transcript:
        transcript = self._transcript
        for event in self._file.records(Event):
            transcript.session_id = event.session_id or transcript.session_id
            if event.type == "thinking":
                ending = "\n\n" if event.subtype == "completed" else None
                self._pieces.add(iso_time(event.timestamp_ms), reasoning=event.text or ending)
            elif event.type == "assistant" and isinstance(event.message, ApiMessage):
                self._text(event, event.message)
            elif event.type == "tool_call" and event.tool_call:
                self._tool_call(event, event.tool_call)
            else:
                self._other(event)
        self._end_text()
        self._totals.record(transcript, self._file)
        return transcript

    def _add(self, message: Message, event: Event) -> None:
        message.timestamp = message.timestamp or iso_time(event.timestamp_ms)
        if isinstance(message, Response):
            message.request_id, message.model = event.model_call_id, self._init.model
            message.permission_mode = self._init.permissionMode
            self._has_response = True
            self._totals.saw(None, message)
        self._transcript.messages.append(message)

    def _text(self, event: Event, message: ApiMessage) -> None:
        part, _ = response_of(message, self._media, self._file.unknown_block)
        self._pieces.add(iso_time(event.timestamp_ms), reasoning=part.reasoning)
        if event.timestamp_ms and not event.model_call_id:
            self._partial.append(part.text)
            return
        pieces, self._partial = "".join(self._partial), []
        self._pieces.add(None, part.text if pieces.strip() in part.text else pieces + part.text)
        if event.model_call_id:
            self._end_text(event)
        if part.calls:
            self._end_text(event)
            self._add(Response(calls=part.calls), event)

    def _end_text(self, event: Event | None = None) -> None:
        """Thinking names no model call. It belongs to the call of the next text or tool."""
        self._pieces.add(None, "".join(self._partial))
        self._partial = []
        if response := self._pieces.take():
            self._add(response, event or Event())

    def _tool_call(self, event: Event, wrapper: dict[str, Any]) -> None:
        call_id = event.call_id or str(wrapper.get("toolCallId") or "")
        invocation = Invocation(call_id, wrapper)
        call = invocation.call()
        if started := self._started.get(call_id):
            started.arguments = call.arguments or started.arguments  # they can be streamed after the start
        else:
            self._end_text(event)
            self._add(Response(calls=[call]), event)
            self._started[call_id] = call
        if event.subtype == "completed":
            del self._started[call_id]
            self._add(invocation.result(self._media), event)
            self._transcript.subagents += filter(None, [invocation.subagent(self._media)])

    def _other(self, event: Event) -> None:
        if event.type in ("user", "result") or event.subtype == "init":
            self._end_text()
        if event.type == "user" and isinstance(event.message, ApiMessage):
            results, prompt, attachments = self._file.user_content(event.message.content)
            self._transcript.messages += results
            if prompt or attachments:
                self._add(Prompt(prompt, True, attachments=attachments), event)
        elif event.type == "system" and event.subtype == "init":
            self._totals.start_run()
            self._init, self._has_response, self._started = event, False, {}
            self._transcript.model, self._transcript.cwd = event.model, self._transcript.cwd or event.cwd
        elif event.type == "result":
            self._close_run(event)
        else:
            self._add(self._file.context(event.type, "anything"), event)

    def _close_run(self, event: Event) -> None:
        if event.result and not event.is_error and not self._has_response:  # all that `--output-format json` prints
            self._add(Response(event.result, group=len(self._transcript.messages)), event)
        self._totals.add({self._init.model: event.usage.usage()} if event.usage else {}, event.total_cost_usd)
        self._has_response = False
        self._add(
            self._file.context("result", "tool_output", self._file.fields("usage", "" if event.is_error else "result")),
            event,
        )
