"""A thread with its subagents, each of which has a rollout of its own among all the others."""

from pathlib import Path

from eatif.base.errors import InputError
from eatif.model.transcript import ToolResult, Transcript
from eatif.readers.codex.history import read_thread
from eatif.readers.codex.index import header_of
from eatif.readers.codex.store import Store
from eatif.readers.kit.reading import Reading


def read_family(path: Path, reading: Reading) -> Transcript:
    store = Store(path)
    root, spawned = read_thread(path, store, reading)
    seen = {root.session_id}
    parents = [(root, spawned)]
    for parent, spawned in parents:
        for thread_id in _subagent_ids(parent, spawned, store):
            if thread_id in seen:
                continue
            seen.add(thread_id)
            if found := _read_subagent(thread_id, path, store, reading):
                child = found[0]
                child.parent_call_id = spawned[thread_id].call_id if thread_id in spawned else None
                parent.subagents.append(child)
                parents.append(found)
    return root


def _subagent_ids(parent: Transcript, spawned: dict[str, ToolResult], store: Store) -> list[str]:
    """Those that its calls started, and those that name it as their parent, as a reviewer does."""
    kept = {id(message) for message in parent.messages} if spawned else ()
    started = [thread_id for thread_id, result in spawned.items() if id(result) in kept]
    return started + (store.children(parent.session_id) if parent.session_id else [])


def _read_subagent(
    thread_id: str, root: Path, store: Store, reading: Reading
) -> tuple[Transcript, dict[str, ToolResult]] | None:
    file = store.thread(thread_id)
    if file is None:
        reading.warn("missing-file", root, None, f"the rollout of subagent {thread_id[:80]} is not in the store")
        return None
    try:
        return read_thread(file, store, reading)
    except InputError as error:
        reading.unreadable(file, error)
        return None


def including_rollout(path: Path) -> Path | None:
    header = header_of(path)
    if header is None:
        return None
    store = Store(path)
    if successor := store.successor(header.id):
        return successor
    if not header.parent or header.id not in store.children(header.parent):
        return None
    # Threads that name each other as parents would all be left out.
    seen, ancestor = {header.id}, header.parent
    while ancestor not in seen:
        seen.add(ancestor)
        file = store.thread(ancestor)
        if not (above := file and header_of(file)) or not above.parent:
            return store.thread(header.parent)
        ancestor = above.parent
    return None
