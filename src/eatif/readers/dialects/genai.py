"""Content in the form of Google's GenAI SDK, which Gemini CLI and Qwen Code log."""

import re
from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta, Struct

from eatif.base.json_out import json_text
from eatif.model.edits import unified_diff_counts
from eatif.model.media import Media
from eatif.model.transcript import Attachment, FileChange, Record, Response, ToolCall, ToolResult
from eatif.readers.kit.values import Camel, arguments_of, record_kind

# The lines that follow a command's output. Only they tell that it failed.
_TRAILER_KEYS = ("Exit Code", "Signal", "Background PIDs", "Process Group PGID")
_NO_FAILURE = ("0", "(none)", "null")


class Blob(Camel):
    mime_type: str | None = None
    data: str | None = None
    file_uri: str | None = None
    display_name: str | None = None


class FunctionCall(Camel):
    id: str | None = None
    name: str = ""
    args: Any = None


class FunctionResponse(Camel):
    id: str | None = None
    name: str | None = None
    response: Any = None
    parts: "list[Part] | None" = None


class Part(Camel):
    text: str | None = None
    thought: bool | str | None = None
    function_call: FunctionCall | None = None
    function_response: FunctionResponse | None = None
    inline_data: Blob | None = None
    file_data: Blob | None = None
    executable_code: Any = None
    code_execution_result: Any = None


Content = str | Part | list[Part | str] | None


class DiffStat(Struct, gc=False):
    model_added_lines: Annotated[int, Meta(ge=0)] | None = None
    model_removed_lines: Annotated[int, Meta(ge=0)] | None = None


class Display(Camel):
    """What the terminal showed of a result."""

    file_path: str | None = None
    file_diff: str | None = None
    diff_stat: DiffStat | None = None
    agent_name: str | None = None
    subagent_name: str | None = None
    subagent_session_ready: bool | None = None
    """Qwen Code gave the subagent a log of its own."""


AnyDisplay = Display | str | list[Any] | None


def parts_of(content: Content) -> list[Part]:
    items = content if isinstance(content, list) else [content] if content else []
    return [Part(item) if isinstance(item, str) else item for item in items]


def text_of(parts: Iterable[Part], separator: str = "") -> str:
    texts = (part.text or part.executable_code or part.code_execution_result for part in parts if not part.thought)
    return separator.join(json_text(text) for text in texts if text)


def attachments_of(parts: Iterable[Part], media: Media) -> list[Attachment] | None:
    blobs = (blob for part in parts if (blob := part.inline_data or part.file_data))
    return [
        media.attach(blob.data, blob.mime_type, blob.display_name)
        if blob.data
        else Attachment(blob.display_name or blob.file_uri, blob.mime_type)
        for blob in blobs
    ] or None


def response_of(parts: list[Part], media: Media) -> Response:
    calls = [call for part in parts if (call := part.function_call)]
    return Response(
        text_of(parts),
        "".join(part.text or "" for part in parts if part.thought) or None,
        [ToolCall(call.id or "", call.name, arguments_of(call.args)) for call in calls] or None,
        attachments=attachments_of(parts, media),
    )


def results_of(parts: list[Part], media: Media) -> list[ToolResult]:
    """A part that follows a function's response, such as an image, is more of that response."""
    groups: list[tuple[FunctionResponse, list[Part]]] = []
    for part in parts:
        if answer := part.function_response:
            groups.append((answer, list(answer.parts or ())))
        elif groups:
            groups[-1][1].append(part)
        else:
            groups.append((FunctionResponse(), [part]))
    return [_result(answer, more, media) for answer, more in groups]


def _result(answer: FunctionResponse, more: list[Part], media: Media) -> ToolResult:
    body = answer.response
    is_error = isinstance(body, dict) and bool(body.get("error"))
    if isinstance(body, dict) and body.keys() <= {"output", "error"}:
        texts = [body.get("output"), body.get("error"), text_of(more, "\n")]
    else:
        texts = [body, text_of(more, "\n")]
    text = "\n".join(json_text(text) for text in texts if text)
    result = ToolResult(answer.id or "", text, is_error, attachments=attachments_of(more, media))
    if answer.name == "run_shell_command":
        result.interrupted = "Command was cancelled by user" in text[:60]
        result.is_error |= "Command was automatically cancelled" in text[:60] or _command_failed(text)
    return result


def _command_failed(output: str) -> bool:
    """Hooks and context files are appended after the trailer, and the command's own output comes before it."""
    output = output.partition("\n</untrusted_context>")[0].partition("\n\n<hook_context>")[0]
    for line in reversed(output.rstrip().rsplit("\n", len(_TRAILER_KEYS))):
        key, _, value = line.partition(": ")
        if key not in _TRAILER_KEYS:
            break
        if key in ("Exit Code", "Signal") and value not in _NO_FAILURE:
            return True
    return False


def apply_outcome(result: ToolResult, status: str | None, display: AnyDisplay) -> None:
    result.is_error |= status == "error"
    result.interrupted |= status == "cancelled"
    if not isinstance(display, Display) or result.is_error or result.interrupted:
        return
    stat = display.diff_stat
    if stat and stat.model_added_lines is not None and (stat.model_removed_lines is not None or not display.file_diff):
        result.changes = [FileChange(display.file_path, stat.model_added_lines, stat.model_removed_lines or 0)]
    elif display.file_diff:
        result.changes = [FileChange(display.file_path, *unified_diff_counts(display.file_diff))]


def without_context(parts: list[Part], tags: tuple[str, ...], harness: str) -> tuple[str, list[Record]]:
    """A prompt's own text, and the tagged blocks that the harness put in front of it or added as further parts."""
    texts, records = [], []
    opening = re.compile(rf"\s*<({'|'.join(tags)})>")
    for part in parts:
        text, position = text_of([part]), 0
        while (tag := opening.match(text, position)) and (end := text.find(f"</{tag[1]}>", tag.end())) >= 0:
            records.append(Record(record_kind(harness, tag[1]), text[tag.end() : end].strip(), role="user"))
            position = end + len(f"</{tag[1]}>")
        texts.append(text[position:].lstrip() if position else text)
    return "\n".join(filter(None, texts)), records
