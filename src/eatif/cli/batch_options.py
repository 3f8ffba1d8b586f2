"""The options of the commands that take many inputs, their progress bar, and the end of their summary."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from eatif.cli.terminal import say

if TYPE_CHECKING:
    from eatif.pipeline.discover import Coverage
    from eatif.pipeline.workers import Parallel


def add_paths_argument(parser: argparse.ArgumentParser) -> None:
    kinds = "a harness log, a trajectory, an ALE run directory, a folder to search, a URL, or - for stdin"
    parser.add_argument("paths", metavar="PATH", nargs="+", help=kinds)


def add_batch_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--jobs", metavar="N", type=int, help="how many processes (default: one a core, or one for a small batch)"
    )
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


def conclude(coverage: "Coverage", *done: str) -> int:
    """Name whatever went wrong, sum up, and give the exit status."""
    for finding in coverage.findings:
        say(finding)
    for skipped in coverage.skipped:
        if skipped.is_suspect:
            say(f"{skipped.path}: skipped: it holds no JSON record")
    for failure in coverage.failures:
        say(f"eatif: {failure.message}")
    counts = {
        "folded into a parent": coverage.folded,
        "skipped (no log, or no conversation)": len(coverage.skipped),
        "failed": len(coverage.failures),
    }
    say(", ".join([*done, *(f"{count:,} {what}" for what, count in counts.items() if count)]))
    return int(bool(coverage.failures) or any(finding.severity == "error" for finding in coverage.findings))
