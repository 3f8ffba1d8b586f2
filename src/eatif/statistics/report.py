"""`stats`: tokens, cost, tool use and outcomes over many conversations, with each request counted once."""

import os
from collections.abc import Sequence
from datetime import tzinfo
from functools import partial
from types import EllipsisType
from typing import Any, Unpack, get_args

from msgspec import Struct
from msgspec.structs import asdict

from eatif.base.brief import Brief
from eatif.base.errors import UsageError
from eatif.base.files import StrPath
from eatif.export.figures import figures_of
from eatif.export.pricing import Pricer
from eatif.model.media import Media
from eatif.model.usage import totals_extra
from eatif.pipeline.conversion import read
from eatif.pipeline.discover import Coverage, Ref, Worked
from eatif.pipeline.exporting import export_for_figures
from eatif.pipeline.locate import Inputs
from eatif.pipeline.own_stores import paths_or_stores
from eatif.pipeline.selection import Selection, Selector, selector_of, without_selection
from eatif.pipeline.workers import Parallel
from eatif.readers.kit.reading import Reading
from eatif.redaction.scrub import without_secrets
from eatif.statistics.entries import NANOS_PER_USD, Account, account_of
from eatif.statistics.facts import Facts, facts_of
from eatif.statistics.grouping import PERIODS, GroupKey, Groups, Names, Sums
from eatif.statistics.ledger import open_database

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
    lines_added: int = 0
    lines_removed: int = 0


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


def stats(
    paths: Inputs | EllipsisType = ...,
    *,
    by: GroupKey | str | Sequence[GroupKey] = "model",
    timezone: str | tzinfo | None = None,
    harness: str | None = None,
    prices: StrPath | None = None,
    **options: Unpack[StatsOptions],
) -> Stats:
    """Add up the runs of any inputs, or without `paths` those in this user's own stores.

    `by` is a key or several, as in `"task,agent"`. Days and dates are in `timezone`, or else local.
    """
    if unknown := options.keys() - StatsOptions.__optional_keys__:
        raise TypeError(f"stats() got an unexpected keyword argument {min(unknown)!r}")
    keys, zone = _keys(by), _zone(timezone)
    selector, by_tool = selector_of(options, zone), "tool" in keys
    Pricer(prices)  # a bad file of prices is one error, and not one for each input
    work = partial(_accounts, by_tool=by_tool, prices=os.path.abspath(prices) if prices else None, selector=selector)
    with (
        paths_or_stores(paths, without_selection(options), harness, None, selector) as found,
        open_database() as database,
    ):
        groups = Groups(database, selector, zone)
        for _, (account, facts) in found.run(work):
            groups.add(account, facts)
            if not facts.is_selected:
                found.coverage.read -= 1
                found.coverage.unselected += 1
        groups.settle()
        whole = groups.totals([]).get((), {}) | {"name": "total", "sessions": groups.sessions()}
        return Stats(
            by=",".join(keys),
            groups=_tools(groups.tool_use(keys), keys) if by_tool else _groups(groups.totals(keys), keys),
            total=_totals(whole),
            unpriced_models=without_secrets(groups.unpriced_models()),
            coverage=found.coverage,
        )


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


def _named(names: Names, keys: list[str]) -> dict[str, Any]:
    shown = without_secrets(list(names))  # the names are all of a log's text that a report holds
    return {"name": " / ".join(shown), "keys": dict(zip(keys, shown, strict=True))}


def _place(group: ToolUse) -> list[str]:
    """Periods, tasks and the first of several keys go by name. The rest go by size."""
    last = len(group.keys) - 1
    return [name for n, (key, name) in enumerate(group.keys.items()) if n < last or key in (*PERIODS, "task")]


def _tools(sums: Sums, keys: list[str]) -> list[ToolUse]:
    tools = (ToolUse(**_named(names, keys), **_with_error_rate(row)) for names, row in sums.items())
    return sorted(tools, key=lambda tool: (_place(tool), -tool.tool_calls))


def _groups(sums: Sums, keys: list[str]) -> list[Totals]:
    groups = (_totals(_named(names, keys) | row) for names, row in sums.items())
    return sorted(groups, key=lambda group: (_place(group), -group.priced_cost_usd, -group.output_tokens))


def _totals(sums: dict[str, Any]) -> Totals:
    fields = _with_error_rate(sums)
    totals = Totals(priced_cost_usd=fields.pop("cost", 0) / NANOS_PER_USD, **fields)
    if prompt := totals.input_tokens + totals.cache_read_input_tokens + totals.cache_creation_input_tokens:
        totals.cache_hit_rate = totals.cache_read_input_tokens / prompt
    has_only_outcomes = totals.runs and "cost" not in sums
    if not (totals.unpriced_steps or totals.steps_without_usage or has_only_outcomes):
        totals.cost_usd = totals.priced_cost_usd
    return totals


def _with_error_rate(sums: dict[str, Any]) -> dict[str, Any]:
    fields = dict(sums)
    judged = fields.pop("judged_calls", 0)
    return fields | {"error_rate": fields["tool_errors"] / judged if judged else None}


def _accounts(ref: Ref, by_tool: bool, prices: StrPath | None, selector: Selector) -> Worked[tuple[Account, Facts]]:
    reading, pricer = Reading(Media(reads_linked=False), ref.session_id), Pricer(prices)
    trajectory = export_for_figures(read(ref, reading), pricer, ref.path)
    place, figures = totals_extra(trajectory.final_metrics).subagent_of, figures_of(trajectory, pricer)
    facts = facts_of(trajectory, figures, ref.label, is_selected=selector.keeps(trajectory))
    return (account_of(figures, place, by_tool, ref.path), facts), ref.renamed(reading.findings)
