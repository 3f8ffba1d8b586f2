"""Small conversions that several readers need."""

import re
from typing import Any

import msgspec

from eatif import limits
from eatif.decoding import DECLINED
from eatif.export.accounting import requests_of, spends_of
from eatif.export.grouping import Grouping
from eatif.transcript import Message, Spend, Transcript

# Harbor's parser stops near 250 levels, and the trajectory around the arguments needs some of them.
_DEEPEST_ARGUMENTS = 150


class Camel(msgspec.Struct, rename="camel", gc=False):
    """The base of records whose keys are in camelCase."""


def arguments_of(value: Any) -> dict[str, Any]:
    """A call's arguments as an object. A JSON string is decoded; raw text and all else goes under `input`."""
    if isinstance(value, str) and value.lstrip()[:1] == "{":
        try:
            value = msgspec.json.decode(value)
        except DECLINED:
            return {"input": value}
    if not isinstance(value, dict):
        value = {} if value is None or value == "" else {"input": value}
    for member in value.values():
        if type(member) is not str and type(member) in (dict, list):
            return {"input": json_text(value)} if limits.nests_deeper(value, _DEEPEST_ARGUMENTS) else value
    arguments: dict[str, Any] = value
    return arguments


def json_text(value: Any) -> str:
    """Text for a value that has no better form: a string as it is, anything else as compact JSON."""
    return value if isinstance(value, str) else msgspec.json.encode(value).decode()


def record_kind(prefix: str, name: str) -> str:
    """`claude` and `hookSuccess` or `hook-success` give `claude_hook_success`."""
    return f"{prefix}_{re.sub(r'(?<=[a-z])(?=[A-Z])|[^0-9A-Za-z]+', '_', name[:80]).strip('_').lower() or 'record'}"


def function_definition(name: str, description: str | None, parameters: Any) -> dict[str, Any]:
    """A tool definition in OpenAI's form, which ATIF asks for."""
    function = {"name": name, "description": description, "parameters": parameters}
    return {"type": "function", "function": {key: value for key, value in function.items() if value is not None}}


def repo_of(remote_url: str | None) -> str | None:
    """`github.com/owner/name`, from any spelling of a Git remote, without its credentials."""
    match = re.fullmatch(r"(?:\w+://)?(?:[^/]*@)?([^/:@]+)(?::\d+)?[:/](.+?)(?:\.git)?/?", (remote_url or "")[:500])
    return f"{match[1]}/{match[2]}" if match else None


def unused_spend(messages: list[Message], kind: str) -> list[Spend]:
    """What messages that are left out of the conversation cost, such as rewound turns. Each request counts once."""
    requests = [part for step in Grouping(messages).steps for part in requests_of(step)]
    return spends_of(requests, Transcript(), kind)
