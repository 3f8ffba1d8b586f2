import argparse
import shutil
from pathlib import Path

from eatif.base.errors import OutputError
from eatif.cli.terminal import say

_SAMPLES = Path(__file__).parents[1] / "samples"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", metavar="DIR", help="a new folder")


def run(args: argparse.Namespace) -> int:
    try:
        shutil.copytree(_SAMPLES, args.out, copy_function=shutil.copyfile)
    except FileExistsError:
        raise OutputError("exists already; name a new folder", args.out) from None
    say(f"wrote {args.out}, with a log (session.jsonl), a Harbor job (jobs/nightly) and ATIF files (delivery)")
    return 0
