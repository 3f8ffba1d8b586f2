"""`load_all`: the trajectories of any inputs, one at a time."""

import warnings
from collections.abc import Generator, Iterator
from functools import partial
from typing import Unpack

from msgspec.structs import replace

from eatif.base.documents import documents_in
from eatif.base.errors import EatifError, InputError
from eatif.base.gc_pause import gc_paused
from eatif.formats.sources import source_named
from eatif.formats.writers import writer_named
from eatif.pipeline.conversion import convert_ref
from eatif.pipeline.discover import Coverage, Discovery, Ref, Worked
from eatif.pipeline.locate import Inputs
from eatif.pipeline.options import ConvertOptions, settings_of
from eatif.pipeline.selection import NotSelectedError, Selection, Selector, selector_of, without_selection
from eatif.readers.kit.reading import Log
from eatif.validation.check import loaded, only_document
from eatif_generated.atif import Trajectory

_FAILURES_SHOWN = 5


class LoadOptions(ConvertOptions, Selection, total=False):
    """The keyword arguments of `load_all`: those of `convert`, and those that select runs."""


class Trajectories(Iterator[Trajectory]):
    """The iterator that `load_all` returns. It keeps only the current trajectory in memory."""

    def __init__(self, found: Discovery, options: ConvertOptions) -> None:
        self.coverage: Coverage = found.coverage
        """What has become of the inputs so far."""
        self.path: str | None = None
        """Where the latest trajectory came from, with its line or session in a file of several."""
        self._rest = _each(found, options)

    def __next__(self) -> Trajectory:
        self.path, trajectory = next(self._rest)
        return trajectory

    def close(self) -> None:
        """Stop early, and remove what was unpacked or downloaded."""
        self._rest.close()

    def __repr__(self) -> str:
        done = self.coverage
        return f"<Trajectories: {done.read:,} read, {len(done.failures):,} failed, {len(done.skipped):,} skipped>"


def load_all(paths: Inputs, **options: Unpack[LoadOptions]) -> Trajectories:
    """Iterate over the trajectories of any inputs: ATIF as `load` gives it, and anything else as `convert` does.

    With any option but `harness` and those that select, ATIF is converted too. An input that cannot be read does not
    stop the others, and raises InputError after the last of them.
    """
    settings_of(content := without_selection(options))  # a wrong call fails before anything is read
    found = Discovery(paths, {"jobs": 1}, options.get("harness"), options.get("session_id"), selector_of(options))
    found.splits_lines = False
    return Trajectories(found, content)


def _each(found: Discovery, options: ConvertOptions) -> Generator[tuple[str, Trajectory], None, None]:
    with found:
        for ref, trajectory in found.run(partial(_unless_lines, options=options, selector=found.selector)):
            if trajectory is None:
                found.coverage.read -= 1  # its lines count, and not the file
                yield from _each_line(ref, found, options)
            else:
                yield ref.label, trajectory
    _report(found)


def _unless_lines(ref: Ref, options: ConvertOptions, selector: Selector) -> Worked[Trajectory | None]:
    return (None, []) if source_named(ref.source).has_lines(ref.log()) else _trajectory(ref, options, selector)


def _each_line(file: Ref, found: Discovery, options: ConvertOptions) -> Iterator[tuple[str, Trajectory]]:
    """As they come, since even a list of the lines would grow with the file."""
    try:
        for document in documents_in(file.path):
            try:
                trajectory, findings = _trajectory(
                    replace(file, detected=Log(file.path, document)), options, found.selector
                )
            except NotSelectedError:
                found.coverage.unselected += 1
                continue
            except EatifError as error:
                error.line = error.line or document.line
                found.fail(file, error)
                continue
            found.coverage.read += 1
            found.coverage.findings += findings
            yield f"{file.name}:{document.line or 1}", trajectory
    except InputError as error:
        found.fail(file, error)


@gc_paused
def _trajectory(ref: Ref, options: ConvertOptions, selector: Selector) -> Worked[Trajectory]:
    if source_named(ref.source).key == "atif" and options.keys() <= {"harness"}:
        selector.require(trajectory := loaded(only_document(ref.log().documents())), ref.path)
        return trajectory, []
    conversion = convert_ref(ref, writer_named("eatif"), options, reads_linked=False, selector=selector)
    return conversion.trajectory, conversion.findings


def _report(found: Discovery) -> None:
    done = found.coverage
    if done.skipped or done.findings:
        first = f"{done.skipped[0].path}: {done.skipped[0].reason}" if done.skipped else done.findings[0]
        counts = f"{len(done.skipped):,} skipped and {len(done.findings):,} findings"
        warnings.warn(f"load_all has {counts} in its `coverage`, such as {first}", stacklevel=4)
    if len(found.errors) == 1:
        raise found.errors[0]
    if found.errors:
        shown = "".join(f"\n  {failure.message}" for failure in done.failures[:_FAILURES_SHOWN])
        raise InputError(f"{len(done.failures):,} inputs cannot be read, and `coverage.failures` has them all:{shown}")
