"""Lists of messages in a provider's form, bare or under `messages`: one conversation to a file, or to a line."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from eatif.base.documents import Document, may_be_lines
from eatif.base.errors import InputError
from eatif.base.json_in import parse
from eatif.formats.contracts import Source
from eatif.model.media import IMAGE_SUFFIXES, read_beside
from eatif.model.transcript import Attachment, Message, Response, ToolResult, Transcript, Usage
from eatif.readers.detect import digest_of
from eatif.readers.dialects.frameworks import LANGCHAIN_TYPES
from eatif.readers.dialects.messages import is_message, is_part_of_response, last_response, messages_of
from eatif.readers.dialects.provider_usage import add_usage
from eatif.readers.dialects.tools import definitions_of
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.values import count_of, object_at, text_at

_KEY = "messages"
_LISTS = ("messages", "input")
_SYSTEM_PROMPTS = ("system", "instructions")
_TOOLS = ("tools", "functions")
_READ = frozenset((*_LISTS, *_SYSTEM_PROMPTS, *_TOOLS, "model", "session_id", "eatif"))
_SAMPLED = 8


def _listed(document: object) -> list[Any] | None:
    """The messages of a document that is a whole conversation."""
    places = map(document.get, _LISTS) if isinstance(document, dict) else [document]
    return next((place for place in places if isinstance(place, list)), None)


def _recognises(log: Log) -> bool:
    if log.first:
        opening = _listed(log.first) or log.head
    elif re.match(rb"\s*\[\s*\{", log.start):
        opening = _listed(_parsed(next(log.documents()))) or ()
    else:
        return False
    sample = list(islice(opening, _SAMPLED))
    messages = [item for item in sample if is_message(item) or _is_frameworks(item)]
    # What a harness prints may have this form too, and has only the agent's side.
    is_whole = opening is not log.head or any(map(_is_prompt, map(_unwrapped, messages)))
    return is_whole and 2 * len(messages) > len(sample)


def _is_prompt(data: dict[str, Any]) -> bool:
    speaker = data.get("role") or data.get("kind") or data.get("type")
    return speaker in ("user", "system", "developer", "human", "request")


def _unwrapped(data: dict[str, Any]) -> dict[str, Any]:
    """LangChain's `dumpd` and `messages_to_dict` hold a message one level down."""
    if "lc" in data:
        return object_at(data, "kwargs") or data
    return object_at(data, "data") | {"type": data["type"]} if data.keys() == {"type", "data"} else data


def _is_frameworks(item: object) -> bool:
    """Whether it is a message of LangChain or of Pydantic AI."""
    data = _unwrapped(item) if isinstance(item, dict) else {}
    if "parts" in data:
        return data.get("kind") in ("request", "response")
    return (
        text_at(data, "type") in LANGCHAIN_TYPES
        and "content" in data
        and (data is not item or "additional_kwargs" in data)
    )


def _has_lines(log: Log) -> bool:
    head = list(islice(log.documents(), _SAMPLED)) if may_be_lines(log.start, str(log.path)) else []
    return len(head) > 1 and any(_listed(_parsed(document)) for document in head)


def _parsed(document: Document) -> object:
    """Its data, or the error that stands for it."""
    try:
        return parse(document.content) if isinstance(document.content, bytes) else document.content
    except ValueError as error:
        return error


def _read(log: Log, reading: Reading) -> Transcript:
    file = LogFile(log.path, reading, _KEY)
    records = [(document.line, _parsed(document)) for document in log.documents()]
    line, whole = records[0]
    fields: dict[str, Any] = {}
    if len(records) == 1 and not is_message(whole):
        if (listed := _listed(whole)) is None:
            reason = f"not JSON: {whole}" if isinstance(whole, ValueError) else "holds no list of messages"
            raise InputError(reason, log.path, line)
        if listed and _listed(listed[0]):
            raise InputError("holds an array of conversations; put each on a line of its own", log.path, line)
        fields = whole if isinstance(whole, dict) else {}
        system = [{"role": "system", "content": fields[key]} for key in _SYSTEM_PROMPTS if fields.get(key)]
        records = [(line, item) for item in (*system, *listed)]
    transcript = Transcript(harness=_KEY, form=_KEY, model=text_at(fields, "model"))
    transcript.messages = list(_messages(records, file))
    transcript.tool_definitions = list(_definitions(fields, file))
    transcript.extra = {key: value for key, value in fields.items() if key not in _READ and value is not None}
    if text_at(fields, "task"):
        transcript.extra.setdefault("task_path", transcript.extra.pop("task"))
    transcript.session_id = text_at(fields, "session_id") or f"{_KEY}-{digest_of(transcript)}"
    return transcript


def _messages(records: list[tuple[int | None, object]], file: LogFile) -> Iterator[Message]:
    last: Message | None = None
    for number, (file.line, data) in enumerate(records, 1):
        try:
            if not isinstance(data, dict):
                raise InputError("not JSON" if isinstance(data, ValueError) else "not an object")
            messages = _messages_in(data := _unwrapped(data), file)
        except InputError as error:
            file.warn("wrong-shape", f"message {number}: {error.reason}; skipped")
            continue
        for message in messages:
            message.timestamp = text_at(data, "timestamp")
            if isinstance(message, Response):
                earlier = last if isinstance(last, Response) and is_part_of_response(data, last) else None
                message.group, message.copied = earlier.group if earlier else number, data.get("weight") == 0
            attach_files(message, file.path.parent, file.reading)
            last = message
        yield from messages


def _messages_in(data: dict[str, Any], file: LogFile) -> list[Message]:
    from eatif.formats.otel.parts import in_parts

    if (translated := in_parts(data)) is not data:
        from eatif.formats.otel.messages import Translator

        messages = Translator(file.reading.media, file.unknown_block).messages([translated])
        if response := last_response(messages):
            response.model = text_at(data, "model")
            if data.get("usage"):
                add_usage(response, data["usage"])
    else:
        messages = messages_of(data, file.reading.media, file.unknown_block)
        if data.get("role") in ("tool", "function") or data.get("type") == "function_call_output":
            for result in (message for message in messages if isinstance(message, ToolResult)):
                result.outcome_unknown = not result.is_error  # OpenAI's forms cannot mark a failure
    if (usage := object_at(data, "metadata", "usage")) and (response := last_response(messages)):
        response.usage = _bedrock_usage(usage)
    return messages


def _bedrock_usage(usage: dict[str, Any]) -> Usage | None:
    """As Strands keeps it. Its input holds the cache's tokens with some providers, and its total with all."""
    keys = ("totalTokens", "outputTokens", "cacheReadInputTokens", "cacheWriteInputTokens")
    total, output, read, written = (count_of(usage.get(key)) or 0 for key in keys)
    fresh = total - output - read - written
    return Usage(fresh if fresh >= 0 else max(total - output, 0), read, written, output) if total else None


def attach_files(message: Message, folder: Path, reading: Reading) -> None:
    """Reads the images that are given as paths from the file's folder."""
    if attachments := getattr(message, "attachments", None):
        attachments[:] = (_with_its_file(item, folder, reading) for item in attachments)


def _with_its_file(attachment: Attachment, folder: Path, reading: Reading) -> Attachment:
    is_path = attachment.size is None and attachment.media_type in IMAGE_SUFFIXES
    data = read_beside(folder, attachment.name) if is_path and attachment.name else None
    return reading.media.attach(data, attachment.media_type) if data else attachment


def _definitions(fields: dict[str, Any], file: LogFile) -> Iterator[dict[str, Any]]:
    for given in filter(None, map(fields.get, _TOOLS)):
        tools = _parsed(Document(given.encode(errors="replace"))) if isinstance(given, str) else given
        for tool in tools if isinstance(tools, list) else [None]:
            if isinstance(tool, dict):
                yield from definitions_of(tool)
            else:
                file.warn("wrong-shape", "a tool definition is not an object in a list; skipped")


SOURCE = Source(
    key=_KEY,
    label="a list of messages",
    recognises=_recognises,
    read=_read,
    has_lines=_has_lines,
)
