import argparse

from msgspec.structs import asdict

from eatif.base.errors import UsageError
from eatif.cli.batch_options import add_batch_options, parallel_options, say_rewritten
from eatif.cli.terminal import emit, say
from eatif.model.dumping import json_chunks
from eatif.pipeline.mending import REPAIR
from eatif.pipeline.rewriting import Rewritten, rewrite


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", metavar="PATH", nargs="+", help="a file, a folder, an archive, a URL, or - for stdin")
    parser.add_argument("--out", metavar="FILE|DIR/|-", help="where to write the mended copies")
    parser.add_argument("--dry-run", action="store_true", help="list the changes, and write nothing")
    parser.add_argument(
        "--report", choices=["text", "json"], default="text", help="how to list the changes (default: text)"
    )
    add_batch_options(parser)
    parser.add_argument("--force", action="store_true", help="replace any file at --out but an input")


def run(args: argparse.Namespace) -> int:
    if args.out is None and not args.dry_run:
        raise UsageError("give --out FILE or --out DIR/ for the mended copies, or --dry-run")
    if args.out == "-" and args.report == "json" and not args.dry_run:
        raise UsageError("--out - and --report json would both write to stdout")
    with parallel_options(args) as parallel:
        done = rewrite(args.paths, args.out, REPAIR, parallel, dry_run=args.dry_run, force=args.force, stdout=emit)
    changes, invalid = sum(len(file.changes) for file in done.files), sum(file.invalid for file in done.files)
    valid = sum(file.trajectories for file in done.files) - invalid
    if args.report == "json":
        failed = sum(len(file.failures) for file in done.files)
        _as_json(done, {"valid": valid, "invalid": invalid, "failed": failed, "changes": changes})
    else:
        _as_text(done)
    outcome = [f"{changes:,} change{'s' * (changes != 1)}", f"{valid:,} valid" if done.valid else ""]
    outcome += [f"{invalid:,} of {valid + invalid:,} still invalid, for want of one right answer"] * bool(invalid)
    say_rewritten(done, args, *filter(None, outcome), dry_run=args.dry_run)
    return int(not done.valid)


def _as_text(done: Rewritten) -> None:
    for file in done.files:
        for change in file.changes:
            say(str(change).replace(change.reason, "mended" + change.reason.removeprefix(change.severity)))
        for finding in file.remaining:
            say(finding)


def _as_json(done: Rewritten, summary: dict[str, int]) -> None:
    files = [asdict(file) | {"valid": file.valid} for file in done.files]
    emit(json_chunks({"files": files, "skipped": [file.path for file in done.skipped], "summary": summary}))
