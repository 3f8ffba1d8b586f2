"""A spawn's result names a session key, and `agents/<agent>/sessions/sessions.json` gives that key's file."""

import os
import re
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from eatif.base.errors import InputError
from eatif.base.files import is_inside
from eatif.base.footprint import is_file, lookup
from eatif.model.transcript import Transcript
from eatif.readers.kit.messages import first_prompt
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.side_files import until_changed
from eatif.readers.kit.values import Camel
from eatif.readers.openclaw.entries import SUBAGENT_MARK, OpenClawEntries
from eatif.readers.pi.session import read_session


class _Row(Camel):
    session_id: str = ""
    spawned_by: str | None = None
    label: str | None = None


class _Index(Struct):
    rows: dict[str, _Row]
    keys: dict[str, str]
    """By session id."""


def read_with_subagents(path: Path, reading: Reading) -> Transcript:
    root, spawned = _read(path, reading)
    seen = {os.path.realpath(path)}
    parents = [(root, spawned)]
    for parent, spawned in parents:
        for key, call_id in spawned.items():
            file = _file_of(key, path)
            if file is None:
                reading.warn("missing-file", path, None, f"the session of subagent {key[:100]} is not in the store")
            elif os.path.realpath(file) not in seen:
                seen.add(os.path.realpath(file))
                try:
                    child, started = _read(file, reading)
                except InputError as error:
                    reading.unreadable(file, error)
                    continue
                child.is_subagent, child.parent_call_id = True, call_id
                parent.subagents.append(child)
                parents.append((child, started))
    return root


def spawner_of(path: Path) -> Path | None:
    """The parent's key may have moved on to a new session, which knows nothing of this one."""
    index = _index(path.parent)
    key = index.keys.get(path.name.removesuffix(".jsonl"))
    parent = _file_of(index.rows[key].spawned_by or "", path) if key else None
    if parent is None or parent.samefile(path):
        return None
    return parent if key in _spawned_keys(parent) else None


def _read(path: Path, reading: Reading) -> tuple[Transcript, dict[str, str]]:
    entries = OpenClawEntries(path, reading)
    transcript = read_session(entries)
    if row := _row_of_session(path.parent, transcript.session_id or ""):
        transcript.title = transcript.title or row.label
        transcript.is_subagent = bool(row.spawned_by)
    elif prompt := first_prompt(transcript.messages):  # an archived session has no row
        transcript.is_subagent = SUBAGENT_MARK in prompt.text[:100]
    return transcript, entries.spawned


def _file_of(key: str, beside: Path) -> Path | None:
    own = beside.absolute().parent
    agent = re.match(r"agent:([\w-]+):", key)
    in_store = agent and own.name == "sessions" and own.parent.parent.name == "agents"
    folder = own.parent.parent / agent[1] / "sessions" if agent and in_store else own
    row = _row_of_key(folder, key)
    file = folder / f"{row.session_id}.jsonl" if row else None
    return file if file and is_inside(file, own.parent.parent if in_store else own) and is_file(file) else None


@lookup
def _row_of_key(folder: Path, key: str) -> _Row | None:
    return _index(folder).rows.get(key)


@lookup
def _row_of_session(folder: Path, session_id: str) -> _Row | None:
    index = _index(folder)
    return index.rows.get(index.keys.get(session_id, ""))


def _index(folder: Path) -> _Index:
    path = folder / "sessions.json"
    with suppress(OSError):
        if is_file(path):
            return _read_index(path)
    return _Index({}, {})


@until_changed
def _read_index(path: Path) -> _Index:
    rows = Reading().document(path, dict[str, _Row]) or {}
    return _Index(rows, {row.session_id: key for key, row in rows.items()})


@until_changed
def _spawned_keys(path: Path) -> frozenset[str]:
    try:
        return frozenset(_read(path, Reading())[1])
    except InputError:
        return frozenset()
