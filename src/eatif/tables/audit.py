"""The rows of the tables of changed files, commits and the harness's own records."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

from eatif.base.times import parse_time
from eatif.export.actions import changed_files, full_path
from eatif.model.walk import Exchange
from eatif_generated import eatif


class FileChangeRow(NamedTuple):
    trajectory_key: str
    step_id: int
    tool_call_id: str
    file: str | None
    lines_added: int | None
    lines_removed: int | None
    is_copied_context: bool


class CommitRow(NamedTuple):
    trajectory_key: str
    sha: str | None
    branch: str | None
    title: str | None
    timestamp: datetime | None


class ContextRow(NamedTuple):
    trajectory_key: str
    step_id: int | None
    timestamp: datetime | None
    role: str | None
    kind: str | None
    text: str | None


def file_change_rows(exchanges: Iterable[Exchange], key: str, folder: str | None) -> Iterator[FileChangeRow]:
    for exchange in exchanges:
        step, call = exchange.step, exchange.call
        for path, added, removed in changed_files(exchange):
            file = full_path(path, call, folder) if path else None
            yield FileChangeRow(
                key, step.step_id, call.tool_call_id, file, added, removed, bool(step.is_copied_context)
            )


def commit_rows(activity: eatif.Activity | None, key: str) -> Iterator[CommitRow]:
    for commit in (activity and activity.commits) or ():
        yield CommitRow(key, commit.sha, commit.branch, commit.title, parse_time(commit.timestamp))


def context_rows(entries: list[eatif.ContextEntry] | None, key: str, step_id: int | None) -> Iterator[ContextRow]:
    for entry in entries or ():
        yield ContextRow(key, step_id, parse_time(entry.timestamp), entry.role, entry.kind, entry.text)
