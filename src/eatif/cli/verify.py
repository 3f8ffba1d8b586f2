import argparse
from collections.abc import Iterator

from eatif.cli.batch_options import add_batch_options, parallel_options
from eatif.cli.reporters import add_report_option, print_reports
from eatif.cli.terminal import say
from eatif.pipeline.pairing import pair_verdicts
from eatif.pipeline.validating import Verdict


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "eatif", metavar="EATIF_FILE|FOLDER", help="the EATIF export, - for stdin, or a folder of pairs"
    )
    parser.add_argument(
        "atif", metavar="ATIF_FILE", nargs="?", help="the ATIF export, made with the same options, or a folder of them"
    )
    parser.add_argument(
        "--strict", action="store_true", help="also fail on extensions that contradict the ATIF, or have unknown keys"
    )
    add_report_option(parser)
    add_batch_options(parser)


def run(args: argparse.Namespace) -> int:
    def results() -> Iterator[Verdict]:
        with parallel_options(args) as parallel:
            yield from pair_verdicts(args.eatif, args.atif, args.strict, parallel)

    summary = print_reports(results(), args.report)
    if args.atif and summary.valid and not (summary.codes or summary.skipped):
        say(f"{args.eatif} is valid EATIF, and without its extensions it equals {args.atif}")
    else:
        summary.say(args)
    return int(bool(summary.invalid))
