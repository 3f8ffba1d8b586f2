"""Ties each subagent to the conversation and the call that started it."""

from collections.abc import Callable, Iterable
from typing import Any

from eatif.base.times import instant
from eatif.model.transcript import Prompt, ToolCall, ToolResult, Transcript
from eatif.readers.kit.messages import calls_in, first_prompt
from eatif.readers.kit.values import text_at


def nest(root: Transcript, subagents: Iterable[Transcript]) -> None:
    """The parent is the one that a subagent names, else the one that holds its call or its result, else the root.

    No input makes a cycle: a subagent that would close one goes under the root.
    """
    runs = list(subagents)
    if not runs:
        return
    by_session: dict[str | None, Transcript] = {}
    by_call: dict[str | None, Transcript] = {}
    by_result: dict[str | None, Transcript] = {}
    for member in (root, *runs):
        if member.session_id:
            by_session.setdefault(member.session_id, member)
        for call in calls_in(member.messages):
            by_call.setdefault(call.id, member)
        for message in member.messages:
            if isinstance(message, ToolResult) and message.subagent_id:
                by_result.setdefault(message.subagent_id, member)

    parents: dict[int, Transcript] = {}
    for run in runs:
        run.is_subagent = True
        parent = (
            by_session.get(run.parent_session_id) or by_call.get(run.parent_call_id) or by_result.get(run.session_id)
        )
        ancestor = parent
        while ancestor is not None and ancestor is not run:
            ancestor = parents.get(id(ancestor))
        parents[id(run)] = root if parent is None or ancestor is run else parent
        parents[id(run)].subagents.append(run)


def members_of(root: Transcript) -> list[Transcript]:
    """The conversation and its subagents, level by level."""
    members = [root]
    for member in members:  # grows as it goes
        members += member.subagents
    return members


def in_order_of_start(runs: Iterable[Transcript]) -> list[Transcript]:
    """So that the limit on embedding moves the latest to files."""
    return sorted(runs, key=lambda run: instant(next((m.timestamp for m in run.messages if m.timestamp), None)))


def link_by_task(parent: Transcript, runs: list[Transcript], tasks_of: Callable[[ToolCall], Iterable[object]]) -> None:
    """Where nothing names a subagent's call, its first prompt is a task among that call's arguments."""
    taken = {run.parent_call_id for run in runs}
    waiting: dict[str, list[str]] = {}
    for call in reversed(calls_in(parent.messages)) if None in taken else ():
        for task in tasks_of(call) if call.id not in taken else ():
            if isinstance(task, str):
                waiting.setdefault(task.strip(), []).append(call.id)
    for run in runs:
        prompt = first_prompt(run.messages)
        if run.parent_call_id is None and prompt and (calls := waiting.get(prompt.text.strip())):
            run.parent_call_id = calls.pop()


def describe_subagent(run: Transcript, arguments: dict[str, Any]) -> None:
    """Its task, title and type are its call's arguments, and are not always logged again."""
    run.title = run.title or text_at(arguments, "description")
    run.agent_type = run.agent_type or text_at(arguments, "subagent_type")
    has_task = any(isinstance(message, Prompt) and message.author != "tool" for message in run.messages)
    if not has_task and (task := text_at(arguments, "prompt")):
        run.messages.insert(0, Prompt(task, False, "agent"))


def inherited_subagents(fork: Transcript, runs: list[Transcript]) -> list[Transcript]:
    """Of the subagents of a fork's source, those that the inherited calls started, at any depth."""
    by_call: dict[str | None, list[Transcript]] = {}
    for run in runs:
        by_call.setdefault(run.parent_call_id, []).append(run)
    members = [fork]
    for member in members:  # grows as it goes
        for call in calls_in(member.messages):
            members += by_call.pop(call.id, ())
    return members[1:]
