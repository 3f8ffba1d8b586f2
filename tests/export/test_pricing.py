import json
from datetime import datetime
from decimal import ROUND_HALF_UP

import genai_prices
import pytest
from genai_prices.data import providers

from eatif import InputError
from eatif.export.pricing import Pricer
from eatif.model.transcript import Spend, Usage

NOW = "2026-12-01T12:00:00Z"
SMALL = Usage(1234, 20_000, 3000, 567, 89, 1000)
LARGE = Usage(100_000, 300_000, 9000, 4321, 1000, 2000)


def reference(usage, model, provider, time, context=None):
    counts = genai_prices.Usage(
        input_tokens=usage.prompt,
        cache_read_tokens=usage.cache_read,
        cache_write_tokens=usage.cache_write,
        cache_write_1h_tokens=usage.cache_write_1h,
        output_tokens=usage.output,
        output_reasoning_tokens=usage.reasoning,
    )
    moment = datetime.fromisoformat(time)
    try:
        price = genai_prices.calc_price(
            counts, model, provider_id=provider, genai_request_timestamp=moment, price_context=context
        )
    except LookupError:
        return None
    return int((price.total_price * 10**6).to_integral_value(ROUND_HALF_UP))


@pytest.mark.parametrize("provider", providers, ids=lambda provider: provider.id)
def test_every_model_costs_what_genai_prices_says(provider):
    pricer = Pricer()
    for model in provider.models:
        for usage, time in ((SMALL, "2025-03-01T20:00:00Z"), (LARGE, NOW)):
            assert pricer.cost(usage, model.id, provider.id, time) == reference(usage, model.id, provider.id, time), (
                model.id
            )


@pytest.mark.parametrize("model", ["claude-haiku-4-5-20251001", "GPT-5.5", "gpt-5.2-20251211", "gemini-2.5-pro"])
def test_the_name_alone_finds_the_provider(model):
    expected = reference(LARGE, model, None, NOW)
    assert expected is not None
    assert Pricer().cost(LARGE, model, None, NOW) == Pricer().cost(LARGE, model, "our-gateway", NOW) == expected


@pytest.mark.parametrize(("model", "provider"), [("claude-unheard-of", None), (None, None), ("gpt-5.5", "ollama")])
def test_an_unknown_model_has_no_price(model, provider):
    assert Pricer().cost(SMALL, model, provider, NOW) is None


def test_a_price_follows_the_date_and_the_hour():
    pricer = Pricer()
    for model in ("o3", "deepseek-chat"):
        times = ("2025-05-01T10:00:00Z", "2025-05-01T20:00:00Z", "2025-06-09T23:30:00-02:00", "2025-06-09T23:30:00Z")
        costs = [pricer.cost(SMALL, model, None, time) for time in times]
        assert costs == [reference(SMALL, model, None, time) for time in times]
        assert len(set(costs)) == 2


def test_one_hour_cache_writes_cost_more():
    costs = [
        Pricer().cost(Usage(cache_write=1000, cache_write_1h=n), "claude-sonnet-4-6", None, NOW) for n in (0, 1000)
    ]
    assert costs == [3750, 6000]


def test_the_tier_follows_one_request_and_never_a_sum():
    pricer = Pricer()
    costs = [pricer.cost(Usage(tokens), "claude-sonnet-4-5", None, NOW) for tokens in (200_000, 200_001)]
    assert costs == [600_000, 1_200_006]
    sums = [pricer.cost_of(Spend(Usage(tokens), "claude-sonnet-4-5", summed=True)) for tokens in (200_000, 200_001)]
    assert sums == [600_000, None]


def test_fast_mode_has_the_models_own_rate_or_no_price():
    fast = Usage(1000, output=100, reasoning=0, variant="fast")
    assert Pricer().cost(fast, "claude-opus-5-5", None, NOW) == reference(
        fast, "claude-opus-5-5", None, NOW, {"speed": "fast"}
    )
    assert Pricer().cost(fast, "claude-haiku-4-5", None, NOW) is None


def test_a_users_prices_win_and_round_half_up(tmp_path):
    path = tmp_path / "prices.json"
    path.write_text(json.dumps({"Claude-Sonnet-4-6": {"input": 0.5, "output": 2}}), encoding="utf-16")
    pricer = Pricer(path)
    assert pricer.cost(Usage(1, cache_read=4), "claude-sonnet-4-6", None, NOW) == 3
    assert pricer.version.startswith("genai-prices 0.4.2 + custom ")


@pytest.mark.parametrize("content", ["", '{"m": {"input": -1, "output": 1}}', '{"m": {"input": 1, "outptu": 1}}'])
def test_a_bad_price_file_is_named(tmp_path, content):
    (tmp_path / "prices.json").write_text(content)
    with pytest.raises(InputError, match=r"prices\.json: not a price file"):
        Pricer(tmp_path / "prices.json")


@pytest.mark.parametrize("provider", ["llamacpp", "llama.cpp", "lm-studio", "LM Studio", "lm_studio", "hosted_vllm"])
def test_a_local_model_has_no_price(provider):
    assert Pricer().cost(SMALL, "glm-5", None, NOW)
    assert Pricer().cost(SMALL, "glm-5", provider, NOW) is None
    assert Pricer().cost(SMALL, f"{provider}/gemini-2.5-pro", None, NOW) is None


@pytest.mark.parametrize(
    ("model", "provider", "seller"),
    [
        ("z-ai/glm-5", None, "openrouter"),
        ("z-ai/glm-5", "our-gateway", "openrouter"),
        ("us.anthropic.claude-opus-4-5-20251101-v1:0", None, "aws"),
        ("eu.anthropic.claude-opus-4-5-20251101-v1:0", "anthropic", "aws"),
        ("global.anthropic.claude-opus-4-5-20251101-v1:0", None, "aws"),
        ("arn:aws:bedrock:us-east-1:1:inference-profile/us.anthropic.claude-opus-4-5-20251101-v1:0", None, "aws"),
    ],
)
def test_the_spelling_of_a_name_tells_its_seller(model, provider, seller):
    expected = reference(SMALL, model, seller, NOW)
    assert expected is not None
    assert Pricer().cost(SMALL, model, provider, NOW) == expected


@pytest.mark.parametrize(("variant", "tokens"), [("+us", 4_950_000), ("batch+us", 2_475_000)])
def test_us_only_inference_raises_the_price_of_tokens_alone(variant, tokens):
    usage = Usage(1_000_000, output=100_000, web_searches=1, variant=variant)
    assert Pricer().cost(usage, "claude-sonnet-4-6", None, NOW) == tokens + 10_000
