import argparse
from pathlib import Path

from eatif.cli.terminal import say, show
from eatif.codegen import folder
from eatif.codegen.package import TARGETS, package_files
from eatif.validation.places import PLACES, parse_extra_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--target", required=True, choices=TARGETS, help="the kind of models")
    parser.add_argument("--out", required=True, metavar="DIR", help="the folder of the package or module")
    parser.add_argument(
        "--schema", metavar="NAME", help="one that `eatif schema` lists (default: any ATIF, with EATIF extensions)"
    )
    parser.add_argument(
        "--extra",
        action="append",
        default=[],
        metavar="PLACE=FILE",
        help=f"add classes for your own JSON Schema of an `extra`; PLACE is one of {', '.join(PLACES)}",
    )
    parser.add_argument("--with-validator", action="store_true", help="add a validator for the whole JSON Schema")
    parser.add_argument("--check", action="store_true", help="write nothing; if DIR is stale, show a diff and fail")


def run(args: argparse.Namespace) -> int:
    extra = parse_extra_options(args.extra)
    files = package_files(args.target, schema=args.schema, extra=extra, with_validator=args.with_validator)
    stale = folder.synchronise(Path(args.out), files, check=args.check)
    for line in folder.differences(stale, files) if args.check else ():
        show(line)
    for path in stale:
        say(f"{path}: {'stale; run this command without --check' if args.check else 'updated'}")
    if not stale:
        say(f"{args.out}: up to date")
    return int(args.check and bool(stale))
