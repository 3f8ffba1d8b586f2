"""Objects of the real SDKs, made offline. Each test imports its own, since the default run has none."""

import base64

import pytest

import eatif
from tests.builder.conftest import PNG

pytestmark = [pytest.mark.sdks, pytest.mark.filterwarnings("error:eatif")]

HEAT = {"heat": 220}
SCHEMA = {"type": "object", "properties": {"heat": {"type": "integer"}}}


def chat_completion(*calls):
    from openai.types.chat import ChatCompletion

    calls = calls or [{"id": "c", "type": "function", "function": {"name": "oven", "arguments": '{"heat": 220}'}}]
    message = {"role": "assistant", "content": "Heating", "reasoning_content": "Cold", "tool_calls": calls}
    usage = {"prompt_tokens": 100_000, "completion_tokens": 30, "total_tokens": 100_030}
    usage["prompt_tokens_details"] = {"cached_tokens": 90_000, "audio_tokens": 0}
    choice = {"index": 0, "finish_reason": "tool_calls", "message": message}
    return ChatCompletion(id="r", object="chat.completion", created=1, model="m", choices=[choice], usage=usage)


def openai_response(*items):
    from openai.types.responses import Response

    text = {"type": "output_text", "text": "Heating", "annotations": []}
    items = items or [
        {"type": "reasoning", "id": "rs", "summary": [{"type": "summary_text", "text": "Cold"}]},
        {"type": "message", "id": "msg", "role": "assistant", "status": "completed", "content": [text]},
        {"type": "function_call", "id": "fc", "call_id": "c", "name": "oven", "arguments": '{"heat": 220}'},
    ]
    usage = {"input_tokens": 100_000, "output_tokens": 30, "total_tokens": 100_030}
    usage["input_tokens_details"] = {"cached_tokens": 90_000, "cache_write_tokens": 0}
    usage["output_tokens_details"] = {"reasoning_tokens": 10}
    settings = {"parallel_tool_calls": True, "tool_choice": "auto", "tools": [], "status": "completed"}
    return Response(id="r", object="response", created_at=1, model="m", output=items, usage=usage, **settings)


def anthropic_message(*blocks):
    from anthropic.types import Message

    blocks = blocks or [
        {"type": "thinking", "thinking": "Cold", "signature": "s"},
        {"type": "text", "text": "Heating"},
        {"type": "tool_use", "id": "c", "name": "oven", "input": HEAT},
    ]
    usage = {"input_tokens": 10_000, "cache_read_input_tokens": 90_000, "output_tokens": 30, "inference_geo": "global"}
    return Message(
        id="r", type="message", role="assistant", model="m", content=blocks, stop_reason="tool_use", usage=usage
    )


def gemini_response(**more):
    from google.genai import types

    parts = [
        types.Part(text="Cold", thought=True, thought_signature=b"\xff"),
        types.Part(text="Heating"),
        types.Part.from_function_call(name="oven", args=HEAT),
    ]
    usage = types.GenerateContentResponseUsageMetadata(
        prompt_token_count=100_000,
        cached_content_token_count=90_000,
        candidates_token_count=20,
        thoughts_token_count=10,
        total_token_count=100_030,
        prompt_tokens_details=[types.ModalityTokenCount(modality="TEXT", token_count=100_000)],
    )
    candidate = types.Candidate(content=types.Content(role="model", parts=parts), finish_reason="STOP")
    return types.GenerateContentResponse(candidates=[candidate], usage_metadata=usage, model_version="m", **more)


def langchain_message():
    from langchain_core.messages import AIMessage

    usage = {"input_tokens": 100_000, "output_tokens": 30, "total_tokens": 100_030}
    return AIMessage(
        [block.model_dump(exclude_none=True) for block in anthropic_message().content],
        tool_calls=[{"id": "c", "name": "oven", "args": HEAT}],
        usage_metadata=usage | {"input_token_details": {"cache_read": 90_000}},
        response_metadata={"model_name": "m", "stop_reason": "tool_use"},
    )


def pydantic_ai_response(*parts):
    from pydantic_ai import messages, usage

    parts = parts or [messages.ThinkingPart("Cold"), messages.TextPart("Heating"), messages.ToolCallPart("oven", HEAT)]
    counts = usage.RequestUsage(input_tokens=100_000, cache_read_tokens=90_000, output_tokens=30)
    return messages.ModelResponse(parts, usage=counts, model_name="m", finish_reason="tool_call")


REPLIES = [
    chat_completion,
    openai_response,
    anthropic_message,
    gemini_response,
    langchain_message,
    pydantic_ai_response,
]


@pytest.mark.parametrize("reply", REPLIES)
def test_each_whole_response_means_the_same(run, reply):
    (call,) = run.response(reply())
    run.tool_result(call, "Hot")
    trajectory = run.build()
    (exchange,) = eatif.calls(trajectory)
    step, metrics = exchange.step, exchange.step.metrics
    assert (step.message, step.reasoning_content, step.model_name) == ("Heating", "Cold", "m")
    assert (exchange.call.function_name, exchange.call.arguments, eatif.text(exchange)) == ("oven", HEAT, "Hot")
    assert (metrics.prompt_tokens, metrics.cached_tokens, metrics.completion_tokens) == (100_000, 90_000, 30)
    assert eatif.extension(step).stop_reason and eatif.validate(trajectory).findings == []


@pytest.mark.parametrize("reply", REPLIES)
def test_each_usage_costs_the_same(run, reply):
    whole = reply()
    run.response("Hi", usage=getattr(whole, "usage", None) or whole.usage_metadata)
    assert run.build().final_metrics.total_cost_usd == 0.05745


def test_openais_other_tools(run):
    done = {"status": "completed"}
    custom = {"id": "a", "type": "custom", "custom": {"name": "sql", "input": "SELECT 1"}}
    waiting = run.response(chat_completion(custom)) + run.response(
        openai_response(
            {"type": "custom_tool_call", "call_id": "b", "name": "sql", "input": "{}"},
            {"type": "shell_call", "id": "1", "call_id": "c", "action": {"commands": ["ls"]}, **done},
            {
                "type": "computer_call",
                "id": "2",
                "call_id": "d",
                "action": {"type": "wait"},
                "pending_safety_checks": [],
                **done,
            },
            {"type": "web_search_call", "id": "e", "action": {"type": "search", "query": "rye"}, **done},
            {
                "type": "mcp_call",
                "id": "f",
                "server_label": "mill",
                "name": "grind",
                "arguments": "{}",
                "error": {"type": "mcp_protocol_error", "code": 1, "message": "Jam"},
            },
            {"type": "image_generation_call", "id": "g", "result": base64.b64encode(PNG).decode(), **done},
        )
    )
    assert [call.tool_call_id for call in waiting] == list("abcd")
    exchanges = list(eatif.calls(run.build()))
    assert [(e.call.function_name, e.call.arguments, e.is_error) for e in exchanges] == [
        ("sql", {"input": "SELECT 1"}, None),
        ("sql", {"input": "{}"}, None),
        ("shell", {"commands": ["ls"]}, None),
        ("computer", {"type": "wait"}, None),
        ("web_search", {"type": "search", "query": "rye"}, False),
        ("grind", {}, True),
        ("image_generation", {}, False),
    ]
    assert exchanges[-1].results[0].content[0].type == "image"


def test_anthropics_compaction_and_its_tokens(run):
    from anthropic.types.beta import BetaMessage

    counts = {"input_tokens": 100, "output_tokens": 10, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}
    usage = counts | {"iterations": [counts | {"type": "compaction"}]}
    content = [{"type": "compaction", "content": "So far"}, {"type": "text", "text": "Next"}]
    run.response(
        BetaMessage(id="r", type="message", role="assistant", model="claude-sonnet-4-6", content=content, usage=usage)
    )
    trajectory = run.build()
    assert eatif.text(trajectory.steps[1].observation.results) == "So far"
    assert (trajectory.final_metrics.total_prompt_tokens, trajectory.final_metrics.total_cost_usd) == (200, 0.0009)


def test_calls_that_geminis_sdk_ran_by_itself(run):
    from google.genai import types

    history = [
        types.UserContent("Bake"),
        types.ModelContent([types.Part.from_function_call(name="weigh", args={"the_item": "flour"})]),
        types.UserContent([types.Part.from_function_response(name="weigh", response={"output": "12 kg"})]),
    ]
    (waiting,) = run.response(gemini_response(automatic_function_calling_history=history))
    weighed, _ = eatif.calls(run.build())
    assert (weighed.call.arguments, eatif.text(weighed), waiting.function_name) == (
        {"the_item": "flour"},
        "12 kg",
        "oven",
    )


def test_a_real_pydantic_ai_run(run):
    from pydantic_ai import Agent, BinaryContent, messages
    from pydantic_ai.models.test import TestModel

    def oven(heat: int) -> str:
        return "Hot"

    result = Agent(TestModel(), tools=[oven]).run_sync("Bake")
    for message in result.all_messages():
        if message.kind == "response":
            run.response(message)
        for part in message.parts:
            if part.part_kind == "tool-return":
                run.tool_result(part.tool_call_id, part.content)
    run.response(pydantic_ai_response(messages.FilePart(BinaryContent(PNG, media_type="image/png"))))
    trajectory = run.build()
    assert [eatif.text(exchange) for exchange in eatif.calls(trajectory)] == ["Hot"]
    assert (
        trajectory.final_metrics.total_completion_tokens
        == sum(m.usage.output_tokens for m in result.all_messages()[1::2]) + 30
    )
    assert trajectory.steps[-1].message[0].type == "image"


def test_a_langchain_tool_message(run):
    from langchain_core.messages import ToolMessage

    (call,) = run.response(langchain_message())
    run.tool_result(call, ToolMessage("Too hot", tool_call_id="c", status="error"))
    assert [(eatif.text(e), e.is_error) for e in eatif.calls(run.build())] == [("Too hot", True)]


def test_tool_definitions():
    from google.genai import types
    from openai.types.responses import FunctionTool
    from pydantic_ai.tools import ToolDefinition

    tools = [
        FunctionTool(type="function", name="oven", parameters=SCHEMA, strict=True),
        types.Tool(function_declarations=[types.FunctionDeclaration(name="oven", parameters=SCHEMA)]),
        ToolDefinition(name="oven", parameters_json_schema=SCHEMA),
    ]
    run = eatif.Builder("baker", "1", tool_definitions=tools)
    run.prompt("Bake")
    functions = [tool["function"] for tool in run.build().agent.tool_definitions]
    assert [(function["name"], function["parameters"]) for function in functions] == [("oven", SCHEMA)] * 3
