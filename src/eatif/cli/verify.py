import argparse

from eatif.cli.reporters import REPORTERS, Summary, add_report_option
from eatif.cli.terminal import say
from eatif.pipeline.verbs import verify


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("eatif", metavar="EATIF_FILE", help="the EATIF export, or - for stdin")
    parser.add_argument("atif", metavar="ATIF_FILE", help="the ATIF export, made with the same options, or - for stdin")
    add_report_option(parser)


def run(args: argparse.Namespace) -> int:
    report = verify(args.eatif, args.atif)
    REPORTERS[args.report]([report], Summary())
    if report.valid:
        say(f"{args.eatif} is valid EATIF, and without its extensions it equals {args.atif}")
    else:
        say(f"{args.eatif} and {args.atif} break the rules of EATIF")
    return int(not report.valid)
