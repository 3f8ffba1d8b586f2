"""The cost of a request, in whole millionths of a dollar, so that sums are exact."""

import zlib
from datetime import UTC, datetime

import msgspec
from msgspec import Struct

from eatif.base.files import StrPath
from eatif.base.times import instant, parse_time
from eatif.export.price_list import UNITS_PER_USD, Price, Tiers, find_prices, read_user_prices, snapshot_version
from eatif.model.transcript import US_ONLY, Spend, Usage

_UNITS_PER_MICRO = UNITS_PER_USD // 10**6
_DAY = 86_400
_STANDARD = (None, "", "standard", "default", "auto")


class _Rates(Struct, frozen=True):
    above: int
    input: int
    cache_read: int
    cache_write: int
    cache_write_1h: int
    output: int
    reasoning: int
    web_search: int
    request: int


_SNAPSHOT_TIERS: dict[tuple[object, ...], list[_Rates]] = {}
"""Shared, or a batch would resolve the same prices for each conversation."""


def usd(cost: int | None) -> float | None:
    """Only a damaged count gives a cost that a float cannot hold to the last digit."""
    return None if cost is None or abs(cost) > 2**53 else cost / 10**6


def micros(dollars: float) -> int:
    """In two parts, since a huge float times a million is infinite."""
    return int(dollars // 1) * 10**6 + round(dollars % 1 * 10**6)


class Pricer:
    def __init__(self, overrides: StrPath | None = None) -> None:
        self._overrides = read_user_prices(overrides) if overrides is not None else {}
        self._tiers = {} if self._overrides else _SNAPSHOT_TIERS

    @property
    def version(self) -> str:
        if not self._overrides:
            return snapshot_version()
        return f"{snapshot_version()} + custom {zlib.crc32(msgspec.json.encode(self._overrides)):08x}"

    def cost(self, usage: Usage, model: str | None, provider: str | None, timestamp: str | None) -> int | None:
        """Rounded half up. None when the model, or its variant, has no known price."""
        if usage.cost_usd is not None and (model or "").lower() not in self._overrides:
            return micros(usage.cost_usd)
        if usage.output_only or usage.output_unknown:
            return None
        prompt = usage.input + usage.cache_read + usage.cache_write
        for rates in self._tiers_at(model, provider, usage.variant, timestamp):
            if prompt > rates.above:
                reasoning = usage.reasoning or 0
                units = (
                    usage.input * rates.input
                    + usage.cache_read * rates.cache_read
                    + (usage.cache_write - usage.cache_write_1h) * rates.cache_write
                    + usage.cache_write_1h * rates.cache_write_1h
                    + (usage.output - reasoning) * rates.output
                    + reasoning * rates.reasoning
                    + usage.web_searches * rates.web_search
                    + rates.request
                )
                return (units + _UNITS_PER_MICRO // 2) // _UNITS_PER_MICRO
        return None

    def cost_of(self, spend: Spend, default_time: str | None = None) -> int | None:
        timestamp = spend.timestamp or default_time
        if spend.summed and spend.usage.cost_usd is None:
            # A sum past the first tier may hold requests of either tier.
            tiers = self._tiers_at(spend.model, spend.provider, spend.usage.variant, timestamp)
            if len(tiers) > 1 and spend.usage.prompt > tiers[-2].above:
                return None
        return self.cost(spend.usage, spend.model, spend.provider, timestamp)

    def _tiers_at(
        self, model: str | None, provider: str | None, variant: str | None, timestamp: str | None
    ) -> list[_Rates]:
        """The highest tier first."""
        timeless = (model, provider, variant)
        if (tiers := self._tiers.get(timeless)) is not None:
            return tiers
        if variant and variant.endswith(US_ONLY):
            anywhere = self._tiers_at(model, provider, variant.removesuffix(US_ONLY) or None, timestamp)
            return [_us_only(rates) for rates in anywhere]
        # Most prices change only with the day in UTC, which such a timestamp shows without being parsed.
        daily = (*timeless, timestamp[:10] if timestamp and timestamp.endswith("Z") else instant(timestamp) // _DAY)
        if (tiers := self._tiers.get(daily)) is None:
            prices = (model and (self._overrides.get(model.lower()) or find_prices(model, provider))) or []
            relevant = [price for price in prices if price.variant in (None, variant)]
            tiers = _resolve(relevant, variant, parse_time(timestamp)) if relevant else []
            if not any(price.hours for price in relevant):
                self._tiers[daily if any(price.since for price in relevant) else timeless] = tiers
        return tiers


def _us_only(rates: _Rates) -> _Rates:
    """Anthropic charges a tenth more for tokens of every kind, which the snapshot does not know."""
    above, *tokens, web_search, request = msgspec.structs.astuple(rates)
    raised = (above, *(rate * 11 // 10 for rate in tokens), web_search, request)
    return _Rates(*raised)


def _resolve(prices: list[Price], variant: str | None, moment: datetime | None) -> list[_Rates]:
    current = [price for price in prices if _applies(price, moment)]
    rates = next((price for price in reversed(current) if price.variant is None), prices[0]).rates
    if variant not in _STANDARD:
        changes = [price.rates for price in current if price.variant == variant]
        if not changes:
            return []
        for change in reversed(changes):
            rates = rates | change
    thresholds = {-1, *(above for tiers in rates.values() for above, _ in tiers)}
    return [_rates_above(above, rates) for above in sorted(thresholds, reverse=True)]


def _applies(price: Price, moment: datetime | None) -> bool:
    """Without a time, the newest price applies, and no off-peak one."""
    if moment is None:
        return price.hours is None
    try:
        day, _, clock = moment.astimezone(UTC).isoformat().partition("T")
    except OverflowError:
        return _applies(price, None)
    if price.hours:
        start, end = price.hours
        return start <= clock < end if start <= end else clock >= start or clock < end
    return price.since is None or day >= price.since


def _rates_above(above: int, rates: dict[str, Tiers]) -> _Rates:
    def rate(*names: str) -> int:
        """A kind of token without a rate of its own costs what the wider kind does."""
        tiers = next((rates[name] for name in names if name in rates), [(-1, 0)])
        return max(tier for tier in tiers if tier[0] <= above)[1]

    return _Rates(
        above,
        rate("input"),
        rate("cache_read", "input"),
        rate("cache_write", "input"),
        rate("cache_write_1h", "cache_write", "input"),
        rate("output"),
        rate("reasoning", "output"),
        rate("web_search"),
        rate("request"),
    )
