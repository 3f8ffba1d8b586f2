"""OpenCode clears old tool output from its model's context, and keeps that output in the store."""

from itertools import dropwhile

from eatif.base.times import instant
from eatif.model.transcript import Compaction, Message, Prompt, Response, SystemPrompt, ToolResult
from eatif.readers.kit.messages import restated
from eatif.readers.opencode import SUMMARY_REQUEST

_CLEARED = "[Old tool result content cleared]"


def with_pruning(messages: list[Message], pruned: list[tuple[float, ToolResult]]) -> list[Message]:
    """Restates the context wherever it changed. `pruned` has each cleared result, after the time of that."""
    pruned, cleared = sorted(pruned, key=lambda pair: -pair[0]), set()
    sent: list[Message] = []
    context: list[Message] = []
    for message in messages:
        if isinstance(message, Compaction):
            context = _after(message, context)
            sent += [Compaction(), *restated(context)]
            continue
        while isinstance(message, Response) and pruned and pruned[-1][0] <= instant(message.timestamp):
            cleared.add(id(pruned.pop()[1]))
        if cleared:
            context = [
                ToolResult(old.call_id, _CLEARED) if isinstance(old, ToolResult) and id(old) in cleared else old
                for old in context
            ]
            sent += [Compaction(), *restated(context)]
            cleared.clear()
        sent.append(message)
        if not isinstance(message, SystemPrompt):
            context.append(message)
    return sent


def _after(compaction: Compaction, context: list[Message]) -> list[Message]:
    if compaction.retained is None or compaction.retained.unknown:
        return [compaction]
    first = compaction.retained.first_uuid
    tail = dropwhile(lambda message: message.uuid != first, context) if first else ()
    return [Prompt(SUMMARY_REQUEST), Response(compaction.summary or ""), *tail]
