"""One session file, or one subagent's file, to a Transcript."""

from pathlib import Path
from typing import Any

import msgspec

from eatif.edits import marked_lines
from eatif.readers.anthropic import ApiMessage, blocks_of, response_of, result_of, text_and_attachments
from eatif.readers.claude_code.branches import Entry
from eatif.readers.claude_code.history import Thread, settle
from eatif.readers.claude_code.lines import CostState, Line, Origin, ToolDetails
from eatif.readers.claude_code.notices import DUPLICATES, Notices, as_record, spends_by_model
from eatif.readers.claude_code.prompts import SUMMARY_OPENING, user_message
from eatif.readers.reading import Log, Reading
from eatif.transcript import (
    Commit,
    Compaction,
    FileChange,
    Message,
    Record,
    RecordedTotals,
    Response,
    ToolResult,
    Transcript,
)

# Lines that only Claude Code writes, and a key that each has.
_OWN_LINES = {
    "summary": "leafUuid",
    "file-history-snapshot": "snapshot",
    "queue-operation": "sessionId",
    "permission-mode": "permissionMode",
    "api-request-route": "provider",
    "attachment": "attachment",
    "last-prompt": "sessionId",
    "ai-title": "aiTitle",
}


def recognises(log: Log) -> bool:
    return any(map(_is_session_line, log.head))


def _is_session_line(line: dict[str, Any]) -> bool:
    kind, message = str(line.get("type")), line.get("message")
    if kind in ("user", "assistant"):
        has_envelope = "sessionId" in line or "parentUuid" in line or "requestId" in line or "timestamp" in line
        return has_envelope and isinstance(message, dict) and "content" in message and not _is_streamed(line)
    return kind in _OWN_LINES and _OWN_LINES[kind] in line


def _is_streamed(line: dict[str, Any]) -> bool:
    return "session_id" in line and "sessionId" not in line


def _share_repeats(earlier: Response, response: Response) -> None:
    """Each line of a response repeats these. One copy of each saves a tenth of the memory."""
    response.message_id = earlier.message_id
    if (earlier.usage, earlier.model, earlier.request_id) == (response.usage, response.model, response.request_id):
        response.usage, response.model, response.request_id = earlier.usage, earlier.model, earlier.request_id


class SessionReader:
    def __init__(self, path: Path, reading: Reading) -> None:
        self.transcript = Transcript()
        self.workflow_calls: dict[str, str] = {}
        """The call that started each workflow run."""
        self._path = path
        self._reading = reading
        self._number = 0
        self._notices = Notices(self.transcript, reading.media, self._unknown_block)
        self._main = Thread()
        self._sidechains: list[Thread] = []
        self._sidechain_of: dict[str | None, Thread] = {}
        self._awaits_summary: Compaction | None = None
        self._last_response: Response | None = None
        self._places: dict[tuple[str | None, ...], None] = {}

    def read(self) -> tuple[Transcript, list[Transcript]]:
        """The conversation, and the subagents that older versions wrote into the same file."""
        for number, line, text in self._reading.records(self._path, Line):
            self._number = number
            kind = line.type
            if kind in DUPLICATES:
                continue
            thread = self._sidechain(line) if line.is_sidechain else self._main
            if line.uuid in thread.positions and thread.is_replay(line):
                continue
            self._places[line.session_id, line.version, line.cwd, line.git_branch] = None
            message = line.message
            if kind == "assistant" and isinstance(message, ApiMessage):
                messages = self._assistant(line, message)
            elif kind == "user" and message is not None:
                messages = self._user(line, message.content if isinstance(message, ApiMessage) else message)
            else:
                messages = self._notice(line, text)
            for item in messages:
                item.timestamp, item.uuid = line.timestamp, line.uuid
            is_turn = kind in ("assistant", "user") or line.subtype == "compact_boundary"
            thread.add(Entry(number, line.uuid, line.parent_uuid, line.session_id, is_turn, messages), line)
        return self._finish()

    def _finish(self) -> tuple[Transcript, list[Transcript]]:
        transcript, main = self.transcript, self._main
        sessions, versions, folders, branches = (
            [value for value in dict.fromkeys(place[column] for place in self._places) if value] for column in range(4)
        )
        transcript.versions, transcript.git_branches = versions, branches
        transcript.cwd = folders[0] if folders else None
        transcript.session_id = main.last_session_id() or (sessions[-1] if sessions else None)
        if self._sidechains and not any(entry.is_turn for entry in main.entries):  # a subagent's own file
            main = Thread.joined([*self._sidechains, main])
            self._sidechains = []
            transcript.is_subagent = True
            transcript.parent_session_id = transcript.session_id
            transcript.session_id = main.agent_id or self._path.name.partition(".")[0].removeprefix("agent-")
        self._notices.finish(main.positions)
        settle(main, transcript, self._path, self._reading)

        inline = []
        for thread in self._sidechains:
            run = Transcript(session_id=thread.agent_id or thread.entries[0].uuid, cwd=transcript.cwd, sidechain=True)
            settle(thread, run, self._path, self._reading)
            inline.append(run)
        return transcript, inline

    def _sidechain(self, line: Line) -> Thread:
        """Several can run at once, so the agent's id or the parent link tells which one a line belongs to."""
        known = self._sidechain_of
        thread = known.get(line.agent_id) if line.agent_id else known.get(line.uuid) or known.get(line.parent_uuid)
        if thread is None:
            is_start = line.agent_id or (line.type == "user" and line.parent_uuid not in self._main.positions)
            thread = Thread(line.agent_id) if is_start or not self._sidechains else self._sidechains[-1]
            if not thread.entries:
                self._sidechains.append(thread)
        if key := line.agent_id or line.uuid:
            known[key] = thread
        return thread

    def _assistant(self, line: Line, message: ApiMessage) -> list[Message]:
        response, results = response_of(message, self._reading.media, self._unknown_block)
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

    def _user(self, line: Line, content: Any) -> list[Message]:
        media, unknown = self._reading.media, self._unknown_block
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
            is_meta=bool(line.is_meta),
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

    def _notice(self, line: Line, text: bytes) -> list[Message]:
        if line.subtype == "compact_boundary":
            self._awaits_summary = Compaction()
            return [self._awaits_summary]
        if line.type == "cost-state":
            if state := self._reading.part(text, CostState, self._path, self._number):
                cost = None if state.hasUnknownModelCost else state.totalCostUSD
                self.transcript.recorded = RecordedTotals(spends_by_model(state.modelUsage), cost, "side_requests")
            return []
        fields = self._reading.part(text, dict[str, Any], self._path, self._number) or {}
        try:
            if line.type not in ("", "user", "assistant"):
                return self._notices.read(line.type, fields)
        except msgspec.ValidationError:
            pass
        self._reading.warn("wrong-shape", self._path, self._number, "the record has an unknown shape; kept as context")
        return [as_record(line.type, fields, "anything")]

    def _unknown_block(self, kind: str) -> None:
        self._reading.warn("unknown-block", self._path, self._number, f'a content block of type "{kind[:60]}"; skipped')
