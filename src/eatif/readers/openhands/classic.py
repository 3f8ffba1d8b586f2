"""The events of OpenHands before its SDK, each an `action` or an `observation`."""

from itertools import takewhile
from typing import Any

from msgspec import Struct, field

from eatif.base.json_out import json_text
from eatif.model.edits import unified_diff_counts
from eatif.model.transcript import (
    Attachment,
    Compaction,
    FileChange,
    Message,
    Prompt,
    Record,
    RecordedTotals,
    Response,
    Retained,
    Spend,
    SystemPrompt,
    ToolCall,
    ToolResult,
    Transcript,
    Usage,
)
from eatif.readers.dialects.anthropic import Block
from eatif.readers.dialects.openai import ChatUsage
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.messages import stamped
from eatif.readers.kit.nesting import nest
from eatif.readers.kit.run_totals import covers
from eatif.readers.kit.values import add_new, arguments_of, object_at, record_kind, text_at
from eatif.readers.openhands.sdk import Call, Metrics

_NOT_CALLS = ("recall", "change_agent_state", "condensation_request", "null")


class _Reply(Struct, gc=False):
    content: str | list[Block] | None = None
    reasoning_content: str | None = None
    tool_calls: list[Call] | None = None


class _Choice(Struct, gc=False):
    finish_reason: str | None = None
    message: _Reply = field(default_factory=_Reply)


class _ModelResponse(Struct, gc=False):
    id: str | None = None
    model: str | None = None
    choices: list[_Choice] = []
    usage: ChatUsage | None = None
    service_tier: str | None = None


class _CallMetadata(Struct, gc=False):
    function_name: str | None = None
    tool_call_id: str | None = None
    model_response: _ModelResponse | None = None


class Event(Struct, gc=False):
    id: int | str | None = None
    timestamp: str | None = None
    source: str | None = None
    message: str | None = None
    action: str | None = None
    args: dict[str, Any] = {}
    observation: str | None = None
    cause: int | str | None = None
    content: str | None = None
    extras: dict[str, Any] = {}
    success: bool | None = None
    tool_call_metadata: _CallMetadata | None = None
    llm_metrics: Metrics | None = None


class ClassicReader:
    def __init__(self) -> None:
        self._root = Transcript(form="events")
        self._agents = [self._root]
        """A delegate's events lie between the action that starts it and that action's observation."""
        self._delegates: list[Transcript] = []
        self._call_ids: dict[int | str | None, str] = {}
        self._replies: dict[str | None, set[tuple[str, ...]]] = {}
        self._metrics: Metrics | None = None
        self._accumulated = Usage()
        self._position = 0
        self._cut: str | None = None

    def add(self, event: Event, file: LogFile) -> None:
        self._position += 1
        if event.observation == "delegate" and len(self._agents) > 1:
            self._agents.pop()
        messages = self._action(event, file) if event.action else self._observation(event, file)
        # An event's number is no id beyond its log, but a condensation names by it what the model forgot.
        self._agents[-1].messages += stamped(messages, event.timestamp, str(event.id) if file.reading.as_sent else None)
        self._account(event, messages)
        if event.action == "delegate":
            delegate = Transcript(parent_call_id=self._call_ids.get(event.id), sidechain=True)
            delegate.agent_type, delegate.model = text_at(event.args, "agent"), self._root.model
            self._agents.append(delegate)
            self._delegates.append(delegate)

    def finish(self) -> Transcript:
        root = self._root
        if self._metrics:
            cost = self._metrics.accumulated_cost or None
            spends = [Spend(self._accumulated, root.model, summed=True)] if self._accumulated.prompt else []
            root.recorded = RecordedTotals(spends, cost, "side_requests" if spends else "reference")
        nest(root, self._delegates)
        return root

    def _account(self, event: Event, messages: list[Message]) -> None:
        """An action without a model response, such as a plain reply, cost what the running total gained with it."""
        if event.llm_metrics is None:
            return
        accumulated = event.llm_metrics.usage()
        gain = accumulated.plus(self._accumulated, -1)
        self._metrics, self._accumulated = event.llm_metrics, accumulated
        if gain.prompt <= 0 or not covers(gain, Usage()):
            return
        match messages:
            case [Response(usage=None) as response]:
                response.usage = gain
            case [Compaction()]:
                spend = Spend(gain, self._root.model, kind="compaction", timestamp=event.timestamp)
                self._agents[-1].off_step.append(spend)

    def _action(self, event: Event, file: LogFile) -> list[Message]:
        args, agent = event.args, self._agents[-1]
        text = text_at(args, "content") or event.message or ""
        if event.action == "system":
            tools, version = args.get("tools"), text_at(args, "openhands_version")
            agent.tool_definitions = [t for t in tools if isinstance(t, dict)] if isinstance(tools, list) else []
            agent.versions = [version] if version else []
            return [SystemPrompt(text)]
        if event.action == "condensation":
            return [Compaction(text_at(args, "summary"), self._retained(args))]
        if event.action == "message" and event.source != "agent":
            is_root = agent is self._root
            return [Prompt(text, is_root, "user" if is_root else "agent", _images(args.get("image_urls"), file))]
        if event.source != "agent" or event.action in _NOT_CALLS:
            record = file.context(event.action or "", "nothing", args)
            record.interruption = event.source == "user" and args.get("agent_state") in ("stopped", "paused")
            return [record]
        return self._response(event, text, file)

    def _retained(self, args: dict[str, Any]) -> Retained:
        """The forgotten events are a stretch in the middle, given by its bounds or as a list."""
        match args:
            case {"forgotten_events_start_id": int(start), "forgotten_events_end_id": int(end)}:
                pass
            case {"forgotten_event_ids": [*ids]} if ids and all(isinstance(number, int) for number in ids):
                start, end = min(ids), max(ids)
            case _:
                return Retained(unknown=True)
        numbers = (int(m.uuid) for m in reversed(self._agents[-1].messages) if m.uuid and m.uuid.isdecimal())
        later = list(takewhile(lambda number: number >= start, numbers))
        if not later:
            return Retained(unknown=True)
        self._cut = self._cut or str(later[-1])
        return Retained(next((str(number) for number in reversed(later) if number > end), None), self._cut)

    def _response(self, event: Event, text: str, file: LogFile) -> list[Message]:
        metadata = event.tool_call_metadata or _CallMetadata()
        call_id = self._call_ids[event.id] = metadata.tool_call_id or f"action_{self._position}"
        answer = metadata.model_response or _ModelResponse()
        choice = answer.choices[0] if answer.choices else _Choice()
        response = Response(group=self._position, model=answer.model, stop_reason=choice.finish_reason)
        self._root.model = answer.model or self._root.model
        if choice.message.tool_calls:
            # Each action of a response repeats all of it. Scripted servers give different responses one id.
            response.calls = [call.as_call() for call in choice.message.tool_calls]
            known, ids = self._replies.setdefault(answer.id, set()), tuple(call.id for call in response.calls)
            if ids in known and call_id in ids[1:]:
                return []
            response.message_id = None if known else answer.id
            known.add(ids)
            response.text = file.content(choice.message.content)[0]
        elif event.action == "message":
            response.text = text
        else:
            arguments = {key: value for key, value in event.args.items() if key != "thought"}
            response.calls = [ToolCall(call_id, metadata.function_name or event.action or "", arguments_of(arguments))]
            response.text = text_at(event.args, "thought") or ""
        response.reasoning = choice.message.reasoning_content or None
        if answer.usage:
            response.usage = answer.usage.split(answer.service_tier)
        return [response]

    def _observation(self, event: Event, file: LogFile) -> list[Message]:
        kind, extras = event.observation or "", event.extras
        call_id = (event.tool_call_metadata and event.tool_call_metadata.tool_call_id) or (
            None if event.cause is None else self._call_ids.get(event.cause)
        )
        if kind == "recall":
            self._note_workspace(extras)
            return [file.context(kind, "tool_output", {key: value for key, value in extras.items() if value})]
        if not kind:
            return [file.context(kind)]
        if not call_id or kind in ("null", "agent_state_changed"):
            text = event.content or text_at(extras, "agent_state")
            return [Record(record_kind("openhands", kind), text)] if text or kind != "null" else []
        exit_code = object_at(extras, "metadata").get("exit_code")
        text = event.content or (json_text(extras["outputs"]) if extras.get("outputs") else "")
        result = ToolResult(
            call_id, text, attachments=_images(extras.get("image_urls") or [extras.get("screenshot")], file)
        )
        result.is_error = (
            kind in ("error", "user_rejected")
            or extras.get("error") is True
            or (event.success is False and exit_code != -1)  # -1: still running
            or (kind in ("edit", "read") and text.startswith("ERROR:"))
        )
        if kind == "edit" and not result.is_error and (diff := text_at(extras, "diff")):
            result.changes = [FileChange(text_at(extras, "path"), *unified_diff_counts(diff))]
        return [result]

    def _note_workspace(self, extras: dict[str, Any]) -> None:
        root = self._root
        root.cwd = root.cwd or text_at(extras, "repo_directory") or text_at(extras, "working_dir")
        add_new(root.git_branches, text_at(extras, "repo_branch"))


def _images(urls: Any, file: LogFile) -> list[Attachment] | None:
    given = urls if isinstance(urls, list) else ()
    return [file.reading.media.attach(url) for url in given if url and isinstance(url, str)] or None
