"""Kilo, a fork of OpenCode: its database, an export, or its stream."""

import re
from typing import Any

from eatif.model.transcript import Record, Transcript
from eatif.readers import opencode
from eatif.readers.kit.harness import Harness
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.values import object_at, text_at

_FIRST_OWN_VERSION = 7


def recognises(log: Log) -> bool:
    if log.is_database:
        return opencode.recognises(log) and _is_own_database(log)
    return opencode.recognises(log) and any(map(_is_own_record, log.head))


def read(log: Log, reading: Reading) -> Transcript:
    members = [opencode.read(log, reading)]
    for member in members:
        members += member.subagents
        for message in member.messages:
            if isinstance(message, Record):
                message.kind = message.kind.replace(opencode.HARNESS.key, HARNESS.key, 1)
    return members[0]


def _is_own_database(log: Log) -> bool:
    """An early one that holds no session has only its name."""
    from eatif.readers.kit.database import open_database

    with open_database(log, Reading()) as database:
        if database.columns("kilo_board") or log.path.name.startswith("kilo"):
            return True
        query = "SELECT version FROM session LIMIT 1"
        return "version" in database.columns("session") and any(_is_own_version(*r) for r in database.execute(query))


def _is_own_record(record: dict[str, Any]) -> bool:
    """A stream names no version, but Kilo adds a step's speed and who approved a call."""
    part = object_at(record, "part")
    return (
        _is_own_version(text_at(record, "info", "version"))
        or (part.get("type") == "step-finish" and ("metrics" in part or "elapsed" in object_at(part, "time")))
        or "rule" in object_at(part, "state", "metadata", "approval")
    )


def _is_own_version(version: object) -> bool:
    major = re.match(r"(\d{1,3})\.", str(version))
    return major is not None and int(major[1]) >= _FIRST_OWN_VERSION


HARNESS = Harness(
    key="kilo",
    label="Kilo",
    replaces_system_prompt=True,
    summary_frame=opencode.HARNESS.summary_frame,
    borrows=opencode.HARNESS,
    recognises=recognises,
    read=read,
    parent_log=opencode.parent_log,
    conversations=opencode.conversations,
    stores=(opencode.database_store("kilo", "KILO_DB"),),
)
