"""An entry of a session, or a message of the stream, to the messages that it stands for."""

import re
from pathlib import Path
from typing import Any

from eatif.base.json_out import json_text
from eatif.base.times import instant
from eatif.model.edits import changes_in, marked_lines, unified_diff_counts
from eatif.model.transcript import (
    Compaction,
    FileChange,
    MemoryFile,
    Message,
    Prompt,
    Quotes,
    Record,
    RecordedTotals,
    Response,
    Retained,
    Spend,
    SystemPrompt,
    ToolCall,
    ToolResult,
    Transcript,
)
from eatif.readers.dialects.anthropic import blocks_of
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.values import arguments_of, function_definition, record_kind, timestamp_of
from eatif.readers.pi.lines import AgentMessage, Block, Details, Entry, Tokens

_QUOTE_NOTHING = ("label", "model-snapshot", "auto_retry_start", "auto_retry_end")
_SHORTEST_UNIQUE_ID = 16


class Entries:
    """OpenClaw extends `assistant`, `result`, `user` and `notice`."""

    prefix = "pi"

    def __init__(self, path: Path, reading: Reading) -> None:
        self.transcript = Transcript()
        self.file = LogFile(path, reading, self.prefix)
        self._forked_at = 0.0
        self._model: str | None = None
        self._provider: str | None = None
        self._effort: str | None = None
        self._tools: dict[str, dict[str, Any]] = {}
        self._memory: dict[str, MemoryFile] = {}
        self._costs: dict[object, float | None] = {}

    def entry(self, entry: Entry) -> list[Message]:
        timestamp = timestamp_of(entry.timestamp)
        if entry.type == "message" and entry.message:
            return self.message(entry.message, timestamp, entry.id)
        if entry.usage:  # of a summary, or of a request that only keeps the cache warm
            model, provider = entry.model or self._model, entry.provider or self._provider
            self._spent(entry.usage, entry.kind or entry.type, timestamp, model, provider)
        return self._stamped(self.notice(entry), timestamp, entry.id)

    def message(self, message: AgentMessage, timestamp: str | None = None, uuid: str | None = None) -> list[Message]:
        timestamp, role = timestamp or timestamp_of(message.timestamp), message.role
        messages: list[Message]
        if role == "assistant":
            messages = self.assistant(message)
        elif role == "toolResult":
            messages = [self.result(message)]
            if message.usage:
                self._spent(message.usage, "tool", timestamp)
        elif role == "user":
            messages = self.user(message)
        elif role == "system":
            messages = self._system(message)
        elif role == "bashExecution":
            messages = [self.record("user_shell_command", f"$ {message.command}\n{message.output or ''}", role="user")]
        else:
            said = self.file.content(message.content)[0] or message.summary
            messages = [self.record(message.custom_type or role, said, "anything")]
        return self._stamped(messages, timestamp, uuid)

    def finish(self, messages: list[Message]) -> Transcript:
        transcript = self.transcript
        transcript.messages, transcript.tool_definitions = messages, list(self._tools.values())
        transcript.memory, transcript.model = list(self._memory.values()), self._model
        responses = [message for message in messages if isinstance(message, Response)]
        ids: set[str | None] = set()
        for response in responses:
            if response.message_id in ids:  # some gateways give every response the same one
                response.message_id = None
            ids.add(response.message_id)
        costs = [self._costs[response.group] for response in responses if response.usage]
        if costs and all(costs):
            transcript.recorded = RecordedTotals([], round(sum(filter(None, costs)), 6))
        return transcript

    def kept(self, name: str) -> Record:
        """The current record as a context entry."""
        rest = self.file.fields()
        is_extensions = rest.pop("customType", None)  # its figures may restate the session's
        text = json_text(rest) if rest else None
        if text and not is_extensions:
            self.file.check_for_usage(name, text)
        return self.record(name, text, "nothing" if name in _QUOTE_NOTHING else "anything")

    def notice(self, entry: Entry) -> list[Message]:
        kind = entry.type
        if kind in ("session", "model_change", "thinking_level_change"):
            self._model, self._provider = entry.model_id or entry.model or self._model, entry.provider or self._provider
            self._effort = entry.thinking_level or self._effort
            if kind != "session":
                return [self.record(kind, entry.model_id or entry.model or entry.thinking_level, "nothing")]
            self._header(entry)
        elif kind == "session_info":
            self.transcript.title = entry.name or None
        elif kind == "compaction":
            return [
                Compaction(entry.summary, Retained(entry.first_kept_entry_id, unknown=not entry.first_kept_entry_id))
            ]
        elif kind == "branch_summary":
            return [self.record(kind, entry.summary, "anything")]
        elif kind == "custom_message":
            return [self.record(entry.custom_type or kind, self.file.content(entry.content)[0], "anything")]
        elif kind != "usage":
            if kind in ("", "message"):
                self.file.unknown_record()
            return [self.kept(entry.custom_type or kind)]
        return []

    def _header(self, entry: Entry) -> None:
        self.transcript.session_id, self.transcript.cwd = entry.id, entry.cwd
        if parent := entry.parent_session or entry.branched_from:  # the path of `<time>_<id>.jsonl`
            self.transcript.parent_session_id = re.split(r"[/\\_]", parent)[-1].removesuffix(".jsonl")
            self._forked_at = instant(timestamp_of(entry.timestamp))

    def _stamped(self, messages: list[Message], timestamp: str | None, uuid: str | None) -> list[Message]:
        for message in messages:
            message.timestamp, message.uuid, message.copied = timestamp, uuid, self._is_copied(timestamp)
        return messages

    def _is_copied(self, timestamp: str | None) -> bool:
        """A fork copies its parent's entries as they are, so they are older than the fork."""
        return bool(self._forked_at) and 0 < instant(timestamp) < self._forked_at

    def assistant(self, message: AgentMessage) -> list[Message]:
        thoughts, calls, others = [], [], []
        for block in blocks_of(message.content):  # type: ignore[arg-type]
            if block.type == "thinking":
                thoughts.append(block.thinking or "")
            elif isinstance(block, Block) and block.type in ("toolCall", "tool_use"):
                name, given = block.name or "", block.input if block.arguments is None else block.arguments
                calls.append(ToolCall(block.id or "", name, arguments_of(given), code_mode=name == "codemode"))
            else:
                others.append(block)
        text, attachments = self.file.content(others)
        self._model, self._provider = message.model or self._model, message.provider or self._provider
        response = Response(
            text,
            "\n\n".join(filter(None, thoughts)) or None,
            calls or None,
            message.usage.split() if message.usage else None,
            message.response_model or self._model,
            message.response_id if len(message.response_id or "") >= _SHORTEST_UNIQUE_ID else None,
            group=len(self._costs),
            provider=self._provider,
            stop_reason=message.stop_reason,
            effort=message.thinking_level or self._effort,
            attachments=attachments,
        )
        self._costs[response.group] = message.usage.usd if message.usage else None
        if message.stop_reason not in ("error", "aborted"):
            return [response]
        is_aborted = message.stop_reason == "aborted"
        notice = self.record("interruption" if is_aborted else "api_error", message.error_message, "nothing")
        notice.interruption = is_aborted
        # pi also writes a request that failed before the model said anything as a response.
        return [response, notice] if text or calls or response.reasoning or response.usage else [notice]

    def result(self, message: AgentMessage) -> ToolResult:
        text, attachments = self.file.content(message.content)
        result = ToolResult(message.tool_call_id or "", text, bool(message.is_error), attachments=attachments)
        if result.is_error:
            result.interrupted = text.rstrip().endswith(("Command aborted", "Operation aborted"))
        elif message.tool_name == "edit" and isinstance(details := message.details, Details):
            if isinstance(details.patch, str):
                result.changes = [FileChange(None, *unified_diff_counts(details.patch))]
            elif isinstance(details.diff, str):
                result.changes = [FileChange(None, *marked_lines(details.diff.split("\n")))]
        for call in message.nested_calls.calls if message.nested_calls else ():  # what a script ran
            result.is_error |= call.status == "error"
            if (
                call.status == "ok"
                and call.name in ("edit", "write")
                and isinstance(path := call.arguments.get("path"), str)
            ):
                result.changes = result.changes or []
                result.changes += changes_in(call.arguments, path)
        return result

    def user(self, message: AgentMessage) -> list[Message]:
        text, attachments = self.file.content(message.content)
        return [Prompt(text, True, attachments=attachments)]

    def _system(self, message: AgentMessage) -> list[Message]:
        """The first one is the whole prompt, and each later one a change to it."""
        sections = message.sections or {}
        for tool in message.tools_added or ():
            self._tools[tool.name] = function_definition(tool.name, tool.description, tool.parameters)
        for path in re.findall(r'<project_instructions path="([^"\n]+)">', sections.get("project_context") or ""):
            self._memory[path] = MemoryFile(path, "user" if ".pi" in path else "project", "instructions")
        text = "\n\n".join(filter(None, (self.file.content(message.content)[0], *sections.values())))
        return [SystemPrompt(text)] if text else []

    def _spent(
        self, tokens: Tokens, kind: str, timestamp: str | None, model: str | None = None, provider: str | None = None
    ) -> None:
        if usage := tokens.split():
            if model is None:
                usage.cost_usd = tokens.usd
            spend = Spend(usage, model, provider, kind, None, timestamp, summed=True, copied=self._is_copied(timestamp))
            self.transcript.off_step.append(spend)

    def record(self, name: str, text: str | None, quotes: Quotes = "tool_output", role: str = "system") -> Record:
        return Record(record_kind(self.prefix, name.removeprefix(self.prefix)), text, quotes, role)
