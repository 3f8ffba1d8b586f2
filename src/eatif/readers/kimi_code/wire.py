"""One agent's `wire.jsonl`: the journal of what was done to its context."""

import re
from collections.abc import Callable

from msgspec import Struct

from eatif.base.times import iso_time
from eatif.model.transcript import (
    Compaction,
    MemoryFile,
    Message,
    Prompt,
    Record,
    Response,
    Retained,
    Spend,
    SystemPrompt,
    ToolCall,
    ToolResult,
    Transcript,
    Usage,
)
from eatif.readers.kimi_code.content import content_of, is_failed_attempt, message_of
from eatif.readers.kimi_code.lines import ContextMessage, Details, Event, Line, Origin
from eatif.readers.kimi_code.sent import after_compaction, result_text
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.messages import unused_spend
from eatif.readers.kit.values import arguments_of, function_definition

# Other records say the same.
_REPEATS = frozenset(
    "metadata turn.steer tools.settled tool_select.initialized prompt.accepted prompt.completed subagent.started "
    "full_compaction.complete".split()
)
_SUBAGENT_TOOLS = ("Agent", "AgentSwarm")
_AGENT_ID = re.compile(r'(?:\A|\n|<subagent [^>]{0,200}?)agent_id(?:: |=")([\w-]+)')


class Started(Struct):
    """What an agent's wire says of one of its subagents."""

    call_id: str | None = None
    title: str | None = None
    model: str | None = None
    usage: Usage | None = None


class WireReader:
    def __init__(self, file: LogFile, *, inherits_context: bool = False) -> None:
        self.transcript = Transcript()
        self.started: dict[str, Started] = {}
        self._file = file
        self._inherits_context = inherits_context
        self._time: str | None = None
        self._step: Response | None = None
        self._step_is_open = self._step_is_billed = self._is_compacting = False
        self._announced: str | None = None
        """The origin of a prompt that the context has yet to repeat."""
        self._delegating_calls: set[str] = set()
        self._models: dict[str | None, str] = {}
        """By the alias that the user's settings give them."""
        self._alias: str | None = None
        self._effort: str | None = None
        self._mode: str | None = None
        self._system_prompt: str | None = None

    def read(self, *, optional: bool = False) -> Transcript:
        for line in self._file.records(Line, optional=optional):
            self._time = iso_time(line.time)
            if line.type == "context.append_loop_event" and line.event:
                self._loop_event(line.event)
            elif handle := _HANDLERS.get(line.type):
                handle(self, self._file.decode(Details) or Details())
            elif line.type not in _REPEATS:
                self._add(self._file.context(line.type, fields=self._file.fields("time", "agentId")))
                if self._file.reading.as_sent and line.type in ("context.clear", "micro_compaction.apply"):
                    self._add(Compaction(retained=Retained(unknown=line.type != "context.clear")))
        transcript = self.transcript
        transcript.messages = [message for message in transcript.messages if not is_failed_attempt(message)]
        for spend in transcript.off_step:
            spend.model = self._model(spend.model)
        return transcript

    def _add(self, message: Message) -> None:
        message.timestamp, message.copied = self._time, self._inherits_context
        if isinstance(message, Prompt):
            message.permission_mode = self._mode
        elif isinstance(message, Response):
            message.group = len(self.transcript.messages)
        self.transcript.messages.append(message)

    def _model(self, alias: str | None) -> str | None:
        return self._models.get(alias, alias)

    def _loop_event(self, event: Event) -> None:
        if event.type == "tool.result" and event.result:
            text, attachments = content_of(event.result.output, self._file)
            shown = result_text(event.result, text, bool(attachments)) if self._file.reading.as_sent else text
            self._add(ToolResult(event.tool_call_id, shown, bool(event.result.is_error), attachments=attachments))
            for agent in _AGENT_ID.findall(text) if event.tool_call_id in self._delegating_calls else ():
                self.started.setdefault(agent, Started(event.tool_call_id))
            return
        step = self._begin_step(event) if self._step is None or event.type == "step.begin" else self._step
        if event.type == "content.part" and event.part:
            text, attachments = content_of([event.part], self._file)
            step.text += text
            step.reasoning = (step.reasoning or "") + event.part.think or None
            step.attachments = (step.attachments or []) + (attachments or []) or None
        elif event.type == "tool.call":
            step.calls = step.calls or []
            step.calls.append(ToolCall(event.tool_call_id, event.name, arguments_of(event.args), started_at=self._time))
            if event.name in _SUBAGENT_TOOLS:
                self._delegating_calls.add(event.tool_call_id)
        elif event.type == "step.end":
            self._end_step(step, event)
        elif event.type != "step.begin":
            self._add(self._file.context(event.type))

    def _begin_step(self, event: Event) -> Response:
        self._step = Response(model=self._model(self._alias), effort=self._effort, uuid=event.uuid)
        self._step_is_open, self._step_is_billed, self._announced = True, False, None
        self._add(self._step)
        return self._step

    def _end_step(self, step: Response, event: Event) -> None:
        self._step_is_open = False
        step.message_id, step.request_id, step.stop_reason = event.message_id, event.request_id, event.finish_reason
        if event.usage:
            step.usage = event.usage.split()
        if event.model:
            step.model = self._models[self._alias] = event.model

    def _usage(self, line: Details) -> None:
        """A step's usage stands before its end or after it, and is all there is if the step never ends."""
        if line.usage is None:
            return
        usage, step = line.usage.split(), self._step
        if line.usage_scope != "turn" or step is None or (self._step_is_billed and not self._step_is_open):
            kind = "compaction" if self._is_compacting else None
            self.transcript.off_step.append(Spend(usage, line.model, kind=kind, timestamp=self._time))
            return
        if self._step_is_billed and step.usage:
            self.transcript.off_step.append(Spend(step.usage, line.model, kind="retry", timestamp=self._time))
        self._alias = line.model or self._alias
        step.usage, self._step_is_billed = usage, True
        if self._step_is_open or step.model is None:
            step.model = self._model(self._alias)

    def _request(self, line: Details) -> None:
        if line.model:
            self._models[line.model_alias or self._alias] = line.model

    def _prompt(self, line: Details) -> None:
        self._inherits_context = False
        if line.input:
            self._add(message_of(ContextMessage(content=line.input, origin=line.origin), self._file))
            self._announced = (line.origin or Origin()).kind

    def _message(self, line: Details) -> None:
        if line.message is None:
            self._file.unknown_record()
        elif line.message.role == "user" and (line.message.origin or Origin()).kind == self._announced:
            self._announced = None
        else:
            self._add(message_of(line.message, self._file))

    def _profile(self, line: Details) -> None:
        transcript = self.transcript
        self._alias, self._effort = line.model_alias or self._alias, line.thinking_effort or self._effort
        transcript.agent_type = line.profile_name or transcript.agent_type
        if line.environment_disclosure:
            transcript.cwd = transcript.cwd or line.environment_disclosure.cwd
        transcript.memory = [MemoryFile(path) for path in line.agents_md_paths] or transcript.memory
        if line.system_prompt and line.system_prompt != self._system_prompt:
            self._system_prompt = line.system_prompt
            self._add(SystemPrompt(line.system_prompt))

    def _tools(self, line: Details) -> None:
        self.transcript.tool_definitions = [
            function_definition(t.name, t.description, t.parameters) for t in line.tools
        ]

    def _permission_mode(self, line: Details) -> None:
        self._mode = line.mode

    def _begin_compaction(self, _line: Details) -> None:
        self._is_compacting = True

    def _cancel_compaction(self, _line: Details) -> None:
        self._is_compacting = False

    def _compaction(self, line: Details) -> None:
        self._is_compacting = False
        content = line.summary.content if isinstance(line.summary, ContextMessage) else line.summary
        summary = content_of(content or "", self._file)[0] or line.context_summary
        if self._file.reading.as_sent:
            self.transcript.messages += after_compaction(line, summary, self.transcript.messages)
        else:
            self._add(Compaction(summary, Retained(unknown=True)))

    def _undo(self, line: Details) -> None:
        """Takes back that many typed prompts, and all that followed them."""
        messages, left = self.transcript.messages, line.count
        cut = len(messages)
        for position in reversed(range(cut)):
            message = messages[position]
            if left <= 0 or isinstance(message, Compaction):
                break
            if isinstance(message, Prompt) and message.human:
                cut, left = position, left - 1
        self.transcript.off_step += unused_spend(messages[cut:], "rewound")
        messages[cut:] = [message for message in messages[cut:] if isinstance(message, SystemPrompt)]
        self._add(Record("kimi_rewind", f"Turns were undone at line {self._file.line}.", "nothing"))
        self._step = None

    def _forked(self, _line: Details) -> None:
        """A fork's wire is a copy of its source's, up to this record."""
        for message in self.transcript.messages:
            message.copied = True
        for spend in self.transcript.off_step:
            spend.copied = True

    def _turn_ended(self, line: Details) -> None:
        if line.reason != "completed":
            record = self._file.context("turn.ended", fields=self._file.fields("time", "agentId", "modelSteps"))
            record.interruption = line.reason == "cancelled"
            self._add(record)

    def _spawned(self, line: Details) -> None:
        self.started.setdefault(line.subagent_id, Started(line.parent_tool_call_id, line.description, line.model))

    def _completed(self, line: Details) -> None:
        started = self.started.setdefault(line.subagent_id, Started())
        started.model = self._model(started.model)
        started.usage = line.usage.split() if line.usage else started.usage


_HANDLERS: dict[str, Callable[[WireReader, Details], None]] = {
    "usage.record": WireReader._usage,
    "llm.request": WireReader._request,
    "llm.tools_snapshot": WireReader._tools,
    "turn.prompt": WireReader._prompt,
    "turn.ended": WireReader._turn_ended,
    "context.append_message": WireReader._message,
    "context.apply_compaction": WireReader._compaction,
    "context.undo": WireReader._undo,
    "full_compaction.begin": WireReader._begin_compaction,
    "full_compaction.cancel": WireReader._cancel_compaction,
    "profile.bind": WireReader._profile,
    "config.update": WireReader._profile,
    "permission.set_mode": WireReader._permission_mode,
    "forked": WireReader._forked,
    "subagent.spawned": WireReader._spawned,
    "subagent.completed": WireReader._completed,
}
