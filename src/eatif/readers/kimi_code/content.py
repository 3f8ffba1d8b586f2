"""The messages that are added to an agent's context whole, and their parts."""

import re

from eatif.model.media import read_beside
from eatif.model.transcript import Attachment, Delegation, Message, Prompt, Record, Response, ToolResult
from eatif.readers.kimi_code.lines import ContextMessage, Origin, Part
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.values import record_kind


def message_of(message: ContextMessage, file: LogFile) -> Message:
    text, attachments = content_of(message.content, file)
    origin = message.origin or Origin()
    if message.role == "tool":
        return ToolResult(message.tool_call_id, text, bool(message.is_error), attachments=attachments)
    if message.role == "assistant" and origin.kind != "hook_result":
        thoughts = "" if isinstance(message.content, str) else "".join(part.think for part in message.content)
        calls = [call.neutral() for call in message.tool_calls]
        return Response(text, thoughts or None, calls or None, attachments=attachments)
    if message.role == "user" and (origin.kind == "user" or origin.trigger == "user-slash"):
        return Prompt(text, True, attachments=attachments)
    if origin.kind in ("system_trigger", "cron_job"):
        return Prompt(text, False, "agent" if origin.name == "subagent" else "user", attachments)
    if origin.kind == "task":
        return Delegation(text)
    return Record(record_kind("kimi", origin.variant or origin.kind), text, "anything", message.role)


def is_failed_attempt(message: Message) -> bool:
    """A step begins before its request is sent."""
    return isinstance(message, Response) and not (
        message.text or message.reasoning or message.calls or message.usage or message.attachments
    )


def content_of(content: str | list[Part], file: LogFile) -> tuple[str, list[Attachment] | None]:
    """The text and the attachments, without the reasoning."""
    if isinstance(content, str):
        return content, None
    texts, attachments = [], []
    for part in content:
        if media := part.image_url or part.audio_url or part.video_url:
            attachments.append(_attachment(media.url, file))
        elif part.type == "text":
            texts.append(part.text)
        elif part.type != "think":
            file.unknown_block(part.type)
    return "\n".join(texts), attachments or None


def _attachment(url: str, file: LogFile) -> Attachment:
    """Large media is a file in `blobs/`, beside the wire."""
    reference = re.fullmatch(r"blobref:([^;]*);([0-9a-f]{1,128})", url)
    if reference is None:
        return file.reading.media.attach(url) if url.startswith(("data:", "http")) else Attachment(url)
    data = read_beside(file.path.parent, f"blobs/{reference[2]}")
    return file.reading.media.attach(data, reference[1]) if data else Attachment(media_type=reference[1])
