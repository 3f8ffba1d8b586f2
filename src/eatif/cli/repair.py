import argparse

from eatif.base.files import refuse_overwriting
from eatif.cli.terminal import emit, file_or_stdin, say
from eatif.model.dumping import dump, json_chunks
from eatif.validation.codes import NON_FINITE_NUMBER
from eatif.validation.repair import repair


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a trajectory, or - for stdin")
    parser.add_argument("--out", metavar="FILE|-", required=True, help="where to write the mended copy")


def run(args: argparse.Namespace) -> int:
    refuse_overwriting(args.out, [args.file])
    result = repair(file_or_stdin(args.file))
    is_json = all(finding.code != NON_FINITE_NUMBER.name for finding in result.remaining)
    if is_json and args.out == "-":
        emit(json_chunks(result.data))
    elif is_json:
        dump(result.data, args.out)
    for change in result.changes:
        say(f"{args.file}:{change.line}: mended[{change.code}]: {change.pointer}: {change.message}")
    for finding in result.remaining:
        say(finding)
    outcome = "it is valid" if result.valid else "the errors above have no one right answer, so it is still invalid"
    changes = f"{len(result.changes):,} change{'s' * (len(result.changes) != 1)}"
    say(
        f"wrote {'stdout' if args.out == '-' else args.out} with {changes}; {outcome}"
        if is_json
        else "wrote nothing, since JSON cannot hold NaN or Infinity"
    )
    return int(not result.valid)
