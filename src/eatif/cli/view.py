import argparse

from eatif.cli.batch_options import (
    add_batch_options,
    add_paths_argument,
    add_selection_options,
    parallel_options,
    selection,
)
from eatif.cli.conversion_options import (
    add_content_options,
    add_force_option,
    add_out_option,
    add_session_option,
    convert_options,
    write_outputs,
)
from eatif.cli.terminal import emit, say
from eatif.pipeline.options import BatchOptions
from eatif.view.index import WRITER
from eatif.view.session_ids import with_sessions


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_paths_argument(parser)
    parser.epilog = "A PATH may also be an id that `eatif sessions` lists, or a unique start of one."
    add_out_option(parser)
    parser.add_argument("--compare", action="store_true", help="write two runs side by side, as one page")
    add_selection_options(parser)
    add_content_options(parser)
    add_session_option(parser)
    add_batch_options(parser)
    add_force_option(parser)
    parser.set_defaults(strict=False)


def run(args: argparse.Namespace) -> int:
    if args.compare:
        return _compare(args)
    paths, options = with_sessions(args.paths, convert_options(args))
    return write_outputs(paths, WRITER, options, args)


def _compare(args: argparse.Namespace) -> int:
    from eatif.view.comparison import side_by_side

    with parallel_options(args) as parallel:
        options: BatchOptions = {**convert_options(args), **selection(args), **parallel}
        pair = side_by_side(args.paths, **options)
    for finding in pair.findings:
        say(finding)
    if args.out == "-":
        emit(pair.chunks())
    else:
        say(f"wrote {pair.save(args.out, force=args.force)}")
    return 0
