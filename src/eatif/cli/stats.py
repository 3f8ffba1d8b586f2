import argparse
from collections.abc import Callable
from typing import Any, get_args

import msgspec

from eatif.cli.batch_options import add_batch_options, add_paths_argument, conclude, parallel_options
from eatif.cli.conversion_options import add_harness_option, add_prices_option
from eatif.cli.terminal import emit, printable, show
from eatif.model.dumping import json_chunks
from eatif.statistics.entries import GroupKey
from eatif.statistics.report import Stats, Totals, stats


def _share(rate: float | None) -> str:
    return "-" if rate is None else f"{rate:.1%}"


def _cost(group: Totals) -> str:
    amount = f"${group.priced_cost_usd:,.{2 if group.priced_cost_usd >= 1 else 4}f}"
    return amount if group.cost_usd is not None else f">{amount}" if group.priced_cost_usd else "unknown"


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
    "lines": lambda group: f"+{group.lines_added:,} -{group.lines_removed:,}",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_paths_argument(parser)
    parser.add_argument("--by", choices=get_args(GroupKey), default="model", help="a row for each (default: model)")
    parser.add_argument("--report", choices=("text", "json"), default="text", help="how to print it (default: text)")
    add_harness_option(parser)
    add_prices_option(parser)
    add_batch_options(parser)


def run(args: argparse.Namespace) -> int:
    with parallel_options(args) as parallel:
        result = stats(args.paths, by=args.by, harness=args.harness, prices=args.prices, **parallel)
    status = conclude(
        result.coverage, args, f"{result.coverage.read:,} read"
    )  # first, or warnings would bury the table
    if args.report == "json":
        report = msgspec.structs.asdict(result)
        del report["coverage"]
        report["failures"] = [failure._asdict() for failure in result.coverage.failures]
        report["skipped"] = [file.path for file in result.coverage.skipped]
        emit(json_chunks(report))
    elif result.coverage.read:
        _show_table(result)
        _show_gaps(result)
    return status


def _show_table(result: Stats) -> None:
    columns: Columns = {result.by: lambda group: printable(group.name), "sessions": lambda group: group.sessions}
    columns |= _ACTIVITY if result.by == "tool" else _SPEND | _ACTIVITY
    values = [[cell(group) for cell in columns.values()] for group in (*result.groups, result.total)]
    rows = [list(columns), *([value if isinstance(value, str) else f"{value:,}" for value in row] for row in values)]
    name_width, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        show("  ".join([name.ljust(name_width), *map(str.rjust, cells, widths)]))


def _show_gaps(result: Stats) -> None:
    if result.by == "tool":
        return
    if count := result.total.unpriced_steps:
        show(f"Unpriced steps: {count:,} ({', '.join(result.unpriced_models)}). Give their prices with --prices.")
    if count := result.total.steps_without_usage:
        show(f"Steps without recorded usage: {count:,}.")
