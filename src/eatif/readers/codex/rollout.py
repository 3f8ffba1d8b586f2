"""The lines of one thread, to every message that they hold. `history` then says which of those count."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from eatif.base.json_out import json_text
from eatif.model.transcript import Compaction, Quotes, Record, RecordedTotals, Spend, Transcript
from eatif.readers.codex.content import Contents, joined, parts_of
from eatif.readers.codex.lines import Envelope, Header, Instructions, Item, Line, Payload, Settings
from eatif.readers.codex.prompts import Prompts, retained_in
from eatif.readers.codex.responses import Responses
from eatif.readers.codex.tools import CATEGORIES, Tools, definitions_of
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.values import arguments_of, record_kind, repo_of

T = TypeVar("T")

# These restate a message, a call, or the context that the model was given.
_DUPLICATES = frozenset(
    "agent_reasoning agent_reasoning_raw_content context_compacted web_search_end image_generation_end item_started "
    "world_state inter_agent_communication_metadata Reasoning Plan ContextCompaction WebSearch ImageGeneration "
    "HookPrompt collab_agent_interaction_end collab_waiting_end collab_close_end collab_resume_end compaction "
    "compaction_summary context_compaction".split()
)
_QUOTE_NOTHING = ("error", "warning", "turn_aborted", "thread_rolled_back", "ghost_snapshot", "configuration_update")


class RolloutReader:
    def __init__(self, reading: Reading) -> None:
        self.transcript = Transcript()
        self.headers: list[Header] = []
        self.turns: list[tuple[int, str | None]] = []
        """Where each turn starts among the messages, and its id."""
        self.rollbacks: list[tuple[int, int]] = []
        """Where each one happened, and how many turns it cancelled."""
        self.responses = Responses(self.transcript.messages)
        self._file = LogFile(Path(), reading, "codex")
        self._contents = Contents(self._file)
        self.tools = Tools(self._contents)
        self._prompts = Prompts(self.transcript, self._contents, reading.shelf)
        self._messages = self.transcript.messages
        self._definitions: dict[str, dict[str, Any]] = {}
        self._turn_ids: set[str | None] = set()
        self._is_replay = False
        self._joins_fork = False
        self._unsaid: list[Record] | None = []
        self._put_away = 0
        """How many of the messages are on the shelf."""
        # The line being read.
        self._time: str | None = None
        self._is_bare = False

    def read(self, path: Path, ordinal: int | None = None, stop: bool = False) -> int:
        """How many messages there were on reaching the line with that ordinal. With `stop`, reading ends there."""
        file, handlers, reached = self._file, self._HANDLERS, None
        file.path = path
        for position, (number, line, text) in enumerate(file.reading.records(path, Line)):
            if ordinal is not None and (position if line.ordinal is None else line.ordinal) >= ordinal:
                self._end_turn()
                ordinal, reached = None, len(self._messages)
                if stop:
                    break
            payload = line.payload
            file.line, file.text = number, text
            self._time, self._is_bare = line.timestamp, payload is None
            if payload is None:
                self._bare(line)
                continue
            kind = payload.type if line.type in ("response_item", "event_msg") else line.type
            if kind not in _DUPLICATES and (not self._is_replay or kind in ("task_started", "token_count")):
                handlers.get(kind, RolloutReader._other)(self, payload, kind)
        self._end_turn()
        self._shelve(len(self._messages))
        return len(self._messages) if reached is None else reached

    def finish(self) -> Transcript:
        transcript, headers = self.transcript, self.headers
        self._prompts.finish()
        transcript.tool_definitions = list(self._definitions.values())
        transcript.memory = list({file.path: file for file in transcript.memory}.values())
        transcript.model = transcript.model or self.responses.model
        gits = [header.git for header in headers if header.git]
        transcript.repo = next(filter(None, (repo_of(git.repository_url) for git in gits)), None)
        transcript.git_branches = list(dict.fromkeys(git.branch for git in gits if git.branch))
        if total := self.responses.total:
            transcript.recorded = RecordedTotals([Spend(total.split(), summed=True)], includes_subagents=False)
            transcript.recorded.is_partial = not self.responses.is_total_comparable
        return transcript

    def _bare(self, line: Line) -> None:
        """The first rollouts have no envelopes: a header, items, and marks that say nothing."""
        if line.type:
            payload = self._file.decode(Payload)
            if payload and line.type not in _DUPLICATES:
                self._HANDLERS.get(line.type, RolloutReader._other)(self, payload, line.type)
        elif "record_type" in self._fields():
            return
        elif not self.headers:
            self._header(Payload(), "")
        else:
            self._file.unknown_record()
            self._keep("record")

    def _header(self, _payload: Payload, _kind: str) -> None:
        header = self._again(Header, Envelope[Header]) or Header()
        self.headers.append(header)
        # A fork's file that is appended to its parent's repeats the turns that were just read.
        self._joins_fork |= bool(header.forked_from_id and self.turns)
        self.transcript.cwd = self.transcript.cwd or header.cwd
        if len(self.headers) == 1 or header.history_base:
            self.responses.provider = header.model_provider
            given = header.base_instructions
            self._prompts.system(given.text if isinstance(given, Instructions) else given, self._time)
        self._definitions |= definitions_of(header.dynamic_tools)

    def _settings(self, _payload: Payload, kind: str) -> None:
        settings = self._again(Settings, Envelope[Settings]) or Settings()
        settings, responses = settings.thread_settings or settings, self.responses
        self.transcript.cwd = self.transcript.cwd or settings.cwd
        self.transcript.model = self.transcript.model or settings.model
        responses.model = settings.model or responses.model
        responses.provider = settings.model_provider_id or responses.provider
        responses.effort = settings.effort or settings.reasoning_effort
        if settings.service_tier or kind != "turn_context":
            responses.variant = "priority" if settings.service_tier == "fast" else settings.service_tier
        policy, earlier = settings.approval_policy, self._prompts.permission_mode
        if mode := next(iter(policy), None) if isinstance(policy, dict) else policy:
            self._prompts.permission_mode = mode
            if earlier not in (None, mode):
                self._record("permission_mode", f"Codex approval policy: {mode}", "nothing")

    def _turn_started(self, payload: Payload, _kind: str) -> None:
        self._is_replay = self._joins_fork and payload.turn_id is not None and payload.turn_id in self._turn_ids
        if not self._is_replay:
            self._end_turn()
            self._turn_ids.add(payload.turn_id)
            self.turns.append((len(self._messages), payload.turn_id))
            self.tools.turn_id = payload.turn_id

    def _turn_complete(self, _payload: Payload, _kind: str) -> None:
        if b'"error"' in self._file.text and (error := self._fields().get("error")):
            self._record("error", json_text(error), "nothing")

    def _turn_aborted(self, _payload: Payload, kind: str) -> None:
        reason = self._fields().get("reason")
        self._record(kind, f"Turn aborted: {reason}", "nothing").interruption = reason in (None, "interrupted")

    def _end_turn(self) -> None:
        self.responses.end_turn()
        self._messages += self._unsaid or ()
        self._unsaid = []

    def _rolled_back(self, payload: Payload, kind: str) -> None:
        self._end_turn()
        self.rollbacks.append((len(self._messages), payload.num_turns))
        self._keep(kind)

    def _message(self, payload: Payload, _kind: str) -> None:
        parts = parts_of(payload.content)
        if payload.role != "assistant":
            kinds = payload.passthrough.content_item_kinds if payload.passthrough else None
            if self._prompts.item(payload.role or "user", parts, kinds, self._time):
                self.responses.end_turn()
            return
        texts, attachments = self._contents.read(parts)
        text = joined(texts)
        if text.startswith('{"author":') and "trigger_turn" in (fields := arguments_of(text)):
            self._between_agents(json_text(fields.get("content") or ""), fields)
            return
        self._unsaid = None
        part = self.responses.say(text, self._time)
        part.uuid = payload.id
        if attachments:
            part.attachments = (part.attachments or []) + attachments

    def _reasoning(self, payload: Payload, _kind: str) -> None:
        parts = parts_of(payload.summary)
        if payload.content:
            parts = [*parts, *parts_of(payload.content)]
        self.responses.think("\n\n".join([part.text for part in parts if part.text]), self._time)

    def _user_event(self, payload: Payload, _kind: str) -> None:
        self._prompts.event(json_text(payload.message or ""), self._time)
        self.responses.end_turn()

    def _agent_message(self, payload: Payload, kind: str) -> None:
        """As an item it passes between agents. As an event it repeats a reply, if the turn has any."""
        if payload.content is not None:
            self._between_agents(joined(self._contents.read(parts_of(payload.content))[0]), self._fields())
        elif self._unsaid is not None and payload.message:
            text = json_text(payload.message)
            self._unsaid.append(Record(record_kind("codex", kind), text, "anything", "assistant", timestamp=self._time))

    def _between_agents(self, text: str, fields: dict[str, Any]) -> None:
        self.responses.answered()
        self._prompts.between_agents(text, str(fields.get("author")), str(fields.get("recipient")), self._time)

    def _call(self, payload: Payload, kind: str) -> None:
        given = payload.input if payload.arguments is None else payload.arguments
        self._add_call(payload, payload.name or kind.removesuffix("_call"), given)

    def _add_call(self, payload: Payload, name: str, given: Any) -> str:
        call = self.tools.call(payload, name, given, self._time)
        part = self.responses.part(self._time)
        if part.calls is None:
            part.calls = []
        part.calls.append(call)
        return call.id

    def _builtin_call(self, payload: Payload, kind: str) -> None:
        """The provider runs all but the shell itself, so their call holds their outcome."""
        fields = self._fields()
        call_id = self._add_call(
            payload, kind.removesuffix("_call"), fields.get("action") or fields.get("revised_prompt")
        )
        if kind != "local_shell_call":
            result = self.tools.result(call_id, None, self._time)
            result.is_error = fields.get("status") == "failed"
            if isinstance(image := fields.get("result"), str) and image:
                result.attachments = [self._file.reading.media.attach(image)]
            self._messages.append(result)

    def _output(self, payload: Payload, kind: str) -> None:
        output = payload.output
        if kind == "tool_search_output":
            tools = self._fields().get("tools")
            self._definitions |= definitions_of(tools)
            output = json_text(tools)
        self.responses.answered()
        self._messages.append(self.tools.result(payload.call_id or "", output, self._time))
        self._shelve(self.responses.settled)

    def _shelve(self, end: int) -> None:
        if end > self._put_away:
            self._file.reading.shelf.put_away(self._messages[self._put_away : end])
            self._put_away = end

    def _item_completed(self, payload: Payload, kind: str) -> None:
        item = payload.item or Item(kind)
        if item.type == "UserMessage":
            payload.message = "".join(part.text or "" for part in parts_of(item.content))
            self._user_event(payload, kind)
        elif item.type != "AgentMessage" and item.type not in _DUPLICATES:
            self._tool_did(item, payload)

    def _tool_event(self, payload: Payload, _kind: str) -> None:
        if item := self._again(Item, Envelope[Item]):
            self._tool_did(item, payload)

    def _tool_did(self, item: Item, payload: Payload) -> None:
        if item.type not in CATEGORIES or not self.tools.did(item, payload.turn_id):
            self._keep(item.type)

    def _usage_record(self, payload: Payload, _kind: str) -> None:
        if payload.usage:
            self.responses.record(payload.usage, payload.response_id, payload.model, self._time)

    def _token_count(self, payload: Payload, _kind: str) -> None:
        if payload.info and self._is_replay:
            self.responses.total = payload.info.total_token_usage
        elif payload.info:
            self.responses.count(payload.info, self._time)

    def _compacted(self, payload: Payload, _kind: str) -> None:
        summary = json_text(payload.message or "")
        self.responses.compacted(summary, payload.compaction_response_id)
        retained = retained_in(payload.replacement_history or [], summary)
        self._messages.append(Compaction(summary or None, retained, timestamp=self._time))

    def _more_tools(self, _payload: Payload, _kind: str) -> None:
        self._definitions |= definitions_of(self._fields().get("tools"))

    def _renamed(self, _payload: Payload, _kind: str) -> None:
        self.transcript.title = json_text(self._fields().get("thread_name") or "") or None

    def _reconfigured(self, _payload: Payload, kind: str) -> None:
        reasoning = self._fields().get("reasoning")
        if isinstance(reasoning, dict) and isinstance(effort := reasoning.get("effort"), str):
            self.responses.effort = effort
        self._keep(kind)

    def _other(self, _payload: Payload, kind: str) -> None:
        self._keep(kind)

    def _keep(self, kind: str) -> None:
        rest = {key: value for key, value in self._fields().items() if key not in ("type", "encrypted_content")}
        text = json_text(rest) if rest else None
        self._file.check_for_usage(kind, text or "")
        self._record(kind, text, "nothing" if kind in _QUOTE_NOTHING else "anything")

    def _record(self, name: str, text: str | None, quotes: Quotes) -> Record:
        record = Record(record_kind("codex", name), text, quotes, timestamp=self._time)
        self._messages.append(record)
        return record

    def _fields(self) -> dict[str, Any]:
        return self._again(dict[str, Any], Envelope[dict[str, Any]]) or {}

    def _again(self, bare: type[T], wrapped: type[Envelope[T]]) -> T | None:
        """The line's payload in another shape."""
        if self._is_bare:
            return self._file.decode(bare)
        envelope = self._file.decode(wrapped)
        return envelope.payload if envelope else None

    _HANDLERS: ClassVar[dict[str, Callable[["RolloutReader", Payload, str], None]]] = {
        kind: handler
        for kinds, handler in (
            ("session_meta", _header),
            ("turn_context thread_settings_applied", _settings),
            ("configuration_update", _reconfigured),
            ("additional_tools", _more_tools),
            ("thread_name_updated", _renamed),
            ("task_started turn_started", _turn_started),
            ("task_complete turn_complete", _turn_complete),
            ("turn_aborted", _turn_aborted),
            ("thread_rolled_back", _rolled_back),
            ("compacted", _compacted),
            ("message", _message),
            ("reasoning", _reasoning),
            ("user_message", _user_event),
            ("agent_message inter_agent_communication", _agent_message),
            ("function_call custom_tool_call tool_search_call", _call),
            ("local_shell_call web_search_call image_generation_call", _builtin_call),
            ("function_call_output custom_tool_call_output tool_search_output", _output),
            ("item_completed", _item_completed),
            (" ".join(CATEGORIES), _tool_event),
            ("token_usage_record", _usage_record),
            ("token_count", _token_count),
        )
        for kind in kinds.split()
    }
