import argparse
from typing import get_args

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
from eatif.statistics.report import Stats, StatsOptions, stats
from eatif.statistics.table import cells_of, gaps_of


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


def _show_table(result: Stats) -> None:
    rows = [list(map(printable, row)) for row in cells_of(result)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    aligners = [str.ljust] * len(result.by.split(",")) + [str.rjust] * len(widths)
    for row in rows:
        show("  ".join(align(cell, width) for align, cell, width in zip(aligners, row, widths, strict=False)))
    for gap in gaps_of(result):
        show(gap)
