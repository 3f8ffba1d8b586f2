"""A provider's or a framework's own usage object, split into counts that do not overlap."""

import re
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from eatif.base.errors import InputError
from eatif.model.transcript import Response, Sampling, Spend, Usage
from eatif.model.usage import usage_in
from eatif.readers.dialects.anthropic import ApiUsage, OutputDetails
from eatif.readers.dialects.openai import ChatUsage
from eatif_generated.atif import Metrics

T = TypeVar("T")
Fields = dict[str, Any]

# Numbers that change no count: sums, timings, and shares of a count that is read.
_HARMLESS = frozenset(
    """total_tokens total_token_count requests tool_calls request_usage_entries details cache_details fallback_credit
    audio audio_tokens text_tokens image_tokens video_tokens accepted_prediction_tokens rejected_prediction_tokens
    input_audio_tokens output_audio_tokens cache_audio_read_tokens cache_write_tokens_details prompt_cache_miss_tokens
    ephemeral_5m_input_tokens web_fetch_requests num_sources_used num_server_side_tools_used cost_details
    queue_time prompt_time completion_time total_time priority flex""".split()
)
_METRICS_KEYS = frozenset(("cost_usd", "prompt_token_ids", "completion_token_ids", "logprobs", "extra"))
_SIDE_REQUESTS = {"advisor_message": "advisor", "compaction": "compaction"}
_GEMINI_TIERS = {"ON_DEMAND_PRIORITY": "priority", "ON_DEMAND_FLEX": "flex", "priority": "priority", "flex": "flex"}


class _Gemini(Struct):
    prompt_token_count: int = 0
    tool_use_prompt_token_count: int = 0
    cached_content_token_count: int = 0
    candidates_token_count: int = 0
    response_token_count: int = 0
    thoughts_token_count: int = 0
    prompt_tokens_details: Any = None
    cache_tokens_details: Any = None
    candidates_tokens_details: Any = None
    response_tokens_details: Any = None
    tool_use_prompt_tokens_details: Any = None
    traffic_type: str = ""
    service_tier: str = ""


class _Bedrock(Struct):
    input_tokens: int = 0
    cache_read_input_tokens: int = 0
    cache_write_input_tokens: int = 0
    output_tokens: int = 0


class _LangChainDetails(Struct):
    cache_read: int = 0
    cache_creation: int = 0
    ephemeral_5m_input_tokens: int = 0
    ephemeral_1h_input_tokens: int = 0
    reasoning: int = 0


class _LangChain(Struct):
    input_tokens: int = 0
    output_tokens: int = 0
    input_token_details: _LangChainDetails = msgspec.field(default_factory=_LangChainDetails)
    output_token_details: _LangChainDetails = msgspec.field(default_factory=_LangChainDetails)


class _PydanticAi(Struct):
    input_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    cache_write_1h_tokens: int = 0
    output_tokens: int = 0
    output_reasoning_tokens: int = 0
    unmeasured_requests: int = 0
    cost: float | None = None


class _AnthropicOutput(OutputDetails):
    reasoning_tokens: int | None = None


class _Anthropic(ApiUsage):
    output_tokens_details: _AnthropicOutput | None = None


class _CostDetails(Struct):
    upstream_inference_cost: float | None = None


class _Gateway(ChatUsage):
    """With what OpenRouter, xAI and others add."""

    total_tokens: int | None = None
    reasoning_tokens: int | None = None
    is_byok: bool = False
    cost_details: _CostDetails | None = None
    cost_in_usd_ticks: int | None = None


def add_usage(response: Response, reported: object, service_tier: str | None = None) -> None:
    """The names of the fields tell the provider, and so whether the input count includes the cache.

    InputError, without a path, is raised for counts that contradict each other, and for any that would go unread.
    """
    if not isinstance(reported, dict):
        raise InputError(f"usage must be an object, not {type(reported).__name__}")
    fields = {_snake_case(key): value for key, value in reported.items() if value is not None}
    usage: Usage | None
    if fields.keys() & _METRICS_KEYS and fields.keys() <= set(Metrics.__struct_fields__):
        metrics = _typed(fields, Metrics)
        usage = _from_metrics(metrics)
        ids = metrics.prompt_token_ids, metrics.completion_token_ids
        response.sampling = Sampling(*ids, metrics.logprobs, metrics.extra)
    elif "prompt_token_count" in fields:
        usage = _from_gemini(_typed(fields, _Gemini))
    elif fields.keys() & {"input_token_details", "output_token_details"}:
        usage = _from_langchain(fields)
    elif fields.keys() & {"cache_read_tokens", "cache_write_tokens"}:
        usage = _from_pydantic_ai(_typed(fields, _PydanticAi))
    elif fields.keys() & {"prompt_tokens", "completion_tokens", "input_tokens_details", "cached_input_tokens", "cost"}:
        usage = _from_openai(_typed(fields, _Gateway), service_tier)
    elif "inputTokens" in reported:
        usage = Usage(*msgspec.structs.astuple(_typed(fields, _Bedrock)))
    elif fields.keys() & {"input_tokens", "output_tokens"}:
        usage, response.helpers = _from_anthropic(fields)
    else:
        raise InputError(f"usage is in no form that eatif knows; its keys: {', '.join(reported)[:200]}")
    if usage:
        counts = (usage.input, usage.cache_read, usage.cache_write, usage.output, usage.reasoning or 0)
        if min(*counts, usage.cost_usd or 0) < 0:
            raise InputError(f"usage has a negative number, or more cached tokens than input tokens: {reported}"[:400])
        usage.reasoning = usage.reasoning or None
    response.usage = usage


def _from_metrics(metrics: Metrics) -> Usage | None:
    if metrics.prompt_tokens is None and metrics.prompt_token_ids:
        metrics.prompt_tokens = len(metrics.prompt_token_ids)
    if metrics.completion_tokens is None and (tokens := metrics.completion_token_ids or metrics.logprobs):
        metrics.completion_tokens = len(tokens)
    usage = _as_far_as_known(usage_in(metrics), metrics.prompt_tokens, metrics.completion_tokens)
    usage.cost_usd = metrics.cost_usd
    return None if usage.output_unknown and usage.cost_usd is None else usage


def _from_gemini(counts: _Gemini) -> Usage:
    """Gemini counts thoughts and tool prompts apart."""
    read, thoughts = counts.cached_content_token_count, counts.thoughts_token_count
    output = (counts.candidates_token_count or counts.response_token_count) + thoughts
    variant = _GEMINI_TIERS.get(counts.traffic_type) or _GEMINI_TIERS.get(counts.service_tier)
    fresh = counts.prompt_token_count + counts.tool_use_prompt_token_count - read
    return Usage(fresh, read, 0, output, thoughts, variant=variant)


def _from_langchain(fields: Fields) -> Usage:
    """Outside the standard tier, the name of each detail starts with the tier's."""
    variant = None
    for name in fields.keys() & {"input_token_details", "output_token_details"}:
        if isinstance(details := fields[name], dict):
            variant = next((tier for tier in ("priority", "flex") if tier in details), variant)
            fields[name] = {re.sub("^(priority|flex)_", "", key): n for key, n in details.items() if n is not None}
    counts = _typed(fields, _LangChain)
    cache, hour = counts.input_token_details, counts.input_token_details.ephemeral_1h_input_tokens
    read, written = cache.cache_read, max(cache.cache_creation, cache.ephemeral_5m_input_tokens + hour)
    fresh, reasoning = counts.input_tokens - read - written, counts.output_token_details.reasoning
    return Usage(fresh, read, written, counts.output_tokens, reasoning, hour, variant=variant)


def _from_pydantic_ai(counts: _PydanticAi) -> Usage | None:
    """Its counts are zero where the provider gave none."""
    if counts.unmeasured_requests or not (counts.input_tokens or counts.output_tokens):
        return None
    read, written, hour = counts.cache_read_tokens, counts.cache_write_tokens, counts.cache_write_1h_tokens
    fresh, reasoning = counts.input_tokens - read - written, counts.output_reasoning_tokens
    return Usage(fresh, read, written, counts.output_tokens, reasoning, min(hour, written), cost_usd=counts.cost)


def _from_openai(counts: _Gateway, service_tier: str | None) -> Usage:
    prompt = counts.input_tokens if counts.prompt_tokens is None else counts.prompt_tokens
    output = counts.output_tokens if counts.completion_tokens is None else counts.completion_tokens
    usage = _as_far_as_known(counts.split(service_tier), prompt, output)
    usage.reasoning = usage.reasoning or counts.reasoning_tokens
    cached = usage.cache_read + usage.cache_write
    # Only the total tells that a gateway has left the cache out of the prompt, or the thoughts out of the output.
    apart = (counts.total_tokens or 0) - (prompt or 0) - usage.output
    usage.input = (prompt or 0) - (0 if apart == cached else cached)
    if 0 < apart != cached and not usage.output_only:
        usage.output, usage.reasoning = usage.output + apart, usage.reasoning or apart
    usage.cost_usd = counts.cost if counts.cost_in_usd_ticks is None else counts.cost_in_usd_ticks / 10**10
    if counts.is_byok:  # `cost` is then only OpenRouter's fee
        upstream = counts.cost_details.upstream_inference_cost if counts.cost_details else None
        usage.cost_usd = None if upstream is None else upstream + (counts.cost or 0)
    return usage


def _from_anthropic(fields: Fields) -> tuple[Usage, list[Spend] | None]:
    """With the requests within it that its own counts leave out."""
    counts = _typed(fields, _Anthropic)
    usage = _as_far_as_known(counts.split(), counts.input_tokens, counts.output_tokens)
    if counts.output_tokens_details:
        usage.reasoning = usage.reasoning or counts.output_tokens_details.reasoning_tokens
    apart = [(part, kind) for part in counts.iterations or () if (kind := _SIDE_REQUESTS.get(part.type or ""))]
    return usage, [Spend(part.split(), part.model, kind=kind) for part, kind in apart] or None


def _as_far_as_known(usage: Usage, prompt: int | None, output: int | None) -> Usage:
    if output is None and prompt is not None:
        raise InputError("usage has an input count and no output count")
    usage.output_only, usage.output_unknown = prompt is None, output is None
    return usage


def _typed(fields: Fields, shape: type[T]) -> T:
    try:
        typed = msgspec.convert(fields, shape, strict=False)  # a Decimal is text by now
    except msgspec.ValidationError as error:
        raise InputError(f"usage is malformed, and a token count must be a whole number: {error}") from None
    if unread := _unread(fields, typed):
        raise InputError(f"usage has numbers that eatif does not understand: {', '.join(unread)[:200]}")
    return typed


def _unread(fields: Fields, typed: object) -> list[str]:
    names = []
    for key, value in fields.items():
        if key in _HARMLESS:
            continue
        if key not in getattr(typed, "__struct_fields__", ()):
            names += [key] * _holds_number(value)
        elif isinstance(part := getattr(typed, key), Struct):
            names += (f"{key}.{name}" for name in _unread(value, part))
    return names


def _holds_number(value: object) -> bool:
    """Zero, a flag or a name hides no tokens, and a provider may add one on any day."""
    if isinstance(value, dict | list):
        return any(map(_holds_number, value.values() if isinstance(value, dict) else value))
    return value.isdigit() if isinstance(value, str) else bool(value) and value is not True


def _snake_case(key: str) -> str:
    return key if key.islower() else re.sub(r"(?<=[a-z])(?=[A-Z])", "_", key).lower()
