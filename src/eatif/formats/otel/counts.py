"""Tokens and cost, under the names that the conventions give them."""

import math

from eatif.model.transcript import Usage

COUNT_KEYS = {
    "prompt": ("gen_ai.usage.input_tokens", "llm.token_count.prompt", "gen_ai.usage.prompt_tokens"),
    "output": ("gen_ai.usage.output_tokens", "llm.token_count.completion", "gen_ai.usage.completion_tokens"),
    "cache_read": (
        "gen_ai.usage.cache_read.input_tokens",
        "llm.token_count.prompt_details.cache_read",
        "gen_ai.usage.cache_read_input_tokens",
        "gen_ai.usage.details.cache_read_tokens",
        "ai.usage.cachedInputTokens",
    ),
    "cache_write": (
        "gen_ai.usage.cache_creation.input_tokens",
        "llm.token_count.prompt_details.cache_write",
        "gen_ai.usage.cache_write.input_tokens",
        "gen_ai.usage.cache_creation_input_tokens",
        "gen_ai.usage.cache_write_input_tokens",
        "gen_ai.usage.details.cache_write_tokens",
        "ai.usage.inputTokenDetails.cacheWriteTokens",
    ),
    "reasoning": (
        "gen_ai.usage.reasoning.output_tokens",
        "llm.token_count.completion_details.reasoning",
        "gen_ai.usage.reasoning_tokens",
        "gen_ai.usage.details.reasoning_tokens",
        "ai.usage.reasoningTokens",
    ),
}
"""The first two names of each are GenAI's and OpenInference's, which an export writes."""
COST_KEYS = ("gen_ai.usage.cost", "llm.cost.total")


def usage_from(counts: dict[str, int], cost: float | None) -> Usage | None:
    if not counts and cost is None:
        return None
    prompt, read, written, output = (counts.get(name, 0) for name in ("prompt", "cache_read", "cache_write", "output"))
    fresh = prompt - read - written if prompt >= read + written else prompt  # then it left the cache out
    usage = Usage(fresh, read, written, output, counts.get("reasoning"), cost_usd=cost)
    usage.output_only = "prompt" not in counts
    usage.output_unknown = "output" not in counts
    usage.cache_unknown = "cache_read" not in counts
    return usage


def usage_in_buckets(buckets: dict[str, int]) -> Usage:
    """In Langfuse's own form, each token is under one name, which says whether it is input or output."""

    def under(*words: str) -> int:
        return sum(count for name, count in buckets.items() if any(word in name for word in words))

    read, written = under("cache_read", "cached"), under("cache_creation", "cache_write")
    usage = Usage(max(under("input") - read - written, 0), read, written, under("output"), under("reasoning") or None)
    usage.cache_unknown = not any("cache" in name for name in buckets)
    return usage


def counts_of(usage: Usage) -> dict[str, int]:
    """Inclusive, as the conventions have them."""
    counts = {} if usage.output_unknown else {"output": usage.output}
    if not usage.output_only:
        counts["prompt"] = usage.prompt
        if not usage.cache_unknown:
            counts["cache_read"] = usage.cache_read
        if usage.cache_write or not usage.cache_unknown:
            counts["cache_write"] = usage.cache_write
    if usage.reasoning is not None:
        counts["reasoning"] = usage.reasoning
    return counts


def cost_of(value: object) -> float | None:
    return float(value) if isinstance(value, int | float) and math.isfinite(value) and 0 <= value < 1e12 else None
