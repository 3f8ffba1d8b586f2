"""The messages of LangChain and Pydantic AI, as they dump them."""

from typing import Any

from msgspec import Struct

from eatif.base.json_out import json_text
from eatif.model.media import Media
from eatif.model.transcript import Message, Prompt, Response, SystemPrompt, ToolResult
from eatif.readers.dialects.anthropic import Unknown, joined
from eatif.readers.dialects.content import content_of
from eatif.readers.dialects.tools import call_of
from eatif.readers.kit.values import object_at, text_at

LANGCHAIN_TYPES = ("ai", "AIMessageChunk", "human", "system", "tool")

# LangChain leaves the provider's own blocks in the content, beside the calls that it has read from them.
_CALL_BLOCKS = ("tool_use", "tool_call", "tool_call_chunk", "invalid_tool_call", "function_call", "custom_tool_call")


class LangChainMessage(Struct, gc=False):
    type: str
    content: str | list[Any] = ""
    tool_calls: list[dict[str, Any]] = []
    invalid_tool_calls: list[dict[str, Any]] = []
    tool_call_id: str | None = None
    status: str | None = None
    additional_kwargs: dict[str, Any] = {}
    response_metadata: dict[str, Any] = {}


class PydanticAiMessage(Struct, gc=False):
    kind: str
    parts: list[dict[str, Any]]
    model_name: str | None = None
    provider_name: str | None = None
    provider_response_id: str | None = None
    finish_reason: str | None = None


def langchain_messages(message: LangChainMessage, media: Media, unknown: Unknown) -> list[Message]:
    thoughts, parts = text_at(message.additional_kwargs, "reasoning_content"), []
    for part in message.content if isinstance(message.content, list) else [message.content]:
        kind = text_at(part, "type")
        if kind in ("thinking", "reasoning", "redacted_thinking"):
            thought = text_at(part, kind) or content_of(object_at(part).get("summary"), media, unknown)[0]
            thoughts = joined(thoughts, thought)
        elif kind not in _CALL_BLOCKS:
            parts.append(part)
    text, attachments = content_of(parts, media, unknown)
    if message.type == "tool":
        return [ToolResult(message.tool_call_id or "", text, message.status == "error", attachments=attachments)]
    if message.type in ("human", "system"):
        return [Prompt(text, attachments=attachments) if message.type == "human" else SystemPrompt(text)]
    calls, facts = list(map(call_of, message.tool_calls + message.invalid_tool_calls)), message.response_metadata
    response = Response(text, thoughts or None, calls or None, attachments=attachments)
    response.model, response.message_id = text_at(facts, "model_name") or text_at(facts, "model"), text_at(facts, "id")
    response.stop_reason = text_at(facts, "finish_reason") or text_at(facts, "stop_reason")
    return [response]


def pydantic_ai_messages(message: PydanticAiMessage, media: Media, unknown: Unknown) -> list[Message]:
    response = Response(model=message.model_name, message_id=message.provider_response_id)
    response.provider, response.stop_reason = message.provider_name, message.finish_reason
    messages: list[Message] = [response] if message.kind == "response" else []
    for part in message.parts:
        kind, content = text_at(part, "part_kind") or "", part.get("content")
        if kind == "text":
            response.text = joined(response.text, text_at(part, "content"))
        elif kind == "thinking":
            response.reasoning = joined(response.reasoning, text_at(part, "content")) or None
        elif kind == "file":
            files = content_of(object_at(content), media, unknown)[1]
            response.attachments = [*(response.attachments or ()), *(files or ())] or None
        elif kind.endswith("tool-call"):
            response.calls = [*(response.calls or ()), call_of(part)]
        elif kind.endswith("tool-return") or (kind == "retry-prompt" and part.get("tool_name")):
            failed = kind == "retry-prompt" or part.get("outcome") not in (None, "success")
            text = None if content is None else json_text(content)
            messages.append(ToolResult(text_at(part, "tool_call_id") or "", text, failed))
        elif kind == "system-prompt":
            messages.append(SystemPrompt(json_text(content)))
        elif kind in ("user-prompt", "retry-prompt"):
            text, attachments = content_of(content if kind == "user-prompt" else json_text(content), media, unknown)
            messages.append(Prompt(text, False if kind == "retry-prompt" else None, attachments=attachments))
        else:
            unknown(kind)
    return messages
