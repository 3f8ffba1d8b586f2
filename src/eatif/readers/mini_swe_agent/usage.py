"""Usage as LiteLLM reports it, whichever provider served the request."""

import msgspec
from msgspec import Struct

from eatif.provider_usage import split_usage
from eatif.transcript import Usage


class _Lifetimes(Struct, omit_defaults=True):
    ephemeral_1h_input_tokens: int | None = None


class _Details(Struct, omit_defaults=True):
    cached_tokens: int | None = None
    cache_write_tokens: int | None = None
    cache_creation_token_details: _Lifetimes | None = None
    reasoning_tokens: int | None = None


class Counts(Struct, omit_defaults=True):
    """Those of Chat Completions, then those of the Responses API."""

    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    prompt_tokens_details: _Details | None = None
    completion_tokens_details: _Details | None = None
    cache_read_input_tokens: int | None = None
    cache_creation_input_tokens: int | None = None
    speed: str | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    input_tokens_details: _Details | None = None
    output_tokens_details: _Details | None = None


def usage_of(counts: Counts, model: str | None, service_tier: str | None) -> Usage | None:
    """Raises UsageError for counts that cannot be right."""
    prompt, written = counts.prompt_tokens, counts.cache_creation_input_tokens or 0
    if prompt is None and counts.input_tokens is None:
        return None
    reported = msgspec.to_builtins(counts)
    if prompt is not None and prompt < (counts.cache_read_input_tokens or 0) + written:
        reported["prompt_tokens"] += written  # older versions leave cache writes out of it
    usage = split_usage(reported)
    if (details := counts.prompt_tokens_details) and (lifetimes := details.cache_creation_token_details):
        usage.cache_write_1h = min(lifetimes.ephemeral_1h_input_tokens or 0, usage.cache_write)
    usage.variant = "fast" if counts.speed == "fast" else service_tier
    if "claude" in (model or ""):  # LiteLLM estimates it from the text
        usage.reasoning = None
    return usage
