"""A completion script holds every command and option, so pressing Tab never starts Python."""

import argparse
import re

import shtab

from eatif.cli.main import COMMANDS, parser_for
from eatif.cli.terminal import emit

_NAMES_A_PATH = re.compile(r"\w*(PATH|FILE|DIR|LOG|ROOT)")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=["bash", "zsh", "fish"], help="the shell that will read the script")


def run(args: argparse.Namespace) -> int:
    parser = parser_for(COMMANDS)
    _offer_paths(parser)
    emit([f"{shtab.complete(parser, args.shell)}\n".encode()])
    return 0


def _offer_paths(parser: argparse.ArgumentParser) -> None:
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command in action.choices.values():
                _offer_paths(command)
        elif _NAMES_A_PATH.match(str(action.metavar)):
            action.complete = shtab.FILE  # type: ignore[attr-defined]
