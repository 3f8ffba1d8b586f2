"""From the paths that a user names to the conversations in them."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from eatif.base.errors import InputError, NoConversationError, UsageError
from eatif.base.findings import Finding
from eatif.formats.ale.directory import is_run_directory
from eatif.formats.sources import ATIF_WRITERS, declared_format
from eatif.pipeline.locate import Input
from eatif.pipeline.workers import FILE_WEIGHT, Failure, Workers, weight_of
from eatif.readers.detect import harness_of
from eatif.readers.harnesses import HARNESSES
from eatif.readers.kit.reading import Log
from eatif.validation.folders import TOOL_FOLDERS, is_candidate

T = TypeVar("T")
Worked = tuple[T, list[Finding]]

STATE_FILE = ".eatif-state"
_OUTPUT_NAME = re.compile(r"\.([0-9a-f]{12})\.(?:(?:eatif|atif|ale)\.json|chat\.jsonl)$")
_JSON_LINE = re.compile(rb'(?m)^[\s\[]{0,64}\{\s{0,64}"')


class Source(Input, frozen=True, kw_only=True):
    """One conversation to read."""

    weight: int = 0
    is_named: bool = False
    """The user gave this very path, so it is never passed over in silence."""
    harness: str | None = None
    session_id: str | None = None


class Skipped(Struct, frozen=True):
    path: str
    reason: str
    is_suspect: bool = False
    """It is named as a log is, and holds no JSON."""


class Coverage(Struct, kw_only=True):
    """What became of the inputs."""

    read: int = 0
    failures: list[Failure] = []
    skipped: list[Skipped] = []
    """Files of a folder that are no logs, and logs without a conversation."""
    folded: int = 0
    """Logs that are part of another's conversation, such as a subagent's."""
    findings: list[Finding] = []


class _Identified(Struct):
    harness: str | None
    parent: str | None = None
    sessions: list[str] | None = None


class Survey:
    def __init__(self, inputs: Sequence[Input], workers: Workers, harness: str | None) -> None:
        if harness not in (None, "ale", *ATIF_WRITERS, *HARNESSES):
            raise UsageError(f'no harness is named "{harness}"; choose from {", ".join(HARNESSES)}')
        self.sources: list[Source] = []
        self._folded: dict[str, list[Source]] = {}
        """The logs that each source's conversion includes, by its real path."""
        self.coverage = Coverage()
        self._workers = workers
        found = _without_own_outputs(self._find(inputs))
        results = workers.map(
            partial(_identify, harness=harness), found, [source.weight for source in found], quietly=True
        )
        parents: dict[str, str] = {}
        for source, result in zip(found, results, strict=True):
            if isinstance(result, Failure | Skipped):
                self._set_aside(source, result)
            else:
                sessions: Sequence[str | None] = result.sessions or [None]
                weight = max(source.weight // len(sessions), FILE_WEIGHT)
                self.sources += (replace(source, harness=result.harness, session_id=s, weight=weight) for s in sessions)
                if result.parent:
                    parents[os.path.realpath(source.path)] = result.parent
        if parents:
            self._fold(parents)
        self._asked_for = ", ".join(item.name for item in inputs[:5]) or "no path was given"
        if not self.sources:
            self._refuse_nothing()

    def run(
        self, work: Callable[[Source], Worked[T]], choose: Callable[[list[Source]], Iterable[Source]] = iter
    ) -> Iterator[tuple[Source, T]]:
        """The results that came out well. When a parent fails, the logs that it would have included stand alone."""
        pending, passed_over = self.sources, 0
        while pending:
            sources = list(choose(pending))
            passed_over += len(pending) - len(sources)
            pending = []
            weights = [source.weight for source in sources]
            results = self._workers.map(partial(_unless_empty, work), sources, weights)
            for source, result in zip(sources, results, strict=True):
                if isinstance(result, Failure | Skipped):
                    self._set_aside(source, result)
                    pending += self._folded.pop(os.path.realpath(source.path), ())
                else:
                    self.coverage.read += 1
                    self.coverage.findings += source.reword_all(result[1])
                    yield source, result[0]
        self.coverage.folded = sum(map(len, self._folded.values()))
        self.coverage.failures.sort()
        if not (passed_over or self.coverage.read):
            self._refuse_nothing()

    def _refuse_nothing(self) -> None:
        if not self.coverage.failures:
            count = len(self.coverage.skipped)
            raise InputError(
                f"found no log or trajectory with a conversation ({count:,} files skipped)", self._asked_for
            )

    def names(self) -> list[str]:
        """Of every log and trajectory that was found."""
        return [source.name for sources in (self.sources, *self._folded.values()) for source in sources]

    def included_in(self, source: Source) -> list[Source]:
        """The folded logs, at any depth."""
        logs = list(self._folded.get(os.path.realpath(source.path), ())) if self._folded else []
        for log in logs:
            logs += self._folded.get(os.path.realpath(log.path), ())
        return logs

    def _set_aside(self, source: Source, result: Failure | Skipped) -> None:
        if isinstance(result, Skipped):
            self.coverage.skipped.append(result)
        else:
            self.coverage.failures.append(Failure(source.name, source.reword(result.message)))

    def _find(self, inputs: Sequence[Input]) -> list[Source]:
        """A file that is reached twice, by name or by link, counts once."""
        found: dict[str, Source] = {}
        for item in inputs:
            if item.problem:
                self.coverage.failures.append(Failure(item.name, item.problem))
                continue
            for path in self._walk(item) if os.path.isdir(item.path) else [item.path]:
                is_named = path == item.path
                name, weight = item.beneath(path).name, weight_of(path)
                source = Source(path=path, name=name, is_copy=item.is_copy, weight=weight, is_named=is_named)
                if found.setdefault(real := os.path.realpath(path), source) is not source and is_named:
                    found[real] = source
        return list(found.values())

    def _walk(self, root: Input) -> Iterator[str]:
        def unreadable(error: OSError) -> None:
            name = root.beneath(error.filename).name
            self.coverage.failures.append(Failure(name, f"{name}: cannot be read: {error.strerror}"))

        visited = set()
        for folder, folders, files in os.walk(root.path, onerror=unreadable, followlinks=True):
            if (real := os.path.realpath(folder)) in visited:
                folders.clear()
                continue
            visited.add(real)
            if is_run_directory(Path(folder)):
                folders.clear()
                yield folder
                continue
            folders[:] = sorted(set(folders) - TOOL_FOLDERS)
            paths = (os.path.join(folder, name) for name in sorted(files) if name != STATE_FILE)
            yield from filter(os.path.isfile, paths)  # a pipe would block

    def _fold(self, parents: dict[str, str]) -> None:
        real_paths = [os.path.realpath(source.path) for source in self.sources]
        present = set(real_paths)
        parents = {path: parent for path, parent in parents.items() if parent in present}
        for path in list(parents):
            if _is_own_ancestor(path, parents):
                del parents[path]
        everything, self.sources = self.sources, []
        for source, path in zip(everything, real_paths, strict=True):
            (self._folded.setdefault(parents[path], []) if path in parents else self.sources).append(source)


def is_one_conversation(item: Input, harness: str | None) -> bool:
    log = Log(Path(item.path))
    if os.path.isdir(item.path) and not declared_format(log):
        # Some harnesses keep a conversation as a folder, but such a folder can hold other logs too.
        with suppress(InputError):
            return bool(harness_of(log)) and len(Survey([item], Workers({"jobs": 1}), harness).sources) == 1
        return False
    with suppress(InputError):  # which converting it reports
        found = _identify(Source(path=item.path, name=item.name, is_named=True), harness)
        return isinstance(found, Skipped) or len(found.sessions or ()) < 2
    return True


def only_source(inputs: Sequence[Input], harness: str | None) -> Source | None:
    """The one conversation that they hold. None if there are more, or if a file that cannot be read might be one."""
    survey = Survey(inputs, Workers({"jobs": 1}), harness)
    if not survey.sources:
        raise InputError(survey.coverage.failures[0].message)
    return None if survey.sources[1:] or survey.coverage.failures else survey.sources[0]


def _without_own_outputs(found: list[Source]) -> list[Source]:
    """An earlier batch's outputs add nothing to the inputs that they were made from."""
    outputs = {source.path: match[1] for source in found if (match := _OUTPUT_NAME.search(source.path))}
    marks = {source.mark for source in found} if outputs else set()
    return [source for source in found if source.is_named or outputs.get(source.path) not in marks]


def _identify(source: Source, harness: str | None) -> _Identified | Skipped:
    log = Log(Path(source.path))
    is_folder = os.path.isdir(source.path)
    is_likely = source.is_named or is_folder or is_candidate(source.path)
    try:
        if not (is_likely or log.is_database or _JSON_LINE.search(log.start)):
            return Skipped(source.name, "not JSON")
        key = harness if source.is_named and harness else declared_format(log) or _harness_key(log)
    except InputError as error:
        if is_likely:
            raise
        return Skipped(source.name, source.reword(str(error)))
    if harness and ((key is None and is_likely) or (key == "atif" and harness in ATIF_WRITERS)):
        key = harness
    if key is None:
        if source.is_named:
            return _Identified(None)  # reading it says what it is instead
        return Skipped(source.name, "not a log", is_suspect=is_likely and not log.first and bool(log.problem))
    if key not in HARNESSES:
        return _Identified(key)
    if harness not in (None, key):
        return Skipped(source.name, f"a log of {key}")
    parent, sessions = HARNESSES[key].parent_log(log), HARNESSES[key].conversations(log)
    return _Identified(key, os.path.realpath(parent) if parent else None, sessions)


def _harness_key(log: Log) -> str | None:
    return harness.key if (harness := harness_of(log)) else None


def _unless_empty(work: Callable[[Source], T], source: Source) -> T | Skipped:
    try:
        return work(source)
    except NoConversationError:
        if source.is_named and not source.session_id:
            raise
        return Skipped(source.name, "no conversation")


def _is_own_ancestor(path: str, parents: dict[str, str]) -> bool:
    seen = set()
    ancestor = parents.get(path)
    while ancestor is not None and ancestor != path and ancestor not in seen:
        seen.add(ancestor)
        ancestor = parents.get(ancestor)
    return ancestor == path
