"""The ledger's entries and the runs' outcomes, summed by any keys."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, tzinfo
from hashlib import sha256
from typing import Any, Literal

from msgspec import msgpack

from eatif.base.json_in import storable
from eatif.pipeline.selection import Selector
from eatif.statistics.entries import NANOS_PER_USD, UNKNOWN, Account
from eatif.statistics.facts import Facts
from eatif.statistics.ledger import Ledger
from eatif.statistics.pass_at_k import pass_at_k

GroupKey = Literal["model", "tool", "harness", "repo", "session", "task", "agent", "day", "week", "month"]
Names = tuple[str, ...]
Sums = dict[Names, dict[str, Any]]

PERIODS = {"day": "%Y-%m-%d", "week": "%G-W%V", "month": "%Y-%m"}

_KEYS = {key: key for key in ("model", "harness", "repo", "task", "agent")}
_KEYS |= {"session": "name", "tool": "json_extract(value, '$[0]')"}
_KEYS |= {key: f"period(time, '{form}')" for key, form in PERIODS.items()}

# A session's files may each know a part of it. A subagent's file speaks only where its conversation is absent.
_SESSIONS = """
DELETE FROM facts WHERE is_subagent_file AND run NOT IN (
    SELECT run FROM runs WHERE session NOT IN (SELECT session FROM facts WHERE NOT is_subagent_file)
);
CREATE TABLE sessions (session INTEGER PRIMARY KEY, start, name, harness, repo, folder, task, agent);
INSERT INTO sessions
SELECT session, min(start), min(name), min(harness), min(repo), min(folder), min(task), min(agent)
FROM facts GROUP BY session HAVING max(is_selected);
DELETE FROM entries WHERE session NOT IN (SELECT session FROM sessions);
"""

# Few harnesses record the remote. A folder takes the one that other logs give it, if they agree.
_REPOS = """
CREATE TABLE remotes (folder PRIMARY KEY, repo);
INSERT INTO remotes
SELECT folder, min(repo) FROM facts WHERE folder NOTNULL GROUP BY folder HAVING min(repo) = max(repo);
UPDATE sessions SET repo = coalesce((SELECT repo FROM remotes WHERE remotes.folder = sessions.folder), folder)
WHERE repo IS NULL;
"""

# A run and its export are one run. It has the whole cost of its session, whichever models and days that went to.
# One that has left no step goes under its model as the other runs spell it.
_OUTCOMES = """
CREATE TABLE costs (session INTEGER PRIMARY KEY, cost, is_unknown);
INSERT INTO costs SELECT session, total(cost), max(cost IS NULL OR NOT metered) FROM entries
WHERE session IN (SELECT session FROM facts WHERE has_outcome) GROUP BY session;
CREATE TABLE graded AS
SELECT session, task, min(agent) AS agent, min(main_model) AS model, min(given_model) AS given_model,
    max(reward) AS reward, count(*) OVER (PARTITION BY session) AS sharers
FROM facts WHERE has_outcome AND is_selected GROUP BY session, task, trial;
CREATE TABLE spellings (given_model PRIMARY KEY, model);
INSERT INTO spellings
SELECT given_model, min(model) FROM graded WHERE given_model NOTNULL GROUP BY 1 HAVING min(model) = max(model);
UPDATE graded SET model = coalesce((SELECT model FROM spellings WHERE given_model = graded.given_model), given_model)
WHERE model IS NULL;
"""

# A run that was graded and has left no step has spent an unknown amount.
_VIEWS = """
CREATE VIEW charges AS
SELECT entries.*, coalesce(instant, s.start) AS time, s.name, s.harness, s.repo, coalesce(f.task, s.task) AS task,
    coalesce(f.agent, s.agent, s.harness) AS agent
FROM entries JOIN sessions AS s USING (session) LEFT JOIN facts AS f USING (run);
CREATE VIEW outcomes AS
SELECT model, given_model, reward, cost / sharers AS cost, coalesce(is_unknown, reward NOTNULL) AS is_unknown,
    start, name, harness, repo, g.task, coalesce(g.agent, harness) AS agent
FROM graded AS g JOIN sessions USING (session) LEFT JOIN costs USING (session);
"""

_IN_RANGE = "(:since IS NULL OR time >= :since) AND (:until IS NULL OR time <= :until)"

_SPEND = f"""
SELECT {{keys}}, count(DISTINCT session) AS sessions, sum(requests) AS requests,
    sum(input) AS input_tokens, sum(cache_read) AS cache_read_input_tokens,
    sum(cache_write) AS cache_creation_input_tokens, sum(output) AS output_tokens, sum(reasoning) AS reasoning_tokens,
    coalesce(sum(cost), 0) AS cost, sum(metered AND cost IS NULL) AS unpriced_steps,
    sum(NOT metered) AS steps_without_usage,
    count(DISTINCT CASE WHEN is_bound THEN session END) AS sessions_lacking_usage,
    sum(calls) AS tool_calls, sum(judged_calls) AS judged_calls,
    sum(errors) AS tool_errors, sum(lines_added) AS counted_lines_added,
    sum(lines_removed) AS counted_lines_removed, sum(uncounted_edits) AS uncounted_edits
FROM charges WHERE {_IN_RANGE} GROUP BY {{names}}
"""

_LACKING_USAGE = f"SELECT count(DISTINCT session) FROM charges WHERE is_bound AND {_IN_RANGE}"

_TOOL_USE = f"""
SELECT {{keys}}, count(DISTINCT session) AS sessions, count(*) AS tool_calls,
    count(json_extract(value, '$[1]')) AS judged_calls, coalesce(sum(json_extract(value, '$[1]')), 0) AS tool_errors,
    coalesce(sum(json_extract(value, '$[2]')), 0) AS counted_lines_added,
    coalesce(sum(json_extract(value, '$[3]')), 0) AS counted_lines_removed,
    sum(json_extract(value, '$[2]') IS NULL) AS uncounted_edits
FROM charges, json_each(tools) WHERE {_IN_RANGE} GROUP BY {{names}}
"""

# A run that began before the range counts on the range's first day.
_RUNS = "(SELECT *, max(start, coalesce(:since, start)) AS time FROM outcomes)"

_RESULTS = f"""
SELECT {{keys}}, count(*) AS runs, count(reward) AS graded, coalesce(sum(reward >= 1), 0) AS passed,
    avg(reward >= 1) AS pass_rate, avg(reward) AS mean_reward,
    CASE WHEN NOT max(is_unknown) THEN total(cost) / sum(reward >= 1) / {NANOS_PER_USD} END AS cost_per_pass_usd
FROM {_RUNS} GROUP BY {{names}}
"""

# The attempts of different agents or models are never pooled.
_ATTEMPTS = f"""
SELECT {{keys}}, count(*) AS attempts, sum(reward >= 1) AS passes FROM {_RUNS}
WHERE reward NOTNULL AND task NOTNULL GROUP BY {{names}}, task, agent, given_model
"""


class Groups:
    """Keeps the facts of each run beside a ledger, in its database."""

    def __init__(self, database: sqlite3.Connection, selector: Selector, zone: tzinfo | None) -> None:
        self._database, self._ledger, self._zone = database, Ledger(database), zone
        self._range = {"since": selector.since, "until": selector.until}
        columns = ", ".join(("is_selected", "name", *Facts._fields))
        self._database.execute(f"CREATE TABLE facts (run INTEGER PRIMARY KEY, session, is_subagent_file, {columns})")
        self._database.create_function("period", 2, self._period, deterministic=True)
        self._digest = sha256()

    def add(self, account: Account, facts: Facts, label: str, *, is_selected: bool) -> None:
        """Also for a run that is not selected, which may show that another's requests are copies."""
        run, name = account[0], facts.session_id or storable(label)
        row = (self._ledger.add(account), run.session, run.is_subagent_file, is_selected, name, *facts)
        self._database.execute(f"INSERT INTO facts VALUES ({', '.join('?' * len(row))})", row)
        self._digest.update(msgpack.encode((account, row)))

    def digest(self) -> str:
        """Gives a digest of all that was added."""
        return self._digest.hexdigest()

    def need_earlier_runs(self) -> bool:
        """Gives whether runs that were over before the range could change its figures."""
        query = "SELECT 1 FROM runs JOIN facts USING (run) WHERE is_selected AND takes_over_until >= :since"
        return bool(self._database.execute(query, self._range).fetchone())

    def settle(self) -> None:
        """Counts each request once, and keeps the selected sessions. Nothing is added after this."""
        self._ledger.count_each_once()
        self._database.executescript(_SESSIONS + _REPOS + _OUTCOMES + _VIEWS)

    def tool_use(self, by: Sequence[str]) -> Sums:
        return dict(self._rows(_TOOL_USE, by))

    def totals(self, by: Sequence[str]) -> tuple[Sums, dict[str, Any]]:
        """Gives the sums of each group, and those of everything."""
        sums = dict(self._rows(_SPEND, by))
        whole: Counter[str] = Counter()
        for row in sums.values():
            whole.update(row)
        for names, row in self._results(by):
            sums.setdefault(names, {}).update(row)
        (sessions,) = self._database.execute("SELECT count(*) FROM sessions").fetchone()
        if whole["sessions_lacking_usage"]:  # one may be in several groups
            (whole["sessions_lacking_usage"],) = self._database.execute(_LACKING_USAGE, self._range).fetchone()
        return sums, {**whole, **dict(self._results([])).get((), {}), "sessions": sessions}

    def unpriced_models(self) -> list[str]:
        query = f"SELECT DISTINCT model FROM charges WHERE metered AND cost IS NULL AND {_IN_RANGE} ORDER BY model"
        return [model for (model,) in self._database.execute(query, self._range)]

    def _results(self, by: Sequence[str]) -> Iterator[tuple[Names, dict[str, Any]]]:
        tasks: dict[Names, Counter[tuple[int, int]]] = defaultdict(Counter)
        for names, row in self._rows(_ATTEMPTS, by):
            tasks[names][row["attempts"], row["passes"]] += 1
        for names, row in self._rows(_RESULTS, by):
            yield names, row | {"pass_at_k": pass_at_k(tasks[names])}

    def _rows(self, query: str, by: Sequence[str]) -> Iterator[tuple[Names, dict[str, Any]]]:
        values = [f"coalesce({_KEYS[key]}, '{UNKNOWN}')" for key in by] or ["'total'"]
        positions = ", ".join(str(position + 1) for position in range(len(values)))
        cursor = self._database.execute(query.format(keys=", ".join(values), names=positions), self._range)
        columns = [column[0] for column in cursor.description[len(values) :]]
        for row in cursor:
            yield row[: len(by)], dict(zip(columns, row[len(values) :], strict=True))

    def _period(self, time: float | None, form: str) -> str | None:
        try:
            return None if time is None else datetime.fromtimestamp(time, self._zone).strftime(form)
        except (ValueError, OverflowError, OSError):  # a year at the edge of the calendar
            return None
