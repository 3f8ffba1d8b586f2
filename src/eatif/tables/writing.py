"""`write_tables`: many conversations as Parquet files."""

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
from eatif.base.brief import Brief
from eatif.base.files import StrPath, write_file
from eatif.formats.writers import WRITERS
from eatif.pipeline.conversion import convert_ref
from eatif.pipeline.destination import destination
from eatif.pipeline.discover import Coverage, Discovery, Ref, Worked
from eatif.pipeline.locate import Inputs, input_at
from eatif.pipeline.options import BatchOptions, ConvertOptions, settings_of, split_options
from eatif.pipeline.selection import Selector, refuse_empty_selection, selector_of
from eatif.tables.parquet import FILES, Piece, pieces_of, write_pieces
from eatif.tables.rows import rows_of

_LARGEST_IN_MEMORY = 4 * limits.MIB


class Tables(Brief, Struct, kw_only=True):
    """The result of `write_tables`: each table's file and number of rows."""

    paths: dict[str, str]
    rows: dict[str, int]
    """Both by the table's name. When every input fails, nothing is written and both are empty."""
    coverage: Coverage


def write_tables(paths: Inputs, out: StrPath, *, force: bool = False, **options: Unpack[BatchOptions]) -> Tables:
    """Write a Parquet file for each table, such as steps.parquet, to the folder `out`.

    Without `force`, they replace only earlier tables whose every conversation they hold too.
    """
    content, parallel = split_options(options)
    discovery = Discovery(paths, parallel, content.get("harness"), content.get("session_id"), selector_of(options))
    with destination(out) as folder, ExitStack() as stack, discovery as found:
        if found.refs:
            folder.prepare()
        scratch = os.path.join(folder.folder, f".eatif-{os.urandom(6).hex()}.tmp")
        stack.callback(shutil.rmtree, scratch, ignore_errors=True)
        results = found.run(partial(_tabulate, scratch=scratch, options=content, selector=found.selector))
        pieces = chain.from_iterable(_collected(result) for _, result in results)
        if (first := next(pieces, None)) is None:
            refuse_empty_selection(found.coverage)
            return Tables(paths={}, rows={}, coverage=found.coverage)
        for name in () if force else FILES.values():
            folder.fetch(name)
        with input_at(folder.folder, folder.name).naming_errors():
            rows = write_pieces(folder.folder, chain([first], pieces), force=force)
        folder.publish(FILES.values())
    return Tables(paths={name: folder.shown(file) for name, file in FILES.items()}, rows=rows, coverage=found.coverage)


def _tabulate(ref: Ref, scratch: str, options: ConvertOptions, selector: Selector) -> Worked[list[Piece] | str]:
    """The rows, or for a large input a file that holds them, so that results which wait their turn cost no memory."""
    settings = settings_of(options)
    redactor = settings.redactor()
    conversion = convert_ref(ref, WRITERS["eatif"], options, reads_linked=False, redactor=redactor, selector=selector)
    name, part = redactor.identifier(ref.name), ref.part and redactor.identifier(ref.part)
    key = f"{ref.mark}:{part}" if part else ref.mark  # no other has it, and the next run gives it again
    rows = rows_of(conversion.trajectory, key, name, settings.pricer)
    pieces, findings = pieces_of(rows, ref.path), conversion.findings
    if ref.weight <= _LARGEST_IN_MEMORY:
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
