"""Token counts in the manner of OpenAI's API, where the prompt count includes the cache."""

from msgspec import Struct

from eatif.transcript import Usage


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
    reasoning_tokens: int | None = None


class ChatUsage(Struct, gc=False):
    """As LiteLLM passes it on, from the Chat Completions or the Responses API."""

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
    cost: float | None = None

    def split(self) -> Usage:
        prompt = self.prompt_tokens_details or self.input_tokens_details or _Details()
        output = self.completion_tokens_details or self.output_tokens_details or _Details()
        return split_prompt(
            self.prompt_tokens or self.input_tokens,
            self.completion_tokens or self.output_tokens,
            prompt.cached_tokens or self.cache_read_input_tokens,
            prompt.cache_write_tokens or prompt.cache_creation_tokens or self.cache_creation_input_tokens,
            output.reasoning_tokens,
        )
