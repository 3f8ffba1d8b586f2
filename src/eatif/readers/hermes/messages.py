"""Hermes's messages, which are in OpenAI's chat form."""

import json
import re
from pathlib import Path
from typing import Any

from eatif.base.json_out import json_text
from eatif.model.commits import printed_commits
from eatif.model.edits import unified_diff_counts
from eatif.model.transcript import (
    Attachment,
    Compaction,
    Delegation,
    FileChange,
    Message,
    Prompt,
    Record,
    Response,
    Retained,
    SystemPrompt,
    ToolCall,
    ToolResult,
)
from eatif.readers.hermes.history import Said, without_copies
from eatif.readers.hermes.records import Row, Session
from eatif.readers.hermes.sent import contexts_in
from eatif.readers.kit.messages import restated
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.values import arguments_of, decoded, mcp_server_of, record_kind, timestamp_of

_JSON_CONTENT = "\0json:"
_SUMMARY_OPENINGS = ("[CONTEXT COMPACTION", "[CONTEXT SUMMARY]:")
_SUMMARY_END = "--- END OF CONTEXT SUMMARY — respond to the message below, not the summary above ---"
_MERGED_OPENING = "[PRIOR CONTEXT — for reference only; not a new message]"
_MERGED_END = "[END OF PRIOR CONTEXT — COMPACTION SUMMARY BELOW]"
_UPDATE_OPENINGS = ("[ASYNC DELEGATION", "[IMPORTANT: Background process")
_NOTICE_OPENINGS = ("[System:", "[SYSTEM:", "[Your active task list", "[Planning state preserved")
_STOPPED_OPENINGS = ("[Tool execution cancelled", "[Tool execution skipped")


class Messages:
    def __init__(self, session: Session, is_subagent: bool, path: Path, reading: Reading) -> None:
        self._session = session
        self._is_subagent = is_subagent
        self._path = path
        self._reading = reading
        self._calls: dict[str, ToolCall] = {}

    def read(self) -> list[Message]:
        session = self._session
        rows, undone = _without_undone(session.messages or [])
        has_own = any(row.role == "system" for row in rows)
        messages: list[Message] = [SystemPrompt(session.system_prompt)] if session.system_prompt and not has_own else []
        said = list(map(self._said, rows))
        if self._reading.as_sent:
            self._add_as_sent(said, messages)
        else:
            self._add(without_copies(said), messages)
        if undone:
            messages.append(Record("hermes_rewind", f"{undone} messages were undone.", "nothing"))
        return messages

    def _add(self, rows: list[Said], messages: list[Message]) -> None:
        session = self._session
        started = session.started_at if session.parent_session_id and isinstance(session.started_at, float) else 0
        for said in rows:
            row = said.row
            for message in self._of(said, len(messages)):
                message.timestamp = timestamp_of(row.timestamp)
                message.copied = not self._is_subagent and isinstance(row.timestamp, float) and row.timestamp < started
                messages.append(message)

    def _add_as_sent(self, rows: list[Said], messages: list[Message]) -> None:
        for copies, own in contexts_in(rows):
            if copies is None:
                messages.append(Compaction(retained=Retained(unknown=True)))
            elif copies:
                messages.append(Compaction())
                messages += restated(message for said in copies for message in self._of(self._whole(said), 0))
            self._add(list(map(self._whole, own)), messages)

    def _whole(self, said: Said) -> Said:
        """With the summary, and whatever else Hermes added, as part of its text."""
        text = said.row.api_content or (self._content(said.row.content)[0] if said.summary else said.text)
        return said._replace(summary=None, text=text)

    def _said(self, row: Row) -> Said:
        text, attachments = self._content(row.content)
        summary, text = _split_summary(text) if row.role in ("user", "assistant") else (None, text)
        calls = [_call(call) for call in self._list(row.tool_calls)] if row.role == "assistant" else []
        return Said(row, summary, text, attachments, calls)

    def _of(self, said: Said, position: int) -> list[Message]:
        row, summary, text, attachments, calls = said
        if row.role == "tool":
            return [_result(row, text, attachments, self._calls.get(row.tool_call_id or ""))]
        if row.role == "system":
            return [SystemPrompt(text)]
        if row.role == "session_meta":
            return []
        if row.role not in ("user", "assistant"):
            message = f'a message has the unknown role "{row.role[:60]}"; kept as context'
            self._reading.warn("wrong-shape", self._path, None, message)
            return [Record(record_kind("hermes", row.role), text, "anything")]

        messages: list[Message] = [Compaction(summary, Retained(unknown=True))] if summary else []
        if row.role == "user":
            return messages + ([self._user(row, text, attachments)] if text or attachments else [])
        if said.is_only_summary:
            return messages
        self._calls.update((call.id, call) for call in calls)
        response = Response(text, row.reasoning_content or row.reasoning or None, calls or None, group=position)
        response.model, response.stop_reason = row.copied_model or None, row.finish_reason or None
        response.attachments = attachments
        return [*messages, response]

    def _user(self, row: Row, text: str, attachments: list[Attachment] | None) -> Message:
        if text.startswith(_UPDATE_OPENINGS):
            return Delegation(text, row.display_kind or None)
        if self._is_subagent:
            return Prompt(text, False, "agent", attachments)
        by_harness = row.display_kind not in (None, "", "steer") or text.startswith(_NOTICE_OPENINGS)
        return Prompt(text, not by_harness, attachments=attachments)

    def _content(self, content: Any) -> tuple[str, list[Attachment] | None]:
        if isinstance(content, str) and content.startswith(_JSON_CONTENT):
            content = _decoded(content.removeprefix(_JSON_CONTENT))
        if isinstance(content, dict) and isinstance(content.get("content"), list):  # a tool's text with its images
            content = content["content"]
        if not isinstance(content, list):
            return "" if content is None else json_text(content), None
        texts, attachments = [], []
        for part in content:
            match part:
                case {"text": str(text)}:
                    texts.append(text)
                case {"image_url": {"url": str(url)} | str(url)}:
                    attachments.append(self._reading.media.attach(url))
                case _:
                    texts.append(json_text(part))
        return "\n".join(texts), attachments or None

    def _list(self, calls: list[Any] | str | None) -> list[dict[str, Any]]:
        given = (_decoded(calls) if calls and isinstance(calls, str) else calls) or []
        listed = given if isinstance(given, list) else [given]
        whole = [call for call in listed if isinstance(call, dict)]
        if len(whole) < len(listed):
            self._reading.warn("wrong-shape", self._path, None, "a tool call has an unknown shape; skipped")
        return whole


def _without_undone(rows: list[Row]) -> tuple[list[Row], int]:
    """The other rows, and how many messages were undone. Undoing only deactivates a row, which may be written again."""
    undone = [row for row in rows if row.active == 0 and not row.compacted]
    kept = [row for row in rows if row.active != 0 or row.compacted]
    known = set(map(_identity, kept)) if undone else set()
    return kept, sum(_identity(row) not in known for row in undone)


def _identity(row: Row) -> tuple[object, ...]:
    return row.role, row.timestamp, row.tool_call_id or json_text(row.content)


def _split_summary(text: str) -> tuple[str | None, str]:
    """To keep the roles alternating, a summary may share its message with a real one, before or after it."""
    if text.startswith(_MERGED_OPENING) and _MERGED_END in text:
        own, _, summary = text.removeprefix(_MERGED_OPENING).partition(_MERGED_END)
        return summary.replace(_SUMMARY_END, "").strip(), own.strip()
    if text.startswith(_SUMMARY_OPENINGS):
        summary, _, own = text.partition(_SUMMARY_END)
        return summary.strip(), own.strip()
    return None, text


def _call(call: dict[str, Any]) -> ToolCall:
    function = call["function"] if isinstance(call.get("function"), dict) else call
    name = json_text(function.get("name") or "unknown")
    call_id = json_text(call.get("id") or call.get("call_id") or "")
    return ToolCall(call_id, name, arguments_of(function.get("arguments")), mcp_server=mcp_server_of(name))


def _result(row: Row, text: str, attachments: list[Attachment] | None, call: ToolCall | None) -> ToolResult:
    """No flag marks a failure. Tools answer in JSON, which says so, and hints may follow it."""
    result = ToolResult(row.tool_call_id or "", text, attachments=attachments)
    try:
        answer = json.JSONDecoder().raw_decode(text)[0] if text.startswith("{") else {}
    except (ValueError, RecursionError):
        answer = {}
    failed = answer.get("success") is False or answer.get("error") or answer.get("exit_code") not in (None, 0)
    result.is_error = bool(failed) or row.finish_reason == "error" or text.startswith("Error executing tool")
    result.interrupted = text.startswith(_STOPPED_OPENINGS) or answer.get("exit_code") == 130
    if (row.tool_name or row.name) == "patch" and not failed and isinstance(diff := answer.get("diff"), str):
        result.changes = _changes(diff) or None
    if call and isinstance(output := answer.get("output"), str):
        command = call.arguments.get("command") or call.arguments.get("code") or ""
        result.commits = printed_commits(json_text(command), output) or None
    return result


def _changes(diff: str) -> list[FileChange]:
    pieces = re.split(r"(?m)^--- (?:a/)?(.*)\n\+\+\+ (?:b/)?(.*)\n(?=@@)", diff)
    files = zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True)
    return [FileChange(old if new == "/dev/null" else new, *unified_diff_counts(body)) for old, new, body in files]


def _decoded(text: str) -> Any:
    value = decoded(text, object)
    return text if value is None and text != "null" else value
