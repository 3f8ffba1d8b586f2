"""Finds the turns that a rewind abandoned. They stay in the file, and only the parent links tell."""

from collections.abc import Callable

from msgspec import Struct

from eatif.model.transcript import Compaction, Message, Prompt, Record, Response, ToolResult
from eatif.readers.kit.repeats import tell_apart


class Entry(Struct, gc=False):
    """One line of a session, as read."""

    number: int
    uuid: str | None
    parent: str | None
    session_id: str | None
    is_turn: bool
    """A user or assistant line, or a compaction."""
    messages: list[Message]


def abandoned(entries: list[Entry], positions: dict[str, int], broken: Callable[[Entry], None]) -> set[int]:
    """The positions of the entries that are not part of the conversation as it ended."""
    skipped = _skipped(entries, positions, broken)
    if not skipped:
        return set()
    tell_apart([message for entry in entries for message in entry.messages])
    # Parallel calls fork the links too, so a skipped line of a live response is live, and so are its results.
    live_ids = {
        message.step_key
        for position, entry in enumerate(entries)
        if position not in skipped
        for message in entry.messages
        if isinstance(message, Response)
    }
    dropped: set[int] = set()
    dropped_calls: set[str] = set()
    # A rewind goes back to before something that was typed. A late notice can also make the links skip a response.
    after_input: set[int] = set()
    for position in sorted(skipped):
        entry = entries[position]
        first = entry.messages[0] if entry.messages else None
        parent = positions.get(entry.parent or "")
        follows_dropped = parent in dropped
        if parent in after_input or (entry.is_turn and (_is_typed(entry) or _is_command(first))):
            after_input.add(position)
        if isinstance(first, Response):
            is_dropped = position in after_input and not (first.step_key and first.step_key in live_ids)
            if is_dropped:
                dropped_calls.update(call.id for call in first.calls or ())
        elif isinstance(first, ToolResult):
            is_dropped = first.call_id in dropped_calls
        else:
            is_dropped = follows_dropped or (entry.is_turn and _is_typed(entry))
        if is_dropped:
            dropped.add(position)
    return dropped


def _skipped(entries: list[Entry], positions: dict[str, int], broken: Callable[[Entry], None]) -> set[int]:
    """Walks back from the newest turn. Where a link is missing, or would cross a compaction, file order decides."""
    compactions = [p for p, entry in enumerate(entries) if entry.messages and type(entry.messages[0]) is Compaction]
    first_linked = next((p for p, entry in enumerate(entries) if entry.uuid), 0)
    skipped: set[int] = set()
    position = _previous_turn(entries, len(entries))
    while position > first_linked:
        entry = entries[position]
        if entry.parent and entry.parent == entries[position - 1].uuid:
            position -= 1
            continue
        parent = positions.get(entry.parent) if entry.parent else None
        while compactions and compactions[-1] > position:
            compactions.pop()
        if entry.parent and (parent is None or parent >= position):
            broken(entry)
            parent = None
        elif parent is None and _restarts(entries, position):
            parent = -1
        if parent is None or (compactions and parent < compactions[-1]):
            position = _previous_turn(entries, position)
        else:
            skipped.update(range(parent + 1, position))
            position = parent
    return skipped


def _restarts(entries: list[Entry], position: int) -> bool:
    """Whether a line without a parent is a rewind to the very first prompt, and not a log that lacks links."""
    entry, previous = entries[position], _previous_turn(entries, position)
    if previous < 0 or not _is_typed(entry):
        return False
    return entries[previous].parent is not None and entries[previous].session_id == entry.session_id


def _is_typed(entry: Entry) -> bool:
    return any(isinstance(message, Prompt) and message.human for message in entry.messages)


def _is_command(message: Message | None) -> bool:
    return isinstance(message, Record) and message.kind == "claude_command"


def _previous_turn(entries: list[Entry], position: int) -> int:
    position -= 1
    while position >= 0 and not entries[position].is_turn:
        position -= 1
    return position
