"""Spans as a Collector writes them."""

import json

from tests.support import write_lines


def span(number, attributes, *, parent=None, trace=1, length=0.5, **more):
    """Its number is its id, and its start in seconds."""
    values = [
        {"key": key, "value": {"intValue" if type(value) is int else "stringValue": _text(value)}}
        for key, value in attributes.items()
    ]
    start = (1_790_000_000 + number) * 10**9
    times = {"startTimeUnixNano": str(start), "endTimeUnixNano": str(start + int(length * 10**9))}
    ids = {"traceId": f"{trace:032x}", "spanId": f"{number:016x}"} | (
        {"parentSpanId": f"{parent:016x}"} if parent else {}
    )
    return ids | {"name": "span", "attributes": values} | times | more


def _text(value):
    return value if isinstance(value, str) else json.dumps(value)


def request(spans):
    resource = {"attributes": [{"key": "service.name", "value": {"stringValue": "baker"}}]}
    scopes = [
        {"scope": {"name": span.get("scope", "app")}, "spans": [{k: v for k, v in span.items() if k != "scope"}]}
        for span in spans
    ]
    return {"resourceSpans": [{"resource": resource, "scopeSpans": scopes}]}


def write_trace(folder, spans):
    return write_lines(folder / "trace.jsonl", [request([span]) for span in spans])


def said(role, text):
    return {"role": role, "parts": [{"type": "text", "content": text}]}


def called(call_id, name, **arguments):
    return {"role": "assistant", "parts": [{"type": "tool_call", "id": call_id, "name": name, "arguments": arguments}]}


def answered(call_id, text):
    return {"role": "tool", "parts": [{"type": "tool_call_response", "id": call_id, "response": text}]}


def chat(inputs=None, output=None, tokens=100, **more):
    facts = {"operation.name": "chat", "request.model": "gpt-5-mini", "usage.input_tokens": tokens}
    facts |= {"usage.output_tokens": 10, "input.messages": inputs, "output.messages": output and [output]}
    facts |= {key.replace("__", "."): value for key, value in more.items()}
    return {f"gen_ai.{key}": value for key, value in facts.items() if value is not None}


def tool(name, call_id, result):
    facts = {"operation.name": "execute_tool", "tool.name": name, "tool.call.id": call_id, "tool.call.result": result}
    return {f"gen_ai.{key}": value for key, value in facts.items()}


def agent(name):
    return {"gen_ai.operation.name": "invoke_agent", "gen_ai.agent.name": name}
