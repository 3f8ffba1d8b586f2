"""What is looked for, and where one trajectory has it."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import Literal, NamedTuple

from msgspec import Struct

from eatif.base.brief import Brief
from eatif.export.actions import changed_files, command_of, folder_of, full_path
from eatif.model.extensions import extension_data
from eatif.model.outcome import Outcome, outcome_of
from eatif.model.walk import Exchange, calls_of_step, text, unlinked_results, walk
from eatif_generated.atif import Step, Trajectory

Field = Literal["message", "reasoning", "arguments", "output", "command", "file"]

_CHARACTERS_AROUND = 60


class Match(Brief, Struct, kw_only=True):
    """A step that `search` found, with an excerpt."""

    path: str
    """The input, with its line or session in a file of several."""
    session_id: str | None
    subagent: str | None
    """The `trajectory_id` of the subagent whose step it is. None in the main conversation."""
    harness: str
    task: str | None
    step_id: int
    timestamp: str | None
    source: str
    field: Field
    tool: str | None
    excerpt: str


class _Found(NamedTuple):
    field: Field
    tool: str | None
    excerpt: str


class Query(NamedTuple):
    """A step must meet each part that is not empty."""

    text: str
    file: str
    command: str

    def matches(self, trajectory: Trajectory, path: str) -> Iterator[Match]:
        """Gives the steps of a trajectory that has its extensions, and then those of its subagents."""
        task, main_folder = (outcome_of(trajectory) or Outcome()).task, folder_of(trajectory)
        for member in walk(trajectory):
            folder = folder_of(member) or main_folder
            for step in member.steps:
                if found := self._in_step(step, folder):
                    yield Match(
                        path=path,
                        session_id=trajectory.session_id,
                        subagent=None if member is trajectory else member.trajectory_id,
                        harness=trajectory.agent.name,
                        task=task,
                        step_id=step.step_id,
                        timestamp=step.timestamp,
                        source=step.source,
                        **found._asdict(),
                    )

    def _in_step(self, step: Step, folder: str | None) -> _Found | None:
        exchanges = calls_of_step(step, has_outcomes=False)
        parts = (
            (self.text, _holding(self.text, _texts(step, exchanges))),
            (self.command, _holding(self.command, _commands(exchanges))),
            (self.file, (found for found in _files(exchanges, folder) if _is_file(found.excerpt, self.file))),
        )
        shown = None
        for wanted, candidates in parts:
            if wanted:
                if (found := next(candidates, None)) is None:
                    return None
                shown = shown or found
        return shown


def _texts(step: Step, exchanges: list[Exchange]) -> Iterator[_Found]:
    yield _Found("message", None, text(step))
    yield _Found("reasoning", None, step.reasoning_content or "")
    for exchange in exchanges:
        tool = exchange.call.function_name
        yield from (_Found("arguments", tool, value) for value in _values(exchange.call.arguments))
        yield _Found("output", tool, text(exchange))
    yield _Found("output", None, text(unlinked_results(step)))


def _values(value: object) -> Iterator[str]:
    """As they were written, and not as JSON escapes them."""
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _values(item)
    elif value is not None:
        yield str(value)


def _commands(exchanges: list[Exchange]) -> Iterator[_Found]:
    for exchange in exchanges:
        yield _Found("command", exchange.call.function_name, command_of(exchange.call) or "")


def _files(exchanges: list[Exchange], folder: str | None) -> Iterator[_Found]:
    for exchange in exchanges:
        paths = [extension_data(exchange.call).get("target"), *(file.path for file in changed_files(exchange))]
        for path in filter(None, paths):
            yield _Found("file", exchange.call.function_name, full_path(path, exchange.call, folder))


def _is_file(path: str, glob: str) -> bool:
    """The glob may match the whole path, or its end from any folder on."""
    path, glob = path.replace("\\", "/"), glob.replace("\\", "/").removeprefix("./")
    pattern = glob.replace("**/", "*")
    return (
        f"/{path}".endswith(f"/{glob.lstrip('/')}") or fnmatchcase(path, pattern) or fnmatchcase(path, f"*/{pattern}")
    )


def _holding(wanted: str, candidates: Iterator[_Found]) -> Iterator[_Found]:
    folded = wanted.casefold()
    for field, tool, whole in candidates:
        if (start := whole.casefold().find(folded)) >= 0:
            exact = None if whole.isascii() else re.search(re.escape(wanted), whole, re.IGNORECASE)  # ß folds to ss
            yield _Found(field, tool, _excerpt(whole, exact.start() if exact else start, len(wanted)))


def _excerpt(whole: str, start: int, length: int) -> str:
    first, last = max(start - _CHARACTERS_AROUND, 0), start + length + _CHARACTERS_AROUND
    return "..." * (first > 0) + " ".join(whole[first:last].split()) + "..." * (last < len(whole))
