import base64
import json

import pytest

import eatif
from tests.laws.documents import PNG
from tests.support import SAMPLES, write_lines

FOLDER = SAMPLES / "messages"
CHAT = json.loads((FOLDER / "chat.json").read_bytes())


def exchange(question):
    return [{"role": "user", "content": question}, {"role": "assistant", "content": "Yes."}]


def steps_of(source, **options):
    conversion = eatif.convert(source, **options)
    assert conversion.findings == []
    return conversion.trajectory.steps


@pytest.mark.parametrize("name", ["chat.json", "responses.jsonl", "anthropic.json"])
def test_every_form_gives_the_same_conversation(name):
    system, prompt, call, answer = steps_of(FOLDER / name)
    assert (system.source, system.message) == ("system", "You help in a bakery.")
    assert (prompt.message, answer.message) == ("How much rye flour is left?", "Twelve kilos.")
    assert call.reasoning_content == "The scale under the bin will know."
    assert [(made.function_name, made.arguments) for made in call.tool_calls] == [("weigh", {"bin": "rye"})]
    assert [(r.source_call_id, r.content) for r in call.observation.results] == [
        ("c1", "The bin holds twelve kilograms.")
    ]


@pytest.mark.parametrize("name", ["chat.json", "anthropic.json"])
def test_tools_are_defined_in_the_form_of_atif(name):
    assert eatif.convert(FOLDER / name).trajectory.agent.tool_definitions == CHAT["tools"]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("name", ["bare.json", "bare.jsonl"])
def test_a_bare_list_is_one_conversation(tmp_path, name, indent):
    (tmp_path / name).write_text(json.dumps(CHAT["messages"], indent=indent))
    assert len(steps_of(tmp_path / name)) == len(steps_of((tmp_path / name).read_bytes())) == 4


@pytest.mark.parametrize("name", ["many.jsonl", "many.json"])
@pytest.mark.parametrize("wrap", [list, lambda messages: {"messages": messages}])
def test_each_line_is_a_conversation(tmp_path, name, wrap):
    path = write_lines(tmp_path / name, [wrap(exchange(f"Question {number}")) for number in range(300)])
    assert [run.steps[0].message for run in eatif.load_all(path)] == [f"Question {number}" for number in range(300)]


def test_a_bad_line_costs_only_itself(tmp_path):
    line = json.dumps({"messages": exchange("Q")})
    (tmp_path / "rows.jsonl").write_text(f"{line}\n{line[:30]}\n{line}\n")
    batch = eatif.convert_all(tmp_path / "rows.jsonl", tmp_path / "out")
    assert len(batch.written) == 2
    assert ["rows.jsonl:2: not JSON" in failure.message for failure in batch.coverage.failures] == [True]


def test_an_array_of_conversations_is_refused_with_advice():
    with pytest.raises(eatif.InputError, match="each on a line"):
        eatif.convert(json.dumps([CHAT, CHAT]).encode())


@pytest.mark.parametrize("bad", [{"role": "user", "content": 7}, {"role": "Bot", "content": "Hi"}, 7])
def test_a_bad_message_is_a_finding(bad):
    conversion = eatif.convert(json.dumps([*exchange("Q"), bad]).encode())
    assert len(conversion.trajectory.steps) == 2
    assert [(f.code, f.message[:10]) for f in conversion.findings] == [("wrong-shape", "message 3:")]


def test_two_assistant_messages_are_two_steps_and_keep_calls_beside_a_model():
    second = CHAT["messages"][2] | {"model": "gpt-5", "usage": {"prompt_tokens": 9, "completion_tokens": 2}}
    _, _, step = steps_of(json.dumps([*exchange("Q"), second]).encode())
    assert (len(step.tool_calls), step.metrics.prompt_tokens, step.model_name) == (1, 9, "gpt-5")


def test_other_json_with_a_list_of_messages_is_skipped(tmp_path):
    (tmp_path / "lint.json").write_text(json.dumps({"messages": [{"line": 1, "content": "unused"}]}))
    (tmp_path / "staff.json").write_text(json.dumps([{"role": "user", "name": "A"}, {"role": ["admin"]}]))
    (tmp_path / "chat.json").write_text(json.dumps(CHAT))
    coverage = eatif.stats(tmp_path).coverage
    assert (coverage.read, len(coverage.skipped), coverage.failures) == (1, 2, [])


@pytest.mark.parametrize("format", ["chat", "chat-hf"])
def test_our_own_rows_come_back_as_they_were(tmp_path, format):
    (tmp_path / "crust.png").write_bytes(PNG)
    picture = [{"type": "text", "text": "Done?"}, {"type": "image_url", "image_url": {"url": "crust.png"}}]
    messages = [*CHAT["messages"][:-1], CHAT["messages"][-1] | {"weight": 0}, *exchange(picture)]
    given = write_lines(tmp_path / "given.json", [CHAT | {"messages": messages, "task": "rye", "reward": 0.5}])
    rows = eatif.convert(given, format=format).save(tmp_path / "out/rows.jsonl")
    assert base64.b64encode(PNG) in rows.read_bytes()
    assert b'"weight":0' in rows.read_bytes()
    assert b"".join(eatif.convert(rows, format=format).chunks()) == rows.read_bytes()


def _langchain(wrap):
    call = {"id": "c", "name": "heat", "args": {}}
    listed = [
        {"type": "human", "content": "Bake."},
        {"type": "ai", "content": "", "tool_calls": [call], "usage_metadata": {"input_tokens": 9, "output_tokens": 1}},
        {"type": "tool", "content": "cold", "tool_call_id": "c", "status": "error"},
    ]
    return list(map(wrap, listed))


FRAMEWORKS = {
    "langchain": _langchain(lambda message: message | {"additional_kwargs": {}}),
    "langchain dicts": _langchain(lambda message: {"type": message["type"], "data": message}),
    "langchain dump": _langchain(lambda message: {"lc": 1, "type": "constructor", "kwargs": message}),
    "pydantic ai": [
        {"kind": "request", "parts": [{"part_kind": "user-prompt", "content": "Bake."}]},
        {"kind": "response", "parts": [{"part_kind": "tool-call", "tool_name": "heat", "tool_call_id": "c"}]}
        | {"usage": {"input_tokens": 9, "output_tokens": 1}},
        {
            "kind": "request",
            "parts": [{"part_kind": "retry-prompt", "tool_name": "heat", "tool_call_id": "c", "content": "cold"}],
        },
    ],
    "strands": [
        {"role": "user", "content": [{"text": "Bake."}]},
        {"role": "assistant", "content": [{"toolUse": {"toolUseId": "c", "name": "heat", "input": {}}}]}
        | {"metadata": {"usage": {"inputTokens": 4, "cacheReadInputTokens": 5, "outputTokens": 1, "totalTokens": 10}}},
        {
            "role": "user",
            "content": [{"toolResult": {"toolUseId": "c", "status": "error", "content": [{"text": "cold"}]}}],
        },
    ],
    "vercel": [
        {"role": "user", "content": "Bake."},
        {"role": "assistant", "content": [{"type": "tool-call", "toolCallId": "c", "toolName": "heat", "input": {}}]}
        | {"usage": {"input_tokens": 9, "output_tokens": 1}},
        {
            "role": "tool",
            "content": [{"type": "tool-result", "toolCallId": "c", "output": {"type": "error-text", "value": "cold"}}],
        },
    ],
}


@pytest.mark.parametrize("name", FRAMEWORKS)
def test_a_frameworks_own_list_is_detected_and_read(name):
    conversion = eatif.convert(json.dumps(FRAMEWORKS[name]).encode())
    run = conversion.trajectory
    assert [(x.call.function_name, eatif.text(x), x.is_error) for x in eatif.calls(run)] == [("heat", "cold", True)]
    assert (len(run.steps), run.final_metrics.total_prompt_tokens, conversion.findings) == (2, 9, [])


def test_the_outcome_of_a_call_in_openais_form_is_unknown():
    call = {"id": "c", "type": "function", "function": {"name": "heat", "arguments": "{}"}}
    listed = [{"role": "user", "content": "Bake."}, {"role": "assistant", "tool_calls": [call]}]
    listed.append({"role": "tool", "tool_call_id": "c", "content": "Error: cold"})
    assert [x.is_error for x in eatif.calls(eatif.convert(json.dumps(listed).encode()).trajectory)] == [None]
