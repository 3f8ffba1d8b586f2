"""Which of a thread's messages are its conversation: some are inherited, cancelled, or wrote a summary."""

from collections.abc import Callable, Iterator
from pathlib import Path

from eatif.base.errors import InputError
from eatif.base.times import instant
from eatif.model.shelf import Shelf
from eatif.model.transcript import Message, Prompt, Record, Response, SystemPrompt, ToolResult, Transcript
from eatif.readers.codex.index import header_of
from eatif.readers.codex.lines import Header, created_at
from eatif.readers.codex.rollout import RolloutReader
from eatif.readers.codex.store import Store
from eatif.readers.kit.messages import unused_spend
from eatif.readers.kit.reading import Reading

Span = tuple[int, int]


def read_thread(path: Path, store: Store, reading: Reading) -> tuple[Transcript, dict[str, ToolResult]]:
    """The thread, and the result of the call that started each of its subagents."""
    header = header_of(path) or Header()
    reader = RolloutReader(reading)
    inherited, reverted = 0, []
    for base, is_same_thread, end in _bases(path, header, store, reading):
        length = reader.read(base, end, stop=not is_same_thread)
        if is_same_thread:
            reverted.append((length, len(reader.transcript.messages)))
        else:
            inherited = length
    own_headers = len(reader.headers)
    start = reader.read(path, header.subagent_history_start_ordinal)
    transcript = reader.finish()
    if header.subagent_history_start_ordinal is not None:
        inherited = start
    elif not header.history_base and (source := _copied_from(header, reader.headers[own_headers:])):
        inherited = _copy_length(reader, header, lambda: _all_messages(store.rollout(source), reading.shelf))
    for message in transcript.messages[:inherited]:
        message.copied = not isinstance(message, SystemPrompt)

    _describe(transcript, header, reader.headers)
    _leave_out(transcript, reader, reverted)
    transcript.title = store.title(header.id) or transcript.title
    return transcript, reader.tools.spawned


def _describe(transcript: Transcript, header: Header, headers: list[Header]) -> None:
    transcript.session_id = header.id
    transcript.parent_session_id = header.parent or header.forked_from_id
    transcript.cwd = header.cwd or transcript.cwd
    versions = [other.cli_version for other in headers if other.id != header.id]
    versions += [other.cli_version for other in headers if other.id == header.id]
    transcript.versions = list(dict.fromkeys(filter(None, reversed(versions))))[::-1]
    if subagent := header.subagent:
        transcript.is_subagent, transcript.agent_type = True, subagent.other
        if spawn := subagent.thread_spawn:
            transcript.agent_type = spawn.agent_role or spawn.agent_type
            transcript.title = (spawn.agent_path or "").rpartition("/")[2] or spawn.agent_nickname
        for message in transcript.messages:
            if isinstance(message, Prompt):
                message.author, message.human = "agent", False


def _bases(path: Path, header: Header, store: Store, reading: Reading) -> list[tuple[Path, bool, int]]:
    """A fork, or a thread that was reverted, starts at a place in an earlier file. The oldest comes first."""
    thread_id, is_subagent = header.id, header.subagent is not None
    bases, seen = [], {path.absolute()}
    while base := header.history_base:
        file = store.rollout(base.thread_id, seen)
        if file is None or (earlier := header_of(file)) is None:
            if not is_subagent:
                message = f"the earlier history is in rollout {base.thread_id[:80]}, which is not in the store"
                reading.warn("missing-file", path, 1, message)
            break
        if is_subagent and earlier.id != thread_id:
            break
        bases.append((file, earlier.id == thread_id, base.end_ordinal_exclusive))
        seen.add(file)
        header = earlier
    return bases[::-1]


def _copied_from(header: Header, headers: list[Header]) -> str | None:
    """Older forks begin with a copy of their parent's file, its header included."""
    second = headers[1].id if len(headers) > 1 and header.subagent else None
    return header.forked_from_id or (second if second != header.id else None)


def _copy_length(reader: RolloutReader, header: Header, parent: Callable[[], list[Message]]) -> int:
    """A copy has new timestamps, but its turns keep their ids. Only what is shown to be a copy is one."""
    messages, born = reader.transcript.messages, created_at(header.id)
    turns = [(start, created_at(turn_id) if born else None) for start, turn_id in reader.turns]
    older = [number for number, (_, time) in enumerate(turns) if time and born and time < born]
    if older:
        return turns[older[-1] + 1][0] if older[-1] + 1 < len(turns) else len(messages)

    undated = messages[: next((start for start, time in turns if time), len(messages))]
    said = list(_said(undated))
    forked_at = instant(header.timestamp)
    originals = (m for m in (parent() if said else ()) if not forked_at or instant(m.timestamp) <= forked_at)
    remaining = (words for _, words in _said(list(originals)))
    length = 0
    for position, words in said:
        if not 0 < instant(messages[position].timestamp) < forked_at and words not in remaining:
            break
        length = position + 1
    return length


def _said(messages: list[Message]) -> Iterator[tuple[int, object]]:
    for position, message in enumerate(messages):
        if isinstance(message, Response):
            yield position, (message.text, [call.id for call in message.calls or ()])
        elif not isinstance(message, Record | SystemPrompt):
            yield position, (type(message), getattr(message, "text", None))


def _all_messages(path: Path | None, shelf: Shelf) -> list[Message]:
    """On the fork's shelf, so that their texts compare."""
    if path is None:
        return []
    reader = RolloutReader(Reading(shelf=shelf))
    try:
        reader.read(path)
    except InputError:
        return []
    return reader.finish().messages


def _leave_out(transcript: Transcript, reader: RolloutReader, reverted: list[Span]) -> None:
    """What is left out was still paid for. A subagent's copy of its parent's turns was paid for by the parent."""
    compactions = reader.responses.compactions
    if not (compactions or reverted or reader.rollbacks or transcript.is_subagent):
        return
    cancelled = _cancelled(transcript.messages, reader.rollbacks, reverted)
    kept: list[Message] = []
    summaries: list[Message] = []
    rewound: list[Message] = []
    for position, message in enumerate(transcript.messages):
        if message.copied and transcript.is_subagent:
            continue
        if isinstance(message, Response) and (message.request_id or message.group) in compactions:
            summaries.append(message)
        else:
            (rewound if cancelled[position] else kept).append(message)
    transcript.messages = kept
    transcript.off_step = unused_spend(summaries, "compaction") + unused_spend(rewound, "rewound")


def _cancelled(messages: list[Message], rollbacks: list[Span], reverted: list[Span]) -> bytearray:
    """A rollback counts prompts, and cancels everything from the earliest of them on."""
    flags = bytearray(len(messages))
    for start, end in reverted:
        flags[start:end] = b"\1" * (end - start)
    prompts: list[int] = []
    position = 0
    for end, count in rollbacks:
        prompts += (p for p in range(position, end) if _starts_turn(messages[p]) and not flags[p])
        position = end
        if (count := min(count, len(prompts))) > 0:
            start = prompts[-count]
            del prompts[-count:]
            flags[start:end] = b"\1" * (end - start)
    return flags


def _starts_turn(message: Message) -> bool:
    return isinstance(message, Prompt) and (message.human is not False or message.author == "agent")
