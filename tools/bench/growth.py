"""Every command at the usual size and at ten times that."""

import shutil
import sys

import eatif as api
from tools.bench.claude_logs import write_session
from tools.bench.folders import claude_store
from tools.bench.measure import Bench, Command, Cost, eatif, row, table
from tools.bench.text import Filler

_BUILD = """
import eatif, sys
run = eatif.Builder("baker", "1", model="claude-sonnet-4-6")
for turn in range(int(sys.argv[1])):
    run.response("Next", tool_calls=[{"id": str(turn), "name": "Bash"}], usage={"input_tokens": 9, "output_tokens": 9})
    run.tool_result(str(turn), "flour " * 500)
run.save("out.json")
"""


def run(bench: Bench) -> None:
    turns, sessions = bench.sized(2000), bench.sized(1000)
    usual, tenfold = (_one_log(bench, turns * n) | _many_logs(bench, sessions * n) for n in (1, 10))
    table("Growth", "Command", f"{turns:,} turns or {sessions:,} sessions", "Ten times that", "Time", "Memory")
    for name, small in usual.items():
        large = tenfold[name]
        row(name, small, large, f"{large.cpu / small.cpu:.1f}×", f"{large.megabytes / small.megabytes:.1f}×")
    fixed = {
        "`schema`": eatif("schema", "eatif-v1.0"),
        "`generate --target pydantic`": eatif("generate", "--target", "pydantic", "--out", "models"),
    }
    for name, cost in bench.side_by_side(fixed).items():
        row(name, cost, "", "", "")


def _one_log(bench: Bench, turns: int) -> dict[str, Cost]:
    log = write_session(bench.folder / "growth" / "session.jsonl", turns)
    extended, plain, ale = (api.convert(log, format=name).save(log.parent) for name in ("eatif", "atif", "ale"))
    commands: dict[str, Command] = {
        f"`convert --format {name}`": eatif("convert", log, "--format", name)
        for name in ("eatif", "atif", "ale", "chat")
    }
    commands |= {
        "`convert`, from ATIF": eatif("convert", plain),
        "`convert`, from ALE": eatif("convert", ale),
        "`validate`": eatif("validate", extended),
        "`repair`": eatif("repair", extended, "--out", "out.json"),
        "`strip`": eatif("strip", extended),
        "`verify`": eatif("verify", extended, plain),
        "`pack`": eatif("pack", log, "--task", "bake", "--out", "runs"),
        "`view`": eatif("view", extended, "--out", "out.html"),
        "`Builder`": [sys.executable, "-c", _BUILD, turns],
    }
    costs = bench.side_by_side(commands)
    shutil.rmtree(log.parent)
    return costs


def _many_logs(bench: Bench, sessions: int) -> dict[str, Cost]:
    store, exports = claude_store(bench.folder, sessions, 4), bench.folder / "exports"
    bench._replace(runs=1).side_by_side({"prepare": eatif("convert", store, "--out", f"{exports}/")})
    return bench.side_by_side(
        {
            "`convert`, a folder": eatif("convert", store, "--out", "out/"),
            "`validate`, a folder": eatif("validate", exports),
            "`stats`": eatif("stats", store, "--no-cache"),
            "`tables`": eatif("tables", store, "--out", "tables"),
            "`sessions`": eatif("sessions"),
            "`export`": eatif("export", Filler(0).identifier()),
        }
    )
