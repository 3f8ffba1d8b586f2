"""One conversation of a harness's database, as a database of its own."""

import json
import sqlite3
import tempfile
from collections.abc import Collection
from contextlib import closing
from pathlib import Path

from eatif.readers.kit.database import Database, open_database
from eatif.readers.kit.reading import Log, Reading
from eatif.runs.copying import copy_file

_PARENT_COLUMNS = {"parent_id", "parent_session_id"}


def copy_conversation(log: Log, own: list[str], others: Collection[str], target: Path) -> int:
    """Every table keeps its form, and only the rows of these sessions and their subagents. Returns the size."""
    with open_database(log, Reading()) as database, tempfile.TemporaryDirectory(prefix="eatif-") as folder:
        tables = _tables(database)
        columns = {table: database.columns(table) for table in tables}
        session_tables = [table for table in tables if table.startswith("session") and _is_family_tree(columns[table])]
        ids = json.dumps(_family(database, session_tables, own, set(others)))
        path = Path(folder, target.name)
        with closing(sqlite3.connect(path)) as copy, copy:
            # A check may call a function that only a newer SQLite has, as OpenClaw's do.
            copy.execute("PRAGMA ignore_check_constraints = ON")
            copy.create_function("octet_length", 1, len, deterministic=True)
            for table, definition in tables.items():
                copy.execute(definition)
                key = "id" if table in session_tables else "session_id"
                if key in columns[table]:
                    names, places = ", ".join(map(_quoted, columns[table])), ", ".join("?" * len(columns[table]))
                    query = f"SELECT {names} FROM {_quoted(table)} WHERE {key} IN (SELECT value FROM json_each(?))"
                    rows = database.execute(query, (ids,))
                    copy.executemany(f"INSERT INTO {_quoted(table)} ({names}) VALUES ({places})", rows)
        return copy_file(path, target)


def _tables(database: Database) -> dict[str, str]:
    """Their definitions by name, without search indexes and SQLite's own."""
    query = "SELECT name, sql FROM sqlite_master WHERE sql LIKE 'CREATE TABLE%' AND name NOT LIKE 'sqlite%'"
    return dict(database.execute(query))


def _is_family_tree(columns: set[str]) -> bool:
    return "id" in columns and "session_id" not in columns and bool(columns & _PARENT_COLUMNS)


def _family(database: Database, tables: list[str], own: list[str], others: set[str]) -> list[str]:
    """A branch names a parent too, but it is one of the other conversations."""
    children: dict[str, list[str]] = {}
    for table in tables:
        parent_column = min(database.columns(table) & _PARENT_COLUMNS)
        for child, parent in database.execute(f"SELECT CAST(id AS TEXT), {parent_column} FROM {_quoted(table)}"):
            children.setdefault(parent, []).append(child)
    family = list(own)
    for member in family:
        family += (child for child in children.pop(member, ()) if child not in others)
    return family


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
