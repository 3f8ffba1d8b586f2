"""python -m tools.bench [--scale X] [--runs N] [PART...]"""

import argparse
import os
import platform
import tempfile
from importlib.metadata import version
from pathlib import Path

from tools.bench import documents, folders, growth, jobs, logs, pages, traces
from tools.bench.measure import Bench

PARTS = {"logs": logs, "documents": documents, "folders": folders, "growth": growth, "jobs": jobs, "traces": traces}
PARTS |= {"pages": pages}


def main() -> None:
    parser = argparse.ArgumentParser(description="Time eatif beside its peers, and print Markdown tables.")
    parser.add_argument("part", nargs="*", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--scale", type=float, default=1, help="multiply the size of the large inputs")
    parser.add_argument("--runs", type=int, default=3, help="how many runs each median is taken from")
    args = parser.parse_args()

    packages = ", ".join(f"{name} {version(name)}" for name in ("eatif", "msgspec", "harbor", "atif-make"))
    print(f"Python {platform.python_version()}, {packages}; {os.cpu_count()} cores, {platform.machine()}.")
    for name in args.part or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            PARTS[name].run(Bench(Path(folder), args.scale, args.runs))


if __name__ == "__main__":
    main()
