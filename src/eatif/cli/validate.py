import argparse
import sys
from collections.abc import Iterator

from eatif.cli.batch_options import add_batch_options, parallel_options, say_skipped
from eatif.cli.reporters import REPORTERS, Summary, add_report_option
from eatif.pipeline.validating import verdicts
from eatif.validation.check import Policy
from eatif.validation.places import PLACES, parse_extra_options
from eatif.validation.report import Report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", metavar="PATH", nargs="+", help="a file, a folder or an archive to search, a URL, or - for stdin"
    )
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
    policy = Policy(not args.no_media_check, parse_extra_options(args.extra), args.pedantic)
    summary = Summary(args.strict)
    REPORTERS[args.report](_reports(args, policy, summary), summary)
    sys.stdout.flush()
    summary.say(*say_skipped(summary.skipped, args))
    return int(bool(summary.invalid))


def _reports(args: argparse.Namespace, policy: Policy, summary: Summary) -> Iterator[Report]:
    with parallel_options(args) as parallel:
        for found in verdicts(args.paths, policy, parallel):
            if isinstance(found, Report):
                yield found
            else:
                summary.skipped.append(found)
