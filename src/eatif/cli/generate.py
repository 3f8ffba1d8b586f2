import argparse

from eatif.cli.terminal import say
from eatif.codegen.package import TARGETS, generate
from eatif.validation.places import PLACES, parse_extra_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--target", required=True, choices=TARGETS, help="the kind of models")
    parser.add_argument("--out", required=True, metavar="DIR", help="the folder of the package or module")
    parser.add_argument(
        "--schema", metavar="NAME", help="one that `eatif schema` lists (default: ATIF with the EATIF extensions)"
    )
    parser.add_argument(
        "--extra",
        action="append",
        default=[],
        metavar="PLACE=FILE",
        help=f"add classes for your own JSON Schema of an `extra`; PLACE is one of {', '.join(PLACES)}",
    )
    parser.add_argument("--with-validator", action="store_true", help="add a validator that needs only fastjsonschema")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if DIR is not up to date")


def run(args: argparse.Namespace) -> int:
    stale = generate(
        args.target,
        args.out,
        schema=args.schema,
        extra=parse_extra_options(args.extra),
        with_validator=args.with_validator,
        check=args.check,
    )
    for path in stale:
        say(f"{path}: {'stale; run this command without --check' if args.check else 'updated'}")
    if not stale:
        say(f"{args.out}: up to date")
    return int(args.check and bool(stale))
