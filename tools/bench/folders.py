"""Folders of sessions, beside atif-make, atif-sql and ccusage."""

import shutil
from pathlib import Path

from tools.bench.claude_logs import write_session
from tools.bench.codex_logs import write_rollout
from tools.bench.measure import PROGRAMS, Bench, Command, eatif, ratio, row, size_of, table
from tools.bench.text import Filler

# Adds a request to the log $0, with the shell's process id as its own.
_GROW_AND_RUN = """
printf '{"type": "assistant", "timestamp": "2026-01-05T09:00:00Z", "message": {"id": "msg_%s",\
 "model": "claude-sonnet-4-6", "content": [], "stop_reason": "end_turn",\
 "usage": {"input_tokens": 1, "output_tokens": 1}}}\\n' $$ >> "$0"
exec "$@"
"""


def claude_store(home: Path, sessions: int, turns: int, subagents: int = 0) -> Path:
    store = home / ".claude/projects"
    shutil.rmtree(store, ignore_errors=True)
    for seed in range(sessions):
        write_session(store / "bakery" / f"{Filler(seed).identifier()}.jsonl", turns, subagents=subagents, seed=seed)
    return store


def run(bench: Bench) -> None:
    count = bench.sized(300)
    claude = claude_store(bench.folder, count, 30, subagents=1)
    codex = bench.folder / "rollouts"
    for seed in range(count // 3):
        write_rollout(codex / f"rollout-{seed}.jsonl", 30, subagents=1, seed=seed)

    table("Folders", "Job", "eatif", "Beside it", "× by the clock", "× by CPU time")
    for name, folder in (("Claude Code", claude), ("Codex", codex)):
        maker: Command = [PROGRAMS / "atif-make", "convert", folder, "--output", "out/", "--quiet"]
        job = f"`convert`, {name}, {size_of(folder)}"
        _compare(bench, job, eatif("convert", folder, "--out", "out/"), "atif-make", maker)

    # atif-sql must load the logs before it can answer. Its query is not timed, which is in its favour.
    loading: Command = [
        "atif-sql",
        "materialize",
        "--source-root",
        claude,
        "--corpus-root",
        "c",
        "--quiesce-seconds",
        0,
    ]
    job = f"`stats`, Claude Code, {size_of(claude)}"
    _compare(bench, job, eatif("stats", claude, "--no-cache"), "atif-sql, loading only", loading)
    _stats_beside_ccusage(bench, claude_store(bench.folder, count * 4, 30, subagents=1))

    claude = claude_store(bench.folder, count * 5, 30, subagents=1)
    one, two = (eatif("convert", claude, "--out", "out/", "--jobs", jobs) for jobs in (1, 2))
    _compare(bench, f"`convert --jobs 2`, {size_of(claude)}", two, "`--jobs 1`", one)


def _stats_beside_ccusage(bench: Bench, store: Path) -> None:
    """Both find the store in HOME. Each command starts in an empty folder, so a cache there is a new one."""
    daily = eatif("stats", "--by", "day")
    log = min(store.glob("*/*.jsonl"))
    cases: dict[str, Command] = {
        "first run": ["env", "EATIF_CACHE_DIR=cache", *daily],
        "repeat": daily,
        "repeat after a session has grown": ["sh", "-c", _GROW_AND_RUN, log, *daily],
    }
    bench.side_by_side({"to fill the cache": daily})
    for case, command in cases.items():
        job = f"`stats`, {case}, {size_of(store)}"
        _compare(bench, job, command, "ccusage", ["ccusage", "claude", "daily", "--offline", "--json"])


def _compare(bench: Bench, job: str, command: Command, peer: str, peer_command: Command) -> None:
    ours, theirs = bench.side_by_side({"eatif": command, peer: peer_command}).values()
    cells = f"{ours.wall:.3g} s", f"{peer}: {theirs.wall:.3g} s"
    row(job, *cells, ratio(theirs.wall, ours.wall), ratio(theirs.cpu, ours.cpu))
