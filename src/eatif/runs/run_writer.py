"""Writes an ALE run directory while an agent runs."""

import math
import re
import time
import uuid
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, Literal, Self, SupportsFloat

import msgspec

from eatif.base.errors import EatifError, UsageError
from eatif.base.files import StrPath, write_file
from eatif.base.findings import Finding
from eatif.base.gc_pause import gc_paused
from eatif.export.pricing import Pricer
from eatif.formats.ale import directory
from eatif.formats.ale.clock import ale_time, milliseconds, present
from eatif.formats.ale.episode import Episode
from eatif.formats.ale.origin_log import find_log
from eatif.model.dumping import dump, json_chunks, to_data
from eatif.passes.redact import redact_trajectory
from eatif.pipeline.choose import one_conversation
from eatif.pipeline.options import ConvertOptions
from eatif.pipeline.output import Conversion
from eatif.redaction.redactor import Redactor
from eatif.runs import failures
from eatif.runs.event_log import EventLog, sync_folder
from eatif.runs.origin_privacy import what_stays_private
from eatif.runs.origin_writing import keep_log, work_folder
from eatif.runs.output_files import OutputCollector
from eatif.runs.run_trajectory import converted_log, stand_in, write_trajectory
from eatif.runs.settings import as_data
from eatif_generated import ale, ale_run, atif
from eatif_generated.ale_eval_result import EvalError, EvalResult


class RunWriter:
    """Writes an ALE run directory while the run goes on.

    Use it as a context manager. Entering makes the directory; leaving writes the summary, however the block ends.
    """

    folder: Path
    run_id: str
    _pricer = Pricer()
    _redacted: atif.Trajectory | None = None
    """The one that was converted with this run's redactor."""

    def __init__(
        self,
        root: StrPath,
        *,
        agent: str,
        task: str,
        model: str | None = None,
        variant: int = 0,
        instruction: str | None = None,
        config: dict[str, Any] | None = None,
        harness: str | None = None,
        log: StrPath | atif.Trajectory | Conversion[atif.Trajectory] | None = None,
        output: StrPath | None = None,
        output_path: str | None = "local",
        storage_options: dict[str, Any] | None = None,
        redact: bool = True,
        anonymize: bool | str = False,
        redact_patterns: Sequence[str | re.Pattern[str]] = (),
    ) -> None:
        """`agent` is your label for the agent. `harness` names the log's format where its content should not decide.

        `log` and `output` are attributes too, and are read only at the end.
        """
        self.log = log
        """The harness's log, its conversion, or a trajectory. By default, the log that is found in `origin_log`."""
        self.output = output
        """The folder in which the agent leaves its files."""
        self.findings: list[Finding] = []
        """At the end: what was damaged in the log, and what could not be collected."""
        self._root = Path(root).absolute()
        self._redactor = redactor = self._new_redactor(redact, anonymize, redact_patterns)
        redactor.learn([str(self._root), as_data([instruction, config], Redactor(credentials=False))])
        agent, model, task = redactor.value(agent), redactor.value(model), redactor.value(task)
        self._folders = directory.folders_above(agent, model, task, variant)
        self._collector = OutputCollector(output_path, storage_options)
        self._harness, self._instruction = harness, as_data(instruction, redactor)
        self._task, self._variant = directory.task_path(task), variant
        self._agent = ale_run.RunAgent(
            id=agent, model=model, executor="local", config_repr=as_data(config or {}, redactor)
        )
        self._verdict = EvalResult(eval_status="not_executed", score=None, eval_duration_s=None, error=None)
        self._agent_ending: ale_run.Termination | None = None
        self._other_ending: ale_run.Termination | None = None
        self._events: EventLog | None = None

    def __repr__(self) -> str:
        return f"RunWriter(agent={self._agent.id!r}, task={self._task!r})"

    @property
    def origin_log(self) -> Path:
        """The folder for the harness's own files. A log that is written here survives a kill."""
        folder = work_folder(self.folder, self._harness or self._agent.id)
        folder.mkdir(exist_ok=True)
        return folder

    def __enter__(self) -> Self:
        if hasattr(self, "folder"):
            raise UsageError("a RunWriter writes one run; make another for the next")
        self._started = self._start_time()
        self.folder = directory.make_run_directory(self._root.joinpath(*self._folders), self._started)
        self.run_id = "__".join((*self._folders, self.folder.name))
        self._events = EventLog(self.folder / directory.EVENTS, self.run_id)
        agent = {"agent": self._agent.id, "agent_class": self._harness, "model": self._agent.model}
        self.event("run_started", **agent, task=self._task, variant_index=self._variant, executor="local")
        self.event("agent_run_started", executor="local", instruction=self._instruction)
        return self

    def event(self, type: str, /, **data: Any) -> None:
        """Append an event to events.jsonl. The line is on disk when this returns. Any thread may call it."""
        if self._events is None:
            raise UsageError("a run takes events only inside its `with` block")
        self._events.append(str(type), as_data(data, self._redactor))

    def agent_finished(
        self, status: Literal["completed", "timeout", "failed"] = "completed", error: str | None = None
    ) -> None:
        """Say how the agent's work ended. Without this, it completed unless an exception came first."""
        if status not in ("completed", "timeout", "failed") or self._agent_ending:
            raise UsageError("an agent finishes once, as completed, timeout or failed")
        self._end_agent(failures.reported(status, error and str(error)))

    def grade(self, grader: SupportsFloat | Callable[[], SupportsFloat]) -> float:
        """Record a score, or call and time a function that gives one. Its exception is recorded and raised again."""
        if self._agent_ending is None:
            self.agent_finished()
        began = time.monotonic()
        self._verdict = verdict = EvalResult(eval_status="failed", score=None, eval_duration_s=None, error=None)
        self._other_ending = None
        try:
            verdict.score = checked_score(grader() if callable(grader) else grader)
        except BaseException as exception:
            self._other_ending = ending = failures.raised(exception, "evaluation")
            verdict.eval_status = "timeout" if ending.reason == "timeout" else "failed"
            verdict.error = msgspec.convert(ending.error, EvalError | None, from_attributes=True)
            raise
        finally:
            verdict.eval_duration_s = round(time.monotonic() - began, 4) if callable(grader) else None
        verdict.eval_status = "success"
        return verdict.score

    def __exit__(self, kind: object, exception: BaseException | None, traceback: object) -> None:
        trajectory = None
        try:
            if exception and not (isinstance(exception, SystemExit) and not exception.code):
                self._note(exception)
            elif self._agent_ending is None:
                self.agent_finished()
            source, images = self._gather_log()
            self._gather_output()
            trajectory = self._write_trajectory(source, images)
        except BaseException as further:
            self._note(further)
            raise
        finally:
            self._write_summary(trajectory)

    def _new_redactor(self, *options: Any) -> Redactor:
        return Redactor(*options)

    def _start_time(self) -> datetime:
        return present()

    def _end_time(self) -> datetime:
        return present()

    def _end_agent(self, ending: ale_run.Termination) -> None:
        self._agent_ending = ending
        self.event("agent_finished", status=ending.reason, error=ending.error and ending.error.message)

    def _note(self, exception: BaseException) -> None:
        ending = failures.raised(exception, "evaluation" if self._agent_ending else "agent_run")
        if ending.reason == "timeout" and self._agent_ending is None:
            self._end_agent(ending)
            return
        self._other_ending = self._other_ending or ending
        if error := ending.error:
            details = {"error_type": error.type, "message": error.message}
            self.event("run_failed", **details, phase=ending.phase, category=ending.category)
        else:
            reason = "keyboard_interrupt" if isinstance(exception, KeyboardInterrupt) else "cancelled"
            self.event("run_cancelled", phase=ending.phase, reason=reason)

    def _gather_log(self) -> tuple[atif.Trajectory, dict[str, bytes]]:
        """A log that cannot be converted is still kept, and does not fail the run."""
        name, log = self._harness or self._agent.id, self._log_to_read()
        path = log.inputs[0] if isinstance(log, Conversion) else log
        if path is None or not path.exists():
            message = f"no log was found at {path or self.folder / directory.ORIGIN_LOG}"
            return stand_in(name, "no_transcript", self._warn("ale-no-log", message)), {}
        try:
            if not isinstance(log, Conversion):
                log = self._converted(path)
            source, images, inputs = log.trajectory, log.media, log.inputs
            self.findings += log.findings
        except EatifError as error:
            source, images, inputs = stand_in(name, "parse_error", self._warn("ale-no-log", str(error))), {}, []
        try:
            report = keep_log(path, inputs, self.folder, source, (self._root, self.folder))
        except (OSError, EatifError) as error:
            message = self._warn("ale-not-collected", f"the log was not copied: {error}")
            self.event("origin_log_gather_failed", report={"transport": "local", "files": 0, "error": message})
        else:
            self.event("origin_log_gather_done", **report)
            if warning := what_stays_private(self.folder / directory.ORIGIN_LOG, self._redactor):
                self._warn("ale-private-origin-log", warning)
        return source, images

    def _converted(self, path: Path) -> Conversion[atif.Trajectory]:
        options = ConvertOptions(harness=self._harness, media=True)
        with one_conversation(path, options) as (ref, _):
            conversion = converted_log(ref, options, self._redactor, self._agent.model)
        self._redacted = conversion.trajectory
        return conversion

    def _log_to_read(self) -> Path | Conversion[atif.Trajectory] | None:
        if isinstance(self.log, atif.Trajectory):
            dump(self.log, path := self.origin_log / directory.TRAJECTORY)
            return path
        if self.log is None:
            found = find_log(self.folder, None)
            return found[0].path if found else None
        return self.log if isinstance(self.log, Conversion) else Path(self.log)

    def _gather_output(self) -> None:
        source = None if self.output is None else Path(self.output)
        for type, data in self._collector.collect(source, self.folder, self.run_id, (self._root, self.folder)):
            self.event(type, **data)
            if "error" in data:
                self._warn("ale-not-collected", f"the upload failed, so the files are in output/: {data['error']}")
            elif data.get("errors"):
                self._warn("ale-not-collected", f"{data['errors']:,} of the agent's files could not be collected")

    @gc_paused
    def _write_trajectory(self, source: atif.Trajectory, images: dict[str, bytes]) -> ale.Trajectory:
        episode, model, images = self._episode(), self._redactor.value(self._agent.model), dict(images)
        # A caller may have converted it without redaction, and the run's settings may have told of more names.
        if source is not self._redacted or self._redactor.is_extended:
            source = redact_trajectory(source, self._redactor, images).trajectory
        trajectory, count = write_trajectory(self.folder, source, images, episode, model, self._pricer)
        if count:
            self.event("screenshots_persisted", count=count)
        return trajectory

    def _episode(self) -> Episode:
        ended = self._end_time()
        return Episode(
            episode_id=uuid.uuid4().hex,
            task_path=self._task,
            variant_index=self._variant,
            instruction=self._redactor.value(self._instruction),  # the log may have told of more names
            reward=self._verdict.score,
            status=(self._agent_ending or self._ending()).reason,
            started_at=ale_time(self._started),
            ended_at=ale_time(ended),
            total_duration_ms=milliseconds(self._started, ended),
        )

    def _ending(self) -> ale_run.Termination:
        """The first thing that went wrong."""
        endings = [ending for ending in (self._agent_ending, self._other_ending) if ending]
        return next((item for item in endings if item.reason != "completed"), ale_run.Termination(reason="completed"))

    def _write_summary(self, trajectory: ale.Trajectory | None) -> None:
        agent, ending = self._agent, self._ending()
        agent.name = trajectory.agent.name if trajectory else self._harness or agent.id
        agent.class_ = agent.name.replace("-", "_")
        if trajectory:
            agent.version, agent.model = trajectory.agent.version, trajectory.agent.model
        totals = trajectory.final_metrics if trajectory else None
        run = ale_run.Run(
            schema_version=2,
            run_id=self.run_id,
            timestamp_utc=ale_time(present(), "seconds"),
            agent=agent,
            task=ale_run.RunTask(slug=self._folders[2], path=f"tasks/{self._task}", variant_index=self._variant),
            status=ending.reason,
            score=self._verdict.score,
            termination=ending,
            timings=ale_run.Timings(duration_s=round(milliseconds(self._started, self._end_time()) / 1000, 2)),
            usage=msgspec.convert(totals, ale_run.RunUsage | None, from_attributes=True),
        )
        for name, document in ((directory.EVAL_RESULT, self._verdict), (directory.RUN, run)):
            data = as_data(to_data(document), self._redactor)
            if document is run:  # these must agree with the folder and the events
                data |= {"run_id": self.run_id, "task": to_data(run.task)}
            write_file(self.folder / name, json_chunks(data), durable=True)
        sync_folder(self.folder)
        self.event("run_completed", status=run.status, score=run.score, total_duration_s=run.timings.duration_s)
        self._events = None

    def _warn(self, code: str, message: str) -> str:
        message = str(as_data(message, self._redactor))
        self.findings.append(Finding(code=code, severity="warning", message=message, path=str(self.folder)))
        return message


def checked_score(score: SupportsFloat) -> float:
    if not isinstance(score, SupportsFloat) or not math.isfinite(score):
        raise UsageError(f"a score must be a finite number, not {score!r}")
    return float(score)
