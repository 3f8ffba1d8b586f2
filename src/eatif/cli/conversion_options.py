"""The options that `convert`, `export` and other commands share, and their delivery."""

import argparse
from typing import Any

from eatif.base.files import refuse_overwriting
from eatif.cli.batch_options import conclude, parallel_options, selection
from eatif.cli.terminal import emit
from eatif.formats.sources import SOURCE_NAMES
from eatif.formats.writers import WRITERS, Writer
from eatif.pipeline.options import BatchOptions, ConvertOptions


def add_out_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", metavar="FILE|DIR/|-", default=".", help="where to write (default: the current folder)"
    )


def add_force_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--force",
        action="store_true",
        help="replace any file at --out but an input, and write up-to-date outputs again",
    )


def add_output_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", choices=WRITERS, default="eatif", help="what to write (default: eatif)")
    add_out_option(parser)
    parser.add_argument("--media", action="store_true", help="write images beside the output, and refer to them")
    parser.add_argument("--subagent-files", action="store_true", help="write every subagent as a file of its own")
    parser.add_argument("--strict", action="store_true", help="fail, and write nothing, if there is any finding")


def add_harness_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--from",
        dest="harness",
        metavar="HARNESS",
        choices=SOURCE_NAMES,
        help=f"skip detection: {', '.join(SOURCE_NAMES)}",
    )


def add_content_options(parser: argparse.ArgumentParser) -> None:
    add_harness_option(parser)
    parser.add_argument("--no-reasoning", dest="reasoning", action="store_false", help="leave reasoning out")
    parser.add_argument("--no-tool-output", dest="tool_output", action="store_false", help="leave tool output out")
    parser.add_argument("--no-subagents", dest="subagents", action="store_false", help="leave subagents out")
    add_redaction_options(parser)
    add_prices_option(parser)


def add_redaction_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--no-redact", dest="redact", action="store_false", help="keep credentials")
    parser.add_argument(
        "--anonymize", action="store_true", help="replace user and host names, e-mail addresses and Git identities"
    )
    parser.add_argument(
        "--redact-pattern",
        dest="redact_patterns",
        metavar="REGEX",
        action="append",
        default=[],
        help="also redact what this matches; may be repeated",
    )


def add_prices_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--prices", metavar="FILE", help="a JSON file of your own prices, by model")


def add_session_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--session", dest="session_id", metavar="ID", help="choose one conversation of several")


def convert_options(args: argparse.Namespace) -> ConvertOptions:
    if args.prices:
        refuse_overwriting(args.out, [args.prices])
    options: Any = {name: value for name, value in vars(args).items() if name in ConvertOptions.__optional_keys__}
    return options  # type: ignore[no-any-return]


def write_outputs(paths: list[str], writer: Writer, options: ConvertOptions, args: argparse.Namespace) -> int:
    from eatif.pipeline.delivery import deliver

    with parallel_options(args) as parallel:
        everything: BatchOptions = {**options, **selection(args), **parallel}
        done = deliver(paths, args.out, emit, writer, everything, strict=args.strict, force=args.force)
    if done.batch:
        counts = f"{len(done.batch.written):,} written to {args.out}", f"{len(done.batch.up_to_date):,} up to date"
        return conclude(done.coverage, args, *counts, *[f"listed in {done.batch.index}"] * bool(done.batch.index))
    if done.is_joined:
        return conclude(done.coverage, args, f"{done.coverage.read:,} converted")
    return conclude(done.coverage, args, *[f"wrote {done.path}"] * bool(done.path))
