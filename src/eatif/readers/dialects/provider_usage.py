"""A provider's own usage object, split into counts that do not overlap."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec

from eatif.base.errors import UsageError
from eatif.model.transcript import Usage
from eatif.readers.dialects.anthropic import ApiUsage
from eatif.readers.dialects.openai import ChatUsage, split_prompt

T = TypeVar("T")


class _GeminiUsage(msgspec.Struct):
    prompt_token_count: int | None = None
    tool_use_prompt_token_count: int | None = None
    cached_content_token_count: int | None = None
    candidates_token_count: int | None = None
    thoughts_token_count: int | None = None


class _BedrockUsage(msgspec.Struct):
    input_tokens: int | None = None
    cache_read_input_tokens: int | None = None
    cache_write_input_tokens: int | None = None
    output_tokens: int | None = None


def split_usage(reported: Mapping[str, Any]) -> Usage:
    """The names of the fields tell the provider, and so whether the input count includes the cache."""
    usage, prompt = _split(reported)
    counts = (usage.input, usage.cache_read, usage.cache_write, usage.output, usage.reasoning or 0)
    if min(counts) < 0 or usage.prompt != prompt:
        raise UsageError(f"usage has a negative count, or more cached tokens than input tokens: {dict(reported)}")
    usage.reasoning = usage.reasoning or None
    return usage


def _split(reported: Mapping[str, Any]) -> tuple[Usage, int]:
    """The usage, and the size of the whole prompt as reported."""
    fields = {re.sub(r"(?<=[a-z])(?=[A-Z])", "_", key).lower(): value for key, value in reported.items()}
    if "prompt_token_count" in fields:  # Gemini counts thoughts and tool prompts apart
        gemini = _typed(fields, _GeminiUsage)
        prompt = (gemini.prompt_token_count or 0) + (gemini.tool_use_prompt_token_count or 0)
        output = (gemini.candidates_token_count or 0) + (gemini.thoughts_token_count or 0)
        return split_prompt(prompt, output, gemini.cached_content_token_count, 0, gemini.thoughts_token_count), prompt
    if fields.keys() & {"prompt_tokens", "input_tokens_details", "cached_input_tokens"}:  # OpenAI, and APIs like it
        chat = _typed(fields, ChatUsage)
        return chat.split(), chat.prompt_tokens or chat.input_tokens or 0
    if "inputTokens" in reported:
        fresh, read, written, output = (count or 0 for count in msgspec.structs.astuple(_typed(fields, _BedrockUsage)))
        usage = Usage(fresh, read, written, output)
    elif "input_tokens" in reported:
        usage = _typed(fields, ApiUsage).split()
        usage.reasoning = usage.reasoning or _typed(fields, ChatUsage).split().reasoning
    else:
        raise UsageError(f"usage is not Anthropic's, OpenAI's, Gemini's or Bedrock's; its keys: {', '.join(reported)}")
    return usage, usage.prompt


def _typed(fields: dict[str, Any], shape: type[T]) -> T:
    try:
        return msgspec.convert(fields, shape)
    except msgspec.ValidationError as error:
        raise UsageError(f"usage is malformed, and a token count must be a whole number: {error}") from None
