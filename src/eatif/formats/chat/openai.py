"""Rows in OpenAI's fine-tuning format, which allows no key of our own."""

from collections.abc import Callable

from eatif.base.json_out import json_text, object_chunks
from eatif.formats.chat.rows import Json, Row, encoder_of
from eatif.formats.chat.turns import Turn


def form(row: Row) -> Json:
    messages = [message_of(turn, _arguments_text, _image) for turn in row.turns]
    tools = row.member.agent.tool_definitions
    return {"messages": messages, "tools": tools} if tools else {"messages": messages}


def message_of(turn: Turn, arguments: Callable[[Json], object], image: Callable[[str], Json]) -> Json:
    """Gives a message of Chat Completions. Trainers differ in how they take arguments and images."""
    if turn.role == "tool":
        return {"role": "tool", "tool_call_id": turn.calls[0].tool_call_id, "content": turn.content}
    message: Json = {"role": turn.role, "content": turn.content}
    if isinstance(turn.content, list):
        message["content"] = [
            image(part.source.path) if part.source else {"type": "text", "text": part.text} for part in turn.content
        ]
    if turn.calls:
        message["tool_calls"] = [
            {
                "id": call.tool_call_id,
                "type": "function",
                "function": {"name": call.function_name, "arguments": arguments(call.arguments)},
            }
            for call in turn.calls
        ]
    if turn.role == "assistant" and not turn.is_target:
        message["weight"] = 0
    return message


def _image(url: str) -> Json:
    return {"type": "image_url", "image_url": {"url": url}}


def _arguments_text(arguments: Json) -> str:
    try:
        return json_text(arguments)
    except UnicodeError:  # a lone surrogate, which this slower way writes as an escape
        return b"".join(object_chunks(arguments, indent=None)).decode().rstrip()


ENCODER = encoder_of(form)
