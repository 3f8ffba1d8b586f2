import argparse
import os

from eatif.base.json_in import read_document
from eatif.cli.conversion_options import (
    add_harness_option,
    add_prices_option,
    add_redaction_options,
    add_session_option,
)
from eatif.cli.terminal import emit, say
from eatif.runs.pack import STATUSES, pack


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("log", metavar="LOG", help="a harness log, a trajectory, a Harbor trial, a URL, or - for stdin")
    add("--task", help="the task's path, such as math/sum (default: a graded run's own)")
    add("--out", metavar="ROOT", required=True, help="the folder under which runs are kept")
    add("--agent", metavar="ID", help="your label for the agent (default: the harness)")
    add("--model", help="the model (default: the log's)")
    add("--variant", metavar="N", type=int, default=0, help="the task's variant (default: 0)")
    prompt = parser.add_mutually_exclusive_group()
    prompt.add_argument("--instruction", metavar="TEXT", help="the task's prompt (default: the log's first)")
    prompt.add_argument("--instruction-file", metavar="FILE", help="the same, from a file")
    add("--status", choices=STATUSES, help="how the agent's work ended (default: a graded run's own, or completed)")
    add("--score", type=float, help="the grader's score (default: a graded run's own)")
    add("--output", metavar="DIR", help="the folder of files that the agent made")
    add(
        "--output-path",
        metavar="none|local|URL",
        default="local",
        help="where they go (default: local, which is output/)",
    )
    add_harness_option(parser)
    add_session_option(parser)
    add_redaction_options(parser)
    add_prices_option(parser)


def run(args: argparse.Namespace) -> int:
    options = {name: value for name, value in vars(args).items() if name not in ("run", "instruction_file")}
    if args.instruction_file:
        options["instruction"] = read_document(args.instruction_file).decode(errors="replace")
    packed = pack(**options)
    for finding in packed.findings:
        say(finding)
    emit([os.fsencode(packed.folder), b"\n"])  # exactly, for a script to use
    return 0
