"""What superagent-ai's `grok --format json` prints."""

from pathlib import Path
from typing import Any

from msgspec import Struct, field

from eatif.base.footprint import is_file
from eatif.base.json_in import read_document
from eatif.base.json_out import json_text
from eatif.base.times import iso_time
from eatif.model.transcript import FileChange, Message, Prompt, Response, ToolCall, ToolResult, Transcript, Usage
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.messages import stamped
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.values import Camel, arguments_of

TICKS_PER_USD = 10**10


class _Function(Struct, gc=False):
    name: str = ""
    arguments: Any = None


class _Call(Struct, gc=False):
    id: str = ""
    function: _Function = field(default_factory=_Function)


class _Diff(Camel):
    file_path: str | None = None
    additions: int = 0
    removals: int = 0


class _Outcome(Struct, gc=False):
    success: bool | None = None
    output: Any = None
    error: Any = None
    diff: _Diff | None = None


class _Timing(Camel):
    started_at: float | None = None


class _Usage(Camel):
    input_tokens: int | None = None
    output_tokens: int | None = None
    cost_usd_ticks: float | None = None


class _Event(Camel):
    type: str = ""
    session_id: str | None = field(default=None, name="sessionID")
    step_number: int | None = None
    timestamp: float | None = None
    text: str | None = None
    tool_call: _Call | None = None
    tool_result: _Outcome | None = None
    timing: _Timing | None = None
    finish_reason: str | None = None
    usage: _Usage | None = None


def read(path: Path, reading: Reading) -> Transcript:
    file, transcript = LogFile(path, reading, "grok"), Transcript(form="stream", messages=_prompt(path, reading))
    step, number, is_finished = 0, None, False
    for event in file.records(_Event):
        transcript.session_id = transcript.session_id or event.session_id
        # A tool's line can follow the finish of its step, and then has that step's number.
        is_late = event.step_number is not None and event.step_number == number
        if event.type == "step_start" or (is_finished and not is_late):
            step, number, is_finished = step + 1, event.step_number, False
        is_finished |= event.type == "step_finish"
        transcript.messages += stamped(_messages(event, step, file), iso_time(event.timestamp))
    return transcript


def _prompt(path: Path, reading: Reading) -> list[Message]:
    """The stream does not echo its prompt, but ALE keeps it beside the stream."""
    beside = path.with_name("prompt.txt")
    if path.name != "transcript.jsonl" or not is_file(beside):
        return []
    reading.paths[beside] = None
    return [Prompt(read_document(beside).decode(errors="replace"), True)]


def _messages(event: _Event, step: int, file: LogFile) -> list[Message]:
    match event.type:
        case "step_start":
            return []
        case "text":
            return [Response(event.text or "", group=step)]
        case "tool_use" if given := event.tool_call:
            call = ToolCall(given.id, given.function.name, arguments_of(given.function.arguments))
            call.started_at = iso_time(event.timing.started_at) if event.timing else None
            response = Response(calls=[call], group=step)
            return [response, _result(call.id, event.tool_result)] if event.tool_result else [response]
        case "step_finish":
            response, counts = Response(group=step, stop_reason=event.finish_reason), event.usage
            if counts and (counts.input_tokens or counts.output_tokens):
                response.usage = Usage(counts.input_tokens or 0, output=counts.output_tokens or 0)
                response.usage.cost_usd = counts.cost_usd_ticks / TICKS_PER_USD if counts.cost_usd_ticks else None
            return [response]
    return [file.context(event.type, "nothing" if event.type == "error" else "anything")]


def _result(call_id: str, outcome: _Outcome) -> ToolResult:
    texts = dict.fromkeys(json_text(value) for value in (outcome.output, outcome.error) if value not in (None, ""))
    result = ToolResult(call_id, "\n".join(texts), outcome.success is False)
    if diff := outcome.diff:
        result.changes = [FileChange(diff.file_path, max(diff.additions, 0), max(diff.removals, 0))]
    return result
