"""A run directory as a whole: each file, the files that must be there, and their agreement."""

import os
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from eatif.base.documents import Document, documents_of, lines_in
from eatif.base.errors import InputError
from eatif.base.files import StrPath
from eatif.base.findings import Finding, Keys
from eatif.base.json_in import read_document
from eatif.formats.ale import codes
from eatif.formats.ale.directory import EVAL_RESULT, EVENTS, RUN, TRAJECTORY, task_path
from eatif.formats.ale.documents import Model, decode
from eatif.formats.ale.trajectory_checks import trajectory_faults
from eatif.formats.atif import SOURCE as ATIF
from eatif.readers.kit.reading import Log
from eatif.validation.check import Policy, check
from eatif.validation.codes import INVALID_JSON, UNREADABLE
from eatif.validation.duplicates import sketch_of
from eatif.validation.faults import Fault, findings_of, shown
from eatif.validation.report import Report, report_of_findings
from eatif_generated.ale import Trajectory
from eatif_generated.ale_eval_result import EvalResult
from eatif_generated.ale_event import Event
from eatif_generated.ale_run import Run

_Pair = tuple[str, Keys, object, object]
"""What has the other value, the place in run.json, the value there, and the other value."""


def check_run(folder: StrPath, policy: Policy) -> Report:
    """A run that was killed has warnings. One whose files were lost or changed has errors."""
    files = _Files(Path(folder), policy)
    events = files.events()
    run, verdict = files.document(RUN, Run), files.document(EVAL_RESULT, EvalResult)
    trajectory = files.trajectory()

    end = next((event for event in reversed(events) if event.type == "run_completed"), None)
    files.faults[""] += _missing_files(files, events, end, run)
    if run:
        files.faults[RUN] += _disagreements(run, events, end, verdict, trajectory)
    return report_of_findings(files.findings(), os.fspath(folder), sketch_of(trajectory) if trajectory else None)


class _Files:
    """Reads the files of a run, and collects the faults of each. Those of the folder are under the empty name."""

    def __init__(self, folder: Path, policy: Policy) -> None:
        self.folder = folder
        self._policy = policy
        self.faults: defaultdict[str, list[Fault]] = defaultdict(list)
        self._texts: dict[str, bytes] = {}

    def has(self, name: str) -> bool:
        return os.path.isfile(self.folder / name)

    def document(self, name: str, model: type[Model]) -> Model | None:
        if not self.has(name):
            return None
        try:
            self._texts[name] = read_document(self.folder / name)
        except InputError as error:
            self._unreadable(name, error)
            return None
        document, self.faults[name] = decode(self._texts[name], model)
        return document

    def trajectory(self) -> Trajectory | None:
        """None for the ATIF that a later ALE writes under this name, which is checked as ATIF."""
        trajectory = self.document(TRAJECTORY, Trajectory)
        if trajectory:
            folder = str(self.folder) if self._policy.check_media else None
            self.faults[TRAJECTORY] += trajectory_faults(trajectory, folder)
        elif TRAJECTORY in self._texts and ATIF.recognises(Log(self.folder / TRAJECTORY)):
            del self.faults[TRAJECTORY]
            return None
        if TRAJECTORY in self._texts:
            self.faults[TRAJECTORY] = self._policy.screened(Document(self._texts[TRAJECTORY]), self.faults[TRAJECTORY])
        return trajectory

    def events(self) -> list[Event]:
        if not self.has(EVENTS):
            return []
        try:
            lines = list(lines_in(self.folder / EVENTS))
        except InputError as error:
            self._unreadable(EVENTS, error)
            return []
        events: list[Event] = []
        for number, text in lines:
            event, faults = decode(text, Event)
            if event and events and event.run_id != events[0].run_id:
                message = f"expected {shown(events[0].run_id)}, as in the first event, got {shown(event.run_id)}"
                faults.append(Fault(codes.FILES_DISAGREE, ("run_id",), message))
            events += [event] if event else []
            is_cut_by_kill = number == lines[-1][0] and not text.endswith(b"\n") and not self.has(RUN)
            for fault in faults:
                fault.line = number
                if fault.code is INVALID_JSON and is_cut_by_kill:
                    fault.code, fault.message = codes.KILLED_RUN, "the last event is cut off"
            self.faults[EVENTS] += faults
        return events

    def findings(self) -> list[Finding]:
        findings = [
            finding
            for name, faults in sorted(self.faults.items())
            for finding in findings_of(self._policy.graded(faults), self._texts.get(name), str(self.folder / name))
        ]
        if TRAJECTORY in self._texts and TRAJECTORY not in self.faults:
            path = os.fspath(self.folder / TRAJECTORY)
            findings += check(documents_of(self._texts[TRAJECTORY], path, path), self._policy)[0].findings
        return findings

    def _unreadable(self, name: str, error: InputError) -> None:
        self.faults[name].append(Fault(UNREADABLE, (), error.reason, line=error.line))


def _missing_files(files: _Files, events: list[Event], end: Event | None, run: Run | None) -> Iterator[Fault]:
    """The files are written in a fixed order, so each one proves that those before it were written."""
    proofs = {EVENTS: "every run begins with it"}
    if end:
        proofs |= dict.fromkeys((RUN, EVAL_RESULT), "the events say that the run ended")
    elif files.has(RUN):
        proofs[EVAL_RESULT] = f"it is written before {RUN}"
    if run and run.usage:
        proofs[TRAJECTORY] = f"{RUN} has its usage"
    for name, proof in proofs.items():
        if not files.has(name):
            yield Fault(codes.MISSING_FILE, (), f"expected {name}, since {proof}; found none")
    if end is None and files.has(EVENTS):
        last = f"after {shown(events[-1].type)}" if events else "before the first one"
        yield Fault(codes.KILLED_RUN, (), f"the events stop {last}: the run was killed, or is still going")


def _disagreements(
    run: Run, events: list[Event], end: Event | None, verdict: EvalResult | None, trajectory: Trajectory | None
) -> Iterator[Fault]:
    pairs: list[_Pair] = [("status", ("termination", "reason"), run.termination.reason, run.status)]
    if events:
        pairs.append((EVENTS, ("run_id",), run.run_id, events[0].run_id))
    if end:
        pairs += [(EVENTS, (key,), getattr(run, key), end.data[key]) for key in ("status", "score") if key in end.data]
    if verdict:
        pairs.append((EVAL_RESULT, ("score",), run.score, verdict.score))
    if trajectory:
        pairs += _shared_with_trajectory(run, trajectory)
    for other, keys, found, expected in pairs:
        if found != expected:
            yield Fault(codes.FILES_DISAGREE, keys, f"expected {shown(expected)}, as in {other}, got {shown(found)}")


def _shared_with_trajectory(run: Run, trajectory: Trajectory) -> Iterator[_Pair]:
    """Not the status: the trajectory has the agent's, and run.json the grader's too."""
    yield TRAJECTORY, ("task", "path"), task_path(run.task.path), task_path(trajectory.task_path)
    yield TRAJECTORY, ("task", "variant_index"), run.task.variant_index, trajectory.variant_index
    for key in ("name", "model"):
        if getattr(run.agent, key) and getattr(trajectory.agent, key):
            yield TRAJECTORY, ("agent", key), getattr(run.agent, key), getattr(trajectory.agent, key)
    if totals := trajectory.final_metrics:
        yield TRAJECTORY, ("score",), run.score, totals.reward
        if run.usage is None:
            yield TRAJECTORY, ("usage",), None, totals
        for key in totals.__struct_fields__ if run.usage else ():
            yield TRAJECTORY, ("usage", key), getattr(run.usage, key), getattr(totals, key)
