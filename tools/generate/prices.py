"""A snapshot of genai-prices, a file for each provider, so that a conversion loads only the one that it needs.

`eatif.export.price_list` reads it and defines its shape.
"""

import json
from datetime import UTC, date, datetime, time
from decimal import Decimal
from importlib.metadata import version
from typing import Any

from genai_prices import types
from genai_prices.data import providers

from tools.generate.schemas import PACKAGE

# Rates are whole numbers of 1e-24 USD a unit, so that costs are exact. Each entry: our name, and the units priced.
_RATES = {
    "input_mtok": ("input", 10**6),
    "cache_read_mtok": ("cache_read", 10**6),
    "cache_write_mtok": ("cache_write", 10**6),
    "cache_write_1h_mtok": ("cache_write_1h", 10**6),
    "output_mtok": ("output", 10**6),
    "output_reasoning_mtok": ("reasoning", 10**6),
    "web_searches_kcount": ("web_search", 10**3),
    "requests_kcount": ("request", 10**3),
}


def outputs() -> dict[str, str]:
    index = [
        {
            "id": provider.id,
            "provider_match": _rule(provider.provider_match),
            "model_match": _rule(provider.model_match),
            "fallbacks": provider.fallback_model_providers or [],
        }
        for provider in providers
    ]
    head = json.dumps(f"genai-prices {version('genai-prices')}")
    files = {f"{PACKAGE}/prices/index.json": f'{{"version": {head}, "providers": {_lines(index)}}}\n'}
    for provider in providers:
        files[f"{PACKAGE}/prices/{provider.id}.json"] = _lines([_model(model) for model in provider.models]) + "\n"
    return files


def _lines(rows: list[dict[str, Any]]) -> str:
    return "[\n" + ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows) + "\n]"


def _model(model: types.ModelInfo) -> dict[str, Any]:
    dated = model.prices if isinstance(model.prices, list) else [types.ConditionalPrice(prices=model.prices)]
    variants = [
        _price(variant) | {"variant": name}
        for variant in model.price_variants or ()
        if len(variant.when) == 1
        for name in variant.when.values()
    ]
    return {"match": _rule(model.match), "prices": [_price(price) for price in dated] + variants}


def _price(price: types.ConditionalPrice | types.PriceVariant) -> dict[str, Any]:
    stated = {key: rate for key, rate in vars(price.prices).items() if rate is not None}
    row: dict[str, Any] = {
        "rates": {_RATES[key][0]: _tiers(rate, _RATES[key][1]) for key, rate in stated.items() if key in _RATES}
    }
    match price.constraint:
        case types.StartDateConstraint(start):
            row["since"] = start.isoformat()
        case types.TimeOfDateConstraint(start_time, end_time):
            row["hours"] = [_utc(start_time), _utc(end_time)]
    return row


def _tiers(rate: Decimal | types.TieredPrices, units: int) -> list[tuple[int, int]]:
    """Pairs of a prompt size and the rate above it."""
    if isinstance(rate, Decimal):
        rate = types.TieredPrices(rate, [])
    steps = [(-1, rate.base), *((tier.start, tier.price) for tier in rate.tiers)]
    return [(above, round(price * 10**24 / units)) for above, price in steps]


def _utc(moment: time) -> str:
    aware = datetime.combine(date(2000, 1, 1), moment, moment.tzinfo or UTC)
    return aware.astimezone(UTC).time().isoformat()


def _rule(clause: types.MatchLogic | None) -> dict[str, Any] | None:
    match clause:
        case None:
            return None
        case types.ClauseOr(members):
            return {"any_of": [_rule(member) for member in members]}
        case types.ClauseAnd(members):
            return {"all_of": [_rule(member) for member in members]}
        case types.ClauseRegex(pattern):
            return {"regex": pattern}
        case _:
            return {kind: text.lower() for kind, text in vars(clause).items()}
