"""`write_tables`: many conversations as three Parquet files."""

import os
import pickle
import shutil
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from itertools import chain
from typing import Unpack

from msgspec import Struct

from eatif.base import limits
from eatif.base.files import StrPath, write_file
from eatif.base.findings import Finding
from eatif.export.exporter import reassemble
from eatif.pipeline.batch import BatchOptions, options_for, split_options
from eatif.pipeline.conversion import ConvertOptions, convert, export_settings
from eatif.pipeline.destination import destination
from eatif.pipeline.discover import Coverage, Source, Survey, Worked
from eatif.pipeline.locate import Paths, staged
from eatif.pipeline.trajectory_files import trajectories_in
from eatif.pipeline.workers import Workers
from eatif.tables.parquet import FILES, Piece, pieces_of, write_pieces
from eatif.tables.rows import rows_of
from eatif_generated.atif import Trajectory

_LARGEST_IN_MEMORY = 4 * limits.MIB


class Tables(Struct, kw_only=True):
    paths: dict[str, str]
    rows: dict[str, int]
    """Both by the table's name. When every input fails, nothing is written and both are empty."""
    coverage: Coverage


def write_tables(paths: Paths, out: StrPath, **options: Unpack[BatchOptions]) -> Tables:
    """Write trajectories.parquet, steps.parquet and tool_calls.parquet to the folder `out`."""
    content, parallel = split_options(options)
    export_settings("eatif", content)
    with destination(out) as folder, staged(paths) as inputs, ExitStack() as stack, Workers(parallel) as workers:
        survey = Survey(inputs, workers, content.get("harness"))
        folder.prepare()
        scratch = os.path.join(folder.folder, f".eatif-{os.urandom(6).hex()}.tmp")
        stack.callback(shutil.rmtree, scratch, ignore_errors=True)
        results = survey.run(partial(_tabulate, scratch=scratch, options=content))
        pieces = chain.from_iterable(_collected(result) for _, result in results)
        if (first := next(pieces, None)) is None:
            return Tables(paths={}, rows={}, coverage=survey.coverage)
        rows = write_pieces(folder.folder, chain([first], pieces))
        folder.publish(FILES.values())
    return Tables(paths={name: folder.shown(file) for name, file in FILES.items()}, rows=rows, coverage=survey.coverage)


def _tabulate(source: Source, scratch: str, options: ConvertOptions) -> Worked[list[Piece] | str]:
    """The rows, or for a large input a file that holds them: JSON Lines can be larger than memory."""
    findings: list[Finding] = []
    rows = (rows_of(trajectory, key, source.name) for key, trajectory in _trajectories(source, options, findings))
    pieces = chain.from_iterable(pieces_of(some, source.path) for some in rows)
    if source.weight <= _LARGEST_IN_MEMORY:
        return list(pieces), findings
    path = os.path.join(scratch, os.urandom(8).hex())
    write_file(path, map(pickle.dumps, pieces))
    return path, findings


def _collected(result: list[Piece] | str) -> Iterator[Piece]:
    if isinstance(result, list):
        yield from result
        return
    with open(result, "rb") as file:
        while file.peek(1):
            yield pickle.load(file)
    os.unlink(result)


def _trajectories(source: Source, options: ConvertOptions, findings: list[Finding]) -> Iterator[tuple[str, Trajectory]]:
    """Each with a key that no other has, and that the next run gives it again."""
    if source.harness == "atif":
        settings = export_settings("eatif", options)
        for line, trajectory in trajectories_in(source.path, findings):
            key = f"{source.mark}:{line}" if line else source.mark
            yield key, reassemble(trajectory, settings, extended=True)
    else:
        conversion = convert(source.path, **options_for(source, options))
        findings += conversion.findings
        yield f"{source.mark}:{source.session_id}" if source.session_id else source.mark, conversion.trajectory
