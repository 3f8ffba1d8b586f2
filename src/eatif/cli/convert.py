import argparse
import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

from eatif.base.errors import UsageError
from eatif.base.gc_pause import gc_paused
from eatif.cli.batch_options import add_batch_options, add_paths_argument, conclude, parallel_options
from eatif.cli.conversion_options import (
    add_content_options,
    add_output_options,
    add_session_option,
    convert_options,
    deliver,
)
from eatif.cli.terminal import emit, say
from eatif.pipeline.conversion import convert, export_settings
from eatif.pipeline.output import SUFFIXES, is_folder
from eatif.readers.kit.reading import Log

if TYPE_CHECKING:
    from eatif.pipeline.locate import Input


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_paths_argument(parser)
    add_output_options(parser)
    add_content_options(parser)
    add_session_option(parser)
    add_batch_options(parser)
    parser.add_argument("--force", action="store_true", help="in a batch, also write the outputs that are up to date")


def run(args: argparse.Namespace) -> int:
    path, *others = args.paths
    if not others and os.path.isfile(path) and "://" not in args.out and not Log(Path(path)).is_database:
        with gc_paused():
            deliver(convert(path, format=args.format, **convert_options(args)), args)
        return 0

    from eatif.pipeline.discover import is_one_conversation, only_source
    from eatif.pipeline.locate import as_local, staged

    args.out = as_local(args.out)
    with staged(args.paths) as inputs:
        if not others and (args.session_id or is_one_conversation(inputs[0], args.harness)):
            return _convert_one(inputs[0], args)
        if args.session_id:
            raise UsageError("--session chooses a conversation of one input, and there are several")
        if args.format == "chat" or not _names_a_file(args.out):
            return _convert_many(inputs, args)
        if source := only_source(inputs, args.harness):
            return _convert_one(source, args)
    raise UsageError(f"--out {args.out} is one file, and there are several conversations; name a folder, as in out/")


def _convert_one(item: "Input", args: argparse.Namespace) -> int:
    from eatif.pipeline.destination import file_destination
    from eatif.pipeline.locate import is_url
    from eatif.pipeline.single import convert_input

    options = convert_options(args)
    conversion = convert_input(item, args.format, export_settings(args.format, options), options)
    if not is_url(args.out) or (args.strict and conversion.findings):
        deliver(conversion, args)
        return 0
    for finding in conversion.findings:
        say(finding)
    url = (
        args.out
        if _names_a_file(args.out)
        else f"{args.out.removesuffix('/')}/{conversion.name}{SUFFIXES[args.format]}"
    )
    with file_destination(url, [item.name]) as path:
        conversion.save(path)
    say(f"wrote {url}")
    return 0


def _convert_many(inputs: list["Input"], args: argparse.Namespace) -> int:
    from eatif.pipeline.batch import convert_all, join_chat_rows

    options = convert_options(args)
    with parallel_options(args) as parallel:
        if _names_a_file(args.out):
            out = emit if args.out == "-" else args.out
            coverage = join_chat_rows(inputs, out, strict=args.strict, **options, **parallel)
            done = [f"{coverage.read:,} converted"]
        else:
            batch = convert_all(
                inputs, args.out, format=args.format, strict=args.strict, force=args.force, **options, **parallel
            )
            coverage = batch.coverage
            done = [f"{len(batch.written):,} written to {args.out}", f"{len(batch.up_to_date):,} up to date"]
    return conclude(coverage, *done)


def _names_a_file(out: str) -> bool:
    """A name without an ending, such as `exports`, is taken for a folder."""
    return not is_folder(out) and (out == "-" or os.path.exists(out) or bool(re.search(r"\.[a-z]{2,6}$", out)))
