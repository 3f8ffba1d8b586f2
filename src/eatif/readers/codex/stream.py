"""What `codex exec --json` prints: what the tools did, and running totals. It has no prompts, model or times."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from eatif.base.json_out import json_text
from eatif.model.transcript import FileChange, Record, RecordedTotals, Response, Spend, ToolCall, ToolResult, Transcript
from eatif.readers.codex.lines import Tokens
from eatif.readers.dialects.anthropic import Block
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.values import arguments_of, record_kind

_ARGUMENTS = {
    "command_execution": ("command",),
    "file_change": ("changes",),
    "web_search": ("query", "action"),
    "todo_list": ("items",),
    "collab_tool_call": ("prompt", "receiver_thread_ids"),
    "mcp_tool_call": (),
}


class _InputDetails(Struct):
    cached_tokens: int | None = None


class _Tokens(Tokens):
    input_tokens_details: _InputDetails | None = None


class _McpResult(Struct):
    content: list[Block] | None = None
    structured_content: Any = None


class _Item(Struct):
    id: str = ""
    type: str = ""
    item_type: str = ""
    """The first name of `type`."""
    text: str | None = None
    message: str | None = None
    status: str | None = None
    command: Any = None
    aggregated_output: str | None = None
    exit_code: int | None = None
    changes: list[dict[str, Any]] | None = None
    server: str | None = None
    tool: str | None = None
    arguments: Any = None
    result: _McpResult | str | None = None
    error: Any = None
    query: Any = None
    action: Any = None
    items: Any = None
    prompt: Any = None
    receiver_thread_ids: Any = None
    agents_states: Any = None


class _Event(Struct):
    type: str = ""
    thread_id: str | None = None
    session_id: str | None = None
    item: _Item | None = None
    usage: _Tokens | None = None
    message: Any = None
    error: Any = None


def read_stream(path: Path, reading: Reading) -> Transcript:
    return _StreamReader(path, reading).read()


class _StreamReader:
    def __init__(self, path: Path, reading: Reading) -> None:
        self._file = LogFile(path, reading, "codex")
        self._transcript = Transcript(form="stream")
        self._messages = self._transcript.messages
        self._started: dict[str, ToolCall] = {}
        self._total = Tokens()
        self._totals: dict[str | None, Tokens] = {}
        self._turns: list[Spend] = []

    def read(self) -> Transcript:
        transcript = self._transcript
        for event in self._file.records(_Event):
            if event.type in ("thread.started", "session.created"):
                transcript.session_id = event.thread_id or event.session_id
                self._started = {}  # item ids start again in each run
            elif event.type == "turn.started":
                self._end_response()
            elif event.type == "turn.completed":
                self._add_usage(event.usage)
            elif event.type in ("error", "turn.failed"):
                self._messages.append(Record(record_kind("codex", event.type), _reason(event), "nothing"))
            elif not (event.item and self._item(event.item, event.type)):
                name = event.item.type if event.item else event.type
                self._messages.append(self._file.context(name, "anything"))
        if self._turns:
            transcript.recorded = RecordedTotals(self._turns, use="totals")
        return transcript

    def _end_response(self) -> None:
        """No prompt stands between two turns to keep their responses apart."""
        for message in reversed(self._messages):
            if isinstance(message, ToolResult) or (isinstance(message, Response) and message.group):
                break
            if isinstance(message, Response):
                message.group = self._file.line

    def _add_usage(self, tokens: _Tokens | None) -> None:
        """A total runs on through a resume, and into a fork, which has a new id. One that fell has started again."""
        if tokens is None:
            return
        if tokens.input_tokens_details and tokens.cached_input_tokens is None:
            tokens.cached_input_tokens = tokens.input_tokens_details.cached_tokens
        thread_id = self._transcript.session_id
        usage = tokens.since(self._totals.get(thread_id, self._total))
        if usage and self._totals and thread_id not in self._totals:
            self._transcript.notes = ["The stream holds several threads; each is counted as a fork of the one before."]
        self._turns.append(Spend(usage or tokens.split(), kind="turn", summed=True))
        self._total = self._totals[thread_id] = tokens

    def _item(self, item: _Item, event: str) -> bool:
        """Whether the item is of a known kind."""
        kind = item.type = item.type or item.item_type
        if kind in _ARGUMENTS:
            self._tool(item, event)
        elif kind not in ("agent_message", "assistant_message", "reasoning", "error"):
            return False
        elif event != "item.completed":
            pass
        elif kind == "error":  # often only a warning
            self._messages.append(Record("codex_warning", item.message, "nothing"))
        else:
            self._messages.append(Response(reasoning=item.text) if kind == "reasoning" else Response(item.text or ""))
        return True

    def _tool(self, item: _Item, event: str) -> None:
        is_complete = event == "item.completed"
        call = self._started.pop(item.id, None)
        # The plan is one item for the whole turn, and each update of it is a call.
        is_plan = item.type == "todo_list"
        if is_plan and is_complete and call:
            return
        if call is None or is_plan:
            call = ToolCall(item.id, item.tool or item.type, {}, mcp_server=item.server)
            self._messages.append(Response(calls=[call]))
        given = {key: value for key in _ARGUMENTS[item.type] if (value := getattr(item, key)) is not None}
        call.arguments = arguments_of(given or item.arguments)
        if item.type == "collab_tool_call":
            call.category = "task"
        if not is_complete:
            self._started[item.id] = call
        if is_complete or is_plan:
            self._messages.append(self._result(item))

    def _result(self, item: _Item) -> ToolResult:
        failed = bool(item.exit_code or item.error) or item.status in ("failed", "declined")
        result = ToolResult(item.id, item.aggregated_output, failed)
        if item.error:
            result.text = _reason(item)
        elif isinstance(item.result, _McpResult) and item.result.content:
            result.text, result.attachments = self._file.content(item.result.content)
        elif said := getattr(item.result, "structured_content", item.result) or item.agents_states:
            result.text = json_text(said)
        if item.changes and not failed:
            result.changes = [
                FileChange(json_text(change["path"]), None, None) for change in item.changes if "path" in change
            ]
        return result


def _reason(holder: _Event | _Item) -> str:
    error = holder.error or holder.message or ""
    return json_text(error.get("message", error) if isinstance(error, dict) else error)
