"""Rows to Arrow tables, and those to three Parquet files, a row group at a time."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from datetime import datetime
from typing import Any, get_args, get_type_hints

from eatif import limits
from eatif.dataset.entries import storable
from eatif.dataset.table_rows import Rows
from eatif.errors import missing_extra
from eatif.files import replacing

try:
    import pyarrow as pa
    import pyarrow.parquet as pq
except ImportError:
    raise missing_extra("writing Parquet", "tables") from None

SCHEMA_VERSION = "1"
FILES = {name: f"{name}.parquet" for name in Rows._fields}

_ROW_GROUP_BYTES = 16 * limits.MIB
_BYTES_PER_PIECE = 16 * 1024
_TYPES = {
    str: pa.string(),
    int: pa.int64(),
    float: pa.float64(),
    bool: pa.bool_(),
    datetime: pa.timestamp("us", "UTC"),
    list[str]: pa.list_(pa.string()),
}


def _schema(row: type) -> Any:
    fields = [
        pa.field(name, _TYPES[hint], nullable=False) if hint in _TYPES else pa.field(name, _TYPES[get_args(hint)[0]])
        for name, hint in get_type_hints(row).items()
    ]
    return pa.schema(fields, {"eatif_tables": SCHEMA_VERSION})


SCHEMAS = {name: _schema(get_args(rows)[0]) for name, rows in get_type_hints(Rows).items()}

Piece = tuple[str, Any]
"""The name of a table, and an Arrow table of some of its rows."""


def pieces_of(rows: Rows) -> Iterator[Piece]:
    for name, schema in SCHEMAS.items():
        if some := getattr(rows, name):
            columns = map(_column, zip(*some, strict=True), schema.types)
            yield name, pa.Table.from_arrays(list(columns), schema=schema)


def pieces_in(folder: str) -> Iterator[Piece]:
    for name, file_name in FILES.items():
        with pq.ParquetFile(os.path.join(folder, file_name)) as file:
            yield from ((name, file.read_row_group(n).cast(SCHEMAS[name])) for n in range(file.num_row_groups))


def _column(values: Sequence[Any], kind: Any) -> Any:
    try:
        return pa.array(values, kind)
    except UnicodeError:
        return pa.array([[*map(storable, v)] if isinstance(v, list) else v and storable(v) for v in values], kind)


def write_pieces(folder: str, pieces: Iterable[Piece]) -> dict[str, int]:
    """The files take the place of earlier ones only when all three are complete. Returns their numbers of rows."""
    with ExitStack() as on_disk, ExitStack() as writing:
        tables = {}
        for name, file_name in FILES.items():
            file = on_disk.enter_context(replacing(os.path.join(folder, file_name)))
            writing.callback(file.flush)
            tables[name] = _Table(writing.enter_context(pq.ParquetWriter(file, SCHEMAS[name], compression="zstd")))
        for name, piece in pieces:
            tables[name].add(piece)
        for table in tables.values():
            table.flush()
    return {name: table.rows for name, table in tables.items()}


class _Table:
    def __init__(self, writer: Any) -> None:
        self.rows = 0
        self._writer = writer
        self._waiting: list[Any] = []
        self._bytes = 0

    def add(self, piece: Any) -> None:
        self.rows += piece.num_rows
        self._waiting.append(piece)
        self._bytes += piece.get_total_buffer_size() + _BYTES_PER_PIECE
        if self._bytes >= _ROW_GROUP_BYTES:
            self.flush()

    def flush(self) -> None:
        if self._waiting:
            self._writer.write_table(pa.concat_tables(self._waiting))
        self._waiting, self._bytes = [], 0
