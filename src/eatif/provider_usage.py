"""A provider's own usage object, split into counts that do not overlap."""

from collections.abc import Mapping
from typing import Any

import msgspec

from eatif.errors import UsageError
from eatif.readers.anthropic import ApiUsage
from eatif.transcript import Usage


def split_usage(reported: Mapping[str, Any]) -> Usage:
    """The names of the fields tell the provider, and so whether the input count includes the cache."""
    usage = _split({key.replace("_", "").lower(): value for key, value in reported.items()}, reported)
    if min(usage.input, usage.cache_read, usage.cache_write, usage.output, usage.reasoning or 0) < 0:
        raise UsageError(f"usage has a negative count, or more cached tokens than input tokens: {dict(reported)}")
    return usage


def _split(fields: dict[str, Any], reported: Mapping[str, Any]) -> Usage:
    def count(name: str, inner: str | None = None) -> int:
        value = fields.get(name)
        if inner:
            value = value.get(inner) if isinstance(value, Mapping) else None
        if value is not None and type(value) is not int:
            raise UsageError(f"a token count must be a whole number, not {value!r}")
        return value or 0

    def inclusive(prompt: int, read: int, written: int, output: int, reasoning: int) -> Usage:
        return Usage(prompt - read - written, read, written, output, reasoning or None)

    if "prompttokencount" in fields:  # Gemini counts thoughts and tool prompts apart
        thoughts = count("thoughtstokencount")
        prompt = count("prompttokencount") + count("tooluseprompttokencount")
        return inclusive(
            prompt, count("cachedcontenttokencount"), 0, count("candidatestokencount") + thoughts, thoughts
        )
    if "prompttokens" in fields:  # OpenAI's Chat Completions, and the many APIs like it
        read = count("prompttokensdetails", "cached_tokens") or count("promptcachehittokens") or count("cachedtokens")
        written = count("prompttokensdetails", "cache_write_tokens") or count("cachecreationinputtokens")
        reasoning = count("completiontokensdetails", "reasoning_tokens")
        return inclusive(count("prompttokens"), read, written, count("completiontokens"), reasoning)
    if "inputtokensdetails" in fields or "cachedinputtokens" in fields:  # OpenAI's Responses
        read = count("inputtokensdetails", "cached_tokens") or count("cachedinputtokens")
        written = count("inputtokensdetails", "cache_write_tokens")
        reasoning = count("outputtokensdetails", "reasoning_tokens")
        return inclusive(count("inputtokens"), read, written, count("outputtokens"), reasoning)
    if "inputTokens" in reported:  # Bedrock's Converse
        read, written = count("cachereadinputtokens"), count("cachewriteinputtokens")
        return Usage(count("inputtokens"), read, written, count("outputtokens"))
    if "input_tokens" not in reported:
        raise UsageError(f"usage is not Anthropic's, OpenAI's, Gemini's or Bedrock's; its keys: {', '.join(reported)}")
    try:
        usage = msgspec.convert(reported, ApiUsage).split()
    except msgspec.ValidationError as error:
        raise UsageError(f"usage is malformed: {error}") from None
    usage.reasoning = usage.reasoning or count("outputtokensdetails", "reasoning_tokens") or None
    return usage
