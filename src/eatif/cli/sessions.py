import argparse
from collections.abc import Iterator
from datetime import datetime

import msgspec

from eatif.cli.terminal import emit, say, show
from eatif.model.dumping import json_chunks
from eatif.pipeline.store_files import stored_harnesses
from eatif.stores.describing import StoredSession
from eatif.stores.listing import sessions

_WIDEST_PADDING = 44


def add_arguments(parser: argparse.ArgumentParser) -> None:
    keys = stored_harnesses()
    parser.add_argument("--harness", "--from", metavar="HARNESS", choices=keys, help=f"only one of: {', '.join(keys)}")
    parser.add_argument("--folder", metavar="DIR", help="only those that ran in this folder, or below it")
    parser.add_argument("--since", metavar="WHEN", help="only those active since a date, a time, or an age such as 7d")
    parser.add_argument("--text", help="only those with this text in their title, id or folder")
    parser.add_argument("--limit", metavar="N", type=int, help="only the newest N")
    parser.add_argument("--report", choices=["text", "json"], default="text", help="how to print them (default: text)")
    parser.add_argument("--json", dest="report", action="store_const", const="json", help="short for --report json")


def run(args: argparse.Namespace) -> int:
    found = sessions(
        harness=args.harness,
        folder=args.folder,
        since=args.since,
        text=args.text,
        limit=args.limit,
        on_problem=lambda problem: say(f"warning: {problem}"),
    )
    if args.report == "json":
        emit(json_chunks({"sessions": msgspec.to_builtins(found)}))
    elif found:
        for line in table(found):
            show(line)
    else:
        say("no conversations were found")
    return 0


def table(found: list[StoredSession]) -> Iterator[str]:
    rows = [("ID", "HARNESS", "UPDATED", "FOLDER", "TITLE")]
    rows += [(s.id, s.harness, _local(s.updated_at), s.cwd or "-", s.title or "-") for s in found]
    widths = [min(max(map(len, column)), _WIDEST_PADDING) for column in zip(*rows, strict=True)]
    return ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _local(time: str) -> str:
    try:
        return f"{datetime.fromisoformat(time).astimezone():%Y-%m-%d %H:%M}"
    except (ValueError, OverflowError, OSError):  # a year at the edge of the calendar
        return "-"
