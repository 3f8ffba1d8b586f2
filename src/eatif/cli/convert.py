import argparse

from eatif.cli.conversion_options import add_content_options, add_output_options, convert_options, deliver
from eatif.collector import collector_paused
from eatif.conversion import convert


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", metavar="PATH", nargs="+", help="a harness log, a trajectory or an ALE run directory")
    add_output_options(parser)
    add_content_options(parser)


def run(args: argparse.Namespace) -> int:
    with collector_paused():
        for path in args.paths:
            deliver(convert(path, format=args.format, **convert_options(args)), args)
    return 0
