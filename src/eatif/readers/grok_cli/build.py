"""A session folder of xAI's Grok Build: its chat history, its summary, the usage of its turns, and its subagents."""

import re
from itertools import takewhile
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from eatif.base.files import is_inside
from eatif.base.footprint import is_file, matching
from eatif.base.json_out import json_text
from eatif.model.transcript import (
    Compaction,
    Delegation,
    Message,
    Prompt,
    Record,
    RecordedTotals,
    Response,
    Retained,
    Spend,
    SystemPrompt,
    ToolCall,
    ToolResult,
    Transcript,
)
from eatif.readers.dialects.anthropic import Block
from eatif.readers.dialects.openai import split_prompt
from eatif.readers.grok_cli import HISTORY
from eatif.readers.grok_cli.stream import TICKS_PER_USD
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.nesting import nest
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.side_files import side_document
from eatif.readers.kit.values import Camel, arguments_of, record_kind, repo_of

_SUMMARY_OPENING = "This session is being continued"


class _Call(Struct, gc=False):
    id: str = ""
    name: str = ""
    arguments: Any = None


class _Item(Struct, gc=False):
    type: str = ""
    content: str | list[Block] | None = None
    summary: list[Block] | None = None
    images: list[Block] | None = None
    synthetic_reason: str | None = None
    prior_turn_interrupt: str | None = None
    tool_calls: list[_Call] | None = None
    tool_call_id: str = ""
    model_id: str | None = None
    reasoning_effort: str | None = None
    kind: dict[str, Any] | None = None


class _Info(Struct):
    id: str | None = None
    cwd: str | None = None


class _Summary(Struct):
    info: _Info = field(default_factory=_Info)
    generated_title: str | None = None
    session_summary: str | None = None
    created_at: str | None = None
    updated_at: str | None = None
    current_model_id: str | None = None
    parent_session_id: str | None = None
    session_kind: str | None = None
    inherited_prefix_len: int | None = None
    agent_name: str | None = None
    git_remotes: list[str] = []
    head_branch: str | None = None


class _Child(Struct):
    subagent_id: str = ""
    child_session_id: str = ""


class _Counts(Camel):
    input_tokens: int = 0
    output_tokens: int = 0
    cached_read_tokens: int = 0
    cache_creation_tokens: int = 0
    reasoning_tokens: int | None = None
    cost_usd_ticks: int | None = None
    cost_is_partial: bool = False
    model_usage: "dict[str, _Counts] | None" = None


class _Update(Struct, gc=False):
    """A line of updates.jsonl, and the two levels within it."""

    params: "_Update | None" = None
    update: "_Update | None" = None
    sessionUpdate: str | None = None
    prompt_id: str | None = None
    usage: _Counts | None = None


def read_with_subagents(path: Path, reading: Reading) -> Transcript:
    root = _read(LogFile(path, reading, "grok_build"), optional=False)
    family, seen = [(root, path)], {path.resolve()}
    for member, history in family:
        calls = _calls_by_subagent(member)
        for child, file in _children(history, reading):
            if file.resolve() not in seen:
                seen.add(file.resolve())
                run = _read(LogFile(file, reading, "grok_build"), optional=True)
                run.parent_session_id, run.parent_call_id = member.session_id, calls.get(child.subagent_id)
                family.append((run, file))
    nest(root, (run for run, _ in family[1:]))
    return root


def parent_log(path: Path) -> Path | None:
    summary = side_document(path.with_name("summary.json"), _Summary, Reading())
    parent = _history_of(summary.parent_session_id or "", path) if summary else None
    is_listed = parent and any(file.samefile(path) for _, file in _children(parent, Reading()))
    return parent if is_listed else None


def _children(history: Path, reading: Reading) -> list[tuple[_Child, Path]]:
    found = []
    for meta in matching(history.parent, "subagents/*/meta.json"):
        if child := side_document(meta, _Child, reading):
            if file := _history_of(child.child_session_id, history):
                found.append((child, file))
            else:
                reading.missing_subagent(history, child.subagent_id)
    return found


def _history_of(session_id: str, known: Path) -> Path | None:
    """The store is `sessions/<working folder>/<session>/`, and a subagent may have worked in another folder."""
    if not re.fullmatch(r"[\w-]{1,100}", session_id):
        return None
    group = known.absolute().parent.parent
    others = matching(group.parent, f"*/{session_id}/{HISTORY}") if group.parent.name == "sessions" else []
    candidates = (group / session_id / HISTORY, *others)
    return next((file for file in candidates if is_file(file) and is_inside(file, file.parents[1])), None)


def _calls_by_subagent(transcript: Transcript) -> dict[str, str]:
    results = (message for message in reversed(transcript.messages) if isinstance(message, ToolResult))
    return {name: r.call_id for r in results for name in re.findall(r"subagent_id: ([\w-]+)", r.text or "")}


def _read(file: LogFile, *, optional: bool) -> Transcript:
    summary = side_document(file.path.with_name("summary.json"), _Summary, file.reading) or _Summary()
    transcript = _described(summary)
    # Items have no times of their own, so these two entries bound the session.
    if summary.created_at:
        transcript.messages.append(Record("grok_build_created", timestamp=summary.created_at))
    response, inherited = 0, summary.inherited_prefix_len or _shared_items(file.path, summary)
    for position, item in enumerate(file.records(_Item, optional=optional)):
        for message in _messages(item, response, transcript, file):
            message.copied = position < inherited and item.type != "system"
            transcript.messages.append(message)
        # Reasoning and the provider's own calls come before the item that ends their response.
        response += item.type not in ("reasoning", "backend_tool_call")
    if summary.updated_at:
        transcript.messages.append(Record("grok_build_updated", timestamp=summary.updated_at))
    transcript.recorded = _totals(LogFile(file.path.with_name("updates.jsonl"), file.reading, ""), transcript.model)
    return transcript


def _shared_items(path: Path, summary: _Summary) -> int:
    """A fork need not say how much it copied. Then its source's history tells, if that is still there."""
    source = _history_of(summary.parent_session_id or "", path) if summary.session_kind == "fork" else None
    if source is None:
        return 0
    ours, theirs = (LogFile(file, Reading(), "").records(_Item, optional=True) for file in (path, source))
    pairs = zip(ours, theirs, strict=False)
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1] or pair[0].type == "system", pairs))


def _described(summary: _Summary) -> Transcript:
    is_subagent = (summary.session_kind or "").startswith("subagent")
    return Transcript(
        harness="grok-build",
        harness_label="Grok Build",
        session_id=summary.info.id,
        title=summary.generated_title or summary.session_summary or None,
        parent_session_id=summary.parent_session_id,
        cwd=summary.info.cwd,
        repo=repo_of(summary.git_remotes[0]) if summary.git_remotes else None,
        git_branches=[summary.head_branch] if summary.head_branch else [],
        model=summary.current_model_id,
        is_subagent=is_subagent,
        agent_type=summary.agent_name if is_subagent else None,
    )


def _messages(item: _Item, response: int, transcript: Transcript, file: LogFile) -> list[Message]:
    blocks = [Block("text", item.content)] if isinstance(item.content, str) else item.content or []
    blocks += item.images or ()
    text, attachments = file.content([Block(data=block.url) if block.url else block for block in blocks])
    match item.type:
        case "system":
            return [SystemPrompt(text)]
        case "user":
            message = _user(text, item.synthetic_reason, transcript.is_subagent)
            if isinstance(message, Prompt):
                message.attachments = attachments
            if cause := item.prior_turn_interrupt:
                return [Record("grok_build_interruption", cause, "nothing", "user", interruption=True), message]
            return [message]
        case "reasoning":
            return [Response(reasoning=text or file.content(item.summary)[0] or None, group=response)]
        case "assistant":
            calls = [ToolCall(call.id, call.name, arguments_of(call.arguments)) for call in item.tool_calls or ()]
            return [
                Response(text, None, calls or None, model=item.model_id, group=response, effort=item.reasoning_effort)
            ]
        case "tool_result":
            return [ToolResult(item.tool_call_id, text, attachments=attachments)]
        case "backend_tool_call" if item.kind:
            return _provider_call(item.kind, response)
    return [file.context(item.type)]


def _user(text: str, reason: str | None, is_subagent: bool) -> Message:
    if reason in ("task_completed", "subagent_completed", "notification_drain"):
        return Delegation(text, reason)
    if reason == "compaction_meta" and _SUMMARY_OPENING in text[:200]:
        return Compaction(text, Retained(rewritten=True))
    if reason in ("agent_message", "parent_agent_message") or (is_subagent and reason is None):
        return Prompt(text, False, "agent")
    if reason not in (None, "interjection") or (text.startswith("<user_info>") and "<user_query>" not in text):
        return Record(record_kind("grok_build", reason or "user_info"), text, role="user")
    query = re.fullmatch(r"(?s)<user_query>\n?(.*?)\n?</user_query>", text)
    return Prompt(query[1] if query else text, True)


def _provider_call(fields: dict[str, Any], response: int) -> list[Message]:
    """A search or a script that xAI ran itself. The item holds both the call and what came of it."""
    call_id, name = str(fields.pop("id", "")), str(fields.pop("tool_type", ""))
    failed = fields.pop("status", None) == "failed"
    arguments = fields["action"] if isinstance(fields.get("action"), dict) else fields
    output = arguments.pop("sources", None) or arguments.pop("outputs", None)
    call = ToolCall(call_id, name, arguments_of(arguments), category="web" if name.endswith("search") else None)
    return [Response(calls=[call], group=response), ToolResult(call_id, json_text(output) if output else None, failed)]


def _spend(c: _Counts, model: str | None, prompt_id: str | int | None) -> Spend:
    """A fork copies its source's turns with their ids, by which each counts once. Only a UUID is sure to be unique."""
    usage = split_prompt(
        c.input_tokens, c.output_tokens, c.cached_read_tokens, c.cache_creation_tokens, c.reasoning_tokens
    )
    if c.cost_usd_ticks and not c.cost_is_partial:
        usage.cost_usd = c.cost_usd_ticks / TICKS_PER_USD
    is_unique = re.search(r"[0-9a-f]{8}-[0-9a-f]{4}-", str(prompt_id))
    return Spend(usage, model, request_id=f"{prompt_id}/{model}" if is_unique else None, summed=True)


def _totals(file: LogFile, model: str | None) -> RecordedTotals | None:
    """Each finished turn states its usage, its subagents' included."""
    updates = (line.params and line.params.update for line in file.records(_Update, optional=True))
    turns = {
        u.prompt_id or file.line: u.usage for u in updates if u and u.sessionUpdate == "turn_completed" and u.usage
    }
    spends = [
        _spend(counts, name or model, prompt_id)
        for prompt_id, turn in turns.items()
        for name, counts in (turn.model_usage or {"": turn}).items()
    ]
    ticks = [turn.cost_usd_ticks for turn in turns.values() if turn.cost_usd_ticks and not turn.cost_is_partial]
    cost = sum(ticks) / TICKS_PER_USD if len(ticks) == len(turns) else None
    return RecordedTotals(spends, cost, "totals") if spends else None
