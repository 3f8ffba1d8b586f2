"""Turns the steps of one conversation into messages."""

import re

from eatif.model.transcript import (
    Attachment,
    Compaction,
    Delegation,
    Message,
    Prompt,
    Record,
    Response,
    Retained,
    Spend,
    ToolCall,
    Transcript,
    Usage,
)
from eatif.readers.antigravity.requests import Request
from eatif.readers.antigravity.steps import Step
from eatif.readers.antigravity.tools import calls_of, result_of, subagents_started_by
from eatif.readers.kit.values import record_kind

_MODEL_CHANGE = re.compile(r"`Model Selection` from .{1,100}? to (.{1,100}?)\.(?:\s|$)")
_SENDER = re.compile(r"\[Message\] timestamp=\S{1,40} sender=(\S{1,200}) ")
_OBJECTIVE = re.compile(r"# USER Objective:\n(.+)")


class Conversation:
    def __init__(self, steps: list[Step], requests: dict[int, Request], *, is_subagent: bool = False) -> None:
        self.transcript = Transcript(is_subagent=is_subagent)
        self.started: dict[str, str | None] = {}
        """The call that started each subagent."""
        self._model_label: str | None = None
        self._unanswered: dict[int, ToolCall] = {}
        """By the number of the step that should answer it."""
        self._responses = 0

        latest = {step.step_index: step for step in steps}  # the database knows no earlier step of that number
        for step in steps:
            stored = requests.pop(step.step_index, None) if latest[step.step_index] is step else None
            request = stored or _own_request(step)
            if request and not step.is_response:
                self.transcript.off_step.append(_spend(request, step))
            for message in [self._response(step, request)] if step.is_response else self._messages(step):
                message.timestamp = message.timestamp or step.created_at
                self.transcript.messages.append(message)
        self.transcript.off_step += (_spend(request, None) for request in requests.values())

    def _response(self, step: Step, request: Request | None) -> Response:
        calls = calls_of(step)
        self._unanswered = dict(enumerate(calls, step.step_index + 1))
        self._responses += 1
        response = Response(step.content, step.thinking, calls or None, group=len(self.transcript.messages))
        if request:
            response.usage, response.request_id = request.usage, request.id
        label = (request.model_label if request else None) or step.model or self._model_label
        response.model, response.effort = _model_and_effort(label)
        return response

    def _messages(self, step: Step) -> list[Message]:
        if step.is_result or (step.type == "ERROR_MESSAGE" and step.step_index in self._unanswered):
            return [self._result(step)]
        if step.step_index in self._unanswered:  # it came between a response and its results
            self._unanswered = {n + (n >= step.step_index): call for n, call in self._unanswered.items()}
        if step.step_index == 0:
            self._responses = 0
        if step.type == "USER_INPUT":
            return self._prompt(step)
        if step.type == "CHECKPOINT":
            # One that follows the first response claims to truncate, but only names the conversation.
            if self._responses > 1 or not step.content.startswith("{{ CHECKPOINT 0 }}"):
                return [Compaction(step.content or None, Retained(unknown=True))]
            if objective := _OBJECTIVE.search(step.content):
                self.transcript.title = self.transcript.title or objective[1]
        if step.type == "SYSTEM_MESSAGE" and (sender := _SENDER.search(step.content)) and sender[1] != "system":
            is_task = not self.transcript.messages
            return [Prompt(step.content, False, "agent") if is_task else Delegation(step.content, author=sender[1])]
        return [Record(record_kind("antigravity", step.type), step.content or step.error, "anything")]

    def _result(self, step: Step) -> Message:
        """Results name no call. They are numbered in the order of the calls, and one may be missing."""
        number = step.step_index if step.step_index in self._unanswered else next(iter(self._unanswered), -1)
        call = self._unanswered.pop(number, None)
        self.started |= dict.fromkeys(subagents_started_by(step), call.id if call else None)
        result = result_of(step, call)
        result.attachments = _attachments(step)
        return result

    def _prompt(self, step: Step) -> list[Message]:
        """What the harness adds around the request is context."""
        before, opening, rest = step.content.partition("<USER_REQUEST>")
        request, closing, after = rest.rpartition("</USER_REQUEST>")
        text, added = (request.strip(), (before + after).strip()) if opening and closing else (step.content, "")
        if change := _MODEL_CHANGE.search(added):
            self._model_label = change[1]
        is_task = self.transcript.is_subagent
        is_typed = step.source == "USER_EXPLICIT" and not is_task
        prompt = Prompt(text, is_typed, "agent" if is_task else "user", _attachments(step))
        return [Record("antigravity_prompt_metadata", added, role="user"), prompt] if added else [prompt]


def _attachments(step: Step) -> list[Attachment] | None:
    return [Attachment(medium.uri, medium.mime_type) for medium in step.media] or None


def _own_request(step: Step) -> Request | None:
    """Newer versions put counts in the transcript too, without the reasoning and the cache writes."""
    if step.input_tokens is None and step.output_tokens is None:
        return None
    return Request(Usage(step.input_tokens or 0, step.cache_read_tokens, 0, step.output_tokens or 0), None, step.model)


def _spend(request: Request, step: Step | None) -> Spend:
    """Of a request that gave no response in the transcript. Antigravity's helper models have no names."""
    model = _model_and_effort(request.model_label)[0]
    kind, time = (step.type.lower(), step.created_at) if step else (None, None)
    return Spend(request.usage, model, kind=kind, request_id=request.id, timestamp=time)


def _model_and_effort(label: str | None) -> tuple[str | None, str | None]:
    """`Gemini 3.1 Pro (Low)` gives `gemini-3.1-pro` and `low`."""
    name, _, effort = (label or "").lower().partition(" (")
    return "-".join(name.split()) or None, effort.removesuffix(")") or None
