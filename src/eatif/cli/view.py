import argparse

from eatif.cli.conversion_options import add_content_options, add_session_option, convert_options
from eatif.cli.terminal import emit, say
from eatif.view.page import Page


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path", metavar="PATH", help="a harness log, a trajectory, an ALE run directory, a URL, or - for stdin"
    )
    parser.add_argument(
        "--out", metavar="FILE|DIR/|-", default=".", help="where to write (default: the current folder)"
    )
    add_content_options(parser)
    add_session_option(parser)


def run(args: argparse.Namespace) -> int:
    page = Page(args.path, **convert_options(args))
    for finding in page.findings:
        say(finding)
    if args.out == "-":
        emit(page.chunks())
    else:
        say(f"wrote {page.save(args.out)}")
    return 0
