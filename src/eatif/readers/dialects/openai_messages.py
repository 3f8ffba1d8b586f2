"""Messages and whole responses in the forms of OpenAI's Chat Completions and Responses APIs."""

from typing import Any

from msgspec import Struct

from eatif.base.json_out import json_text
from eatif.model.media import Media
from eatif.model.transcript import Message, Prompt, Record, Response, Sampling, SystemPrompt, ToolResult
from eatif.readers.dialects.anthropic import Unknown, joined
from eatif.readers.dialects.content import content_of, is_part
from eatif.readers.dialects.tools import call_of
from eatif.readers.kit.values import object_at, record_kind, text_at

Item = dict[str, Any]

# Tools that OpenAI runs itself, whose item holds the call and its result.
_HOSTED = ("web_search_call", "file_search_call", "code_interpreter_call", "image_generation_call", "mcp_call")


class ChatMessage(Struct, gc=False):
    role: str | None = None
    content: str | list[Any] | None = None
    refusal: str | None = None
    reasoning_content: str | None = None
    reasoning: Any = None
    thinking: Any = None
    tool_calls: list[Item] | None = None
    function_call: Item | None = None
    tool_call_id: str | None = None
    name: str | None = None
    audio: Item | None = None
    images: list[Item] | None = None


class _Logprob(Struct, gc=False):
    logprob: float


class _Logprobs(Struct, gc=False):
    content: list[_Logprob] | None = None


class _Choice(Struct, gc=False):
    message: ChatMessage
    finish_reason: str | None = None
    logprobs: _Logprobs | None = None
    token_ids: list[int] | None = None


class Completion(Struct, gc=False):
    """Of Chat Completions, with the token ids that vLLM adds."""

    choices: list[_Choice]
    id: str | None = None
    model: str | None = None
    prompt_token_ids: list[int] | None = None


class Output(Struct, gc=False):
    """Of the Responses API."""

    output: list[Item]
    id: str | None = None
    model: str | None = None
    status: str | None = None
    incomplete_details: Item | None = None
    error: Item | None = None
    reasoning: Item | None = None


def chat_messages(message: ChatMessage, media: Media, unknown: Unknown) -> list[Message]:
    """Of a message in any role."""
    if message.role in ("assistant", None):
        return [chat_response(message, media, unknown)]
    text, attachments = content_of(message.content, media, unknown)
    if message.role in ("tool", "function"):
        return [ToolResult(message.tool_call_id or "", text, attachments=attachments)]
    return [SystemPrompt(text) if message.role in ("system", "developer") else Prompt(text, attachments=attachments)]


def chat_response(message: ChatMessage, media: Media, unknown: Unknown) -> Response:
    content = message.content if isinstance(message.content, list) else [message.content]
    parts = [*content, message.refusal, text_at(message.audio, "transcript"), *(message.images or ())]
    text, attachments = content_of(list(filter(None, parts)), media, unknown)
    thoughts = (message.reasoning_content, message.reasoning, message.thinking)
    reasoning = next((thought for thought in thoughts if thought and isinstance(thought, str)), None)
    calls = [call_of(call) for call in (*(message.tool_calls or ()), message.function_call) if call]
    return Response(text, reasoning, calls or None, attachments=attachments)


def completion_messages(completion: Completion, media: Media, unknown: Unknown) -> list[Message]:
    """The first choice is the response."""
    choice, *others = completion.choices or [_Choice(ChatMessage())]
    response = chat_response(choice.message, media, unknown)
    response.model, response.message_id, response.stop_reason = completion.model, completion.id, choice.finish_reason
    logprobs = [token.logprob for token in (choice.logprobs and choice.logprobs.content) or ()]
    if logprobs or choice.token_ids or completion.prompt_token_ids:
        response.sampling = Sampling(completion.prompt_token_ids, choice.token_ids, logprobs or None)
    if others:
        unknown("further choices")
    return [response]


def output_messages(whole: Output, media: Media, unknown: Unknown) -> list[Message]:
    response = Response(model=whole.model, message_id=whole.id, effort=text_at(whole.reasoning, "effort"))
    response.stop_reason = text_at(whole.incomplete_details, "reason") or whole.status
    messages = [response, *add_items(response, whole.output, media, unknown)]
    return [*messages, Record("openai_error", json_text(whole.error), "anything")] if whole.error else messages


def add_items(response: Response, items: list[Item], media: Media, unknown: Unknown) -> list[Message]:
    """Add a model's output items to its response. Returns the others: results, and records of what is neither."""
    others: list[Message] = []
    for item in items:
        kind = text_at(item, "type") or ""
        if kind == "message":
            _add_message(response, item, media, unknown)
        elif kind == "reasoning":
            thoughts, _ = content_of(item.get("summary") or item.get("content"), media, unknown)
            response.reasoning = joined(response.reasoning, thoughts) or None
        elif kind.endswith("_output"):
            others.append(item_result(item, media, unknown))
        elif kind.endswith("_call") or kind == "program":
            response.calls = response.calls or []
            response.calls.append(call_of(item))
            if kind in _HOSTED:
                others.append(item_result(item, media, unknown))
        else:
            fields = {key: value for key, value in item.items() if key not in ("type", "encrypted_content")}
            others.append(Record(record_kind("openai", kind), json_text(fields), "anything"))
    return others


def item_result(item: Item, media: Media, unknown: Unknown) -> ToolResult:
    result = ToolResult(text_at(item, "call_id") or text_at(item, "id") or "")
    result.is_error = bool(item.get("error")) or item.get("status") == "failed"
    keys = ("error", "output", "outputs", "result", "results", "tools")
    body = next((item[key] for key in keys if item.get(key) is not None), None)
    if item.get("type") == "image_generation_call" and isinstance(body, str) and not result.is_error:
        result.attachments = [media.attach(body)]
    elif is_part(body) or (isinstance(body, list) and all(map(is_part, body))):
        result.text, result.attachments = content_of(body, media, unknown)
    elif body is not None:
        result.text = json_text(body)
    return result


def _add_message(response: Response, item: Item, media: Media, unknown: Unknown) -> None:
    content = item.get("content")
    text, attachments = content_of(content, media, unknown)
    response.text = joined(response.text, text)
    response.attachments = [*(response.attachments or ()), *(attachments or ())] or None
    for part in content if isinstance(content, list) else ():
        if isinstance(tokens := object_at(part).get("logprobs"), list) and tokens:
            numbers = [n for token in tokens if isinstance(n := object_at(token).get("logprob"), int | float)]
            response.sampling = sampling = response.sampling or Sampling()
            sampling.logprobs = [*(sampling.logprobs or ()), *numbers]
