"""Traces that real frameworks wrote, against what their model server saw."""

import json
import random

import pytest

import eatif
from tests.otel.test_round_trip import essence
from tests.support import SHARED, codes, write_lines

pytestmark = pytest.mark.corpus

TRACES = SHARED / "corpus/traces"
PRODUCERS = "anthropic-openllmetry langgraph openai-agents openai-genai openai-v2 pydantic-ai strands".split()
CONTENT = ("messages", "input.value", "output.value", "instructions", "arguments", "call.result", "entity.input")


def figures(run):
    members, totals = list(eatif.walk(run)), run.final_metrics
    calls = [call for member in members for call in eatif.calls(member)]
    return {
        "requests": sum(step.llm_call_count or 0 for member in members for step in member.steps),
        "prompt_tokens": totals.total_prompt_tokens,
        "cached_tokens": totals.total_cached_tokens,
        "cache_write_tokens": (totals.extra or {}).get("cache_creation_input_tokens"),
        "completion_tokens": totals.total_completion_tokens,
        "tool_calls": len(calls),
        "tool_errors": sum(bool(call.is_error) for call in calls),
        "subagents": len(members) - 1,
        "prompts": [step.message for step in run.steps if step.source == "user"],
        "final_answer": run.steps[-1].message,
    }


def assert_true(path, producer, without=()):
    truth = json.loads((TRACES / producer / "truth.json").read_text(encoding="utf-8"))
    conversion = eatif.convert(path)
    found = {k: v for k, v in figures(conversion.trajectory).items() if k not in (*truth["not_in_trace"], *without)}
    assert found == {key: truth[key] for key in found}
    assert codes(conversion) == ["usage-lower-bound"] * ("prompt_tokens" in without)


def rewritten(producer, folder, change=lambda span: span, seed=0):
    """One span on each line, in a random order."""
    lines = (TRACES / producer / "trace.jsonl").read_text(encoding="utf-8").splitlines()
    requests = [
        {"resourceSpans": [group | {"scopeSpans": [scope | {"spans": [change(span)]}]}]}
        for line in lines
        for group in json.loads(line)["resourceSpans"]
        for scope in group["scopeSpans"]
        for span in scope["spans"]
    ]
    random.Random(seed).shuffle(requests)
    return write_lines(folder / f"{seed}.jsonl", requests)


@pytest.mark.parametrize("producer", PRODUCERS)
def test_a_trace_gives_its_truth_in_any_order(producer, tmp_path):
    for path in [*(TRACES / producer).glob("trace.*"), *(rewritten(producer, tmp_path, seed=n) for n in range(5))]:
        assert_true(path, producer)


@pytest.mark.parametrize("producer", PRODUCERS)
def test_a_trace_without_content_gives_its_figures(producer, tmp_path):
    def bare(span):
        kept = [item for item in span.get("attributes", ()) if not any(word in item["key"] for word in CONTENT)]
        return span | {"attributes": kept, "events": []}

    unknown = ["tool_calls"] * (producer in ("openai-genai", "openai-v2"))
    assert_true(rewritten(producer, tmp_path, bare), producer, ["prompts", "final_answer", *unknown])


@pytest.mark.parametrize("producer", ["langgraph", "openai-agents"])
@pytest.mark.parametrize("kept", [slice(40), slice(-40, None)])
def test_a_trace_that_lost_attributes_gives_its_truth(producer, kept, tmp_path):
    def cut(span):
        attributes = span["attributes"]
        if not any(item["key"].startswith("llm.input_messages.5") for item in attributes):
            return span
        return span | {"attributes": attributes[kept], "droppedAttributesCount": max(len(attributes) - 40, 0)}

    # With the oldest attributes, this producer loses its counts.
    lost = producer == "openai-agents" and kept.start
    counts = ["prompt_tokens", "cached_tokens", "cache_write_tokens", "completion_tokens", "final_answer"]
    assert_true(rewritten(producer, tmp_path, cut), producer, counts if lost else ())


@pytest.mark.parametrize("producer", PRODUCERS)
def test_a_trace_survives_the_export(producer):
    run = eatif.convert(TRACES / producer / "trace.jsonl").trajectory
    assert essence(eatif.convert(b"".join(eatif.convert(run, format="otlp").chunks())).trajectory) == essence(run)
