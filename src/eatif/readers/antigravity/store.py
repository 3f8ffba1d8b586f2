"""The files of a conversation, under `brain/<id>/` and in `conversations/<id>.db`. A subagent is a conversation too."""

import re
from contextlib import suppress
from pathlib import Path

from eatif.base.errors import InputError
from eatif.base.footprint import is_file, lookup, matching
from eatif.base.json_in import split_records
from eatif.model.transcript import Transcript
from eatif.readers.antigravity.conversation import Conversation
from eatif.readers.antigravity.requests import requests_by_step
from eatif.readers.antigravity.steps import SHORT, steps_in, whole_steps
from eatif.readers.antigravity.tools import subagents_started_by
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.nesting import nest
from eatif.readers.kit.preview import Preview
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.side_files import until_changed
from eatif.readers.kit.values import Camel

_LOGS = ".system_generated/logs"
_CREATED_AT = re.compile(rb'"created_at": ?"(\d{4}-[\d:.TZ+-]{14,30})"')


class _HistoryLine(Camel):
    conversation_id: str | None = None
    workspace: str | None = None


def read_with_subagents(path: Path, reading: Reading) -> Transcript:
    folder = _folder_of(path)
    family = [_read(path, reading, is_subagent=False)]
    seen = {family[0].transcript.session_id}
    for parent in family:  # grows as it goes
        for child_id, call_id in parent.started.items():
            file = folder.parent / child_id / _LOGS / SHORT if folder else None
            if file is None or not is_file(file):
                reading.warn("missing-file", path, None, f"the transcript of subagent {child_id} is not in the store")
            elif child_id not in seen:
                seen.add(child_id)
                family.append(child := _read(file, reading, is_subagent=True))
                child.transcript.parent_session_id = parent.transcript.session_id
                child.transcript.parent_call_id = call_id
    nest(family[0].transcript, (member.transcript for member in family[1:]))
    return family[0].transcript


def previewed(preview: Preview) -> Transcript | None:
    path = preview.log.path
    if parent_log(path):
        return None
    preview.last_time = preview.last_match(_CREATED_AT)
    transcript = Conversation(steps_in(path, preview, optional=False), {}).transcript
    _place(transcript, _folder_of(path))
    return transcript


def parent_log(path: Path) -> Path | None:
    """Whatever else is among a conversation's logs repeats its transcript."""
    folder = _folder_of(path)
    if folder is None:
        return None
    main = folder / _LOGS / SHORT
    if path.absolute() != main:
        return main if is_file(main) else None
    return _started_in(folder.parent, folder.name)


def _folder_of(path: Path) -> Path | None:
    """The conversation's own folder, which is named for its id."""
    return next((folder.parent.parent for folder in path.absolute().parents if folder.match(_LOGS)), None)


def _read(path: Path, reading: Reading, *, is_subagent: bool) -> Conversation:
    folder = _folder_of(path)
    steps = whole_steps(path, reading, optional=is_subagent)
    requests = requests_by_step(folder.parent.parent / "conversations" / f"{folder.name}.db", reading) if folder else {}
    conversation = Conversation(steps, requests, is_subagent=is_subagent)
    _place(conversation.transcript, folder)
    return conversation


def _place(transcript: Transcript, folder: Path | None) -> None:
    """A transcript names neither its conversation nor its workspace."""
    if folder:
        transcript.session_id = folder.name
        transcript.cwd = _workspace(folder.parent.parent / "history.jsonl", folder.name)


@lookup
def _workspace(history: Path, conversation_id: str) -> str | None:
    return _workspaces(history).get(conversation_id) if is_file(history) else None


@until_changed
def _workspaces(history: Path) -> dict[str | None, str]:
    lines = LogFile(history, Reading(), "antigravity").records(_HistoryLine, optional=True)
    return {line.conversation_id: line.workspace for line in lines if line.workspace}


@lookup
def _started_in(brain: Path, conversation_id: str) -> Path | None:
    return _parents(brain).get(conversation_id)


@until_changed
def _parents(brain: Path) -> dict[str, Path]:
    """Only a parent's transcript tells that a conversation is a subagent."""
    parents: dict[str, Path] = {}
    for file in matching(brain, f"*/{_LOGS}/{SHORT}"):
        with suppress(InputError, EOFError):  # reported when that file is read
            if any(b"conversationId" in text for _, text in split_records(file)):
                for step in whole_steps(file, Reading(), optional=True):
                    parents |= dict.fromkeys(subagents_started_by(step), file)
    return parents
