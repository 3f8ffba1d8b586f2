"""Puts each subagent under the conversation that started it."""

from collections.abc import Iterable

from eatif.transcript import Response, ToolResult, Transcript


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
        for message in member.messages:
            if isinstance(message, Response):
                for call in message.calls or ():
                    by_call.setdefault(call.id, member)
            elif isinstance(message, ToolResult) and message.subagent_id:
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
