"""Finds a model's prices, in the user's file or in the snapshot of genai-prices, by that package's match rules."""

import functools
import os
import re
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

import eatif_generated
from eatif.base.errors import InputError
from eatif.base.files import StrPath
from eatif.base.json_in import DECLINED, read_document

UNITS_PER_USD = 10**24
Tiers = list[tuple[int, int]]
"""A prompt size, and the rate of every request with a larger prompt, in units a token."""

_FOLDER = os.path.join(os.path.dirname(eatif_generated.__file__), "prices")
_LOCAL_PROVIDER = r"ollama|lm\W?_?studio|llama\W?_?(?:cpp|server|swap|file)|vllm|sglang|\b(?:o?mlx|localai|oss)\b"
_BEDROCK_ID = r"arn:aws[\w-]*:bedrock:|(?:[a-z-]+\.)?anthropic\.claude|(?:global|us|us-gov|eu|apac|au|jp)\.[a-z]+\."


class NameMatch(Struct):
    equals: str | None = None
    starts_with: str | None = None
    ends_with: str | None = None
    contains: str | None = None
    regex: str | None = None
    any_of: list["NameMatch"] = []
    all_of: list["NameMatch"] = []

    def accepts(self, name: str) -> bool:
        if self.equals is not None:
            return name == self.equals
        if self.starts_with is not None:
            return name.startswith(self.starts_with)
        if self.ends_with is not None:
            return name.endswith(self.ends_with)
        if self.contains is not None:
            return self.contains in name
        if self.regex is not None:
            return re.search(self.regex, name) is not None
        if self.all_of:
            return all(rule.accepts(name) for rule in self.all_of)
        return any(rule.accepts(name) for rule in self.any_of)


class Price(Struct):
    rates: dict[str, Tiers]
    variant: str | None = None
    since: str | None = None
    hours: tuple[str, str] | None = None


class _Model(Struct):
    match: NameMatch
    prices: list[Price]


class _Provider(Struct):
    id: str
    provider_match: NameMatch | None
    model_match: NameMatch | None
    fallbacks: list[str]


class _Index(Struct):
    version: str
    providers: list[_Provider]


def snapshot_version() -> str:
    return _index().version


@functools.lru_cache(maxsize=1024)
def find_prices(model: str, provider: str | None) -> list[Price] | None:
    """A provider that the snapshot does not know is a gateway, so the model's name alone decides."""
    name = model.lower()
    prefix, slash, rest = name.partition("/")
    if provider and re.search(_LOCAL_PROVIDER, provider.lower()):
        return None
    seller = _provider_named(provider) if provider else None
    if re.match(_BEDROCK_ID, name) and (seller is None or seller.id == "anthropic"):
        return _sold_by(_provider_named("aws"), name)
    if seller:
        return _sold_by(seller, name)
    if slash and re.search(_LOCAL_PROVIDER, prefix):
        return None
    if slash and (seller := _provider_named(prefix)):
        prices = find_prices(rest, seller.id)
    else:
        makers = (p for p in _index().providers if p.model_match and p.model_match.accepts(name))
        prices = _sold_by(next(makers, None), name)
    # Gateways spell `maker/model` as OpenRouter does.
    return prices or (_sold_by(_provider_named("openrouter"), name) if slash else None)


def _sold_by(seller: _Provider | None, name: str) -> list[Price] | None:
    if seller is None:
        return None
    for provider_id in (seller.id, *seller.fallbacks):
        for model in _models(provider_id):
            if model.match.accepts(name):
                return model.prices
    dashed = re.sub(r"-(20\d\d)(0[1-9]|1[0-2])([0-3]\d)(?=[-:]|$)", r"-\1-\2-\3", name)
    return None if dashed == name else _sold_by(seller, dashed)


def _provider_named(name: str) -> _Provider | None:
    name = name.lower().strip()
    providers = _index().providers
    matches = (p for p in providers if p.provider_match and p.provider_match.accepts(name))
    return next((p for p in providers if p.id == name), None) or next(matches, None)


@functools.cache
def _index() -> _Index:
    return msgspec.json.decode(read_document(os.path.join(_FOLDER, "index.json")), type=_Index)


@functools.cache
def _models(provider_id: str) -> list[_Model]:
    return msgspec.json.decode(read_document(os.path.join(_FOLDER, f"{provider_id}.json")), type=list[_Model])


_PerMillion = Annotated[float, Meta(ge=0, le=1e9)]


class _UserRates(Struct, forbid_unknown_fields=True):
    input: _PerMillion
    output: _PerMillion
    cache_read: _PerMillion | None = None
    cache_write: _PerMillion | None = None
    cache_write_1h: _PerMillion | None = None


def read_user_prices(path: StrPath) -> dict[str, list[Price]]:
    try:
        table = msgspec.json.decode(read_document(path), type=dict[str, _UserRates])
    except DECLINED as error:
        shape = '{"MODEL": {"input": 5, "output": 25, "cache_read": 0.5, "cache_write": 6.25}}'
        raise InputError(f"not a price file ({error}); in USD a million tokens: {shape}", path) from None
    return {model.lower(): [Price(_in_units(rates))] for model, rates in table.items()}


def _in_units(rates: _UserRates) -> dict[str, Tiers]:
    from decimal import Decimal

    stated = {name: rate for name, rate in msgspec.structs.asdict(rates).items() if rate is not None}
    return {name: [(-1, round(Decimal(str(rate)) * UNITS_PER_USD / 10**6))] for name, rate in stated.items()}
