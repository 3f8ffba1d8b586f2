"""Traces as an input."""

import gzip
import json
import random

import pytest

import eatif
from tests.otel.spans import agent, answered, called, chat, said, span, tool, write_trace
from tests.otel.test_round_trip import as_protobuf
from tests.support import SAMPLES, codes

SAMPLE = SAMPLES / "otel/trace.jsonl"
BAKE, DONE = said("user", "Bake."), said("assistant", "Done.")


def read(folder, *spans):
    conversion = eatif.convert(write_trace(folder, spans))
    assert codes(conversion) == []
    return conversion.trajectory


def turns(trajectory):
    return [(step.source, step.message) for step in trajectory.steps]


def outcomes(trajectory):
    return [(call.call.function_name, eatif.text(call), call.is_error) for call in eatif.calls(trajectory)]


def test_history_is_read_once_and_a_subagent_nests():
    run = eatif.convert(SAMPLE).trajectory
    assert [step.source for step in run.steps] == ["system", "user", "agent", "agent", "agent"]
    assert outcomes(run) == [("ask_miller", "Two sacks.", False), ("heat_oven", "The oven does not light.", True)]
    (miller,) = run.subagent_trajectories
    assert turns(miller)[1:] == [("user", "Is there rye flour?"), ("agent", "Two sacks.")]
    assert run.steps[2].observation.results[0].subagent_trajectory_ref[0].trajectory_id == miller.trajectory_id
    assert (run.final_metrics.total_prompt_tokens, run.final_metrics.total_cached_tokens) == (3300, 1700)
    assert (run.session_id, run.agent.name, run.extra["spans_left_out"]) == ("bakery-morning-0001", "baker", 1)


@pytest.mark.parametrize("form", ["shuffled", "repeated", "document", "protobuf", "framed", "gzip"])
def test_order_splitting_and_encoding_change_nothing(form, tmp_path):
    lines = SAMPLE.read_bytes().splitlines(keepends=True)
    random.Random(1).shuffle(lines)
    messages = [as_protobuf(line).SerializeToString() for line in lines]
    groups = [group for line in lines for group in json.loads(line)["resourceSpans"]]
    data = {
        "shuffled": b'{"resourceMetrics":[]}\n' + b"".join(lines),
        "repeated": b"".join(lines * 2),
        "document": json.dumps({"resourceSpans": groups}, indent=1).encode(),
        "protobuf": b"".join(messages),
        "framed": b"".join(len(message).to_bytes(4) + message for message in messages),
        "gzip": gzip.compress(b"".join(messages)),
    }[form]
    (tmp_path / "traces").write_bytes(data)
    assert (
        eatif.convert(tmp_path / "traces", format="atif").trajectory == eatif.convert(SAMPLE, format="atif").trajectory
    )


def test_damage_is_reported(tmp_path):
    (tmp_path / "a.jsonl").write_bytes(SAMPLE.read_bytes() + b'{"resourceSpans":[{"scope')
    assert [finding.line for finding in eatif.convert(tmp_path / "a.jsonl").findings] == [10]
    (tmp_path / "a.pb").write_bytes(as_protobuf(SAMPLE.read_bytes().splitlines()[0]).SerializeToString()[:-9])
    with pytest.raises(eatif.InputError, match="damaged or cut off"):
        eatif.convert(tmp_path / "a.pb")


@pytest.mark.parametrize("text", ['{"resourceLogs":[]}', '{"note":"resourceSpans"}', "\nservice.name\n\nis a key"])
def test_other_files_are_not_taken_for_traces(text, tmp_path):
    (tmp_path / "other.json").write_text(text)
    with pytest.raises(eatif.InputError, match=r"no known harness|not a harness log"):
        eatif.convert(tmp_path / "other.json")


@pytest.mark.parametrize("place", [{"parent": 2}, {"parent": 1}, {"trace": 2}])
@pytest.mark.parametrize("ids", [{"response__id": "msg_1"}, {}])
def test_a_request_with_two_spans_counts_once_by_the_clients_own(place, ids, tmp_path):
    client = span(3, chat(usage__output_tokens=7, **ids), scope="client", **place)
    run = read(tmp_path, span(1, agent("baker")), span(2, chat([BAKE], DONE, **ids), parent=1, length=5), client)
    assert turns(run) == [("user", "Bake."), ("agent", "Done.")]
    assert (run.final_metrics.total_prompt_tokens, run.final_metrics.total_completion_tokens) == (100, 7)


@pytest.mark.parametrize("session", [{}, {"conversation__id": "s"}])
def test_turns_in_traces_of_their_own_are_one_conversation(session, tmp_path):
    first, second = chat([BAKE], DONE, **session), chat([BAKE, DONE, BAKE], said("assistant", "Again."), **session)
    run = read(tmp_path, span(2, second, trace=2), span(1, first))
    assert turns(run) == [("user", "Bake."), ("agent", "Done."), ("user", "Bake."), ("agent", "Again.")]


def test_each_session_of_a_file_is_a_conversation(tmp_path):
    path = write_trace(tmp_path, [span(n, chat([BAKE], DONE, n, conversation__id=f"s{n}"), trace=n) for n in (1, 2)])
    assert len(eatif.convert_all(path, tmp_path / "out").written) == 2
    assert eatif.convert(path, session_id="s2").trajectory.final_metrics.total_prompt_tokens == 2


def test_a_trace_without_content_gives_its_figures(tmp_path):
    failed = span(3, tool("heat", "c1", "cold"), parent=1, status={"code": 2})
    run = read(tmp_path, span(1, agent("baker")), span(2, chat(), parent=1), failed, span(4, chat(), parent=1))
    assert (len(run.steps), run.final_metrics.total_prompt_tokens, outcomes(run)) == (2, 200, [("heat", "cold", True)])
    assert read(tmp_path, span(1, chat()), span(2, chat(), trace=2)).final_metrics.total_prompt_tokens == 200


def test_a_clients_failed_attempt_in_a_trace_of_its_own_is_no_conversation(tmp_path):
    failed = span(2, chat(tokens=None, usage__output_tokens=None), trace=2, status={"code": 2})
    assert len(read(tmp_path, span(1, chat([BAKE], DONE, conversation__id="s")), failed).steps) == 2


@pytest.mark.parametrize("trace", [1, 2])
def test_a_failed_request_is_no_step_and_its_prompt_is_read_once(trace, tmp_path):
    failed = span(1, chat([BAKE], tokens=None, usage__output_tokens=None), status={"code": 2, "message": "429"})
    run = read(tmp_path, failed, span(2, chat([BAKE], DONE), trace=trace))
    assert turns(run) == [("user", "Bake."), ("agent", "Done.")]
    assert eatif.extension(run.steps[1]).context[0].text == "429"


def test_history_from_before_the_trace_is_copied_context(tmp_path):
    run = read(tmp_path, span(1, chat([BAKE, DONE, said("user", "More.")], said("assistant", "Yes."))))
    assert [step.is_copied_context for step in run.steps] == [True, True, None, None]


def test_without_tool_spans_a_subagent_is_known_by_its_task_and_outcomes_are_unknown(tmp_path):
    call = called("c1", "ask", question="Flour?")
    chats = chat([BAKE], call), chat([said("user", "Flour?")], DONE), chat([BAKE, call, answered("c1", "Yes.")], DONE)
    run = read(tmp_path, *(span(n, facts, trace=n) for n, facts in enumerate(chats, 1)))
    assert outcomes(run) == [("ask", "Yes.", None)]
    assert turns(run.subagent_trajectories[0]) == [("user", "Flour?"), ("agent", "Done.")]
    assert run.steps[1].observation.results[0].subagent_trajectory_ref
    again = eatif.convert(b"".join(eatif.convert(run, format="otlp").chunks())).trajectory
    assert outcomes(again) == outcomes(run)


def test_openinference_has_indexes_in_numeric_order_and_tools_without_ids(tmp_path):
    facts = {"openinference.span.kind": "LLM", "llm.token_count.prompt": 50, "llm.token_count.completion": 5}
    for number in (10, 2):
        facts |= {
            f"llm.input_messages.{number}.message.{k}": v for k, v in (("role", "user"), ("content", str(number)))
        }
        call = f"llm.output_messages.0.message.tool_calls.{number}.tool_call."
        facts |= {
            call + "id": f"c{number}",
            call + "function.name": "heat",
            call + "function.arguments": {"to": number},
        }
    heat = {"openinference.span.kind": "TOOL", "tool.name": "heat", "input.value": {"to": 10}, "output.value": "hot"}
    run = read(tmp_path, span(1, facts), span(2, heat))
    assert turns(run)[:2] == [("user", "2"), ("user", "10")]
    assert outcomes(run) == [("heat", "", None), ("heat", "hot", False)]


def test_openinference_that_lost_attributes_is_read_from_the_providers_forms(tmp_path):
    reply = {
        "choices": [{"message": {"role": "assistant", "content": "Done."}}],
        "usage": {"prompt_tokens": 9, "completion_tokens": 1},
    }
    facts = {"llm.model_name": "m", "input.value": {"messages": [{"role": "user", "content": "Bake."}]}}
    run = read(tmp_path, span(1, facts | {"output.value": reply}, droppedAttributesCount=5))
    assert (turns(run), run.final_metrics.total_prompt_tokens) == ([("user", "Bake."), ("agent", "Done.")], 9)


def test_openllmetry_has_numbered_prompts_and_completions(tmp_path):
    facts = {"llm.request.type": "chat", "gen_ai.prompt.0.role": "user", "gen_ai.prompt.0.content": "Bake."}
    facts |= {"gen_ai.completion.0.tool_calls.0.name": "heat", "gen_ai.usage.prompt_tokens": 8}
    heat = {"traceloop.span.kind": "tool", "traceloop.entity.name": "heat", "traceloop.entity.output": '"hot"'}
    run = read(tmp_path, span(1, facts), span(2, heat))
    assert (outcomes(run), run.final_metrics.total_prompt_tokens) == ([("heat", "hot", False)], 8)


def test_spans_that_are_their_own_ancestors_are_read(tmp_path):
    assert len(read(tmp_path, span(1, chat([BAKE], DONE), parent=2), span(2, {}, parent=1)).steps) == 2
