"""From the inputs that a user names to the conversations in them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from eatif.base.brief import Brief
from eatif.base.errors import EatifError, InputError, LeftOutError, NoConversationError, NothingToWriteError
from eatif.base.findings import Finding
from eatif.base.spill import SpilledList
from eatif.formats.sources import source_named
from eatif.pipeline.ages import was_written_before
from eatif.pipeline.folders import Skipped, files_in
from eatif.pipeline.lines import Line, lines_of
from eatif.pipeline.locate import Input, Inputs, Scratch, each_input, locate
from eatif.pipeline.selection import EVERY_RUN, NotSelectedError, Selector
from eatif.pipeline.survey import Identified, distinct, identified
from eatif.pipeline.workers import FILE_WEIGHT, Parallel, Workers, weight_of
from eatif.readers.kit.reading import Log, Spread

if TYPE_CHECKING:
    from eatif.pipeline.cache import Cache

T = TypeVar("T")
Worked = tuple[T, list[Finding]]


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
    spread: Spread | None = None
    others: tuple[Input, ...] = ()
    """Where it lies in several files: those after this one."""

    @property
    def part(self) -> str | None:
        """Tells it from the other conversations of its file."""
        return self.line.label if self.line else self.session_id

    @property
    def label(self) -> str:
        """What the user calls this conversation."""
        return f"{self.name}:{self.part}" if self.part else self.name

    def log(self) -> Log:
        if self.line:
            return Log(self.path, self.line.document(self.path))
        return self.detected or Log(self.path, spread=self.spread)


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


class Keeping(Struct, frozen=True):
    """How the results of some work are kept in a cache."""

    shape: Any
    """Their type, for msgspec."""
    settings: str
    """Whatever decides them besides the files."""
    allows: Callable[[Any], bool] = bool
    is_whole_file: bool = False
    """They say what a file holds, and are not of one conversation."""


class Discovery:
    """A context manager. Temporary copies and worker processes last as long as its block."""

    splits_lines = True
    """Otherwise a file of JSON Lines is one Ref, for a caller that reads it from start to end."""
    are_named = True
    """Otherwise the user has named none of the inputs, and they are passed over as a folder's files are."""
    cache: "Cache | None" = None

    def __init__(
        self,
        inputs: Inputs | list[Input],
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
        self._earlier: SpilledList[Ref] = SpilledList()

    def __enter__(self) -> Self:
        try:
            self.inputs = [item if isinstance(item, Input) else locate(item, self.scratch) for item in self._given]
            self._workers.__enter__()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        with self.scratch:  # last, since workers may still be reading from it
            self._workers.__exit__()

    @cached_property
    def refs(self) -> Sequence[Ref]:
        """InputError is raised if there is none, and no failure either."""
        files = distinct(self._files(), self.coverage.skipped)
        if is_alone := len(files) == 1:
            files = [replace(files[0], detected=Log(Path(files[0].path)))]
        work = partial(identified, harness=self.harness, session_id=self.session_id, is_alone=is_alone)
        keeping = Keeping(Identified, ascii(work.keywords), is_whole_file=True)
        refs: SpilledList[Ref] = SpilledList()
        parents: dict[str, str] = {}
        to_join: list[Ref] = []
        for file, found in zip(files, self._map(work, files, keeping), strict=True):
            if not isinstance(found, Identified):
                self._set_aside(file, found)
                continue
            if found.is_to_join:
                to_join.append(replace(file, source=found.source))
                continue
            for ref in self._conversations(replace(file, source=found.source), found):
                refs.append(ref)
            if found.parent:
                parents[file.real] = found.parent
            parents |= dict.fromkeys(found.linked, file.real)
        if to_join:
            from eatif.pipeline.spread import joined

            for ref in joined(to_join, self._workers):
                refs.append(ref)
        if not refs:
            self._refuse_nothing()
        return self._fold(refs, parents) if parents else refs

    def run(
        self,
        work: Callable[[Ref], Worked[T]],
        choose: Callable[[list[Ref]], Iterable[Ref]] | None = None,
        keeping: Keeping | None = None,
    ) -> Iterator[tuple[Ref, T]]:
        """The results that came out well. When a parent fails, the logs that it would have included stand alone."""
        yield from self._run(self.refs, work, choose, keeping, self.selector.since)

    def run_earlier(self, work: Callable[[Ref], Worked[T]], keeping: Keeping | None) -> Iterator[tuple[Ref, T]]:
        """Goes on with the runs that `run` did not read, because their files are older than the selection."""
        refs, self._earlier = self._earlier, SpilledList()
        self.coverage.unselected -= len(refs)
        return self._run(refs, work, None, keeping, None) if refs else iter(())

    def fail(self, ref: Ref, error: EatifError) -> None:
        ref.rename_error(error)
        if ref.line and error.line is None:
            error.line = ref.line.number
        self.errors.append(error)
        self.coverage.failures.append(Failure(ref.name, str(error)))

    def names(self) -> list[str]:
        """Of every input, and of every log and trajectory that was found."""
        others = (other for ref in self.refs for other in ref.others)
        return [item.name for item in chain(self.inputs, self.refs, others, *self._folded.values())]

    def _files(self) -> Iterator[Ref]:
        for item in self.inputs:
            for file in files_in(item, self.scratch, as_runs=True):
                if isinstance(file, Skipped):
                    self.coverage.skipped.append(file)
                else:
                    yield as_ref(file, is_named=self.are_named and file.path == item.path)

    def _conversations(self, file: Ref, found: Identified) -> Iterable[Ref]:
        if found.has_lines and self.splits_lines:
            try:
                lines = SpilledList(lines_of(file.path, self.scratch))
            except InputError as error:
                self.fail(file, error)
                return []
            return (replace(file, line=line, weight=FILE_WEIGHT + line.size, detected=None) for line in lines)
        if not found.sessions:
            return [file]
        weight = max(file.weight // len(found.sessions), FILE_WEIGHT)
        return (replace(file, session_id=session, weight=weight, detected=None) for session in found.sessions)

    def _fold(self, refs: Sequence[Ref], parents: dict[str, str]) -> Sequence[Ref]:
        present = set(parents.values()).intersection(ref.real for ref in refs)
        parents = {path: parent for path, parent in parents.items() if parent in present}
        for path in list(parents):
            if _is_own_ancestor(path, parents):
                del parents[path]
        roots: SpilledList[Ref] = SpilledList()
        for ref in refs:
            (self._folded.setdefault(parents[ref.real], []) if ref.real in parents else roots).append(ref)
        return roots

    def _run(
        self,
        pending: Sequence[Ref],
        work: Callable[[Ref], Worked[T]],
        choose: Callable[[list[Ref]], Iterable[Ref]] | None,
        keeping: Keeping | None,
        since: float | None,
    ) -> Iterator[tuple[Ref, T]]:
        passed_over = 0
        while pending:
            refs = list(choose(list(pending))) if choose else pending
            passed_over += len(pending) - len(refs)
            refs = refs if since is None else SpilledList(self._written_since(refs, since))
            pending = orphans = list[Ref]()
            results = self._map(partial(_unless_empty, work), refs, keeping)
            for done, (ref, result) in enumerate(zip(refs, results, strict=True), 1):
                self._workers.report(done, len(refs))
                if isinstance(result, NotSelectedError):
                    self.coverage.unselected += 1
                elif isinstance(result, EatifError | Skipped):
                    self._set_aside(ref, result)
                    orphans += self._folded.pop(ref.real, ())
                else:
                    self.coverage.read += 1
                    self.coverage.findings += result[1]
                    yield ref, result[0]
        self.coverage.folded = sum(map(len, self._folded.values()))
        self.coverage.failures.sort()
        if not (passed_over or self.coverage.read or self.coverage.unselected):
            self._refuse_nothing()

    def _map(self, work: Callable[[Ref], Any], refs: Sequence[Ref], keeping: Keeping | None) -> Iterator[Any]:
        if self.cache and keeping:
            return self.cache.map(self._workers, work, refs, keeping)
        return self._workers.map(work, refs, quietly=True)

    def _written_since(self, refs: Iterable[Ref], since: float) -> Iterator[Ref]:
        for ref in refs:
            if self._is_older(ref, since):
                self._earlier.append(ref)
                self.coverage.unselected += 1
            else:
                yield ref

    def _is_older(self, ref: Ref, since: float) -> bool:
        folded = self._folded.get(ref.real, ())
        is_older = all(was_written_before(file.path, since) for file in (ref, *ref.others))
        return is_older and all(self._is_older(part, since) for part in folded)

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
