"""`agent-transcripts/<id>/<id>.jsonl`, with `subagents/` beside it. A line has a role and content, and little else."""

from pathlib import Path

from msgspec import Struct

from eatif.base.footprint import matching
from eatif.model.transcript import Message, Prompt, Record, Transcript
from eatif.readers.dialects.anthropic import ApiMessage, blocks_of, response_of
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.messages import calls_in
from eatif.readers.kit.nesting import describe_subagent, link_by_task, nest
from eatif.readers.kit.reading import Reading

_HIDDEN_REASONING = "[REDACTED]"


class Line(Struct, gc=False):
    role: str | None = None
    message: ApiMessage | None = None
    model: str | None = None
    type: str = ""
    status: str | None = None


def read_with_subagents(path: Path, reading: Reading) -> Transcript:
    folder = path.absolute().parent
    root = _read_file(path, reading, is_subagent=folder.name == "subagents")
    if root.is_subagent:
        root.parent_session_id = folder.parent.name
        return root
    files = matching(folder, "subagents/*.jsonl")
    runs = [_read_file(file, reading, is_subagent=True, optional=True) for file in files]
    link_by_task(root, runs, lambda call: [call.arguments.get("prompt")])
    arguments = {call.id: call.arguments for call in calls_in(root.messages)}
    for run in runs:
        describe_subagent(run, arguments.get(run.parent_call_id or "", {}))
    # In a folder that is not the conversation's own, only the prompt tells whose a subagent is.
    nest(root, (run for run in runs if run.parent_call_id or folder.name == root.session_id))
    return root


def _read_file(path: Path, reading: Reading, *, is_subagent: bool, optional: bool = False) -> Transcript:
    transcript = Transcript(form="transcript", session_id=path.name.partition(".jsonl")[0], is_subagent=is_subagent)
    file = LogFile(path, reading, "cursor")
    for line in file.records(Line, optional=optional):
        if line.role == "assistant" and line.message:
            transcript.messages += _response(line, line.message, len(transcript.messages), file)
        elif line.role == "user" and line.message:
            transcript.messages += _user(line.message, is_subagent, file)
        else:
            record = file.context(line.type, "tool_output" if line.type == "turn_ended" else "anything")
            record.interruption = line.status == "aborted"
            transcript.messages.append(record)
    return transcript


def _response(line: Line, message: ApiMessage, turn: int, file: LogFile) -> list[Message]:
    blocks = blocks_of(message.content)
    for position, block in enumerate(blocks):
        if block.type in ("tool_use", "tool_call", "tool-call"):
            block.type, block.id = "tool_use", block.id or f"call_{turn}_{position}"
        elif block.text is not None:
            block.type, block.text = "text", block.text.removesuffix(_HIDDEN_REASONING).rstrip()
    response, results = response_of(ApiMessage(content=list(blocks)), file.reading.media, file.unknown_block)
    response.model, response.group = line.model or message.model, turn
    return [response, *results]


def _user(message: ApiMessage, is_subagent: bool, file: LogFile) -> list[Message]:
    results, text, attachments = file.user_content(message.content)
    messages: list[Message] = list(results)
    before, _, rest = text.partition("<user_query>")
    query, closed, after = rest.rpartition("</user_query>")
    if closed:
        text = query.strip()
        if context := f"{before}\n{after}".strip():
            messages.append(Record("cursor_prompt_context", context, role="user"))
    if text or attachments:
        messages.append(Prompt(text, not is_subagent, "agent" if is_subagent else "user", attachments))
    return messages
