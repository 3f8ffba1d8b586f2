import argparse

from eatif.cli.terminal import emit, file_or_stdin, say
from eatif.collector import collector_paused
from eatif.encoding import json_chunks
from eatif.extensions import strip_in_place
from eatif.files import refuse_overwriting, write_file
from eatif.validation.plain import plain_data


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="an EATIF file, or - for stdin")
    parser.add_argument("--out", metavar="FILE|-", default="-", help="where to write the ATIF (default: stdout)")


def run(args: argparse.Namespace) -> int:
    with collector_paused():
        data = plain_data(file_or_stdin(args.file), finite=True)[0]  # a NaN found later would cut the output short
        strip_in_place(data)
        if args.out == "-":
            emit(json_chunks(data, release=True))
        else:
            refuse_overwriting(args.out, [args.file])
            write_file(args.out, json_chunks(data, release=True))
            say(f"wrote {args.out}")
    return 0
