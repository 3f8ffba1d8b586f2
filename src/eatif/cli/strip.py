import argparse
from typing import Any

from eatif.base.documents import Document
from eatif.cli.batch_options import add_skipped_option, say_rewritten
from eatif.cli.terminal import emit
from eatif.model.extensions import strip_in_place
from eatif.pipeline.rewriting import rewrite
from eatif.validation.as_given import plain_data


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", help="EATIF: a file, a folder, an archive, a URL, or - for stdin")
    parser.add_argument("--out", metavar="FILE|DIR/|-", default="-", help="where to write the ATIF (default: stdout)")
    add_skipped_option(parser)
    parser.add_argument("--force", action="store_true", help="replace any file at --out but an input")


def run(args: argparse.Namespace) -> int:
    done = rewrite(args.path, args.out, emit, _stripped, force=args.force)
    if args.out != "-" or done.skipped:
        say_rewritten(done, args)
    return 0


def _stripped(document: Document) -> dict[str, Any]:
    data, _ = plain_data(document, finite=True)  # a NaN found later would cut the output short
    strip_in_place(data)
    return data
