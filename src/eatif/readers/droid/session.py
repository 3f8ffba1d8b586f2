"""A session file, its `.settings.json`, and the sessions of its subagents, which lie beside it."""

from pathlib import Path

from msgspec.structs import astuple

from eatif.base.files import is_inside
from eatif.base.footprint import is_file, lookup, matching
from eatif.model.transcript import (
    Compaction,
    Message,
    Record,
    RecordedTotals,
    Response,
    Retained,
    Spend,
    ToolResult,
    Transcript,
    Usage,
)
from eatif.readers.dialects.anthropic import ApiMessage, Block, blocks_of, response_of
from eatif.readers.droid.prompts import user_messages
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.messages import first_prompt, stamped
from eatif.readers.kit.nesting import nest
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.side_files import side_document, until_changed
from eatif.readers.kit.values import Camel

_HANDOVER = (
    "A previous instance of Droid has summarized the conversation thus far as follows:\n\n<summary>\n{}\n</summary>\n\n"
    "IMPORTANT: This summary was created by a previous instance of Droid. Files referenced in the summary may not be "
    "available until you explicitly view them again."
)


class _Message(ApiMessage, gc=False):
    modelId: str | None = None
    reasoningEffort: str | None = None
    visibility: str | None = None


class _Anchor(Camel):
    """The last message that a summary stands for."""

    id: str | None = None


class _Line(Camel):
    type: str = ""
    id: str | None = None
    timestamp: str | None = None
    message: _Message | None = None
    summary_text: str | None = None
    summary_kind: str | None = None
    system_info_text: str | None = None
    anchor_message: _Anchor | None = None
    reason: str | None = None
    title: str | None = None
    session_title: str | None = None
    cwd: str | None = None
    version: str | int | None = None
    parent: str | None = None
    calling_session_id: str | None = None
    calling_tool_use_id: str | None = None


class _Tokens(Camel):
    """In the order of Usage's fields, and with their meanings."""

    input_tokens: int = 0
    cache_read_tokens: int = 0
    cache_creation_tokens: int = 0
    output_tokens: int = 0
    thinking_tokens: int | None = None


class _Settings(Camel):
    model: str | None = None
    autonomy_mode: str | None = None
    token_usage: _Tokens | None = None


def read_with_subagents(path: Path, reading: Reading) -> Transcript:
    root = _read(LogFile(path, reading, "droid"), optional=False)
    family, seen = [root], {path}
    for member in family:
        files = [file for file in _called_by(path.parent, member.session_id or "") if file not in seen]
        seen.update(files)
        family += (_read(LogFile(file, reading, "droid"), optional=True) for file in files)
    nest(root, family[1:])
    return root


def parent_log(path: Path) -> Path | None:
    caller = _caller(path)
    return _sibling(path, caller) if caller else None


@lookup
def _called_by(folder: Path, session_id: str) -> list[Path]:
    return _subagent_files(folder).get(session_id, [])


@until_changed
def _subagent_files(folder: Path) -> dict[str, list[Path]]:
    """By the calling session."""
    by_caller: dict[str, list[Path]] = {}
    for file in matching(folder, "*.jsonl"):
        if caller := _caller(file):
            by_caller.setdefault(caller, []).append(file)
    return by_caller


def _caller(path: Path) -> str | None:
    header = side_document(path, _Line, Reading())
    return header.calling_session_id if header and header.type == "session_start" else None


def _sibling(path: Path, session_id: str) -> Path | None:
    file = path.parent / f"{session_id}.jsonl"
    return file if file != path and is_inside(file, path.parent) and is_file(file) else None


def _read(file: LogFile, *, optional: bool) -> Transcript:
    transcript = Transcript()
    seen: set[tuple[str, str]] = set()
    for line in file.records(_Line, optional=optional):
        if line.type == "session_start":
            _start(transcript, line)
        elif not line.id or (line.type, line.id) not in seen:
            seen.add((line.type, line.id or ""))
            transcript.messages += stamped(_messages(line, transcript, file), line.timestamp, line.id)
    _apply_settings(transcript, file)
    if not transcript.is_subagent and transcript.parent_session_id:
        _mark_inherited(transcript, _sibling(file.path, transcript.parent_session_id))
    return transcript


def _start(transcript: Transcript, line: _Line) -> None:
    transcript.session_id, transcript.cwd = line.id, line.cwd
    transcript.title = line.session_title if line.session_title not in (None, "New Session") else line.title
    transcript.versions = [str(line.version)] if "." in str(line.version) else []  # a whole number is the format's
    transcript.parent_session_id = line.calling_session_id or line.parent
    transcript.parent_call_id, transcript.is_subagent = line.calling_tool_use_id, bool(line.calling_session_id)


def _messages(line: _Line, transcript: Transcript, file: LogFile) -> list[Message]:
    message = line.message
    if line.type == "compaction_state":
        return [_compaction(line, transcript.messages, file.reading)]
    if line.type != "message" or message is None:
        record = file.context(line.type, "nothing" if line.type in ("todo_state", "agent_turn_outcome") else "anything")
        record.interruption = line.type == "agent_turn_outcome" and line.reason == "cancelled"
        return [record]
    if message.role == "assistant":
        response, results = response_of(message, file.reading.media, file.unknown_block)
        response.message_id, response.model = line.id, message.modelId or message.model
        response.effort = message.reasoningEffort
        return [response, *results]

    blocks = blocks_of(message.content)
    messages: list[Message] = [_result(block, file) for block in blocks if block.type == "tool_result"]
    if others := [block for block in blocks if block.type != "tool_result"]:
        text, attachments = file.content(others)
        if message.visibility in ("llm_only", "user_only") and not attachments:
            return [*messages, Record(f"droid_{message.visibility}", text, role=message.role or "user")]
        messages += user_messages(text, attachments, from_agent=transcript.is_subagent)
    return messages


def _compaction(line: _Line, messages: list[Message], reading: Reading) -> Compaction:
    anchor, first = line.anchor_message and line.anchor_message.id, line.id
    if reading.as_sent and anchor and line.summary_text and line.summary_kind in (None, "llm_summary"):
        for message in reversed(messages):
            if message.uuid == anchor:
                text = _HANDOVER.format(line.summary_text)
                return Compaction("\n".join(filter(None, (text, line.system_info_text))), Retained(first))
            first = message.uuid or first
    return Compaction(line.summary_text, Retained(unknown=True))


def _result(block: Block, file: LogFile) -> ToolResult:
    result = file.result(block)
    if block.is_error is None:  # older versions have no flag
        result.is_error = (result.text or "").startswith("Error:")
    result.interrupted = result.is_error and "cancelled by user" in (result.text or "")[:80]
    return result


def _apply_settings(transcript: Transcript, file: LogFile) -> None:
    path = file.path.with_name(f"{file.path.name.partition('.jsonl')[0]}.settings.json")
    settings = side_document(path, _Settings, file.reading) or _Settings()
    transcript.model = settings.model
    # The settings hold the latest mode, so it is known for the last prompt only.
    if prompt := first_prompt(reversed(transcript.messages)):
        prompt.permission_mode = settings.autonomy_mode
    if (tokens := settings.token_usage) and (tokens.input_tokens or tokens.output_tokens):
        usage = Usage(*astuple(tokens))
        models = {m.model for m in transcript.messages if isinstance(m, Response) and m.model}
        spend = Spend(usage, None if len(models) > 1 else next(iter(models), settings.model), summed=True)
        transcript.recorded = RecordedTotals([spend], use="totals", includes_subagents=False)


def _mark_inherited(fork: Transcript, source: Path | None) -> None:
    """A fork copies its source's records with their ids."""
    if source:
        inherited = {line.id for line in LogFile(source, Reading(), "droid").records(_Line, optional=True) if line.id}
        for message in fork.messages:
            message.copied = message.uuid in inherited
