"""A tool part holds both a call and its result."""

from typing import Any

from msgspec import UNSET

from eatif.base.json_out import json_text
from eatif.base.times import iso_time
from eatif.model.edits import unified_diff_counts
from eatif.model.media import Media
from eatif.model.transcript import Attachment, FileChange, ToolCall, ToolResult
from eatif.readers.kit.values import arguments_of
from eatif.readers.opencode.records import Details, File, Part, Time, ToolState

SUBAGENT_TOOLS = ("task", "subagent")

_SHELL_TOOLS = ("bash", "shell")
_EDIT_TOOLS = ("edit", "write", "apply_patch", "patch")
# Any other name with an underscore is `<server>_<tool>`.
_OWN_PREFIXES = ("apply_patch", "plan_enter", "plan_exit", "lsp_", "repo_", "task_", "list_mcp_", "read_mcp_")
_NO_STATE, _NO_DETAILS, _NO_TIME = ToolState(), Details(), Time()


def call_of(part: Part) -> ToolCall:
    state, name = part.state or _NO_STATE, part.tool or "unknown"
    server, underscore, _ = name.partition("_")
    return ToolCall(
        part.callID or part.id or "",
        name,
        arguments_of(state.input or state.raw),
        state.title or None,
        mcp_server=server if underscore and not name.startswith(_OWN_PREFIXES) else None,
        started_at=iso_time((state.time or _NO_TIME).start),
    )


def result_of(part: Part, call: ToolCall, media: Media) -> ToolResult | None:
    """None while the tool is still running."""
    state = part.state
    if state is None or state.status not in ("completed", "error"):
        return None
    details = state.metadata or _NO_DETAILS
    result = ToolResult(call.id, timestamp=iso_time((state.time or _NO_TIME).end), subagent_id=subagent_of(part))
    if state.status == "error":
        printed = state.output or details.output
        result.text = "\n".join(filter(None, (printed and json_text(printed), error_text(state.error))))
        result.is_error = True
        result.interrupted = details.interrupted is True or state.error == "Tool execution aborted"
        return result

    result.text = None if state.output is None else json_text(state.output)
    if call.name in _SHELL_TOOLS and details.exit not in (0, UNSET):  # null for a command that was killed
        result.is_error = True
        result.interrupted = "User aborted the command" in (result.text or "")[-200:]
    elif call.name == "invalid":  # OpenCode's stand-in for a call that it could not parse
        result.is_error = True
    elif call.name in _EDIT_TOOLS:
        result.changes = _changes(details)
    if state.attachments:
        result.attachments = [attachment_of(file, media) for file in state.attachments]
    return result


def subagent_of(part: Part) -> str | None:
    details = part.state.metadata if part.state and part.tool in SUBAGENT_TOOLS else None
    session_id = details and (details.sessionId or details.sessionID)
    return session_id if isinstance(session_id, str) else None


def loaded_files(part: Part) -> list[str]:
    """The instruction files that OpenCode added to the output of a read."""
    loaded = part.state.metadata.loaded if part.tool == "read" and part.state and part.state.metadata else None
    return [path for path in loaded if isinstance(path, str)] if isinstance(loaded, list) else []


def attachment_of(file: File, media: Media) -> Attachment:
    if file.url and file.url.startswith(("data:", "http://", "https://")):
        return media.attach(file.url, file.mime, file.filename)
    return Attachment(file.filename or file.url, file.mime)


def error_text(error: Any) -> str:
    """The name and the message. The rest may hold the headers of a response."""
    if not isinstance(error, dict):
        return "" if error is None else json_text(error)
    data = error.get("data")
    message = (data if isinstance(data, dict) else error).get("message")
    return ": ".join(json_text(word) for word in (error.get("name") or error.get("type"), message) if word)


def _changes(details: Details) -> list[FileChange] | None:
    files = details.files if isinstance(details.files, list) else [details.filediff]
    changes = []
    for file in files:
        match file:
            case {"additions": int(added), "deletions": int(removed)} if added >= 0 <= removed:
                path = file.get("filePath") or file.get("file")
                changes.append(FileChange(path if isinstance(path, str) else None, added, removed))
    if not changes and isinstance(details.diff, str) and details.diff:
        return [FileChange(None, *unified_diff_counts(details.diff))]
    return changes or None
