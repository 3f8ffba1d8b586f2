"""`stats`: tokens, cost and tool use over many conversations, with each request counted once."""

import os
from collections import Counter
from functools import partial
from typing import Any, Unpack, get_args

from msgspec import Struct

from eatif.base.brief import Brief
from eatif.base.errors import UsageError
from eatif.base.files import StrPath
from eatif.export.figures import figures_of
from eatif.export.pricing import Pricer
from eatif.model.media import Media
from eatif.model.usage import totals_extra
from eatif.pipeline.conversion import read
from eatif.pipeline.discover import Coverage, Discovery, Ref, Worked
from eatif.pipeline.exporting import export_for_figures
from eatif.pipeline.locate import Inputs
from eatif.pipeline.workers import Parallel
from eatif.readers.kit.reading import Reading
from eatif.redaction.scrub import without_secrets
from eatif.statistics.entries import NANOS_PER_USD, Account, GroupKey, account_of
from eatif.statistics.ledger import open_ledger


class ToolUse(Brief, Struct, kw_only=True):
    name: str
    sessions: int = 0
    tool_calls: int = 0
    tool_errors: int = 0
    error_rate: float | None = None
    """Of the calls whose outcome is recorded."""
    lines_added: int = 0
    lines_removed: int = 0


class Totals(ToolUse, kw_only=True):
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


class Stats(Brief, Struct, kw_only=True):
    by: GroupKey
    groups: list[ToolUse] | list[Totals]
    """Tokens belong to a response and not to its calls, so a tool has none."""
    total: Totals
    unpriced_models: list[str]
    coverage: Coverage


def stats(
    paths: Inputs,
    *,
    by: GroupKey = "model",
    harness: str | None = None,
    prices: StrPath | None = None,
    **parallel: Unpack[Parallel],
) -> Stats:
    """Add up logs, ATIF and EATIF files and ALE runs. Folders and archives are searched."""
    if by not in get_args(GroupKey):
        raise UsageError(f'cannot group by "{by}"; choose from {", ".join(get_args(GroupKey))}')
    Pricer(prices)  # a bad file of prices is one error, and not one for each input
    work = partial(_accounts, by=by, prices=os.path.abspath(prices) if prices else None)
    with Discovery(paths, parallel, harness) as found, open_ledger() as ledger:
        for _, accounts in found.run(work):
            for account in accounts:
                ledger.add(account)
        ledger.count_each_once()
        sums = ledger.sums()
        whole: Counter[str] = Counter()
        for row in sums:
            whole.update({name: value for name, value in row.items() if name != "name"})
        # The names are all of a log's text that a report holds.
        return Stats(
            by=by,
            groups=_tools(without_secrets(ledger.tool_sums())) if by == "tool" else _groups(without_secrets(sums), by),
            total=_totals({**whole, "name": "total", "sessions": ledger.sessions()}),
            unpriced_models=without_secrets(ledger.unpriced_models()),
            coverage=found.coverage,
        )


def _tools(sums: list[dict[str, Any]]) -> list[ToolUse]:
    return sorted((ToolUse(**_with_error_rate(row)) for row in sums), key=lambda tool: -tool.tool_calls)


def _groups(sums: list[dict[str, Any]], by: GroupKey) -> list[Totals]:
    groups = [_totals(row) for row in sums]
    return groups if by == "day" else sorted(groups, key=lambda group: (-group.priced_cost_usd, -group.output_tokens))


def _totals(sums: dict[str, Any]) -> Totals:
    fields = _with_error_rate(sums)
    totals = Totals(priced_cost_usd=fields.pop("cost", 0) / NANOS_PER_USD, **fields)
    if prompt := totals.input_tokens + totals.cache_read_input_tokens + totals.cache_creation_input_tokens:
        totals.cache_hit_rate = totals.cache_read_input_tokens / prompt
    if not (totals.unpriced_steps or totals.steps_without_usage):
        totals.cost_usd = totals.priced_cost_usd
    return totals


def _with_error_rate(sums: dict[str, Any]) -> dict[str, Any]:
    fields = dict(sums)
    judged = fields.pop("judged_calls", 0)
    return fields | {"error_rate": fields["tool_errors"] / judged if judged else None}


def _accounts(ref: Ref, by: GroupKey, prices: StrPath | None) -> Worked[list[Account]]:
    reading, pricer = Reading(Media(reads_linked=False), ref.session_id), Pricer(prices)
    trajectory = export_for_figures(read(ref, reading), pricer, ref.path)
    place = totals_extra(trajectory.final_metrics).subagent_of
    return [account_of(figures_of(trajectory, pricer), place, by, ref.path)], ref.renamed(reading.findings)
