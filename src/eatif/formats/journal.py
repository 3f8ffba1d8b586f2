"""A Builder's journal: one line for each of its calls, holding what that call added to the transcript."""

import functools
import re
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Struct

from eatif.base.errors import NoConversationError
from eatif.formats.contracts import Source
from eatif.model import transcript as nodes
from eatif.model.transcript import Node, Transcript
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.values import add_new

_KINDS: dict[str, type[Node]] = {
    name: kind for name, kind in vars(nodes).items() if isinstance(kind, type) and issubclass(kind, Node)
}
_ImagePath = Annotated[str, msgspec.Meta(pattern=r"^images/[0-9a-f]{64}\.(png|jpg|gif|webp)\Z")]


class Entry(Struct, gc=False):
    member: int
    """0 for the run itself, and then its subagents in the order of their start."""
    added: Transcript
    images: dict[str, bytes] = {}
    parent: int | None = None
    """In a subagent's first entry."""


class _Line(Struct, omit_defaults=True, gc=False):
    eatif_journal: Literal[1]
    member: int
    added: dict[str, Any]
    images: dict[_ImagePath, bytes] = {}
    parent: int | None = None


class Recording(Log):
    """The entries so far, put together. A Builder gives one to the pipeline in place of a file."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.members: dict[int, Transcript] = {}
        self.images: dict[str, bytes] = {}

    def add(self, entry: Entry) -> None:
        self.images |= entry.images
        added = entry.added
        member = self.members.setdefault(entry.member, added)
        if member is added:
            if entry.member:
                self.members.get(entry.parent or 0, self.members[0]).subagents.append(added)
            return
        member.messages += added.messages
        member.off_step += added.off_step
        member.redactions = added.redactions
        if added.extra or added.totals_extra:
            member.extra = member.extra | added.extra
            member.totals_extra = (member.totals_extra or {}) | (added.totals_extra or {})
        for note in added.notes:
            add_new(member.notes, note)


def line_of(entry: Entry) -> bytes:
    return msgspec.json.encode(_Line(1, entry.member, _by_name(entry.added), entry.images, entry.parent)) + b"\n"


def _by_name(node: Node) -> dict[str, Any]:
    """Nodes encode as arrays, which a later version with one more field could not read."""
    fields: dict[str, Any] = {"node": type(node).__name__}
    for name, default, holds_nodes in _layout(type(node)):
        if (value := getattr(node, name)) != default:
            fields[name] = _each(_by_name, value) if holds_nodes else value
    return fields


def _node(fields: dict[str, Any]) -> Node:
    """LookupError, TypeError or ValidationError is raised for what no Builder wrote."""
    kind = _KINDS[fields["node"]]
    values = {}
    for field, (name, _, holds_nodes) in zip(_fields(kind), _layout(kind), strict=True):
        if name in fields:
            value = _each(_node, fields[name]) if holds_nodes else fields[name]
            # msgspec takes no subclass for a Message.
            is_messages = name == "messages" and all(isinstance(item, nodes.Message) for item in value)
            values[name] = value if is_messages else msgspec.convert(value, field.type)
    return kind(**values)


def _each(change: Any, value: Any) -> Any:
    return list(map(change, value)) if isinstance(value, list) else change(value)


_fields = functools.cache(msgspec.structs.fields)


@functools.cache
def _layout(kind: type[Node]) -> list[tuple[str, object, bool]]:
    """Each field's name and default, and whether it holds nodes."""
    return [
        (f.name, f.default if f.default_factory is msgspec.NODEFAULT else f.default_factory(), _holds_nodes(f.type))
        for f in _fields(kind)
    ]


def _holds_nodes(annotation: object) -> bool:
    return annotation in _KINDS.values() or any(map(_holds_nodes, get_args(annotation)))


def _recognises(log: Log) -> bool:
    return bool(re.match(rb'\s*\{\s*"eatif_journal"\s*:', log.start)) or "eatif_journal" in log.first


def _read(log: Log, reading: Reading) -> Transcript:
    recording = log if isinstance(log, Recording) else _replayed(log, reading)
    reading.media.files |= recording.images
    return recording.members[0]


def _replayed(log: Log, reading: Reading) -> Recording:
    recording = Recording(str(log.path))
    for number, line, _ in reading.records(log.path, _Line):
        try:
            added = msgspec.convert(_node(line.added), Transcript)
        except (LookupError, TypeError, msgspec.ValidationError):
            reading.warn("wrong-shape", log.path, number, "the entry has an unknown shape; skipped")
            continue
        if not recording.members and not (line.member == 0 and added.harness):  # the first line is lost
            recording.add(Entry(0, Transcript(harness="unknown", form="builder")))
        added.harness = added.harness or "unknown"
        recording.add(Entry(line.member, added, line.images, line.parent))
    if not recording.members:
        raise NoConversationError("holds no conversation: it has no entry of a journal", log.path)
    recording.members[0].extra.setdefault("status", "killed")  # a block that ends records how
    return recording


SOURCE = Source(key="journal", label="a Builder's journal", recognises=_recognises, read=_read, is_harness=True)
