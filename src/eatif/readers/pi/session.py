"""A session file is a tree of entries. The conversation is the branch that was written last."""

from msgspec import UNSET, Struct, UnsetType

from eatif.readers.parts import unused_spend
from eatif.readers.pi.entries import Entries
from eatif.readers.pi.lines import Entry
from eatif.transcript import Message, Prompt, Record, Response, Transcript


class _Node(Struct, gc=False):
    parent: int
    """A position among the nodes, or -1."""
    messages: list[Message]
    is_turn: bool
    identity: object
    """What a copy of its response has too."""


def read_session(entries: Entries) -> Transcript:
    nodes: list[_Node] = []
    positions: dict[str | None, int] = {}
    for number, entry, text in entries.reading.records(entries.path, Entry):
        entries.number = number
        messages = entries.entry(entry, text)
        parent = _parent(entry.parent_id, messages, positions, len(nodes) - 1)
        if parent is None:
            entries.reading.warn("broken-chain", entries.path, number, "its parent is not before it; file order used")
            parent = len(nodes) - 1
        is_turn = entry.type == "branch_summary" or any(not isinstance(message, Record) for message in messages)
        positions[entry.id] = len(nodes)
        nodes.append(_Node(parent, messages, is_turn, _identity(entry, messages)))

    abandoned = _abandoned(nodes)
    kept = [node for position, node in enumerate(nodes) if position not in abandoned]
    transcript = entries.finish([message for node in kept for message in node.messages])
    if abandoned:
        transcript.off_step += unused_spend(_originals([nodes[p] for p in sorted(abandoned)], kept), "rewound")
    return transcript


def _parent(
    parent_id: str | UnsetType | None, messages: list[Message], positions: dict[str | None, int], previous: int
) -> int | None:
    """The first version has no links. A prompt without a parent replaces the first prompt."""
    if parent_id is None and messages and isinstance(messages[0], Prompt):
        return -1
    return previous if parent_id is None or parent_id is UNSET else positions.get(parent_id)


def _abandoned(nodes: list[_Node]) -> set[int]:
    """Bookkeeping goes with the turn that it follows, and does not decide which branch is the last."""
    position = next((p for p in reversed(range(len(nodes))) if nodes[p].is_turn), -1)
    live = set()
    while position >= 0:
        live.add(position)
        position = nodes[position].parent
    abandoned: set[int] = set()
    for position, node in enumerate(nodes):
        if position not in live and (node.is_turn or node.parent in abandoned):
            abandoned.add(position)
    return abandoned


def _identity(entry: Entry, messages: list[Message]) -> object:
    response = messages[0] if messages else None
    if isinstance(response, Response) and (usage := response.usage) and entry.message:
        stamp = response.message_id or entry.message.timestamp
        return (stamp, usage.prompt, usage.output) if stamp else None
    return None


def _originals(abandoned: list[_Node], kept: list[_Node]) -> list[Message]:
    """OpenClaw shortens an old entry by writing its branch again, which is no new request."""
    seen = {node.identity for node in kept}
    messages = []
    for node in abandoned:
        if node.identity is None or node.identity not in seen:
            seen.add(node.identity)
            messages += node.messages
    return messages
