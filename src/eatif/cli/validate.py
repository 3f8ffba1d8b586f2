import argparse
import os
import sys
from collections.abc import Iterator
from typing import Any

from eatif.cli.batch_options import add_batch_options, parallel_options
from eatif.cli.reporters import REPORTERS, Summary, add_report_option
from eatif.validation.check import Report, validate_file
from eatif.validation.places import PLACES, load_extra_schemas, parse_extra_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", metavar="PATH", nargs="+", help="a file, a folder to search, a URL, or - for stdin")
    add_report_option(parser)
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument(
        "--pedantic", action="store_true", help="also warn of time going back, unanswered calls and unused subagents"
    )
    parser.add_argument(
        "--no-media-check", action="store_true", help="do not look for the local files that a trajectory names"
    )
    parser.add_argument(
        "--extra",
        metavar="PLACE=FILE",
        action="append",
        default=[],
        help=f"check an extra object against your own JSON Schema; PLACE is one of {', '.join(PLACES)}",
    )
    add_batch_options(parser)


def run(args: argparse.Namespace) -> int:
    extras = load_extra_schemas(parse_extra_options(args.extra))
    options = {"check_media": not args.no_media_check, "extras": extras, "pedantic": args.pedantic}
    summary = Summary(args.strict)
    REPORTERS[args.report](_reports(args, options, summary), summary)
    sys.stdout.flush()
    summary.say()
    return int(bool(summary.invalid))


def _reports(args: argparse.Namespace, options: dict[str, Any], summary: Summary) -> Iterator[Report]:
    first, *others = args.paths
    if not others and first != "-" and os.path.isfile(first) and args.jobs is None and args.scheduler is None:
        yield validate_file(first, **options)  # start-up is most of its time, so the batch code stays unloaded
    else:
        from eatif.pipeline.validating import validate_all

        with parallel_options(args) as parallel:
            yield from validate_all(args.paths, on_skip=summary.skipped.append, **options, **parallel)
