"""The messages of spans as those of a Transcript."""

from collections.abc import Iterable
from typing import Any

from eatif.base.errors import InputError
from eatif.base.json_out import json_text
from eatif.formats.otel.conventions import is_instruction, is_reply, outputs_of, provider_reply
from eatif.formats.otel.parts import bedrock_parts, in_parts
from eatif.formats.otel.spans import Json, Span, from_json, objects
from eatif.model.media import Media
from eatif.model.transcript import (
    Attachment,
    Compaction,
    Delegation,
    Message,
    Prompt,
    Response,
    Retained,
    SystemPrompt,
    ToolCall,
    ToolResult,
)
from eatif.readers.dialects.anthropic import Unknown, joined
from eatif.readers.dialects.content import content_of, is_part, linked
from eatif.readers.dialects.messages import messages_of
from eatif.readers.kit.values import arguments_of, object_at, text_at

_CALLS = ("tool_call", "server_tool_call")
_RESULTS = ("tool_call_response", "server_tool_call_response")


class Translator:
    def __init__(self, media: Media | None = None, unknown: Unknown = lambda _: None) -> None:
        self._media, self._unknown = media or Media(), unknown

    def messages(self, given: Iterable[Json]) -> list[Message]:
        """Replies that follow each other are one response."""
        messages: list[Message] = []
        for data in map(in_parts, given):
            for message in self._of_parts(data) if _has_parts(data) else self._of_provider(data, self._unknown):
                if isinstance(message, Response) and messages and isinstance(last := messages[-1], Response):
                    _extend(last, message)
                else:
                    messages.append(message)
        return messages

    def reply(self, span: Span) -> tuple[Response, list[ToolResult]]:
        """The response of a request, and the results of the tools that the provider ran."""
        data = {} if span.is_own else provider_reply(span)
        messages = self._of_provider(data, lambda _: None) if data else []
        given = next((message for message in messages if isinstance(message, Response)), Response())
        if not (given.text or given.calls):
            messages = self.messages(outputs_of(span))
            if not (messages or data or span.is_own) and (text := span.text("output.value")):
                messages = [Response(text)]
        response = Response(usage=given.usage, model=given.model, message_id=given.message_id)
        response.stop_reason = given.stop_reason
        for message in messages:
            if isinstance(message, Response):
                _extend(response, message)
        return response, [message for message in messages if isinstance(message, ToolResult)]

    def call(self, span: Span) -> ToolCall:
        """Its id is empty if the span has none."""
        identity = span.text("gen_ai.tool.call.id", "tool_call.id", "tool.id")
        identity = identity or span.text("traceloop.association.properties.lc_tool_call_id")
        identity = identity or text_at(from_json(span.first("metadata")), "lc_tool_call_id")
        name = span.text("gen_ai.tool.name", "tool.name", "traceloop.entity.name") or span.name
        given = span.first("gen_ai.tool.call.arguments", "input.value", "tool_arguments")
        if wrapped := object_at(from_json(span.first("traceloop.entity.input"))):
            positional = {"args": wrapped["args"]} if wrapped.get("args") else {}
            given = object_at(wrapped, "inputs") or object_at(wrapped, "kwargs") | positional
        elif given is None:
            given = next((event.get("content") for key, event in span.events if key == "gen_ai.tool.message"), None)
        return ToolCall(identity or "", name, arguments_of(given))

    def results(self, span: Span) -> list[ToolResult]:
        given = span.first("gen_ai.tool.call.result", "output.value", "tool_response")
        if span.is_own:
            listed = span.first("eatif.tool.results")
            parts = objects(from_json(listed)) if listed else [{"response": given, "is_error": span.error is not None}]
            results = list(map(self._result, parts))
            for result in results:
                result.outcome_unknown = span.error is None and not span.is_ok
            return results
        result = ToolResult("", None if given is None else json_text(given))
        data = from_json(given)
        if "tool_call_id" in (wrapped := object_at(data, "data") or object_at(data, "output", "kwargs")):  # LangChain's
            result = self._result({"response": wrapped.get("content"), "is_error": wrapped.get("status") == "error"})
        elif (output := span.first("traceloop.entity.output", "ai.toolCall.result")) is not None:
            result.text = json_text(from_json(output))
        elif given is None:
            blocks = (from_json(event.get("message")) for key, event in span.events if key == "gen_ai.choice")
            stated = (m for m in self.messages(outputs_of(span)) if isinstance(m, ToolResult))
            parts = bedrock_parts(next(blocks, None))
            result = self._result({"parts": parts}) if parts else next(stated, result)
        if span.error is not None or span.first("gen_ai.tool.status") == "error":
            result.is_error = True
            result.text = error_text(span) if result.text is None else result.text
        return [result]

    def _of_provider(self, data: Json, unknown: Unknown) -> list[Message]:
        try:
            return messages_of(data, self._media, self._unknown)
        except InputError:
            unknown(text_at(data, "type") or "message")
            return []

    def _of_parts(self, data: Json) -> list[Message]:
        response, results = Response(), []
        given = data["parts"]
        rest = []
        for part in objects(given) if objects(given) else [{"type": "text", "content": given}] if given else ():
            kind = part.get("type")
            if kind in _CALLS:
                call = ToolCall(_text(part.get("id")), _text(part.get("name")), arguments_of(part.get("arguments")))
                response.calls = response.calls or []
                response.calls.append(call)
            elif kind in _RESULTS:
                results.append(self._result(part))
            elif kind in ("reasoning", "thinking"):
                response.reasoning = joined(response.reasoning, _text(part.get("content"))) or None
            else:
                rest.append(part)
        text, attachments = self._content(rest)
        own = object_at(data, "eatif")
        said: list[Message]
        if is_reply(data):
            response.text, response.attachments = text or "", attachments
            response.stop_reason = text_at(data, "finish_reason")
            return [response, *results]
        if own.get("kind") == "compaction":
            summary = None if text == "Context compacted" else text
            if results and results[0].text:
                summary = results.pop(0).text
            said = [Compaction(summary, Retained(unknown=True) if own.get("keeps_more") else None), *results]
        elif not rest or data.get("role") == "unreadable":
            said = [*results]
        elif is_instruction(data):
            said = [*results, (Delegation if own.get("kind") == "delegation" else SystemPrompt)(text or "")]
        else:
            prompt = Prompt(text or "", attachments=attachments)
            prompt.author = "agent" if own.get("kind") == "agent_message" else "user"
            said = [*results, prompt]
        for message in said if own else ():
            message.timestamp, message.copied = text_at(own, "timestamp"), bool(own.get("copied"))
        for result in results if own.get("kind") == "observation" else ():
            result.of_last_step, result.outcome_unknown = True, not result.is_error
        return said

    def _result(self, part: Json) -> ToolResult:
        result = ToolResult(_text(part.get("id")), is_error=part.get("is_error") is True)
        given = part.get("response", part.get("result"))
        if "parts" in part:
            result.text, result.attachments = self._content(objects(part["parts"]))
        elif isinstance(given, list) and given and all(map(is_part, given)):
            result.text, result.attachments = content_of(given, self._media, self._unknown)
        elif (blocks := objects(given)) and all(block.keys() in ({"text"}, {"json"}) for block in blocks):
            result.text = self._content(bedrock_parts(blocks))[0]
        elif given is not None:
            result.text = json_text(given)
        return result

    def _content(self, parts: list[Json]) -> tuple[str | None, list[Attachment] | None]:
        texts, attachments = [], []
        for part in parts:
            kind, media_type = text_at(part, "type") or "", text_at(part, "mime_type")
            if kind in ("text", "input_text", "output_text", "refusal"):
                if (text := part.get("content", part.get("text"))) is not None:
                    texts.append(json_text(text))
            elif kind in ("uri", "blob", "file", "binary", "image", "document") or kind.endswith("-url"):
                link, data = text_at(part, "uri") or text_at(part, "url") or "", text_at(part, "content")
                if data or link.startswith(("data:", "http://", "https://")):
                    attachments.append(linked(data or link, self._media, media_type))
                else:
                    attachments.append(Attachment(link or text_at(part, "file_id"), media_type))
            else:
                self._unknown(kind)
        return "\n".join(texts) if texts else None, attachments or None


def error_text(span: Span) -> str | None:
    """The exception's message, since a status may hold a whole stack trace."""
    thrown = (text_at(event, "exception.message") for name, event in span.events if name == "exception")
    return next(thrown, None) or span.error or span.text("error.type")


def _has_parts(data: Json) -> bool:
    """Gemini's messages have parts too, but without a type."""
    return "parts" in data and all("type" in part for part in objects(data["parts"]))


def _text(value: Any) -> str:
    return "" if value is None else json_text(value)


def _extend(response: Response, more: Response) -> None:
    response.text = joined(response.text, more.text)
    response.reasoning = joined(response.reasoning, more.reasoning) or None
    response.calls = [*(response.calls or ()), *(more.calls or ())] or None
    response.attachments = [*(response.attachments or ()), *(more.attachments or ())] or None
    response.stop_reason = response.stop_reason or more.stop_reason
