"""What `gemini` prints with `--output-format stream-json` or `json`, to a Transcript. ALE's fork adds to it."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from eatif.base.json_out import json_text
from eatif.model.transcript import Attachment, Message, Response, ToolCall, ToolResult, Transcript, Usage
from eatif.readers.dialects import genai
from eatif.readers.dialects.genai_usage import usage_of, usage_of_totals
from eatif.readers.gemini_cli.prompts import user_messages
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.run_totals import ByModel, RunTotals
from eatif.readers.kit.streams import Pieces
from eatif.readers.kit.values import arguments_of, mcp_server_of


class Counts(Struct):
    """Versions name the same counts differently."""

    input_tokens: int | None = None
    inputTokens: int | None = None
    prompt: int | None = None
    input: int | None = None
    """The fresh part, in the versions that have one of the three above."""
    output_tokens: int | None = None
    outputTokens: int | None = None
    candidates: int | None = None
    cached: int | None = None
    cachedInputTokens: int | None = None
    thoughts: int | None = None
    tool: int | None = None
    total_tokens: int | None = None
    totalTokens: int | None = None
    total: int | None = None
    tokens: "Counts | None" = None
    models: "dict[str, Counts]" = {}

    def usage(self) -> Usage:
        if self.tokens:
            return self.tokens.usage()
        prompt = self.input_tokens or self.inputTokens or self.prompt or self.input or 0
        cached = self.cached or self.cachedInputTokens or 0
        output = self.output_tokens or self.outputTokens or self.candidates or 0
        total = self.total_tokens or self.totalTokens or self.total or 0
        if self.thoughts is None:
            return usage_of_totals(prompt + (self.tool or 0), cached, output, total)
        return usage_of(prompt, cached, output, self.thoughts, self.tool or 0, total)


class MediaItem(Struct):
    mime_type: str | None = None
    data: str | None = None
    uri: str | None = None


class Failure(Struct):
    message: str | None = None


class Event(Struct, gc=False):
    type: str = ""
    timestamp: str | None = None
    session_id: str | None = None
    model: str | None = None
    role: str | None = None
    content: str | None = None
    delta: bool | None = None
    messageType: str | None = None
    tool_id: str = ""
    tool_name: str = ""
    parameters: Any = None
    status: str | None = None
    output: Any = None
    error: Failure | str | None = None
    media: list[MediaItem] | None = None
    response: str | None = None
    stats: Counts | None = None


class StreamReader:
    def __init__(self, path: Path, reading: Reading) -> None:
        self._file = LogFile(path, reading, "gemini")
        self._media = reading.media
        self._transcript = Transcript(form="stream")
        self._totals = RunTotals()
        self._pieces = Pieces()
        self._model: str | None = None
        self._responses: list[Response] = []
        """Those of the current run."""

    def read(self) -> Transcript:
        transcript = self._transcript
        for event in self._file.records(Event):
            transcript.session_id = event.session_id or transcript.session_id
            if event.type == "message" and event.role != "user":
                self._add_piece(event)
                continue
            self._end_text()
            for message in self._messages(event):
                message.timestamp = event.timestamp
                self._add(message)
        self._end_text()
        self._totals.record(transcript, self._file)
        return transcript

    def _add(self, message: Message) -> None:
        if isinstance(message, Response):
            message.model = self._model
            self._responses.append(message)
            self._totals.saw(None, message)
        self._transcript.messages.append(message)

    def _add_piece(self, event: Event) -> None:
        is_thought = event.messageType == "thinking"
        pieces = self._pieces.reasoning if is_thought else self._pieces.text
        if not event.delta and "".join(pieces) == event.content:  # the whole, after its pieces
            pieces.clear()
        self._pieces.add(event.timestamp, *((None, event.content) if is_thought else (event.content, None)))
        if not event.delta:
            self._end_text()

    def _end_text(self) -> None:
        if response := self._pieces.take():
            self._add(response)

    def _messages(self, event: Event) -> list[Message]:
        if event.type == "message":
            return list(user_messages([genai.Part(event.content)], None, "user"))
        if event.type == "tool_use":
            name, arguments = event.tool_name, arguments_of(event.parameters)
            return [Response(calls=[ToolCall(event.tool_id, name, arguments, mcp_server=mcp_server_of(name))])]
        if event.type == "tool_result":
            return [self._result(event)]
        if event.type == "init":
            self._totals.start_run()
            self._model = self._transcript.model = event.model
            self._responses = []
            return []
        if event.type == "result" or (not event.type and event.stats):
            self._close_run(event)
            return [self._file.context("result", "tool_output", self._file.fields("response", "stats"))]
        return [self._file.context(event.type, "tool_output" if event.type == "error" else "anything")]

    def _result(self, event: Event) -> ToolResult:
        error = event.error.message if isinstance(event.error, Failure) else event.error
        output = None if event.output is None else json_text(event.output)
        if error and error not in (output or ""):
            output = f"{output}\n{error}" if output else error
        attachments = [self._attachment(item) for item in event.media or ()]
        return ToolResult(
            event.tool_id, output, event.status == "error" or bool(error), attachments=attachments or None
        )

    def _attachment(self, item: MediaItem) -> Attachment:
        data = item.data or item.uri or ""
        if item.data or data.startswith(("data:", "http://", "https://")):
            return self._media.attach(data, item.mime_type)
        return Attachment(item.uri, item.mime_type)

    def _close_run(self, event: Event) -> None:
        if event.response and not any(response.text for response in self._responses):
            self._add(Response(event.response, group=len(self._transcript.messages), timestamp=event.timestamp))
        stats = event.stats or Counts()
        # The same figures stand for the run, for each model and for each of its roles.
        usages: ByModel = {model: counts.usage() for model, counts in stats.models.items()}
        usages = {model: usage for model, usage in usages.items() if usage.prompt or usage.output}
        if usages and self._model not in usages:  # an alias such as auto, which leaves the choice to a router
            self._transcript.model = max(usages, key=lambda model: usages[model].prompt)
            for response in self._responses:
                response.model = self._transcript.model
        if event.stats:
            self._totals.add(usages or {self._model: stats.usage()})
        self._responses = []
