"""A log's plain values, as the fields of a Transcript need them."""

import functools
import re
from typing import Any, TypeVar

import msgspec

from eatif.base import limits
from eatif.base.json_in import DECLINED
from eatif.base.json_out import json_text
from eatif.base.times import iso_time

T = TypeVar("T")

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


def decoded(text: str | msgspec.Raw, shape: type[T]) -> T | None:
    """Text that may or may not be JSON of this shape, such as a tool's output."""
    try:
        return msgspec.json.decode(text, type=shape)
    except DECLINED:
        return None


def object_at(value: Any, *keys: str) -> dict[str, Any]:
    """The object at this path in plain data, or an empty one."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value if isinstance(value, dict) else {}


def text_at(value: Any, *keys: str) -> str | None:
    """The string at this path in plain data, unless it is empty."""
    text = object_at(value, *keys[:-1]).get(keys[-1])
    return text if text and isinstance(text, str) else None


def count_of(value: object) -> int | None:
    """Another tool may have saved 1000 as 1000.0 or as "1000"."""
    match = re.fullmatch(r"(\d{1,18})(?:\.0)?", str(value)) if type(value) in (int, float, str) else None
    return int(match[1]) if match else None


def timestamp_of(value: str | float | None) -> str | None:
    return value if isinstance(value, str) else iso_time(value)


def add_new(values: list[str], value: str | None) -> None:
    if value and value not in values:
        values.append(value)


def mcp_server_of(tool: str) -> str | None:
    """For harnesses that name an MCP server's tool `mcp_<server>_<tool>`."""
    return (tool.split("_")[1] or None) if tool.startswith("mcp_") else None


@functools.lru_cache(maxsize=256)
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
