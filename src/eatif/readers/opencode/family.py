"""A conversation with its subagents, each of which is a session of its own."""

from pathlib import Path
from typing import Protocol

from eatif.model.transcript import Transcript
from eatif.readers.kit.database import no_such_conversation, only_conversation
from eatif.readers.kit.messages import unused_spend
from eatif.readers.kit.nesting import nest
from eatif.readers.kit.reading import Reading
from eatif.readers.opencode.conversation import Conversation
from eatif.readers.opencode.records import Entry, Session


class Archive(Protocol):
    """A database, a storage folder, or an export with those beside it."""

    def roots(self) -> list[Session]:
        """The conversations on offer, newest first."""

    def session(self, session_id: str) -> Session | None: ...

    def children(self, session_id: str) -> list[Session]: ...

    def entries(self, session: Session) -> list[Entry]: ...


def read_family(store: Archive, path: Path, reading: Reading) -> Transcript:
    session_id = reading.session_id or only_conversation(path, [session.id for session in store.roots()])
    first = store.session(session_id)
    if first is None:
        raise no_such_conversation(path, session_id)

    members: list[Transcript] = []
    queue, seen = [(first, True)], {first.id}
    for session, is_live in queue:
        conversation = Conversation(session, path, reading)
        transcript = conversation.read(store.entries(session))
        if is_live:
            members.append(transcript)
        else:
            members[0].off_step += unused_spend(transcript.messages, "rewound") + transcript.off_step
        for child in _children(session, conversation, store):
            if child.id not in seen:
                seen.add(child.id)
                queue.append((child, is_live and conversation.subagents.get(child.id, True)))
    nest(members[0], members[1:])
    return members[0]


def _children(session: Session, conversation: Conversation, store: Archive) -> list[Session]:
    """A fork's inherited calls name subagents whose parent is the original session."""
    named = (child for child in map(store.session, conversation.subagents) if child and child.parentID)
    return [*named, *store.children(session.id)]
