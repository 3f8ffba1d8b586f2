"""Reads an ALE trajectory, or a run directory, in which the native log is preferred to ALE's reading of it."""

from pathlib import Path
from typing import Any, TypeVar

from eatif.base.errors import InputError
from eatif.base.files import is_inside
from eatif.base.footprint import is_file
from eatif.base.json_in import read_document
from eatif.formats.ale.directory import EVENTS, ORIGIN_LOG, RUN, TRAJECTORY, task_path
from eatif.formats.ale.endings import is_fault_of_infrastructure
from eatif.formats.ale.episode import KEPT_IN_EXTRA, Episode, episode_in, episode_of, episode_of_atif
from eatif.formats.ale.origin_log import calls_in, disagreement, find_log, source_for_agent, work_folders
from eatif.formats.ale.step_reading import text_in
from eatif.formats.ale.trajectory_reading import load_chunks, supply_model, supply_prompt, transcript_of
from eatif.formats.atif import SOURCE as ATIF
from eatif.formats.atif import read_atif
from eatif.formats.contracts import Content
from eatif.model.transcript import Record, Response, Transcript
from eatif.readers.kit.reading import Log, Reading
from eatif_generated import ale, atif
from eatif_generated.ale_event import Event
from eatif_generated.ale_run import Run

T = TypeVar("T")


def read_ale(log: Log, reading: Reading) -> Content:
    if log.is_folder:
        return _RunReader(log.path, reading).read()
    trajectory = _either(log, reading)
    return transcript_of(trajectory, log.path, reading) if isinstance(trajectory, ale.Trajectory) else trajectory


def _either(log: Log, reading: Reading) -> ale.Trajectory | atif.Trajectory:
    """Later revisions of ALE write ATIF."""
    return read_atif(log, reading) if ATIF.recognises(log) else load_chunks(log, reading)


class _RunReader:
    def __init__(self, folder: Path, reading: Reading) -> None:
        self._folder = folder
        self._reading = reading
        self._problem = f"it has no {TRAJECTORY}, and no log in {ORIGIN_LOG}/ that eatif can read"
        self._run = self._document(folder / RUN, Run)
        self._first_events: dict[str, Event] = {}
        if self._has(folder / EVENTS):
            for _, event, _ in reading.records(folder / EVENTS, Event):
                self._first_events.setdefault(event.type, event)

    def read(self) -> Content:
        path = self._folder / TRAJECTORY
        normalised, native = self._normalised(path), self._native()
        episode = self._episode().over(_episode_in(normalised)).over(self._episode_from_events())
        if native and (normalised is None or self._is_complete(native, normalised)):
            if isinstance(normalised, ale.Trajectory) and (message := disagreement(native, normalised)):
                self._reading.warn("ale-totals-differ", path, None, message)
            return self._completed(native, episode)
        if normalised is None:
            raise InputError(self._problem, self._folder)
        if isinstance(normalised, ale.Trajectory):
            return self._completed(transcript_of(normalised, path, self._reading), episode)
        return self._completed(normalised, episode)

    def _normalised(self, path: Path) -> ale.Trajectory | atif.Trajectory | None:
        """ALE does not write atomically, so a kill can leave half of the file."""
        if not self._has(path):
            return None
        try:
            return _either(Log(path), self._reading)
        except InputError as error:
            self._problem = f"no log in {ORIGIN_LOG}/ can be read, nor can {TRAJECTORY}: {error.reason}"
            self._reading.unreadable(path, error)
            return None

    def _native(self) -> Content | None:
        found = find_log(self._folder, text_in(self._event_data("origin_log_gather_done"), "log"))
        if found is None:
            return None
        log, source = found
        started = self._event_data("run_started")
        agents = (self._run.agent.id if self._run else None, text_in(started, "agent"), text_in(started, "agent_class"))
        source = source_for_agent(source, [*filter(None, agents), *log.path.relative_to(self._folder).parts[1:2]])
        try:
            return source.read(log, self._reading)
        except InputError as error:
            self._reading.unreadable(log.path, error)
            return None

    def _is_complete(self, native: Content, normalised: ale.Trajectory | atif.Trajectory) -> bool:
        """ALE's copy of a log can be cut short."""
        kept, known = calls_in(native), calls_in(normalised)
        if kept < known:
            message = f"the log in {ORIGIN_LOG}/ has {kept:,} of this file's {known:,} tool calls, so this file is used"
            self._reading.warn("ale-origin-log-incomplete", self._folder / TRAJECTORY, None, message)
            return False
        if isinstance(native, Transcript) and not any(isinstance(message, Response) for message in native.messages):
            return not any(step.source == "agent" for step in normalised.steps)
        return True

    def _completed(self, source: Content, episode: Episode) -> Content:
        episode.instruction = episode.instruction or self._prompt_in_origin_log()
        others = {key: value for key, value in (source.extra or {}).items() if key not in KEPT_IN_EXTRA}
        source.extra = others | episode.over(episode_in(source.extra)).as_extra()
        if isinstance(source, Transcript):
            supply_prompt(source, episode.instruction, episode.started_at)
            agent = self._run.agent if self._run else None
            model = (agent and agent.model) or text_in(self._event_data("run_started"), "model")
            supply_model(source, model)
            if self._run and (error := self._run.termination.error):
                source.messages.append(Record("ale_run_error", error.message, "anything"))
            source.model = source.model or model
            source.versions = source.versions or ([agent.version] if agent and agent.version else [])
            source.session_id = source.session_id or episode.episode_id or episode.run_id
        return source

    def _episode(self) -> Episode:
        if (run := self._run) is None:
            return Episode()
        episode = Episode(
            run_id=run.run_id,
            agent_label=run.agent.id,
            task_path=task_path(run.task.path),
            variant_index=run.task.variant_index,
            reward=run.score,
            status=run.status,
        )
        if run.score is not None and is_fault_of_infrastructure(run.termination):
            episode.rewards, episode.reward_is_valid = {"reward": run.score}, False
        return episode

    def _episode_from_events(self) -> Episode:
        """All that is known of a run that never wrote its summary."""
        start, end = self._first_events.get("run_started"), self._event_data("run_completed")
        stopped = "cancelled" if "run_cancelled" in self._first_events else "killed"
        facts = {"reward": end.get("score"), "status": end.get("status", stopped if start else None)}
        facts["instruction"] = self._event_data("agent_run_started").get("instruction")
        if start:
            facts |= {"run_id": start.run_id, "started_at": start.ts}
            facts |= {"task_path": start.data.get("task"), "variant_index": start.data.get("variant_index")}
        return episode_in(facts)

    def _event_data(self, type: str) -> dict[str, Any]:
        return self._first_events[type].data if type in self._first_events else {}

    def _prompt_in_origin_log(self) -> str | None:
        for folder in work_folders(self._folder):
            if self._has(folder / "prompt.txt"):
                return read_document(folder / "prompt.txt").decode(errors="replace")
            if prompt := text_in(self._document(folder / "_spec.json", dict[str, Any]) or {}, "prompt"):
                return prompt
        return None

    def _document(self, path: Path, shape: type[T]) -> T | None:
        return self._reading.document(path, shape) if self._has(path) else None

    def _has(self, path: Path) -> bool:
        return is_file(path) and is_inside(path, self._folder)


def _episode_in(trajectory: ale.Trajectory | atif.Trajectory | None) -> Episode:
    if isinstance(trajectory, ale.Trajectory):
        return episode_of(trajectory)
    return episode_of_atif(trajectory) if trajectory else Episode()
