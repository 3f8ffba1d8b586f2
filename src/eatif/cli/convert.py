import argparse

from eatif.cli.batch_options import add_batch_options, add_paths_argument, add_selection_options
from eatif.cli.conversion_options import (
    add_content_options,
    add_force_option,
    add_output_options,
    add_session_option,
    convert_options,
    write_outputs,
)
from eatif.formats.writers import WRITERS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_paths_argument(parser)
    add_output_options(parser)
    add_selection_options(parser)
    add_content_options(parser)
    add_session_option(parser)
    add_batch_options(parser)
    add_force_option(parser)


def run(args: argparse.Namespace) -> int:
    return write_outputs(args.paths, WRITERS[args.format], convert_options(args), args)
