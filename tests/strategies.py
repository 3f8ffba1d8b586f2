"""Hypothesis strategies for transcripts, and for the exports made from them."""

from hypothesis import strategies as st

from eatif.model.transcript import (
    Attachment,
    Commit,
    Compaction,
    Delegation,
    FileChange,
    MemoryFile,
    Prompt,
    Record,
    RecordedTotals,
    Response,
    Retained,
    Sampling,
    Spend,
    SystemPrompt,
    ToolCall,
    ToolResult,
    Transcript,
    Usage,
)
from eatif.pipeline.exporting import export
from eatif.pipeline.options import Settings

DRAWN_CHECKS = {"check_media": False, "ignore": ["token-list-length"]}
"""No drawn image is a file, and drawn token ids are a few, whatever the counts."""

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


flags = st.booleans()
rarely = st.sampled_from([False, False, False, True])
ids = st.sampled_from([None, "m1", "m2", "m3", "m4"])


def maybe(*values):
    return st.sampled_from([None, *values])


@st.composite
def usages(draw, estimated=rarely):
    output = draw(counts)
    usage = Usage(output=output, reasoning=draw(st.none() | st.integers(0, output)), estimated=draw(estimated))
    if draw(rarely):
        usage.output_only = True
        if draw(rarely):
            usage.output, usage.reasoning, usage.output_unknown, usage.cost_usd = 0, None, True, 0.375
        return usage
    usage.input, usage.cache_read, usage.cache_write = draw(counts), draw(counts), draw(counts)
    if draw(rarely):
        usage.cache_read, usage.cache_unknown = 0, True
    if draw(rarely):
        usage.output, usage.reasoning, usage.output_unknown = 0, None, True
    usage.cache_write_1h = draw(st.integers(0, usage.cache_write))
    usage.web_searches = draw(st.integers(0, 2))
    usage.variant, usage.cost_usd = draw(maybe("batch", "+us")), draw(maybe(None, 0.375))
    return usage


providers = maybe("anthropic", "openai")
spends = st.lists(
    st.builds(
        Spend,
        usages(estimated=st.just(False)),
        models,
        providers,
        kind=maybe("compaction", "title"),
        request_id=maybe("r1"),
        timestamp=times,
        summed=flags,
        copied=rarely,
        uncharged=rarely,
    ),
    max_size=2,
)
extras = st.none() | st.builds(lambda text: {"team": text, "attempt": 2}, texts)
samplings = st.none() | st.builds(Sampling, maybe([7, 8]), maybe([9]), maybe([-0.5]), extras)
IMAGE = Attachment("plot.png", "image/png", 3, "ab" * 32, "images/plot.png")
attachments = maybe(None, [IMAGE], [Attachment("notes.pdf", "application/pdf")])


def tool_calls(arguments):
    return st.builds(
        ToolCall,
        call_ids,
        st.sampled_from(["Bash", "Edit", "Read", "Agent", "mcp__almanac__lookup"]),
        arguments,
        title=st.none() | texts,
        category=maybe(None, "shell", "edit"),
        target=maybe("a.py", "CLAUDE.md"),
        mcp_server=maybe(None, "almanac"),
        code_mode=rarely,
        started_at=times,
        extra=extras,
    )


def messages(arguments):
    common = {"timestamp": times, "uuid": maybe("u1", "u2"), "copied": rarely, "permission_mode": maybe("plan")}
    common["extra"] = extras
    responses = st.builds(
        Response,
        texts,
        st.none() | texts,
        st.lists(tool_calls(arguments), max_size=3),
        st.none() | usages(),
        models,
        message_id=ids,
        request_id=ids,
        group=maybe(1, "g"),
        provider=providers,
        stop_reason=maybe("end_turn"),
        effort=maybe("high"),
        scripted=rarely,
        helpers=st.none() | spends,
        sampling=samplings,
        attachments=attachments,
        **common,
    )
    commits = st.builds(Commit, st.sampled_from(["3fa9c21", "77b0e4d"]), maybe("main"), st.none() | texts, flags)
    results = st.builds(
        ToolResult,
        call_ids,
        st.none() | texts,
        is_error=flags,
        interrupted=rarely,
        changes=maybe([FileChange("a.py", 2, 1)], [FileChange(None, 0, 3)], [FileChange("b.py", None, None)]),
        commits=st.none() | st.lists(commits, max_size=2),
        subagent_id=maybe("s1"),
        outcome_unknown=rarely,
        of_last_step=rarely,
        attachments=attachments,
        **common,
    )
    authors = st.sampled_from(["user", "agent", "tool"])
    quotes = st.sampled_from(["nothing", "tool_output", "anything"])
    roles = st.sampled_from(["system", "user"])
    names = maybe("scout", "lead")
    retained = st.builds(Retained, maybe("u1"), maybe("u1"), st.integers(0, 2), flags, st.integers(0, 2), *[flags] * 3)
    others = [
        st.builds(Prompt, texts, maybe(True, False), authors, attachments, **common),
        st.builds(Record, st.just("test_hook"), st.none() | texts, quotes, roles, interruption=rarely, **common),
        st.builds(Compaction, st.none() | texts, retained | st.none(), **common),
        st.builds(SystemPrompt, texts, **common),
        st.builds(Delegation, texts, maybe("task-notification"), st.none() | texts, names, names, **common),
    ]
    return st.sampled_from([responses] * 3 + [results] * 3 + others).flatmap(lambda kind: kind)


def transcripts(arguments=plain_arguments | hostile_arguments, levels=2, *, is_root=True):
    """With subagents down to `levels` below the root."""
    uses = st.sampled_from(["reference", "side_requests", "totals"])
    history = st.lists(st.tuples(times.filter(bool), spends), max_size=3)
    recorded = st.builds(
        RecordedTotals, spends, maybe(1.25), uses, includes_subagents=flags, is_partial=rarely, history=history
    )
    tool = {"type": "function", "function": {"name": "Bash", "parameters": {"type": "object"}}}
    return st.builds(
        Transcript,
        harness=st.just("test"),
        harness_label=maybe("Test"),
        provider=providers,
        form=st.sampled_from(["session", "stream"]),
        versions=st.sampled_from([[], ["1.0", "1.1"]]),
        session_id=st.sampled_from(["s1", "s2"] if levels else ["s1", "s2", None]),
        title=st.none() | texts,
        parent_session_id=maybe("s0"),
        cwd=maybe("/work/yard"),
        repo=maybe("farm/yard"),
        git_branches=st.sampled_from([[], ["main"]]),
        model=models,
        tool_definitions=st.sampled_from([[], [tool]]),
        memory=st.sampled_from([[], [MemoryFile("CLAUDE.md", "project", "instructions")]]),
        notes=st.lists(texts, max_size=2),
        extra=json_objects(st.sampled_from(["eatif", "exit_status", "raw"])),
        redactions=maybe({"github_token": 1}),
        messages=st.lists(messages(arguments), min_size=2, max_size=10).map(lambda rest: [Prompt("Go"), *rest]),
        off_step=spends,
        recorded=st.none() | recorded,
        subagent_spends=st.sampled_from([{}, {"c1": Spend(Usage(7, output=2))}]),
        is_sdk_job=rarely,
        subagents=st.lists(transcripts(arguments, levels - 1, is_root=False), max_size=2) if levels else st.just([]),
        is_subagent=st.just(False) if is_root else flags,
        parent_call_id=st.none() | call_ids,
        parent_call_repeat=st.sampled_from([0, 0, 0, 1]),
        agent_extra=extras,
        totals_extra=extras,
        reference_extra=extras,
        agent_type=maybe("explorer"),
        sidechain=st.just(False) if is_root else flags,
    )


@st.composite
def deep_transcripts(draw):
    """A line of subagents that is four levels deep."""
    root = member = draw(transcripts(levels=0))
    for _ in range(4):
        member.subagents = [draw(transcripts(levels=0, is_root=False))]
        member = member.subagents[0]
    return root


def exports():
    """Valid EATIF trajectories."""
    return transcripts(levels=1).map(lambda transcript: export(transcript, Settings(), extended=True))
