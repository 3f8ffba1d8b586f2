"""The user and assistant lines, which a session and the stream have in common, as messages."""

from typing import Any, cast

from eatif.model.edits import marked_lines
from eatif.model.transcript import (
    Commit,
    Compaction,
    FileChange,
    Message,
    Record,
    Response,
    Retained,
    Spend,
    ToolResult,
)
from eatif.readers.claude_code.lines import Line, Origin, ToolDetails
from eatif.readers.claude_code.prompts import SUMMARY_OPENING, user_message
from eatif.readers.dialects.anthropic import (
    ApiMessage,
    ApiUsage,
    blocks_of,
    response_of,
    result_of,
    text_and_attachments,
)
from eatif.readers.kit.log_file import LogFile


class Turns:
    def __init__(self, file: LogFile) -> None:
        self.workflow_calls: dict[str, str] = {}
        """The call that started each workflow run."""
        self.subagent_spends: dict[str, Spend] = {}
        self._media = file.reading.media
        self._unknown = file.unknown_block
        self._awaits_summary: Compaction | None = None
        self._last_response: Response | None = None
        self._refusals: list[str | None] = []

    @property
    def last_model(self) -> str | None:
        return self._last_response.model if self._last_response else None

    def boundary(self, first_kept: str | None = None) -> Compaction:
        """Its summary comes later, as a user line."""
        self._awaits_summary = Compaction(retained=Retained(first_kept) if first_kept else None)
        return self._awaits_summary

    def note_records(self, messages: list[Message]) -> None:
        """Those between a boundary and its summary open the new context."""
        if self._awaits_summary and (retained := self._awaits_summary.retained):
            retained.opening_records += sum(isinstance(message, Record) for message in messages)

    def assistant(self, line: Line, message: ApiMessage) -> list[Message]:
        if self._refusals and self._last_response and self._last_response.message_id != message.id:
            self._refusals = []
        response, results = response_of(message, self._media, self._unknown, self._refusals)
        if message.model == "<synthetic>" or line.is_api_error_message:  # the harness wrote it, not a model
            if not response.calls:
                kind = "claude_api_error" if line.is_api_error_message else "claude_synthetic_message"
                return [Record(kind, response.text, "nothing", "assistant")]
            response.model, response.usage, response.scripted = None, None, True
        response.request_id = line.request_id
        if (earlier := self._last_response) and earlier.message_id == response.message_id:
            _share_repeats(earlier, response)
        self._last_response = response
        if line.effort:
            response.effort = str(line.effort)
        return [response, *results]

    def user(self, line: Line, content: Any) -> list[Message]:
        media, unknown = self._media, self._unknown
        messages: list[Message] = []
        others = []
        for block in blocks_of(content):
            if block.type == "tool_result":
                messages.append(self._detailed(result_of(block, media, unknown), None if messages else line))
            else:
                others.append(block)
        if not others:
            return messages
        text, attachments = text_and_attachments(others, media, unknown)
        if line.is_compact_summary or (self._awaits_summary and text.startswith(SUMMARY_OPENING)):
            if self._awaits_summary is None:
                return [Compaction(text)]
            self._awaits_summary.summary, self._awaits_summary = text, None
            return messages
        prompt = user_message(
            text,
            attachments,
            origin=line.origin.kind if isinstance(line.origin, Origin) else line.origin,
            source=line.prompt_source,
            is_meta=bool(line.is_meta or messages),  # text beside a result, such as "Tool loaded.", is more of it,
            from_agent=bool(line.is_sidechain),
        )
        prompt.permission_mode = line.permission_mode
        return [*messages, prompt]

    def _detailed(self, result: ToolResult, line: Line | None) -> ToolResult:
        if result.is_error and (result.text or "").startswith("[Request interrupted"):
            result.interrupted = True
        details = line.tool_use_result if line else None
        if isinstance(details, ToolDetails):
            result.subagent_id = details.agent_id
            if details.agent_id and isinstance(details.usage, ApiUsage) and (usage := details.usage.split()).prompt:
                self.subagent_spends[result.call_id] = Spend(usage, details.resolved_model)
            if details.interrupted:
                result.interrupted = True
            if details.structured_patch:  # empty for a new file, whose lines the exporter counts
                lines = (text for hunk in details.structured_patch for text in hunk.lines)
                result.changes = [FileChange(details.file_path, *marked_lines(lines))]
            if details.git_operation and (commit := details.git_operation.commit) and commit.sha:
                result.commits = [Commit(commit.sha, commit.branch)]
            if details.run_id:
                self.workflow_calls[details.run_id] = result.call_id
        return result


def restore_interrupted_replies(messages: list[Message]) -> None:
    """What the model had written when it was interrupted is logged as if the harness had written it."""
    earlier: Response | None = None
    notice: int | None = None
    for position, message in enumerate(messages):
        if type(message) is not Record:
            earlier, notice = message if type(message) is Response else None, None
        elif message.kind == "claude_synthetic_message":
            notice = position if message.text != "No response requested." else None
        elif message.interruption and notice is not None:
            said = cast(Record, messages[notice])
            reply = Response(said.text or "", timestamp=said.timestamp, uuid=said.uuid, copied=said.copied)
            if earlier and not earlier.stop_reason:  # the blocks that were whole by then
                reply.message_id, reply.request_id, reply.group = earlier.message_id, earlier.request_id, earlier.group
            messages[notice], earlier, notice = reply, None, None


def _share_repeats(earlier: Response, response: Response) -> None:
    """Each line of a response repeats these. One copy of each saves a tenth of the memory."""
    response.message_id = earlier.message_id
    if response.stop_reason == earlier.stop_reason:
        response.stop_reason = earlier.stop_reason
    if (earlier.usage, earlier.model, earlier.request_id) == (response.usage, response.model, response.request_id):
        response.usage, response.model, response.request_id = earlier.usage, earlier.model, earlier.request_id
