import argparse
import os
import sys
from collections.abc import Iterator
from typing import Any

from eatif.cli.reporters import REPORTERS, Tally, add_report_option
from eatif.decoding import read_stream
from eatif.places import PLACES, load_extra_schemas, parse_extra_options
from eatif.validation.check import Report, validate, validate_file
from eatif.validation.folders import candidates, empty_folder_report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", metavar="PATH", nargs="+", help="a file, a folder to search, or - for stdin")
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


def run(args: argparse.Namespace) -> int:
    extras = load_extra_schemas(parse_extra_options(args.extra))
    options = {"check_media": not args.no_media_check, "extras": extras, "pedantic": args.pedantic}
    tally = Tally(args.strict)
    REPORTERS[args.report](_reports(args.paths, options, tally), tally)
    sys.stdout.flush()
    tally.say()
    return int(bool(tally.invalid))


def _reports(paths: list[str], options: dict[str, Any], tally: Tally) -> Iterator[Report]:
    for path in paths:
        if path == "-":
            yield validate(read_stream(sys.stdin.buffer, "stdin"), name="stdin", **options)
        elif not os.path.isdir(path):
            yield validate_file(path, **options)
        else:
            yield from _in_folder(path, options, tally)


def _in_folder(folder: str, options: dict[str, Any], tally: Tally) -> Iterator[Report]:
    found = False
    for path in candidates(folder):
        report = validate_file(path, **options)
        if report.is_trajectory:
            found = True
            yield report
        else:
            tally.skipped += 1
    if not found:
        yield empty_folder_report(folder)
