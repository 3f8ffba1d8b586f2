"""The events of OpenHands' SDK and CLI, each with a `kind`. They hold no usage."""

from typing import Any

from msgspec import Struct, field

from eatif.base.json_out import json_text
from eatif.model.transcript import (
    Attachment,
    Compaction,
    Message,
    Prompt,
    Quotes,
    Record,
    Response,
    Retained,
    SystemPrompt,
    ToolCall,
    ToolResult,
    Transcript,
    Usage,
)
from eatif.readers.dialects.anthropic import Block
from eatif.readers.dialects.openai import split_prompt
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.messages import stamped
from eatif.readers.kit.values import arguments_of, function_definition

# These restate other events, as state, as a stream, as token ids or as a request.
_DUPLICATES = ("ConversationStateUpdateEvent", "StreamingDeltaEvent", "TokenEvent", "LLMCompletionLogEvent")
_INTERRUPTIONS = ("PauseEvent", "InterruptEvent")
_QUOTES: dict[str, Quotes] = {
    "ConversationErrorEvent": "nothing",
    "CondensationRequest": "nothing",
    "HookExecutionEvent": "tool_output",
}


class Tokens(Struct, gc=False):
    model: str | None = None
    response_id: str | None = None
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    cache_read_tokens: int | None = None
    cache_write_tokens: int | None = None
    reasoning_tokens: int | None = None

    def split(self) -> Usage:
        cached = (self.cache_read_tokens, self.cache_write_tokens)
        return split_prompt(self.prompt_tokens, self.completion_tokens, *cached, self.reasoning_tokens)


class Metrics(Struct):
    model_name: str | None = None
    accumulated_cost: float | None = None
    accumulated_token_usage: Tokens | None = None
    token_usages: list[Tokens] = []

    def usage(self) -> Usage:
        return (self.accumulated_token_usage or Tokens()).split()


class Call(Struct, gc=False):
    """Flat, or with the name and the arguments under `function`."""

    id: str = ""
    name: str = ""
    arguments: Any = None
    function: "Call | None" = None

    def as_call(self) -> ToolCall:
        inner = self.function or self
        return ToolCall(self.id, inner.name, arguments_of(inner.arguments))


class _Part(Block, gc=False):
    image_urls: list[str] | None = None


_Content = str | list[_Part | str] | _Part | None


class _ReasoningItem(Struct, gc=False):
    summary: list[str] | None = None
    content: list[str] | None = None


class _Thinking(Struct, gc=False):
    reasoning_content: str | None = None
    thinking_blocks: list[Block] | None = None
    responses_reasoning_item: _ReasoningItem | None = None

    def reasoning(self) -> str | None:
        item = self.responses_reasoning_item or _ReasoningItem()
        blocks = [block.thinking for block in self.thinking_blocks or () if block.thinking]
        return self.reasoning_content or "\n\n".join(blocks or item.content or item.summary or ()) or None


class _LlmMessage(_Thinking, gc=False):
    role: str | None = None
    content: _Content = None


class _Observation(Struct, gc=False):
    content: _Content = None
    output: Any = None
    stdout: Any = None
    result: Any = None
    error: Any = None
    is_error: bool | None = None
    exit_code: int | None = None
    screenshot_data: str | None = None


class _Tool(Struct, gc=False):
    name: str | None = None
    title: str | None = None
    description: str | None = None
    parameters: Any = None
    inputSchema: Any = None
    function: "_Tool | None" = None
    mcp_tool: "_Tool | None" = None

    def definition(self) -> dict[str, Any]:
        tool = self.function or self.mcp_tool or self
        return function_definition(tool.name or tool.title or "", tool.description, tool.parameters or tool.inputSchema)


class Event(_Thinking, gc=False):
    kind: str = ""
    type: str = ""
    id: str | None = None
    parent_id: str | None = None
    timestamp: str | None = None
    source: str | None = None
    forgotten_event_ids: list[str] | None = None
    system_prompt: _Content = None
    dynamic_context: _Content = None
    tools: list[_Tool] | None = None
    llm_message: _LlmMessage = field(default_factory=_LlmMessage)
    extended_content: _Content = None
    llm_response_id: str | None = None
    thought: _Content = None
    summary: str | None = None
    action: Any = None
    tool_name: str | None = None
    tool_call_id: str | None = None
    tool_call: Call | None = None
    observation: _Observation | str | None = None
    error: str | None = None
    rejection_reason: str | None = None
    title: str | None = None
    tool_kind: str | None = None
    status: str | None = None
    raw_input: Any = None
    raw_output: Any = None
    is_error: bool | None = None


class SdkReader:
    def __init__(self, *, is_subagent: bool) -> None:
        self.transcript = Transcript(is_subagent=is_subagent)
        self.response_ids: list[tuple[str | None, Response]] = []
        """The first part of each response, with the id under which the state has its usage."""
        self.rewound: list[Message] = []
        self._ends: dict[str | None, int] = {}
        """For each event on the live branch, how many messages there were after it."""
        self._seen: set[str | None] = set()
        self._last_prompt = -1
        self._cut: str | None = None
        self._used_ids: set[str | None] = set()
        self._open: Response | None = None
        self._external_calls: dict[str, ToolCall] = {}

    def add(self, event: Event, file: LogFile) -> None:
        if event.id and event.id in self._seen:
            return
        self._seen.add(event.id)
        kept, messages = self.transcript.messages, self._messages(event, file)
        for message in messages:
            if isinstance(message, Prompt):
                self._branch(event.parent_id)
                self._last_prompt = len(kept)
            if not isinstance(message, Record):
                self._open = message if isinstance(message, Response) else None
        kept += stamped(messages, event.timestamp, event.id)
        self._ends[event.id] = len(kept)

    def _retained(self, event: Event) -> Retained:
        """A condensation forgets a stretch of events in the middle."""
        if not (
            forgotten := sorted(self._ends.keys() & set(event.forgotten_event_ids or ()), key=self._ends.__getitem__)
        ):
            return Retained(unknown=True)
        self._cut = self._cut or forgotten[0]
        after = self.transcript.messages[self._ends[forgotten[-1]] :]
        return Retained(after[0].uuid if after else None, self._cut)

    def _branch(self, parent_id: str | None) -> None:
        """A prompt whose parent lies before an earlier prompt takes that one's place."""
        kept, end = self.transcript.messages, self._ends.get(parent_id) if parent_id else None
        if end is None or end > self._last_prompt:
            return
        self.rewound += kept[end:]
        kept[end:] = [Record("openhands_rewind", "The turns that followed here were rewound.", "nothing")]
        while self._ends and next(reversed(self._ends.values())) > end:
            self._ends.popitem()

    def _messages(self, event: Event, file: LogFile) -> list[Message]:
        kind, call_id = event.kind or event.type, event.tool_call_id or ""
        match kind:
            case "SystemPromptEvent":
                self.transcript.tool_definitions = [tool.definition() for tool in event.tools or ()]
                texts = (_content(part, file)[0] for part in (event.system_prompt, event.dynamic_context))
                return [SystemPrompt("\n\n".join(filter(None, texts)))]
            case "MessageEvent":
                return self._message(event, file)
            case "ActionEvent":
                response = Response(_content(event.thought, file)[0], event.reasoning(), [_call(event)])
                return [self._identified(response, event)]
            case "ObservationEvent":
                return [_result(call_id, event.observation, file), *_extension(event, file)]
            case "UserRejectObservation":
                return [ToolResult(call_id, event.rejection_reason, is_error=True)]
            case "AgentErrorEvent" if call_id:
                return [ToolResult(call_id, event.error, is_error=True)]
            case "Condensation" | "CondensationSummaryEvent":
                return [Compaction(event.summary, self._retained(event))]
            case "ACPToolCallEvent":
                return self._external_call(call_id, event)
        if kind in _DUPLICATES:
            return []
        record = file.context(kind.removesuffix("Event"), _QUOTES.get(kind, "anything"))
        record.interruption = kind in _INTERRUPTIONS
        return [record]

    def _message(self, event: Event, file: LogFile) -> list[Message]:
        message = event.llm_message
        text, attachments = _content(message.content, file)
        if message.role == "assistant" or (message.role is None and event.source == "agent"):
            return [self._identified(Response(text, message.reasoning(), attachments=attachments), event)]
        if message.role == "system":
            return [SystemPrompt(text)]
        is_subagent = self.transcript.is_subagent
        is_human = event.source in ("user", None) and not is_subagent
        return [Prompt(text, is_human, "agent" if is_subagent else "user", attachments), *_extension(event, file)]

    def _identified(self, response: Response, event: Event) -> Response:
        """A response's actions are written in a row. An id that comes again later is a scripted server's."""
        identity, previous = event.llm_response_id, self._open
        if identity and previous and self.response_ids[-1][0] == identity:
            response.message_id, response.group = previous.message_id, previous.group
            return response
        response.message_id = None if identity in self._used_ids else identity
        response.group = len(self.response_ids)
        self._used_ids.add(identity)
        self.response_ids.append((identity, response))
        return response

    def _external_call(self, call_id: str, event: Event) -> list[Message]:
        """A call of another agent that OpenHands drives over ACP. The event comes again as its status changes."""
        messages: list[Message] = []
        call = self._external_calls.get(call_id)
        if call is None:
            call = self._external_calls[call_id] = ToolCall(call_id, event.tool_kind or "", {})
            messages.append(self._identified(Response(calls=[call]), event))
        call.title, call.arguments = event.title, arguments_of(event.raw_input) or call.arguments
        if event.status in ("completed", "failed"):
            text = None if event.raw_output is None else json_text(event.raw_output)
            messages.append(ToolResult(call_id, text, bool(event.is_error) or event.status == "failed"))
        return messages


def _call(event: Event) -> ToolCall:
    call = event.tool_call.as_call() if event.tool_call else ToolCall("", "", arguments_of(event.action))
    if event.tool_call is None:
        call.arguments.pop("kind", None)
    call.id, call.name, call.title = event.tool_call_id or call.id, event.tool_name or call.name, event.summary
    return call


def _result(call_id: str, observation: _Observation | str | None, file: LogFile) -> ToolResult:
    if not isinstance(observation, _Observation):
        return ToolResult(call_id, observation)
    text, attachments = _content(observation.content, file)
    older = (observation.output, observation.stdout, observation.result, observation.error)
    text = text or next((json_text(value) for value in older if value and value is not True), "")
    if observation.screenshot_data:
        attachments = [*(attachments or ()), file.reading.media.attach(observation.screenshot_data)]
    failed = observation.is_error or observation.error or (observation.exit_code or 0) > 0  # -1: still running
    return ToolResult(call_id, text, bool(failed), attachments=attachments)


def _extension(event: Event, file: LogFile) -> list[Message]:
    """What a skill or a hook added for the model."""
    text, _ = _content(event.extended_content, file)
    return [Record("openhands_extended_content", text)] if text else []


def _content(content: _Content, file: LogFile) -> tuple[str, list[Attachment] | None]:
    blocks: list[Block | str] = []
    for part in content if isinstance(content, list) else [content] if content else ():
        if isinstance(part, _Part) and part.image_urls is not None:
            blocks += (Block("image", data=url) for url in part.image_urls)
        else:
            blocks.append(part)
    return file.content(blocks)
