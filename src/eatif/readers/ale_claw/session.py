"""One transcript.jsonl, of the main agent or of a subagent, to a Transcript."""

import re
from pathlib import Path
from typing import Any

from msgspec import Struct

from eatif.model.media import read_beside
from eatif.model.transcript import (
    Attachment,
    Compaction,
    Delegation,
    Message,
    Prompt,
    Response,
    Retained,
    ToolCall,
    ToolResult,
    Transcript,
    Usage,
)
from eatif.readers.dialects.anthropic import Block
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.messages import stamped
from eatif.readers.kit.values import arguments_of

_SCREENSHOT = re.compile(r"[^\n]{0,4096}[/\\]([^/\\\n]+)[/\\](turn_\d+)[/\\]([\w.-]+\.png)")
# Tools report a failure in their output, as a Python literal or as JSON.
_FAILURE = re.compile(r"""\{\s*["'](?:success["']: [Ff]alse|error["']: ["']|status["']: ["']error)|Error:""")
_NUDGE = "Please continue: emit your next tool call"


class _Url(Struct, gc=False):
    url: str | None = None


class Part(Block, gc=False):
    arguments: Any = None
    action: Any = None
    actions: Any = None
    image_url: _Url | str | None = None

    def as_block(self) -> Block:
        url = self.image_url.url if isinstance(self.image_url, _Url) else self.image_url
        return Block("image", data=url) if url else self


class _Usage(Struct, gc=False):
    input: int = 0
    output: int = 0
    cost: float | None = None


class _Message(Struct, gc=False):
    role: str = ""
    content: str | list[Part] | None = None
    usage: _Usage | None = None
    stopReason: str | None = None


class _Line(Struct, gc=False):
    type: str = ""
    id: str | None = None
    timestamp: str | None = None
    task_id: str | None = None
    model: str | None = None
    summary: str | None = None
    firstKeptEntryId: str | None = None
    message: _Message | None = None
    actions: list[str] | None = None
    tool_calls: list[Part] | None = None


class SessionReader:
    def __init__(self, file: LogFile, trajectories: Path | None, *, is_subagent: bool) -> None:
        self._file = file
        self._trajectories = trajectories
        self._transcript = Transcript(is_subagent=is_subagent)
        self._model: str | None = None
        self._running = _Usage()

    def read(self, *, optional: bool = False) -> Transcript:
        transcript = self._transcript
        for position, line in enumerate(self._file.records(_Line, optional=optional)):
            transcript.messages += stamped(self._messages(line, position), line.timestamp, line.id)
        transcript.model = self._model
        return transcript

    def _messages(self, line: _Line, position: int) -> list[Message]:
        match line.type:
            case "session":
                self._transcript.session_id = self._transcript.session_id or line.task_id
                self._model = line.model or self._model
                return []
            case "compaction":  # a subagent finds that id by a position in another list, so it may be wrong
                unknown = self._transcript.is_subagent or not line.firstKeptEntryId
                return [Compaction(line.summary, Retained(line.firstKeptEntryId, unknown=unknown))]
            case "turn":  # all that a GUI subagent writes
                calls = [_call(part) for part in line.tool_calls or ()]
                return [Response("\n".join(line.actions or ()), calls=calls or None, group=position)]
            case "message" if (message := line.message) and message.role in ("assistant", "user", "tool"):
                parts = [Part("text", message.content)] if isinstance(message.content, str) else message.content or []
                if message.role == "assistant":
                    return [self._response(message, parts, position)]
                results: list[Message] = [self._result(part) for part in parts if part.type == "tool_result"]
                others = [part.as_block() for part in parts if part.type != "tool_result"]
                return [*results, self._user(others)] if others else results
        return [self._file.context("" if line.type == "message" else line.type)]

    def _response(self, message: _Message, parts: list[Part], position: int) -> Response:
        calls = [_call(part) for part in parts if part.type in ("function_call", "computer_call")]
        reasoning = "\n\n".join(part.thinking for part in parts if part.thinking)
        rest = [part for part in parts if part.type not in ("function_call", "computer_call", "thinking")]
        text, attachments = self._file.content(rest)
        response = Response(text, reasoning or None, calls or None, model=self._model, group=position)
        response.stop_reason, response.attachments = message.stopReason, attachments
        if (usage := message.usage) and (usage.input or usage.output):
            # A subagent writes its running total on each message.
            before = self._running if self._transcript.is_subagent else _Usage()
            if usage.input < before.input or usage.output < before.output:
                before = _Usage()
            response.usage = Usage(usage.input - before.input, output=usage.output - before.output)
            response.usage.cost_usd = usage.cost or None  # without cache counts, an estimate would be far too high
            self._running = usage
        return response

    def _result(self, part: Part) -> ToolResult:
        result = self._file.result(part)
        if screenshot := self._screenshot(result.text or ""):
            result.text, result.attachments = None if screenshot.sha256 else result.text, [screenshot]
        elif part.is_error is None:
            result.is_error = bool(_FAILURE.match(result.text or ""))
        return result

    def _user(self, blocks: list[Block]) -> Message:
        text, attachments = self._file.content(blocks)
        if screenshot := self._screenshot(text):
            return Prompt("" if screenshot.sha256 else text, False, "tool", [screenshot])
        if self._transcript.is_subagent:
            return Prompt(text, False, "agent", attachments)
        if report := re.match(r"\[Subagent Result\] task: (.*)", text):
            return Delegation(text, "subagent_result", report[1][:200])
        if attachments and self._transcript.messages:  # the screen as a GUI subagent left it
            return Prompt(text, False, "tool", attachments)
        return Prompt(text, not text.startswith(_NUDGE), attachments=attachments)

    def _screenshot(self, text: str) -> Attachment | None:
        """The log has the path on the machine that ran it. The file is sought in the run's own folder only."""
        match = _SCREENSHOT.fullmatch(text) if text.endswith(".png") and len(text) < 4096 else None
        if match is None:
            return None
        data = read_beside(self._trajectories, "/".join(match.groups())) if self._trajectories else None
        return (
            self._file.reading.media.attach(data, "image/png", match[3]) if data else Attachment(match[3], "image/png")
        )


def _call(part: Part) -> ToolCall:
    if part.type != "computer_call":
        return ToolCall(part.id or "", part.name or "", arguments_of(part.arguments))
    return ToolCall(part.id or "", "computer", arguments_of(part.action or {"actions": part.actions}))
