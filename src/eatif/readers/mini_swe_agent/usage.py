"""Usage as LiteLLM reports it, whichever provider served the request."""

from typing import Any

from eatif.provider_usage import split_usage
from eatif.transcript import Usage


def usage_of(reported: dict[str, Any], model: str | None, service_tier: str | None) -> Usage:
    """Raises UsageError for counts that cannot be right."""
    prompt, read, written = (
        _count(reported, key) for key in ("prompt_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
    )
    if "prompt_tokens" in reported and prompt < read + written:  # older versions leave cache writes out of it
        reported = reported | {"prompt_tokens": prompt + written}
    usage = split_usage(reported)
    kept_an_hour = _count(
        reported, "prompt_tokens_details", "cache_creation_token_details", "ephemeral_1h_input_tokens"
    )
    usage.cache_write_1h = usage.cache_write_1h or min(kept_an_hour, usage.cache_write)
    usage.variant = "fast" if reported.get("speed") == "fast" else service_tier
    if "claude" in (model or ""):  # LiteLLM estimates it from the text
        usage.reasoning = None
    return usage


def _count(value: Any, *keys: str) -> int:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return max(value, 0) if isinstance(value, int) else 0
