import argparse
from collections.abc import Iterable
from contextlib import closing
from itertools import islice

import msgspec

from eatif.base.errors import UsageError
from eatif.cli.batch_options import add_batch_options, add_paths_argument, add_selection_options, conclude, selection
from eatif.cli.conversion_options import add_content_options, convert_options
from eatif.cli.terminal import emit, show
from eatif.model.dumping import json_chunks
from eatif.pipeline.options import BatchOptions
from eatif.pipeline.workers import Parallel
from eatif.searching.finding import search
from eatif.searching.query import Match


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", nargs="?", default="", help='what a step must hold, or "" for anything')
    add_paths_argument(parser, or_stores=True)
    parser.add_argument("--file", metavar="GLOB", help="only steps that read or changed such a file")
    parser.add_argument("--command", metavar="TEXT", help="only steps that ran a shell command with this text")
    parser.add_argument("--limit", metavar="N", type=int, help="stop after N steps")
    parser.add_argument(
        "--report", choices=("text", "json"), default="text", help="json prints a step on each line (default: text)"
    )
    add_selection_options(parser)
    add_content_options(parser)
    add_batch_options(parser)
    parser.set_defaults(out="-")


def run(args: argparse.Namespace) -> int:
    if args.limit is not None and args.limit < 1:
        raise UsageError(f"the limit must be 1 or more, not {args.limit}")
    # No progress bar, which would break into the matches.
    parallel: Parallel = {"jobs": args.jobs, "scheduler": args.scheduler}
    options: BatchOptions = {**convert_options(args), **selection(args), **parallel}
    with closing(search(args.text, args.paths or ..., file=args.file, command=args.command, **options)) as matches:
        count = _print(islice(matches, args.limit), as_json=args.report == "json")
    read = f"{matches.coverage.read:,} read" + ("" if args.paths else " in your stores")
    return conclude(matches.coverage, args, f"{count:,} found", read)


def _print(matches: Iterable[Match], *, as_json: bool) -> int:
    count, path = 0, None
    for match in matches:
        count += 1
        if as_json:
            emit(json_chunks(msgspec.to_builtins(match), indent=None))
            continue
        if match.path != path:
            show(f"{match.path}  ({', '.join(filter(None, (match.harness, match.task, match.session_id)))})")
        path = match.path
        step = f"step {match.step_id}" + (f" of subagent {match.subagent}" if match.subagent else "")
        show(f"  {step}, {match.tool or match.source} {match.field}: {match.excerpt}")
    return count
