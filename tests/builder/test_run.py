from datetime import UTC, datetime
from pathlib import PurePosixPath

import pydantic
import pytest

import eatif
from tests.builder.conftest import KEY, PNG
from tests.support import kinds, results


def test_a_run_is_numbered_linked_totalled_and_priced(run, tmp_path):
    usage = {"input_tokens": 1000, "output_tokens": 100}
    run.response("Asking", tool_calls=[{"id": "c", "name": "delegate", "arguments": {"task": "knead"}}], usage=usage)
    child = run.subagent("c", title="Knead")
    child.prompt("knead")
    child.response("Kneaded", usage=usage)
    run.tool_result("c", {"ok": True})
    run.compaction("Dough is ready", usage=usage)
    run.response("One", usage=usage)
    run.response("Two", timestamp=datetime(2026, 5, 1, tzinfo=UTC))
    run.save(tmp_path / "run.json")

    trajectory = eatif.load(tmp_path / "run.json")
    assert eatif.validate(trajectory).findings == []
    assert kinds(trajectory) == ["prompt", "response", "compaction", "response", "response"]
    (embedded,) = trajectory.subagent_trajectories
    assert results(trajectory)[0].subagent_trajectory_ref[0].trajectory_id == embedded.trajectory_id
    assert (results(trajectory)[0].content, trajectory.steps[-1].timestamp) == (
        '{"ok":true}',
        "2026-05-01T00:00:00.000Z",
    )
    totals = trajectory.final_metrics
    assert (totals.total_cost_usd, totals.extra["off_step_usage"]["cost_usd"]) == (0.0135, 0.0045)
    assert eatif.strip(trajectory) == run.build("atif")


class SdkUsage(pydantic.BaseModel):
    prompt_tokens: int = 100
    completion_tokens: int = 30
    prompt_tokens_details: dict = {"cached_tokens": 60}


@pytest.mark.parametrize(
    "usage",
    [
        {"input_tokens": 30, "cache_read_input_tokens": 60, "cache_creation_input_tokens": 10, "output_tokens": 30},
        {"input_tokens": 100, "input_tokens_details": {"cached_tokens": 60}, "output_tokens": 30},
        {"promptTokenCount": 100, "cachedContentTokenCount": 60, "candidatesTokenCount": 20, "thoughtsTokenCount": 10},
        {"prompt_token_count": 100, "cached_content_token_count": 60, "candidates_token_count": 30},
        {"inputTokens": 40, "cacheReadInputTokens": 60, "outputTokens": 30},
        {"input_tokens": 100, "output_tokens": 30, "input_token_details": {"flex_cache_read": 60, "flex": 40}},
        {"input_tokens": 100, "output_tokens": 30, "cache_read_tokens": 60, "details": {"anything": 3}},
        {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 130, "cached_tokens": 60, "region": "eu"},
        {"prompt_tokens": 40, "completion_tokens": 30, "total_tokens": 130, "cache_read_input_tokens": 60},
        eatif.Metrics(prompt_tokens=100, cached_tokens=60, completion_tokens=30),
        SdkUsage(),
    ],
)
def test_each_providers_usage_means_the_same(run, usage):
    run.response("Hi", usage=usage)
    metrics = run.build().steps[1].metrics
    assert (metrics.prompt_tokens, metrics.cached_tokens, metrics.completion_tokens) == (100, 60, 30)


@pytest.mark.parametrize(
    "call",
    [
        {"id": "c", "type": "function", "function": {"name": "oven", "arguments": '{"heat": 220}'}},
        {"id": "fc_1", "call_id": "c", "name": "oven", "arguments": '{"heat": 220}'},
        {"type": "tool_use", "id": "c", "name": "oven", "input": {"heat": 220}},
        {"functionCall": {"id": "c", "name": "oven", "args": {"heat": 220}}},
        {"toolUse": {"toolUseId": "c", "name": "oven", "input": {"heat": 220}}},
        eatif.ToolCall(tool_call_id="c", function_name="oven", arguments={"heat": 220}),
    ],
)
def test_each_providers_call_means_the_same(run, call):
    run.response(tool_calls=[call])
    assert run.build("atif").steps[1].tool_calls == [
        eatif.ToolCall(tool_call_id="c", function_name="oven", arguments={"heat": 220})
    ]


@pytest.mark.parametrize(
    "mistake",
    [
        lambda run: run.tool_result("never-made", "x"),
        lambda run: run.prompt(42),
        lambda run: run.prompt("x", timestamp="noon"),
        lambda run: run.response(usage={"tokens": 3}),
        lambda run: run.response(usage={"prompt_tokens": 1, "prompt_tokens_details": {"cached_tokens": 5}}),
        lambda run: run.response(tool_calls=[{"id": "c", "name": "f", "arguments": {"x": float("nan")}}]),
        lambda run: run.response(tool_calls=[{"id": "c"}]),
        lambda run: run.response(usage={"input_tokens": 9, "output_tokens": 1, "tokens_from_cache": 5}),
        lambda run: run.response(
            usage={"prompt_tokens": 9, "completion_tokens": 1, "prompt_tokens_details": {"hits": 5}}
        ),
        lambda run: run.response(usage={"input_tokens": 9}),
        lambda run: run.response(usage={"prompt_tokens": 1, "completion_tokens": 1, "cached_tokens": 5}),
        lambda run: run.response({"answer": "Hi"}),
        lambda run: run.response({"role": "user", "content": "Hi"}),
        lambda run: run.response({"choices": [{"delta": {"content": "Hi"}}]}),
        lambda run: run.response("Hi", cost_usd=-1),
        lambda run: run.response("Hi", call_extra={"never-made": {"a": 1}}),
        lambda run: run.prompt("x", extra={"eatif": {"kind": "prompt"}}),
        lambda run: run.prompt("x", images=[b"no image"]),
        lambda run: run.prompt("x", images=["missing.png"]),
        lambda run: run.outcome(status="fine"),
    ],
)
def test_a_mistake_is_refused_at_its_call_and_changes_nothing(run, mistake):
    before = run.build()
    with pytest.raises(eatif.UsageError):
        mistake(run)
    assert run.build() == before


def test_values_are_copied_mended_and_redacted(run):
    arguments = {"password": "crumpets", "half": "\ud83c"}
    run.response(tool_calls=[{"id": "c", "name": "login", "arguments": arguments}])
    arguments.clear()
    assert run.build().steps[1].tool_calls[0].arguments == {"password": "[REDACTED:assigned_secret]", "half": "\ufffd"}


CALL = {"id": "c", "name": "oven"}
USAGE = {"input_tokens": 1000, "output_tokens": 100}


def test_a_repeated_call_id_keeps_each_subagent_on_its_turn(run):
    run.response(tool_calls=[CALL])
    for title in ("Knead", "Shape"):
        run.response(tool_calls=[CALL])
        run.subagent("c", title=title).prompt(title)
    references = [
        [ref for result in e.results for ref in result.subagent_trajectory_ref] for e in eatif.calls(run.build())
    ]
    assert [[eatif.extension(ref).title for ref in refs] for refs in references] == [[], ["Knead"], ["Shape"]]
    assert [exchange.is_error for exchange in eatif.calls(run.build())] == [None] * 3


def test_responses_that_share_an_id_each_count(run):
    run.response("One", tool_calls=[CALL], usage=USAGE, request_id="r")
    run.subagent("c").response("Two", usage=USAGE, request_id="r")
    run.response("Three", usage=USAGE, request_id="r")
    trajectory = run.build()
    assert [step.message for step in trajectory.steps] == ["Bake", "One", "Three"]
    assert trajectory.steps[2].extra["request_id"] == "r"
    assert trajectory.final_metrics.total_prompt_tokens == eatif.stats(trajectory).total.input_tokens == 3000


def test_calls_without_ids_are_answered_in_any_order(run):
    first, _, third = run.response(tool_calls=[{"name": "weigh", "args": {"n": n}} for n in range(3)])
    run.tool_result(third, "2")
    run.tool_result(first, "0")
    run.tool_result("weigh", "1")
    assert [eatif.text(exchange) for exchange in eatif.calls(run.build())] == ["0", "1", "2"]


@pytest.mark.parametrize(
    "facts",
    [
        {"usage": eatif.Metrics(cost_usd=0.5, prompt_token_ids=[1, 2], completion_token_ids=[3], logprobs=[-0.25])},
        {"cost_usd": 0.5, "prompt_token_ids": (1, 2), "completion_token_ids": iter([3]), "logprobs": [-0.25]},
        {
            "text": {
                "prompt_token_ids": [1, 2],
                "choices": [{"message": {}, "token_ids": [3], "logprobs": {"content": [{"logprob": -0.25}]}}],
                "usage": {"prompt_tokens": 2, "completion_tokens": 1, "cost": 0.5, "is_byok": False},
            }
        },
    ],
)
def test_cost_token_ids_and_logprobs_are_kept(run, facts):
    run.response(**facts)
    assert run.build().steps[1].metrics == eatif.Metrics(
        prompt_tokens=2,
        completion_tokens=1,
        cached_tokens=0,
        cost_usd=0.5,
        prompt_token_ids=[1, 2],
        completion_token_ids=[3],
        logprobs=[-0.25],
    )


def test_a_cost_alone_leaves_the_counts_unknown(run):
    run.response("Hi", cost_usd=0.5, stop_reason="length")
    trajectory = run.build()
    assert trajectory.steps[1].metrics == eatif.Metrics(cost_usd=0.5)
    assert trajectory.final_metrics == eatif.FinalMetrics(total_cost_usd=0.5, total_steps=2)
    assert eatif.extension(trajectory.steps[1]).stop_reason == "length"
    assert eatif.validate(trajectory).findings == []


def test_token_ids_do_not_spell_what_was_redacted(run):
    run.prompt(KEY)
    run.response("Hi", prompt_token_ids=[1, 2], completion_token_ids=[3])
    trajectory = run.build()
    assert trajectory.steps[2].metrics.prompt_token_ids is None and "Token ids" in trajectory.notes
    assert run.build(redact=False).steps[2].metrics.prompt_token_ids == [1, 2]


def test_extra_reaches_each_place():
    run = eatif.Builder("baker", "1", extra={"at": "run"}, agent_extra={"at": "agent"})
    run.prompt("Bake", extra={"at": "prompt"})
    run.response(
        tool_calls=[CALL], extra={"at": "step"}, metrics_extra={"at": "metrics"}, call_extra={"oven": {"at": "call"}}
    )
    run.subagent("c", extra={"at": "child"}, reference_extra={"at": "reference"}, title="Knead").prompt("Knead")
    run.tool_result("c", "Hot", extra={"at": "result"})
    run.outcome(reward=1, status="completed", task="bake/rye", metrics_extra={"at": "totals"})
    extended, plain = run.build(), run.build("atif")
    (exchange,) = eatif.calls(plain)
    (result,) = exchange.results
    nodes = plain.agent, *plain.steps, exchange.step.metrics, exchange.call, result, *result.subagent_trajectory_ref
    nodes += *plain.subagent_trajectories, plain.final_metrics
    places = "agent prompt step metrics call result reference child totals".split()
    assert [node.extra for node in nodes] == [{"at": place} for place in places]
    assert plain.extra == {"at": "run", "reward": 1.0, "status": "completed", "task_path": "bake/rye"}
    assert eatif.verify(extended, plain).valid
    assert eatif.convert(extended, format="ale").trajectory.final_metrics.reward == 1


class Verdict(pydantic.BaseModel):
    content: list = [{"type": "text", "text": "Too hot"}]
    isError: bool = True


def cyclic():
    value = []
    value.append(value)
    return value


@pytest.mark.parametrize(
    ("content", "text", "is_error"),
    [
        (b"warm", "warm", False),
        (PurePosixPath("/oven"), "/oven", False),
        (ValueError("too hot"), "ValueError: too hot", True),
        ([{"type": "text", "text": "a"}, eatif.ContentPart(type="text", text="b")], "a\nb", False),
        (
            {"out": b"warm", "at": PurePosixPath("/oven"), "n": float("nan")},
            '{"out":"warm","at":"/oven","n":NaN}',
            False,
        ),
        ([{"type": "file", "path": "rye.txt"}], '[{"type":"file","path":"rye.txt"}]', False),
        ({"type": "text", "text": "a", "x": 3}, '{"type":"text","text":"a","x":3}', False),
        (range(3), "range(0, 3)", False),
        (cyclic(), "[[...]]", False),
        ([], "[]", False),
        (Verdict(), "Too hot", True),
        (Verdict(content=[1]), '{"content":[1],"isError":true}', False),
    ],
)
def test_a_result_may_be_any_value(run, content, text, is_error):
    run.tool_result(run.response(tool_calls=[CALL])[0], content)
    (exchange,) = eatif.calls(run.build())
    assert (eatif.text(exchange), exchange.is_error) == (text, is_error)


def test_images_are_saved_beside_the_trajectory(run, tmp_path):
    (tmp_path / "loaf.png").write_bytes(PNG)
    run.prompt("This one", images=[tmp_path / "loaf.png", "https://example.com/rye.jpeg"])
    run.tool_result(run.response(tool_calls=[CALL])[0], PNG)
    path = run.save(tmp_path / "out/run.json")
    trajectory = eatif.load(path)
    _, file, link = trajectory.steps[1].message
    assert (path.parent / file.source.path).read_bytes() == PNG and link.source.media_type == "image/jpeg"
    assert results(trajectory)[0].content == [file]
    assert eatif.validate(path).findings == []


def test_content_of_a_new_kind_is_named(run):
    with pytest.warns(UserWarning, match="hologram"):
        run.response({"role": "assistant", "model": "m", "content": [{"type": "hologram"}]})
    assert eatif.extension(run.build().steps[1]).context[0].text == "hologram"


SCHEMA = {"type": "object", "properties": {"heat": {"type": "integer"}}}


@pytest.mark.parametrize(
    "tool",
    [
        {"type": "function", "function": {"name": "oven", "parameters": SCHEMA}},
        {"type": "function", "name": "oven", "parameters": SCHEMA},
        {"name": "oven", "input_schema": SCHEMA},
        {"toolSpec": {"name": "oven", "inputSchema": {"json": SCHEMA}}},
        {
            "functionDeclarations": [
                {"name": "oven", "parameters": {"type": "OBJECT", "properties": {"heat": {"type": "INTEGER"}}}}
            ]
        },
    ],
)
def test_each_providers_tool_definition_means_the_same(tool):
    run = eatif.Builder("baker", "1", tool_definitions=[tool, {"type": "web_search"}, {"google_search": {}}])
    run.prompt("Bake")
    trajectory = run.build()
    assert trajectory.agent.tool_definitions[0] == {
        "type": "function",
        "function": {"name": "oven", "parameters": SCHEMA},
    }
    assert eatif.validate(trajectory).findings == []
