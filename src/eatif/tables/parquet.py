"""Rows to Arrow tables, and those to Parquet files, a row group at a time."""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from itertools import chain
from typing import Any, get_args, get_type_hints

from eatif.base import limits
from eatif.base.errors import InputError, missing_extra
from eatif.base.files import replacing
from eatif.base.json_in import storable
from eatif.base.spill import PAGE, SpilledDict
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
"""What all the tables together hold back."""
_LOOSE_PIECES = 64
"""A piece takes far more memory than its few rows, until it is joined with others."""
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
    has_earlier = not force and _has_earlier_tables(folder)
    known: SpilledDict[bool] = SpilledDict()
    with ExitStack() as on_disk, ExitStack() as writing:
        tables = {}
        for name, file_name in FILES.items():
            file = on_disk.enter_context(replacing(os.path.join(folder, file_name)))
            writing.callback(file.flush)
            tables[name] = _Table(writing.enter_context(pq.ParquetWriter(file, SCHEMAS[name], compression="zstd")))
        for name, data in pieces:
            tables[name].add(data)
            if sum(table.held for table in tables.values()) >= _ROW_GROUP_BYTES:
                max(tables.values(), key=lambda table: table.held).flush()
            if has_earlier and name == "trajectories":
                for mark in chain.from_iterable(_conversations(pa.ipc.read_record_batch(data, SCHEMAS[name]))):
                    known.add(mark, True)
        if has_earlier:
            _refuse_other_conversations(os.path.join(folder, FILES["trajectories"]), known)
        for table in tables.values():
            table.flush()
    return {name: table.rows for name, table in tables.items()}


def _has_earlier_tables(folder: str) -> bool:
    """Gives whether the folder has a table of trajectories. Any other file under a table's name is refused."""
    found = False
    for name, path in ((name, os.path.join(folder, file_name)) for name, file_name in FILES.items()):
        if os.path.isfile(path) and os.path.getsize(path):
            with _earlier_table(path):
                found |= name == "trajectories"
    return found


def _refuse_other_conversations(path: str, known: SpilledDict[bool]) -> None:
    with _earlier_table(path) as file:
        earlier = chain.from_iterable(map(_conversations, file.iter_batches(PAGE, columns=_IDENTITY)))
        if not all(any(map(known.get, marks)) for marks in earlier):
            raise refusal(path, OTHER_CONVERSATION)


@contextmanager
def _earlier_table(path: str) -> Iterator[Any]:
    try:
        with pq.ParquetFile(path) as file:
            if b"eatif_tables" not in (file.schema_arrow.metadata or {}):
                raise refusal(path, NO_EXPORT)
            yield file
    except (pa.ArrowException, OSError):
        raise refusal(path, NO_EXPORT) from None


def _conversations(table: Any) -> Iterator[tuple[str, ...]]:
    """Each is known by its input's path or, should that have moved, by its id and its start."""
    for key, parent, session_id, start in zip(*(table[column].to_pylist() for column in _IDENTITY), strict=True):
        if parent is None:
            yield (key, f"{session_id} {start}") if session_id and start else (key,)


class _Table:
    def __init__(self, writer: Any) -> None:
        self.rows = 0
        self.held = 0
        """The bytes of the rows that are not written yet."""
        self._writer = writer
        self._joined: list[Any] = []
        self._loose: list[Any] = []

    def add(self, data: bytes) -> None:
        self._loose.append(batch := pa.ipc.read_record_batch(data, self._writer.schema))
        self.rows += batch.num_rows
        self.held += len(data)
        if len(self._loose) == _LOOSE_PIECES:
            self._joined += pa.Table.from_batches(self._loose).combine_chunks().to_batches()
            self._loose = []

    def flush(self) -> None:
        if batches := self._joined + self._loose:
            self._writer.write_table(pa.Table.from_batches(batches))
        self._joined, self._loose, self.held = [], [], 0
