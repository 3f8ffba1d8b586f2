import argparse

from eatif.cli.batch_options import add_batch_options, parallel_options, say_rewritten
from eatif.cli.terminal import emit
from eatif.pipeline.mending import STRIP
from eatif.pipeline.rewriting import rewrite


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", metavar="PATH", nargs="+", help="EATIF: a file, a folder, an archive, a URL, or - for stdin"
    )
    parser.add_argument("--out", metavar="FILE|DIR/|-", default="-", help="where to write the ATIF (default: stdout)")
    add_batch_options(parser)
    parser.add_argument("--force", action="store_true", help="replace any file at --out but an input")


def run(args: argparse.Namespace) -> int:
    with parallel_options(args) as parallel:
        done = rewrite(args.paths, args.out, STRIP, parallel, force=args.force, stdout=emit)
    if args.out != "-" or done.skipped or not done.valid:
        say_rewritten(done, args)
    return int(not done.valid)
