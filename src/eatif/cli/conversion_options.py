"""The options that `convert`, `export` and other commands share, and the delivery of one conversion."""

import argparse
from typing import Any

from eatif.base.errors import InputError
from eatif.base.files import refuse_overwriting
from eatif.cli.terminal import emit, say
from eatif.formats.sources import ATIF_WRITERS
from eatif.pipeline.conversion import ConvertOptions
from eatif.pipeline.output import SUFFIXES, Conversion
from eatif.readers.harnesses import HARNESSES


def add_output_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", choices=SUFFIXES, default="eatif", help="what to write (default: eatif)")
    parser.add_argument(
        "--out", metavar="FILE|DIR/|-", default=".", help="where to write (default: the current folder)"
    )
    parser.add_argument("--media", action="store_true", help="write images beside the output, and refer to them")
    parser.add_argument("--strict", action="store_true", help="fail, and write nothing, if there is any finding")


def add_harness_option(parser: argparse.ArgumentParser) -> None:
    names = [*HARNESSES, *ATIF_WRITERS, "ale"]
    parser.add_argument(
        "--from", dest="harness", metavar="HARNESS", choices=names, help=f"skip detection: {', '.join(names)}"
    )


def add_content_options(parser: argparse.ArgumentParser) -> None:
    add_harness_option(parser)
    parser.add_argument("--no-reasoning", dest="reasoning", action="store_false", help="leave reasoning out")
    parser.add_argument("--no-tool-output", dest="tool_output", action="store_false", help="leave tool output out")
    parser.add_argument("--no-subagents", dest="subagents", action="store_false", help="leave subagents out")
    parser.add_argument("--no-redact", dest="redact", action="store_false", help="keep credentials")
    add_prices_option(parser)


def add_prices_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--prices", metavar="FILE", help="a JSON file of your own prices, by model")


def add_session_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--session", dest="session_id", metavar="ID", help="choose one conversation of a database")


def convert_options(args: argparse.Namespace) -> ConvertOptions:
    if args.prices:
        refuse_overwriting(args.out, [args.prices])
    options: Any = {name: value for name, value in vars(args).items() if name in ConvertOptions.__optional_keys__}
    return options  # type: ignore[no-any-return]


def deliver(conversion: Conversion[Any], args: argparse.Namespace) -> None:
    for finding in conversion.findings:
        say(finding)
    if args.strict and conversion.findings:
        raise InputError("not written, because --strict allows no finding", conversion.inputs[0])
    if args.out == "-":
        conversion.save_media(".")
        emit(conversion.chunks(consume=True))
    else:
        say(f"wrote {conversion.save(args.out, consume=True)}")
