"""The conversations in a trial's agent/ folder: the harness's own logs, or else Harbor's ATIF."""

import os
from contextlib import suppress
from pathlib import Path

from eatif.base.errors import InputError
from eatif.base.files import is_inside
from eatif.base.footprint import is_file, matching
from eatif.base.times import instant
from eatif.formats.ale.origin_log import calls_in
from eatif.formats.ale.trajectory_reading import supply_prompt
from eatif.formats.atif import read_atif
from eatif.formats.contracts import Source
from eatif.formats.sources import detect, is_named_as_trajectory
from eatif.model.transcript import Prompt, Response, Transcript
from eatif.model.walk import text
from eatif.readers.kit.reading import Log, Reading
from eatif_generated.atif import Trajectory

# The copies of a conversation, fullest first: the harness's store, a file that it saved, and what it printed.
_PLACES = (
    ("*sessions/**/*.json*", "*/sessions/**/*.json*"),
    ("*.json*",),
    ("*.txt",),
    ("command-*/stdout.txt",),
)


class AgentLogs:
    def __init__(self, folder: Path, trial: Path, reading: Reading) -> None:
        self.folder = folder
        self._trial, self._reading = trial, reading
        self._converted: list[Trajectory] | None = None

    def native(self) -> list[Transcript]:
        """Reads the harness's own logs, oldest first. Gives none where Harbor's ATIF has calls that they lack."""
        for patterns in _PLACES:
            findings = self._reading.findings
            paths = dict.fromkeys(path for pattern in patterns for path in matching(self.folder, pattern))
            transcripts = self._transcripts(list(paths))
            if not transcripts:
                continue
            may_be_partial = self._reading.findings != findings or transcripts[0].form == "stream"
            if may_be_partial and sum(map(calls_in, transcripts)) < sum(map(calls_in, self.converted())):
                return []
            if isinstance(next(m for m in transcripts[0].messages if isinstance(m, Prompt | Response)), Response):
                self._supply_prompt(transcripts[0])
            return transcripts
        return []

    def converted(self) -> list[Trajectory]:
        """Reads Harbor's ATIF, if there is one. A file that cannot be read costs the trial its steps only."""
        if self._converted is None:
            self._converted = []
            if self._has(path := self.folder / "trajectory.json"):
                self._reading.paths[path] = None
                try:
                    self._converted.append(read_atif(Log(path), self._reading))
                except InputError as error:
                    self._reading.unreadable(path, error)
        return self._converted

    def _transcripts(self, paths: list[Path]) -> list[Transcript]:
        logs = {os.path.realpath(path): found for path in paths if (found := self._harness_log(path))}
        by_session: dict[str | None, list[Transcript]] = {}
        for real, (log, source) in logs.items():
            try:
                parent = os.path.realpath(source.parent_log(log) or real)
                if parent != real and parent in logs:
                    continue
                transcript = source.read(log, self._reading)
            except InputError as error:
                self._reading.unreadable(log.path, error)
                continue
            if isinstance(transcript, Transcript) and any(isinstance(item, Response) for item in transcript.messages):
                by_session.setdefault(transcript.session_id, []).append(transcript)
        fullest = (max(copies, key=lambda copy: len(copy.messages)) for copies in by_session.values())
        return sorted(fullest, key=lambda one: instant(next((m.timestamp for m in one.messages if m.timestamp), None)))

    def _harness_log(self, path: Path) -> tuple[Log, Source] | None:
        if not is_named_as_trajectory(str(path)) and self._has(path):
            with suppress(InputError):  # such as the log of a harness that only Harbor converts
                if (source := detect(log := Log(path))) and source.is_harness:
                    return log, source
        return None

    def _supply_prompt(self, transcript: Transcript) -> None:
        """A stream has only the agent's side, and Harbor adds the task to its ATIF."""
        steps = (step for trajectory in self.converted() for step in trajectory.steps if step.source != "system")
        if (first := next(steps, None)) and first.source == "user":
            supply_prompt(transcript, text(first), first.timestamp)

    def _has(self, path: Path) -> bool:
        return is_file(path) and is_inside(path, self._trial)
