import argparse

from eatif.cli.batch_options import add_batch_options, add_paths_argument, add_selection_options
from eatif.cli.conversion_options import (
    add_content_options,
    add_force_option,
    add_out_option,
    add_session_option,
    convert_options,
    write_outputs,
)
from eatif.view.page import WRITER


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_paths_argument(parser)
    add_out_option(parser)
    add_selection_options(parser)
    add_content_options(parser)
    add_session_option(parser)
    add_batch_options(parser)
    add_force_option(parser)
    parser.set_defaults(strict=False)


def run(args: argparse.Namespace) -> int:
    return write_outputs(args.paths, WRITER, convert_options(args), args)
