import argparse

from eatif.cli.batch_options import (
    add_batch_options,
    add_paths_argument,
    add_selection_options,
    conclude,
    parallel_options,
    selection,
)
from eatif.cli.conversion_options import add_content_options, add_force_option, convert_options
from eatif.pipeline.options import BatchOptions


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_paths_argument(parser)
    parser.add_argument("--out", metavar="DIR", required=True, help="the folder, or URL, of the files")
    add_selection_options(parser)
    add_content_options(parser)
    add_batch_options(parser)
    add_force_option(parser)


def run(args: argparse.Namespace) -> int:
    from eatif.tables.writing import write_tables  # --help needs no pyarrow

    with parallel_options(args) as parallel:
        options: BatchOptions = {**convert_options(args), **selection(args), **parallel}
        tables = write_tables(args.paths, args.out, force=args.force, **options)
    written = (f"{rows:,} rows in {tables.paths[name]}" for name, rows in tables.rows.items())
    return conclude(tables.coverage, args, f"{tables.coverage.read:,} read", *written)
