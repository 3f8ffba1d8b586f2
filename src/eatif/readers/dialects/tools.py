"""Tool calls and tool definitions, in the form of any provider or framework."""

from typing import Any

from eatif.model.transcript import ToolCall
from eatif.readers.kit.values import arguments_of, object_at, text_at

_WRAPPERS = ("function", "custom", "function_call", "functionCall", "toolUse", "toolSpec")
_SCHEMA_KEYS = ("parameters", "input_schema", "inputSchema", "parameters_json_schema", "parametersJsonSchema")
_NOT_ARGUMENTS = frozenset(
    "type id call_id status caller created_by execution fingerprint extra result results output outputs error".split()
)


def call_of(data: dict[str, Any]) -> ToolCall:
    """Its id or its name is empty where the data has none."""
    body, kind = _unwrapped(data), text_at(data, "type") or ""
    identity = _first_text((data, body), "call_id", "tool_call_id", "toolUseId", "id")
    name = _first_text((body,), "name", "function_name", "tool_name")
    given = next((body[key] for key in ("arguments", "input", "args") if key in body), None)
    if not name and kind not in ("function_call", "tool_call") and (kind.endswith("_call") or kind == "program"):
        name = kind.removesuffix("_call")  # a tool that is built into the Responses API
        if given is None:
            given = {key: value for key, value in data.items() if key not in _NOT_ARGUMENTS and value not in (None, [])}
            given = (object_at(given, "action") or object_at(given, "operation")) | given
            given = {k: v for k, v in given.items() if not (k in ("action", "operation") and isinstance(v, dict))}
    is_raw = kind.startswith("custom") and isinstance(given, str)
    arguments = {"input": given} if is_raw else arguments_of(given)
    return ToolCall(identity, name, arguments, mcp_server=_first_text((data,), "server_label", "server_name") or None)


def definitions_of(tool: dict[str, Any]) -> list[dict[str, Any]]:
    """In OpenAI's form, which ATIF asks for. One of Gemini's tools may declare several."""
    if "type" in tool and "function" in tool:
        return [tool]
    body = dict(_unwrapped(tool))
    if declarations := body.pop("function_declarations", None) or body.pop("functionDeclarations", None):
        return [definition for item in [*declarations, body] if item for definition in definitions_of(item)]
    if "name" not in body and "type" not in body:  # Gemini's own tools, each under its name
        is_builtin = all(isinstance(settings, dict) for settings in body.values())
        return [_function({"name": name} | settings) for name, settings in body.items()] if is_builtin else [tool]
    for key in body.keys() & _SCHEMA_KEYS:
        schema = body.pop(key)
        body["parameters"] = _with_json_types(object_at(schema, "json") or schema)
    if body.get("type") == "function":
        del body["type"]
    return [_function({"name": body.get("type")} | body)]


def _function(fields: dict[str, Any]) -> dict[str, Any]:
    return {"type": "function", "function": {key: value for key, value in fields.items() if value is not None}}


def _with_json_types(schema: Any) -> Any:
    """Gemini writes a schema's types in capitals."""
    if not (isinstance(schema, dict) and (kind := text_at(schema, "type")) and kind.isupper()):
        return schema
    changed: dict[str, Any] = {"type": kind.lower()}
    if "items" in schema:
        changed["items"] = _with_json_types(schema["items"])
    if properties := object_at(schema, "properties"):
        changed["properties"] = {name: _with_json_types(member) for name, member in properties.items()}
    return schema | changed


def _unwrapped(data: dict[str, Any]) -> dict[str, Any]:
    for key in _WRAPPERS:
        if isinstance(body := data.get(key), dict):
            return body
    return data


def _first_text(objects: tuple[dict[str, Any], ...], *keys: str) -> str:
    for data in objects:
        for key in keys:
            if (text := data.get(key)) and isinstance(text, str):
                return text
    return ""
