"""The `eatif` command. Only the module of the chosen subcommand is imported."""

import argparse
import atexit
import gc
import importlib
import io
import os
import signal
import sys
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any, NoReturn

from eatif.base.errors import EatifError, UsageError
from eatif.base.limits import TOO_DEEP
from eatif.cli.terminal import say
from eatif.version import __version__

COMMANDS = {
    "convert": "turn harness logs and trajectories into EATIF, ATIF, ALE or chat rows",
    "sessions": "list the conversations in this user's harness stores",
    "export": "convert a stored conversation, by its id",
    "validate": "check ATIF, EATIF and ALE files",
    "repair": "mend the faults of a trajectory that have one right answer",
    "strip": "remove the EATIF extensions, which leaves ATIF",
    "verify": "check EATIF files against their ATIF files",
    "schema": "print a JSON Schema",
    "generate": "write typed models for Python or TypeScript",
    "pack": "write an ALE run directory for a finished log",
    "search": "find the steps that hold a text, touched a file or ran a command",
    "stats": "add up tokens, cost, tool use and rewards over many trajectories",
    "tables": "write Parquet tables of trajectories, steps, tool calls and changed files",
    "view": "write an HTML page that shows a run, or pages and an index for many",
    "samples": "write the sample files that the tutorials and examples use",
    "completion": "print a script that completes commands and options in a shell",
}


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if argv is None:
        _prepare_process()
    try:
        args = _parsed(arguments)
        status: int = args.run(args)
        sys.stdout.flush()
    except EatifError as error:
        say(f"eatif: {error}")
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except RecursionError:
        say(f"eatif: the input is {TOO_DEEP}")
        return 1
    except MemoryError:
        say("eatif: out of memory")
        return 1
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            say(f"eatif: {error.filename or 'output'}: {error.strerror or error}")
        if argv is None:  # or Python would fail again, aloud, as it flushes stdout on exit
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def run() -> NoReturn:
    """The installed command. It ends without taking the interpreter apart, which costs a short run 3% of its time."""
    status = main()
    atexit._run_exitfuncs()
    with suppress(OSError):
        sys.stdout.flush()
        sys.stderr.flush()
    os._exit(status)


def _prepare_process() -> None:
    # Imports make many objects and no garbage, and neither does a process that is about to end need collecting.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    _import_msgspec_alone()
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # so that clean-up runs
    # A stream that the caller closed is None. As stand-ins, stdin is empty and stdout refuses what is written.
    sys.stdin = sys.stdin or os.fdopen(os.open(os.devnull, os.O_RDONLY), encoding="utf-8")
    sys.stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w", encoding="utf-8")
    sys.stderr = sys.stderr or os.fdopen(os.open(os.devnull, os.O_WRONLY), "w", encoding="utf-8")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _import_msgspec_alone() -> None:
    """It loads typing_extensions if it can, which takes a tenth of a short command's time, and needs none of it."""
    if "typing_extensions" not in sys.modules:
        sys.modules["typing_extensions"] = None  # type: ignore[assignment]
        try:
            importlib.import_module("msgspec")
        finally:
            del sys.modules["typing_extensions"]


def _parsed(arguments: list[str]) -> argparse.Namespace:
    """Paths may follow an option, as in `search TEXT --since 7d logs/`, which argparse alone refuses."""
    parser = parser_for(COMMANDS.keys() & arguments[:1])
    args, rest = parser.parse_known_args(arguments)
    if rest and "paths" in args and not any(word.startswith("-") for word in rest):
        args.paths = [*args.paths, *rest]
    elif rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    return args


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # Adding an option makes a formatter, and one without a width loads three compressors to ask for the terminal's.
        super().__init__(formatter_class=lambda prog: argparse.HelpFormatter(prog, width=78), **settings)

    def format_help(self) -> str:
        from eatif.cli.examples import examples_of

        self.formatter_class = argparse.HelpFormatter
        return super().format_help() + examples_of(self.prog)


def parser_for(chosen: Collection[str]) -> argparse.ArgumentParser:
    """Build a parser with the options of the chosen commands. Without any, it only lists the commands."""
    parser = _Parser(prog="eatif", description="Convert, validate and explore AI-agent trajectories.")
    parser.add_argument("--version", action="version", version=f"eatif {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name in chosen or COMMANDS:
        summary = COMMANDS[name]
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if chosen:
            module = importlib.import_module(f"eatif.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser
