"""What lies around a transcript: the API results that complete its usage, its state, and its subagents."""

import re
from collections import deque
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from eatif.base.footprint import matching
from eatif.model.transcript import (
    Message,
    Prompt,
    RecordedTotals,
    Response,
    Spend,
    SystemPrompt,
    ToolCall,
    ToolResult,
    Transcript,
    Usage,
)
from eatif.model.usage import total
from eatif.readers.ale_claw import SESSIONS, TRANSCRIPT
from eatif.readers.ale_claw.session import Part, SessionReader
from eatif.readers.dialects.openai import ChatUsage, split_prompt
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.nesting import nest
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.side_files import side_document
from eatif.readers.kit.values import arguments_of, object_at, text_at


class _Tokens(Struct):
    input_tokens: int = 0
    output_tokens: int = 0


class _State(Struct):
    total_tokens: _Tokens = field(default_factory=_Tokens)


class _Run(Struct):
    run_id: str = ""
    type: str | None = None
    task: str | None = None
    label: str | None = None
    model: str | None = None
    usage: _Tokens = field(default_factory=_Tokens)


class _Result(Struct):
    model: str | None = None
    usage: ChatUsage | None = None


class _Reply(Struct):
    """The message of a chat completion, or an item of the Responses API's output."""

    type: str | None = None
    content: str | list[Part] | None = None
    reasoning_content: str | None = None
    tool_calls: list[dict[str, Any]] | None = None


class _Choice(Struct):
    message: _Reply | None = None
    finish_reason: str | None = None


class _Said(Struct):
    choices: list[_Choice] = []
    output: list[_Reply] = []


class _Answer(Struct):
    result: _Result | None = None


class _Sent(Struct):
    role: str | None = None
    content: str | list[Part] | None = None


class _Arguments(Struct):
    messages: list[_Sent] = []
    tools: list[dict[str, Any]] | None = None


class _Request(Struct):
    kwargs: _Arguments = field(default_factory=_Arguments)


class _Exchange(_Request):
    result: _Said = field(default_factory=_Said)


def read_with_subagents(path: Path, reading: Reading) -> Transcript:
    store = path.absolute().parent.parent
    trajectories = store.parent / "trajectories" if store.name == SESSIONS else None
    root = SessionReader(LogFile(path, reading, "ale_claw"), trajectories, is_subagent=store.name == "subagents").read()
    if trajectories and (answers := sorted(matching(trajectories, "*/turn_*/[0-9]*_api_result.json"), key=_in_order)):
        # The results name no session, so beside another session only those that match a response are this one's.
        others, last = _apply_answers(root, answers, reading)
        if len(matching(store, f"*/{TRANSCRIPT}")) == 1:
            _apply_first_request(root, LogFile(answers[0], reading, "ale_claw"))
            for file in reversed(last):
                if response := _last_turn(root, others[file], LogFile(file, reading, "ale_claw")):
                    root.messages.append(response)
                    del others[file]
                    break
            root.off_step += others.values()
    _apply_state(root, side_document(path.with_name("state.json"), _State, reading) or _State())
    nest(root, _subagents(root, path.parent, reading))
    return root


def _in_order(path: Path) -> list[tuple[int, str]]:
    return [(len(part), part) for part in (*path.parts[-3:-1], path.name.partition("_")[0])]


def _apply_answers(root: Transcript, files: list[Path], reading: Reading) -> tuple[dict[Path, Spend], list[Path]]:
    """The transcript has no cache counts. Its two counts tell which API result is a response's.

    Returns the other results, and which of them come after the last response's.
    """
    others: dict[Path, Spend] = {}
    last: list[Path] = []
    waiting: dict[tuple[int, int], deque[Response]] = {}
    for message in root.messages:
        if isinstance(message, Response) and message.usage:
            waiting.setdefault((message.usage.prompt, message.usage.output), deque()).append(message)
    for file in files:
        answer = side_document(file, _Answer, reading)
        if not (answer and (result := answer.result) and result.usage):
            continue
        usage = result.usage.split()
        usage.cost_usd = result.usage.cost or None
        if responses := waiting.get((usage.prompt, usage.output)):
            response = responses.popleft()
            usage.cost_usd = usage.cost_usd or (response.usage.cost_usd if response.usage else None)
            response.usage = usage
            last = []
        else:
            others[file] = Spend(usage, result.model or root.model, kind="side_requests")
            last.append(file)
    return others, last


def _last_turn(root: Transcript, spend: Spend, file: LogFile) -> Response | None:
    """The run ends before its final answer reaches the transcript. A helper's request offers no tools."""
    exchange = side_document(file.path, _Exchange, file.reading) or _Exchange()
    if root.tool_definitions and exchange.kwargs.messages and not exchange.kwargs.tools:
        return None
    choice = next(iter(exchange.result.choices), _Choice())
    reply = choice.message or next((item for item in exchange.result.output if item.type == "message"), _Reply())
    text = reply.content if isinstance(reply.content, str) else "".join(p.text or "" for p in reply.content or ())
    calls = [
        ToolCall(text_at(call, "id") or "", text_at(function, "name") or "", arguments_of(function.get("arguments")))
        for call in reply.tool_calls or ()
        if (function := object_at(call, "function"))
    ]
    latest = next((message for message in reversed(root.messages) if isinstance(message, Response)), None)
    if not (text or calls) or (latest and not latest.usage and latest.text == text):
        return None
    response = Response(text, reply.reasoning_content or None, calls or None, spend.usage, root.model or spend.model)
    response.group, response.stop_reason = "last", choice.finish_reason
    return response


def _apply_first_request(root: Transcript, file: LogFile) -> None:
    """The system prompt, the task and the tools are written nowhere else."""
    request = (side_document(file.path, _Request, file.reading) or _Request()).kwargs
    root.tool_definitions = request.tools or []
    has_task = isinstance(next(iter(root.messages), None), Prompt)
    opening: list[Message] = []
    for sent in request.messages:
        if sent.role not in ("system", "user"):
            break
        text, attachments = file.content(
            [p.as_block() for p in sent.content] if isinstance(sent.content, list) else sent.content
        )
        if sent.role == "system":
            opening.append(SystemPrompt(text))
        elif not has_task:
            opening.append(Prompt(text, attachments=attachments))
    root.messages[:0] = opening


def _apply_state(root: Transcript, state: _State) -> None:
    """What the state counts beyond the known requests went to requests that left no other trace."""
    whole = Usage(state.total_tokens.input_tokens, output=state.total_tokens.output_tokens)
    if not whole.input:
        return
    responses = (message.usage for message in root.messages if isinstance(message, Response) and message.usage)
    known = total([*responses, *(spend.usage for spend in root.off_step)])
    rest = Usage(whole.input - known.prompt, output=whole.output - known.output)
    if min(rest.input, rest.output) >= 0 and rest.input + rest.output:
        root.off_step.append(Spend(rest, root.model, kind="side_requests", summed=True))
    split = split_prompt(whole.input, whole.output, known.cache_read, known.cache_write)
    root.recorded = RecordedTotals([Spend(split, root.model, summed=True)], includes_subagents=False)


def _subagents(root: Transcript, folder: Path, reading: Reading) -> list[Transcript]:
    registry = LogFile(folder / "subagent-runs.jsonl", reading, "ale_claw")
    runs = {run.run_id: run for run in registry.records(_Run, optional=True)}  # written again at each change
    results = (message for message in reversed(root.messages) if isinstance(message, ToolResult))
    calls = {name: r.call_id for r in results for name in re.findall(r"""run_id["']: ["']([\w-]+)""", r.text or "")}
    subagents = []
    for path in matching(folder, f"subagents/*/{TRANSCRIPT}"):
        name = path.parent.name
        subagent = SessionReader(LogFile(path, reading, "ale_claw"), None, is_subagent=True).read(optional=True)
        subagent.session_id, subagent.parent_call_id = name, calls.get(name)
        _apply_run(subagent, runs.get(name) or _Run())
        subagents.append(subagent)
    return subagents


def _apply_run(subagent: Transcript, run: _Run) -> None:
    """A GUI subagent's transcript has neither its task nor its usage."""
    subagent.agent_type, subagent.title, subagent.model = run.type, run.label or None, subagent.model or run.model
    if run.task and not any(isinstance(message, Prompt) for message in subagent.messages):
        subagent.messages.insert(0, Prompt(run.task, False, "agent"))
    if run.usage.input_tokens and not any(isinstance(m, Response) and m.usage for m in subagent.messages):
        usage = Usage(run.usage.input_tokens, output=run.usage.output_tokens)
        subagent.recorded = RecordedTotals([Spend(usage, subagent.model, summed=True)], use="totals")
