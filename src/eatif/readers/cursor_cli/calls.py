"""Cursor's tool calls. One key names the kind of tool, and holds the arguments and later the result."""

from collections.abc import Iterator
from typing import Any

from eatif.base.json_out import json_text
from eatif.model.media import Media
from eatif.model.transcript import Attachment, FileChange, Message, Response, ToolCall, ToolResult, Transcript
from eatif.readers.kit.nesting import describe_subagent
from eatif.readers.kit.values import arguments_of, count_of, object_at, text_at

_TEXT_KEYS = ("interleavedOutput", "content", "errorMessage", "error", "reason", "message", "diffString")
_WHOLE_FILES = ("beforeFullFileContent", "afterFullFileContent")
_FAILURES = ("error", "failure", "rejected", "timeout", "denied", "notfound", "invalid", "nospace", "busy")


class Invocation:
    def __init__(self, call_id: str, wrapper: dict[str, Any]) -> None:
        self._id = call_id
        kinds = (key for key, value in wrapper.items() if isinstance(value, dict))
        self._kind = max(kinds, key=lambda key: key.endswith("ToolCall"), default="")
        self._body = object_at(wrapper, self._kind)
        outcomes = [(key, value) for key, value in object_at(self._body, "result").items() if isinstance(value, dict)]
        self._outcome, self._details = outcomes[0] if outcomes else ("", {})

    def call(self) -> ToolCall:
        if self._kind == "function":
            return ToolCall(self._id, text_at(self._body, "name") or "", arguments_of(self._body.get("arguments")))
        arguments = arguments_of(self._body.get("args"))
        if self._kind == "mcpToolCall" and (name := _first_text(arguments, "toolName", "name")):
            server = _first_text(arguments, "providerIdentifier", "serverIdentifier")
            return ToolCall(self._id, name, arguments_of(arguments.get("args")), category="mcp", mcp_server=server)
        return ToolCall(self._id, self._kind, arguments)

    def result(self, media: Media) -> ToolResult:
        details = self._details
        failed = any(word in self._outcome.lower() for word in _FAILURES) or details.get("isError") is True
        result = ToolResult(self._id, is_error=failed or details.get("exitCode") not in (None, 0, "0"))
        result.interrupted = details.get("aborted") is True
        result.text, result.attachments = self._content(media)
        added, removed = count_of(details.get("linesAdded")), count_of(details.get("linesRemoved"))
        if added is not None or removed is not None:
            result.changes = [FileChange(text_at(details, "path"), added or 0, removed or 0)]
        return result

    def subagent(self, media: Media) -> Transcript | None:
        """A task's result holds the subagent's steps."""
        if not self._steps():
            return None
        arguments = object_at(self._body, "args")
        run = Transcript(form="stream", parent_call_id=self._id, is_subagent=True, sidechain=True)
        run.session_id = text_at(self._details, "agentId") or self._id
        describe_subagent(run, arguments)
        run.model = text_at(arguments, "model")
        run.agent_type = text_at(arguments, "subagentType") or _agent_type(object_at(arguments, "subagentType"))
        run.messages += self._subagent_messages(run, media)
        return run

    def _subagent_messages(self, run: Transcript, media: Media) -> Iterator[Message]:
        for position, step in enumerate(self._steps()):
            if wrapper := object_at(step, "toolCall"):
                inner = Invocation(text_at(wrapper, "toolCallId") or f"call_{position}", wrapper)
                yield Response(calls=[inner.call()])
                yield inner.result(media)
                run.subagents += filter(None, [inner.subagent(media)])
            else:
                text, thinking = (text_at(step, key, "text") for key in ("assistantMessage", "thinkingMessage"))
                yield Response(text or "", thinking)

    def _steps(self) -> list[dict[str, Any]]:
        steps = self._details.get("conversationSteps")
        return [step for step in steps if isinstance(step, dict)] if isinstance(steps, list) else []

    def _content(self, media: Media) -> tuple[str | None, list[Attachment] | None]:
        details = self._details
        if steps := self._steps():
            answers = (text_at(step, "assistantMessage", "text") for step in reversed(steps))
            return next(filter(None, answers), None), None
        if isinstance(blocks := details.get("content"), list):
            return _mcp_content([object_at(block) for block in blocks], media)
        if self._kind == "readToolCall" and (data := text_at(details, "data")):
            return None, [media.attach(data)]
        if text := _first_text(details, *_TEXT_KEYS):
            return text, None
        if "stdout" in details or "stderr" in details:
            return "".join(text_at(details, key) or "" for key in ("stdout", "stderr")), None
        rest = {key: value for key, value in details.items() if key not in _WHOLE_FILES}
        other = rest if self._outcome else self._body.get("result")
        return json_text(other) if other else None, None


def _mcp_content(blocks: list[dict[str, Any]], media: Media) -> tuple[str, list[Attachment] | None]:
    texts, images = [], []
    for block in blocks:
        image = object_at(block, "image")
        if data := text_at(image, "data"):
            images.append(media.attach(data, _first_text(image, "mimeType", "mime_type")))
        elif "text" in block:
            texts.append(text_at(block, "text") or text_at(block, "text", "text") or "")
        else:
            texts.append(json_text(block))
    return "\n".join(texts), images or None


def _agent_type(choice: dict[str, Any]) -> str | None:
    """`{"explore": {}}`, or `{"custom": {"name": "reviewer"}}`."""
    names = (text_at(value, "name") or key for key, value in choice.items() if key != "unspecified")
    return next(names, None)


def _first_text(fields: dict[str, Any], *keys: str) -> str | None:
    return next(filter(None, (text_at(fields, key) for key in keys)), None)
