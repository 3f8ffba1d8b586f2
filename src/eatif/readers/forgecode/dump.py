"""A dump to a Transcript, with its related conversations as subagents."""

import re
from pathlib import Path

from msgspec.structs import replace

from eatif.model.edits import marked_lines, numbered_diff_lines
from eatif.model.transcript import (
    Compaction,
    FileChange,
    Message,
    Prompt,
    Record,
    RecordedTotals,
    Response,
    Retained,
    Spend,
    SystemPrompt,
    ToolCall,
    ToolResult,
    Transcript,
    Usage,
)
from eatif.readers.dialects.openai import split_prompt
from eatif.readers.forgecode.shapes import Context, Conversation, Count, Dump, Entry, EntryUsage, Text, Times, Tool
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.nesting import nest
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.values import arguments_of, function_definition

_SUMMARY_OPENING = "Use the following summary frames"
_Callers = dict[str | None, tuple[str | None, str]]
"""For each subagent, the conversation and the call that started it. One call can start several."""


def read(path: Path, reading: Reading) -> Transcript:
    file = LogFile(path, reading, "forgecode")
    dump = next(file.records(Dump), None) or Dump()
    file.line = None  # the file is one record
    callers: _Callers = {}
    root = _ConversationReader(file, callers, is_subagent=False).read(dump.conversation or dump)
    related = {item.id or index: item for index, item in enumerate(dump.related_conversations)}
    related.pop(root.session_id or "", None)
    runs = [_ConversationReader(file, callers, is_subagent=True).read(item) for item in related.values()]
    for run in runs:
        run.parent_session_id, run.parent_call_id = callers.get(run.session_id, (None, None))
    nest(root, runs)
    return root


class _ConversationReader:
    def __init__(self, file: LogFile, callers: _Callers, *, is_subagent: bool) -> None:
        self._file = file
        self._callers = callers
        self._transcript = Transcript(form="dump", is_subagent=is_subagent)
        self._effort: str | None = None

    def read(self, conversation: Conversation) -> Transcript:
        transcript, context = self._transcript, conversation.context or Context()
        transcript.session_id, transcript.title = conversation.id, conversation.title
        transcript.tool_definitions = [
            function_definition(t.name, t.description, t.input_schema) for t in context.tools
        ]
        self._effort = context.reasoning.effort if context.reasoning else None
        # Messages have no times of their own, so these two entries bound the conversation.
        times = conversation.metadata or Times()
        if times.created_at:
            transcript.messages.append(Record("forgecode_created", timestamp=times.created_at))
        charged: list[tuple[Message | None, EntryUsage, str | None]] = []
        for position, entry in enumerate(context.messages):
            if message := self._message(entry, position):
                transcript.messages.append(message)
            if entry.usage:
                charged.append((message, entry.usage, transcript.model))
        if times.updated_at:
            transcript.messages.append(Record("forgecode_updated", timestamp=times.updated_at))
        if charged:
            self._account(charged)
        elif context.usage:
            self._account_last_request(context.usage)
        return transcript

    def _message(self, entry: Entry, position: int) -> Message | None:
        if entry.text:
            return self._text(entry.text, position)
        if entry.tool:
            return self._result(entry.tool)
        if not entry.image:
            self._file.warn("wrong-shape", f"message {position + 1} has an unknown shape; skipped")
            return None
        image = self._file.reading.media.attach(entry.image.url, entry.image.mime_type)
        previous = self._transcript.messages[-1] if self._transcript.messages else None
        if not isinstance(previous, Prompt):
            return Prompt("", False, "tool", [image])
        previous.attachments = [*(previous.attachments or ()), image]
        return None

    def _text(self, text: Text, position: int) -> Message:
        transcript, content = self._transcript, text.content or ""
        transcript.model = text.model or transcript.model
        match text.role.lower():
            case "system":
                if folder := re.search(r"<current_working_directory>([^<]{1,4096})<", content):
                    transcript.cwd = folder[1]
                return SystemPrompt(content)
            case "assistant":
                calls = [
                    ToolCall(c.call_id or c.id or "", c.name, arguments_of(c.arguments)) for c in text.tool_calls or ()
                ]
                reasoning = "\n\n".join(detail.text for detail in text.reasoning_details or () if detail.text)
                response = Response(content, reasoning or None, calls or None, model=transcript.model, group=position)
                response.effort = self._effort
                return response
            case "user":
                return self._prompt(text, content)
        return self._file.context("", fields={"role": text.role, "content": content})

    def _prompt(self, text: Text, content: str) -> Message:
        typed = text.raw_content.get("Text") if isinstance(text.raw_content, dict) else None
        if text.raw_content is None and content.lstrip().startswith(_SUMMARY_OPENING):
            return Compaction(content, Retained(unknown=True))  # nothing marks where the kept turns end
        if text.raw_content is None and (text.droppable or content.startswith(("<file_content", "<system_reminder"))):
            return Prompt(content, False, "tool")  # an attached file, or a reminder
        is_human = not self._transcript.is_subagent
        return Prompt(typed if isinstance(typed, str) else content, is_human, "user" if is_human else "agent")

    def _result(self, tool: Tool) -> ToolResult:
        result = ToolResult(tool.call_id or "", is_error=tool.output.is_error)
        texts, images = [], []
        for value in tool.output.values:
            if isinstance(value, str):
                if value != "empty":
                    texts.append(value)
            elif value.text is not None:
                texts.append(value.text)
            elif value.reply:
                texts.append(value.reply.value)
                self._callers[value.reply.conversation_id] = (self._transcript.session_id, result.call_id)
            elif value.image:
                images.append(self._file.reading.media.attach(value.image.url, value.image.mime_type))
            else:
                self._file.unknown_block("tool value")
        result.text, result.attachments = "\n".join(texts), images or None
        if result.text.startswith("<file_diff"):
            result.changes = [FileChange(None, *marked_lines(numbered_diff_lines(result.text)))]
        return result

    def _account(self, charged: list[tuple[Message | None, EntryUsage, str | None]]) -> None:
        spends, is_by_step = [], True
        for message, counts, model in charged:
            usage = _usage(counts)
            spends.append(Spend(replace(usage, estimated=False), model, summed=not isinstance(message, Response)))
            if isinstance(message, Response):
                message.usage = usage
            # A summary carries the usage of the turns that it replaced.
            is_by_step &= isinstance(message, Response) and not usage.estimated
        costs = [counts.cost for _, counts, _ in charged if counts.cost is not None]
        cost = sum(costs) if len(costs) == len(charged) else None
        self._transcript.recorded = RecordedTotals(spends, cost, "reference" if is_by_step else "totals", False)

    def _account_last_request(self, counts: EntryUsage) -> None:
        transcript = self._transcript
        responses = [message for message in transcript.messages if isinstance(message, Response)]
        if responses:
            self._account([(responses[-1], counts, transcript.model)])
        if len(responses) > 1 and (recorded := transcript.recorded):
            # Without a model the counts have no price, so one request's cost does not pass for the total.
            unpriced = Spend(replace(recorded.by_model[0].usage, cost_usd=None))
            transcript.recorded = RecordedTotals([unpriced], use="totals", includes_subagents=False)
            self._file.lower_bound(transcript, "Only the last request has usage, so the totals are lower bounds.")


def _usage(usage: EntryUsage) -> Usage:
    counts = (usage.prompt_tokens, usage.completion_tokens, usage.cached_tokens)
    tokens = split_prompt(
        *(c.actual or c.Actual or c.approx or c.Approx if isinstance(c, Count) else c for c in counts)
    )
    tokens.estimated = any(isinstance(count, Count) and (count.approx or count.Approx) for count in counts)
    tokens.cost_usd = usage.cost or None  # an estimate would miss cache writes, which are not counted apart
    return tokens
