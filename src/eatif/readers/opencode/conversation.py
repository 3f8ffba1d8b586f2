"""One session's messages and parts to a Transcript."""

from collections.abc import Iterable
from pathlib import Path

from eatif.base.json_out import json_text
from eatif.base.times import instant, iso_time
from eatif.model.transcript import (
    Compaction,
    Delegation,
    MemoryFile,
    Message,
    Prompt,
    Record,
    RecordedTotals,
    Response,
    Retained,
    Spend,
    SystemPrompt,
    ToolResult,
    Transcript,
)
from eatif.readers.kit.messages import unused_spend
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.values import record_kind
from eatif.readers.opencode import tools
from eatif.readers.opencode.records import Entry, Folders, Info, Model, Part, Revert, Session, Tokens
from eatif.readers.opencode.sent import with_pruning
from eatif.readers.opencode.usage import usage_of

SHELL_ESCAPE = "The following tool was executed by the user"

# A step's start and a snapshot name a Git tree, and an agent part repeats an @mention.
_SILENT_PARTS = ("step-start", "snapshot", "agent")
_NO_MODEL = Model()


class Conversation:
    def __init__(self, session: Session, path: Path, reading: Reading) -> None:
        self.subagents: dict[str, bool] = {}
        """The sessions that its calls started, and whether the call is still part of the conversation."""
        self._session = session
        self._path = path
        self._reading = reading
        self._transcript = Transcript(
            session_id=session.id or None,
            parent_session_id=session.parentID or session.forked_from,
            is_subagent=bool(session.parentID),
            agent_type=session.agent if session.parentID else None,
            title=session.name,
            cwd=session.directory,
            versions=[session.version] if session.version else [],
        )
        self._costs: list[object] = []
        self._memory: dict[str, None] = {}
        self._system_prompt = ""
        self._last_prompt: str | None = None
        self._replays_prompt = False
        self._retained = Retained(unknown=True)
        self._pruned: list[tuple[float, ToolResult]] = []
        self._by_user = False

    def read(self, entries: list[Entry]) -> Transcript:
        transcript, session = self._transcript, self._session
        kept, undone = _cut(entries, session.revert)
        transcript.messages = self._messages(kept)
        if self._pruned and self._reading.as_sent:
            transcript.messages = with_pruning(transcript.messages, self._pruned)
        live = dict(self.subagents)
        transcript.off_step += unused_spend(self._messages(undone), "rewound")
        self.subagents = dict.fromkeys(self.subagents, False) | live
        if undone:
            transcript.messages.append(Record("opencode_rewind", f"{len(undone)} messages were undone.", "nothing"))

        transcript.memory = [MemoryFile(path, "project", "read") for path in self._memory]
        # A cost of zero beside real tokens means that OpenCode knew no price.
        costs = [cost for cost in self._costs if isinstance(cost, float) and cost > 0]
        cost = round(sum(costs), 9) if costs and len(costs) == len(self._costs) else None
        usage = usage_of(session.tokens)
        if usage or cost:
            spends = [Spend(usage, summed=True)] if usage else []
            transcript.recorded = RecordedTotals(spends, cost, includes_subagents=False)
        return transcript

    def _messages(self, entries: Iterable[Entry]) -> list[Message]:
        started = (self._session.time and self._session.time.created) or 0
        messages: list[Message] = []
        for entry in entries:
            info, spent = entry.info, len(self._transcript.off_step)
            if info.role == "user":
                made = self._user(entry)
            elif info.role == "assistant":
                made = self._assistant(entry, len(messages))
            else:
                made = [Record(record_kind("opencode", info.role), _joined(entry.parts, "text") or None, "anything")]
            # A fork copies messages under new ids, but with their times.
            copied, timestamp = 0 < info.created < started, iso_time(info.created)
            for message in made:
                message.timestamp, message.uuid, message.copied = message.timestamp or timestamp, info.id, copied
            for spend in self._transcript.off_step[spent:]:
                spend.copied, spend.timestamp = copied, spend.timestamp or timestamp
            messages += made
        return messages

    def _user(self, entry: Entry) -> list[Message]:
        messages = self._changed_system_prompt(entry.info)
        typed: list[Part] = []
        added: list[Part] = []
        attachments = []
        for part in entry.parts:
            if part.type == "text" and not part.ignored:
                (added if part.synthetic else typed).append(part)
            elif part.type == "subtask":
                typed.append(Part(text=part.prompt))
            elif part.type == "file":
                attachments.append(tools.attachment_of(part, self._reading.media))
            else:
                messages += self._aside(part, entry)
        self._by_user = any(part.type == "subtask" or part.text == SHELL_ESCAPE for part in entry.parts)
        if self._session.parentID and not self._transcript.agent_type:
            self._transcript.agent_type = entry.info.agent

        if typed or attachments:
            prompt = self._prompt("\n\n".join(part.text for part in typed if part.text))
            prompt.attachments, prompt.permission_mode = attachments or None, entry.info.agent
            # Such as the contents of a file that the prompt mentions.
            return [*messages, *(Record("opencode_synthetic_text", part.text, role="user") for part in added), prompt]
        return messages + [_harness_message(part) for part in added]

    def _prompt(self, text: str) -> Prompt:
        # After a prompt overflowed the context, OpenCode compacts and then sends that prompt again.
        is_replay = self._replays_prompt and text == self._last_prompt
        self._last_prompt, self._replays_prompt = text, False
        return Prompt(text, False, "agent") if self._session.parentID else Prompt(text, not is_replay)

    def _assistant(self, entry: Entry, position: int) -> list[Message]:
        info = entry.info
        if isinstance(info.path, Folders) and not self._transcript.cwd:
            self._transcript.cwd = info.path.cwd
        messages = [] if info.summary is True else self._changed_system_prompt(info)
        requests = _requests(entry.parts)
        for parts in requests:
            messages += self._request(parts, entry, position + len(messages), is_only=len(requests) == 1)
        if info.summary is True:
            messages = self._summarised(messages, failed=bool(info.error))
        if info.error:
            text = tools.error_text(info.error)
            stopped = text.startswith(("MessageAbortedError", "aborted"))
            kind = "opencode_interruption" if stopped else "opencode_api_error"
            ended = iso_time(info.time.completed) if info.time else None
            messages.append(Record(kind, text, "nothing", interruption=stopped, timestamp=ended))
        return messages

    def _request(self, parts: list[Part], entry: Entry, group: int, is_only: bool) -> list[Message]:
        info, media = entry.info, self._reading.media
        response = _response(info, group)
        response.text, response.reasoning = _joined(parts, "text"), _joined(parts, "reasoning") or None
        tokens: Tokens | None = info.tokens if is_only else None
        cost = info.cost
        calls, attachments = [], []
        after: list[Message] = []
        for part in parts:
            if part.type == "tool":
                calls.append(call := tools.call_of(part))
                if result := tools.result_of(part, call, media):
                    after.append(result)
                    if part.state and part.state.time and (cleared := part.state.time.compacted):
                        self._pruned.append((instant(iso_time(cleared)), result))
                self._note_tool(part)
            elif part.type == "step-finish":
                response.stop_reason = part.reason or response.stop_reason
                if part.tokens:
                    tokens, cost = part.tokens, part.cost
            elif part.type == "file":
                attachments.append(tools.attachment_of(part, media))
            elif part.type not in ("text", "reasoning"):
                after += self._aside(part, entry)
        response.calls, response.attachments, response.usage = calls or None, attachments or None, usage_of(tokens)
        if not is_only:
            starts = (time.start for part in parts if (time := part.time or (part.state and part.state.time)))
            response.timestamp = iso_time(next(starts, None))

        if response.usage:
            self._costs.append(cost)
            self._transcript.provider = self._transcript.provider or response.provider
        elif self._by_user:  # the user ran this tool, and OpenCode recorded it as a response
            response.scripted, response.model, response.effort = True, None, None
        self._by_user = False
        is_empty = not (response.text or response.reasoning or calls or attachments or response.usage)
        return after if is_empty else [response, *after]

    def _note_tool(self, part: Part) -> None:
        if session_id := tools.subagent_of(part):
            self.subagents[session_id] = True
        self._memory.update(dict.fromkeys(tools.loaded_files(part)))

    def _summarised(self, messages: list[Message], failed: bool) -> list[Message]:
        """The request that wrote a summary is no turn of the conversation, and one that failed compacted nothing."""
        responses = [message for message in messages if isinstance(message, Response)]
        self._transcript.off_step += unused_spend(list(responses), "compaction")
        summary = "\n\n".join(response.text for response in responses if response.text) or None
        rest = [message for message in messages if not isinstance(message, Response)]
        return rest if failed else [Compaction(summary, self._retained), *rest]

    def _aside(self, part: Part, entry: Entry) -> list[Message]:
        """A part that is neither a prompt nor a response."""
        if part.type in _SILENT_PARTS:
            return []
        if part.type == "compaction":
            self._replays_prompt = bool(part.overflow)
            self._retained = Retained(part.tail_start_id)
            return [Record("opencode_compaction_request", None, "nothing")]
        if part.type == "patch":
            files = part.files if isinstance(part.files, list) else []
            return [Record("opencode_patch", "\n".join(map(json_text, files)), "nothing")]
        if part.type == "retry":
            return [Record("opencode_retry", tools.error_text(part.error), "nothing")]
        if part.type == "text":
            return [Record("opencode_ignored_text", part.text, "anything")]
        message = f'a part of type "{part.type[:60]}" in a message of the {entry.info.role}; skipped'
        self._reading.warn("unknown-block", self._path, entry.line, message)
        return []

    def _changed_system_prompt(self, info: Info) -> list[Message]:
        text = "\n\n".join(info.system) if isinstance(info.system, list) else info.system
        if not text or text == self._system_prompt:
            return []
        self._system_prompt = text
        return [SystemPrompt(text)]


def _response(info: Info, group: int) -> Response:
    """A message's id is OpenCode's own, and a fork renews it, so it does not identify the request."""
    model = info.model or _NO_MODEL
    variant = info.variant or model.variant
    return Response(
        group=group,
        model=info.modelID or model.modelID or model.id,
        provider=info.providerID or model.providerID,
        effort=None if variant == "default" else variant,
        stop_reason=info.finish,
    )


def _requests(parts: list[Part]) -> list[list[Part]]:
    """Early versions kept a whole turn in one message, whose own counts are those of its last request only."""
    requests: list[list[Part]] = [[]]
    finished = False
    for part in parts:
        if finished and part.type in ("step-start", "step-finish"):
            requests.append([])
            finished = False
        requests[-1].append(part)
        finished |= part.type == "step-finish"
    return requests


def _harness_message(part: Part) -> Message:
    text = part.text or ""
    if text == SHELL_ESCAPE:
        return Record("opencode_shell_escape", text, "nothing", "user")
    if text.startswith("<task id="):  # the report of a subagent that ran in the background
        return Delegation(text, "task-notification")
    return Prompt(text, False, "user" if part.continues_compaction else "tool")


def _joined(parts: list[Part], kind: str) -> str:
    return "\n\n".join([part.text for part in parts if part.type == kind and part.text])


def _cut(entries: list[Entry], revert: Revert | None) -> tuple[list[Entry], list[Entry]]:
    """Undone messages stay in the store until the next prompt."""
    position = (
        next((n for n, entry in enumerate(entries) if entry.info.id == revert.messageID), None) if revert else None
    )
    if revert is None or position is None:
        return entries, []
    entry = entries[position]
    split = next((n for n, part in enumerate(entry.parts) if revert.partID and part.id == revert.partID), 0)
    if not split:
        return entries[:position], entries[position:]
    # The request was made, and so its count stays with the parts that are kept.
    parts = entry.parts[:split] + [part for part in entry.parts[split:] if part.type == "step-finish"]
    return [*entries[:position], Entry(entry.info, parts)], entries[position + 1 :]
