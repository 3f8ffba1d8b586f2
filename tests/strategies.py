"""Hypothesis strategies for transcripts, and for the exports made from them."""

from hypothesis import strategies as st

from eatif.model.transcript import (
    Attachment,
    Compaction,
    Delegation,
    FileChange,
    Prompt,
    Record,
    RecordedTotals,
    Response,
    Spend,
    SystemPrompt,
    ToolCall,
    ToolResult,
    Transcript,
    Usage,
)
from eatif.pipeline.exporting import export
from eatif.pipeline.options import Settings

AWKWARD = ["", "a\u2028b\x85", "\x00\x1b[2J", "紫蘇 🌱", '"\\', "\ufeff", "extra", "</script>", "ghp_" + "aB3" * 12]
texts = st.sampled_from(AWKWARD) | st.text(max_size=12)
call_ids = st.sampled_from(["a", "b", "a_2", ""])
models = st.sampled_from(["claude-sonnet-4-6", "gpt-5.5", "a-model-without-a-price", None])
counts = st.integers(0, 300_000)
times = st.sampled_from([None, "2026-11-05T09:30:00.000Z", "2026-11-05T10:00:00+01:00", "yesterday"])


def json_objects(keys):
    scalars = st.none() | st.booleans() | st.integers(-(2**53), 2**53) | st.sampled_from([0.5, -1e-7]) | texts
    values = st.recursive(
        scalars, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(keys, inner, max_size=2), max_leaves=4
    )
    return st.dictionaries(keys, values, max_size=3)


plain_arguments = json_objects(st.sampled_from(["command", "file_path", "old_string", "new_string", "eatif"]))
hostile_arguments = json_objects(st.sampled_from(["extra", "eatif", "steps"])) | st.sampled_from(
    [{"extra": {}}, {"extra": {"eatif": {"kind": "mine"}}}, {"list": [{"extra": {"eatif": 1, "keep": 2}}]}]
)


@st.composite
def usages(draw):
    written, output = draw(counts), draw(counts)
    reasoning = draw(st.none() | st.integers(0, output))
    estimated = draw(st.integers(0, 9)) == 9
    return Usage(
        draw(counts), draw(counts), written, output, reasoning, draw(st.integers(0, written)), estimated=estimated
    )


def messages(arguments):
    common = {"timestamp": times, "copied": st.sampled_from([False, False, False, True])}
    image = Attachment("plot.png", "image/png", 3, "ab" * 32, "images/plot.png")
    attachments = st.sampled_from([None, None, [image], [Attachment("notes.pdf", "application/pdf")]])
    names = st.sampled_from(["Bash", "Edit", "Read", "Agent", "mcp__almanac__lookup"])
    calls = st.lists(st.builds(ToolCall, call_ids, names, arguments), max_size=3)
    ids = st.sampled_from([None, "m1", "m2", "m3", "m4"])
    responses = st.builds(Response, texts, st.none() | texts, calls, st.none() | usages(), models, ids, ids, **common)
    results = st.builds(
        ToolResult,
        call_ids,
        st.none() | texts,
        st.booleans(),
        changes=st.sampled_from([None, [FileChange("a.py", 2, 1)]]),
        subagent_id=st.sampled_from([None, "s1"]),
        attachments=attachments,
        **common,
    )
    quotes = st.sampled_from(["nothing", "tool_output", "anything"])
    return st.one_of(
        responses,
        results,
        st.builds(
            Prompt, texts, st.none() | st.booleans(), st.sampled_from(["user", "agent", "tool"]), attachments, **common
        ),
        st.builds(Record, st.just("test_hook"), st.none() | texts, quotes, **common),
        st.builds(Compaction, st.none() | texts, **common),
        st.builds(SystemPrompt, texts, **common) | st.builds(Delegation, texts, **common),
    )


def transcripts(arguments=plain_arguments | hostile_arguments, levels=2):
    spends = st.lists(st.builds(Spend, usages().filter(lambda usage: not usage.estimated), models), max_size=2)
    uses = st.sampled_from(["reference", "side_requests", "totals"])
    return st.builds(
        Transcript,
        harness=st.just("test"),
        session_id=st.sampled_from(["s1", "s2"] if levels else ["s1", "s2", None]),
        title=st.none() | texts,
        parent_call_id=st.none() | call_ids,
        messages=st.lists(messages(arguments), min_size=2, max_size=10).map(lambda rest: [Prompt("Go"), *rest]),
        off_step=spends,
        recorded=st.none() | st.none() | st.builds(RecordedTotals, spends, st.sampled_from([None, 1.25]), uses),
        subagents=st.lists(transcripts(arguments, levels - 1), max_size=2) if levels else st.just([]),
    )


def exports():
    """Valid EATIF trajectories."""
    return transcripts(levels=1).map(lambda transcript: export(transcript, Settings(), extended=True))
