"""The messages of OpenCode 2, restated in the shapes of version 1."""

from typing import Any

from eatif.base.json_out import json_text
from eatif.readers.opencode.records import Details, Entry, File, Info, Model, Part, Shape, Time, Tokens, ToolState


class _Piece(Shape):
    """A file of a prompt, or text or a file in a tool's output."""

    text: str | None = None
    uri: str | None = None
    data: str | None = None
    mime: str | None = None
    name: str | None = None


class _State(Shape):
    status: str = ""
    input: Any = None
    content: tuple[_Piece, ...] = ()
    error: Any = None
    metadata: Details | None = None


class _Content(Shape):
    type: str = ""
    text: str | None = None
    id: str | None = None
    name: str | None = None
    state: _State | None = None
    time: Time | None = None


class SessionMessage(Shape):
    time: Time | None = None
    text: str | None = None
    files: list[_Piece] | None = None
    agent: str | None = None
    model: Model | None = None
    content: tuple[_Content, ...] = ()
    finish: str | None = None
    tokens: Tokens | None = None
    cost: float | None = None
    error: Any = None
    summary: str | None = None
    status: str | None = None
    command: str | None = None
    output: Any = None


def entry_of(message_id: str, kind: str, message: SessionMessage) -> Entry:
    info = Info(message_id, kind, message.time, message.agent, model=message.model, finish=message.finish)
    info.tokens, info.cost, info.error = message.tokens, message.cost, message.error
    if kind == "assistant":
        return Entry(info, list(map(_part, message.content)))
    if kind == "compaction" and message.status != "running":
        info.role, info.summary = "assistant", True
        return Entry(info, [Part(type="text", text=message.summary)])
    if kind in ("user", "synthetic", "skill"):
        info.role = "user"
        files = (Part(file.mime, file.filename, file.url, "file") for file in map(_file, message.files or ()))
        return Entry(info, [Part(type="text", text=message.text, synthetic=kind != "user"), *files])
    said = (message.text, message.command, message.output, message.agent, message.model and message.model.id)
    return Entry(info, [Part(type="text", text=json_text(value)) for value in said if value])


def _part(content: _Content) -> Part:
    if content.type != "tool":
        return Part(type=content.type, text=content.text)
    state, time = content.state or _State(), content.time or Time()
    outcome = ToolState(
        state.status,
        state.input,
        output="\n".join(piece.text for piece in state.content if piece.text),
        error=state.error,
        metadata=state.metadata,
        attachments=[_file(piece) for piece in state.content if piece.uri or piece.data],
        time=Time(start=time.created, end=time.completed),
    )
    return Part(type="tool", tool=content.name, callID=content.id, state=outcome)


def _file(piece: _Piece) -> File:
    return File(piece.mime, piece.name, f"data:;base64,{piece.data}" if piece.data else piece.uri)
