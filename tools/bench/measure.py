"""Runs commands side by side, and prints what they took as Markdown."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

Command = Sequence[str | Path | int]

PROGRAMS = Path(sys.executable).parent
ROOT = Path(__file__).parents[2]

# A child's peak memory starts at its parent's, so a bare interpreter stands between this process and the command.
_TIMER = """
import os, sys, time
start, quiet = time.perf_counter(), [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
_, status, used = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
print(used.ru_utime + used.ru_stime, time.perf_counter() - start, used.ru_maxrss / 1024)
sys.exit(os.waitstatus_to_exitcode(status))
"""


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.cpu:.3g} s, {self.megabytes:.0f} MB"


class Bench(NamedTuple):
    folder: Path
    """Scratch space, and the HOME of every command."""
    scale: float
    runs: int

    def sized(self, count: int) -> int:
        return max(1, round(count * self.scale))

    def side_by_side(
        self, commands: Mapping[str, Command], *, repeat: int = 1, statuses: Iterable[int] = (0,)
    ) -> dict[str, Cost]:
        """The commands take turns, so that a slow moment of the machine hits them all. Each figure is a median."""
        rounds = [
            {name: self._once(command, tuple(statuses)) for name, command in commands.items()}
            for _ in range(self.runs * repeat)
        ]
        return {name: Cost(*map(median, zip(*(row[name] for row in rounds), strict=True))) for name in commands}

    def _once(self, command: Command, statuses: tuple[int, ...]) -> Cost:
        """Each run starts in an empty folder, so none finds its output up to date."""
        environment = {"PATH": os.environ["PATH"], "HOME": str(self.folder), "PYTHONPATH": str(ROOT), "LANG": "C.UTF-8"}
        environment |= {"HARBOR_TELEMETRY": "0", "LITELLM_LOCAL_MODEL_COST_MAP": "True"}
        with tempfile.TemporaryDirectory(dir=self.folder) as scratch, tempfile.TemporaryFile(dir=scratch) as errors:
            arguments = [str(part) for part in command]
            timed = [sys.executable, "-S", "-c", _TIMER, *arguments]
            done = subprocess.run(timed, cwd=scratch, env=environment, stdout=subprocess.PIPE, stderr=errors)
            if done.returncode not in statuses or not done.stdout:
                errors.seek(0)
                sys.exit(f"{' '.join(arguments)} failed:\n{errors.read()[-2000:].decode(errors='replace')}")
        return Cost(*map(float, done.stdout.split()))


def eatif(*arguments: str | Path | int) -> Command:
    return [PROGRAMS / "eatif", *arguments]


def in_turns(jobs: Mapping[str, Callable[[], object]], runs: int) -> dict[str, float]:
    """The median CPU seconds of calls in this process."""

    def seconds(job: Callable[[], object]) -> float:
        start = time.process_time()
        job()
        return time.process_time() - start

    rounds = [{name: seconds(job) for name, job in jobs.items()} for _ in range(runs)]
    return {name: median(row[name] for row in rounds) for name in jobs}


def size_of(path: Path) -> str:
    size = sum(file.stat().st_size for file in [path, *path.with_suffix("").rglob("*")] if file.is_file())
    return f"{size / 1e6:.0f} MB" if size > 5e6 else f"{size / 1e3:.0f} kB"


def table(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def ratio(theirs: float, ours: float) -> str:
    return f"{theirs / ours:.1f}×"
