"""A session file is a tree of entries. The conversation is the branch that was written last."""

from msgspec import Struct

from eatif.model.transcript import Message, Prompt, Record, Response, Transcript
from eatif.readers.kit.messages import unused_spend
from eatif.readers.pi.entries import Entries
from eatif.readers.pi.lines import Entry


class _Node(Struct, gc=False):
    line: int | None
    parent: int
    """A position among the nodes, or -1."""
    messages: list[Message]
    is_turn: bool
    identity: object
    """What a copy of its response has too."""


def read_session(entries: Entries) -> Transcript:
    nodes = _nodes(entries)
    abandoned = _abandoned(nodes)
    messages: list[Message] = []
    for position, node in enumerate(nodes):
        if position not in abandoned:
            messages += node.messages
        elif position - 1 not in abandoned:
            messages.append(entries.record("rewind", f"The turns from line {node.line} were rewound.", "nothing"))
    transcript = entries.finish(messages)
    if abandoned:
        transcript.off_step += unused_spend(_originals(nodes, abandoned), "rewound")
    return transcript


def _nodes(entries: Entries) -> list[_Node]:
    nodes: list[_Node] = []
    positions: dict[str | None, int] = {}
    header, is_linked = -1, False
    for entry in entries.file.records(Entry):
        messages, parent = entries.entry(entry), len(nodes) - 1
        if entry.type == "session":
            header, is_linked = len(nodes), False
        elif isinstance(entry.parent_id, str):
            is_linked = True
            if entry.parent_id not in positions:
                entries.file.warn("broken-chain", "its parent is not before it; file order used")
            parent = positions.get(entry.parent_id, parent)
        elif entry.parent_id is None and is_linked and messages and isinstance(messages[0], Prompt):
            parent = header  # it replaces its session's first prompt
        is_turn = entry.type == "branch_summary" or any(not isinstance(message, Record) for message in messages)
        positions[entry.id] = len(nodes)
        nodes.append(_Node(entries.file.line, parent, messages, is_turn, _identity(entry, messages)))
    return nodes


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


def _originals(nodes: list[_Node], abandoned: set[int]) -> list[Message]:
    """OpenClaw shortens an old entry by writing its branch again, which is no new request."""
    seen = {node.identity for position, node in enumerate(nodes) if position not in abandoned}
    messages = []
    for node in (nodes[position] for position in sorted(abandoned)):
        if node.identity is None or node.identity not in seen:
            seen.add(node.identity)
            messages += node.messages
    return messages
