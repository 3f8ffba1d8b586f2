"""Turns the entries of a session's log into messages."""

from contextlib import suppress
from typing import Any

from msgspec import Struct

from eatif.base.json_out import json_text
from eatif.model.edits import replacement_counts
from eatif.model.transcript import (
    Attachment,
    Compaction,
    FileChange,
    Message,
    Prompt,
    Record,
    Response,
    Retained,
    ToolCall,
    ToolResult,
)
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.messages import stamped
from eatif.readers.kit.values import arguments_of, object_at, text_at, timestamp_of

# Kiro writes these in the model's name, so that the roles still alternate.
_INTERRUPTIONS = (
    "Response was interrupted by the user",
    "Tool uses were interrupted, waiting for the next user prompt",
)


class _Meta(Struct, gc=False):
    timestamp: float | None = None


class _Data(Struct, gc=False):
    message_id: str | None = None
    content: list[dict[str, Any]] = []
    results: dict[str, Any] = {}
    meta: _Meta | None = None
    summary: str | None = None


class _Entry(Struct, gc=False):
    kind: str = ""
    data: _Data | None = None


def messages_in(file: LogFile, *, is_subagent: bool, optional: bool) -> list[Message]:
    messages: list[Message] = []
    calls: dict[str, ToolCall] = {}
    seen: set[str | None] = set()
    for entry in file.records(_Entry, optional=optional):
        data = entry.data or _Data()
        new: list[Message]
        if entry.kind == "AssistantMessage":
            new = [_response(data, calls, file)]
        elif entry.kind in ("Prompt", "ToolResults"):
            new = [_result(result, data, calls, file) for result in _blocks(data, "toolResult")]
            text, attachments = _content([block for block in data.content if block.get("kind") != "toolResult"], file)
            if text or attachments or not new:
                is_typed = entry.kind == "Prompt" and not is_subagent
                new.append(Prompt(text, is_typed, "agent" if is_subagent else "user", attachments))
        elif entry.kind == "Compaction":
            new = [Compaction(data.summary, Retained(unknown=True))]
        else:
            new = [file.context(entry.kind)]
        for message in new:
            # Where a fork's log follows its source's in one file, it repeats the turns that it inherits.
            message.copied = data.message_id in seen
            if isinstance(message, Response):
                message.message_id, message.group = None if message.copied else data.message_id, len(messages)
        seen.add(data.message_id or "")
        messages += stamped(new, timestamp_of(data.meta.timestamp) if data.meta else None, data.message_id)
    return messages


def _blocks(data: _Data, kind: str) -> list[dict[str, Any]]:
    return [object_at(block, "data") for block in data.content if block.get("kind") == kind]


def _response(data: _Data, known_calls: dict[str, ToolCall], file: LogFile) -> Message:
    said = [block for block in data.content if block.get("kind") not in ("toolUse", "thinking")]
    text, attachments = _content(said, file)
    calls = [_call(use) for use in _blocks(data, "toolUse")]
    if text in _INTERRUPTIONS and not calls:
        return Record("kiro_interruption", text, "nothing", interruption=True)
    known_calls.update((call.id, call) for call in calls)
    reasoning = "\n".join(filter(None, (text_at(thought, "text") for thought in _blocks(data, "thinking"))))
    return Response(text, reasoning or None, calls or None, attachments=attachments)


def _call(use: dict[str, Any]) -> ToolCall:
    arguments = arguments_of(use.get("input"))
    call = ToolCall(text_at(use, "toolUseId") or "", text_at(use, "name") or "", arguments)
    call.title = text_at(arguments, "__tool_use_purpose")
    match arguments:
        case {"operations": [{"path": str(path)}, *_]}:
            call.target = path
    return call


def _result(block: dict[str, Any], data: _Data, calls: dict[str, ToolCall], file: LogFile) -> ToolResult:
    call_id, content = text_at(block, "toolUseId") or "", block.get("content")
    parts = [object_at(part) for part in content] if isinstance(content, list) else []
    text, attachments = _content(parts, file)
    outcome = object_at(data.results, call_id)
    result = ToolResult(call_id, text, interrupted=outcome.get("result") == "Cancelled", attachments=attachments)
    result.is_error = block.get("status") == "error" or any(_failure(part.get("data")) for part in parts)
    if call := calls.get(call_id):
        mcp = object_at(outcome, "tool", "kind", "Mcp")
        call.mcp_server = text_at(mcp, "serverName") or text_at(mcp, "server_name")
        if call.arguments.get("command") == "strReplace" and not result.is_error:
            old, new = (text_at(call.arguments, key) or "" for key in ("oldStr", "newStr"))
            result.changes = [FileChange(text_at(call.arguments, "path"), *replacement_counts(old, new))]
    return result


def _content(blocks: list[dict[str, Any]], file: LogFile) -> tuple[str, list[Attachment] | None]:
    texts, attachments = [], []
    for block in blocks:
        match block:
            case {"kind": "text", "data": str(text)}:
                texts.append(text)
            case {"kind": "json", "data": {"exit_status": _, "stdout": str(out), "stderr": str(err)} as command}:
                texts += [out, err, _failure(command) or ""]
            case {"kind": "json", "data": value}:
                texts.append(json_text(value))
            case {"kind": "image", "data": image}:
                attachments.append(_image(image, file))
            case _:
                file.unknown_block(text_at(block, "kind") or "")
    return "\n".join(filter(None, texts)), attachments or None


def _failure(command: object) -> str | None:
    """How a command ended, unless with 0. Its result counts as a success either way."""
    status = text_at(command, "exit_status")
    return status if status and status.rpartition(" ")[2] != "0" else None


def _image(image: object, file: LogFile) -> Attachment:
    """Its bytes are a list of numbers."""
    media_type = f"image/{kind}" if (kind := text_at(image, "format")) else None
    if isinstance(data := object_at(image, "source").get("data"), list | str):
        with suppress(TypeError, ValueError):
            return file.reading.media.attach(data if isinstance(data, str) else bytes(data), media_type)
    return Attachment(media_type=media_type)
