"""The sessions of one folder. A subagent or a fork is a session whose metadata names a parent."""

import re
from collections.abc import Container
from pathlib import Path

from eatif.base.files import is_inside
from eatif.base.footprint import is_file, lookup, matching
from eatif.model.transcript import ToolCall, Transcript
from eatif.readers.kiro_cli.entries import messages_in
from eatif.readers.kiro_cli.metadata import Metadata, describe, metadata_of
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.nesting import in_order_of_start, link_by_task, nest
from eatif.readers.kit.preview import Preview
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.side_files import until_changed
from eatif.readers.kit.values import text_at


def read_with_subagents(path: Path, reading: Reading) -> Transcript:
    metadata = metadata_of(path, reading)
    family = [_read(path, metadata, reading, optional=False, inherited=_inherited_ids(path, metadata, reading))]
    seen = {path}
    for parent in family:  # grows as it goes
        files = _started_by(path.parent, parent.session_id) if parent.session_id else []
        runs = in_order_of_start(
            _read(file, metadata_of(file, reading), reading, optional=True) for file in files if file not in seen
        )
        seen.update(files)
        link_by_task(parent, runs, _tasks_of)
        family += runs
    nest(family[0], family[1:])
    return family[0]


def previewed(preview: Preview) -> Transcript:
    metadata = metadata_of(preview.log.path, preview)
    preview.last_time = metadata.updated_at
    return _read(preview.log.path, metadata, preview, optional=False)


def parent_log(path: Path) -> Path | None:
    metadata = metadata_of(path, Reading())
    return _log_of_parent(path, metadata) if metadata.is_subagent else None


def _read(
    path: Path, metadata: Metadata, reading: Reading, *, optional: bool, inherited: Container[str | None] = ()
) -> Transcript:
    file = LogFile(path, reading, "kiro")
    transcript = Transcript(messages=messages_in(file, is_subagent=metadata.is_subagent, optional=optional))
    for message in transcript.messages:
        message.copied |= message.uuid in inherited
    describe(transcript, metadata)
    if transcript.session_id is None and (name := re.match(r"[0-9a-f-]{36}(?=\.jsonl)", path.name)):
        transcript.session_id = name[0]
    return transcript


def _inherited_ids(path: Path, metadata: Metadata, reading: Reading) -> set[str | None]:
    """A rewind makes a fork, which copies its source's entries with their ids."""
    if not metadata.parent_session_id or metadata.is_subagent:
        return set()
    if (source := _log_of_parent(path, metadata)) is None:
        reading.warn("missing-file", path, None, "the session that this one is a fork of is not beside it")
        return set()
    messages = messages_in(LogFile(source, Reading(), "kiro"), is_subagent=False, optional=True)
    return {message.uuid for message in messages if message.uuid}


def _log_of_parent(path: Path, metadata: Metadata) -> Path | None:
    file = path.parent / f"{metadata.parent_session_id}.jsonl"
    return file if file != path and is_inside(file, path.parent) and is_file(file) else None


def _tasks_of(call: ToolCall) -> list[str | None]:
    """A stage's prompt is a template around the task of the whole call."""
    stages, task = call.arguments.get("stages"), text_at(call.arguments, "task") or ""
    templates = (text_at(stage, "prompt_template") for stage in (stages if isinstance(stages, list) else ()))
    return [template.replace("{task}", task) for template in templates if template]


@lookup
def _started_by(folder: Path, session_id: str) -> list[Path]:
    return _subagent_logs(folder).get(session_id, [])


@until_changed
def _subagent_logs(folder: Path) -> dict[str | None, list[Path]]:
    by_parent: dict[str | None, list[Path]] = {}
    for file in matching(folder, "*.jsonl"):
        if (metadata := metadata_of(file, Reading())).is_subagent:
            by_parent.setdefault(metadata.parent_session_id, []).append(file)
    return by_parent
