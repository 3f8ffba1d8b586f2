"""A session's messages, once replayed, as a Transcript's."""

import re
from collections.abc import Iterable

from eatif.model.media import Media
from eatif.model.transcript import Compaction, Message, Quotes, Record, Response, Retained, ToolCall, ToolResult
from eatif.readers.dialects import genai
from eatif.readers.dialects.genai import Display, Part, parts_of
from eatif.readers.dialects.genai_usage import usage_of
from eatif.readers.gemini_cli import ACKNOWLEDGEMENT
from eatif.readers.gemini_cli.history import History
from eatif.readers.gemini_cli.lines import Call, Entry, Thought
from eatif.readers.gemini_cli.prompts import user_messages
from eatif.readers.kit.values import arguments_of, record_kind

_BINARY_ACKNOWLEDGEMENT = "Binary content received. Proceeding with analysis."


class Turns:
    def __init__(self, history: History, media: Media, *, is_subagent: bool) -> None:
        self.agent_types: dict[str, str | None] = {}
        self._history = history
        self._media = media
        self._is_subagent = is_subagent
        self._recorded = {call.id for entry in history.entries.values() for call in entry.tool_calls or ()}
        self._answered: set[str] = set()
        self._open: Response | None = None
        """The last response, until the next message in the user's role."""

    def of(self, entries: Iterable[Entry]) -> list[Message]:
        messages: list[Message] = []
        for entry in entries:
            if entry.id in self._history.copies:
                continue
            for message in self._messages(entry):
                message.timestamp, message.uuid = message.timestamp or entry.timestamp, entry.id
                messages.append(message)
        return messages

    def _messages(self, entry: Entry) -> list[Message]:
        parts = parts_of(entry.content)
        if entry.is_response:
            return self._response(entry, parts)
        if entry.type == "user":
            self._open = None
            return self._user(entry, parts)
        text = genai.text_of(parts)
        if entry.type == "gemini":
            response = genai.response_of(parts, self._media)
            if text == ACKNOWLEDGEMENT or response.reasoning == _BINARY_ACKNOWLEDGEMENT:
                return []
            response.group, response.copied = entry.id, True  # loaded from a saved chat
            return [response]
        if attachments := genai.attachments_of(parts, self._media):  # audio or video that a tool read
            return list(user_messages([Part(text)], attachments, "tool"))
        kind = record_kind("gemini", entry.type)
        quotes: Quotes = "tool_output" if entry.type in ("info", "warning", "error", "rewind") else "anything"
        return [Record(kind, text or None, quotes, interruption=text.startswith("Request cancelled"))]

    def _user(self, entry: Entry, parts: list[Part]) -> list[Message]:
        if entry.id in self._history.summaries or genai.text_of(parts[:1]).startswith("<state_snapshot>"):
            retained = Retained(self._history.first_kept.get(entry.id or ""), instructions=True)
            return [Compaction(genai.text_of(parts), retained)]
        answers = [position for position, part in enumerate(parts) if part.function_response]
        messages: list[Message] = []
        if answers:
            messages += (r for r in genai.results_of(parts[answers[0] :], self._media) if self._is_new(r))
            parts = parts[: answers[0]]  # a hint that was typed while the tools ran
        attachments = genai.attachments_of(parts, self._media)
        return [*messages, *user_messages(parts, attachments, "agent" if self._is_subagent else "user")]

    def _is_new(self, result: ToolResult) -> bool:
        """A result is logged with its call, and again as it is sent to the model."""
        return result.call_id not in self._answered if result.call_id else not self._recorded

    def _response(self, entry: Entry, parts: list[Part]) -> list[Message]:
        response = genai.response_of(parts, self._media)
        response.model, response.group = entry.model, entry.id
        response.reasoning = "\n\n".join(filter(None, map(_thought, entry.thoughts or ()))) or response.reasoning
        if counts := entry.tokens:
            response.usage = usage_of(
                counts.input, counts.cached, counts.output, counts.thoughts, counts.tool, counts.total
            )
        calls = entry.tool_calls or []
        if calls:
            response.calls = [_call(call) for call in calls]
        elif not response.calls and (restated := self._history.restated.get(entry.id or "")):
            unrecorded = (p for p in restated if p.function_call and p.function_call.id not in self._recorded)
            response.calls = genai.response_of(list(unrecorded), self._media).calls
        self._join_if_continued(response)
        return [response, *filter(None, map(self._result, calls))]

    def _join_if_continued(self, response: Response) -> None:
        """After a notice, the harness logs a response's calls in a message of their own."""
        earlier = self._open
        known = {call.id for call in earlier.calls or ()} if earlier else set()
        is_bare = response.calls and not (response.usage or response.text or response.reasoning)
        if earlier and is_bare and (not known or any(call.id in known for call in response.calls or ())):
            response.group = earlier.group
            response.calls = [call for call in response.calls or () if call.id not in known]
        else:
            self._open = response

    def _result(self, call: Call) -> ToolResult | None:
        results = genai.results_of(parts_of(call.result), self._media)
        # After a resume, each call of a batch can hold the results of all.
        result = next((result for result in results if result.call_id == call.id), results[0] if results else None)
        if result is None:
            if call.status not in ("error", "cancelled"):
                self._answered.discard(call.id)
                return None
            result = ToolResult(call.id, call.result_display if isinstance(call.result_display, str) else None)
        self._answered.add(call.id)
        result.call_id, result.timestamp, result.subagent_id = call.id, call.timestamp, call.agent_id
        genai.apply_outcome(result, call.status, call.result_display)
        if call.agent_id:
            display = call.result_display
            self.agent_types[call.agent_id] = display.agent_name if isinstance(display, Display) else call.name
        return result


def _call(call: Call) -> ToolCall:
    server = re.search(r"\(([^()]+) MCP Server\)$", (call.display_name or "")[-200:])
    return ToolCall(
        call.id, call.name, arguments_of(call.args), call.display_name, mcp_server=server[1] if server else None
    )


def _thought(thought: Thought) -> str:
    return "\n".join(filter(None, (thought.subject and f"**{thought.subject}**", thought.description)))
