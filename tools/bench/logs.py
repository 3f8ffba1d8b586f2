"""One log to one trajectory, beside atif-make, Harbor, and the floor of only parsing the JSON."""

import json
import shutil
import sys
from functools import partial
from pathlib import Path

import eatif as api
from tools.bench.claude_logs import write_session
from tools.bench.codex_logs import write_rollout
from tools.bench.measure import PROGRAMS, Bench, eatif, in_turns, ratio, row, size_of, table

_FLOOR = "import msgspec, sys\nfor line in open(sys.argv[1], 'rb'): msgspec.json.decode(line)"
_PUBLIC = Path("../shared/corpus/public/native")


def run(bench: Bench) -> None:
    sized = bench.sized
    shapes = {
        "Claude Code, typical": partial(write_session, turns=sized(20_400)),
        "Codex, typical": partial(write_rollout, turns=sized(21_800)),
        "Claude Code, long output": partial(write_session, turns=sized(400), output_bytes=120_000),
        "Claude Code, tiny steps": partial(write_session, turns=sized(20_000), output_bytes=20),
        "Claude Code, images": partial(write_session, turns=sized(300), image_bytes=250_000),
        "Claude Code, 100 subagents": partial(write_session, turns=200, subagents=100),
        "Codex, repeated images": partial(write_rollout, turns=sized(400), images=8),
        "Claude Code, small": partial(write_session, turns=10),
        "Codex, small": partial(write_rollout, turns=10),
    }
    table("Converting one log", "Log", "eatif", "atif-make", "Harbor", "Parsing only", "× atif-make", "× Harbor")
    trial = bench.folder / "trial"
    for name, write in shapes.items():
        harness = "codex" if name.startswith("Codex") else "claude-code"
        log = write(trial / "sessions/projects/bakery" / ("rollout-1.jsonl" if harness == "codex" else "session.jsonl"))
        ours, maker, harbor, floor = bench.side_by_side(
            {
                "eatif": eatif("convert", log, "--out", "out.json"),
                "atif-make": [PROGRAMS / "atif-make", "convert", log, "--output", "out.json", "--quiet"],
                "harbor": [sys.executable, "-m", "tools.bench.harbor_convert", harness, trial, "out.json"],
                "floor": [sys.executable, "-c", _FLOOR, log],
            },
            repeat=3 if name.endswith("small") else 1,
        ).values()
        ratios = ratio(maker.cpu, ours.cpu), ratio(harbor.cpu, ours.cpu)
        row(f"{name}, {size_of(log)}", ours, maker, harbor, f"{floor.cpu:.2g} s", *ratios)
        shutil.rmtree(trial)
    if _PUBLIC.is_dir():
        _real_sessions(bench)


def _real_sessions(bench: Bench) -> None:
    import atif_make

    out = bench.folder / "out.json"

    def ours(logs: list[Path]) -> None:
        for log in logs:
            api.convert(log).save(out).unlink()

    def theirs(logs: list[Path]) -> None:
        for log in logs:
            out.write_text(json.dumps(atif_make.convert(log)[0].to_dict(), indent=2))
            out.unlink()

    def both_read(log: Path) -> bool:
        try:
            ours([log])
            theirs([log])
        except (ValueError, AttributeError):  # the peer fails on a damaged line
            return False
        return True

    table("Real sessions, in one process", "Logs", "eatif", "atif-make", "× atif-make")
    for name, folder in {"Claude Code": "claude-code/session", "Codex": "codex/rollout"}.items():
        logs = [log for log in sorted((_PUBLIC / folder).rglob("*.jsonl")) if "subagents" not in log.parts]
        logs = list(filter(both_read, logs))
        own, peer = in_turns({"eatif": partial(ours, logs), "peer": partial(theirs, logs)}, bench.runs * 5).values()
        size = sum(log.stat().st_size for log in logs) / 1e6
        row(f"{name}, {len(logs)} of {size:.1f} MB", f"{own * 1e3:.3g} ms", f"{peer * 1e3:.3g} ms", ratio(peer, own))
