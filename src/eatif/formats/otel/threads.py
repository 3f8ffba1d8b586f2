"""One agent's requests and calls as a Transcript, with the history that each span repeats read once."""

from collections import Counter
from itertools import takewhile
from pathlib import Path

from msgspec import Struct

from eatif.formats.messages import attach_files
from eatif.formats.otel.activity import restore_call, restore_commits
from eatif.formats.otel.conventions import inputs_of, is_instruction, is_reply
from eatif.formats.otel.conversations import Thread
from eatif.formats.otel.likeness import likeness, mark_without_id, marks_of
from eatif.formats.otel.messages import Translator, error_text
from eatif.formats.otel.requests import Request
from eatif.formats.otel.spans import Json, Span, from_json, objects
from eatif.formats.otel.totals import totals_from
from eatif.model.transcript import (
    Message,
    Record,
    Response,
    Spend,
    SystemPrompt,
    ToolCall,
    ToolResult,
    Transcript,
)
from eatif.readers.dialects.tools import definitions_of
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.values import add_new, object_at

NO_CONTENT = "Some spans were recorded without their messages."
NO_USAGE = "Some requests have no token counts, so the totals are lower bounds."
NO_CACHE = "Some spans have no cache counts, so their input is priced as if none was cached."


class _Call(Struct, eq=False):
    call: ToolCall
    repeat: int
    """How many earlier calls have its id."""
    has_span: bool = False
    result: ToolResult | None = None
    is_in_history: bool = False


class ThreadReader:
    def __init__(self, path: Path, reading: Reading, response_ids: set[str]) -> None:
        self._path, self._reading, self._response_ids = path, reading, response_ids
        self._translator = Translator(reading.media, self._unknown)
        self._transcript = Transcript(form="otel", harness_label="OpenTelemetry")
        self._messages = self._transcript.messages
        self._line: int | None = None
        self._calls: dict[str, list[_Call]] = {}
        """Those of the latest response that used each id."""
        self._id_uses: Counter[str] = Counter()
        self._latest: list[_Call] = []
        self._response: Response | None = None
        self._is_blank = self._lacks_ids = False
        self._said: set[str] = set()
        self._instructions: list[str] = []
        self._unanswered: list[Json] = []
        """The input of the last request, if that failed."""

    def read(self, thread: Thread, harness: str) -> Transcript:
        transcript, agent = self._transcript, thread.agent
        transcript.harness, transcript.agent_type = harness, thread.name if thread.name != harness else None
        events = [(request.span, request) for request in thread.requests] + [(span, None) for span in thread.tools]
        started: dict[Span | None, _Call] = {}
        for span, request in sorted(events, key=lambda event: event[0].order):
            self._path, self._line = span.path, span.line
            if request is None:
                started[span] = self._add_tool(span)
            else:
                self._add_request(request)
        answered = (r for r in thread.requests if r.span.error is None and not r.span.is_own)
        if {bool(request.counts) for request in answered} == {True, False}:
            transcript.notes.append(NO_USAGE)
            self._reading.warn("usage-lower-bound", self._path, None, NO_USAGE)
        if agent and agent.is_own:
            self._add_own_facts(agent)
        elif agent and agent.error is not None:
            self._messages.append(Record("otel_agent_error", error_text(agent), timestamp=agent.time(agent.end)))
        for message in self._messages:
            attach_files(message, self._path.parent, self._reading)
        for subagent in sorted(thread.subagents, key=lambda child: _opening(child).order):
            child = ThreadReader(self._path, self._reading, self._response_ids).read(subagent, harness)
            child.session_id = child.session_id or _opening(subagent).id
            child.is_subagent = True
            child.parent_call_id = subagent.call_id
            if call := started.get(subagent.tool):
                child.parent_call_id, child.parent_call_repeat = call.call.id, call.repeat
            transcript.subagents.append(child)
        return transcript

    def _add_request(self, request: Request) -> None:
        span, usage, transcript = request.span, request.usage, self._transcript
        role = span.text("eatif.step")
        if role == "off_step" and usage:
            spend = Spend(usage, request.model, None, span.text("eatif.usage.kind"), request.id, span.time(span.end))
            spend.copied = bool(span.first("eatif.copied"))
            transcript.off_step.append(spend)
        if role in ("off_step", "remainder"):
            return
        inputs = inputs_of(span)
        if span.is_own:  # it holds only what is new, and the spans of calls hold their results
            self._messages += self._translator.messages(message for message in inputs if "eatif" in message)
        else:
            self._add_inputs(inputs, span)
            self._add_definitions(span)
        response, results = self._translator.reply(span)
        if span.error is not None:
            self._messages.append(Record("otel_request_error", error_text(span), timestamp=span.time(span.end)))
            if not (request.has_content or (usage and usage.prompt + usage.output)):
                self._unanswered = inputs or self._unanswered
                return
        self._unanswered = []
        if not (span.is_own or (inputs and request.has_content)):
            add_new(transcript.notes, NO_CONTENT)
        if usage and not usage.output_only and usage.cache_unknown:
            add_new(transcript.notes, NO_CACHE)
        response.usage, response.model, response.provider = usage, request.model, request.provider
        response.message_id = None if request.id in self._response_ids else request.id
        self._response_ids.add(request.id or "")
        reasons = from_json(span.first("gen_ai.response.finish_reasons", "llm.finish_reason"))
        reason = reasons[0] if isinstance(reasons, list) and reasons else reasons
        if span.is_own or isinstance(reason, str):
            response.stop_reason = reason if isinstance(reason, str) else None
        response.timestamp, response.copied = span.time(span.end), bool(span.first("eatif.copied"))
        response.scripted = role == "scripted"
        self._add_response(response)
        for result in results:
            self._add_result(result)

    def _add_inputs(self, inputs: list[Json], span: Span) -> None:
        opening = list(takewhile(is_instruction, inputs))
        instructions = [m.text for m in self._translator.messages(opening) if isinstance(m, SystemPrompt)]
        time = span.time(span.start)
        if any(instructions) and instructions != self._instructions:
            self._instructions = instructions
            self._messages += (SystemPrompt(text, timestamp=time) for text in instructions)
        end = len(inputs) - len(list(takewhile(lambda message: not is_reply(message), reversed(inputs))))
        start = end - len(list(takewhile(is_reply, reversed(inputs[:end]))))
        replies = self._translator.messages(inputs[start:end])
        last = next((message for message in replies if isinstance(message, Response)), None)
        previous = self._response
        is_known = bool(last and self._is_known(last))
        adds_content = self._is_blank and not (span.is_cut and is_known)
        if last and previous and (adds_content or (self._lacks_ids and is_known and last.calls)):
            self._fill_in(previous, last)
        elif last and not is_known:
            self._add_history(self._translator.messages(inputs[len(opening) : end]))
        is_stale = span.is_cut and previous and not (last and marks_of(last) & marks_of(previous))
        if self._unanswered and inputs[: len(self._unanswered)] == self._unanswered:
            end = max(end, len(self._unanswered))
        for message in self._translator.messages(inputs[max(end, len(opening)) :]):
            message.timestamp = time
            if isinstance(message, ToolResult):
                self._add_result(message)
            elif not (is_stale and self._is_known(message)):
                self._add_said(message)

    def _fill_in(self, response: Response, echo: Response) -> None:
        """What a response's own span did not hold, from the history of the next."""
        response.text, response.reasoning = response.text or echo.text, response.reasoning or echo.reasoning
        self._is_blank = self._lacks_ids = False
        spanned = list(self._latest)
        for call in echo.calls or ():
            same = max(spanned, key=lambda c: (c.call.id == call.id, *likeness(c.call, call)), default=None)
            if same is None:
                response.calls = [*(response.calls or ()), call]
                self._open(call)
                continue
            spanned.remove(same)
            same.call.id, same.call.arguments = call.id or same.call.id, call.arguments or same.call.arguments
            self._calls[same.call.id] = [same]
            if same.result:
                same.result.call_id = same.call.id
        self._said |= marks_of(response)

    def _add_history(self, history: list[Message]) -> None:
        """What was said before the trace begins, or in spans that it lacks."""
        for message in [message for message in history if not self._is_known(message)]:
            message.copied = True
            if isinstance(message, Response):
                self._add_response(message)
            elif isinstance(message, ToolResult):
                self._add_result(message)
            else:
                self._add_said(message)

    def _is_known(self, message: Message) -> bool:
        if isinstance(message, ToolResult):
            return any(call.result for call in self._calls.get(message.call_id, ()))
        calls = message.calls or () if isinstance(message, Response) else ()
        return not self._said.isdisjoint(marks_of(message) | set(map(mark_without_id, calls)))

    def _add_said(self, message: Message) -> None:
        self._said |= marks_of(message)
        self._messages.append(message)

    def _add_response(self, response: Response) -> None:
        response.group = len(self._messages)
        self._response = response
        self._messages.append(response)
        self._latest, self._is_blank = [], not (response.text or response.reasoning or response.calls)
        self._lacks_ids = not all(call.id for call in response.calls or ())
        self._said |= marks_of(response) | marks_of(Response(response.text))  # a history may leave the calls out
        for call in response.calls or ():
            self._calls.pop(call.id, None)
        for call in response.calls or ():
            self._open(call)

    def _open(self, call: ToolCall) -> _Call:
        call.id = call.id or f"call_{len(self._id_uses) + 1}"
        opened = _Call(call, self._id_uses[call.id])
        self._id_uses[call.id] += 1
        self._calls.setdefault(call.id, []).append(opened)
        self._latest.append(opened)
        return opened

    def _add_result(self, result: ToolResult) -> None:
        """From a request's input. It is what the model saw, so its text stands in place of the tool span's."""
        if result.of_last_step:
            self._messages.append(result)
            return
        # A span may give a call another id than its result has, and then only their order tells.
        calls = self._calls.get(result.call_id) or [c for c in self._latest if not (result.call_id and c.is_in_history)]
        call = next((call for call in calls if not call.is_in_history), None)
        if call is None:
            self._messages += [] if calls else [result]
            return
        call.is_in_history = True
        if call.result is None:
            call.result, result.call_id, result.outcome_unknown = result, call.call.id, not result.is_error
            self._messages.append(result)
            return
        call.result.is_error |= result.is_error
        if result.text is not None or result.attachments:
            call.result.text, call.result.attachments = result.text, result.attachments

    def _add_tool(self, span: Span) -> _Call:
        made = self._translator.call(span)
        free = [call for call in (self._calls.get(made.id, ()) if made.id else self._latest) if not call.has_span]
        if free:
            call = max(free, key=lambda c: likeness(c.call, made))
            call.call.arguments = call.call.arguments or made.arguments
        else:
            if self._response is None:
                self._add_response(Response(scripted=True, timestamp=span.time(span.start)))
            assert self._response
            self._response.calls = self._response.calls or []
            self._response.calls.append(made)
            call = self._open(made)
        call.has_span, call.call.started_at = True, span.time(span.start)
        results = [] if call.result else self._translator.results(span)
        if span.is_own and (facts := object_at(from_json(span.first("eatif.call")))):
            restore_call(facts, call.call, results)
        for result in results:
            call.result, result.call_id, result.timestamp = result, call.call.id, span.time(span.end)
            self._messages.append(result)
        return call

    def _add_definitions(self, span: Span) -> None:
        if not self._transcript.tool_definitions:
            flattened = (from_json(value) for key, value in span.attributes.items() if key.startswith("llm.tools."))
            tools = objects(from_json(span.first("gen_ai.tool.definitions"))) or objects(list(flattened))
            self._transcript.tool_definitions = [definition for tool in tools for definition in definitions_of(tool)]

    def _add_own_facts(self, agent: Span) -> None:
        transcript = self._transcript
        self._messages += self._translator.messages(objects(from_json(agent.first("eatif.closing_messages"))))
        restore_commits(objects(from_json(agent.first("eatif.commits"))), self._messages)
        transcript.harness = agent.agent_name or transcript.harness
        transcript.session_id, transcript.title = agent.text("eatif.session.id"), agent.text("eatif.title")
        transcript.agent_type = agent.text("eatif.agent.type")
        transcript.tool_definitions = objects(from_json(agent.first("gen_ai.tool.definitions")))
        add_new(transcript.versions, agent.text("gen_ai.agent.version"))
        if totals := object_at(from_json(agent.first("eatif.recorded_totals"))):
            transcript.recorded = totals_from(totals)

    def _unknown(self, kind: str) -> None:
        self._reading.warn("unknown-block", self._path, self._line, f'a content block of type "{kind[:60]}"; skipped')


def _opening(thread: Thread) -> Span:
    return thread.agent or thread.tool or thread.requests[0].span
