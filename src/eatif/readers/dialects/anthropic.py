"""Messages in the form of Anthropic's API, which several harnesses log."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from eatif.base.json_out import json_text
from eatif.model.media import Media
from eatif.model.transcript import US_ONLY, Attachment, Response, Spend, ToolCall, ToolResult, Usage
from eatif.readers.kit.values import arguments_of

Unknown = Callable[[str], None]
"""Told the type of each block that cannot be read."""

_CALLS = ("tool_use", "server_tool_use", "mcp_tool_use")
_ATTEMPTS = (None, "message", "fallback_message")
_BILLED_REFUSALS = ("bio", "frontier_llm", "reasoning_extraction")
"""A refusal of any other category is free, if it comes before any output."""


class BlockSource(Struct, gc=False):
    type: str = ""
    media_type: str | None = None
    data: str | None = None
    url: str | None = None


class Refusal(Struct, gc=False):
    category: str | None = None


class Block(Struct, gc=False):
    type: str = ""
    text: str | None = None
    thinking: str | None = None
    id: str | None = None
    name: str | None = None
    input: Any = None
    server_name: str | None = None
    tool_use_id: str | None = None
    content: "str | list[Block | str] | dict[str, Any] | None" = None
    is_error: bool | None = None
    source: BlockSource | str | None = None
    data: str | None = None
    mimeType: str | None = None
    title: str | None = None
    url: str | None = None
    tool_name: str | None = None
    trigger: Refusal | str | None = None


class CacheCreation(Struct, gc=False):
    ephemeral_1h_input_tokens: int | None = None


class OutputDetails(Struct, gc=False):
    thinking_tokens: int | None = None


class ServerToolUse(Struct, gc=False):
    web_search_requests: int | None = None


class ApiUsage(Struct, gc=False):
    input_tokens: int | None = None
    output_tokens: int | None = None
    cache_read_input_tokens: int | None = None
    cache_creation_input_tokens: int | None = None
    cache_creation: CacheCreation | None = None
    output_tokens_details: OutputDetails | None = None
    server_tool_use: ServerToolUse | None = None
    speed: str | None = None
    service_tier: str | None = None
    inference_geo: str | None = None
    iterations: "list[ApiUsage] | None" = None
    type: str | None = None
    model: str | None = None

    def split(self) -> Usage:
        written = self.cache_creation_input_tokens or 0
        variant = "fast" if self.speed == "fast" else "batch" if self.service_tier == "batch" else None
        return Usage(
            self.input_tokens or 0,
            self.cache_read_input_tokens or 0,
            written,
            self.output_tokens or 0,
            self.output_tokens_details.thinking_tokens if self.output_tokens_details else None,
            min(self.cache_creation.ephemeral_1h_input_tokens or 0, written) if self.cache_creation else 0,
            (self.server_tool_use.web_search_requests or 0) if self.server_tool_use else 0,
            f"{variant or ''}{US_ONLY}" if self.inference_geo == "us" else variant,
        )


class ApiMessage(Struct, gc=False):
    id: str | None = None
    role: str | None = None
    model: str | None = None
    content: str | list[Block | str] | None = None
    stop_reason: str | None = None
    usage: ApiUsage | None = None
    stop_details: Refusal | None = None


def blocks_of(content: str | list[Block | str] | None) -> list[Block]:
    items = [content] if isinstance(content, str) else content or ()
    return [Block("text", item) if isinstance(item, str) else item for item in items]


def response_of(
    message: ApiMessage, media: Media, unknown: Unknown, refusals: list[str | None] | None = None
) -> tuple[Response, list[ToolResult]]:
    """The response, and the results of the tools that the provider ran itself.

    `refusals` collects why each model before the last declined, for a response that is logged a block at a time.
    """
    refusals = [] if refusals is None else refusals
    response = Response(model=message.model, message_id=message.id, stop_reason=message.stop_reason)
    results = []
    content = message.content
    for block in content if type(content) is list else blocks_of(content):
        if isinstance(block, str):
            block = Block("text", block)
        kind = block.type
        if kind == "text":
            response.text = joined(response.text, block.text) if response.text else block.text or ""
        elif kind in _CALLS:
            call = ToolCall(block.id or "", block.name or "", arguments_of(block.input), mcp_server=block.server_name)
            if response.calls is None:
                response.calls = []
            response.calls.append(call)
        elif kind == "thinking":
            response.reasoning = joined(response.reasoning, block.thinking) or None
        elif kind.endswith("_tool_result"):
            results.append(result_of(block, media, unknown))
        elif kind == "fallback":
            refusals.append(block.trigger.category if isinstance(block.trigger, Refusal) else None)
        elif kind != "redacted_thinking":
            unknown(kind)
    if usage := message.usage:
        response.usage = usage.split()
        if message.stop_reason == "refusal" and message.stop_details:
            _waive(response.usage, message.stop_details.category)
        if usage.iterations:
            response.helpers = _other_passes(usage, message.model, refusals) or None
    return response, results


def _other_passes(usage: ApiUsage, model: str | None, refusals: list[str | None]) -> list[Spend]:
    """What the top-level counts leave out: advisors, compactions, and the attempts of models that declined."""
    passes = usage.iterations or []
    if not any(part.type in _ATTEMPTS for part in passes):  # then those of unknown types are the request itself
        passes = [part for part in passes if part.type in ("advisor_message", "compaction")]
    answering = next((part for part in reversed(passes) if part.type == "fallback_message"), None)
    categories = iter(refusals)
    spends = []
    for part in passes:
        is_attempt = part.type in _ATTEMPTS
        if is_attempt and (answering is None or part.model == answering.model):
            continue
        part.inference_geo = usage.inference_geo
        counts = part.split()
        if is_attempt:
            _waive(counts, next(categories, None))
        kind = "declined" if is_attempt else str(part.type).removesuffix("_message")
        spends.append(Spend(counts, part.model or model, kind=kind))
    return spends


def _waive(refused: Usage, category: str | None) -> None:
    if not refused.output and category not in _BILLED_REFUSALS:
        refused.cost_usd = 0.0


def result_of(block: Block, media: Media, unknown: Unknown) -> ToolResult:
    result = ToolResult(block.tool_use_id or "", is_error=bool(block.is_error))
    content = block.content
    if isinstance(content, list):
        result.text, result.attachments = text_and_attachments(blocks_of(content), media, unknown)
    elif isinstance(content, dict):
        result.text = json_text({key: value for key, value in content.items() if not key.startswith("encrypted_")})
        result.is_error |= str(content.get("type")).endswith("_error")
    else:
        result.text = content
    return result


def text_and_attachments(blocks: list[Block], media: Media, unknown: Unknown) -> tuple[str, list[Attachment] | None]:
    texts, attachments = [], []
    for block in blocks:
        source = block.source if isinstance(block.source, BlockSource) else BlockSource("", block.mimeType, block.data)
        if block.text is not None:
            texts.append(block.text)
        elif source.type == "text":
            attachments.append(media.attach((source.data or "").encode(), source.media_type, block.title))
        elif data := source.data or source.url:
            attachments.append(media.attach(data, source.media_type, block.title))
        elif named := [value for value in (block.tool_name, block.title, block.url) if value]:
            texts.append(" ".join(named))
        else:
            unknown(block.type)
    return "\n".join(texts), attachments or None


def joined(earlier: str | None, later: str | None) -> str:
    return f"{earlier}\n\n{later}" if earlier and later else earlier or later or ""
