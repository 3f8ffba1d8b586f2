import argparse
from collections.abc import Callable
from typing import Any, get_args

from eatif.cli.batch_options import (
    add_batch_options,
    add_paths_argument,
    add_selection_options,
    conclude,
    parallel_options,
    selection,
)
from eatif.cli.conversion_options import add_harness_option, add_prices_option
from eatif.cli.terminal import emit, printable, show
from eatif.model.dumping import json_chunks
from eatif.statistics.grouping import GroupKey
from eatif.statistics.report import Stats, StatsOptions, ToolUse, Totals, stats


def _share(rate: float | None) -> str:
    return "-" if rate is None else f"{rate:.1%}"


def _dollars(amount: float) -> str:
    return f"${amount:,.{2 if amount >= 1 else 4}f}"


def _cost(group: Totals) -> str:
    amount = _dollars(group.priced_cost_usd)
    return amount if group.cost_usd is not None else f">{amount}" if group.priced_cost_usd else "unknown"


def _cost_per_pass(group: Totals) -> str:
    return (
        _dollars(group.cost_per_pass_usd) if group.cost_per_pass_usd is not None else "unknown" if group.passed else "-"
    )


def _lines(group: ToolUse) -> str:
    counts = f"+{group.counted_lines_added:,} -{group.counted_lines_removed:,}"
    if not group.uncounted_edits:
        return counts
    return f">{counts}" if group.counted_lines_added or group.counted_lines_removed else "unknown"


def _pass_at(k: int) -> Callable[[Totals], str]:
    return lambda group: _share(group.pass_at_k.get(k))


Columns = dict[str, Callable[[Any], int | str]]
_SPEND: Columns = {
    "requests": lambda group: group.requests,
    "input": lambda group: group.input_tokens,
    "cache read": lambda group: group.cache_read_input_tokens,
    "cache write": lambda group: group.cache_creation_input_tokens,
    "output": lambda group: group.output_tokens,
    "cache hits": lambda group: _share(group.cache_hit_rate),
    "cost": _cost,
}
_ACTIVITY: Columns = {
    "calls": lambda group: group.tool_calls,
    "errors": lambda group: "-" if group.error_rate is None else f"{group.tool_errors:,} ({_share(group.error_rate)})",
    "lines": _lines,
}
_RESULTS: Columns = {
    "runs": lambda group: group.runs,
    "graded": lambda group: group.graded,
    "passed": lambda group: group.passed,
    "pass rate": lambda group: _share(group.pass_rate),
    "mean reward": lambda group: "-" if group.mean_reward is None else f"{group.mean_reward:.3f}",
}
_MOST_PASS_COLUMNS = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_paths_argument(parser, or_stores=True)
    keys = ", ".join(get_args(GroupKey))
    parser.add_argument("--by", metavar="KEY[,KEY]", default="model", help=f"a row for each {keys} (default: model)")
    parser.add_argument("--timezone", metavar="ZONE", help="of days and dates, such as UTC (default: the local one)")
    parser.add_argument(
        "--report", choices=("text", "json", "csv"), default="text", help="how to print it (default: text)"
    )
    add_selection_options(parser)
    add_harness_option(parser)
    add_prices_option(parser)
    parser.add_argument(
        "--no-cache", dest="cache", action="store_false", help="read every file, and keep no figures for the next run"
    )
    add_batch_options(parser)


def run(args: argparse.Namespace) -> int:
    with parallel_options(args) as parallel:
        options: StatsOptions = {**selection(args), **parallel}
        paths = args.paths or ...
        result = stats(
            paths,
            by=args.by,
            timezone=args.timezone,
            harness=args.harness,
            prices=args.prices,
            cache=args.cache,
            **options,
        )
    # First, or warnings would bury the table.
    status = conclude(result.coverage, args, f"{result.coverage.read:,} read")
    if args.report == "json":
        emit(json_chunks(_as_json(result)))
    elif args.report == "csv":
        emit([result.csv().encode()])
    elif result.coverage.read:
        _show_table(result)
        _show_gaps(result)
    return status


def _as_json(result: Stats) -> dict[str, object]:
    return {
        "by": result.by,
        "groups": list(map(result.fields_of, result.groups)),
        "total": result.fields_of(result.total),
        "unpriced_models": result.unpriced_models,
        "failures": [failure._asdict() for failure in result.coverage.failures],
        "skipped": [file.path for file in result.coverage.skipped],
    }


def _columns(result: Stats) -> Columns:
    sessions: Columns = {"sessions": lambda group: group.sessions}
    if "tool" in result.by.split(","):
        return sessions | _ACTIVITY
    if not result.total.runs:
        return sessions | _SPEND | _ACTIVITY
    sizes = {k for group in (*result.groups, result.total) if isinstance(group, Totals) for k in group.pass_at_k}
    chances: Columns = {f"pass@{k}": _pass_at(k) for k in sorted(sizes)[:_MOST_PASS_COLUMNS]}
    return _RESULTS | chances | {"cost/pass": _cost_per_pass} | sessions | _SPEND | _ACTIVITY


def _show_table(result: Stats) -> None:
    keys, columns = result.by.split(","), _columns(result)
    rows = [[*keys, *columns]]
    for group in (*result.groups, result.total):
        names = list(map(printable, group.keys.values())) or [group.name, *[""] * (len(keys) - 1)]
        values = (cell(group) for cell in columns.values())
        rows.append([*names, *(value if isinstance(value, str) else f"{value:,}" for value in values)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    aligners = [str.ljust] * len(keys) + [str.rjust] * len(columns)
    for row in rows:
        show("  ".join(align(cell, width) for align, cell, width in zip(aligners, row, widths, strict=True)))


def _show_gaps(result: Stats) -> None:
    if count := result.total.uncounted_edits:
        show(f"Edits whose log does not show the changed lines: {count:,}.")
    if "tool" in result.by.split(","):
        return
    if count := result.total.runs - result.total.graded:
        show(f"Runs without a valid reward, which the rates leave out: {count:,}.")
    if count := result.total.unpriced_steps:
        show(f"Unpriced steps: {count:,} ({', '.join(result.unpriced_models)}). Give their prices with --prices.")
    if count := result.total.steps_without_usage:
        show(f"Steps without recorded usage: {count:,}.")
