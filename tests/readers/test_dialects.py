"""One conversation in each provider's form of messages."""

import pytest

from eatif.model.media import Media
from eatif.model.transcript import Prompt, Response, ToolCall, ToolResult
from eatif.readers.dialects.messages import messages_of

HEAT = {"heat": 220}
PROMPT = {"role": "user", "content": "Bake"}
FORMS = {
    "chat": [
        {"role": "user", "content": [{"type": "text", "text": "Bake"}]},
        {"role": "assistant", "tool_calls": [{"id": "c", "function": {"name": "oven", "arguments": '{"heat":220}'}}]},
        {"role": "tool", "tool_call_id": "c", "content": "Hot"},
    ],
    "responses": [
        PROMPT,
        {"type": "function_call", "call_id": "c", "name": "oven", "arguments": '{"heat":220}'},
        {"type": "function_call_output", "call_id": "c", "output": "Hot"},
    ],
    "anthropic": [
        PROMPT,
        {"role": "assistant", "content": [{"type": "tool_use", "id": "c", "name": "oven", "input": HEAT}]},
        {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "c", "content": "Hot"}]},
    ],
    "gemini": [
        {"role": "user", "parts": [{"text": "Bake"}]},
        {"role": "model", "parts": [{"functionCall": {"id": "c", "name": "oven", "args": HEAT}}]},
        {"role": "user", "parts": [{"function_response": {"id": "c", "response": {"output": "Hot"}}}]},
    ],
    "langchain": [
        {"type": "human", "content": "Bake"},
        {"type": "ai", "tool_calls": [{"id": "c", "name": "oven", "args": HEAT}]},
        {"type": "tool", "tool_call_id": "c", "content": "Hot"},
    ],
    "pydantic-ai": [
        {"kind": "request", "parts": [{"part_kind": "user-prompt", "content": "Bake"}]},
        {
            "kind": "response",
            "parts": [{"part_kind": "tool-call", "tool_call_id": "c", "tool_name": "oven", "args": HEAT}],
        },
        {"kind": "request", "parts": [{"part_kind": "tool-return", "tool_call_id": "c", "content": "Hot"}]},
    ],
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_means_the_same(form):
    messages = [message for data in FORMS[form] for message in messages_of(data, Media(), pytest.fail)]
    assert messages == [Prompt("Bake"), Response(calls=[ToolCall("c", "oven", HEAT)]), ToolResult("c", "Hot")]
