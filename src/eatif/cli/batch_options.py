"""The options of the commands that take many inputs, their progress bar, and the end of their summary."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from eatif.cli.terminal import say

if TYPE_CHECKING:
    from eatif.pipeline.discover import Coverage
    from eatif.pipeline.folders import Skipped
    from eatif.pipeline.rewriting import Rewritten
    from eatif.pipeline.selection import Selection
    from eatif.pipeline.workers import Parallel


def add_paths_argument(parser: argparse.ArgumentParser, *, or_stores: bool = False) -> None:
    kinds = "a harness log, a trajectory, an ALE run directory, a folder or an archive to search, a URL, or - for stdin"
    default = " (default: your own harness stores)" * or_stores
    parser.add_argument("paths", metavar="PATH", nargs="*" if or_stores else "+", help=kinds + default)


def add_selection_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("selection", "A NAME may be a glob, and its option may be repeated.").add_argument
    add("--since", metavar="WHEN", help="only runs active since a date, a time, or an age such as 7d")
    add("--until", metavar="WHEN", help="only runs active until then; a date includes its whole day")
    add("--harness", dest="only_harness", metavar="NAME", action="append", help="only runs of this harness")
    add("--model", metavar="NAME", action="append", help="only runs that used this model")
    add("--task", metavar="NAME", action="append", help="only runs of this task")
    add("--min-reward", metavar="X", type=float, help="only runs with a valid reward of at least this")


def selection(args: argparse.Namespace) -> "Selection":
    from eatif.pipeline.selection import Selection

    options: Any = {name: value for name, value in vars(args).items() if name in Selection.__optional_keys__}
    return options  # type: ignore[no-any-return]


def add_skipped_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--show-skipped", action="store_true", help="name each file that was passed over, and why")


def add_batch_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--jobs", metavar="N", type=int, help="how many processes (default: one a core, or one for a small batch)"
    )
    add_skipped_option(parser)
    parser.add_argument("--scheduler", metavar="ADDRESS", help="run on the Dask cluster at this address")


@contextmanager
def parallel_options(args: argparse.Namespace) -> Iterator["Parallel"]:
    """On a terminal they drive a progress bar, which is cleared when the block ends."""
    options: Parallel = {"jobs": args.jobs, "scheduler": args.scheduler}
    if not sys.stderr.isatty():
        yield options
        return
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # its thread would be running as the workers fork
    bar: Any
    with tqdm(unit="file", leave=False, miniters=1, dynamic_ncols=True) as bar:

        def advance(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield options | {"progress": advance}


def say_skipped(skipped: "Sequence[Skipped]", args: argparse.Namespace) -> list[str]:
    """Name those that were asked for, or that may be damaged logs. Returns what a summary says of them."""
    for file in skipped:
        if file.is_suspect or args.show_skipped:
            say(f"{file.path}: skipped: {'it holds no JSON record' if file.is_suspect else file.reason}")
    return [f"{len(skipped):,} skipped{'' if args.show_skipped else ' (--show-skipped names them)'}"] * bool(skipped)


def say_rewritten(done: "Rewritten", args: argparse.Namespace, *outcome: str, dry_run: bool = False) -> None:
    failures = [failure for file in done.files for failure in file.failures]
    for failure in failures:
        say(f"eatif: {failure}")
    written = [file.out for file in done.files if file.out]
    target = (
        {"-": "stdout"}.get(written[0], written[0]) if len(written) == 1 else f"{len(written):,} files to {args.out}"
    )
    parts = ["wrote nothing in this dry run" if dry_run else f"wrote {target}", *outcome]
    parts += [*say_skipped(done.skipped, args), *[f"{len(failures):,} failed"] * bool(failures)]
    if len(done.files) > 1 or done.files[0].trajectories:  # the failure of a lone file says it all
        say(", ".join(parts))


def conclude(coverage: "Coverage", args: argparse.Namespace, *done: str) -> int:
    """Name whatever went wrong, sum up, and give the exit status."""
    for finding in coverage.findings:
        say(finding)
    parts = [*done, *[f"{coverage.folded:,} folded into a parent"] * bool(coverage.folded)]
    parts += [f"{coverage.unselected:,} not selected"] * bool(coverage.unselected)
    parts += say_skipped(coverage.skipped, args)
    for failure in coverage.failures:
        say(f"eatif: {failure.message}")
    if parts:
        say(", ".join(parts + [f"{len(coverage.failures):,} failed"] * bool(coverage.failures)))
    return int(bool(coverage.failures))
