import argparse
import os
from collections.abc import Iterator

from eatif.base.errors import UsageError
from eatif.cli.batch_options import add_batch_options, parallel_options
from eatif.cli.reporters import REPORTERS, add_report_option, print_reports
from eatif.pipeline.checks import known_codes, policy_of
from eatif.pipeline.validating import Verdict, verdicts
from eatif.validation.places import PLACES, parse_extra_options
from eatif.validation.settings import Settings, find_settings

_SWITCHES = {
    "--strict": "fail on warnings too",
    "--pedantic": "also warn of time going back, unanswered calls and unused subagents",
    "--credentials": "also warn of credentials, by kind and place",
    "--media-check": "look for the local files that a trajectory names (default: on)",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", metavar="PATH", nargs="+", help="a file, a folder or an archive to search, a URL, or - for stdin"
    )
    add_report_option(parser, default=None)
    for flag, summary in _SWITCHES.items():
        parser.add_argument(flag, action=argparse.BooleanOptionalAction, help=summary)
    for flag, summary in (("--ignore", "pass over"), ("--error", "fail on")):
        parser.add_argument(
            flag, metavar="CODE", action="extend", type=_codes, help=f"{summary} these codes, separated by commas"
        )
    parser.add_argument("--exclude", metavar="PATTERN", action="append", help="skip the files and folders that match")
    parser.add_argument(
        "--require", metavar="SCHEMA_FILE", action="append", help="check each whole trajectory against your JSON Schema"
    )
    parser.add_argument(
        "--extra",
        metavar="PLACE=FILE",
        action="append",
        help=f"check an extra object against your own JSON Schema; PLACE is one of {', '.join(PLACES)}",
    )
    parser.add_argument("--isolated", action="store_true", help="do not read [tool.eatif] of pyproject.toml")
    add_batch_options(parser)


def _codes(text: str) -> list[str]:
    return text.replace(",", " ").split()


def run(args: argparse.Namespace) -> int:
    found, path = (Settings(), None) if args.isolated else find_settings(os.curdir)
    known_codes([*found.ignore, *found.error], path)
    settings = found.under(vars(args) | {"extra": args.extra and parse_extra_options(args.extra)})
    if settings.report not in REPORTERS:
        raise UsageError(
            f'[tool.eatif]: no report is named "{settings.report}"; choose from {", ".join(REPORTERS)}', path
        )
    policy = policy_of(
        check_media=settings.media_check,
        pedantic=settings.pedantic,
        credentials=settings.credentials,
        extras=settings.extra,
        require=settings.require,
        ignore=settings.ignore,
        error=settings.error,
        exclude=settings.exclude,
    )

    def results() -> Iterator[Verdict]:
        with parallel_options(args) as parallel:
            yield from verdicts(args.paths, policy, parallel)

    summary = print_reports(results(), settings.report, strict=settings.strict)
    summary.say(args, *[f"with the settings of {path}"] * bool(path))
    return int(bool(summary.invalid))
