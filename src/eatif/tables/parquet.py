"""Rows to Arrow tables, and those to Parquet files, a row group at a time."""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from datetime import datetime
from itertools import chain
from typing import Any, get_args, get_type_hints

from eatif.base import limits
from eatif.base.errors import InputError, missing_extra
from eatif.base.files import replacing
from eatif.base.json_in import storable
from eatif.pipeline.overwriting import NO_EXPORT, OTHER_CONVERSATION, refusal
from eatif.tables.rows import Rows

try:
    import pyarrow as pa
    import pyarrow.parquet as pq
except ImportError:
    raise missing_extra("writing Parquet", "tables") from None

SCHEMA_VERSION = "1"
FILES = {name: f"{name}.parquet" for name in Rows._fields}

_IDENTITY = ["trajectory_key", "parent_key", "session_id", "started_at"]
_ROW_GROUP_BYTES = 16 * limits.MIB
_BYTES_PER_PIECE = 8 * 1024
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
_ROW_TYPES = {name: pa.struct(schema) for name, schema in SCHEMAS.items()}

Piece = tuple[str, bytes]
"""The name of a table, and some of its rows in Arrow's IPC form, which costs nothing to send."""


def pieces_of(rows: Rows, path: str) -> Iterator[Piece]:
    for name, kind in _ROW_TYPES.items():
        if some := getattr(rows, name):
            try:
                array = pa.array(some, kind)
            except UnicodeError:
                array = pa.array([tuple(map(_storable_value, row)) for row in some], kind)
            except OverflowError:
                raise InputError("holds a number that is too large for a table", path) from None
            yield name, pa.RecordBatch.from_struct_array(array).serialize().to_pybytes()


def _storable_value(value: object) -> object:
    if isinstance(value, list):
        return list(map(storable, value))
    return storable(value) if isinstance(value, str) else value


def write_pieces(folder: str, pieces: Iterable[Piece], *, force: bool) -> dict[str, int]:
    """The files take the place of earlier ones only when all are complete. Returns their numbers of rows."""
    earlier = [] if force else _earlier_conversations(folder)
    known: set[object] = set()
    with ExitStack() as on_disk, ExitStack() as writing:
        tables = {}
        for name, file_name in FILES.items():
            file = on_disk.enter_context(replacing(os.path.join(folder, file_name)))
            writing.callback(file.flush)
            tables[name] = _Table(writing.enter_context(pq.ParquetWriter(file, SCHEMAS[name], compression="zstd")))
        for name, data in pieces:
            tables[name].add(data)
            if earlier and name == "trajectories":
                known.update(chain.from_iterable(_conversations(pa.ipc.read_record_batch(data, SCHEMAS[name]))))
        if any(map(known.isdisjoint, earlier)):
            raise refusal(os.path.join(folder, FILES["trajectories"]), OTHER_CONVERSATION)
        for table in tables.values():
            table.flush()
    return {name: table.rows for name, table in tables.items()}


def _earlier_conversations(folder: str) -> list[tuple[object, ...]]:
    """Those in the folder's tables. Any other file under their names is refused."""
    found = []
    for name, path in ((name, os.path.join(folder, file_name)) for name, file_name in FILES.items()):
        if not os.path.isfile(path) or not os.path.getsize(path):
            continue
        try:
            with pq.ParquetFile(path) as file:
                if b"eatif_tables" not in (file.schema_arrow.metadata or {}):
                    raise refusal(path, NO_EXPORT)
                if name == "trajectories":
                    found = list(_conversations(file.read(_IDENTITY)))
        except (pa.ArrowException, OSError):
            raise refusal(path, NO_EXPORT) from None
    return found


def _conversations(table: Any) -> Iterator[tuple[object, ...]]:
    """Each is known by its input's path or, should that have moved, by its id and its start."""
    for key, parent, session_id, start in zip(*(table[column].to_pylist() for column in _IDENTITY), strict=True):
        if parent is None:
            yield (key, (session_id, start)) if session_id and start else (key,)


class _Table:
    def __init__(self, writer: Any) -> None:
        self.rows = 0
        self._writer = writer
        self._waiting: list[Any] = []
        self._bytes = 0

    def add(self, data: bytes) -> None:
        self._waiting.append(batch := pa.ipc.read_record_batch(data, self._writer.schema))
        self.rows += batch.num_rows
        self._bytes += len(data) + _BYTES_PER_PIECE
        if self._bytes >= _ROW_GROUP_BYTES:
            self.flush()

    def flush(self) -> None:
        if self._waiting:
            self._writer.write_table(pa.Table.from_batches(self._waiting).combine_chunks())
        self._waiting, self._bytes = [], 0
