import argparse

from eatif.base.schemas import schema_names, schema_text
from eatif.cli.terminal import emit


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name",
        metavar="NAME",
        nargs="?",
        help="such as atif-v1.7, or default for the default models; omit it for the list",
    )


def run(args: argparse.Namespace) -> int:
    emit([schema_text(args.name)] if args.name else (f"{name}\n".encode() for name in schema_names()))
    return 0
