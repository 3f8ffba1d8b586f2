import argparse

from eatif.cli.conversion_options import (
    add_content_options,
    add_force_option,
    add_output_options,
    convert_options,
    write_outputs,
)
from eatif.cli.sessions import table
from eatif.cli.terminal import say
from eatif.formats.writers import WRITERS
from eatif.stores.lookup import SessionLookupError, stored_input


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", metavar="SESSION_ID", help="an id that `eatif sessions` lists, or a unique start of one")
    add_output_options(parser)
    add_content_options(parser)
    add_force_option(parser)
    parser.set_defaults(jobs=1, scheduler=None, show_skipped=False)


def run(args: argparse.Namespace) -> int:
    try:
        path, options = stored_input(args.id, convert_options(args))
    except SessionLookupError as error:
        say(f"eatif: {error.summary}")
        for line in table(error.candidates) if error.candidates else ():
            say(line)
        return 1
    return write_outputs([path], WRITERS[args.format], options, args)
