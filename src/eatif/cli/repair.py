import argparse
from typing import Any

from eatif.base.documents import Document
from eatif.base.errors import InputError
from eatif.cli.batch_options import add_skipped_option, say_rewritten
from eatif.cli.terminal import emit, say
from eatif.pipeline.rewriting import rewrite
from eatif.validation.codes import NON_FINITE_NUMBER
from eatif.validation.repair import repaired


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", help="a file, a folder, an archive, a URL, or - for stdin")
    parser.add_argument("--out", metavar="FILE|DIR/|-", required=True, help="where to write the mended copy")
    add_skipped_option(parser)
    parser.add_argument("--force", action="store_true", help="replace any file at --out but an input")


def run(args: argparse.Namespace) -> int:
    changes = invalid = 0

    def mended(document: Document) -> dict[str, Any]:
        nonlocal changes, invalid
        result = repaired(document)
        changes, invalid = changes + len(result.changes), invalid + (not result.valid)
        for change in result.changes:
            say(f"{change.path}:{change.line}: mended[{change.code}]: {change.pointer}: {change.message}")
        for finding in result.remaining:
            say(finding)
        if any(finding.code == NON_FINITE_NUMBER.name for finding in result.remaining):
            raise InputError("not written, since JSON cannot hold NaN or Infinity", document.name, document.line)
        return result.data

    done = rewrite(args.path, args.out, emit, mended, force=args.force)
    outcome = "the errors above have no one right answer, so it is still invalid" if invalid else "it is valid"
    say_rewritten(done, args, f" with {changes:,} change{'s' * (changes != 1)}; {outcome}")
    return int(bool(invalid))
