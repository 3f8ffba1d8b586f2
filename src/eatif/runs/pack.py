"""An ALE run directory for a log that is already finished."""

import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, Literal, NamedTuple

from eatif.base.errors import InputError, OutputError, UsageError
from eatif.base.files import StrPath
from eatif.base.findings import Finding
from eatif.export.pricing import Pricer
from eatif.formats.ale.clock import present, utc
from eatif.formats.ale.episode import episode_in
from eatif.formats.ale.writing import ale_status
from eatif.model.extensions import extension_data
from eatif.model.outcome import Outcome, outcome_of
from eatif.pipeline.choose import one_conversation
from eatif.pipeline.locate import AnyInput
from eatif.pipeline.options import ConvertOptions, settings_of
from eatif.pipeline.output import Conversion
from eatif.redaction.redactor import Redactor
from eatif.runs.run_trajectory import converted_log
from eatif.runs.run_writer import RunWriter, checked_score
from eatif_generated import atif

STATUSES = ("completed", "timeout", "failed")


class Packed(NamedTuple):
    """The result of `pack`: the run's directory, and what was wrong with the log."""

    folder: Path
    findings: list[Finding]


class _FinishedRun(RunWriter):
    """Its times are the log's, and not those of packing it."""

    times: tuple[datetime, datetime]

    def __init__(self, redactor: Redactor, pricer: Pricer, root: StrPath, **options: Any) -> None:
        self._redactor, self._pricer = redactor, pricer
        self._redacted = options["log"].trajectory
        super().__init__(root, **options)

    def _new_redactor(self, *options: Any) -> Redactor:
        """The one that knows the names in the log."""
        return self._redactor

    def _start_time(self) -> datetime:
        return self.times[0]

    def _end_time(self) -> datetime:
        return self.times[1]

    def event(self, type: str, /, **data: Any) -> None:
        if type == "origin_log_gather_failed":
            raise OutputError(data["report"]["error"])
        super().event(type, **data)


def pack(
    log: AnyInput,
    *,
    task: str | None = None,
    out: StrPath,
    agent: str | None = None,
    model: str | None = None,
    variant: int = 0,
    instruction: str | None = None,
    status: Literal["completed", "timeout", "failed"] | None = None,
    score: float | None = None,
    output: StrPath | None = None,
    output_path: str | None = "local",
    storage_options: dict[str, Any] | None = None,
    harness: str | None = None,
    session_id: str | None = None,
    redact: bool = True,
    anonymize: bool | str = False,
    redact_patterns: Sequence[str | re.Pattern[str]] = (),
    prices: StrPath | None = None,
) -> Packed:
    """Write an ALE run directory for a log under `out`. What is not given comes from the log or its outcome.

    A log that cannot be converted raises InputError, and nothing is written.
    """
    if status not in (None, *STATUSES):
        raise UsageError(f'no status is named "{status}"; choose from {", ".join(STATUSES)}')
    if output is not None and not os.path.isdir(output):
        raise InputError("is not a folder", output)
    score = None if score is None else checked_score(score)
    options = ConvertOptions(harness=harness, session_id=session_id, prices=prices, media=True)
    redactor = Redactor(redact, anonymize, redact_patterns)
    with one_conversation(log, options) as (ref, _):
        if session_id and (ref.is_named or ref.line or ref.session_id) and not ref.log().is_database:
            raise UsageError("is no database, so one of its conversations cannot be packed alone", ref.name)
        conversion = converted_log(ref, options, redactor, model)
        outcome = outcome_of(conversion.trajectory) or Outcome()
        if (task := outcome.task if task is None else task) is None:
            raise UsageError("names no task, so give one with --task", ref.name)
        score = outcome.reward if score is None else score
        run = _FinishedRun(
            redactor,
            settings_of(options).pricer,
            out,
            agent=agent or outcome.agent or conversion.trajectory.agent.name,
            task=task,
            model=model or conversion.trajectory.agent.model_name,
            variant=variant,
            instruction=instruction,
            harness=conversion.trajectory.agent.name,
            log=conversion,
            output=output,
            output_path=output_path,
            storage_options=storage_options,
        )
        run.times = _times(conversion)
        with _whole_or_absent(run), run:
            run.agent_finished(status or ale_status(outcome.status))
            if score is not None:
                run.grade(score)
    return Packed(run.folder, run.findings)


@contextmanager
def _whole_or_absent(run: RunWriter) -> Iterator[None]:
    """A failure to pack is no failure of the run, so it must not be recorded as one."""
    try:
        yield
    except BaseException:
        if hasattr(run, "folder"):
            shutil.rmtree(run.folder, ignore_errors=True)
        raise


def _times(conversion: Conversion[atif.Trajectory]) -> tuple[datetime, datetime]:
    episode = episode_in(conversion.trajectory.extra)
    session = extension_data(conversion.trajectory).get("session") or {}
    started = utc(episode.started_at) or utc(session.get("started_at")) or present()
    return started, max(started, utc(episode.ended_at) or utc(session.get("ended_at")) or started)
