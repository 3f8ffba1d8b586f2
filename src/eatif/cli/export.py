import argparse

from eatif.base.gc_pause import gc_paused
from eatif.cli.conversion_options import add_content_options, add_output_options, convert_options, deliver
from eatif.cli.sessions import table
from eatif.cli.terminal import say
from eatif.stores.lookup import SessionLookupError, export_session


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", metavar="SESSION_ID", help="an id that `eatif sessions` lists, or a unique start of one")
    add_output_options(parser)
    add_content_options(parser)


def run(args: argparse.Namespace) -> int:
    try:
        with gc_paused():
            deliver(export_session(args.id, format=args.format, **convert_options(args)), args)
    except SessionLookupError as error:
        say(f"eatif: {error.summary}")
        for line in table(error.candidates) if error.candidates else ():
            say(line)
        return 1
    return 0
