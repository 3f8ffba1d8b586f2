"""Token counts in the manner of OpenAI's API, where the prompt count includes the cache."""

from msgspec import Struct

from eatif.model.transcript import Usage
from eatif.readers.dialects.anthropic import CacheCreation


def split_prompt(
    prompt: int | None, output: int | None, read: int | None = 0, written: int | None = 0, reasoning: int | None = None
) -> Usage:
    """Some gateways leave a cache count out of the prompt. One that does not fit in it is taken as apart."""
    fresh = prompt or 0
    for cached in (read or 0, written or 0):
        if cached <= fresh:
            fresh -= cached
    return Usage(fresh, read or 0, written or 0, output or 0, reasoning)


class _Details(Struct, gc=False):
    cached_tokens: int | None = None
    cache_write_tokens: int | None = None
    cache_creation_tokens: int | None = None
    cache_creation_token_details: CacheCreation | None = None
    reasoning_tokens: int | None = None


class ChatUsage(Struct, gc=False):
    """Of the Chat Completions or the Responses API, with what LiteLLM and other providers add."""

    prompt_tokens: int | None = None
    input_tokens: int | None = None
    completion_tokens: int | None = None
    output_tokens: int | None = None
    prompt_tokens_details: _Details | None = None
    input_tokens_details: _Details | None = None
    completion_tokens_details: _Details | None = None
    output_tokens_details: _Details | None = None
    cache_read_input_tokens: int | None = None
    cache_creation_input_tokens: int | None = None
    prompt_cache_hit_tokens: int | None = None
    cached_input_tokens: int | None = None
    cached_tokens: int | None = None
    speed: str | None = None
    cost: float | None = None

    def split(self, service_tier: str | None = None) -> Usage:
        prompt = self.prompt_tokens_details or self.input_tokens_details or _Details()
        output = self.completion_tokens_details or self.output_tokens_details or _Details()
        read = prompt.cached_tokens or self.cache_read_input_tokens or self.prompt_cache_hit_tokens
        usage = split_prompt(
            self.prompt_tokens or self.input_tokens,
            self.completion_tokens or self.output_tokens,
            read or self.cached_input_tokens or self.cached_tokens,
            prompt.cache_write_tokens or prompt.cache_creation_tokens or self.cache_creation_input_tokens,
            output.reasoning_tokens,
        )
        if lifetimes := prompt.cache_creation_token_details:
            usage.cache_write_1h = min(lifetimes.ephemeral_1h_input_tokens or 0, usage.cache_write)
        usage.variant = "fast" if self.speed == "fast" else service_tier
        return usage
