"""`stats`: tokens, cost and tool use over many conversations, with each request counted once."""

import os
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, Unpack, get_args

from msgspec import Struct

from eatif.base.errors import NoConversationError, UsageError
from eatif.base.files import StrPath
from eatif.base.findings import Finding
from eatif.export.derive import derive
from eatif.export.figures import Figures, figures_of_plan, figures_of_trajectory
from eatif.export.options import Options
from eatif.export.plan import make_plan
from eatif.export.pricing import Pricer
from eatif.formats.sources import ATIF_WRITERS, read_source
from eatif.model.media import Media
from eatif.model.transcript import Transcript
from eatif.pipeline.discover import Coverage, Source, Survey, Worked
from eatif.pipeline.locate import Paths, staged
from eatif.pipeline.workers import Parallel, Workers
from eatif.readers.kit.reading import Log, Reading
from eatif.redaction.scrub import Scrubber
from eatif.statistics.entries import NANOS_PER_USD, Account, GroupKey, account_of
from eatif.statistics.ledger import open_ledger
from eatif_generated.atif import Trajectory


class ToolUse(Struct, kw_only=True):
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


class Stats(Struct, kw_only=True):
    by: GroupKey
    groups: list[ToolUse] | list[Totals]
    """Tokens belong to a response and not to its calls, so a tool has none."""
    total: Totals
    unpriced_models: list[str]
    coverage: Coverage


def stats(
    paths: Paths,
    *,
    by: GroupKey = "model",
    harness: str | None = None,
    prices: StrPath | None = None,
    **parallel: Unpack[Parallel],
) -> Stats:
    """Add up logs, ATIF and EATIF files and ALE runs. Folders and URLs of folders are searched."""
    if by not in get_args(GroupKey):
        raise UsageError(f'cannot group by "{by}"; choose from {", ".join(get_args(GroupKey))}')
    Pricer(prices)  # a bad file of prices is one error, and not one for each input
    work = partial(_accounts, by=by, prices=os.path.abspath(prices) if prices else None)
    with Workers(parallel) as workers, staged(paths) as inputs, open_ledger() as ledger:
        survey = Survey(inputs, workers, harness)
        for _, accounts in survey.run(work):
            for account in accounts:
                ledger.add(account)
        ledger.count_each_once()
        sums = ledger.sums()
        whole: Counter[str] = Counter()
        for row in sums:
            whole.update({name: value for name, value in row.items() if name != "name"})
        redacted = Scrubber(True, Media()).value  # the names are all of a log's text that a report holds
        return Stats(
            by=by,
            groups=_tools(redacted(ledger.tool_sums())) if by == "tool" else _groups(redacted(sums), by),
            total=_totals({**whole, "name": "total", "sessions": ledger.sessions()}),
            unpriced_models=redacted(ledger.unpriced_models()),
            coverage=survey.coverage,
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


def _accounts(source: Source, by: GroupKey, prices: str | None) -> Worked[list[Account]]:
    findings: list[Finding] = []
    options = Options(figures_only=True, pricer=Pricer(prices))
    return [account_of(figures, by, source.path) for figures in _figures(source, options, findings)], findings


def _figures(source: Source, options: Options, findings: list[Finding]) -> Iterator[Figures]:
    if source.harness in ATIF_WRITERS:
        from eatif.pipeline.trajectory_files import trajectories_in

        yield from (_of_trajectory(trajectory, options) for _, trajectory in trajectories_in(source.path, findings))
        return
    reading = Reading(session_id=source.session_id)
    content = read_source(Log(Path(source.path)), reading, source.harness)
    findings += reading.findings
    if not isinstance(content, Transcript):
        yield _of_trajectory(content, options)
    elif (plan := make_plan(content, options)).has_conversation():
        yield figures_of_plan(plan, options.pricer)
    else:
        raise NoConversationError("holds no conversation: it has no prompt and no response", source.path)


def _of_trajectory(trajectory: Trajectory, options: Options) -> Figures:
    derive(trajectory, options, "")
    return figures_of_trajectory(trajectory, options.pricer)
