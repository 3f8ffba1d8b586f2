"""One log to one trajectory, beside atif-make, Harbor, and the floor of only parsing the JSON."""

import shutil
import sys
from functools import partial

from tools.bench.claude_logs import write_session
from tools.bench.codex_logs import write_rollout
from tools.bench.measure import PROGRAMS, Bench, eatif, ratio, row, size_of, table

_FLOOR = "import msgspec, sys\nfor line in open(sys.argv[1], 'rb'): msgspec.json.decode(line)"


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
