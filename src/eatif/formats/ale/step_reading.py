"""ALE's steps as the messages of a transcript."""

from pathlib import Path
from typing import Any

import msgspec

from eatif.base.json_out import json_text
from eatif.formats.ale.step_writing import UNDATED
from eatif.formats.ale.tokens import Counting, quirks_of
from eatif.model.media import read_beside
from eatif.model.transcript import (
    Attachment,
    Compaction,
    Delegation,
    Message,
    Prompt,
    Record,
    Response,
    Retained,
    SystemPrompt,
    ToolCall,
    ToolResult,
    Usage,
)
from eatif.model.walk import is_compaction, keeps_more_than_summary
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.values import arguments_of
from eatif_generated import ale

_NO_CALL = "\0"
"""An id that no call has, for what the environment says by itself."""
_READ_KEYS = {UNDATED, "kind", "model", "stop_reason", "is_copied_context", "context_management"}
_READ_KEYS |= {"screenshot_index", "screenshot_path"}
_COMPACTED = "Context compacted"


def is_ours(trajectory: ale.Trajectory) -> bool:
    """eatif writes one step for each response, with the true time and usage. ALE's parsers do not."""
    producer = trajectory.extra.get("producer")
    return isinstance(producer, dict) and producer.get("name") == "eatif"


def is_usage_step(step: ale.Step) -> bool:
    """A step that is there only for its usage."""
    if step.source == "agent":
        return step.message == "[turn.completed]" and not step.tool_calls
    return step.source == "system" and step.metrics is not None and not step.message and not step.observation


class StepReader:
    def __init__(self, trajectory: ale.Trajectory, path: Path, reading: Reading) -> None:
        self.messages: list[Message] = []
        self.repeated_usage = False
        """Whether ALE counted some response more than once."""
        self._path = path
        self._reading = reading
        self._quirks = quirks_of(trajectory.agent.name)
        self._counting = Counting(trajectory.agent.name)
        self._is_ours = is_ours(trajectory)
        self._response: Response | None = None
        self._response_usage: Usage | None = None
        self._previous: ale.Step | None = None
        for step in trajectory.steps:
            if not self._echoes_prompt(step, trajectory):
                self._add(step)

    def _echoes_prompt(self, step: ale.Step, trajectory: ale.Trajectory) -> bool:
        if self._is_ours or self._response or step.source not in ("user", "environment") or step.observation:
            return False
        first = trajectory.steps[0]
        if step is first or not (isinstance(step.message, str) and isinstance(first.message, str)):
            return False
        return first.source == "user" and step.message.strip() == first.message.strip()

    def _add(self, step: ale.Step) -> None:
        # Ours say what they are, since an empty system message may have a duration among its metrics.
        is_marked = any(key.startswith("usage_") for key in step.extra) or not (step.extra or self._is_ours)
        if is_marked and is_usage_step(step):
            # Grok CLI has one of these after each response. ALE gets its unit of cost wrong.
            if step.extra.get("usage_step") and self._response and self._response_usage is None:
                metrics = step.metrics and msgspec.structs.replace(step.metrics, cost_usd=None)
                self._response.usage = self._response_usage = self._counting.usage(metrics)
            return
        added: list[Message] = []
        if others := {key: value for key, value in step.extra.items() if key not in _READ_KEYS}:
            added.append(Record("ale_step_extra", json_text(others), "anything"))
        text, images = self._content(step.message)
        results = [self._result(result) for result in step.observation.results] if step.observation else []
        if step.observation and step.observation.error:
            results.append(ToolResult(_NO_CALL, step.observation.error, is_error=True))
        if isinstance(screenshot := step.extra.get("screenshot_path"), str):
            shown = self._images([ale.ImageSource(path=screenshot)])
            if results:
                results[0].attachments = [*(results[0].attachments or ()), *shown]
            else:
                images += shown
        added += self._said(step, text, images) + results
        for message in added:
            message.timestamp = None if step.extra.get(UNDATED) else step.timestamp or None
            message.copied = step.extra.get("is_copied_context") is True
        self.messages += added
        self._previous = step

    def _said(self, step: ale.Step, text: str | None, images: list[Attachment]) -> list[Message]:
        kind = step.extra.get("kind")
        if step.source == "agent":
            return [self._add_response(step, text or "", images)]
        said: list[Message] = []
        if step.source == "user":
            author: Any = "agent" if kind == "agent_message" else "tool" if kind == "tool_result" else "user"
            said.append(Prompt(text or "", author=author, attachments=images or None))
        elif step.source == "environment" or images:
            said += [ToolResult(_NO_CALL, text, attachments=images or None)] if text or images else []
        elif is_compaction(step.extra):
            summary = (text or "").removeprefix(_COMPACTED).removeprefix("\n\n") or None
            said.append(Compaction(summary, Retained(unknown=True) if keeps_more_than_summary(step.extra) else None))
        elif text and self._is_note(step):
            said.append(Record("ale_note", text, "anything"))
        elif text or self._is_ours:
            said.append(Delegation(text or "") if kind == "delegation" else SystemPrompt(text or ""))
        if step.tool_calls or step.reasoning:  # out of place, but allowed
            said.append(self._add_response(step, "", []))
        return said

    def _is_note(self, step: ale.Step) -> bool:
        """ALE's parsers put errors and notices on system steps, which the model never saw."""
        if self._is_ours:
            return "reason" in step.extra
        return bool(self._response or step.extra.keys() - _READ_KEYS)

    def _add_response(self, step: ale.Step, text: str, images: list[Attachment]) -> Response:
        part = Response(text, step.reasoning, usage=self._counting.usage(step.metrics), attachments=images or None)
        if (prefix := self._quirks.reasoning_prefix) and not self._is_ours and text.startswith(prefix):
            part.text, part.reasoning = "", text.removeprefix(prefix)
        part.calls = [ToolCall(call.id, call.name, arguments_of(call.arguments)) for call in step.tool_calls]
        part.model, part.stop_reason = text_in(step.extra, "model"), text_in(step.extra, "stop_reason")
        if self._response and self._continues(self._response, part):
            part.group = self._response.group
        else:
            part.group, self._response_usage = len(self.messages), None
        self._response, self._response_usage = part, part.usage or self._response_usage
        return part

    def _continues(self, before: Response, part: Response) -> bool:
        """ALE spreads a response over several steps, with no key to join them by."""
        if self._is_ours:
            return False
        if part.usage and (known := self._response_usage):
            repeats = self._quirks.repeats_usage and 0 < known.prompt == part.usage.prompt
            repeats = repeats and (known.input, known.cache_read) == (part.usage.input, part.usage.cache_read)
            self.repeated_usage |= repeats
            return repeats
        if self._previous is None or self._previous.source != "agent":
            return False
        # Reasoning comes before text, and text before calls.
        if part.reasoning:
            return not (before.text or before.calls)
        return not (part.text and (before.text or before.calls))

    def _result(self, result: ale.ToolResult) -> ToolResult:
        text, images = self._content(result.content)
        return ToolResult(result.tool_call_id, text, result.is_error, attachments=images or None)

    def _content(self, content: str | list[ale.ContentPart] | None) -> tuple[str | None, list[Attachment]]:
        if not isinstance(content, list):
            return content, []
        texts = [part.text for part in content if part.text is not None]
        return "\n".join(texts) if texts else None, self._images([part.image for part in content if part.image])

    def _images(self, sources: list[ale.ImageSource]) -> list[Attachment]:
        images = []
        for source in sources:
            data = (source.path and read_beside(self._path.parent, source.path)) or source.data or source.url
            if data and (data is not source.url or source.url.startswith(("http://", "https://", "data:"))):
                images.append(self._reading.media.attach(data, source.media_type, source.alt_text))
            else:
                name = source.path or source.url
                images.append(Attachment(name, source.media_type))
                message = f'the image "{(name or "")[:200]}" is not in the run directory, so it is not copied'
                self._reading.warn("media-not-copied", self._path, None, message)
        return images


def text_in(extra: dict[str, Any], key: str) -> str | None:
    value = extra.get(key)
    return value if isinstance(value, str) else None
