"""From the lines of one conversation to its messages: without replays and rewound turns, and with copies marked."""

from eatif.model.transcript import Message, Record, Response, SystemPrompt, ToolResult, Transcript
from eatif.readers.claude_code.branches import Entry, abandoned
from eatif.readers.claude_code.lines import Line
from eatif.readers.claude_code.turns import restore_interrupted_replies
from eatif.readers.dialects.anthropic import ApiMessage, blocks_of
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.messages import unused_spend


class Thread:
    """The lines of one conversation, in file order."""

    def __init__(self, agent_id: str | None = None) -> None:
        self.agent_id = agent_id
        self.entries: list[Entry] = []
        self.positions: dict[str, int] = {}
        self.inherited = 0
        """How many entries come from the session that this one was forked from."""
        self.sources: dict[str, None] = {}
        """That session, after those that it was itself forked from."""

    @classmethod
    def joined(cls, threads: list["Thread"]) -> "Thread":
        if not any(thread.entries for thread in threads[1:]):
            return threads[0]
        whole = cls(threads[0].agent_id)
        whole.entries = sorted((entry for thread in threads for entry in thread.entries), key=lambda e: e.number)
        whole.positions = {entry.uuid: position for position, entry in enumerate(whole.entries) if entry.uuid}
        return whole

    def add(self, entry: Entry, line: Line) -> None:
        if self.entries:  # one copy of each id saves a tenth of the memory
            previous = self.entries[-1]
            if entry.parent == previous.uuid:
                entry.parent = previous.uuid
            if entry.session_id == previous.session_id:
                entry.session_id = previous.session_id
        if entry.uuid:
            self.positions[entry.uuid] = len(self.entries)
        self.entries.append(entry)
        if line.request_session_id and line.request_session_id != line.session_id:
            self.inherited, self.sources[line.request_session_id] = len(self.entries), None

    def is_replay(self, line: Line) -> bool:
        """A resume writes old lines again under their uuid. Other calls under a known uuid are no replay."""
        earlier = self.entries[self.positions[line.uuid or ""]].messages
        known = {call.id for item in earlier if isinstance(item, Response) for call in item.calls or ()}
        known |= {item.call_id for item in earlier if isinstance(item, ToolResult)}
        blocks = blocks_of(line.message.content) if isinstance(line.message, ApiMessage) else []
        return all((block.id or block.tool_use_id or "") in known for block in blocks if "tool" in block.type)

    def last_session_id(self) -> str | None:
        return next((entry.session_id for entry in reversed(self.entries) if entry.is_turn and entry.session_id), None)


def settle(thread: Thread, transcript: Transcript, file: LogFile) -> None:
    def broken(entry: Entry) -> None:
        file.reading.warn(
            "broken-chain", file.path, entry.number, "the line's parent is not before it; file order is used"
        )

    _mark_copies(thread, transcript)
    dropped = abandoned(thread.entries, thread.positions, broken)
    messages: list[Message] = []
    rewound: list[Message] = []
    for position, entry in enumerate(thread.entries):
        if position not in dropped:
            messages += entry.messages
            continue
        if position - 1 not in dropped:
            messages.append(Record("claude_rewind", f"The turns from line {entry.number} were rewound.", "nothing"))
        rewound += entry.messages
        messages += (message for message in entry.messages if isinstance(message, SystemPrompt))
    restore_interrupted_replies(messages)
    transcript.off_step = unused_spend(rewound, "rewound")
    transcript.messages = _system_prompt_first(messages)

    if unfinished := _unfinished_responses(messages):
        note = f"The log lacks the final usage of {unfinished} of its responses, so output counts are lower bounds."
        file.lower_bound(transcript, note)


def _mark_copies(thread: Thread, transcript: Transcript) -> None:
    inherited, source = thread.inherited, next(reversed(thread.sources), None)
    if not inherited:  # older versions resumed into a new file, and the copied lines kept their session's id
        own = thread.last_session_id()
        first = next((entry.session_id for entry in thread.entries if entry.is_turn), None)
        if first and first != own:
            inherited, source = (
                next(p for p, e in enumerate(thread.entries) if e.is_turn and e.session_id == own),
                first,
            )
    for entry in thread.entries[:inherited]:
        for message in entry.messages:
            message.copied = True
    transcript.parent_session_id = transcript.parent_session_id or source


def _system_prompt_first(messages: list[Message]) -> list[Message]:
    """It is logged with the first request, after the prompt, but the model saw it before."""
    for position, message in enumerate(messages):
        if isinstance(message, Response):
            break
        if isinstance(message, SystemPrompt):
            messages.insert(0, messages.pop(position))
            break
    return messages


def _unfinished_responses(messages: list[Message]) -> int:
    unfinished = {item.step_key for item in messages if type(item) is Response and not item.stop_reason and item.usage}
    if unfinished:
        unfinished -= {None, *(item.step_key for item in messages if type(item) is Response and item.stop_reason)}
    return len(unfinished)
