"""From the inputs that a user names to the conversations in them."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple, Self, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from eatif.base.brief import Brief
from eatif.base.errors import EatifError, InputError, LeftOutError, NoConversationError, NothingToWriteError
from eatif.base.findings import Finding
from eatif.formats.sources import source_named
from eatif.formats.writers import WRITERS
from eatif.pipeline.folders import Skipped, files_in
from eatif.pipeline.identify import identify
from eatif.pipeline.lines import Line, lines_of
from eatif.pipeline.locate import Input, Inputs, Scratch, each_input, locate
from eatif.pipeline.selection import EVERY_RUN, NotSelectedError, Selector
from eatif.pipeline.subagent_files import NAME_PART
from eatif.pipeline.workers import FILE_WEIGHT, Parallel, Workers, weight_of
from eatif.readers.detect import what_it_is
from eatif.readers.kit.reading import Log, Reading

T = TypeVar("T")
Worked = tuple[T, list[Finding]]

_SUFFIXES = "|".join(re.escape(writer.suffix) for writer in WRITERS.values())
_OUTPUT_NAME = re.compile(rf"\.([0-9a-f]{{12}})(?:{NAME_PART})?(?:{_SUFFIXES})$")


class Ref(Input, frozen=True, kw_only=True):
    """One conversation to read."""

    source: str = ""
    """Its key in the table of sources."""
    session_id: str | None = None
    line: Line | None = None
    """Which it is, of the several in a database or in JSON Lines."""
    weight: int = 0
    is_named: bool = False
    """The user gave this very path, so it is never passed over."""
    detected: Log | None = None
    """What detection has read of it, where that was the only file."""

    @property
    def part(self) -> str | None:
        """Tells it from the other conversations of its file."""
        return self.line.label if self.line else self.session_id

    @property
    def label(self) -> str:
        """What the user calls this conversation."""
        return f"{self.name}:{self.part}" if self.part else self.name

    def log(self) -> Log:
        return Log(self.path, self.line.document(self.path)) if self.line else self.detected or Log(self.path)


class Failure(NamedTuple):
    """An input that could not be read or written, and why."""

    path: str
    message: str
    """The whole message, with the file's name."""


class Coverage(Brief, Struct, kw_only=True):
    """An account of a call's inputs: how many were read, and which failed or were skipped."""

    read: int = 0
    failures: list[Failure] = []
    skipped: list[Skipped] = []
    """Files of a folder that are no logs, and logs without a conversation."""
    folded: int = 0
    """Logs that are part of another's conversation, such as a subagent's."""
    findings: list[Finding] = []
    unselected: int = 0
    """Runs that do not match the selection."""


class _Identified(Struct):
    source: str
    parent: str | None
    sessions: list[str]
    has_lines: bool
    linked: list[str]


class Discovery:
    """A context manager. Temporary copies and worker processes last as long as its block."""

    splits_lines = True
    """Otherwise a file of JSON Lines is one Ref, for a caller that reads it from start to end."""

    def __init__(
        self,
        inputs: Inputs,
        parallel: Parallel,
        harness: str | None = None,
        session_id: str | None = None,
        selector: Selector = EVERY_RUN,
    ) -> None:
        if harness is not None:
            source_named(harness)  # a wrong name is one error, and not one for each file
        self.harness, self.session_id = harness, session_id
        self.selector = selector
        """For the work to apply, since only a run that has been read can be judged."""
        self.coverage = Coverage()
        self.errors: list[EatifError] = []
        """Those behind the failures."""
        self.scratch = Scratch()
        self._given = each_input(inputs)
        self._workers = Workers(parallel)
        self._folded: dict[str, list[Ref]] = {}
        """The logs that each conversion includes, by the real path of its own."""

    def __enter__(self) -> Self:
        try:
            self.inputs = [locate(given, self.scratch) for given in self._given]
            self._workers.__enter__()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        with self.scratch:  # last, since workers may still be reading from it
            self._workers.__exit__()

    @cached_property
    def refs(self) -> list[Ref]:
        """InputError is raised if there is none, and no failure either."""
        files = self._without_own_outputs(self._files())
        if is_alone := len(files) == 1:
            files = [replace(files[0], detected=Log(Path(files[0].path)))]
        work = partial(_identified, harness=self.harness, session_id=self.session_id, is_alone=is_alone)
        refs: list[Ref] = []
        parents: dict[str, str] = {}
        for file, found in zip(files, self._workers.map(work, files, quietly=True), strict=True):
            if not isinstance(found, _Identified):
                self._set_aside(file, found)
                continue
            refs += self._conversations(replace(file, source=found.source), found)
            if found.parent:
                parents[file.real] = found.parent
            parents |= dict.fromkeys(found.linked, file.real)
        if not refs:
            self._refuse_nothing()
        return self._fold(refs, parents) if parents else refs

    def run(
        self, work: Callable[[Ref], Worked[T]], choose: Callable[[list[Ref]], Iterable[Ref]] = iter
    ) -> Iterator[tuple[Ref, T]]:
        """The results that came out well. When a parent fails, the logs that it would have included stand alone."""
        pending, passed_over = self.refs, 0
        while pending:
            refs = list(choose(pending))
            passed_over += len(pending) - len(refs)
            pending = []
            for ref, result in zip(refs, self._workers.map(partial(_unless_empty, work), refs), strict=True):
                if isinstance(result, NotSelectedError):
                    self.coverage.unselected += 1
                elif isinstance(result, EatifError | Skipped):
                    self._set_aside(ref, result)
                    pending += self._folded.pop(ref.real, ())
                else:
                    self.coverage.read += 1
                    self.coverage.findings += result[1]
                    yield ref, result[0]
        self.coverage.folded = sum(map(len, self._folded.values()))
        self.coverage.failures.sort()
        if not (passed_over or self.coverage.read or self.coverage.unselected):
            self._refuse_nothing()

    def fail(self, ref: Ref, error: EatifError) -> None:
        ref.rename_error(error)
        if ref.line and error.line is None:
            error.line = ref.line.number
        self.errors.append(error)
        self.coverage.failures.append(Failure(ref.name, str(error)))

    def names(self) -> list[str]:
        """Of every input, and of every log and trajectory that was found."""
        return [item.name for item in chain(self.inputs, self.refs, *self._folded.values())]

    def _files(self) -> list[Ref]:
        """A file that is reached twice, by name or by link, counts once."""
        found: dict[str, Ref] = {}
        for item in self.inputs:
            for file in files_in(item, self.scratch, as_runs=True):
                if isinstance(file, Skipped):
                    self.coverage.skipped.append(file)
                    continue
                ref = as_ref(file, is_named=file.path == item.path)
                if found.setdefault(file.real, ref) is not ref and ref.is_named:
                    found[file.real] = ref
        return list(found.values())

    def _without_own_outputs(self, files: list[Ref]) -> list[Ref]:
        """An earlier batch's outputs add nothing to the inputs that they were made from."""
        outputs = {
            file.path: match[1] for file in files if not file.is_named and (match := _OUTPUT_NAME.search(file.path))
        }
        inputs = {file.mark: file.name for file in files} if outputs else {}
        made_from = {path: inputs[mark] for path, mark in outputs.items() if mark in inputs}
        self.coverage.skipped += (
            Skipped(f.name, f"an output of {made_from[f.path]}") for f in files if f.path in made_from
        )
        return [file for file in files if file.path not in made_from]

    def _conversations(self, file: Ref, found: _Identified) -> list[Ref]:
        if found.has_lines and self.splits_lines:
            try:
                lines = list(lines_of(file.path, self.scratch))
            except InputError as error:
                self.fail(file, error)
                return []
            return [replace(file, line=line, weight=FILE_WEIGHT + line.size, detected=None) for line in lines]
        if not found.sessions:
            return [file]
        weight = max(file.weight // len(found.sessions), FILE_WEIGHT)
        return [replace(file, session_id=session, weight=weight, detected=None) for session in found.sessions]

    def _fold(self, refs: list[Ref], parents: dict[str, str]) -> list[Ref]:
        present = {ref.real for ref in refs}
        parents = {path: parent for path, parent in parents.items() if parent in present}
        for path in list(parents):
            if _is_own_ancestor(path, parents):
                del parents[path]
        roots: list[Ref] = []
        for ref in refs:
            (self._folded.setdefault(parents[ref.real], []) if ref.real in parents else roots).append(ref)
        return roots

    def _set_aside(self, ref: Ref, result: EatifError | Skipped) -> None:
        if isinstance(result, Skipped):
            self.coverage.skipped.append(result)
        elif isinstance(result, NothingToWriteError):
            self.coverage.skipped.append(Skipped(ref.label, result.reason))
            self.coverage.findings += ref.renamed(result.findings)
        else:
            self.fail(ref, result)

    def _refuse_nothing(self) -> None:
        if not self.coverage.failures:
            reason = f"found no log or trajectory with a conversation ({len(self.coverage.skipped):,} files skipped)"
            reason += "".join(f"; {finding}" for finding in self.coverage.findings[:1])
            raise InputError(reason, ", ".join(item.name for item in self.inputs[:5]) or "no path was given")


def as_ref(file: Input, *, is_named: bool) -> Ref:
    return Ref(**asdict(file), weight=weight_of(file.path), is_named=is_named)


def _identified(file: Ref, harness: str | None, session_id: str | None, is_alone: bool) -> _Identified | Skipped:
    return Reading().retrying(partial(_identified_once, file, harness, session_id, is_alone))


def _identified_once(file: Ref, harness: str | None, session_id: str | None, is_alone: bool) -> _Identified | Skipped:
    log = file.log()
    source = identify(file, log, is_named=file.is_named, harness=harness)
    if source is None:
        raise InputError(what_it_is(log), file.path)
    if isinstance(source, Skipped):
        return source
    parent = None if is_alone else source.parent_log(log)
    sessions = [] if session_id and is_alone else source.conversations(log)
    linked = [] if is_alone else [os.path.realpath(path) for path in source.linked_files(log)]
    return _Identified(
        source.key, os.path.realpath(parent) if parent else None, sessions, source.has_lines(log), linked
    )


def _unless_empty(work: Callable[[Ref], T], ref: Ref) -> T | Skipped:
    try:
        return work(ref)
    except LeftOutError as error:
        return Skipped(ref.label, error.reason)
    except NoConversationError:
        if ref.is_named and ref.part is None:
            raise
        return Skipped(ref.label, "no conversation")


def _is_own_ancestor(path: str, parents: dict[str, str]) -> bool:
    seen = set()
    ancestor = parents.get(path)
    while ancestor is not None and ancestor != path and ancestor not in seen:
        seen.add(ancestor)
        ancestor = parents.get(ancestor)
    return ancestor == path
