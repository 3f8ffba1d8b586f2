"""Where producers depart from the conventions."""

import json

import eatif
from tests.otel.spans import answered, called, chat, said, span, tool, write_trace

ASK, DONE = said("user", "Bake."), said("assistant", "Baked.")
OPENAI_CALL = {"id": "c1", "type": "function", "function": {"name": "heat", "arguments": '{"to": 220}'}}
OPENAI_USAGE = {"prompt_tokens": 100, "completion_tokens": 10, "prompt_tokens_details": {"cached_tokens": 60}}


def read(folder, *spans):
    conversion = eatif.convert(write_trace(folder, spans))
    assert conversion.findings == []
    return conversion.trajectory


def outline(run):
    calls = [
        (x.call.tool_call_id, x.call.function_name, x.call.arguments, eatif.text(x), x.is_error)
        for x in eatif.calls(run)
    ]
    return [step.source for step in run.steps], calls


def test_a_result_whose_id_differs_from_its_calls_goes_by_order(tmp_path):
    call = called("fc_0123456789abcdef", "heat", to=220)
    history = [ASK, call, answered("call_0123456789abcdef", "hot")]
    run = read(tmp_path, span(1, chat([ASK], call), trace=1), span(2, chat(history, DONE), trace=2))
    assert outline(run) == (["user", "agent", "agent"], [("fc_0123456789abcdef", "heat", {"to": 220}, "hot", None)])


def test_litellm_has_calls_beside_its_messages_and_usage_as_a_literal(tmp_path):
    reply = said("assistant", "Heating.")
    first = chat([ASK], reply) | {
        "gen_ai.completion.0.function_call.name": "heat",
        "gen_ai.completion.0.function_call.arguments": '{"to": 220}',
        "metadata.usage_object": repr(OPENAI_USAGE | {"completion_tokens_details": None}),
    }
    history = [ASK, reply | {"tool_calls": [OPENAI_CALL]}, said("tool", "hot") | {"tool_call_id": "c1"}]
    run = read(tmp_path, span(1, first, trace=1), span(2, chat(history, DONE), trace=2))
    assert outline(run) == (["user", "agent", "agent"], [("c1", "heat", {"to": 220}, "hot", None)])
    assert [step.metrics.cached_tokens for step in run.steps[1:]] == [60, None]


def test_langfuse_has_names_and_counts_of_its_own(tmp_path):
    def generation(messages, output, usage):
        facts = {"type": "generation", "input": messages, "output": output, "usage_details": usage}
        return {f"langfuse.observation.{key}": value for key, value in (facts | {"model.name": "gpt-5-mini"}).items()}

    ask, reply = {"role": "user", "content": "Bake."}, {"role": "assistant", "tool_calls": [OPENAI_CALL]}
    history = [ask, reply, {"role": "tool", "tool_call_id": "c1", "content": "hot"}]
    buckets = {"input": 40, "input_cached_tokens": 160, "output": 5, "output_reasoning_tokens": 3, "total": 208}
    spans = generation({"messages": [ask]}, reply, OPENAI_USAGE), generation(history, "Baked.", buckets)
    run = read(tmp_path, span(1, spans[0]), span(2, spans[1]))
    assert outline(run) == (["user", "agent", "agent"], [("c1", "heat", {"to": 220}, "hot", None)])
    totals = run.final_metrics
    assert (totals.total_prompt_tokens, totals.total_cached_tokens, totals.total_completion_tokens) == (300, 220, 18)
    assert (run.steps[-1].message, run.agent.model_name) == ("Baked.", "gpt-5-mini")


def test_vercels_own_attributes_are_read(tmp_path):
    call = {"toolCallId": "c1", "toolName": "heat", "input": {"to": 220}}
    facts = {"ai.prompt.messages": [{"role": "user", "content": "Bake."}], "ai.response.toolCalls": [call]}
    ran = {"ai.toolCall.name": "heat", "ai.toolCall.id": "c1", "ai.toolCall.result": json.dumps("hot")}
    run = read(tmp_path, span(1, chat() | facts | {"ai.usage.cachedInputTokens": 60}), span(2, ran, parent=1))
    assert outline(run) == (["user", "agent"], [("c1", "heat", {"to": 220}, "hot", False)])
    assert run.final_metrics.total_cached_tokens == 60


def test_adks_span_for_merged_calls_is_no_call(tmp_path):
    calls = (span(n, tool(name, f"c{n}", "ok")) for n, name in enumerate(("heat", "knead", "(merged tools)"), 2))
    assert [x.call.function_name for x in eatif.calls(read(tmp_path, span(1, chat()), *calls))] == ["heat", "knead"]


def test_a_langchain_failure_in_openllmetrys_output_is_an_error(tmp_path):
    output = {"output": {"lc": 1, "kwargs": {"content": "cold", "tool_call_id": "c1", "status": "error"}}}
    run = read(tmp_path, span(1, chat([ASK], called("c1", "heat"))), span(2, tool("heat", "c1", output)))
    assert outline(run)[1] == [("c1", "heat", {}, "cold", True)]


def test_smolagents_history_in_words_is_read_once(tmp_path):
    def request(*history, **output):
        facts = {"openinference.span.kind": "LLM"}
        for number, (role, text) in enumerate(history):
            facts |= {f"llm.input_messages.{number}.message.{k}": v for k, v in (("role", role), ("content", text))}
        return facts | {f"llm.output_messages.0.message.{key}": value for key, value in output.items()}

    call = {"tool_calls.0.tool_call.id": "c1", "tool_calls.0.tool_call.function.name": "heat"}
    history = (
        ("user", "Bake."),
        ("assistant", "Heating."),
        ("tool-call", "Calling: heat"),
        ("tool-response", "Saw: hot"),
    )
    spans = (
        request(history[0], content="Heating.", **call),
        tool("heat", "c1", "hot"),
        request(*history, content="Baked."),
    )
    run = read(tmp_path, *(span(number, facts) for number, facts in enumerate(spans, 1)))
    assert outline(run) == (["user", "agent", "agent"], [("c1", "heat", {}, "hot", False)])
    assert [eatif.text(result) for result in run.steps[1].observation.results] == ["hot", "Saw: hot"]
