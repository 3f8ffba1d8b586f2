"""Every entry of a batch, and their sums with each request counted once.

It is a temporary SQLite database, which moves to disk as it grows, so that memory stays flat.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from msgspec import msgpack

from eatif.base.errors import OutputError
from eatif.statistics.entries import UNKNOWN, Account, Entry, Run

_ENTRIES = msgpack.Decoder(list[tuple[Any, ...]])
_AMOUNTS = ("input", "cache_read", "cache_write", "output", "reasoning", "cost")

_TABLES = f"""
PRAGMA journal_mode = OFF;
CREATE TABLE runs (run INTEGER PRIMARY KEY, {", ".join(Run._fields)});
CREATE TABLE packed (run INTEGER PRIMARY KEY, session, entries);
CREATE TABLE entries (run, session, {", ".join(Entry.__struct_fields__)});
"""

# A subagent's file belongs to its conversation's session, and stands or falls with that export.
_ADOPT_SUBAGENT_FILES = """
CREATE INDEX by_family ON runs (family, is_subagent_file);
UPDATE runs SET (session, merit) = (
    SELECT session, merit FROM runs AS main WHERE main.family = runs.family AND NOT main.is_subagent_file
    ORDER BY merit DESC, session LIMIT 1
) WHERE is_subagent_file AND family IN (SELECT family FROM runs WHERE NOT is_subagent_file);
UPDATE entries SET session = (SELECT session FROM runs WHERE runs.run = entries.run)
WHERE run IN (SELECT run FROM runs WHERE is_subagent_file);
"""

# A stream beside its session, and the older sums of a session that has grown. The sums of a resumed stream may
# hold an earlier one's steps too, which then count as requests only.
_DROP_LESSER_RUNS = f"""
DELETE FROM runs WHERE run IN (
    SELECT run FROM (SELECT run, merit < max(merit) OVER (PARTITION BY session) AS is_lesser FROM runs) WHERE is_lesser
);
CREATE TABLE older AS SELECT run, stream_size BETWEEN 1 AND held AS is_held FROM (
    SELECT run, stream_size, row_number() OVER by_size AS place, first_value(sums_size) OVER by_size AS held FROM runs
    WINDOW by_size AS (PARTITION BY sums_key ORDER BY max(stream_size, sums_size) DESC, sums_size)
) WHERE place > 1;
UPDATE runs SET sums_size = NULL WHERE run IN (SELECT run FROM older);
UPDATE entries SET {", ".join(f"{name} = 0" for name in _AMOUNTS)} WHERE run IN (SELECT run FROM older WHERE is_held);
DELETE FROM entries WHERE run NOT IN (SELECT run FROM runs)
    OR summed AND run IN (SELECT run FROM runs WHERE sums_size IS NULL);
"""

# Most requests stand in one file only, and no rule about a key need look at them.
_FIND_SHARED_KEYS = """
DROP TABLE IF EXISTS shared;
CREATE TABLE shared (key INTEGER PRIMARY KEY);
INSERT INTO shared SELECT key FROM entries GROUP BY key HAVING count(*) > 1;
"""

# A relay may use one id in every session. Copies of a request never differ in the size of its prompt.
_SPLIT_REUSED_IDS = """
UPDATE entries SET key = likeness WHERE has_id AND key IN (
    SELECT key FROM entries WHERE has_id AND key IN shared GROUP BY key
    HAVING min(session) < max(session)
        AND min(nullif(input + cache_read + cache_write, 0)) < max(input + cache_read + cache_write)
)
"""

# Plain ATIF has no ids, nor have some logs. Two entries that both have ids are never taken for each other.
_DROP_LIKENESSES = """
DELETE FROM entries WHERE NOT has_id AND NOT summed
    AND likeness_in_session IN (SELECT likeness_in_session FROM entries WHERE has_id);
DELETE FROM entries WHERE NOT has_id AND NOT summed AND NOT copied
    AND likeness_in_session IN (SELECT likeness_in_session FROM entries WHERE copied);
DELETE FROM entries WHERE copied AND NOT has_id
    AND likeness IN (SELECT likeness FROM entries WHERE has_id OR NOT copied);
DELETE FROM entries WHERE copied AND likeness IN (SELECT likeness FROM entries WHERE NOT has_id AND NOT copied);
"""

# A stream may hold the runs of several sessions, and as plain ATIF it names the last one only. Where that session's
# log is there, the steps that it lacks are looked for in the other logs.
_BESIDE_LOGS = "SELECT run FROM runs WHERE is_plain AND session IN (SELECT session FROM runs WHERE NOT is_plain)"
_DROP_OTHER_SESSIONS = f"""
CREATE TABLE logged AS SELECT input + cache_write AS fresh, cache_read, output, session, likeness_in_session
FROM entries WHERE run IN (SELECT run FROM runs WHERE NOT is_plain);
CREATE INDEX by_tokens ON logged (fresh, cache_read, output);
DELETE FROM entries AS e WHERE NOT has_id AND NOT summed AND output AND run IN ({_BESIDE_LOGS})
    AND likeness_in_session NOT IN (SELECT likeness_in_session FROM logged)
    AND EXISTS (
        SELECT 1 FROM logged
        WHERE (fresh, cache_read, output) = (e.input + e.cache_write, e.cache_read, e.output) AND session != e.session
    );
"""

# The fullest account of a request stands. Ties go by content, never by the order of the files.
_DROP_REPEATS = f"""
DELETE FROM entries WHERE rowid IN (
    SELECT entry FROM (
        SELECT rowid AS entry, row_number() OVER (
            PARTITION BY key
            ORDER BY output DESC, metered DESC, copied, aside, calls DESC, judged_calls DESC, errors DESC,
                uncounted_edits, lines_added DESC, lines_removed DESC, model = '{UNKNOWN}', cost DESC, reasoning DESC,
                cache_write DESC, is_bound, model, session
        ) AS place
        FROM entries
        WHERE (has_id OR NOT summed) AND key IN shared
    ) WHERE place > 1
);
"""

_PARENT = """
SELECT own.session FROM entries AS copy JOIN entries AS own USING (likeness)
WHERE copy.run = :run AND copy.copied AND NOT copy.aside AND NOT own.copied AND own.session != :session
    AND (own.key = copy.key OR NOT own.has_id OR NOT copy.has_id)
ORDER BY copy.rowid DESC, own.session LIMIT 1
"""

_FORK_TIME = "(SELECT coalesce(min(instant), 9e999) FROM entries WHERE run = :run AND NOT copied)"

# What a fork's sums took over: the parent's sums, and whatever else the parent had spent that the fork does not list.
_INHERITED = f"""
SELECT model, {", ".join(f"total({name})" for name in _AMOUNTS)} FROM (
    SELECT * FROM entries WHERE session = :parent AND summed AND NOT has_id AND coalesce(instant, 0) < {_FORK_TIME}
    UNION ALL
    SELECT * FROM entries WHERE session = :parent AND aside AND NOT summed
        AND instant < {_FORK_TIME}
        AND likeness NOT IN (SELECT likeness FROM entries WHERE run = :run)
    GROUP BY likeness_in_session
) GROUP BY model
"""


class Ledger:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.executescript(_TABLES)

    def add(self, account: Account) -> int | None:
        """Gives the number of the run."""
        run, entries = account
        number = self._database.execute(f"INSERT INTO runs VALUES (NULL{', ?' * len(run)})", run).lastrowid
        self._database.execute("INSERT INTO packed VALUES (?, ?, ?)", (number, run.session, entries))
        return number

    def count_each_once(self) -> None:
        statement = f"INSERT INTO entries VALUES (?, ?{', ?' * len(Entry.__struct_fields__)})"
        for run, session, entries in self._database.execute("SELECT * FROM packed"):
            self._database.executemany(statement, map((run, session).__add__, _ENTRIES.decode(entries)))
        if self._database.execute("SELECT 1 FROM runs WHERE is_subagent_file").fetchone():
            self._database.executescript(_ADOPT_SUBAGENT_FILES)
        self._database.executescript(_DROP_LESSER_RUNS + _FIND_SHARED_KEYS)
        if self._database.execute(_SPLIT_REUSED_IDS).rowcount:
            self._database.executescript(_FIND_SHARED_KEYS)
        self._net_off_forks()
        if self._database.execute(_BESIDE_LOGS).fetchone():
            self._database.executescript(_DROP_OTHER_SESSIONS)
        if self._database.execute("SELECT 1 FROM entries WHERE NOT has_id AND NOT summed").fetchone():
            self._database.executescript(_DROP_LIKENESSES)
        self._database.executescript(_DROP_REPEATS)

    def _net_off_forks(self) -> None:
        """A harness that only sums its side requests carries the sum on into a fork."""
        execute = self._database.execute
        forks = execute(
            "SELECT run, session FROM runs WHERE is_fork AND sums_size ORDER BY sums_size, session"
        ).fetchall()
        if not forks:
            return
        for column in ("run", "session", "likeness"):
            execute(f"CREATE INDEX by_{column} ON entries ({column})")
        eldest: dict[int, int] = {}
        inherited = []
        for run, session in forks:
            names = {"run": run, "session": session}
            if found := execute(_PARENT, names).fetchone():
                parent = found[0]
            else:  # forks of an absent session share at most what the smallest of them has
                origin = execute("SELECT key FROM entries WHERE run = ? AND copied ORDER BY rowid", [run]).fetchone()[0]
                parent = eldest.setdefault(origin, session)
            if parent != session:
                inherited += [(*row[1:], run, row[0]) for row in execute(_INHERITED, names | {"parent": parent})]
        changes = ", ".join(f"{name} = max({name} - CAST(? AS INTEGER), 0)" for name in _AMOUNTS)
        first_sum = "SELECT min(rowid) FROM entries WHERE run = ? AND summed AND NOT has_id AND model = ?"
        self._database.executemany(f"UPDATE entries SET {changes} WHERE rowid = ({first_sum})", inherited)
        execute(
            "DELETE FROM entries WHERE summed AND aside AND input + cache_read + cache_write + output = 0"
            " AND run IN (SELECT run FROM runs WHERE is_fork)"
        )


@contextmanager
def open_database() -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect("")) as database:
            yield database
    except sqlite3.OperationalError as error:
        raise OutputError(f"the temporary file of the statistics cannot be written: {error}") from None
