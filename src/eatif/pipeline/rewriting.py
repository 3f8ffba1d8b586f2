"""Each document of some inputs, changed and written in the form that it had, with the files that it names."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict, replace

from eatif.base.brief import Brief
from eatif.base.documents import Document, is_named_json, is_named_lines
from eatif.base.errors import EatifError, InputError, OutputError, UsageError
from eatif.base.files import StrPath, is_folder, is_inside, names_a_file, refuse_overwriting
from eatif.base.findings import Finding
from eatif.base.gc_pause import gc_paused
from eatif.base.json_in import read_document
from eatif.model.dumping import json_chunks
from eatif.model.tree import Json
from eatif.pipeline.documents import documents_in_file, trajectory_files
from eatif.pipeline.links import Links
from eatif.pipeline.locate import Input, Inputs, Scratch, as_local, each_input, is_url, locate
from eatif.pipeline.workers import Parallel, Workers, weight_of
from eatif.validation.unwrap import Unwrapped

if TYPE_CHECKING:
    from eatif.pipeline.destination import Destination
    from eatif.pipeline.folders import Skipped

Stdout = Callable[[Iterable[bytes]], object]

_WORTH_PIECES = 2**18


class RewrittenFile(Brief, Struct, kw_only=True):
    """What `repair_all` or `strip_all` did with one file."""

    path: str
    out: str | None = None
    """Where it was written, or would be in a dry run."""
    trajectories: int = 0
    invalid: int = 0
    """How many of those have errors left."""
    changes: list[Finding] = []
    remaining: list[Finding] = []
    failures: list[str] = []
    """Why the file, one of its lines, or a file that it names was not written."""

    @property
    def valid(self) -> bool:
        """Whether the whole file was written, and no error is left in it."""
        return not (self.invalid or self.failures)


class Rewritten(Brief, Struct):
    """The result of `repair_all` or `strip_all`."""

    files: list[RewrittenFile]
    skipped: "list[Skipped]"

    @property
    def valid(self) -> bool:
        """Whether every file was written without errors."""
        return all(file.valid for file in self.files)


class Verb(NamedTuple):
    split: Callable[[Iterator[Document]], Iterator[Unwrapped]]
    change: Callable[[Unwrapped, Links, RewrittenFile], Json]
    """Gives the data to write, and notes in the record what it did."""
    change_part: Callable[..., None] | None = None
    """The same in place, for a verb that needs no more of a trajectory at once than a member or a step."""


class _Job(Input, frozen=True, kw_only=True):
    target: str
    """Relative to the output folder."""
    root: str | None
    """The folder that linked files may be read from. None if the file was fetched without them."""
    weight: int
    is_linked: bool = False
    """The user did not name it, so it never replaces another file."""


class _Place(NamedTuple):
    """Where the outputs go."""

    folder: str | None
    """None for stdout, and for a dry run without an output."""
    is_folder: bool
    is_remote: bool
    dry_run: bool
    force: bool = False


@gc_paused
def rewrite(
    inputs: Inputs,
    out: StrPath | None,
    verb: Verb,
    parallel: Parallel,
    *,
    dry_run: bool = False,
    force: bool = False,
    stdout: Stdout | None = None,
) -> Rewritten:
    """Several files go to a folder, each at the path that it had in its own. `stdout` takes what goes to `-`."""
    with Scratch() as scratch, Workers(parallel) as workers:
        out = None if out is None else as_local(out)
        items = [locate(given, scratch) for given in each_input(inputs)]
        jobs, skipped = _jobs(items, scratch, out)
        to_folder = out is not None and (is_folder(out) or (len(jobs) > 1 and not names_a_file(out)))
        if out is not None and not to_folder:
            if len(jobs) > 1:
                raise UsageError(f"--out {out} is one file, and there are several; name a folder, as in out/")
            name = re.split(r"[/\\]" if os.name == "nt" else "/", out)[-1]
            jobs, out = [replace(job, target=name) for job in jobs], out.removesuffix(name)
            if name == "-" and not out and stdout:
                record = _rewritten(jobs[0], verb, _Place(None, False, False, dry_run), stdout)[0]
                return Rewritten([replace(record, out=record.out and "-")], skipped)
        from eatif.pipeline.destination import destination

        folder = None if out is None else scratch.enter_context(destination(out))
        place = _Place(folder.folder if folder else None, to_folder, is_url(out or ""), dry_run, force)
        batch = _Batch(folder, place, {name for file in (*items, *jobs) for name in (file.real, file.origin) if name})
        while jobs := batch.admitted(jobs):
            with closing(workers.map(partial(_rewritten, verb=verb, place=place), jobs)) as results:
                jobs = [linked for job, result in zip(jobs, results, strict=True) for linked in batch.done(job, result)]
    return Rewritten(batch.files, skipped)


def _jobs(items: list[Input], scratch: Scratch, out: str | None) -> "tuple[list[_Job], list[Skipped]]":
    """Several inputs keep their paths below the folder that they share."""
    jobs: dict[str, _Job] = {}
    skipped = []
    parents = [os.path.dirname(item.path) for item in items if not item.origin]
    shared = os.path.commonpath(parents) if parents else ""
    for item in items:
        try:
            files, others = trajectory_files(item, scratch)
        except InputError as error:
            files, others = [replace(item, problem=error)], []
        skipped += others
        own_name = os.path.basename(item.name.rstrip("/")) if item.origin else os.path.relpath(item.path, shared)
        holds_out = out and not is_url(out) and is_inside(out, item.path) and not is_inside(item.path, out)
        for file in files:
            rest = file.name.removeprefix(item.name).lstrip("/\\")
            if out and holds_out and is_folder(out) and is_inside(file.path, out):
                skipped.append(_earlier_output(file))
                continue
            target = os.path.join(own_name, rest) if rest and len(items) > 1 else rest or own_name
            root = file.path[: -len(rest)] if rest else None if item.origin else os.path.dirname(file.path)
            job = _Job(**asdict(file), target=os.path.normpath(target), root=root, weight=weight_of(file.path))
            jobs.setdefault(file.real, job)
    return list(jobs.values()), skipped


def _earlier_output(file: Input) -> "Skipped":
    from eatif.pipeline.folders import Skipped

    return Skipped(file.name, "in the output folder")


_Result = tuple[RewrittenFile, list[str], list[_Job]]
"""The record, the media that was copied, and the linked trajectories that must follow."""


class _Batch:
    def __init__(self, folder: "Destination | None", place: _Place, inputs: set[str]) -> None:
        self.files: list[RewrittenFile] = []
        self._folder, self._place, self._inputs = folder, place, inputs
        self._sources: dict[str, str] = {}
        """By target."""

    def admitted(self, jobs: list[_Job]) -> list[_Job]:
        """Those that take the place of no input and no other output."""
        admitted = []
        for job in jobs:
            if self._folder is None:
                admitted.append(job)
            elif self._sources.get(job.target) != job.real:
                shown = self._folder.shown(job.target)
                if job.target in self._sources:
                    self._fail(job, OutputError(f"is the output of another file, so {job.name} is not written", shown))
                elif self._inputs & {shown, os.path.realpath(os.path.join(self._folder.folder, job.target))}:
                    self._fail(job, OutputError("is an input, so it is not overwritten; choose another --out", shown))
                else:
                    self._sources[job.target] = job.real
                    admitted += self._fetched(job, self._folder)
        return admitted

    def _fetched(self, job: _Job, folder: "Destination") -> list[_Job]:
        """A file in a bucket is brought here, so that the same rule decides whether it may be replaced."""
        try:
            if not (self._place.force or self._place.dry_run):
                folder.fetch(job.target.replace(os.sep, "/"))
        except OutputError as error:
            self._fail(job, error)
            return []
        return [job]

    def done(self, job: _Job, result: _Result | EatifError) -> list[_Job]:
        if isinstance(result, EatifError):
            self._fail(job, result)
            return []
        record, copied, linked = result
        if self._folder and record.out and not self._place.dry_run:
            self._folder.publish([name.replace(os.sep, "/") for name in (*copied, record.out)])
        self.files.append(replace(record, out=self._folder and record.out and self._folder.shown(record.out)))
        return linked

    def _fail(self, job: _Job, error: EatifError) -> None:
        error.rename(job.name_of)
        self.files.append(RewrittenFile(path=job.name, failures=[str(error)]))


_Output = tuple[str, Iterator[bytes]] | None
"""The target and its bytes, if there are any."""


def _rewritten(job: _Job, verb: Verb, place: _Place, stdout: Stdout | None = None) -> _Result:
    to = place.folder and os.path.dirname(os.path.join(place.folder, job.target))
    is_large = job.weight > _WORTH_PIECES and not (job.problem or is_named_lines(job.path))
    for output_of in (_in_pieces, _whole) if verb.change_part and is_large else (_whole,):
        record = RewrittenFile(path=job.name)
        links = Links(job, job.root, to, place.folder, is_local=not (job.origin or place.is_remote))
        with output_of(job, verb, place, links, record) as output:
            if output is None:
                continue
            record.out, chunks = output
            if place.dry_run:
                sum(map(len, chunks))
            elif place.folder:
                _write(os.path.join(place.folder, record.out), chunks, job, place.force)
            elif stdout:
                stdout(chunks)
            break
    else:
        return record, [], []
    copied = links.copy(record.failures, dry_run=place.dry_run)
    linked = [
        _Job(**asdict(file), target=name, root=job.root, weight=weight_of(file.path), is_linked=True)
        for name, file in links.trajectories.items()
    ]
    return record, copied, linked


@contextmanager
def _in_pieces(job: _Job, verb: Verb, _: _Place, links: Links, record: RewrittenFile) -> Iterator[_Output]:
    from eatif.validation.piecewise import changed_in_pieces

    assert verb.change_part
    record.trajectories = 1
    change, indent = partial(verb.change_part, links=links, record=record), None if is_named_lines(job.target) else 2
    with job.naming_errors(), changed_in_pieces(job.path, change, indent) as chunks:
        yield None if chunks is None else (job.target, chunks)


@contextmanager
def _whole(job: _Job, verb: Verb, place: _Place, links: Links, record: RewrittenFile) -> Iterator[_Output]:
    with documents_in_file(job) as documents:
        pieces = verb.split(documents)
        head = list(islice(pieces, 2))
        is_lines, target = len(head) > 1, job.target
        if is_lines and head[0].changes and place.is_folder and not is_named_lines(target):
            target = re.sub(r"(?i)\.json(?=(\.gz|\.zst)?$)", ".jsonl", target) if is_named_json(target) else target
            if job.root and os.path.exists(os.path.join(os.path.dirname(job.path), os.path.basename(target))):
                target = job.target  # the name belongs to a neighbour
        changed = _changed(chain(head, pieces), verb, links, record, is_lines)
        indent = None if is_lines or is_named_lines(target) else 2
        if (first := next(changed, None)) is None:
            yield None
        else:
            each = chain([first], changed)
            yield target, (chunk for data in each for chunk in json_chunks(data, indent, consume=True))


def _changed(
    pieces: Iterator[Unwrapped], verb: Verb, links: Links, record: RewrittenFile, is_lines: bool
) -> Iterator[Json]:
    """A bad line costs that line."""
    for piece in pieces:
        try:
            data = verb.change(piece, links, record)
        except InputError as error:
            if not is_lines:
                raise
            error.line = error.line or piece.document.line
            record.failures.append(str(error))
        else:
            record.trajectories += 1
            yield data


def _write(path: str, chunks: Iterable[bytes], job: _Job, force: bool) -> None:
    from eatif.pipeline.overwriting import write_export

    refuse_overwriting(path, [job.path])
    if not (job.is_linked and os.path.isfile(path)):
        write_export(path, chunks, force=force)
    elif read_document(path) != b"".join(chunks):
        raise OutputError(f"holds something else, so the linked {job.name} is not written", path)
