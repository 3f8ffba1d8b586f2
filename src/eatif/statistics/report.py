"""`stats`: tokens, cost, tool use and outcomes over many conversations, with each request counted once."""

import os
import time
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from datetime import tzinfo
from functools import partial
from types import EllipsisType
from typing import Any, Unpack, get_args

from msgspec import Struct
from msgspec.structs import asdict

from eatif.base.brief import Brief
from eatif.base.errors import UsageError
from eatif.base.files import StrPath
from eatif.base.footprint import version
from eatif.export.pricing import Pricer
from eatif.pipeline.cache import open_cache
from eatif.pipeline.discover import Coverage, Discovery, Ref
from eatif.pipeline.locate import Inputs
from eatif.pipeline.own_stores import paths_or_stores
from eatif.pipeline.selection import Selection, selector_of, without_selection
from eatif.pipeline.workers import Parallel
from eatif.redaction.scrub import without_secrets
from eatif.statistics.entries import NANOS_PER_USD
from eatif.statistics.grouping import PERIODS, GroupKey, Groups, Names, Sums
from eatif.statistics.ledger import open_database
from eatif.statistics.summary import Summary, keeping_of, summary_of

_OUTCOME_FIELDS = ("runs", "graded", "passed", "pass_rate", "mean_reward", "pass_at_k", "cost_per_pass_usd")


class StatsOptions(Selection, Parallel, total=False):
    """The keyword arguments of `stats` that say which runs count, and where the work is done."""


class ToolUse(Brief, Struct, kw_only=True):
    """A row of `stats` by tool: calls, errors and changed lines."""

    name: str
    """The values of its keys, joined by ` / `."""
    keys: dict[str, str] = {}
    sessions: int = 0
    tool_calls: int = 0
    tool_errors: int = 0
    error_rate: float | None = None
    """Of the calls whose outcome is recorded."""
    lines_added: int | None = 0
    lines_removed: int | None = 0
    """None unless every edit has its counts."""
    counted_lines_added: int = 0
    counted_lines_removed: int = 0
    uncounted_edits: int = 0


class Totals(ToolUse, kw_only=True):
    """A row of `stats`, or its total: tool use, tokens, cost and outcomes."""

    requests: int = 0
    input_tokens: int = 0
    """Fresh input. It and the two cache counts do not overlap."""
    cache_read_input_tokens: int = 0
    cache_creation_input_tokens: int = 0
    output_tokens: int = 0
    reasoning_tokens: int = 0
    """A part of the output."""
    cache_hit_rate: float | None = None
    """The share of all input that was read from a cache."""
    cost_usd: float | None = None
    """None unless every step has its usage and its price."""
    priced_cost_usd: float = 0
    unpriced_steps: int = 0
    steps_without_usage: int = 0
    sessions_lacking_usage: int = 0
    """Those whose log is known to lack some usage. With any, the tokens and the cost are lower bounds."""
    runs: int = 0
    """Those that have an outcome."""
    graded: int = 0
    """The runs whose reward is valid. The rates and the mean are of these."""
    passed: int = 0
    """The runs whose reward is at least 1."""
    pass_rate: float | None = None
    mean_reward: float | None = None
    pass_at_k: dict[int, float] = {}
    cost_per_pass_usd: float | None = None
    """What all the runs cost, for each that passed. None unless that cost is known."""


class Stats(Brief, Struct, kw_only=True):
    """The result of `stats`: a row for each group, and the total."""

    by: str
    """The keys, joined by commas."""
    groups: list[ToolUse] | list[Totals]
    """Tokens belong to a response and not to its calls, so a tool has none."""
    total: Totals
    unpriced_models: list[str]
    coverage: Coverage

    def fields_of(self, group: ToolUse) -> dict[str, Any]:
        """Return a group's fields by name: `keys` if there are several, and those of outcomes if a run has one."""
        unused = [*["keys"] * (len(group.keys) < 2), *_OUTCOME_FIELDS * (not self.total.runs)]
        return {name: value for name, value in asdict(group).items() if name not in unused}

    def csv(self) -> str:
        """Return the groups as CSV."""
        from eatif.statistics.csv_report import as_csv

        return as_csv(self)

    def _repr_html_(self) -> str:
        from eatif.statistics.table import as_html

        return as_html(self)


def stats(
    paths: Inputs | EllipsisType = ...,
    *,
    by: GroupKey | str | Sequence[GroupKey] = "model",
    timezone: str | tzinfo | None = None,
    harness: str | None = None,
    prices: StrPath | None = None,
    cache: bool = True,
    **options: Unpack[StatsOptions],
) -> Stats:
    """Add up the runs of any inputs, or without `paths` those in this user's own stores.

    `by` is a key or several, as in `"task,agent"`. Days and dates are in `timezone`, or else local.
    Each file's figures are kept in the user's cache folder for the next call, unless `cache` is false.
    """
    if unknown := options.keys() - StatsOptions.__optional_keys__:
        raise TypeError(f"stats() got an unexpected keyword argument {min(unknown)!r}")
    keys, zone = _keys(by), _zone(timezone)
    selector = selector_of(options, zone)
    keeping = keeping_of(Pricer(prices))  # a bad file of prices is one error, and not one for each input
    work = partial(summary_of, prices=os.path.abspath(prices) if prices else None)
    with (
        paths_or_stores(paths, without_selection(options), harness, None, selector) as found,
        open_cache() if cache else nullcontext() as found.cache,
        open_database() as database,
    ):
        groups = Groups(database, selector, zone)
        _add(found.run(work, keeping=keeping), found, groups)
        if selector.since is not None and ("repo" in keys or groups.need_earlier_runs()):
            _add(found.run_earlier(work, keeping), found, groups)
        add_up = partial(_added_up, groups, keys)
        if found.cache and not isinstance(timezone, tzinfo):  # whose rules nothing names
            question = f"{groups.digest()} {keys} {selector} {timezone or _local_zone()}"
            kind: Any = ToolUse if "tool" in keys else Totals
            rows, total, unpriced = found.cache.latest(question, tuple[list[kind], Totals, list[str]], add_up)
        else:
            rows, total, unpriced = add_up()
    return Stats(by=",".join(keys), groups=rows, total=total, unpriced_models=unpriced, coverage=found.coverage)


def _added_up(groups: Groups, keys: list[str]) -> tuple[list[ToolUse] | list[Totals], Totals, list[str]]:
    """Gives the groups, their total and the models without a price."""
    groups.settle()
    sums, whole = groups.totals([] if "tool" in keys else keys)
    rows = _tools(groups.tool_use(keys), keys) if "tool" in keys else _groups(sums, keys)
    total = _totals(whole | {"name": "total"})
    return rows, total, without_secrets(groups.unpriced_models()) if total.unpriced_steps else []


def _add(summaries: Iterable[tuple[Ref, Summary]], found: Discovery, groups: Groups) -> None:
    for ref, summary in summaries:
        is_selected = found.selector.matches(summary.traits)
        groups.add(summary.account, summary.facts, ref.label, is_selected=is_selected)
        found.coverage.findings += (finding.renamed(ref.name_of) for finding in summary.findings)
        if not is_selected:
            found.coverage.read -= 1
            found.coverage.unselected += 1


def _keys(by: str | Sequence[str]) -> list[str]:
    keys = [key.strip() for key in (by.split(",") if isinstance(by, str) else by)]
    for key in keys or [""]:
        if key not in get_args(GroupKey):
            raise UsageError(f'cannot group by "{key}"; choose from {", ".join(get_args(GroupKey))}')
    return list(dict.fromkeys(keys))


def _zone(zone: str | tzinfo | None) -> tzinfo | None:
    if not isinstance(zone, str):
        return zone
    from zoneinfo import ZoneInfo

    try:
        return ZoneInfo(zone)
    except (KeyError, ValueError, OSError):
        raise UsageError(f'no time zone is named "{zone}"; give a name such as UTC or Europe/Paris') from None


def _local_zone() -> object:
    """Gives something that changes with this machine's time zone."""
    return time.tzname, time.timezone, os.environ.get("TZ"), version("/etc/localtime")


def _named(names: Names, keys: list[str]) -> dict[str, Any]:
    shown = without_secrets(list(names))  # the names are all of a log's text that a report holds
    return {"name": " / ".join(shown), "keys": dict(zip(keys, shown, strict=True))}


def _place(group: ToolUse) -> list[str]:
    """Periods, tasks and the first of several keys go by name. The rest go by size."""
    last = len(group.keys) - 1
    return [name for n, (key, name) in enumerate(group.keys.items()) if n < last or key in (*PERIODS, "task")]


def _tools(sums: Sums, keys: list[str]) -> list[ToolUse]:
    tools = (ToolUse(**_named(names, keys), **_with_activity(row)) for names, row in sums.items())
    return sorted(tools, key=lambda tool: (_place(tool), -tool.tool_calls))


def _groups(sums: Sums, keys: list[str]) -> list[Totals]:
    groups = (_totals(_named(names, keys) | row) for names, row in sums.items())
    return sorted(groups, key=lambda group: (_place(group), -group.priced_cost_usd, -group.output_tokens))


def _totals(sums: dict[str, Any]) -> Totals:
    fields = _with_activity(sums)
    totals = Totals(priced_cost_usd=fields.pop("cost", 0) / NANOS_PER_USD, **fields)
    if prompt := totals.input_tokens + totals.cache_read_input_tokens + totals.cache_creation_input_tokens:
        totals.cache_hit_rate = totals.cache_read_input_tokens / prompt
    has_only_outcomes = totals.runs and "cost" not in sums
    if not (totals.unpriced_steps or totals.steps_without_usage or has_only_outcomes):
        totals.cost_usd = totals.priced_cost_usd
    return totals


def _with_activity(sums: dict[str, Any]) -> dict[str, Any]:
    fields = dict(sums)
    judged = fields.pop("judged_calls", 0)
    fields["error_rate"] = fields["tool_errors"] / judged if judged else None
    for name in ("lines_added", "lines_removed"):
        fields[name] = None if fields.get("uncounted_edits") else fields.get(f"counted_{name}", 0)
    return fields
