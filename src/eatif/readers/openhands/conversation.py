"""A conversation's files to a Transcript, whichever generation of events they hold."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from msgspec import Raw, Struct

from eatif.base.files import is_inside
from eatif.base.footprint import is_dir, matching
from eatif.base.json_in import peek
from eatif.model.transcript import ToolCall, Transcript
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.nesting import in_order_of_start, link_by_task
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.side_files import side_document
from eatif.readers.openhands import classic, sdk
from eatif.readers.openhands.layout import STATE, conversation_folder, event_files, main_file
from eatif.readers.openhands.printed import printed_events
from eatif.readers.openhands.state import State, apply_state


class _Generation(Struct, gc=False):
    kind: Any = None
    type: Any = None
    args: Raw = Raw()
    extras: Raw = Raw()


def read_conversation(main: Path, reading: Reading, counted: set[str | None] | None = None) -> Transcript:
    folder, files = conversation_folder(main), event_files(main)
    is_printed = not files and not re.match(rb"\s*\[\s*[{\]]", peek(main))
    older, newer = classic.ClassicReader(), sdk.SdkReader(is_subagent=bool(files) and folder.parent.name == "subagents")
    is_older = None
    for file, generation in _events(files or [main], is_printed, reading):
        if is_older is None and (generation.kind or generation.type or generation.args or generation.extras):
            is_older = not (generation.kind or generation.type)
        if not is_older:
            if event := file.decode(sdk.Event):
                newer.add(event, file)
        elif action := file.decode(classic.Event):
            older.add(action, file)
    if is_older:
        return older.finish()

    transcript = newer.transcript
    transcript.form = "stream" if is_printed else "events"
    counted = set() if counted is None else counted
    if files:
        transcript.subagents = in_order_of_start(
            read_conversation(run, reading, counted) for run in _subagent_files(folder)
        )
        link_by_task(transcript, transcript.subagents, _tasks)
    apply_state(side_document(folder / STATE, State, reading) or State(), newer, counted)
    return transcript


def _events(paths: list[Path], is_printed: bool, reading: Reading) -> Iterator[tuple[LogFile, _Generation]]:
    """The file, with its `text` at each event in turn."""
    for path in paths:
        file = LogFile(path, reading, "openhands")
        if not is_printed:
            yield from ((file, generation) for generation in file.records(_Generation, optional=len(paths) > 1))
            continue
        for text in printed_events(file):
            file.text = text
            yield file, Reading().part(text, _Generation, path, None) or _Generation()


def _subagent_files(folder: Path) -> list[Path]:
    runs = (run for run in matching(folder, "subagents/*") if not run.is_symlink() and is_inside(run, folder))
    return [main for run in runs if is_dir(run) and (main := main_file(run))]


def _tasks(call: ToolCall) -> Iterable[object]:
    tasks = call.arguments.get("tasks")
    return tasks.values() if isinstance(tasks, dict) else [call.arguments.get("prompt")]
