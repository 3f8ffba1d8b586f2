import argparse

from eatif.base.files import refuse_overwriting, write_file
from eatif.base.gc_pause import gc_paused
from eatif.cli.terminal import emit, file_or_stdin, say
from eatif.model.dumping import json_chunks
from eatif.model.extensions import strip_in_place
from eatif.validation.plain import plain_data


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="an EATIF file, or - for stdin")
    parser.add_argument("--out", metavar="FILE|-", default="-", help="where to write the ATIF (default: stdout)")


def run(args: argparse.Namespace) -> int:
    with gc_paused():
        data = plain_data(file_or_stdin(args.file), finite=True)[0]  # a NaN found later would cut the output short
        strip_in_place(data)
        if args.out == "-":
            emit(json_chunks(data, consume=True))
        else:
            refuse_overwriting(args.out, [args.file])
            write_file(args.out, json_chunks(data, consume=True))
            say(f"wrote {args.out}")
    return 0
